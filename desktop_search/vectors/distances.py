"""The exact distance from a subject to every document, without ever holding the matrix.

Cosine, Euclidean and Manhattan distances follow from the words that two vectors share and from each
vector's own size, so once the sizes are known only the subject's words are read. Chebyshev reads all words.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from desktop_search.index.postings import Postings
from desktop_search.index.snapshot import Snapshot
from desktop_search.ranking import Formula
from desktop_search.text.ranges import run_sizes, run_starts
from desktop_search.vectors.progress import ProgressRange
from desktop_search.vectors.slabs import all_words, chosen_words
from desktop_search.vectors.subject import Subject
from desktop_search.vectors.weights import weigh, weigh_slab

_HELD_POSTINGS = 12_000_000
"""About 100 MB, at 8 bytes each."""
_ROUNDING_NOISE = 1e-12
"""Well above the error of summing doubles, and well below any real distance."""


@dataclass(slots=True)
class Comparison:
    """A subject's vector set against those of the index."""

    snapshot: Snapshot
    subject: Subject
    formula: Formula
    _held: list[Postings] | None = field(default=None, init=False)

    def common_slabs(self, stage: ProgressRange) -> Iterator[Postings]:
        """The slabs of the subject's words. They are read only once, unless they are too large to hold."""
        if self._held is not None:
            yield from self._held
            return
        held, size = [], 0
        for slab in chosen_words(self.snapshot, list(self.subject.places), stage):
            size += len(slab.docs)
            if size <= _HELD_POSTINGS:
                held.append(slab)
            yield slab
        self._held = held if size <= _HELD_POSTINGS else None

    def own_weights(self, slab: Postings) -> np.ndarray:
        """The subject's coordinate for each word of a slab."""
        places = self.subject.places_of(slab)
        idfs = self.formula.idf(self.snapshot.documents, slab.dfs)
        weights = weigh(self.formula, self.subject.counts[places], self.subject.sizes, idfs)
        return np.where(places >= 0, weights, 0.0)

    def distances(self, metric: str, stage: ProgressRange) -> np.ndarray:
        """One for each doc of the snapshot; meaningless for those that are not documents."""
        if metric == "chebyshev":
            return self._largest_differences(stage)
        sums, squares = self.snapshot.remember(
            ("vector_sizes", self.formula), lambda: self._sizes(stage.part(0, 0.8))
        )
        combine, sizes = overlap_under(metric), sums if metric == "manhattan" else squares
        overlaps, own_size = np.zeros(len(self.snapshot)), 0.0
        for slab in self.common_slabs(stage.part(0.8, 1)):
            own = self.own_weights(slab)
            own_size += combine(own, own).sum()
            shares = combine(weigh_slab(self.snapshot, self.formula, slab), np.repeat(own, slab.dfs))
            overlaps += np.bincount(slab.docs, shares, len(overlaps))
        if metric == "cosine":
            scale = np.sqrt(sizes * own_size)
            return _without_noise(1 - overlaps / np.where(scale > 0, scale, 1), 1.0)
        gaps = _without_noise(sizes + own_size - 2 * overlaps, own_size)
        return gaps if metric == "manhattan" else np.sqrt(gaps)

    def _sizes(self, stage: ProgressRange) -> np.ndarray:
        """The sum of each doc's weights, and the sum of their squares."""
        sizes = np.zeros((2, len(self.snapshot)))
        for slab in all_words(self.snapshot, stage):
            docs, weights = slab.docs.astype(np.intp), weigh_slab(self.snapshot, self.formula, slab)
            np.add.at(sizes[0], docs, weights)
            np.add.at(sizes[1], docs, weights * weights)
        return sizes

    def _largest_differences(self, stage: ProgressRange) -> np.ndarray:
        largest = np.zeros(len(self.snapshot))
        for slab in all_words(self.snapshot, stage):
            own = self.own_weights(slab)
            differences = weigh_slab(self.snapshot, self.formula, slab) - np.repeat(own, slab.dfs)
            np.maximum.at(largest, slab.docs.astype(np.intp), np.abs(differences))
            if own.any():
                np.maximum(largest, _heaviest_lacking(slab, own, len(largest)), out=largest)
        return largest


def overlap_under(metric: str) -> np.ufunc:
    """What a shared word takes off a distance: (a − b)² is a² + b² − 2ab, and |a − b| is a + b − 2 min."""
    return np.multiply if metric in ("cosine", "euclidean") else np.minimum


def places_in_runs(values: np.ndarray) -> np.ndarray:
    """Counts 0, 1, 2… along each run of equal values."""
    starts = run_starts(values)
    return np.arange(len(values)) - np.repeat(starts, run_sizes(starts, len(values)))


def _without_noise(gaps: np.ndarray, scale: float) -> np.ndarray:
    """Subtracting equal sums leaves a little over, where a copy should be at exactly 0."""
    return np.where(gaps > _ROUNDING_NOISE * scale, gaps, 0.0)


def _heaviest_lacking(slab: Postings, own: np.ndarray, docs_in_all: int) -> np.ndarray:
    """For each doc, the highest of the subject's weights among the slab's words that the doc lacks."""
    heaviest_first = np.argsort(-own)[: np.count_nonzero(own)]
    ranks, docs, _ = slab.select(heaviest_first)
    pairs = np.sort(docs.astype(np.int64) << 32 | ranks)
    docs, ranks = pairs >> 32, pairs & 0xFFFFFFFF
    # A doc's ranks count 0, 1, 2… up to the first word that it lacks.
    unbroken = ranks == places_in_runs(docs)
    return np.append(own[heaviest_first], 0.0)[np.bincount(docs[unbroken], minlength=docs_in_all)]
