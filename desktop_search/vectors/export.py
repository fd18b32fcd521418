"""Writes the matrix of documents by words in Matrix Market form, with the names of its rows and columns."""

import os
import re
import tempfile
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

import numpy as np

from desktop_search.errors import DesktopSearchError
from desktop_search.index.postings import Postings
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.queries import QueryFailure
from desktop_search.ranking import FormulaName
from desktop_search.text.folding import SPELLING_MARK, spelling_of
from desktop_search.text.ranges import offsets_of
from desktop_search.vectors.listing import DocumentList, by_path
from desktop_search.vectors.progress import ProgressRange, StepCallback
from desktop_search.vectors.reading import commonest_spellings
from desktop_search.vectors.slabs import all_spellings
from desktop_search.vectors.weights import formula_named, weigh_slab

MATRIX, DOCUMENTS, MEMBERS, TERMS = NAMES = ("matrix.mtx", "documents.txt", "members.txt", "terms.txt")
_SIGNATURE = b"%%MatrixMarket matrix coordinate real general\n% Desktop Search: documents by terms"
_SIZE_LINE_BYTES = 48
"""Room for the three sizes of any matrix that an index can hold."""
_INDEX_LIMIT = 2**31 - 1
"""The largest shape for which SciPy keeps 32-bit indexes."""
# Whatever some reader takes for the end of a line, other control characters, and bytes that are not UTF-8.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def export(
    snapshot: Snapshot, directory: Path, formula: FormulaName, progress: StepCallback | None = None
) -> None:
    """The files appear only once all are complete. They replace an earlier export, and nothing else."""
    formula_named(formula)
    stage = ProgressRange(progress)
    try:
        _refuse_to_overwrite(directory)
        directory.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".export-", dir=directory) as scratch:
            draft = Path(scratch)
            listing = by_path(snapshot, np.flatnonzero(snapshot.is_document), stage.part(0, 0.05))
            _write_names(draft / DOCUMENTS, listing.paths)
            _write_names(draft / MEMBERS, listing.members)
            with open(draft / MATRIX, "wb") as matrix, open(draft / TERMS, "wb") as terms:
                _write_matrix(snapshot, listing, formula, matrix, terms, stage.part(0.05, 1))
            stage.report(1)
            for name in NAMES:
                os.replace(draft / name, directory / name)
    except OSError as error:
        message = Message(QueryFailure.CANNOT_EXPORT, path=repr(str(directory)), cause=cause_of(error))
        raise DesktopSearchError(message) from error


def _refuse_to_overwrite(directory: Path) -> None:
    if (directory / MATRIX).is_file():
        with open(directory / MATRIX, "rb") as matrix:
            if matrix.read(len(_SIGNATURE)) == _SIGNATURE:
                return
    for name in NAMES:
        if os.path.lexists(directory / name):
            raise DesktopSearchError(Message(QueryFailure.NOT_AN_EXPORT, path=repr(str(directory / name))))


def _write_names(path: Path, names: np.ndarray) -> None:
    with open(path, "w", encoding="utf-8", newline="\n") as file:
        for name in names:
            file.write(_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", name or "") + "\n")


def _write_matrix(
    snapshot: Snapshot,
    listing: DocumentList,
    formula: FormulaName,
    matrix: BinaryIO,
    terms: BinaryIO,
    stage: ProgressRange,
) -> None:
    row_of = np.zeros(len(snapshot), np.int32)
    row_of[listing.docs] = np.arange(len(listing))
    matrix.write(_SIGNATURE + f", tf x idf under the formula '{formula}'\n".encode())
    # The sizes come first in the file but are known last.
    size_line = matrix.tell()
    matrix.write(b" " * _SIZE_LINE_BYTES + b"\n")
    width = filled = 0
    for spelled in all_spellings(snapshot, stage):
        slab = spelled.by_word()
        terms.write(_terms(spelled))
        weights = weigh_slab(snapshot, formula_named(formula), slab)
        columns = np.repeat(np.arange(width, width + len(slab.keys), dtype=np.int32), slab.dfs)
        kept = np.flatnonzero(weights)
        matrix.write(_cell_lines(row_of[slab.docs[kept]], columns[kept], weights[kept]))
        width, filled = width + len(slab.keys), filled + len(kept)
    matrix.seek(size_line)
    matrix.write(f"{len(listing)} {width} {filled}".encode())


def _terms(spelled: Postings) -> bytes:
    """A line for each word of a slab, in its commonest spelling."""
    lines = b"\n".join(spelled.keys)
    if SPELLING_MARK in lines:
        uses = np.add.reduceat(spelled.counts, offsets_of(spelled.dfs)[:-1], dtype=np.int64)
        best = commonest_spellings(dict(zip(spelled.keys, uses.tolist(), strict=True)))
        lines = "\n".join(map(spelling_of, best.values())).encode()
    return lines + b"\n"


def _cell_lines(rows: np.ndarray, columns: np.ndarray, weights: np.ndarray) -> bytes:
    """SciPy formats numbers far faster than Python, but only as a whole file, whose heading is cut off."""
    from scipy.io import mmwrite
    from scipy.sparse import coo_array

    if not len(weights):
        return b""
    file = BytesIO()
    mmwrite(file, coo_array((weights, (rows, columns)), (_INDEX_LIMIT, _INDEX_LIMIT)), symmetry="general")
    file.seek(0)
    while file.readline().startswith(b"%"):
        pass
    return file.read()
