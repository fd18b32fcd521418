"""Reports long work that has several stages as one rising figure."""

from collections.abc import Callable
from dataclasses import dataclass

StepCallback = Callable[[int, int], None]
"""Told the steps done and the steps in all. It cancels the work by raising `CancelledError`."""

STEPS = 1000
"""Finer than a progress bar is wide."""


@dataclass(frozen=True, slots=True)
class ProgressRange:
    """The stretch of the whole work from share `start` to share `end`."""

    progress: StepCallback | None = None
    start: float = 0.0
    end: float = 1.0

    def _at(self, share: float) -> float:
        return self.start + (self.end - self.start) * min(share, 1.0)

    def part(self, start: float, end: float) -> "ProgressRange":
        return ProgressRange(self.progress, self._at(start), self._at(end))

    def report(self, done: float, total: float = 1) -> None:
        if self.progress:
            self.progress(round(STEPS * self._at(done / total if total else 1)), STEPS)
