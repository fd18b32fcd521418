"""Applies a formula to a query's matches: to all docs for their order, and to a few for the explanation."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from desktop_search import ranking
from desktop_search.index.measures import Measures
from desktop_search.search.matches import FieldMatches, TermMatches
from desktop_search.search.results import QueryTerm
from desktop_search.search.selection import Selection


@dataclass(frozen=True, slots=True)
class TermInField:
    """A term in a field: one row of the explanation of every doc that it matches."""

    term: TermMatches
    field: str
    matches: FieldMatches
    idf: float
    weight: float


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
        self.rows = [
            TermInField(matches, field, matches[field], self._idf(matches[field]), weight * share)
            for matches, weight in zip(terms, weights, strict=True)
            for field, share in fields.items()
            if len(matches[field])
        ]

    def _idf(self, matches: FieldMatches) -> float:
        # Files without text have names too, so a name's df can pass the number of documents.
        df = len(matches)
        return float(self._formula.idf(max(self._snapshot.documents, df), df)) if df else 0.0

    def tf(self, row: TermInField, docs: np.ndarray, counts: np.ndarray) -> np.ndarray:
        """Names and titles are all taken to be of average length."""
        return self._formula.tf(
            counts, Measures(self._snapshot, docs) if row.field == "text" else ranking.Sizes()
        )

    @cached_property
    def _all_scores(self) -> np.ndarray:
        scores = np.zeros(len(self._snapshot))
        for row in self.rows:
            if row.idf and row.weight:
                docs = row.matches.docs
                np.add.at(
                    scores,
                    docs,
                    ranking.contribution(self.tf(row, docs, row.matches.counts), row.idf, row.weight),
                )
        return scores

    def scores(self, docs: np.ndarray) -> np.ndarray:
        if len(docs) * 20 > sum(len(row.matches) for row in self.rows) / max(len(self.rows), 1):
            return self._all_scores.take(docs)
        # A few complete matches need not pay for scoring every file that has a common word.
        return self._sum(docs, with_idf=True)

    def total_tf(self, docs: np.ndarray) -> np.ndarray:
        return self._sum(docs, with_idf=False)

    def _sum(self, docs: np.ndarray, *, with_idf: bool) -> np.ndarray:
        totals = np.zeros(len(docs))
        for row in self.rows:
            counts = row.matches.counts_at(docs)
            held = np.flatnonzero(counts != 0)
            tfs = self.tf(row, docs.take(held), counts.take(held))
            np.add.at(totals, held, ranking.contribution(tfs, row.idf, row.weight) if with_idf else tfs)
        return totals
