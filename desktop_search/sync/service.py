"""Becomes the writer when it can, hands work over when it cannot, and decides what a failure leads to.

Only damage that a verification confirms leads to a rebuild. Any other failure is shown, and a watcher tries
again.
"""

import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from desktop_search import journal, settings
from desktop_search.errors import CancelledError, DamagedIndexError, DesktopSearchError, NewerFormatError
from desktop_search.index import database, storage
from desktop_search.index.check import verify
from desktop_search.index.snapshot import Reader
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.failures import Failure
from desktop_search.messages.verdicts import News
from desktop_search.sync import requests
from desktop_search.sync.dispatcher import WorkersStopError
from desktop_search.sync.indexer import Inbox
from desktop_search.sync.requests import Goal, Pinger
from desktop_search.sync.session import Session, StartOverError
from desktop_search.sync.status import Progress, ProgressCallback

FIRST_RETRY_SECONDS, RETRY_SECONDS = 1.0, 10.0
"""The wait doubles from the first to the second."""
NOTICE_SECONDS, GIVE_UP_SECONDS = 3.0, 15.0
"""Of a writer's silence. One that runs answers each second."""
_STANDBY_PING_SECONDS = 10.0
_HANDOVER_SECONDS, _STANDBY_SECONDS = 0.02, 0.5
_REPORT_SECONDS = 0.05
_ALWAYS_VERIFIED_BYTES = 2_000_000
"""So little takes less time to verify than a worker takes to start."""
_MOST_REBUILDS_IN_A_ROW = 3


class _CallerError(BaseException):
    """Carries what the caller's own callback raised past our handling of failures."""


