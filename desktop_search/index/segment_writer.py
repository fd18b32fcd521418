"""Turns sorted runs into a segment's rows. New batches and merges both end here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np

from desktop_search import ranking
from desktop_search.index.blocks import Block, FrameWriter, encode_keys, encode_run, encode_word
from desktop_search.index.endings import EndingsWriter
from desktop_search.index.layout import COLUMNS, NAMES, SEARCHED, VALUES, Columns, first_row, owners_of
from desktop_search.index.lexicon import LexiconWriter, stemming_masks
from desktop_search.index.packing import compress
from desktop_search.index.postings import Postings, Run, WordJoiner, join_postings
from desktop_search.text.ranges import offsets_of, sum_by

StagedRow = tuple[int, bytes, bytes, int] | tuple[int, bytes, bytes, bytes]
"""A chunk or a block, after its id."""
Stage = Callable[[str, StagedRow], None]
"""Takes a row of `blocks` or `chunks`. Readers ignore staged rows until their segment is published."""

_LINES_PER_BLOCK = 512
_SQUARED_TF = ranking.damped(np.maximum(np.arange(1024), 1)) ** 2


@dataclass(frozen=True, slots=True)
class NewSegment:
    """What is left to store, in one transaction, once a segment's blocks are staged."""

    id: int
    entries: int
    slots: int
    columns: list[tuple[str, bytes]]
    tables: list[tuple[str, int, bytes]]
    """Each table's name, the id of its first block, and the last key of each of its blocks."""


class SegmentWriter:
    """Add each field's words in order, one field after another."""

    def __init__(self, batch: int, columns: Columns, names: list[bytes], stage: Stage) -> None:
        self._names = names
        self._batch = batch
        self._columns = columns
        self._stage = stage
        self.owners = owners_of(columns["slots"])
        self._next_block = first_row(batch)
        self._tables: list[tuple[str, int, list[bytes]]] = []
        self._lexicon = LexiconWriter(self._write_lines)
        self._endings = EndingsWriter(len(columns["id"]), partial(self._write, apart=True))
        self._stemming = stemming_masks(columns["languages"])
        self._words = WordJoiner()
        self._max_counts = np.zeros(len(columns["id"]), np.uint32)
        self._squares = np.zeros(len(columns["id"]))

    def add(self, field: str, run: Run, postings: Postings | None = None) -> None:
        if run.keys:
            postings = postings or run.postings(self.owners)
            self._write(field, encode_run(run, postings))
            self._derive(field, postings)

    def add_word(self, field: str, key: bytes, pieces: Iterable[np.ndarray]) -> None:
        """Add a word whose positions come a piece at a time."""
        frames, parts = FrameWriter(), []
        for piece in pieces:
            if len(piece):
                frames.add(piece)
                parts.append(Run([key], np.array([len(piece)]), piece).postings(self.owners))
        if parts:
            joined = join_postings(parts)
            docs, counts = sum_by(joined.docs, joined.counts)
            postings = Postings([key], np.array([len(docs)]), docs, counts)
            self._write(field, [(key, encode_word(key, frames, postings))])
            self._derive(field, postings)

    def finish(self) -> NewSegment:
        self._measure(self._words.finish())
        self._lexicon.flush()
        self._endings.flush()
        columns = {**self._columns, "max_count": self._max_counts, "norm": np.sqrt(self._squares)}
        stored = {name: columns[name].astype(dtype).tobytes() for name, dtype in COLUMNS.items()}
        stored[NAMES] = b"\n".join([b"", *self._names, b""])
        return NewSegment(
            self._batch,
            len(columns["id"]),
            len(self.owners),
            [(name, compress(data)) for name, data in stored.items()],
            [(name, first, encode_keys(last_keys)) for name, first, last_keys in self._tables],
        )

    def _write(self, table: str, blocks: Iterable[tuple[bytes, Block]], *, apart: bool = False) -> None:
        if apart or not self._tables or self._tables[-1][0] != table:
            self._tables.append((table, self._next_block, []))
        for last_key, block in blocks:
            self._stage("blocks", (self._next_block, *block))
            self._tables[-1][2].append(last_key)
            self._next_block += 1

    def _write_lines(self, table: str, lines: list[bytes]) -> None:
        groups = (lines[at : at + _LINES_PER_BLOCK] for at in range(0, len(lines), _LINES_PER_BLOCK))
        self._write(table, ((group[-1], Block(encode_keys(group), b"", b"")) for group in groups), apart=True)

    def _derive(self, field: str, postings: Postings) -> None:
        if field in VALUES.values():
            return
        if field in SEARCHED:
            self._endings.add(field, postings)
        masks = np.bitwise_or.reduceat(self._stemming.take(postings.docs), offsets_of(postings.dfs)[:-1])
        self._lexicon.add(postings.keys, masks)
        if field == "text":
            self._measure(self._words.push(postings))

    def _measure(self, postings: Postings) -> None:
        docs, counts = postings.docs.astype(np.intp), postings.counts
        np.maximum.at(self._max_counts, docs, counts)
        squares = _SQUARED_TF.take(counts, mode="clip")
        beyond = np.flatnonzero(counts >= len(_SQUARED_TF))
        squares[beyond] = ranking.damped(counts[beyond]) ** 2
        self._squares += np.bincount(docs, squares, len(self._squares))
