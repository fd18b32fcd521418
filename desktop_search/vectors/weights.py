"""Turns counts into the coordinates of vectors: `tf × idf` under one formula."""

from dataclasses import dataclass

import numpy as np

from desktop_search.errors import DesktopSearchError
from desktop_search.index.postings import Postings
from desktop_search.index.snapshot import Snapshot
from desktop_search.ranking import FORMULAS, Formula, Measures, contribution


def formula_named(name: str) -> Formula:
    if name not in FORMULAS:
        raise DesktopSearchError(f"There is no formula {name!r}. Choose one of {', '.join(FORMULAS)}.")
    return FORMULAS[name]


@dataclass(frozen=True, slots=True)
class Columns:
    """`Measures` of some docs, each fetched only if the formula asks for it."""

    snapshot: Snapshot
    docs: np.ndarray

    @property
    def length(self) -> np.ndarray:
        return self.snapshot.column("length").take(self.docs)

    @property
    def mean_length(self) -> float:
        return self.snapshot.mean_length

    @property
    def max_count(self) -> np.ndarray:
        return self.snapshot.column("max_count").take(self.docs)

    @property
    def norm(self) -> np.ndarray:
        return self.snapshot.column("norm").take(self.docs)


def weigh(formula: Formula, counts: np.ndarray, of: Measures, idfs: np.ndarray) -> np.ndarray:
    return contribution(formula.tf(counts, of), idfs, 1.0)


def weigh_slab(snapshot: Snapshot, formula: Formula, slab: Postings) -> np.ndarray:
    """The weight of each posting of a slab of words."""
    idfs = np.repeat(formula.idf(snapshot.documents, slab.dfs), slab.dfs)
    return weigh(formula, slab.counts, Columns(snapshot, slab.docs), idfs)
