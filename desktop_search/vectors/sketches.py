"""MinHash: a *sketch* is a small stand-in for a set, from which the overlap of two sets can be estimated.

Each item's hash falls into one bin, which keeps the least that it gets: Li, Owen and Zhang's one permutation
hashing. The share of bins on which two sketches agree estimates the sets' Jaccard similarity.

The sets are a document's distinct words, or its *shingles*: its runs of three words.
"""

from collections.abc import Iterator

import numpy as np
import xxhash

from desktop_search.index.chunks import stored_text
from desktop_search.index.snapshot import Snapshot
from desktop_search.text.folding import folded_of
from desktop_search.vectors.listing import entries_of
from desktop_search.vectors.progress import ProgressRange
from desktop_search.vectors.reading import TextPiece, batches
from desktop_search.vectors.slabs import all_words, words_of

EMPTY = np.uint16(0xFFFF)
_WORD_BINS = 64
"""Kept for every document, so few: the estimate is good to about 0.06."""
_SHINGLE_BINS = 256
"""Kept for candidates only, and decisive: good to about 0.03."""
_SHINGLE_WORDS = 3
"""Enough to tell order, while one changed word spoils only three shingles."""
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_PAIRS_AT_ONCE = 20_000
"""Bounds the arrays of one comparison to about 10 MB each."""
_BOILERPLATE_SETS = 40
"""More documents than this are seldom drafts of one text."""
_FULL_WEIGHT = 5
"""Of a bin, where one that holds boilerplate weighs 1."""


class MinHashSketches:
    """A row of `bins` for each set."""

    def __init__(self, bins: np.ndarray) -> None:
        self.bins = bins
        self._weights = (bins != EMPTY) * np.uint8(_FULL_WEIGHT)

    def discount_boilerplate(self) -> None:
        """Make agreement count less on items that very many sets hold, such as the words of a licence."""
        by_chance = 2 * len(self.bins) // int(EMPTY)
        for values, weights in zip(self.bins.T, self._weights.T, strict=True):
            weights[np.bincount(values).take(values) > _BOILERPLATE_SETS + by_chance] //= _FULL_WEIGHT

    def jaccard(self, these: np.ndarray, those: np.ndarray) -> np.ndarray:
        """The estimated Jaccard similarity of rows, pair by pair."""
        differs = self.bins[these] != self.bins[those]
        agreement = (self._weights[these] * ~differs).sum(axis=1)
        return agreement / np.maximum(agreement + _FULL_WEIGHT * np.count_nonzero(differs, axis=1), 1)

    def similar_pairs(self, pairs: np.ndarray, threshold: float) -> np.ndarray:
        """Those pairs of rows whose similarity reaches the threshold."""
        parts = np.split(pairs, range(_PAIRS_AT_ONCE, len(pairs), _PAIRS_AT_ONCE))
        return np.concatenate([some[self.jaccard(*some.T) >= threshold] for some in parts])


def _hashes(words: list[bytes]) -> np.ndarray:
    return np.fromiter(map(xxhash.xxh3_64_intdigest, words), np.uint64, len(words))


def _add(least: np.ndarray, rows: np.ndarray, hashes: np.ndarray) -> None:
    bins = least.shape[1]
    cells = rows.astype(np.intp) * bins + (hashes >> np.uint64(56)).view(np.int64) % bins
    np.minimum.at(least.reshape(-1), cells, (hashes >> np.uint64(24)).astype(np.uint32))


def _unfilled(rows: int, bins: int) -> np.ndarray:
    """Once filled, only the low halves are kept: the high bits of a minimum are mostly zeros."""
    return np.full((rows, bins), 0xFFFFFFFF, np.uint32)


def sketch_words(snapshot: Snapshot, docs: np.ndarray, stage: ProgressRange) -> MinHashSketches:
    """A sketch of the distinct words in each of `docs`. Cheap, as it needs only the postings."""
    least = _unfilled(len(snapshot), _WORD_BINS)
    for slab in all_words(snapshot, stage):
        _add(least, slab.docs, np.repeat(_hashes(words_of(slab)), slab.dfs))
    least = least.astype(np.uint16)
    return MinHashSketches(least[docs])


def sketch_shingles(snapshot: Snapshot, docs: np.ndarray, stage: ProgressRange) -> MinHashSketches:
    """A sketch of the shingles of each of `docs`, from its stored text."""

    def pieces() -> Iterator[TextPiece]:
        for row, entry in enumerate(entries_of(snapshot, docs, ProgressRange())):
            yield from (TextPiece(row, text.encode()) for text in stored_text(snapshot.db, entry))

    sketches = np.empty((len(docs), _SHINGLE_BINS), np.uint16)
    unfinished, unfinished_row = _unfilled(1, _SHINGLE_BINS)[0], -1
    done, total = 0, int(snapshot.values("length", docs).sum())
    for batch in batches(pieces()):
        stage.report(done, total)
        done += len(batch.numbers)
        words = _hashes(list(map(folded_of, batch.keys))).take(batch.numbers)
        first, last = batch.owners[0], batch.owners[-1]
        least = _unfilled(last - first + 1, _SHINGLE_BINS)
        if first == unfinished_row:
            least[0] = unfinished
        _add(least, np.repeat(batch.owners - first, batch.sizes), _shingles(words, batch.sizes))
        sketches[first : last + 1] = least
        unfinished, unfinished_row = least[-1], last
    return MinHashSketches(sketches)


def _shingles(words: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """The hash of the shingle that each word starts. Shingles are cut short where their piece ends."""
    ends = sizes.cumsum() - 1
    hashes = words
    for _ in range(_SHINGLE_WORDS - 1):
        following = np.roll(hashes, -1)
        following[ends] = 0
        following ^= following >> np.uint64(31)
        hashes = (words + following * _MIXER) * _MIXER
    return hashes
