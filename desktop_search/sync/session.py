"""A spell as the writer: drives an indexer from the settings, other processes' requests and a watcher."""

import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_search import settings
from desktop_search.extract import ocr_available
from desktop_search.index import storage
from desktop_search.sync import requests
from desktop_search.sync.indexer import Inbox, Indexer
from desktop_search.sync.requests import Goal
from desktop_search.sync.status import Progress

if TYPE_CHECKING:
    from desktop_search.sync.scanning.watcher import Watcher

ROUND_SECONDS = 5.0
"""Between looks at what sends no event: offline folders, mounts, and whether Tesseract is there."""
_POLL_SECONDS = 0.5
"""Between looks at the settings and the requests, which another process may have changed."""
_SETTLE_SECONDS = 0.02
"""A save is a burst of events."""


class StartOverError(Exception):
    """The database was deleted or replaced under its writer, or a reader suspects that it is damaged."""


class Session:
    def __init__(self, index_dir: Path, inbox: Inbox, verified: float, *, watch: bool) -> None:
        self._index_dir = index_dir
        self._watcher: Watcher | None = None
        with ExitStack() as parts:
            if watch:
                from desktop_search.sync.scanning import watcher

                self._watcher = watcher.Watcher(index_dir, lambda: inbox.put(None))
                parts.enter_context(closing(self._watcher))
            self._indexer = Indexer(
                index_dir, inbox, self._watcher.enter if self._watcher else None, verified
            )
            parts.enter_context(closing(self._indexer))
            self._parts = parts.pop_all()
        self._database = storage.file_identity(index_dir)
        self._chosen: settings.Settings | None = None
        self._prompted = True
        """The work at hand is no routine look: the index is known or feared to be behind."""
        self._accepted: set[Path] = set()
        self._tree_seen = 0
        self._offline: list[bytes] = []
        self._next_poll = self._next_round = 0.0

    def close(self) -> None:
        self._parts.close()

    @property
    def _is_paused(self) -> bool:
        return self._chosen is not None and self._chosen.paused

    @property
    def _is_running(self) -> bool:
        """An update that someone asked for goes ahead even while indexing is paused."""
        asked = any(request.suffix == Goal.UPDATE for request in self._accepted)
        return asked or (self._watcher is not None and not self._is_paused)

    def progress(self) -> Progress:
        progress = self._indexer.progress()
        if progress.state in ("erasing", "upgrading"):
            return progress
        if self._is_paused and not self._is_running:
            return Progress("paused")
        if self._prompted or progress.total:
            return progress
        # A routine look that finds nothing is not worth a flicker.
        return Progress("waiting" if progress.resting else "idle", resting=progress.resting)

    def step(self, *, woken: bool) -> None:
        indexer = self._indexer
        if woken or time.monotonic() >= self._next_poll:
            self._next_poll = time.monotonic() + _POLL_SECONDS / 2
            self._poll()
        if self._watcher:
            paths = self._watcher.take_paths()
            if paths and indexer.is_idle:
                time.sleep(_SETTLE_SECONDS)
                paths |= self._watcher.take_paths()
            if self._is_running:
                indexer.reconciler.look(paths)
        indexer.is_probing = self._is_running
        indexer.step(0 if self._accepted else _POLL_SECONDS)
        self._prompted &= not indexer.is_idle
        for request in [each for each in self._accepted if self._has_reached(Goal(each.suffix))]:
            self._require_same_database()
            if request.suffix == Goal.ERASE:
                storage.discard_damaged(self._index_dir)
            self._accepted.remove(request)
            requests.close(request)

    def _has_reached(self, goal: Goal) -> bool:
        if goal in (Goal.UPDATE, Goal.RESCAN):
            return self._indexer.is_idle
        return not (self._indexer.is_erasing or self._indexer.is_upgrading)

    def _require_same_database(self) -> None:
        if storage.file_identity(self._index_dir) != self._database:
            raise StartOverError

    def _poll(self) -> None:
        self._require_same_database()
        if storage.is_suspected(self._index_dir):
            raise StartOverError
        indexer, was_running = self._indexer, self._is_running
        # Requests first: the settings that each one refers to were saved before it was made.
        pending = requests.pending(self._index_dir)
        new, self._accepted = pending - self._accepted, pending
        changed = self._follow_settings()
        if any(request.suffix == Goal.PURGE for request in new):
            indexer.purge()
            changed = True
        self._prompted |= changed or bool(new)
        if self._is_running:
            asked = {requests.root_of(each) for each in new if each.suffix in (Goal.UPDATE, Goal.RESCAN)}
            if asked:
                indexer.try_everything_again()
            everything = changed or b"" in asked
            indexer.rescan(root for root in indexer.active_roots if everything or root in asked)
        elif was_running:
            indexer.drop_work()
        now = time.monotonic()
        if self._watcher and self._is_running:
            self._rescan_unwatched(self._watcher, now)
        if now > self._next_round:
            self._next_round = now + ROUND_SECONDS
            indexer.housekeep(now)
            if self._watcher and self._is_running:
                self._make_round(self._watcher)

    def _follow_settings(self) -> bool:
        chosen = settings.load(self._index_dir)
        if chosen == self._chosen:
            return False
        self._chosen = chosen
        self._indexer.configure(chosen)
        if self._watcher:
            self._watcher.follow(self._indexer.active_roots)
        return True

    def _rescan_unwatched(self, watcher: "Watcher", now: float) -> None:
        indexer = self._indexer
        if lost := watcher.roots_with_lost_events():
            self._prompted = True
            indexer.rescan(lost)
        remote = (path for path, is_remote in indexer.mounts.items() if is_remote)
        indexer.rescan(watcher.due_volumes(indexer.scanner.volumes.values(), remote, now))

    def _make_round(self, watcher: "Watcher") -> None:
        indexer = self._indexer
        if self._tree_seen != indexer.tree.changes and not indexer.scanner.is_waiting:
            self._tree_seen, self._offline = (
                indexer.tree.changes,
                indexer.tree.offline_tops(indexer.rules.roots),
            )
            watcher.keep_only(indexer.tree.by_path)
        indexer.reconciler.look(indexer.follow_mounts())
        indexer.rescan(
            path for path in self._offline if (known := indexer.tree.by_path.get(path)) and known.offline
        )
        indexer.verify_if_due()
        if not indexer.reconciler.can_ocr and ocr_available():
            indexer.rescan(indexer.active_roots)
