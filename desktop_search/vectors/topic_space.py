"""The space in which topics are found: tf-idf vectors, reduced to their strongest directions.

It is learnt from the documents being grouped, so a word that they all have, such as the query, counts for
nothing. Its *features* are words with their forms merged. Deerwester and others, Indexing by Latent Semantic
Analysis (1990).
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count

import numpy as np
from scipy import sparse

from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.snapshot import Snapshot
from desktop_search.ranking import FORMULAS, STOP_WORD_WEIGHT, Sizes
from desktop_search.text.boundaries import is_unspaced
from desktop_search.text.folding import folded_of, spelling_of
from desktop_search.text.languages import LANGUAGES, stop_words
from desktop_search.text.stems import has_forms, stems_of
from desktop_search.vectors.listing import entries_of
from desktop_search.vectors.progress import ProgressRange
from desktop_search.vectors.reading import TextPiece, batches

DIMENSIONS = 100
"""The usual size for latent semantic analysis."""
_FORMULA = FORMULAS["log"]
_STRETCHES = 4
_STRETCH_WORDS = 384
"""A few pages tell a topic, and a book then costs no more than an article."""
_MOST_FEATURES = 30_000
"""Bounds memory. The rarer words that are left out tie few documents together."""
_POWER_STEPS = 2
_SPARE_DIMENSIONS = 10
"""With the power steps, the usual margins that make the randomised method accurate."""
_NEGLIGIBLE = 1e-6
"""A direction this weak is rounding in single precision."""
_LONGEST_WORD = 40
"""A longer one is encoded data."""
_LEAST_LANGUAGE_SHARE = 0.01
"""Stop words count only in languages this common, so that one stray file bans no word."""


def _excerpt(snapshot: Snapshot, entry: StoredEntry) -> bytes:
    """A short text whole, and of a long one some evenly spaced stretches."""
    if entry.length <= _STRETCHES * _STRETCH_WORDS:
        return snapshot.text(entry, 0, entry.length)[1]
    starts = (entry.length * part // _STRETCHES for part in range(_STRETCHES))
    return b"\n".join(snapshot.text(entry, start, start + _STRETCH_WORDS)[1] for start in starts)


def _counts(
    snapshot: Snapshot, docs: np.ndarray, column_of: Callable[[bytes], int], stage: ProgressRange
) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """In batches: the row in `docs`, the column and the count of each word."""
    excerpts = (_excerpt(snapshot, entry) for entry in entries_of(snapshot, docs, stage))
    for batch in batches(TextPiece(row, text) for row, text in enumerate(excerpts)):
        cells, counts = np.unique(
            np.repeat(batch.owners << 32, batch.sizes) | batch.numbers, return_counts=True
        )
        columns = np.fromiter(map(column_of, batch.keys), np.int32, len(batch.keys))
        yield (cells >> 32).astype(np.int32), columns.take(cells & 0xFFFFFFFF), counts.astype(np.float32)


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / np.where(lengths > 0, lengths, 1)


def principal_axes(vectors: np.ndarray, most: int) -> np.ndarray:
    """Columns that turn `vectors` into orthonormal coordinates, strongest first, without negligible ones."""
    # NumPy's solver, as SciPy's has a second pool of threads, and the two pools slow each other down.
    exact = vectors.astype(np.float64)
    squares, turns = np.linalg.eigh(exact.T @ exact)
    kept = np.flatnonzero(squares > _NEGLIGIBLE)[::-1][:most]
    return (turns[:, kept] / np.sqrt(squares[kept])).astype(np.float32)


def _strongest_directions(matrix: sparse.csr_array, stage: ProgressRange) -> np.ndarray:
    """A column for each leading right singular vector. Halko, Martinsson and Tropp's randomised method."""
    width = DIMENSIONS + _SPARE_DIMENSIONS
    basis = np.random.default_rng(0).standard_normal((matrix.shape[0], width), np.float32)
    for step in range(_POWER_STEPS):
        stage.report(step, _POWER_STEPS + 1)
        basis = matrix @ (matrix.T @ basis)
        basis = basis @ principal_axes(basis, width)
    image = matrix.T @ basis
    return image @ principal_axes(image, DIMENSIONS)


