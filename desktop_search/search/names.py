"""Finds pieces and patterns in the entries' whole names, which each segment holds as one run of lines."""

import numpy as np
from ahocorasick_rs import BytesAhoCorasick

from desktop_search.index.segment import Segment
from desktop_search.text.ranges import run_sizes, run_starts

SHORTEST_PIECE = 3
_FEW_MATCHES, _SAMPLE_BYTES = 100, 100_000
"""Rarer matches are quicker to list one by one than with a pass of NumPy."""
_LONGEST_EXTENSION = 5
"""`doc` is no piece of every `.docx`."""


def _breaks(segment: Segment) -> np.ndarray:
    """Entry `i` has its name between breaks `i` and `i + 1`."""

    def load() -> tuple[np.ndarray, int]:
        breaks = np.flatnonzero(np.frombuffer(segment.names(), np.uint8) == ord("\n")).astype(np.int32)
        return breaks, breaks.nbytes

    return segment.cache.get((segment.id, "name breaks"), load)


def _places(names: bytes, wanted: bytes) -> np.ndarray:
    if names.count(wanted, 0, _SAMPLE_BYTES) < _FEW_MATCHES:
        # Several times quicker than `bytes.find`, as it compares many bytes at once.
        matches = BytesAhoCorasick([wanted]).find_matches_as_indexes(names, overlapping=True)
        return np.array([start for _, start, _ in matches], np.intp)
    data = np.frombuffer(names, np.uint8)
    room = len(data) - len(wanted) + 1
    found = np.flatnonzero((data[:room] == wanted[0]) & (data[len(wanted) - 1 :] == wanted[-1]))
    for offset in range(1, len(wanted) - 1):
        found = found[data.take(found + offset) == wanted[offset]]
    return found


def _entries_at(segment: Segment, places: np.ndarray) -> np.ndarray:
    return _breaks(segment).searchsorted(places.astype(np.int32)) - 1


def with_piece(segment: Segment, piece: bytes) -> tuple[np.ndarray, np.ndarray]:
    """The entries whose names hold it outside the extension, and how often."""
    places = _places(segment.names(), piece)
    if not len(places):
        return places, places.astype(np.uint32)
    entries = _entries_at(segment, places)
    data, ends = np.frombuffer(segment.names(), np.uint8), _breaks(segment).take(entries + 1)
    dots = ends.copy()
    for length in range(_LONGEST_EXTENSION, 0, -1):
        at = np.maximum(ends - length - 1, 0)
        dots = np.where((data.take(at) == ord(".")) & (at > _breaks(segment).take(entries)), at, dots)
    entries = entries[places < dots]
    starts = run_starts(entries)
    return entries[starts], run_sizes(starts, len(entries)).astype(np.uint32)


def with_pattern(segment: Segment, pattern: bytes) -> np.ndarray:
    """The entries whose names end with the pattern, in which `*` stands for anything."""
    literals = [
        each for each in (pattern if pattern.endswith(b"*") else pattern + b"\n").split(b"*") if each != b""
    ]
    all_places = [_places(segment.names(), literal) for literal in literals]
    if not all_places:
        return np.arange(len(segment))
    rarest, breaks = _entries_at(segment, min(all_places, key=len)), _breaks(segment)
    entries = rarest[run_starts(rarest)]
    cursors = breaks.take(entries) + 1
    for literal, places in zip(literals, all_places, strict=True):
        if not len(entries):
            break
        # Each literal is taken as early as it can be, which leaves the most room for the next.
        following = places.searchsorted(cursors)
        found = places.take(following, mode="clip")
        fits = (following < len(places)) & (found < breaks.take(entries + 1))
        entries, cursors = entries[fits], found[fits] + len(literal)
    return entries


def named(segment: Segment, name: bytes) -> np.ndarray:
    return _entries_at(segment, _places(segment.names(), b"\n" + name + b"\n") + 1)
