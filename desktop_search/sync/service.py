"""Becomes the writer when it can, hands work over when it cannot, and rebuilds a damaged index."""

import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from desktop_search import settings
from desktop_search.errors import CancelledError, DamagedIndexError, DesktopSearchError, NewerFormatError
from desktop_search.index import database
from desktop_search.index.check import verify
from desktop_search.index.snapshot import Reader
from desktop_search.sync import requests
from desktop_search.sync.indexer import Inbox, WorkersFailError
from desktop_search.sync.requests import Goal
from desktop_search.sync.session import IndexReplacedError, Session
from desktop_search.sync.status import Progress

REBUILT = "The index was damaged, so it was set aside and is built anew from your folders."
RETRY_SECONDS = 10.0
_HANDOVER_SECONDS, _STANDBY_SECONDS = 0.02, 0.5
_REPORT_SECONDS = 0.05
_ALWAYS_CHECKED_BYTES = 2_000_000
_MOST_REBUILDS_IN_A_ROW = 3
_SIGNS_OF_DAMAGE = (WorkersFailError, ValueError, LookupError, TypeError)

Report = Callable[[Progress], None]


class Service:
    def __init__(self, index_dir: Path, reader: Reader) -> None:
        self._index_dir = index_dir
        self._reader = reader
        self._inbox: Inbox = queue.SimpleQueue()
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._news = self._failure = ""
        self._rebuilds = 0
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
        with self._explained():
            self._prepare()
            request = requests.post(self._index_dir, goal)
            try:
                self.wake()
                while request.exists():
                    if self._write(lambda: not request.exists(), report, watch=False):
                        continue
                    if self._stopped.wait(_HANDOVER_SECONDS):
                        raise CancelledError("The collection was closed.")
            finally:
                requests.close(request)
        return self.progress

    def watch(self, report: Report | None = None, *, persist: bool = False) -> None:
        """Stay current until stopped. A failure that may pass, such as a full disk, is tried again.

        With `persist`, so is one that a person has to mend.
        """
        while not self._stopped.is_set():
            try:
                with self._explained():
                    self._prepare()
                    while not (self._stopped.is_set() or self._write(lambda: False, report, watch=True)):
                        self._failure = ""
                        self._tell(Progress("standby"), report)
                        self._stopped.wait(_STANDBY_SECONDS)
            except CancelledError:
                return
            except DesktopSearchError as error:
                if not persist and isinstance(error, NewerFormatError | settings.SettingsError):
                    raise
                self._failure = str(error)
                self._tell(Progress(), report)
                self._stopped.wait(RETRY_SECONDS)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise DesktopSearchError(
                f"The index in {self._index_dir} cannot be written: {error.strerror or error}."
            ) from error

    def _prepare(self) -> None:
        """Refuse what a later release wrote before touching anything."""
        settings.load(self._index_dir)
        with suppress(DamagedIndexError), self._reader.connection():
            pass
        settings.make_private(self._index_dir)

    def _tell(self, progress: Progress, report: Report | None) -> None:
        self.progress = replace(progress, message=self._failure or self._news)
        if report:
            report(self.progress)

    def _write(self, finished: Callable[[], bool], report: Report | None, *, watch: bool) -> bool:
        """False if another process or thread is the writer. Else it may need calling again, to start over."""
        lock = FileLock(self._index_dir / "writer.lock", blocking=False, mode=0o600)
        try:
            lock.acquire()
        except Timeout:
            return False
        try:
            # Damage in a large index shows when a search, a merge or `check` meets it.
            if database.size_on_disk(self._index_dir) < _ALWAYS_CHECKED_BYTES:
                self._verify()
            try:
                self._run(finished, report, watch=watch)
            except _SIGNS_OF_DAMAGE:
                self._verify()
                raise
        except IndexReplacedError:
            pass
        except DamagedIndexError:
            self._rebuilds += 1
            if self._rebuilds > _MOST_REBUILDS_IN_A_ROW:
                self._rebuilds = 0
                raise
            self._reader.close()
            database.set_aside(self._index_dir)
            self._news = REBUILT
        finally:
            lock.release()
        return True

    def _verify(self) -> None:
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
                if progress.state in ("idle", "paused"):
                    # Not sooner, or each attempt that fails the same way would be news again.
                    self._failure, self._rebuilds = "", 0
                if progress.state != state or time.monotonic() > next_report:
                    next_report, state = time.monotonic() + _REPORT_SECONDS, progress.state
                    self._tell(progress, report)
