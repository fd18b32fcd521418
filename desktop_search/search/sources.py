"""A *source* is a part of one segment that a term matches: some words of a block, or a phrase's places."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from desktop_search.index.layout import SLOT_BITS
from desktop_search.index.postings import NO_NUMBERS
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

    @property
    def is_sorted(self) -> bool:
        return self.span.end - self.span.first == 1

    def postings(self, doc_languages: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        listed = self.span.listed
        docs, counts = self.span.postings.docs[listed], self.span.postings.counts[listed]
        if self.languages is None:
            return docs, counts
        fits = self.languages.take(doc_languages[self.segment.base :].take(docs))
        return docs[fits], counts[fits]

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
        if self.languages is not None and len(places):
            places = places[self.languages.take(doc_languages[self.segment.base :].take(docs[places]))]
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


MatchSource = WordSource | PhraseSource | ListedSource
