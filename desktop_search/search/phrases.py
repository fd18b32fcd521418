"""Finds where words stand next to or near each other in one segment.

Positions run through the whole segment, so no step is taken for each document. For `"brown cow"`:

    brown stands at                   3  17  40  52
    cow stands at                     4  30  53
    cow is rarer, so phrases start at 3  29  52       one before each cow
    brown stands there at             3      52       the matches

For `"brown cow"~15`, each cow looks up the last brown before it (3, 17, 52), and is kept if that is near
enough and in the same entry.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from desktop_search.index.layout import SLOT_BITS
from desktop_search.index.postings import NO_NUMBERS
from desktop_search.index.segment import Segment, Span
from desktop_search.text.ranges import run_starts

_SEARCH_COST = 12
"""A binary search costs about as much as entering this many positions in a table."""
_WIDEST_TABLE = 4_000_000
"""In bytes. A wider one no longer fits the processor's cache."""
_TABLE_PER_WANTED = 400
"""Clearing more bytes than this for each lookup costs more than searching."""


class KeyRange(NamedTuple):
    """The keys from `low` up to, but without, `high`."""

    low: bytes
    high: bytes


class PhraseMatches(NamedTuple):
    firsts: np.ndarray
    """The position of each match's first word."""
    widths: np.ndarray | int
    """How far its last word stands from that."""


def _in_shared_block(segment: Segment, span: Span) -> np.ndarray:
    counts, listed = span.postings.counts, span.listed
    start = int(counts[: listed.start].sum())
    positions = segment.frames(span.block).decode()[start : start + int(counts[listed].sum())]
    return positions if span.end - span.first == 1 else np.sort(positions)


def positions_of(segment: Segment, spans: list[Span]) -> np.ndarray:
    parts = [_in_shared_block(segment, span) for span in spans]
    return parts[0] if len(parts) == 1 else np.sort(np.concatenate(parts))


def _contains(positions: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Both rise, and nothing wanted lies before the first position."""
    width = int(max(positions[-1], wanted[-1]) - positions[0]) + 1
    if _SEARCH_COST * len(wanted) < len(positions) or width > min(
        _WIDEST_TABLE, _TABLE_PER_WANTED * len(wanted)
    ):
        return positions.take(positions.searchsorted(wanted), mode="clip") == wanted
    table = np.zeros(width, bool)
    table[(positions - positions[0]).astype(np.intp)] = True
    return table.take(wanted - positions[0])


def _pieces(segment: Segment, spans: list[Span], wanted: np.ndarray) -> Iterator[tuple[np.ndarray, int, int]]:
    """Stretches of the words' positions, each with the part of `wanted` that it could hold."""
    shared = [span for span in spans if len(span.postings.keys) > 1]
    if shared:
        positions = positions_of(segment, shared)
        yield positions, int(wanted.searchsorted(positions[0])), len(wanted)
    for span in spans:
        if len(span.postings.keys) == 1:
            frames = segment.frames(span.block)
            cuts = [*wanted.searchsorted(frames.firsts).tolist(), len(wanted)]
            for number in range(len(frames)):
                if cuts[number] < cuts[number + 1]:
                    yield frames.frame(number), cuts[number], cuts[number + 1]


def stands_at(segment: Segment, spans: list[Span], wanted: np.ndarray) -> np.ndarray:
    """Whether one of the words stands at each of the rising positions."""
    found = np.zeros(len(wanted), bool)
    if len(wanted):
        for piece, start, end in _pieces(segment, spans, wanted):
            if start < end:
                found[start:end] |= _contains(piece, wanted[start:end])
    return found


def adjacent(segment: Segment, words: list[list[Span]]) -> np.ndarray:
    """Start from the rarest word, and decode the others only where it stands."""
    sizes = [sum(int(span.postings.counts[span.listed].sum()) for span in spans) for spans in words]
    rarest, *others = sorted(range(len(words)), key=sizes.__getitem__)
    positions = positions_of(segment, words[rarest])
    firsts = positions[positions.searchsorted(np.uint32(rarest)) :] - np.uint32(rarest)
    for place in others:
        firsts = firsts[stands_at(segment, words[place], firsts + np.uint32(place))]
        if not len(firsts):
            break
    return firsts


def _near(segment: Segment, words: list[list[Span]], slop: int) -> PhraseMatches:
    owners = segment.owners()
    firsts = lasts = positions_of(segment, words[0])
    for spans in words[1:]:
        positions = positions_of(segment, spans)
        positions = positions[positions > lasts[0]]
        before = lasts.searchsorted(positions) - 1
        close = positions - lasts[before] <= slop
        close &= owners.take(positions >> SLOT_BITS) == owners.take(lasts[before] >> SLOT_BITS)
        firsts, lasts = firsts[before[close]], positions[close]
        if not len(firsts):
            break
    distinct = run_starts(firsts)
    return PhraseMatches(firsts[distinct], (lasts - firsts)[distinct])


def find_phrase(segment: Segment, field: str, words: list[KeyRange], slop: int) -> PhraseMatches:
    def load() -> tuple[PhraseMatches, int]:
        spans = []
        for low, high in words:
            spans.append(segment.spans(field, low, high))
            if not spans[-1]:
                return PhraseMatches(NO_NUMBERS, 0), 200
        if slop == 1:
            found = PhraseMatches(adjacent(segment, spans), len(words) - 1)
        else:
            found = _near(segment, spans, slop)
        return found, 200 + 2 * found.firsts.nbytes

    return segment.cache.get((segment.id, field, *words, slop), load)
