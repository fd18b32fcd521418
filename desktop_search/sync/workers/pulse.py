"""A few bytes that a worker shares with its parent, which can be read even when the worker hangs."""

import mmap

NO_FILE = -1
_FILE, _BEATS, _HURRY = range(3)
_SIZE = 3 * 8
BLANK = bytes(_SIZE)


class Pulse:
    def __init__(self, descriptor: int) -> None:
        self._numbers = memoryview(mmap.mmap(descriptor, _SIZE)).cast("q")

    def beat(self) -> None:
        self._numbers[_BEATS] += 1

    def turn_to(self, file: int) -> None:
        self._numbers[_FILE] = file
        self.beat()

    def hurry(self, wanted: bool = True) -> None:
        """Ask the worker to hand back the files that it has not started."""
        self._numbers[_HURRY] = wanted

    @property
    def file(self) -> int:
        """The place in its task of the file that the worker is reading."""
        return self._numbers[_FILE]

    @property
    def beats(self) -> int:
        return self._numbers[_BEATS]

    @property
    def hurried(self) -> bool:
        return bool(self._numbers[_HURRY])
