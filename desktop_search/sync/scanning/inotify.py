"""Linux's file events, with one watch for each directory that a scan enters.

watchdog's recursive watch would spend the system's watches on excluded folders too, lose a directory whose
parent is renamed just after it is made, and hold every event for half a second when a file is moved out.
"""

import ctypes
import errno
import os
import select
import struct
import sys
import threading
from collections.abc import Callable, Container, Iterator

from watchdog.observers.inotify_c import InotifyConstants as Flag
from watchdog.observers.inotify_c import WatchDescriptor, inotify_add_watch, inotify_init, inotify_rm_watch

assert sys.platform == "linux"

_CHANGES = Flag.IN_CREATE | Flag.IN_DELETE | Flag.IN_MOVE | Flag.IN_MODIFY | Flag.IN_ATTRIB
_MASK = _CHANGES | Flag.IN_ONLYDIR | Flag.IN_EXCL_UNLINK
_HEADER = struct.Struct("iIII")
_READ_BYTES = 1 << 20
_GATHER_SECONDS = 0.01


def _parse(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    end = 0
    while end < len(data):
        watch, flags, _, length = _HEADER.unpack_from(data, end)
        end += _HEADER.size + length
        yield watch, flags, data[end - length : end].rstrip(b"\0")


class DirectoryWatches:
    def __init__(self, changed: Callable[[list[bytes]], None], lost: Callable[[], None]) -> None:
        self._changed = changed
        self._lost = lost
        self._lock = threading.Lock()
        self._paths: dict[int, bytes] = {}
        self._watches: dict[bytes, int] = {}
        self._descriptor = self._alarm = -1
        self._listener: threading.Thread | None = None
        self._closed = threading.Event()
        self._failure: Exception | None = None

    def watch_root(self, root: bytes) -> bool:
        return True

    def unwatch_root(self, root: bytes) -> None:
        """`keep_only` does that, once its directories have left the index."""

    def enter(self, directory: bytes) -> bool:
        """False if the system has no watch left. A renamed directory gets its old watch, and its new path."""
        with self._lock:
            if self._closed.is_set() or (self._descriptor < 0 and not self._start()):
                return False
        watch = inotify_add_watch(self._descriptor, directory, _MASK)
        if watch < 0:
            return ctypes.get_errno() not in (errno.ENOSPC, errno.ENOMEM)
        with self._lock:
            self._paths[watch], self._watches[directory] = directory, watch
        return True

    def keep_only(self, directories: Container[bytes]) -> None:
        with self._lock:
            self._watches = {path: watch for path, watch in self._watches.items() if path in directories}
            for watch, path in self._paths.copy().items():
                if self._watches.get(path) != watch:
                    self._paths.pop(watch, None)
                    inotify_rm_watch(self._descriptor, WatchDescriptor(watch))

    def close(self) -> None:
        with self._lock:
            self._closed.set()
        if self._listener:
            os.close(self._alarm)
            self._listener.join(0.5)

    def _start(self) -> bool:
        self._descriptor = inotify_init()
        if self._descriptor >= 0:
            bell, self._alarm = os.pipe()
            self._listener = threading.Thread(target=self._listen, args=(bell,), name="events", daemon=True)
            self._listener.start()
        return self._descriptor >= 0

    def verify(self) -> None:
        if self._failure:
            raise self._failure

    def _listen(self, bell: int) -> None:
        try:
            self._forward_events(bell)
        except Exception as error:
            self._failure = error
        finally:
            os.close(self._descriptor)
            os.close(bell)

    def _forward_events(self, bell: int) -> None:
        ready = select.poll()
        for descriptor in (self._descriptor, bell):
            ready.register(descriptor, select.POLLIN)
        # In the pause a rename's two halves arrive, and the kernel folds a run of writes into one event.
        while ready.poll() and not self._closed.wait(_GATHER_SECONDS):
            paths = []
            for watch, flags, name in dict.fromkeys(_parse(os.read(self._descriptor, _READ_BYTES))):
                if flags & Flag.IN_Q_OVERFLOW:
                    self._lost()
                elif directory := self._paths.get(watch):
                    paths.append(os.path.join(directory, name) if name else directory)
                    if flags & Flag.IN_IGNORED:
                        self._paths.pop(watch, None)
            self._changed(paths)
