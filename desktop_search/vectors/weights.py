"""Turns counts into the coordinates of vectors: `tf × idf` under one formula."""

import numpy as np

from desktop_search import ranking
from desktop_search.index.measures import StoredMeasures
from desktop_search.index.postings import Postings
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages.queries import QueryFailure
from desktop_search.ranking import FORMULAS, Formula, FormulaName, contribution
from desktop_search.vectors.choices import require_choice


def formula_named(name: FormulaName) -> Formula:
    require_choice(name, FORMULAS, QueryFailure.NO_SUCH_FORMULA)
    return FORMULAS[name]


def weigh(formula: Formula, counts: np.ndarray, of: ranking.Measures, idfs: np.ndarray) -> np.ndarray:
    return contribution(formula.tf(counts, of), idfs, 1.0)


def weigh_slab(snapshot: Snapshot, formula: Formula, slab: Postings) -> np.ndarray:
    """The weight of each posting of a slab of words."""
    idfs = np.repeat(formula.idf(snapshot.documents, slab.dfs), slab.dfs)
    return weigh(formula, slab.counts, StoredMeasures(snapshot, slab.docs), idfs)
