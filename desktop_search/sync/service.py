"""Becomes the writer when it can, hands work over when it cannot, and rebuilds a damaged index."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from desktop_search import settings
from desktop_search.errors import CancelledError, DamagedIndexError, DesktopSearchError, NewerFormatError
from desktop_search.index import database
from desktop_search.index.check import verify
from desktop_search.index.snapshot import Reader
from desktop_search.sync import requests
from desktop_search.sync.indexer import Inbox
from desktop_search.sync.requests import Goal
from desktop_search.sync.session import Session
from desktop_search.sync.status import Progress

REBUILT = "The index was damaged, so it was set aside and is built anew from your folders."
_HANDOVER_SECONDS, _STANDBY_SECONDS, _RETRY_SECONDS = 0.02, 0.5, 10.0
_REPORT_SECONDS = 0.05
_ALWAYS_CHECKED_BYTES = 2_000_000

Report = Callable[[Progress], None]


class Service:
    def __init__(self, index_dir: Path, reader: Reader) -> None:
        self._index_dir = index_dir
        self._reader = reader
        self._inbox: Inbox = queue.SimpleQueue()
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._message = ""
        self.progress = Progress()

    def wake(self) -> None:
        """Have the settings and requests read now, not at the next poll."""
        self._woken.set()
        self._inbox.put(None)

    def stop(self) -> None:
        self._stopped.set()
        self.wake()

    def reach(self, goal: Goal, report: Report | None = None) -> Progress:
        """Return once the index has caught up with the settings, whichever process does the work."""
        settings.make_private(self._index_dir)
        request = requests.post(self._index_dir, goal)
        self.wake()
        try:
            while not requests.is_answered(request):
                if self._write(lambda: not request.exists(), report, watch=False):
                    continue
                if self._stopped.wait(_HANDOVER_SECONDS):
                    raise CancelledError("The collection was closed.")
        finally:
            request.unlink(missing_ok=True)
        return self.progress

    def watch(self, report: Report | None = None) -> None:
        """Stay current until stopped. A failure, such as a full disk, is reported and tried again."""
        while not self._stopped.is_set():
            try:
                settings.make_private(self._index_dir)
                if not self._write(lambda: False, report, watch=True):
                    self._tell(Progress("standby"), report)
                    self._stopped.wait(_STANDBY_SECONDS)
            except CancelledError:
                return
            except (DesktopSearchError, OSError) as error:
                self._tell(Progress(message=str(error)), report)
                if isinstance(error, NewerFormatError):
                    raise
                self._stopped.wait(_RETRY_SECONDS)

    def _tell(self, progress: Progress, report: Report | None) -> None:
        self.progress = replace(progress, message=progress.message or self._message)
        if report:
            report(self.progress)

    def _write(self, finished: Callable[[], bool], report: Report | None, *, watch: bool) -> bool:
        """False if another process or thread is the writer."""
        lock = FileLock(self._index_dir / "writer.lock", blocking=False, mode=0o600)
        try:
            lock.acquire()
        except Timeout:
            return False
        try:
            try:
                self._check_if_small()
                self._run(finished, report, watch=watch)
            except DamagedIndexError:
                self._reader.close()
                database.set_aside(self._index_dir)
                self._message = REBUILT
                self._run(finished, report, watch=watch)
        except DesktopSearchError as error:
            if watch and not isinstance(error, CancelledError):
                for request in requests.pending(self._index_dir):
                    requests.answer(request, str(error))
            raise
        finally:
            lock.release()
        return True

    def _check_if_small(self) -> None:
        """Damage in a large index shows when a search, a merge or `check` meets it."""
        with suppress(FileNotFoundError):
            if (self._index_dir / database.DATABASE_NAME).stat().st_size < _ALWAYS_CHECKED_BYTES:
                self._reader.forget()
                with self._reader.snapshot() as snapshot:
                    verify(snapshot)

    def _run(self, finished: Callable[[], bool], report: Report | None, *, watch: bool) -> None:
        with database.explained(), closing(Session(self._index_dir, self._inbox, watch=watch)) as session:
            next_report, state = 0.0, ""
            while not finished():
                if self._stopped.is_set():
                    raise CancelledError("The collection was closed.")
                woken = self._woken.is_set()
                self._woken.clear()
                session.step(woken=woken)
                progress = session.progress()
                if progress.state != state or time.monotonic() > next_report:
                    next_report, state = time.monotonic() + _REPORT_SECONDS, progress.state
                    self._tell(progress, report)
