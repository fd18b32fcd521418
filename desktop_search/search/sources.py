"""A *source* is a part of one segment that a term matches: some words of a block, or a phrase's places."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from desktop_search.index.layout import SLOT_BITS
from desktop_search.index.postings import NO_NUMBERS, Postings
from desktop_search.index.segment import Segment, Span
from desktop_search.text.ranges import offsets_of, run_sizes, run_starts


@dataclass(slots=True)
class Occurrences:
    """Of one spelling, or of a phrase, in one entry of a segment."""

    doc: int
    key: bytes | None
    count: int
    firsts: np.ndarray
    """The position in the segment of each match's first word, if asked for."""
    lasts: np.ndarray


@dataclass(frozen=True, slots=True)
class WordSource:
    segment: Segment
    span: Span
    languages: np.ndarray | None = None
    """For a form of the typed word: whether it is one in each language."""
    chosen: np.ndarray | None = None
    """Whether each word of the span is meant. None: all are."""
    only_guessed: bool = False
    """Only in entries whose language is a guess."""

    @property
    def is_sorted(self) -> bool:
        return self.span.end - self.span.first == 1

    def _fitting(self, doc_languages: np.ndarray, places: np.ndarray | slice) -> np.ndarray | None:
        """Whether each of those postings of the span counts. None: all do."""
        if self.languages is None and self.chosen is None:
            return None
        span = self.span
        docs = span.postings.docs[span.listed][places]
        fits = np.ones(len(docs), bool)
        if self.languages is not None:
            fits &= self.languages.take(doc_languages[self.segment.base :].take(docs))
        if self.only_guessed:
            fits &= self.segment.column("language_is_guessed").take(docs) != 0
        if self.chosen is not None:
            fits &= self.chosen.repeat(span.postings.dfs[span.first : span.end])[places]
        return fits

    def postings(self, doc_languages: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        listed = self.span.listed
        docs, counts = self.span.postings.docs[listed], self.span.postings.counts[listed]
        fits = self._fitting(doc_languages, slice(None))
        return (docs, counts) if fits is None else (docs[fits], counts[fits])

    def places(self, doc_languages: np.ndarray = NO_NUMBERS) -> "PhraseSource":
        """The languages are needed only for a form."""
        counts, listed = self.span.postings.counts, self.span.listed
        start = int(counts[: listed.start].sum())
        positions = self.segment.frames(self.span.block).decode()[start : start + int(counts[listed].sum())]
        if (fits := self._fitting(doc_languages, slice(None))) is not None:
            positions = positions[fits.repeat(counts[listed])]
        return PhraseSource(self.segment, positions if self.is_sorted else np.sort(positions), 0)

    def occurrences(
        self, wanted: np.ndarray, doc_languages: np.ndarray, positions: bool
    ) -> Iterator[Occurrences]:
        span, listed = self.span, self.span.listed
        docs = span.postings.docs[listed]
        if self.is_sorted:
            places = docs.searchsorted(wanted)
            places = places[docs.take(places, mode="clip") == wanted]
        else:
            places = np.flatnonzero(wanted.take(wanted.searchsorted(docs), mode="clip") == docs)
        if len(places) and (fits := self._fitting(doc_languages, places)) is not None:
            places = places[fits]
        if not len(places):
            return
        places += listed.start
        words = (span.offsets.searchsorted(places, "right") - 1).tolist()
        counts = span.postings.counts[places].tolist()
        found = [NO_NUMBERS] * len(counts)
        if positions:
            starts = offsets_of(span.postings.counts[: places[-1]])[places].tolist()
            found = self.segment.frames(span.block).stretches(starts, counts)
        for doc, word, count, firsts in zip(
            span.postings.docs[places].tolist(), words, counts, found, strict=True
        ):
            yield Occurrences(doc, span.postings.keys[word], count, firsts, firsts)


@dataclass(frozen=True, slots=True)
class PhraseSource:
    segment: Segment
    firsts: np.ndarray
    widths: np.ndarray | int
    """How far after its first word each match's last one stands."""
    is_sorted = True

    @property
    def lasts(self) -> np.ndarray:
        return self.firsts + self.widths

    def keep(self, wanted: np.ndarray) -> "PhraseSource":
        widths = self.widths if isinstance(self.widths, int) else self.widths[wanted]
        return PhraseSource(self.segment, self.firsts[wanted], widths)

    def places(self, doc_languages: np.ndarray = NO_NUMBERS) -> "PhraseSource":
        return self

    def postings(self, doc_languages: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        docs = self.segment.owners().take(self.firsts >> SLOT_BITS)
        starts = run_starts(docs)
        return docs[starts], run_sizes(starts, len(docs)).astype(np.uint32)

    def occurrences(
        self, wanted: np.ndarray, doc_languages: np.ndarray, positions: bool
    ) -> Iterator[Occurrences]:
        bounds = self.segment.starts()
        starts, ends = (self.firsts.searchsorted(bounds[docs]).tolist() for docs in (wanted, wanted + 1))
        for doc, start, end in zip(wanted.tolist(), starts, ends, strict=True):
            if start < end:
                firsts = self.firsts[start:end]
                widths = self.widths if isinstance(self.widths, int) else self.widths[start:end]
                yield Occurrences(doc, None, end - start, firsts, firsts + widths)


@dataclass(frozen=True, slots=True)
class ListedSource:
    """Entries that were found by other means than the words' postings, and so have no positions."""

    segment: Segment
    docs: np.ndarray
    counts: np.ndarray
    is_sorted = True

    def postings(self, doc_languages: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self.docs, self.counts

    def occurrences(
        self, wanted: np.ndarray, doc_languages: np.ndarray, positions: bool
    ) -> Iterator[Occurrences]:
        places = self.docs.searchsorted(wanted)
        places = places[self.docs.take(places, mode="clip") == wanted]
        for doc, count in zip(self.docs[places].tolist(), self.counts[places].tolist(), strict=True):
            yield Occurrences(doc, None, count, NO_NUMBERS, NO_NUMBERS)


@dataclass(frozen=True, slots=True)
class RareWordsSource:
    """Words whose postings came from the list of endings. Their own blocks are read only for hits."""

    segment: Segment
    held: Postings
    read: Callable[[set[bytes]], Iterable[WordSource]]
    is_sorted = False

    def postings(self, doc_languages: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self.held.docs, self.held.counts

    def occurrences(
        self, wanted: np.ndarray, doc_languages: np.ndarray, positions: bool
    ) -> Iterator[Occurrences]:
        places = np.flatnonzero(np.isin(self.held.docs, wanted))
        numbers = offsets_of(self.held.dfs).searchsorted(places, "right") - 1
        for source in self.read({self.held.keys[at] for at in numbers.tolist()}):
            yield from source.occurrences(wanted, doc_languages, positions)


PlacedSource = WordSource | PhraseSource
MatchSource = PlacedSource | ListedSource | RareWordsSource


def join_places(segment: Segment, sources: list[PhraseSource]) -> PhraseSource:
    firsts = np.concatenate([NO_NUMBERS, *(source.firsts for source in sources)])
    lasts = np.concatenate([NO_NUMBERS, *(source.lasts for source in sources)])
    order = firsts.argsort(kind="stable")
    return PhraseSource(segment, firsts[order], (lasts - firsts)[order])


def _overlapping(found: PhraseSource, earlier: PhraseSource, reaches: np.ndarray) -> np.ndarray:
    """`reaches` has the farthest last word up to each earlier match."""
    if not len(earlier.firsts):
        return np.zeros(len(found.firsts), bool)
    before = earlier.firsts.searchsorted(found.lasts, "right") - 1
    return (before >= 0) & (reaches[before] >= found.firsts)


def without_overlaps(
    groups: list[list[PlacedSource]], doc_languages: np.ndarray, counted: Sequence[PlacedSource] = ()
) -> list[PlacedSource]:
    """The sources of one segment, without the matches that share a word with those of an earlier group."""
    kept: list[PlacedSource] = []
    earlier: list[PhraseSource] = []
    unread = list(counted)
    for group in groups:
        group = [each for each in group if isinstance(each, WordSource) or len(each.firsts)]
        if group and (earlier or unread):
            segment = group[0].segment
            earlier = [join_places(segment, earlier + [each.places(doc_languages) for each in unread])]
            unread, reaches = [], np.maximum.accumulate(earlier[0].lasts)
            for at, source in enumerate(group):
                places = source.places(doc_languages)
                if (shared := _overlapping(places, earlier[0], reaches)).any():
                    group[at] = places.keep(~shared)
        kept += group
        unread += group
    return kept
