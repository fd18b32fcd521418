"""Describes a page of docs: what they are, why they rank, and where they match."""

from collections import Counter

import numpy as np

from desktop_search import ranking
from desktop_search.extract import KINDS
from desktop_search.search import passages
from desktop_search.search.matches import ANYWHERE, TermMatches
from desktop_search.search.passages import Places
from desktop_search.search.results import Hit, TermScore
from desktop_search.search.scoring import Scoring
from desktop_search.search.selection import Selection
from desktop_search.search.sources import Occurrences
from desktop_search.text.folding import spelling_of
from desktop_search.text.languages import LANGUAGES


class HitPage:
    def __init__(
        self, selection: Selection, scoring: Scoring, docs: np.ndarray, *, with_passages: bool
    ) -> None:
        self._selection = selection
        self._scoring = scoring
        self._docs = docs
        self._with_passages = with_passages
        content_words = [matches for matches in selection.terms if matches.term not in selection.stop_words]
        self._highlighted: list[TermMatches] = (content_words or selection.terms) if with_passages else []
        self._sorted = np.sort(docs)
        self._occurrences = [
            row.matches.occurrences(
                self._sorted, positions=row.field == "text" and row.term in self._highlighted
            )
            for row in scoring.rows
        ]

    def places(self) -> list[list[Places]]:
        snapshot = self._selection.snapshot
        starts = {
            segment.base + doc: start
            for segment, local in snapshot.by_segment(self._sorted)
            for doc, start in zip(local.tolist(), segment.starts()[local].tolist(), strict=True)
        }
        rows = [
            (row, found)
            for row, found in zip(self._scoring.rows, self._occurrences, strict=True)
            if row.field == "text" and row.term in self._highlighted
        ]
        return [
            [
                Places.of(row.term.term.label, row.idf, found[doc], starts[doc])
                for row, found in rows
                if doc in found
            ]
            for doc in self._docs.tolist()
        ]

    def _explanations(self) -> list[list[TermScore]]:
        explanations: list[list[TermScore]] = [[] for _ in self._docs]
        for row, found in zip(self._scoring.rows, self._occurrences, strict=True):
            if not found:
                continue
            counts = row.matches.counts_at(self._docs)
            held = np.flatnonzero(counts)
            docs, counts = self._docs[held], counts[held]
            tfs = self._scoring.tf(row, docs, counts)
            contributions = ranking.contribution(tfs, row.idf, row.weight)
            label, df = row.term.term.label, len(row.matches)
            for at, doc, count, tf, part in zip(
                *(each.tolist() for each in (held, docs, counts, tfs, contributions)), strict=True
            ):
                forms = _forms(found[doc])
                explanations[at].append(
                    TermScore(label, row.field, count, df, tf, row.idf, row.weight, part, forms)
                )
        return explanations

    def _missing(self) -> list[list[str]]:
        missing: list[list[str]] = [[] for _ in self._docs]
        for matches in self._selection.terms:
            held = np.logical_or.reduce([matches[field].counts_at(self._docs) for field in ANYWHERE])
            for at in np.flatnonzero(~held).tolist():
                missing[at].append(matches.term.label)
        return missing

    def hits(self, copies: dict[int, list[str]]) -> list[Hit]:
        snapshot, docs = self._selection.snapshot, self._docs
        entries = snapshot.entries(docs)
        snippets = [[] for _ in entries]  # type: ignore[var-annotated]
        if self._with_passages:
            snippets = passages.snippets(snapshot, list(zip(entries, self.places(), strict=True)))
        modified, max_counts, norms = (
            snapshot.values(name, docs).tolist() for name in ("modified", "max_count", "norm")
        )
        languages, explanations, missing = (
            snapshot.languages[docs].tolist(),
            self._explanations(),
            self._missing(),
        )
        return [
            Hit(
                id=entry.id,
                path=entry.path,
                member=entry.member,
                page=snippets[at][0].page if snippets[at] else None,
                offline=entry.offline,
                score=float(sum(row.contribution for row in explanations[at])),
                length=entry.length,
                missing=missing[at],
                terms=explanations[at],
                snippets=snippets[at],
                title=entry.title,
                author=entry.author,
                kind=KINDS[entry.kind],
                language=LANGUAGES[languages[at]] if entry.length else "",
                modified=modified[at],
                date=entry.date,
                size=entry.size,
                max_count=max_counts[at],
                norm=norms[at],
                copies=copies.get(int(docs[at]), []),
            )
            for at, entry in enumerate(entries)
        ]


def _forms(found: list[Occurrences]) -> dict[str, int]:
    if len(found) == 1 and found[0].key:
        return {spelling_of(found[0].key): found[0].count}
    return dict(Counter({spelling_of(each.key): each.count for each in found if each.key}).most_common())