class TopicSpace:
    def __init__(self, snapshot: Snapshot, docs: np.ndarray, stage: ProgressRange) -> None:
        self._snapshot = snapshot
        numbered: dict[bytes, int] = defaultdict(count().__next__)
        found = _counts(snapshot, docs, numbered.__getitem__, stage.part(0, 0.7))
        rows, columns, counts = map(np.concatenate, zip(*found, strict=True))
        keys = list(numbered)
        spellings = list(map(spelling_of, keys))
        uses = np.bincount(columns, counts)

        shares = np.bincount(snapshot.languages[docs]) / len(docs)
        stem_of = _number_stems(keys, spellings, LANGUAGES[shares.argmax()])
        by_stem = sparse.csr_array((counts, (rows, stem_of[columns])), (len(docs), stem_of.max() + 1))
        dfs = np.bincount(by_stem.indices)
        # A word of one document ties it to no other, but a few short documents may have nothing else.
        kept = np.argsort(-dfs, kind="stable")[:_MOST_FEATURES]
        if np.count_nonzero(dfs > 1) > DIMENSIONS and len(docs) > DIMENSIONS:
            kept = kept[dfs[kept] > 1]
        feature_of = np.full(len(dfs), -1, np.int32)
        feature_of[kept] = np.arange(len(kept))
        self._feature_of = dict(zip(keys, feature_of[stem_of].tolist(), strict=True))

        commonest = np.empty(len(dfs), np.intp)
        rising = uses.argsort(kind="stable")
        commonest[stem_of[rising]] = rising
        self.words = [spellings[at] for at in commonest[kept].tolist()]
        """Each feature's commonest form."""
        languages = sum(1 << int(bit) for bit in np.flatnonzero(shares >= _LEAST_LANGUAGE_SHARE))
        self.is_content_word = np.array(
            [_is_content_word(keys[at], languages) for at in commonest[kept].tolist()]
        )
        # One more document than there are keeps every weight above 0.
        idfs = _FORMULA.idf(len(docs) + 1, dfs[kept])
        self._scales = np.where(self.is_content_word, idfs, idfs * STOP_WORD_WEIGHT)
        self.matrix = self._weigh(by_stem[:, kept])
        """A unit row for each of `docs`, and a column for each feature."""
        self._directions = _strongest_directions(self.matrix, stage.part(0.7, 1))
        self.points = unit_rows(self.matrix @ self._directions)

    def _weigh(self, counts: sparse.csr_array) -> sparse.csr_array:
        weights = _FORMULA.tf(counts.data, Sizes()) * self._scales.take(counts.indices)
        rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
        weights /= np.sqrt(np.bincount(rows, weights * weights)).take(rows)
        return sparse.csr_array((weights.astype(np.float32), counts.indices, counts.indptr), counts.shape)

    def locate(self, docs: np.ndarray, stage: ProgressRange) -> Iterator[np.ndarray]:
        """The points of other documents, in batches."""
        for rows, features, counts in _counts(self._snapshot, docs, self._feature, stage):
            known = features >= 0
            shape = rows[-1] - rows[0] + 1, len(self.words)
            matrix = sparse.csr_array((counts[known], (rows[known] - rows[0], features[known])), shape)
            yield unit_rows(self._weigh(matrix) @ self._directions)

    def _feature(self, key: bytes) -> int:
        return self._feature_of.get(key, -1)


def _number_stems(keys: list[bytes], spellings: list[str], language: str) -> np.ndarray:
    stems = list(map(folded_of, keys))
    places = [at for at, spelling in enumerate(spellings) if has_forms(spelling)]
    for at, stem in zip(places, stems_of(language, [spellings[at] for at in places]), strict=True):
        stems[at] = stem
    numbered: dict[bytes, int] = defaultdict(count().__next__)
    return np.fromiter(map(numbered.__getitem__, stems), np.int32, len(stems))


def _is_content_word(key: bytes, languages: int) -> bool:
    """Whether a word may name a topic: no stop word, number, lone letter or run of encoded data."""
    spelling = spelling_of(key)
    if stop_words().get(key, 0) & languages or spelling[0].isdigit() or len(spelling) > _LONGEST_WORD:
        return False
    return len(spelling) > 1 or is_unspaced(spelling)
