"""The slow rounds of a writer: purging what was deleted long ago, and knowing when to verify the index."""

import time
from pathlib import Path

from desktop_search.index import storage
from desktop_search.index.writer import Writer
from desktop_search.sync import member_copies

PURGE_AFTER_SECONDS = 6 * 3600
"""By then ordinary merges have dropped most dead words, and a day's edits share a few rewrites."""
PURGE_CHECK_SECONDS = 300.0
VERIFY_AFTER_SECONDS = 7 * 86400
"""A failing disk spoils a file without changing its time."""


class Housekeeper:
    def __init__(self, writer: Writer, index_dir: Path, verified: float) -> None:
        self._writer = writer
        self._index_dir = index_dir
        self._verified = verified
        self._sealed_changes: int | None = None
        self._next_purge_check = 0.0

    def note_verified(self) -> None:
        self._verified, self._sealed_changes = time.time(), None

    def needs_verifying(self) -> bool:
        if self._sealed_changes == self._writer.changes and not storage.last_verified(self._index_dir):
            self._verified = 0.0
        return time.time() - self._verified > VERIFY_AFTER_SECONDS

    def make_round(self, now: float, *, is_idle: bool) -> bool:
        """Returns whether it is time to look for words to purge."""
        is_due = now > self._next_purge_check
        if is_due:
            self._next_purge_check = now + PURGE_CHECK_SECONDS
            storage.discard_damaged(self._index_dir, before=time.time() - PURGE_AFTER_SECONDS)
            member_copies.remove_orphans(self._index_dir)
        self._writer.trim_log(now=is_due)
        if is_idle and self._sealed_changes != self._writer.changes and not storage.log_size(self._index_dir):
            self._seal()
        return is_due

    def close(self) -> None:
        """Closes the writer too."""
        try:
            self.needs_verifying()
            if self._writer.empty_log():
                self._seal()
        finally:
            self._writer.close()

    def _seal(self) -> None:
        self._sealed_changes = self._writer.changes
        storage.seal(self._index_dir, self._verified)
