"""The files that wait to be read, in three lanes: just saved, bulk, and scans, which go last."""

from collections import OrderedDict

from desktop_search.index.catalogue import FileKey

_OVERHEAD_BYTES = 2000
_URGENT_FILES = 100
_URGENT_BYTES = 4_000_000


def weight_of(size: int) -> int:
    """Roughly the work that a file of this size is. A huge one is most often a video, which costs nothing."""
    return min(size, 50_000_000) + _OVERHEAD_BYTES


def likeness_of(size: int, mtime: int) -> int:
    """What a file keeps when it is moved."""
    return hash((size, mtime))


class Lane:
    """Files with their sizes, grouped by directory, which keeps a million of them small."""

    def __init__(self) -> None:
        self._directories: OrderedDict[int, dict[bytes, int]] = OrderedDict()
        self.count = 0
        self.weight = 0

    def __len__(self) -> int:
        return self.count

    def add(self, file: FileKey, size: int, *, first: bool = False) -> None:
        self.discard(file)
        self._directories.setdefault(file[0], {})[file[1]] = size
        if first:
            self._directories.move_to_end(file[0], last=False)
        self.count += 1
        self.weight += weight_of(size)

    def discard(self, file: FileKey) -> None:
        names = self._directories.get(file[0])
        if names and file[1] in names:
            self.count -= 1
            self.weight -= weight_of(names.pop(file[1]))
            if not names:
                del self._directories[file[0]]

    def take(self, most_weight: float, most_files: int) -> list[tuple[FileKey, int]]:
        taken: list[tuple[FileKey, int]] = []
        floor = self.weight - most_weight
        while self.count and self.weight > floor and len(taken) < most_files:
            directory, names = next(iter(self._directories.items()))
            name, size = names.popitem()
            if not names:
                del self._directories[directory]
            self.count -= 1
            self.weight -= weight_of(size)
            taken.append(((directory, name), size))
        return taken


class Backlog:
    def __init__(self) -> None:
        self.urgent, self.bulk, self.ocr = Lane(), Lane(), Lane()
        self.in_flight: dict[int, set[bytes]] = {}
        self.stale: set[FileKey] = set()
        """Files that were looked at while a worker had them, and need another look when it is done."""
        self.overtaken: set[FileKey] = set()
        """Those of them that were just saved, and should not wait for a long batch."""
        self.voided: set[FileKey] = set()
        """Those of them that were removed. The worker may have built on entries that are gone."""
        self.arrivals: set[int] = set()
        """The likenesses of new, costly files, which may turn out to be moved ones."""

    def __len__(self) -> int:
        return len(self.urgent) + len(self.bulk) + len(self.ocr)

    def add(self, file: FileKey, size: int, *, urgent: bool) -> None:
        if urgent and size < _URGENT_BYTES and len(self.urgent) < _URGENT_FILES:
            self.bulk.discard(file)
            self.urgent.add(file, size)
        else:
            self.urgent.discard(file)
            self.bulk.add(file, size, first=urgent)
        self.ocr.discard(file)

    def is_in_flight(self, file: FileKey) -> bool:
        return file[1] in self.in_flight.get(file[0], ())

    def depart(self, file: FileKey) -> None:
        self.in_flight.setdefault(file[0], set()).add(file[1])

    def land(self, file: FileKey) -> bool:
        """Returns whether the file needs another look."""
        names = self.in_flight[file[0]]
        names.discard(file[1])
        if not names:
            del self.in_flight[file[0]]
        stale = file in self.stale
        self.stale.discard(file)
        self.overtaken.discard(file)
        self.voided.discard(file)
        return stale
