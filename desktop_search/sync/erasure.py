"""An *erasure* leaves no trace of dead entries in the index folder. The order for it outlasts a crash."""

import json
import time
from contextlib import suppress
from pathlib import Path

from desktop_search import settings
from desktop_search.errors import DesktopSearchError
from desktop_search.index import catalogue, storage
from desktop_search.index.writer import Writer
from desktop_search.messages import Message
from desktop_search.messages.failures import Failure
from desktop_search.paths import write_whole
from desktop_search.sync import member_copies

_READER_PATIENCE_SECONDS = 60.0
"""Longer than any search, and than most exports."""


class Eraser:
    def __init__(self, writer: Writer, index_dir: Path) -> None:
        self._writer = writer
        self._index_dir = index_dir
        self._deadline: float | None = None

    @property
    def is_ordered(self) -> bool:
        return bool(catalogue.meta(self._writer.db)["must_erase"])

    def order(self) -> None:
        self._writer.set_meta("must_erase", 1)
        self._deadline = None

    def start_over(self) -> None:
        """More has died since the database was rewritten."""
        self._deadline = None

    def finish(self) -> bool:
        """Call it once no segment has a dead entry. False while a reader still needs the old pages."""
        if self._deadline is None:
            _erase_side_files(self._index_dir)
            self._writer.rewrite()
            self._deadline = time.monotonic() + _READER_PATIENCE_SECONDS
        if not self._writer.empty_log():
            if time.monotonic() > self._deadline:
                raise DesktopSearchError(Message(Failure.ERASURE_BLOCKED))
            return False
        with self._writer.transaction():
            self._writer.set_meta("must_erase", 0)
            self._writer.set_meta("erasures", catalogue.meta(self._writer.db)["erasures"] + 1)
        self._deadline = None
        return True


def _erase_side_files(index_dir: Path) -> None:
    """Whatever else may hold an erased file's name or words."""
    storage.discard_damaged(index_dir)
    member_copies.remove_all(index_dir)
    settings.discard_drafts(index_dir)
    preferences = index_dir / settings.WINDOW_NAME
    with suppress(FileNotFoundError, ValueError):
        stored = json.loads(preferences.read_bytes())
        if isinstance(stored, dict) and stored.pop(settings.RECENT_SEARCHES, None):
            write_whole(preferences, json.dumps(stored, indent=1))
