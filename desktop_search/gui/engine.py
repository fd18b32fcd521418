"""The window's link to the index: the threads that call it, and news of what it is doing."""

import time
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from desktop_search.collection import Collection
from desktop_search.gui.tasks import TaskLane
from desktop_search.sync.status import IndexerState, Progress, Status

POLL_MS = 250
"""Often enough for progress to look live."""
BACKGROUND_POLL_MS = 1000
"""Not longer, as Python sees Ctrl+C only when some of it runs."""
BUSY_REFRESH_SECONDS = 1.0
"""A list that reshuffles more often than this during a bulk index cannot be read."""
STATUS_SECONDS = 10.0
"""A drive can go offline without the index changing."""
WARM_UP_MS = 300
"""After the first paint, and before most people have typed."""
WORKING_STATES = ("scanning", "indexing", "ocr", "tidying", "erasing", "upgrading", "rebuilding")


class _IndexState(NamedTuple):
    generation: int
    status: Status | None
    """None if it was not read anew."""
    read_while: IndexerState


class Engine(QObject):
    """Each kind of work has its own lane, so that none waits behind a slower kind.

    Signals: `status_changed(Status)`, `progress_changed(Progress)`, `index_changed()`,
    `erased()` once any program has erased something, `polled()` after each look at the index,
    `fault_changed(message)`, and `failed(message)` for a task with no handler of its own.
    """

    status_changed = Signal(object)
    progress_changed = Signal(object)
    index_changed = Signal()
    erased = Signal()
    polled = Signal()
    fault_changed = Signal(object)
    failed = Signal(object)

    def __init__(self, collection: Collection, parent: QObject) -> None:
        super().__init__(parent)
        self.collection = collection
        self.status: Status | None = None
        self.roots: list[str] = []
        self.progress = Progress("scanning")
        self._is_watching = False
        self._status_read_while: IndexerState | None = None

        self.searches = TaskLane("searches", self)
        self.hints = TaskLane("hints", self)
        self.previews = TaskLane("previews", self)
        self.vectors = TaskLane("vectors", self)
        self.changes = TaskLane("changes", self)
        self.disks = TaskLane("disks", self)
        """For work that may hang on a share, which must not keep that folder from being paused or removed."""
        self.switches = TaskLane("switches", self)
        """For changes to the settings that wait for nothing, such as a pause."""
        self.removals = TaskLane("removals", self)
        self.erasing = TaskLane("erasing", self)
        """Erasing every trace first brings the index up to date, which can take hours."""
        self.reports = TaskLane("reports", self)
        self.errands = TaskLane("errands", self)
        self._monitor = TaskLane("monitor", self)
        for lane in self.findChildren(TaskLane):
            lane.failed.connect(self.failed)

        self._generation: int | None = None
        self._status_time = 0.0
        self._status_wanted = True
        self._polling = False
        self.fault = ""
        """Why the index cannot be read, for as long as that lasts."""
        self._timer = QTimer(self, interval=BACKGROUND_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def working(self) -> bool:
        return self.progress.state in WORKING_STATES

    @property
    def status_is_current(self) -> bool:
        """False until the status has been read in the indexer's present state."""
        return self._status_read_while == self.progress.state

    def start(self) -> None:
        self._timer.start()
        self._poll()
        self.changes.submit(self.collection.start_watching, self._watching_began, key="watch")
        QTimer.singleShot(WARM_UP_MS, self, self._warm_up)

    def _watching_began(self, _: None) -> None:
        self._is_watching = True
        self._poll()

    def _warm_up(self) -> None:
        """Load the search code and the index's columns before the first key. Faults show through `_poll`."""
        self.errands.submit(lambda: self.collection.search("warm up", limit=1), failed=lambda _: None)

    def set_in_front(self, in_front: bool) -> None:
        self._timer.setInterval(POLL_MS if in_front else BACKGROUND_POLL_MS)

    def reload_status(self) -> None:
        self._status_wanted = True
        self._poll()

    def close(self) -> None:
        self._timer.stop()
        lanes = self.findChildren(TaskLane)
        for lane in lanes:
            lane.stop()
        deadline = time.monotonic() + 0.5
        for lane in lanes:
            lane.join(deadline)
        self.collection.close()

    def _poll(self) -> None:
        # A collection that is not yet watching calls itself idle.
        progress = self.collection.progress if self._is_watching else self.progress
        if progress != self.progress:
            self._status_wanted |= progress.state != self.progress.state
            self.progress = progress
            self.progress_changed.emit(progress)
        age = time.monotonic() - self._status_time
        bulk = self.working and progress.total > 20 and bool(self.status and self.status.documents)
        if self._polling or (bulk and age < BUSY_REFRESH_SECONDS and not self._status_wanted):
            return
        wanted = self._status_wanted or age > STATUS_SECONDS
        self._status_wanted = False
        self._polling = True
        known = self._generation

        def look() -> _IndexState:
            generation = self.collection.generation()
            return _IndexState(
                generation,
                self.collection.status() if wanted or generation != known else None,
                progress.state,
            )

        self._monitor.submit(look, self._polled, self._poll_failed, key="poll")

    def _polled(self, answer: _IndexState) -> None:
        generation, status, read_while = answer
        self._polling = False
        self._set_fault("")
        if status is None:
            return
        self._status_time = time.monotonic()
        changed = self._generation != generation or bool(
            self.status and self.status.folders != status.folders
        )
        is_erased = self.status is not None and status.erasures > self.status.erasures
        self._generation, self._status_read_while = generation, read_while
        if status != self.status:
            self.status = status
            self.roots = [folder.path for folder in status.folders]
            self.status_changed.emit(status)
        if changed or is_erased:
            self.index_changed.emit()
        if is_erased:
            self.erased.emit()
        self.polled.emit()

    def _poll_failed(self, message: str) -> None:
        self._polling = False
        self._status_wanted = True
        self._set_fault(message)

    def _set_fault(self, message: str) -> None:
        if message != self.fault:
            self.fault = message
            self.fault_changed.emit(message)
