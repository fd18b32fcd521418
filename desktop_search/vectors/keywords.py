"""The words that weigh most in a text."""

import numpy as np

from desktop_search.index.snapshot import Snapshot
from desktop_search.ranking import FormulaName
from desktop_search.vectors.progress import ProgressRange
from desktop_search.vectors.results import Keyword, Keywords
from desktop_search.vectors.slabs import chosen_words
from desktop_search.vectors.subject import Subject
from desktop_search.vectors.weights import formula_named, weigh


def keywords(snapshot: Snapshot, subject: Subject, formula: FormulaName, limit: int) -> Keywords:
    """A word that the index lacks has no idf, and is left out."""
    rule = formula_named(formula)
    dfs = np.zeros(len(subject.counts), np.int64)
    for slab in chosen_words(snapshot, list(subject.places), ProgressRange()):
        dfs[subject.places_of(slab)] = slab.dfs
    known = np.flatnonzero(dfs)
    counts, dfs = subject.counts[known], dfs[known]
    tfs, idfs = rule.tf(counts, subject.sizes), rule.idf(snapshot.documents, dfs)
    weights = weigh(rule, counts, subject.sizes, idfs)
    best = np.lexsort((-tfs, -weights))[: max(limit, 0)]
    rows = zip(*(column[best].tolist() for column in (known, weights, counts, dfs, tfs, idfs)), strict=True)
    return Keywords([Keyword(subject.spelling(place), *figures) for place, *figures in rows])
