"""Which live docs hold a term in a field, and how often."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from desktop_search.extract import KINDS
from desktop_search.index.snapshot import Snapshot
from desktop_search.search import name_sources, names
from desktop_search.search.folders import FolderMatch, folder_matches
from desktop_search.search.forms import AFTER_ALL, forms_of, languages_in
from desktop_search.search.phrases import KeyRange, find_phrase
from desktop_search.search.sources import MatchSource, Occurrences, PhraseSource, WordSource
from desktop_search.search.spelling import near_words
from desktop_search.search.terms import Term
from desktop_search.text.folding import AFTER_SPELLINGS, folded_of
from desktop_search.text.languages import LANGUAGES, stop_words
from desktop_search.text.ranges import sum_by

AS_WORDS = ("text", "name", "title", "folder")
ANYWHERE = (*AS_WORDS, "name piece")
"""The *places* in which a term may stand: each a field, and after a space how it matches if not as a word."""
_SHORT_PIECE, _FEW_PIECES = 4, 50
"""A piece this short that is in more names than that, and than have it as a word, is there by chance."""
# One or two letters start a large share of a large index. While typing, the next key is quicker to come.
_MOST_BLOCKS_BY_LENGTH = {1: 40, 2: 120}
_DENSE_SHARE = 1 / 16
"""Above this share of all docs, an array with a cell for each beats sorting or searching."""


def word_range(key: bytes, *, prefix: bool = False) -> KeyRange:
    word = folded_of(key)
    return KeyRange(word, word + (AFTER_ALL if prefix else AFTER_SPELLINGS))


class _Spellings(NamedTuple):
    keys: KeyRange
    languages: np.ndarray | None = None
    """Whether they stand for the term in each language. None: in all."""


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

    def __init__(self, snapshot: Snapshot, term: Term, *, exact: bool, is_name_filter: bool = False) -> None:
        self._snapshot = snapshot
        self.term = term
        self._exact = exact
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
        return {} if self._exact else folder_matches(self._snapshot, self.term)

    def _pieces(self) -> list[MatchSource]:
        term = self.term
        is_plain = not (self._exact or term.edits or (term.quoted and not self.is_name_filter))
        piece = term.label.removesuffix("*")
        if not is_plain or len(piece) < names.SHORTEST_PIECE:
            return []
        if not self.is_name_filter and term.is_word and term.keys[0] in stop_words() and len(self["text"]):
            return []
        sources = list(name_sources.of_piece(self._snapshot, piece, self["name"].docs))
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

    @cached_property
    def _last_range(self) -> KeyRange:
        term = self.term
        low, high = word_range(term.keys[-1], prefix=term.prefix or term.unfinished)
        most = _MOST_BLOCKS_BY_LENGTH.get(len(term.written[-1]))
        if term.unfinished and most and self._snapshot.count_blocks(low, high) > most:
            return word_range(term.keys[-1])
        return KeyRange(low, high)

    @cached_property
    def _words(self) -> list[_Spellings]:
        """The words that the term stands for."""
        term, snapshot = self.term, self._snapshot
        if term.edits:
            return [
                _Spellings(word_range(word))
                for word in near_words(snapshot, folded_of(term.keys[0]), term.edits)
            ]
        if len(term.keys) > 1 and not term.joined:
            return []
        key = term.joined or term.keys[0]
        low, high = word_range(key) if term.joined else self._last_range
        words = [_Spellings(KeyRange(low, high))]
        if self._exact or term.quoted or term.prefix:
            return words
        for form, languages in sorted(forms_of(snapshot, key).items()):
            if not low <= form < high:
                fits = None
                if not languages.issuperset(languages_in(snapshot)):
                    fits = np.zeros(len(LANGUAGES), bool)
                    fits[list(languages)] = True
                words.append(_Spellings(KeyRange(form, form + b"\0"), fits))
        return words

    def _sources(self, field: str) -> Iterator[MatchSource]:
        term = self.term
        phrase = [*map(word_range, term.keys[:-1]), self._last_range] if len(term.keys) > 1 else None
        for segment in self._snapshot.segments:
            if phrase:
                firsts, widths = find_phrase(segment, field, phrase, term.slop)
                if len(firsts):
                    yield PhraseSource(segment, firsts, widths)
            if not segment.has(field):
                continue
            for (low, high), languages in self._words:
                for span in segment.spans(field, low, high):
                    yield WordSource(segment, span, languages)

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
