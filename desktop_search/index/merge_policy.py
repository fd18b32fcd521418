"""Chooses which segments to merge, from their sizes alone."""

from dataclasses import dataclass

from desktop_search.index.layout import SLOT

LARGEST_SLOTS = 64_000_000 // SLOT
"""Bounds what one merge, and so one erasure, has to rewrite."""
_TINY_SLOTS = 20_000 // SLOT
"""Rewriting this little costs less than the commit that goes with it."""
_SIZE_RATIO = 2
_TOLERATED_SEGMENTS, _TOLERATED_IN_BULK = 7, 24
"""A search looks each word up in every segment."""
_TOLERATED_DEAD_SHARE = 0.15
"""Keeps a worn index close to the size of a fresh one."""
_MOST_INPUTS = 64
"""They share a merge's memory."""


@dataclass(frozen=True, slots=True)
class SegmentSize:
    id: int
    slots: int
    dead_slots: int
    overdue: bool
    """It must be rewritten whatever its size: it holds words to erase, or stems of another stemmer."""
    unread: bool = False
    """It lists files by name, and dies by itself as they are read."""
    outdated: bool = False
    """Its text must be revised before it is merged."""

    @property
    def live_slots(self) -> int:
        return self.slots - self.dead_slots


def choose_merge(segments: list[SegmentSize], *, in_bulk: bool) -> list[int]:
    """The ids to merge next, if any. While files are queued, segments pile up to be merged in one pass."""
    for segment in segments:
        if segment.overdue or (not in_bulk and segment.dead_slots > _TOLERATED_DEAD_SHARE * segment.slots):
            return [segment.id]

    candidates = (s for s in segments if s.live_slots <= LARGEST_SLOTS // 2 and not s.unread)
    small = sorted(candidates, key=lambda s: s.live_slots)
    if len(small) <= (_TOLERATED_IN_BULK if in_bulk else _TOLERATED_SEGMENTS):
        return []
    # A segment is rewritten only when that makes it half as large again, so each word moves few times.
    chosen = total = 0
    for count, segment in enumerate(small[:_MOST_INPUTS], 1):
        if total + segment.live_slots > LARGEST_SLOTS:
            break
        if count > 1 and segment.live_slots <= max(_SIZE_RATIO * total, _TINY_SLOTS):
            chosen = count
        total += segment.live_slots
    return sorted(segment.id for segment in small[:chosen])
