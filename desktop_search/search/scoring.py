"""Applies a formula to a query's matches: to all docs for their order, and to a few for the explanation."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from desktop_search import ranking
from desktop_search.index.layout import SEARCHED
from desktop_search.index.measures import StoredMeasures
from desktop_search.search.matches import FieldMatches, TermMatches
from desktop_search.search.results import QueryTerm
from desktop_search.search.selection import Selection

_LOOKUP_COST = 20
"""Finding one doc in a row costs about as much as scoring this many in passing."""


@dataclass(frozen=True, slots=True)
class TermInField:
    """A term in a field: one row of the explanation of every doc that it matches."""

    term: TermMatches
    field: str
    matches: FieldMatches
    idf: float
    weight: float
    match: str = "word"


class Contributions(NamedTuple):
    """What one row adds to the scores of those of some docs that it matches."""

    places: np.ndarray
    """Among the docs asked about."""
    counts: np.ndarray
    tfs: np.ndarray
    values: np.ndarray


class Scoring:
    def __init__(self, selection: Selection, formula: ranking.Formula) -> None:
        self._snapshot = selection.snapshot
        self._formula = formula
        terms = selection.terms
        idfs = [self._idf(matches["text"]) for matches in terms]
        stops = [matches.term in selection.stop_words for matches in terms]
        weights = formula.weights(list(selection.repeats.values()), idfs, stops).tolist()
        self.terms = [
            QueryTerm(matches.term.label, len(matches["text"]), idf, stop)
            for matches, idf, stop in zip(terms, idfs, stops, strict=True)
        ]
        fields = {"text": 1.0, **(ranking.FIELD_WEIGHTS if formula.scores_fields else {})}
        for field in SEARCHED:
            if field in fields:
                for match in ("part", "form"):
                    fields.setdefault(f"{field} {match}", ranking.PART_WEIGHT * fields[field])
        self.rows = [
            self._row(matches, place, weight, share)
            for matches, weight in zip(terms, weights, strict=True)
            for place, share in fields.items()
            if len(matches[place])
        ]

    def _row(self, matches: TermMatches, place: str, weight: float, share: float) -> TermInField:
        field, _, match = place.partition(" ")
        idf = self._idf(matches[place])
        if match in ("piece", "part", "form"):
            typed = (self._idf(matches[each]) for each in ("text", "name") if len(matches[each]))
            share = ranking.loose_weight(share, idf, typed)
        return TermInField(matches, field, matches[place], idf, weight * share, match or "word")

    def _idf(self, matches: FieldMatches) -> float:
        # Files without text have names too, so a name's df can pass the number of documents.
        df = len(matches)
        return float(self._formula.idf(max(self._snapshot.documents, df), df)) if df else 0.0

    def contributions(self, row: TermInField, docs: np.ndarray | None) -> Contributions:
        """None stands for all docs of the snapshot."""
        if docs is None:
            places = matching = row.matches.docs
            counts = row.matches.counts
        else:
            counts = row.matches.counts_at(docs)
            places = np.flatnonzero(counts != 0)
            matching, counts = docs.take(places), counts.take(places)
        # Names and titles are all taken to be of average length.
        measures = StoredMeasures(self._snapshot, matching) if row.field == "text" else ranking.Sizes()
        tfs = self._formula.tf(counts, measures)
        return Contributions(places, counts, tfs, ranking.contribution(tfs, row.idf, row.weight))

    @cached_property
    def _all_scores(self) -> np.ndarray:
        return self._score(None)

    def _score(self, docs: np.ndarray | None) -> np.ndarray:
        rows = (self.contributions(row, docs) for row in self.rows if row.idf and row.weight)
        return add_up(rows, len(self._snapshot) if docs is None else len(docs))

    def scores(self, docs: np.ndarray) -> np.ndarray:
        mean_df = sum(len(row.matches) for row in self.rows) / max(len(self.rows), 1)
        if len(docs) * _LOOKUP_COST > mean_df:
            return self._all_scores.take(docs)
        # A few complete matches need not pay for scoring every file that has a common word.
        return self._score(docs)

    def total_tf(self, docs: np.ndarray) -> np.ndarray:
        """What breaks a tie between equal scores."""
        totals = np.zeros(len(docs))
        for row in self.rows:
            found = self.contributions(row, docs)
            totals[found.places] += found.tfs
        return totals


def add_up(rows: Iterable[Contributions], docs: int) -> np.ndarray:
    """The score of each of so many docs. Both the order and the explanation take it from here."""
    scores = np.zeros(docs)
    for row in rows:
        np.add.at(scores, row.places, row.values)
    return scores
