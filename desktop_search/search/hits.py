"""Describes a page of docs: what they are, why they rank, and where they match."""

from collections import Counter

import numpy as np

from desktop_search.extract import KINDS
from desktop_search.index.catalogue import StoredEntry
from desktop_search.search import mail, passages
from desktop_search.search.matches import ANYWHERE, TermMatches
from desktop_search.search.passages import Places
from desktop_search.search.results import Hit, Snippet, TermScore
from desktop_search.search.scoring import Scoring, add_up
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
        # A term's rows for parts and doubtful forms show as one with its first.
        idfs: dict[TermMatches, float] = {}
        by_doc: dict[int, dict[TermMatches, list[Occurrences]]] = {doc: {} for doc in self._docs.tolist()}
        for row, found in zip(self._scoring.rows, self._occurrences, strict=True):
            if row.field == "text" and row.term in self._highlighted:
                idfs.setdefault(row.term, row.idf)
                for doc, occurrences in found.items():
                    by_doc[doc].setdefault(row.term, []).extend(occurrences)
        return [
            [Places.of(each.term.label, idfs[each], found, starts[doc]) for each, found in terms.items()]
            for doc, terms in by_doc.items()
        ]

    def _explained(self) -> tuple[list[float], list[list[TermScore]]]:
        """Each doc's score, and the rows that it is the sum of."""
        docs = self._docs.tolist()
        explanations: list[list[TermScore]] = [[] for _ in docs]
        parts = []
        for row, found in zip(self._scoring.rows, self._occurrences, strict=True):
            if not found:
                continue
            parts.append(self._scoring.contributions(row, self._docs))
            label, df = row.term.term.label, len(row.matches)
            for at, count, tf, value in zip(*(column.tolist() for column in parts[-1]), strict=True):
                forms = _forms(found[docs[at]])
                explanations[at].append(
                    TermScore(label, row.field, count, df, tf, row.idf, row.weight, value, forms, row.match)
                )
        return add_up(parts, len(docs)).tolist(), explanations

    def _missing(self) -> list[list[str]]:
        missing: list[list[str]] = [[] for _ in self._docs]
        is_named = np.zeros(len(self._docs), bool)
        for matches in self._selection.terms[-1:]:
            is_named = matches["name whole"].counts_at(self._docs) > 0
        for matches in self._selection.terms:
            held = np.logical_or.reduce(
                [is_named, *(matches[place].counts_at(self._docs) for place in ANYWHERE)]
            )
            for at in np.flatnonzero(~held).tolist():
                missing[at].append(matches.term.label)
        return missing

    def hits(self, copies: dict[int, list[StoredEntry]]) -> list[Hit]:
        snapshot, docs = self._selection.snapshot, self._docs
        entries = snapshot.entries(docs)
        snippets: list[list[Snippet]] = [[] for _ in entries]
        if self._with_passages:
            snippets = passages.snippets(snapshot, list(zip(entries, self.places(), strict=True)))
        modified, max_counts, norms, has_attachments = (
            snapshot.values(name, docs).tolist()
            for name in ("modified", "max_count", "norm", "has_attachments")
        )
        languages, missing = snapshot.languages[docs].tolist(), self._missing()
        scores, explanations = self._explained()
        return [
            Hit(
                id=entry.id,
                path=entry.path,
                member=entry.member,
                page=snippets[at][0].page if snippets[at] else None,
                offline=entry.offline,
                unread=bool(snapshot.is_unread[docs[at]]),
                score=scores[at],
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
                withheld=entry.withheld or "",
                copies=[copy.path for copy in copies.get(int(docs[at]), [])],
                copy_members=[copy.member for copy in copies.get(int(docs[at]), [])],
                line=snippets[at][0].line if snippets[at] else None,
                sender=entry.sender,
                recipients=mail.people_in(entry.recipients),
                has_attachments=bool(has_attachments[at]),
                attached_to=mail.attached_to(snapshot, int(docs[at]), entry),
            )
            for at, entry in enumerate(entries)
        ]


def _forms(found: list[Occurrences]) -> dict[str, int]:
    if len(found) == 1 and found[0].key:
        return {spelling_of(found[0].key): found[0].count}
    return dict(Counter({spelling_of(each.key): each.count for each in found if each.key}).most_common())
