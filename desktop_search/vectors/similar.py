"""A subject's nearest documents, and the words that make each one close."""

import numpy as np

from desktop_search.index.measures import StoredMeasures
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages.queries import QueryFailure
from desktop_search.ranking import FormulaName
from desktop_search.vectors import METRICS
from desktop_search.vectors.choices import require_choice
from desktop_search.vectors.distances import Comparison, overlap_under, places_in_runs
from desktop_search.vectors.listing import by_path
from desktop_search.vectors.progress import ProgressRange, StepCallback
from desktop_search.vectors.results import Neighbour, Similar
from desktop_search.vectors.subject import Subject
from desktop_search.vectors.weights import formula_named, weigh

_SHARED_WORDS = 8
"""One line of them."""
_TIE_DECIMALS = 10
"""Coarser than rounding errors, and finer than real differences."""


def similar(
    snapshot: Snapshot,
    subject: Subject,
    metric: str,
    formula: FormulaName,
    limit: int,
    progress: StepCallback | None = None,
) -> Similar:
    """Under cosine, a document that shares no word of any weight is no neighbour."""
    require_choice(metric, METRICS, QueryFailure.NO_SUCH_METRIC)
    comparison, stage = Comparison(snapshot, subject, formula_named(formula)), ProgressRange(progress)
    distances = comparison.distances(metric, stage.part(0, 0.9))
    eligible = snapshot.is_document & ((distances < 1) | (metric != "cosine"))
    if subject.doc is not None:
        eligible[subject.doc] = False
    docs = np.flatnonzero(eligible)
    if limit < 1 or not len(docs):
        return Similar([])

    # Sums differ in their last digits with the order of their parts, which must not decide a tie.
    rounded = distances.round(_TIE_DECIMALS)
    farthest = np.sort(rounded[docs])[:limit][-1]
    listing = by_path(snapshot, docs[rounded[docs] <= farthest], stage.part(0.9, 0.92))
    rows = rounded[listing.docs].argsort(kind="stable")[:limit]
    nearest = listing.docs[rows]
    shared = _shared_words(comparison, nearest, metric, stage.part(0.92, 1))
    paths, members, ids = listing.names(rows)
    titles = [entry.title for entry in snapshot.entries(nearest)]
    stage.report(1)
    return Similar(list(map(Neighbour, ids, paths, members, titles, distances[nearest].tolist(), shared)))


def _shared_words(
    comparison: Comparison, docs: np.ndarray, metric: str, stage: ProgressRange
) -> list[list[str]]:
    """For each doc, the words whose presence in both does most to lower the distance."""
    snapshot, subject, formula = comparison.snapshot, comparison.subject, comparison.formula
    hit_of = np.full(len(snapshot), -1, np.int32)
    hit_of[docs] = np.arange(len(docs))
    wanted = hit_of >= 0
    hits, places, shares = np.zeros(0, np.int32), np.zeros(0, np.intp), np.zeros(0)
    for slab in comparison.common_slabs(stage):
        found = np.flatnonzero(wanted.take(slab.docs))
        words = slab.dfs.cumsum().searchsorted(found, "right")
        idfs = formula.idf(snapshot.documents, slab.dfs[words])
        theirs = weigh(formula, slab.counts[found], StoredMeasures(snapshot, slab.docs[found]), idfs)
        hits = np.append(hits, hit_of[slab.docs[found]])
        places = np.append(places, subject.places_of(slab)[words])
        shares = np.append(shares, overlap_under(metric)(theirs, comparison.own_weights(slab)[words]))
        order = np.lexsort((places, -shares, hits))
        order = order[shares[order] > 0]
        order = order[places_in_runs(hits[order]) < _SHARED_WORDS]
        hits, places, shares = hits[order], places[order], shares[order]
    shared: list[list[str]] = [[] for _ in docs]
    for hit, place in zip(hits.tolist(), places.tolist(), strict=True):
        shared[hit].append(subject.spelling(place))
    return shared