class Service:
    def __init__(self, index_dir: Path, reader: Reader) -> None:
        self._index_dir = index_dir
        self._reader = reader
        self._inbox: Inbox = queue.SimpleQueue()
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._news = self._failure = ""
        self._rebuilds = 0
        self._verified_after_failure = False
        self._writing_thread: int | None = None
        self.progress = Progress()

    @property
    def is_writing_here(self) -> bool:
        """As in a callback of the writer's, which must not wait for the writer."""
        return self._writing_thread == threading.get_ident()

    def wake(self) -> None:
        """Have the settings and requests read now, not at the next poll."""
        self._woken.set()
        self._inbox.put(None)

    def stop(self) -> None:
        self._stopped.set()
        self.wake()

    def reach(self, goal: Goal, report: ProgressCallback | None = None) -> Progress:
        """Return once the index has caught up with the settings, whichever process does the work."""
        with _unwrapped(), self._explained():
            self._prepare()
            request = requests.post(self._index_dir, goal)
            try:
                self.wake()
                with closing(Pinger(self._index_dir, requests.PING_SECONDS)) as pinger:
                    while request.exists():
                        if not self._write(lambda: not request.exists(), report, watch=False):
                            self._wait_for_writer(pinger, goal, report)
            finally:
                requests.close(request)
            if goal is Goal.UPDATE and self.progress.state == "failed":
                self._failure = ""
                self._tell(replace(self.progress, state="idle"), report)
        return self.progress

    def _wait_for_writer(self, pinger: Pinger, goal: Goal, report: ProgressCallback | None) -> None:
        silence = pinger.silent_seconds()
        if silence > GIVE_UP_SECONDS:
            raise DesktopSearchError(Message(Failure.WRITER_SILENT))
        if silence > NOTICE_SECONDS:
            _call(report, Progress("standby", message=Message(News.WAITING)))
        elif goal is Goal.UPGRADE:
            _call(report, Progress("upgrading", message=Message(News.UPGRADING)))
        if self._stopped.wait(_HANDOVER_SECONDS):
            raise CancelledError(Message(Failure.CLOSED))

    def watch(self, report: ProgressCallback | None = None, *, persist: bool = False) -> None:
        """Stay current until stopped. A failure that may pass, such as a full disk, is tried again.

        With `persist`, so is one that a person has to mend.
        """
        pause = FIRST_RETRY_SECONDS
        with _unwrapped():
            while not self._stopped.is_set():
                try:
                    with self._explained():
                        self._prepare()
                        self._write_or_stand_by(report)
                except CancelledError:
                    return
                except DesktopSearchError as error:
                    if not persist and isinstance(error, NewerFormatError | settings.SettingsError):
                        raise
                    pause = 2 * pause if self._failure else FIRST_RETRY_SECONDS
                    self._failure, pause = error.message, min(pause, RETRY_SECONDS)
                    self._tell(Progress("failed"), report)
                    self._stopped.wait(pause)

    def _write_or_stand_by(self, report: ProgressCallback | None) -> None:
        with closing(Pinger(self._index_dir, _STANDBY_PING_SECONDS)) as pinger:
            while not (self._stopped.is_set() or self._write(lambda: False, report, watch=True)):
                is_silent = pinger.silent_seconds() > NOTICE_SECONDS
                # A writing thread of our own tells its progress itself.
                if self._writing_thread is None:
                    self._failure = Message(News.WAITING) if is_silent else ""
                    self._tell(Progress("failed" if is_silent else "standby"), report)
                self._stopped.wait(_STANDBY_SECONDS)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DesktopSearchError:
            raise
        except OSError as error:
            journal.record(self._index_dir, error)
            raise DesktopSearchError(Message(Failure.INDEX_NOT_WRITTEN, cause=cause_of(error))) from error
        except Exception as error:
            raise journal.as_failure(self._index_dir, error) from error

    def _prepare(self) -> None:
        """Refuse what a later release wrote before touching anything."""
        settings.load(self._index_dir)
        with suppress(DamagedIndexError), self._reader.connection():
            pass
        settings.make_private(self._index_dir)
        settings.upgrade(self._index_dir)

    def _tell(self, progress: Progress, report: ProgressCallback | None) -> None:
        news = Message(News.UPGRADING) if progress.state == "upgrading" else self._news
        state = "failed" if self._failure and progress.state == "idle" else progress.state
        self.progress = replace(progress, state=state, message=self._failure or news)
        _call(report, self.progress)

    def _write(self, finished: Callable[[], bool], report: ProgressCallback | None, *, watch: bool) -> bool:
        """False if another process or thread is the writer. Else it may need calling again, to start over."""
        lock = FileLock(self._index_dir / "writer.lock", blocking=False, mode=0o600)
        try:
            lock.acquire()
        except Timeout:
            return False
        self._writing_thread = threading.get_ident()
        try:
            with requests.answering_pings(self._index_dir):
                self._write_and_recover(finished, report, watch=watch)
        finally:
            self._writing_thread = None
            lock.release()
        return True

    def _write_and_recover(
        self, finished: Callable[[], bool], report: ProgressCallback | None, *, watch: bool
    ) -> None:
        storage.finish_replacing(self._index_dir)
        verified = storage.last_verified(self._index_dir)
        if (
            storage.is_suspected(self._index_dir)
            or storage.size_on_disk(self._index_dir) < _ALWAYS_VERIFIED_BYTES
        ):
            if self._rebuild_if_damaged(report):
                return
            verified = time.time()
        try:
            self._run(finished, report, verified, watch=watch)
        except StartOverError:
            pass
        except Exception as error:
            # Damage can show as any mistake, but a full disk or a closed collection explains itself.
            is_explained = isinstance(error, DesktopSearchError | OSError)
            if is_explained and not isinstance(error, DamagedIndexError | WorkersStopError):
                raise
            is_news = isinstance(error, DamagedIndexError) or not self._verified_after_failure
            self._verified_after_failure = True
            if is_news and self._rebuild_if_damaged(report):
                return
            if isinstance(error, DamagedIndexError):
                raise RuntimeError("A sound index was taken for damaged.") from error
            raise

    def _rebuild_if_damaged(self, report: ProgressCallback | None) -> bool:
        try:
            verify(self._index_dir)
        except DamagedIndexError:
            storage.suspect(self._index_dir)
            self._rebuilds += 1
            if self._rebuilds > _MOST_REBUILDS_IN_A_ROW:
                self._rebuilds = 0
                raise
        else:
            storage.clear_suspicion(self._index_dir)
            return False
        from desktop_search.sync.rebuild import rebuild

        def tell(done: int, total: int) -> None:
            self._require_open()
            self._tell(Progress("rebuilding", done, total), report)

        self._reader.close()
        rebuild(self._index_dir, tell)
        storage.seal(self._index_dir, time.time())
        self._news = Message(News.REBUILT)
        return True

    def _require_open(self) -> None:
        if self._stopped.is_set():
            raise CancelledError(Message(Failure.CLOSED))

    def _run(
        self, finished: Callable[[], bool], report: ProgressCallback | None, verified: float, *, watch: bool
    ) -> None:
        self._inbox = queue.SimpleQueue()
        with (
            database.explained(),
            closing(Session(self._index_dir, self._inbox, verified, watch=watch)) as session,
        ):
            next_report, state = 0.0, ""
            while not finished():
                self._require_open()
                woken = self._woken.is_set()
                self._woken.clear()
                session.step(woken=woken)
                progress = session.progress()
                if progress.state in ("idle", "waiting", "paused"):
                    # Not sooner, or each attempt that fails the same way would be news again.
                    self._rebuilds, self._verified_after_failure = 0, False
                    if watch:  # An erasure can succeed while the index is still behind.
                        self._failure = ""
                if progress.state != state or time.monotonic() > next_report:
                    next_report, state = time.monotonic() + _REPORT_SECONDS, progress.state
                    self._tell(progress, report)
        if self.progress.state != "idle":
            self._tell(replace(self.progress, state="idle"), report)


def _call(report: ProgressCallback | None, progress: Progress) -> None:
    try:
        if report:
            report(progress)
    except CancelledError:
        raise
    except Exception as error:
        raise _CallerError(error) from error


@contextmanager
def _unwrapped() -> Iterator[None]:
    try:
        yield
    except _CallerError as carrier:
        raise carrier.args[0] from None
