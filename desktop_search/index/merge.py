"""Merges sorted streams of blocks in bounded memory: the parts of a huge file, or whole segments."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import compress

import numpy as np

from desktop_search.index.blocks import Block, Frames, decode_keys, decode_run
from desktop_search.index.layout import COLUMNS, FIELDS, SLOT, SLOT_BITS, owners_of
from desktop_search.index.postings import NO_RUN, Run, interleave, join_runs
from desktop_search.index.segment import Segment
from desktop_search.index.segment_writer import NewSegment, SegmentWriter, Stage
from desktop_search.text.ranges import offsets_of

_POSITIONS_IN_MEMORY = 1_500_000
_POSITIONS_PER_KEY = 8
_FRAMES_PER_PIECE = 32


class Renumbering:
    """Moves a segment's live entries up against each other, from a given slot of the new segment."""

    def __init__(self, slots: np.ndarray, live: np.ndarray, first_slot: int) -> None:
        moves = (offsets_of(slots * live) - offsets_of(slots))[:-1] + first_slot
        self._shift = np.uint32(first_slot * SLOT)
        self._by_slot = None
        if not live.all():
            owners = owners_of(slots)
            self._by_slot = live.take(owners), (moves * SLOT).astype(np.uint32).take(owners)

    def apply(self, run: Run) -> Run:
        if self._by_slot is None:
            return Run(run.keys, run.sizes, run.positions + self._shift)
        live, shifts = self._by_slot
        slots = (run.positions >> SLOT_BITS).astype(np.intp)
        return Run(run.keys, run.sizes, run.positions + shifts.take(slots)).keep(live.take(slots))


class Cursor:
    """The next few words of one input. A word too frequent to hold is left undecoded, as `long_word`."""

    def __init__(self, blocks: Iterable[Block], renumbering: Renumbering | None = None) -> None:
        self._blocks = iter(blocks)
        self._renumbering = renumbering
        self._run = NO_RUN
        self._long_frames: Frames | None = None
        self.long_word: bytes | None = None

    def _renumbered(self, run: Run) -> Run:
        return self._renumbering.apply(run) if self._renumbering else run

    def fill(self, share: int) -> bytes | None:
        """Read up to about `share` positions. Returns the last key at hand, or None at the end."""
        runs = [self._run]
        held = len(self._run.positions) + _POSITIONS_PER_KEY * len(self._run.keys)
        while held < share and self.long_word is None and (block := next(self._blocks, None)):
            frames = Frames(block.positions)
            if len(frames) > 1 and frames.size > share:
                (self.long_word,), self._long_frames = decode_keys(block.keys), frames
            else:
                runs.append(self._renumbered(decode_run(block)))
                held += len(runs[-1].positions) + _POSITIONS_PER_KEY * len(runs[-1].keys)
        if len(runs) > 1:
            self._run = join_runs(runs)
        return self.long_word or (self._run.keys[-1] if self._run.keys else None)

    def take(self, key: bytes, *, inclusive: bool) -> Run:
        taken, self._run = self._run.split((bisect_right if inclusive else bisect_left)(self._run.keys, key))
        return taken

    def take_word(self, key: bytes) -> Iterator[np.ndarray]:
        yield self.take(key, inclusive=True).positions
        if self.long_word == key and (frames := self._long_frames):
            self.long_word = self._long_frames = None
            for first in range(0, len(frames), _FRAMES_PER_PIECE):
                piece = frames.decode(range(first, min(first + _FRAMES_PER_PIECE, len(frames))))
                yield self._renumbered(Run([key], np.array([len(piece)]), piece)).positions


def merge_field(field: str, cursors: list[Cursor], writer: SegmentWriter) -> None:
    """Each cursor's positions must all come after those of the one before."""
    share = _POSITIONS_IN_MEMORY // max(len(cursors), 1)
    while last_keys := [key for cursor in cursors if (key := cursor.fill(share))]:
        # No input can still bring a word up to this one.
        key = min(last_keys)
        is_long = any(cursor.long_word == key for cursor in cursors)
        writer.add(field, interleave([cursor.take(key, inclusive=not is_long) for cursor in cursors]))
        if is_long:
            writer.add_word(field, key, (piece for cursor in cursors for piece in cursor.take_word(key)))


def merge_segments(batch: int, segments: list[Segment], stage: Stage) -> NewSegment:
    """One segment with the live entries of several."""
    columns = {name: np.concatenate([part.column(name)[part.live] for part in segments]) for name in COLUMNS}
    names = [
        name for part in segments for name in compress(part.names().split(b"\n")[1:], part.live.tolist())
    ]
    writer = SegmentWriter(batch, columns, names, stage)
    first_slots = offsets_of(np.array([part.column("slots")[part.live].sum() for part in segments], np.int64))
    inputs = [
        (part, Renumbering(part.column("slots"), part.live, first))
        for part, first in zip(segments, first_slots.tolist(), strict=False)
    ]
    for field in FIELDS:
        merge_field(field, [Cursor(part.stored_blocks(field), moves) for part, moves in inputs], writer)
    return writer.finish()
