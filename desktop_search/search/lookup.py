"""Finds a segment's words by their end, their inside or a wildcard, and reads many at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import compress

import numpy as np

from desktop_search.index.endings import ENDINGS
from desktop_search.index.postings import NO_NUMBERS, Postings, join_postings
from desktop_search.index.segment import Segment, Span
from desktop_search.search.limits import Allowance
from desktop_search.search.phrases import KeyRange, positions_of, stands_at
from desktop_search.search.sources import MatchSource, PhraseSource, RareWordsSource, WordSource
from desktop_search.text.folding import AFTER_ALL, folded_of

_NARROW_START = 3
"""Bytes. So long a start leaves few enough words that their ends need not be looked up."""


def containing(segment: Segment, table: str, piece: bytes, allowance: Allowance) -> set[bytes]:
    """The folded words of a table that hold the piece."""
    found: set[bytes] = set()
    if not segment.has(table) or not allowance.take_scan(segment, table):
        return found
    lines = segment.joined_lines(table)
    at = lines.find(piece)
    while at >= 0 and allowance.take_word():
        end = lines.index(b"\n", at)
        found.add(folded_of(lines[lines.rindex(b"\n", 0, at) + 1 : end]))
        at = lines.find(piece, end)
    return {word for word in found if piece in word}


def ending_with(segment: Segment, field: str, end: bytes) -> set[bytes]:
    """The folded words with that end, which should be a long one."""
    low = end[::-1]
    return {line[::-1] for line in segment.lines(ENDINGS[field], low, low + AFTER_ALL)}


def sources_where(
    segment: Segment, span: Span, chosen: Sequence[bool], languages: np.ndarray | None = None
) -> list[WordSource]:
    """A source for the chosen words of a span, if there are any."""
    places = np.flatnonzero(chosen)
    if not len(places):
        return []
    first, end = int(places[0]), int(places[-1]) + 1
    narrow = span._replace(first=span.first + first, end=span.first + end)
    return [
        WordSource(
            segment, narrow, languages, None if end - first == len(places) else np.array(chosen[first:end])
        )
    ]


def sources_of(
    segment: Segment,
    field: str,
    words: Iterable[bytes],
    allowance: Allowance | None = None,
    languages: np.ndarray | None = None,
) -> Iterator[WordSource]:
    """All spellings of those folded words. Each block is read once."""
    for block, share in segment.blocks_for(field, sorted(words)).items():
        if allowance and not allowance.take_blocks(1):
            break
        if found := segment.words_in(block, share):
            span, places = found
            chosen = None
            if len(places) < span.end - span.first:
                chosen = np.zeros(span.end - span.first, bool)
                chosen[np.subtract(places, span.first)] = True
            yield WordSource(segment, span, languages, chosen)


def in_one_word(segment: Segment, table: str, parts: list[KeyRange]) -> PhraseSource:
    """The words that have all those parts."""
    first, *others = (segment.spans(table, *keys) for keys in parts)
    found = np.unique(positions_of(segment, first)) if first and all(others) else NO_NUMBERS
    for spans in others:
        found = found[stands_at(segment, spans, found)]
    return PhraseSource(segment, found, 0)


def _fits(word: bytes, pieces: list[bytes]) -> bool:
    """Takes each piece at its first place, which unlike a regular expression never backtracks."""
    if not (word.startswith(pieces[0]) and word.endswith(pieces[-1])):
        return False
    at, end = len(pieces[0]), len(word) - len(pieces[-1])
    for piece in pieces[1:-1]:
        if (at := word.find(piece, at, end)) < 0:
            return False
        at += len(piece)
    return at <= end


def _by_ending(
    segment: Segment, field: str, pieces: list[bytes], allowance: Allowance
) -> Iterator[MatchSource]:
    low = pieces[-1][::-1]
    parts = [
        Postings(
            span.keys,
            span.postings.dfs[span.first : span.end],
            span.postings.docs[span.listed],
            span.postings.counts[span.listed],
        )
        for span in allowance.spans(segment, ENDINGS[field], low, low + AFTER_ALL)
    ]
    if not parts:
        return
    listed = join_postings(parts)
    words = b"\n".join(listed.keys)[::-1].split(b"\n")[::-1]
    fits = np.ones(len(words), bool)
    if any(pieces[:-1]):
        fits[:] = [_fits(word, pieces) for word in words]
    common = set(compress(words, (fits & (listed.dfs == 0)).tolist()))
    yield from sources_of(segment, field, common, allowance)
    # A rare spelling of a common word has been read with it.
    rare = np.flatnonzero(fits & ~np.fromiter(map(common.__contains__, words), bool, len(words)))
    if len(rare):
        _, docs, counts = listed.select(rare)
        held = Postings(list(map(words.__getitem__, rare.tolist())), listed.dfs[rare], docs, counts)
        yield RareWordsSource(segment, held, partial(sources_of, segment, field))


def wildcard_sources(
    segment: Segment, field: str, pattern: bytes, allowance: Allowance
) -> Iterator[MatchSource]:
    """The words that fit a folded pattern in which `*` stands for any characters."""
    if not segment.has(field):
        return
    pieces = pattern.split(b"*")
    start, end = pieces[0], pieces[-1]
    if start and (len(start) >= len(end) or len(start) >= _NARROW_START):
        for span in allowance.spans(segment, field, start, start + AFTER_ALL):
            yield from sources_where(segment, span, [_fits(folded_of(key), pieces) for key in span.keys])
        return
    if end and segment.has(ENDINGS[field]):
        yield from _by_ending(segment, field, pieces, allowance)
        return
    words = containing(segment, field, max(pieces, key=len), allowance)
    yield from sources_of(segment, field, (word for word in words if _fits(word, pieces)), allowance)
