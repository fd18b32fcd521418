"""Keeps a file that changes all the time from keeping a core busy."""

import time

from desktop_search.index.catalogue import FileKey

_LEAST_REST_SECONDS = 0.25
_REST_PER_SECOND_OF_WORK = 9
_MEMORY_SECONDS = 60


class Throttle:
    """A file that is read twice in quick succession then rests in proportion to what reading it costs."""

    def __init__(self) -> None:
        self._recent: dict[FileKey, tuple[float, float]] = {}
        """Until when each file rests, and until when another reading counts as a quick one."""
        self._held: dict[FileKey, float] = {}
        self._next_clearing = 0.0

    def note_reading(self, file: FileKey, seconds: float, started: float) -> None:
        now = time.monotonic()
        rest = max(_REST_PER_SECOND_OF_WORK * seconds, _LEAST_REST_SECONDS)
        again = file in self._recent and started < self._recent[file][1]
        self._recent[file] = now + rest * again, now + 2 * rest
        if now > self._next_clearing:
            self._next_clearing = now + _MEMORY_SECONDS
            self._recent = {
                key: times for key, times in self._recent.items() if times[1] + _MEMORY_SECONDS > now
            }

    def hold(self, file: FileKey) -> bool:
        """Whether a changed file has to rest first. If so, `release` hands it back."""
        if file in self._recent and self._recent[file][0] > time.monotonic():
            self._held[file] = self._recent[file][0]
            return True
        return False

    def release(self) -> list[FileKey]:
        now = time.monotonic()
        rested = [file for file, until in self._held.items() if until <= now]
        for file in rested:
            del self._held[file]
        return rested

    def seconds_to_release(self, at_most: float) -> float:
        now = time.monotonic()
        return max(min(min(self._held.values(), default=now + at_most) - now, at_most), 0)

    def forgive(self) -> None:
        """Let every file be read now."""
        self._recent.clear()
        self._held = dict.fromkeys(self._held, 0)
