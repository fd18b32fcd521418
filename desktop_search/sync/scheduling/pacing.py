"""Bounds what a file that keeps changing costs, in processor time and in writes.

Each reading puts the file in *debt* for as long as it would take to earn that cost at a modest rate. Some
debt is allowed, so ordinary saves never wait. Beyond that the file rests, until the debt is back within the
allowance or the file has stopped changing. *Busy* files, which rest or are read time after time, share one
rate, so a hundred of them cost no more than one.
"""

from dataclasses import dataclass

from desktop_search.index.catalogue import FileKey

_SHARE_OF_A_CORE = 0.1
_WRITTEN_BYTES_PER_SECOND = 100_000
_WRITES_PER_STORED_BYTE = 4
"""It goes to the log and to the database, and is overwritten in both when it is replaced."""
COMMIT_BYTES = 40_000
"""What any commit stores, in whole pages."""
_ALLOWED_SECONDS = 60.0
_FIRST_QUIET_SECONDS = 1.0
_CLEARING_SECONDS = 60.0
_ORDINARY_READINGS, _RUN_SECONDS = 10, 600.0
"""A file is busy after more readings than that, each within this time of the last."""


@dataclass(slots=True)
class _Debt:
    paid_at: float
    read_at: float = 0.0
    readings: int = 0
    quiet_seconds: float = _FIRST_QUIET_SECONDS
    """It doubles with each use, so a file that changes every few seconds soon stops passing for settled."""


class Pacer:
    def __init__(self) -> None:
        self._debts: dict[FileKey, _Debt] = {}
        self._last_changes: dict[FileKey, float] = {}
        """Of the resting files."""
        self._busy: set[FileKey] = set()
        self._next_clearing = 0.0

    @property
    def resting(self) -> int:
        return len(self._last_changes)

    def charge(self, file: FileKey, seconds: float, stored_bytes: float, now: float) -> None:
        cost = max(
            seconds / _SHARE_OF_A_CORE, stored_bytes * _WRITES_PER_STORED_BYTE / _WRITTEN_BYTES_PER_SECOND
        )
        if now > self._next_clearing:
            self._next_clearing = now + _CLEARING_SECONDS
            self._clear_calm_files(now)
        debt = self._debts.setdefault(file, _Debt(now))
        if debt.paid_at < now:
            debt.paid_at, debt.quiet_seconds = now, _FIRST_QUIET_SECONDS
        debt.read_at = now
        debt.readings += 1
        if debt.readings > _ORDINARY_READINGS:
            self._busy.add(file)
        debt.paid_at += cost * (len(self._busy) if file in self._busy else 1)

    def _clear_calm_files(self, now: float) -> None:
        for file, debt in list(self._debts.items()):
            if file not in self._last_changes and now - debt.read_at > _RUN_SECONDS:
                self._busy.discard(file)
                if debt.paid_at < now:
                    del self._debts[file]

    def must_rest(self, file: FileKey, now: float) -> bool:
        """Call it for each change. If it is true, `rested` hands the file back later."""
        debt = self._debts.get(file)
        if file in self._last_changes or (debt and debt.paid_at - _ALLOWED_SECONDS > now):
            self._last_changes[file] = now
            self._busy.add(file)
            return True
        return False

    def forget(self, file: FileKey) -> None:
        self._last_changes.pop(file, None)

    def _release_time(self, file: FileKey) -> float:
        debt = self._debts[file]
        return min(debt.paid_at - _ALLOWED_SECONDS, self._last_changes[file] + debt.quiet_seconds)

    def next_release(self) -> float | None:
        return min(map(self._release_time, self._last_changes), default=None)

    def rested(self, now: float) -> list[FileKey]:
        files = [file for file in self._last_changes if self._release_time(file) <= now]
        for file in files:
            del self._last_changes[file]
            if self._debts[file].paid_at - _ALLOWED_SECONDS > now:
                self._debts[file].quiet_seconds *= 2
        return files

    def clear_debts(self) -> None:
        """Let every file be read now."""
        self._debts = {file: _Debt(0.0) for file in self._last_changes}
        self._busy = set()
