"""Counts a spell of work, and estimates when it will end."""

from desktop_search.sync.status import IndexerState, Progress

_SECONDS_BEFORE_ESTIMATING = 3.0
"""Until then, starting the workers is much of the time."""


class Meter:
    def __init__(self, now: float) -> None:
        self._started = now
        self._committed = self._shown = self._weight = 0
        self._end: float | None = None

    def count(self, files: int, weight: int, weight_left: int, now: float) -> None:
        """Files differ a thousandfold in cost, so the estimate goes by weight."""
        self._committed += files
        self._weight += weight
        if now - self._started > _SECONDS_BEFORE_ESTIMATING and self._weight:
            self._end = now + (now - self._started) * weight_left / self._weight

    def progress(self, state: IndexerState, under_way: int, left: int, now: float) -> Progress:
        """`under_way` of the `left` files are read but not committed."""
        total = self._committed + left
        # A worker that packs up its batch names no file, which must not look like a step back.
        self._shown = min(max(self._shown, self._committed + under_way), total)
        seconds_left = max(self._end - now, 0) if self._end and state == "indexing" else None
        return Progress(
            state, self._shown, total, self._shown / max(now - self._started, 0.001), seconds_left
        )
