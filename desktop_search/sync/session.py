"""A spell as the writer: drives an indexer from the settings, other processes' requests and a watcher."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_search import settings
from desktop_search.errors import DamagedIndexError
from desktop_search.index import database
from desktop_search.sync import requests
from desktop_search.sync.indexer import Inbox, Indexer
from desktop_search.sync.requests import Goal
from desktop_search.sync.status import Progress

if TYPE_CHECKING:
    from desktop_search.sync.watcher import Watcher

_POLL_SECONDS = 0.5
_SETTLE_SECONDS = 0.02
_OFFLINE_RETRY_SECONDS = 5.0
_HOUSEKEEPING_SECONDS = 300.0


class Session:
    def __init__(self, index_dir: Path, inbox: Inbox, *, watch: bool) -> None:
        self._index_dir = index_dir
        self._indexer = Indexer(index_dir, inbox, live=watch)
        self._watcher: Watcher | None = None
        if watch:
            from desktop_search.sync import watcher

            self._watcher = watcher.Watcher(index_dir, lambda: inbox.put(None))
        self._chosen: settings.Settings | None = None
        self._paused = False
        self._accepted: set[Path] = set()
        self._scan_seconds = self._next_poll = 0.0
        self._next_offline_retry = self._next_housekeeping = time.monotonic() + _OFFLINE_RETRY_SECONDS

    def close(self) -> None:
        self._indexer.close()
        if self._watcher:
            self._watcher.close()

    @property
    def _running(self) -> bool:
        """An update that someone asked for goes ahead even while indexing is paused."""
        asked = any(request.suffix == Goal.UPDATE for request in self._accepted)
        return asked or (self._watcher is not None and not self._paused)

    def progress(self) -> Progress:
        return self._indexer.progress() if self._running or not self._paused else Progress("paused")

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
                indexer.look(paths)
        started, scanning = time.monotonic(), indexer.scanner.in_bulk
        indexer.step(0 if self._accepted else _POLL_SECONDS)
        self._scan_seconds += (time.monotonic() - started) * scanning
        for request in list(self._accepted):
            if not indexer.erasing if request.suffix == Goal.ERASE else indexer.idle:
                self._accepted.remove(request)
                requests.answer(request)

    def _poll(self) -> None:
        if (self._index_dir / database.DAMAGE_MARKER).exists():
            raise DamagedIndexError("A reader found the index damaged.")
        # Requests first: the settings that each one refers to were saved before it was made.
        new = requests.pending(self._index_dir) - self._accepted
        self._accepted |= new
        changed = self._follow_settings()
        roots = self._indexer.rules.roots
        asked = {requests.root_of(request) for request in new if request.suffix != Goal.ERASE}
        if self._running:
            self._rescan([root for root in roots if changed or b"" in asked or root in asked])
        if self._watcher and self._running:
            self._look_unprompted(self._watcher)
        if self._indexer.idle and time.monotonic() > self._next_housekeeping:
            self._next_housekeeping = time.monotonic() + _HOUSEKEEPING_SECONDS
            self._indexer.housekeep()

    def _follow_settings(self) -> bool:
        chosen = settings.load(self._index_dir)
        if chosen == self._chosen:
            return False
        self._chosen = chosen
        if chosen.paused and not self._paused:
            self._indexer.drop_work()
        self._paused = chosen.paused
        self._indexer.configure(chosen)
        if self._watcher:
            self._watcher.follow(self._indexer.rules.roots)
        return True

    def _rescan(self, roots: list[bytes]) -> None:
        if roots:
            self._scan_seconds = 0.0
            self._indexer.scanner.rescan(roots)

    def _look_unprompted(self, watcher: "Watcher") -> None:
        indexer = self._indexer
        self._rescan(list(watcher.renewed_roots(indexer.scanner.returned)))
        indexer.scanner.returned.clear()
        if not indexer.scanner.busy:
            self._rescan(watcher.due_roots(self._scan_seconds))
        if time.monotonic() > self._next_offline_retry:
            self._next_offline_retry = time.monotonic() + _OFFLINE_RETRY_SECONDS
            indexer.scanner.look(indexer.tree.offline_tops(indexer.rules.roots))
