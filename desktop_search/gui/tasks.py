"""Runs work off the GUI thread, and brings its result or its error back."""

import os
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from desktop_search.errors import CancelledError, DesktopSearchError
from desktop_search.gui.language import tr, worded
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.failures import Failure
from desktop_search.vectors.progress import StepCallback

T = TypeVar("T")


@dataclass(slots=True)
class _LaneTask:
    work: Callable[[], Any]
    done: Callable[[Any], object] | None
    failed: Callable[[str], object]
    cancelled: bool = False


class TaskLane(QObject):
    """One thread that does tasks in turn. Callbacks run on the GUI thread.

    A task with a `key` replaces the earlier one with that key, whose callbacks then never run.
    A failure's message is in the user's language.

    Signals: `failed(message)`, for tasks with no handler of their own.
    """

    failed = Signal(object)
    _posted = Signal(object, object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: queue.SimpleQueue[_LaneTask | None] = queue.SimpleQueue()
        self._latest: dict[str, _LaneTask] = {}
        self._stopped = False
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._serve, name=f"window-{name}", daemon=True)
        self._thread.start()

    def submit(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[str], object] | None = None,
        *,
        key: str = "",
    ) -> None:
        self._enqueue(_LaneTask(work, done, failed or self.failed.emit), key)

    def submit_long(
        self,
        work: Callable[[StepCallback], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
        progressed: StepCallback,
        *,
        key: str,
    ) -> None:
        """`work` gets a function to report progress to, which raises once the task is cancelled."""

        def report(so_far: int, total: int) -> None:
            if task.cancelled or self._stopped:
                raise CancelledError
            self._post(task, partial(progressed, so_far, total))

        task = _LaneTask(lambda: work(report), done, failed)
        self._enqueue(task, key)

    def cancel(self, *keys: str) -> None:
        for key in keys:
            if task := self._latest.pop(key, None):
                task.cancelled = True

    def stop(self) -> None:
        """No callback runs after this. Tasks with no key are still done, as they change something."""
        self._stopped = True
        self.cancel(*self._latest)
        self._queue.put(None)

    def join(self, deadline: float) -> None:
        self._thread.join(max(0.0, deadline - time.monotonic()))

    def _enqueue(self, task: _LaneTask, key: str) -> None:
        if key:
            self.cancel(key)
            self._latest[key] = task
        self._queue.put(task)

    def _serve(self) -> None:
        while task := self._queue.get():
            if task.cancelled:
                continue
            try:
                result = task.work()
            except CancelledError:
                pass
            except DesktopSearchError as error:
                self._post(task, partial(task.failed, worded(error.message)))
            except OSError as error:
                self._post(task, partial(task.failed, worded(_refusal(error))))
            except Exception as error:
                self._post(task, partial(task.failed, bug_text(error)))
                # Under a task of its own, so that a bug is kept even if its work was replaced.
                self._post(replace(task, cancelled=False), partial(_raise, error))
            else:
                if task.done:
                    self._post(task, partial(task.done, result))

    def _post(self, task: _LaneTask, callback: Callable[[], object]) -> None:
        if not self._stopped:
            self._posted.emit(task, callback)

    def _deliver(self, task: _LaneTask, callback: Callable[[], object]) -> None:
        if not (task.cancelled or self._stopped):
            callback()


def _refusal(error: OSError) -> str:
    if isinstance(error.filename, str | bytes):
        return Message(Failure.ABOUT_PATH, path=os.fsdecode(error.filename), reason=cause_of(error))
    return cause_of(error)


def bug_text(error: BaseException) -> str:
    return tr("Desktop Search met an error of its own ({error}).", error=type(error).__name__)


def _raise(error: Exception) -> None:
    raise error  # Qt hands it to `sys.excepthook` and carries on.
