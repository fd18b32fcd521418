"""A spell as the writer: drives an indexer from the settings, other processes' requests and a watcher."""

import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_search import settings
from desktop_search.errors import DamagedIndexError
from desktop_search.extract import ocr_available
from desktop_search.index import database
from desktop_search.sync import requests
from desktop_search.sync.indexer import Inbox, Indexer
from desktop_search.sync.requests import Goal
from desktop_search.sync.status import Progress

if TYPE_CHECKING:
    from desktop_search.sync.watcher import Watcher

ROUND_SECONDS = 5.0
"""Between looks at what sends no event: offline folders, mounts, and whether Tesseract is there."""
_POLL_SECONDS = 0.5
_SETTLE_SECONDS = 0.02


class IndexReplacedError(Exception):
    """Someone deleted or replaced the database under its writer."""


class Session:
    def __init__(self, index_dir: Path, inbox: Inbox, *, watch: bool) -> None:
        self._index_dir = index_dir
        self._watcher: Watcher | None = None
        with ExitStack() as parts:
            if watch:
                from desktop_search.sync import watcher

                self._watcher = watcher.Watcher(index_dir, lambda: inbox.put(None))
                parts.enter_context(closing(self._watcher))
            self._indexer = Indexer(index_dir, inbox, self._watcher.enter if self._watcher else None)
            parts.enter_context(closing(self._indexer))
            self._parts = parts.pop_all()
        self._database = database.file_identity(index_dir)
        self._chosen: settings.Settings | None = None
        self._paused = False
        self._prompted = True
        self._accepted: set[Path] = set()
        self._tree_seen = 0
        self._offline: list[bytes] = []
        self._scan_seconds = self._next_poll = self._next_round = 0.0

    def close(self) -> None:
        self._parts.close()

    @property
    def _running(self) -> bool:
        """An update that someone asked for goes ahead even while indexing is paused."""
        asked = any(request.suffix == Goal.UPDATE for request in self._accepted)
        return asked or (self._watcher is not None and not self._paused)

    def progress(self) -> Progress:
        if self._paused and not self._running:
            return Progress("paused")
        progress = self._indexer.progress()
        # A routine look that finds nothing is not worth a flicker.
        return progress if self._prompted or progress.total else Progress()

    def step(self, *, woken: bool) -> None:
        indexer = self._indexer
        if woken or time.monotonic() >= self._next_poll:
            self._next_poll = time.monotonic() + _POLL_SECONDS / 2
            self._poll()
        if self._watcher:
            paths = self._watcher.take_paths()
            if paths and indexer.idle:
                # A save is a burst of events.
                time.sleep(_SETTLE_SECONDS)
                paths |= self._watcher.take_paths()
            if self._running:
                indexer.scanner.look(paths)
        started, scanning = time.monotonic(), indexer.scanner.in_bulk
        indexer.step(0 if self._accepted else _POLL_SECONDS)
        self._scan_seconds += (time.monotonic() - started) * scanning
        self._prompted &= not indexer.idle
        for request in list(self._accepted):
            if not indexer.erasing if request.suffix == Goal.ERASE else indexer.idle:
                self._require_same_database()
                if request.suffix == Goal.ERASE:
                    database.discard_damaged(self._index_dir)
                self._accepted.remove(request)
                requests.close(request)

    def _require_same_database(self) -> None:
        if database.file_identity(self._index_dir) != self._database:
            raise IndexReplacedError

    def _poll(self) -> None:
        self._require_same_database()
        if (self._index_dir / database.DAMAGE_MARKER).exists():
            raise DamagedIndexError("A reader found the index damaged.")
        indexer, was_running = self._indexer, self._running
        # Requests first: the settings that each one refers to were saved before it was made.
        pending = requests.pending(self._index_dir)
        new, self._accepted = pending - self._accepted, pending
        changed = self._follow_settings()
        self._prompted |= changed or bool(new)
        if self._running:
            asked = {requests.root_of(request) for request in new if request.suffix != Goal.ERASE}
            if asked:
                indexer.throttle.forgive()
            self._rescan([root for root in indexer.rules.roots if changed or b"" in asked or root in asked])
        elif was_running:
            indexer.drop_work()
        if self._watcher and self._running:
            self._rescan(self._watcher.renewed_roots())
            if not indexer.scanner.busy:
                self._rescan(self._watcher.due_roots(self._scan_seconds))
        if time.monotonic() > self._next_round:
            self._next_round = time.monotonic() + ROUND_SECONDS
            indexer.housekeep()
            if self._watcher and self._running:
                self._make_round(self._watcher)

    def _follow_settings(self) -> bool:
        chosen = settings.load(self._index_dir)
        if chosen == self._chosen:
            return False
        self._chosen, self._paused = chosen, chosen.paused
        self._indexer.configure(chosen)
        if self._watcher:
            self._watcher.follow(self._indexer.rules.roots)
        return True

    def _rescan(self, roots: list[bytes]) -> None:
        if roots:
            self._scan_seconds = 0.0
            self._indexer.scanner.rescan(roots)

    def _make_round(self, watcher: "Watcher") -> None:
        indexer, roots = self._indexer, self._indexer.rules.roots
        if self._tree_seen != indexer.tree.changes:
            self._tree_seen, self._offline = indexer.tree.changes, indexer.tree.offline_tops(roots)
            watcher.keep_only(indexer.tree.by_path)
        indexer.scanner.look([*self._offline, *watcher.changed_mounts()])
        if not indexer.scanner.can_ocr and ocr_available():
            self._rescan(list(roots))
