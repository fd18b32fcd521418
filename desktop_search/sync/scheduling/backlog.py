"""The *backlog*: one record for each file that the index has yet to catch up with, queued by kind of work."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from desktop_search.index.catalogue import FileKey
from desktop_search.messages import Message
from desktop_search.sync.scheduling.work import BY_PRIORITY, NAMES, Action, Work

_OVERHEAD_BYTES = 2000
"""Opening and cataloguing a file costs as much as reading this."""
_HEAVIEST_BYTES = 50_000_000
"""A larger file is most often a video, which costs nothing."""
_NO_LIMIT = 1 << 30


def weight_of(size: int) -> int:
    """Roughly the work that a file of this size is."""
    return min(size, _HEAVIEST_BYTES) + _OVERHEAD_BYTES


class FileState(Enum):
    WAITING = auto()
    RESTING = auto()
    """It changes too often to be read now."""
    READING = auto()
    STALE = auto()
    """It was looked at while a worker had it, and needs another look afterwards."""
    VOID = auto()
    """It was removed while a worker had it. What comes back may build on entries that are gone."""
    SETTLED = auto()
    """The record has left the backlog."""


IN_FLIGHT = (FileState.READING, FileState.STALE, FileState.VOID)


@dataclass(eq=False, slots=True)
class PendingFile:
    directory: int
    name: bytes
    volume: bytes
    size: int
    mtime: int
    work: Work
    unnamed: bool
    """The catalogue has no row for it, so no search can find it."""
    is_paced: bool = False
    """It was saved or changed, so its readings count against it."""
    state: FileState = FileState.SETTLED
    batch_limit: int = _NO_LIMIT
    """Lowered when a worker dies on its batch, to narrow the blame."""
    has_crashed: bool = False
    problem: Message | None = None
    """It is not opened again, but listed by name with this."""

    @property
    def key(self) -> FileKey:
        return FileKey(self.directory, self.name)


class _Queue:
    """The last to come is the first to go, which keeps a directory's files together."""

    def __init__(self, newest_first: bool) -> None:
        self._newest_first = newest_first
        self._is_sorted = True
        self.files: dict[PendingFile, None] = {}
        self.weight = 0

    def add(self, file: PendingFile) -> None:
        self.files[file] = None
        self.weight += weight_of(file.size)
        self._is_sorted = not self._newest_first

    def discard(self, file: PendingFile) -> None:
        if self.files.pop(file, False) is None:
            self.weight -= weight_of(file.size)

    def take(self, most_weight: float, most_files: int, *, limited: bool) -> list[PendingFile]:
        if not self._is_sorted:
            self.files = dict.fromkeys(sorted(self.files, key=lambda file: file.mtime))
            self._is_sorted = True
        taken: list[PendingFile] = []
        floor = self.weight - most_weight
        while self.files and self.weight > floor and len(taken) < most_files:
            file, _ = self.files.popitem()
            if limited and file.batch_limit < most_files:
                if len(taken) >= file.batch_limit:
                    self.files[file] = None
                    break
                most_files = file.batch_limit
            self.weight -= weight_of(file.size)
            taken.append(file)
        return taken


class Backlog:
    """A waiting file is in the queue of its work. An unnamed one is in that of `NAMES` too."""

    def __init__(self) -> None:
        self._files: dict[int, dict[bytes, PendingFile]] = {}
        self._queues: dict[Work, dict[bytes, _Queue]] = {work: {} for work in BY_PRIORITY}
        self.count = 0

    def __iter__(self) -> Iterator[PendingFile]:
        return (file for files in self._files.values() for file in files.values())

    def in_directory(self, directory: int) -> dict[bytes, PendingFile]:
        return self._files.get(directory) or {}

    def _queue(self, work: Work, volume: bytes) -> _Queue:
        queues = self._queues[work]
        if (queue := queues.get(volume)) is None:
            queue = queues[volume] = _Queue(work.newest_first)
        return queue

    def add(self, file: PendingFile) -> None:
        self._files.setdefault(file.directory, {})[file.name] = file
        self.count += 1
        if file.unnamed:
            self.await_name(file)

    def await_name(self, file: PendingFile) -> None:
        self._queue(NAMES, file.volume).add(file)

    def enqueue(self, file: PendingFile) -> None:
        file.state = FileState.WAITING
        self._queue(file.work, file.volume).add(file)

    def dequeue(self, file: PendingFile) -> None:
        if file.state is FileState.WAITING:
            self._queue(file.work, file.volume).discard(file)

    def remove(self, file: PendingFile) -> None:
        self.dequeue(file)
        if file.unnamed:
            self._queue(NAMES, file.volume).discard(file)
        files = self._files[file.directory]
        del files[file.name]
        if not files:
            del self._files[file.directory]
        file.state = FileState.SETTLED
        self.count -= 1

    def volumes(self, work: Work) -> list[bytes]:
        """Those with files in that work's queue, the one served longest ago first."""
        return [volume for volume, queue in self._queues[work].items() if queue.files]

    def take(self, work: Work, volume: bytes, most_weight: float) -> list[PendingFile]:
        queue = self._queues[work][volume] = self._queues[work].pop(volume)
        return queue.take(most_weight, work.most_files, limited=work.action is not Action.NAME)

    def waiting(self, work: Work) -> int:
        return sum(len(queue.files) for queue in self._queues[work].values())

    def weight(self, work: Work) -> int:
        return sum(queue.weight for queue in self._queues[work].values())
