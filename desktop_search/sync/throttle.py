"""Keeps a file that changes all the time from keeping a core busy."""

import time
from collections.abc import Iterable

_LEAST_REST_SECONDS = 0.25
_REST_PER_SECOND_OF_WORK = 9


class Throttle:
    """A file that is read twice in quick succession then rests in proportion to what reading it costs."""

    def __init__(self) -> None:
        self._recent: dict[bytes, tuple[float, float]] = {}
        """Until when each path rests, and until when another reading counts as a quick one."""
        self._held: set[bytes] = set()

    def note_reading(self, path: bytes, seconds: float) -> None:
        now = time.monotonic()
        rest = max(_REST_PER_SECOND_OF_WORK * seconds, _LEAST_REST_SECONDS)
        again = path in self._recent and now - seconds < self._recent[path][1]
        self._recent[path] = now + rest * again, now + 2 * rest

    def release(self, paths: Iterable[bytes]) -> set[bytes]:
        """Those of the new and the held paths that may be looked at now."""
        now = time.monotonic()
        self._recent = {path: times for path, times in self._recent.items() if times[1] + 60 > now}
        wanted = self._held.union(paths)
        self._held = {path for path in wanted & self._recent.keys() if self._recent[path][0] > now}
        return wanted - self._held

    @property
    def holding(self) -> bool:
        return bool(self._held)
