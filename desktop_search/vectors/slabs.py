"""The index as one matrix of counts, read a *slab* at a time.

A slab is the `Postings` of some neighbouring words across all segments: live docs only, numbered as in the
snapshot. It holds every spelling of each of its words, so after `by_word` its `dfs` are the index's.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress

import numpy as np

from desktop_search.index.postings import NO_POSTINGS, Postings, join_postings
from desktop_search.index.segment import Segment, Span
from desktop_search.index.snapshot import Snapshot
from desktop_search.text.folding import AFTER_SPELLINGS, SPELLING_MARK, folded_of
from desktop_search.text.ranges import offsets_of, spread
from desktop_search.text.vocabulary import sort_keys
from desktop_search.vectors.progress import ProgressRange

_SLAB_POSTINGS = 400_000
"""A few MB: enough to repay NumPy's cost for each call."""
_POSTINGS_PER_KEY = 4
"""What a key weighs in memory."""
_LOOKUP_POSTINGS = 16_000_000
"""What a slab of chosen words would hold if each stood in every document."""
_MOST_LOOKUP_WORDS = 2000
"""So that a small index too reports progress, and can be cancelled."""


def words_of(slab: Postings) -> list[bytes]:
    """The folded word of each key."""
    return list(map(folded_of, slab.keys)) if SPELLING_MARK in b"".join(slab.keys) else slab.keys


def _alive(segment: Segment, postings: Postings) -> Postings:
    keys, dfs, docs, counts = postings.keys, postings.dfs, postings.docs, postings.counts
    if not segment.live.all():
        live = segment.live.take(docs)
        dfs = np.add.reduceat(live, offsets_of(dfs)[:-1], dtype=np.int64)
        keys, dfs, docs, counts = list(compress(keys, dfs.tolist())), dfs[dfs > 0], docs[live], counts[live]
    return Postings(keys, dfs, docs + np.uint32(segment.base), counts)


def _merge(segments: list[Segment], parts: list[Postings]) -> Postings:
    parts = [_alive(segment, part) for segment, part in zip(segments, parts, strict=True) if part.keys]
    joined = join_postings([NO_POSTINGS, *parts])
    if len(parts) < 2 or not joined.keys:
        return joined
    keys, order, is_new = sort_keys(joined.keys)
    sizes = joined.dfs[order]
    picked = spread(offsets_of(joined.dfs)[order], sizes)
    dfs = np.add.reduceat(sizes, np.flatnonzero(is_new))
    return Postings(keys, dfs, joined.docs.take(picked), joined.counts.take(picked))


class _PostingsBuffer:
    """Reads ahead in one segment."""

    def __init__(self, segment: Segment, room: int) -> None:
        self._blocks = segment.all_postings()
        self._room = room
        self._held = NO_POSTINGS
        self.words_taken = 0

    def fill(self) -> bytes | None:
        """Returns the first word that may go on in blocks not yet read, or None if all are read."""
        parts = [self._held]
        size = self._size(self._held)
        first = folded_of(self._held.keys[0]) if self._held.keys else None
        last = folded_of(self._held.keys[-1]) if self._held.keys else None
        while size < self._room or first == last:
            block = next(self._blocks, None)
            if block is None:
                last = None
                break
            parts.append(block)
            size += self._size(block)
            first, last = first or folded_of(block.keys[0]), folded_of(block.keys[-1])
        if len(parts) > 1:
            self._held = join_postings(parts)
        return last

    @staticmethod
    def _size(postings: Postings) -> int:
        return len(postings.docs) + _POSTINGS_PER_KEY * len(postings.keys)

    def take(self, before: bytes | None) -> Postings:
        keys = self._held.keys
        taken, self._held = self._held.split(len(keys) if before is None else bisect_left(keys, before))
        self.words_taken += int(taken.counts.sum())
        return taken


def all_spellings(snapshot: Snapshot, stage: ProgressRange) -> Iterator[Postings]:
    """Every slab in key order, with spellings apart. Memory does not grow with the vocabulary."""
    segments = snapshot.segments
    cursors = [_PostingsBuffer(segment, _SLAB_POSTINGS // len(segments)) for segment in segments]
    total = int(snapshot.column("length").sum())
    while True:
        stage.report(sum(cursor.words_taken for cursor in cursors), total)
        frontier = min(filter(None, [cursor.fill() for cursor in cursors]), default=None)
        slab = _merge(segments, [cursor.take(frontier) for cursor in cursors])
        if slab.keys:
            yield slab
        if frontier is None:
            return


def all_words(snapshot: Snapshot, stage: ProgressRange) -> Iterator[Postings]:
    return map(Postings.by_word, all_spellings(snapshot, stage))


def _spans_of(segment: Segment, words: list[bytes]) -> Iterator[tuple[bytes, list[Span]]]:
    last = None
    for word in words:
        after = word + AFTER_SPELLINGS
        # The words of a long text lie close together, so the next is often in the block at hand.
        if last and after <= (keys := last.postings.keys)[-1]:
            first = bisect_left(keys, word, last.end)
            if keys[first] < after:
                yield word, [last._replace(first=first, end=bisect_left(keys, after, first))]
        elif spans := segment.spans("text", word, after):
            last = spans[-1]
            yield word, spans


def _postings_in(span: Span) -> Postings:
    block, listed = span.postings, span.listed
    return Postings(span.keys, block.dfs[span.first : span.end], block.docs[listed], block.counts[listed])


def _look_up(segment: Segment, words: list[bytes]) -> Postings:
    """Spellings are joined word by word, which spares sorting the postings of words that have only one."""
    found, parts = [], [NO_POSTINGS]
    for word, spans in _spans_of(segment, words):
        part = join_postings(list(map(_postings_in, spans))) if spans[1:] else _postings_in(spans[0])
        found.append(word)
        parts.append(part.by_word() if part.keys[1:] else part)
    return replace(join_postings(parts), keys=found)


def chosen_words(snapshot: Snapshot, words: list[bytes], stage: ProgressRange) -> Iterator[Postings]:
    """Slabs of those of the sorted, folded `words` that the index holds."""
    step = min(max(_LOOKUP_POSTINGS // max(len(snapshot), 1), 1), _MOST_LOOKUP_WORDS)
    for start in range(0, len(words), step):
        stage.report(start, len(words))
        some = words[start : start + step]
        slab = _merge(snapshot.segments, [_look_up(segment, some) for segment in snapshot.segments])
        if slab.keys:
            yield slab
