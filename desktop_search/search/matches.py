"""Which live docs hold a term in a field, and how often."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from desktop_search.extract import KINDS
from desktop_search.index.layout import SEARCHED
from desktop_search.index.snapshot import Snapshot
from desktop_search.search import name_sources, names
from desktop_search.search.folders import FolderMatch, folder_matches
from desktop_search.search.limits import Allowance
from desktop_search.search.sources import MatchSource, Occurrences, PlacedSource, WordSource
from desktop_search.search.terms import Term
from desktop_search.search.wordings import TermFinder, word_range
from desktop_search.text.languages import stop_words
from desktop_search.text.ranges import sum_by

AS_WORDS = ("text", "name", "title", "folder")
ANYWHERE = (
    *AS_WORDS,
    "name piece",
    *(f"{field} {match}" for match in ("part", "form") for field in SEARCHED),
)
"""The *places* in which a term may stand: each a field, and after a space how it matches if not as a word."""
_SHORT_PIECE, _FEW_PIECES = 4, 50
"""A piece this short that is in more names than that, and than have it as a word, is there by chance."""
_DENSE_SHARE = 1 / 16
"""Above this share of all docs, an array with a cell for each beats sorting or searching."""


class FieldMatches:
    def __init__(self, snapshot: Snapshot, sources: list[MatchSource]) -> None:
        self._snapshot = snapshot
        self.sources = sources
        self.docs: np.ndarray
        self.counts: np.ndarray
        self.docs, self.counts = self._add_up() if sources else (np.zeros(0, np.intp), np.zeros(0, np.uint32))

    def _add_up(self) -> tuple[np.ndarray, np.ndarray]:
        snapshot, sources = self._snapshot, self.sources
        parts = [source.postings(snapshot.languages) for source in sources]
        docs = np.concatenate([local for local, _ in parts], dtype=np.intp)
        counts = np.concatenate([counts for _, counts in parts])
        start = 0
        for source, (local, _) in zip(sources, parts, strict=True):
            if source.segment.base:
                docs[start : start + len(local)] += source.segment.base
            start += len(local)
        one_per_segment = len({source.segment.id for source in sources}) == len(sources)
        if not (one_per_segment and all(source.is_sorted for source in sources)):
            if len(docs) > _DENSE_SHARE * len(snapshot):
                totals = np.zeros(len(snapshot), np.uint32)
                np.add.at(totals, docs, counts)
                docs = np.flatnonzero(totals != 0)
                counts = totals.take(docs)
            else:
                docs, counts = sum_by(docs, counts)
        if snapshot.has_dead:
            live = np.flatnonzero(snapshot.live.take(docs))
            return docs.take(live), counts.take(live)
        return docs, counts

    def __len__(self) -> int:
        return len(self.docs)

    def counts_at(self, docs: np.ndarray) -> np.ndarray:
        if not len(self.docs):
            return np.zeros(len(docs), np.uint32)
        if len(docs) > _DENSE_SHARE * len(self._snapshot):
            everywhere = np.zeros(len(self._snapshot), np.uint32)
            everywhere[self.docs] = self.counts
            return everywhere.take(docs)
        places = self.docs.searchsorted(docs)
        return self.counts.take(places, mode="clip") * (self.docs.take(places, mode="clip") == docs)

    def occurrences(self, docs: np.ndarray, *, positions: bool) -> dict[int, list[Occurrences]]:
        """For those of the sorted `docs` that hold the term."""
        found: defaultdict[int, list[Occurrences]] = defaultdict(list)
        holding = docs[self.counts_at(docs) > 0]
        wanted = {
            segment.id: local.astype(np.uint32) for segment, local in self._snapshot.by_segment(holding)
        }
        if not wanted:
            return found
        for source in self.sources:
            if (local := wanted.get(source.segment.id)) is not None:
                for each in source.occurrences(local, self._snapshot.languages, positions):
                    found[source.segment.base + each.doc].append(each)
        return found


class TermMatches:
    """A term's matches in each field, looked up when first needed."""

    def __init__(
        self,
        snapshot: Snapshot,
        term: Term,
        allowance: Allowance | None = None,
        *,
        exact: bool,
        with_parts: bool = True,
        is_name_filter: bool = False,
    ) -> None:
        self._snapshot = snapshot
        self.term = term
        self._exact = exact
        self._finder = TermFinder(
            snapshot, term, allowance or Allowance(), exact=exact, with_parts=with_parts
        )
        self.is_name_filter = is_name_filter
        self.whole_names = np.zeros(0, np.intp)
        """The docs that the whole query names. Its last term explains that."""
        self._fields: dict[str, FieldMatches] = {}

    def __getitem__(self, field: str) -> FieldMatches:
        if field not in self._fields:
            self._fields[field] = FieldMatches(self._snapshot, list(self._sources_in(field)))
        return self._fields[field]

    def _sources_in(self, place: str) -> Iterable[MatchSource]:
        term, snapshot = self.term, self._snapshot
        if place == "name whole":
            return name_sources.of_docs(snapshot, self.whole_names)
        if term.pattern:
            return name_sources.of_pattern(snapshot, term.pattern) if place == "name" else ()
        if place == "folder":
            return name_sources.of_folders(snapshot, self.folders)
        if place == "name piece":
            return self._pieces()
        if place == "subject":
            docs = self["title"].docs
            return name_sources.of_docs(snapshot, docs[snapshot.values("kind", docs) == KINDS.index("mail")])
        return self._sources(place)

    @cached_property
    def folders(self) -> dict[int, FolderMatch]:
        """The directories whose own names hold the term, by id."""
        return (
            {}
            if self._exact or not (self.term.keys or self.term.pattern)
            else folder_matches(self._snapshot, self.term)
        )

    def _pieces(self) -> list[MatchSource]:
        term = self.term
        is_plain = bool(term.keys) and not (
            self._exact or term.edits or (term.quoted and not self.is_name_filter)
        )
        piece = term.label.removesuffix("*")
        if not is_plain or len(piece) < names.SHORTEST_PIECE:
            return []
        if not self.is_name_filter and term.is_word and term.keys[0] in stop_words() and len(self["text"]):
            return []
        # One match must not be two rows.
        counted = np.concatenate([self["name"].docs, self["name part"].docs])
        sources = list(name_sources.of_piece(self._snapshot, piece, counted))
        if len(piece) <= _SHORT_PIECE and not self.is_name_filter:
            as_word = len(self["text"]) + len(self["name"])
            if as_word and sum(len(source.docs) for source in sources) > max(_FEW_PIECES, len(self["name"])):
                return []
        return list(sources)

    def mark(self, mask: np.ndarray, fields: tuple[str, ...] = ANYWHERE) -> np.ndarray:
        for field in fields:
            mask[self[field].docs] = True
        return mask

    @property
    def is_absent(self) -> bool:
        return not any(len(self[field]) for field in ANYWHERE)

    def _sources(self, place: str) -> Iterator[MatchSource]:
        field, _, match = place.partition(" ")
        for segment in self._snapshot.segments:
            if match == "part":
                counted = [each for each in self[field].sources if each.segment is segment]
                yield from self._finder.as_part(
                    segment, field, [each for each in counted if isinstance(each, PlacedSource)]
                )
            elif match == "form":
                yield from self._finder.as_doubtful_form(segment, field)
            else:
                yield from self._finder.as_itself(segment, field)

    def spelled(self, *, as_typed: bool) -> FieldMatches:
        """Where a word stands in the text just as it was typed, or else with other accents."""
        key, (low, high) = self.term.keys[0], word_range(self.term.keys[0])
        ranges = [(key, key + b"\0")] if as_typed else [(low, key), (key + b"\0", high)]
        sources: list[MatchSource] = [
            WordSource(segment, span)
            for segment in self._snapshot.segments
            for bounds in ranges
            for span in segment.spans("text", *bounds)
        ]
        return FieldMatches(self._snapshot, sources)
