"""Reads one file because someone asked: to open a member, to draw a page, or to compare an outside file.

That is done in a worker, under the indexer's limits, so no file can crash or hang the process that asks.
"""

import os
import queue
import threading
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

from desktop_search.errors import CancelledError, DesktopSearchError
from desktop_search.extract.page_image import PageImage
from desktop_search.index.catalogue import Stamp
from desktop_search.messages import Message
from desktop_search.messages.failures import Failure
from desktop_search.paths import SPIN_UP_SECONDS, with_timeout
from desktop_search.sync import disk, member_copies
from desktop_search.sync.workers import pool
from desktop_search.sync.workers.pool import CHECK_SECONDS, Worker
from desktop_search.sync.workers.tasks import CopyTask, Lost, PageTask, Piece, Ready, TextTask

PAGE_SILENCE_SECONDS = 15.0
"""The stored text can stand in for a page, so nobody should wait longer."""


def _stamp_at(path: str) -> Stamp:
    try:
        return disk.stamp_of(with_timeout(lambda: os.stat(path), SPIN_UP_SECONDS))
    except (OSError, ValueError) as error:
        raise DesktopSearchError(Message(Failure.GONE, path=path)) from error


class _Line:
    """A worker, and the queue of its answers. On Linux it ends with the thread that started it."""

    def __init__(self, index_dir: Path) -> None:
        self.answers: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.worker = Worker(index_dir, lambda _, message: self.answers.put(message))
        self.thread = threading.current_thread()
        self.timer: threading.Timer | None = None


class FileReader:
    def __init__(self, index_dir: Path) -> None:
        self._index_dir = index_dir
        self._lock = threading.Lock()
        self._idle: list[_Line] = []
        self._busy: set[_Line] = set()
        self._copies: dict[tuple[str, str | None, Stamp], tuple[Path, Stamp]] = {}
        self._folders: list[Path] = []

    def close(self) -> None:
        with self._lock:
            lines, self._idle, self._busy = [*self._idle, *self._busy], [], set()
            folders, self._folders = self._folders, []
        for line in lines:
            line.worker.kill()
        for folder in folders:
            member_copies.remove(folder)

    def text(self, path: str, member: str | None) -> Iterator[str]:
        with closing(self._answers(TextTask(path, member), pool.SILENCE_SECONDS)) as answers:
            yield from (answer.text for answer in answers if isinstance(answer, Piece))

    def page(
        self, path: str, member: str | None, number: int, width: int, marked: dict[str, str]
    ) -> PageImage:
        source = str(self.openable(path, member))
        (image,) = self._answers(PageTask(source, number, width, marked), PAGE_SILENCE_SECONDS)
        assert isinstance(image, PageImage)
        return image

    def openable(self, path: str, member: str | None) -> Path:
        """The file, or a copy of its member. That serves again while neither has changed."""
        key = path, member, _stamp_at(path)
        if member is None:
            return Path(path)
        if known := self._copies.get(key):
            copy, stamp = known
            if copy.exists() and disk.stamp_of(copy.stat()).mtime == stamp.mtime:
                return copy
        folder = member_copies.new_folder(self._index_dir)
        with self._lock:
            self._folders.append(folder)
        try:
            (name,) = self._answers(CopyTask(path, member, str(folder / "member")), pool.SILENCE_SECONDS)
        except BaseException:
            member_copies.remove(folder)
            raise
        copy = (folder / "member").replace(folder / str(name))
        self._copies[key] = copy, disk.stamp_of(copy.stat())
        return copy

    def _take_line(self) -> _Line:
        with self._lock:
            usable = (each for each in self._idle if each.thread is threading.current_thread())
            line = next((each for each in usable if each.answers.empty()), None)
            if line:
                self._idle.remove(line)
        line = line or _Line(self._index_dir)
        if line.timer:
            line.timer.cancel()
        with self._lock:
            self._busy.add(line)
        return line

    def _put_back(self, line: _Line) -> None:
        def retire() -> None:
            with self._lock:
                if line not in self._idle:
                    return
                self._idle.remove(line)
            line.worker.kill()

        line.timer = threading.Timer(pool.IDLE_SECONDS, retire)
        line.timer.daemon = True
        with self._lock:
            self._idle.append(line)
        line.timer.start()

    def _answers(
        self, task: TextTask | CopyTask | PageTask, silence_seconds: float
    ) -> Generator[object, None, None]:
        """Pieces of text, if any, and then the result."""
        line, is_free = self._take_line(), False
        try:
            line.worker.assign(task, silence_seconds)
            while not is_free:
                answer = self._next_answer(line)
                if line not in self._busy:
                    raise CancelledError(Message(Failure.CLOSED))
                if isinstance(answer, Lost):
                    raise DesktopSearchError(
                        Message(Failure.ABOUT_PATH, path=task.path, reason=answer.problem)
                    )
                is_free = not isinstance(answer, Ready | Piece)
                if isinstance(answer, DesktopSearchError):
                    raise answer
                if not isinstance(answer, Ready):
                    yield answer
        finally:
            with self._lock:
                self._busy.discard(line)
            if is_free:
                self._put_back(line)
            else:
                line.worker.kill()

    @staticmethod
    def _next_answer(line: _Line) -> object:
        while True:
            try:
                answer = line.answers.get(timeout=CHECK_SECONDS)
            except queue.Empty:
                if fault := line.worker.fault():
                    return fault
            else:
                line.worker.acknowledge()
                return answer
