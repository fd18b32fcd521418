"""Says which paths to look at again: from watchdog's events, and on a timer where those fail."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

from desktop_search.sync import disk
from desktop_search.sync.rules import is_within

RESCAN_SECONDS = 900.0
POLL_SECONDS = 5.0
"""For network shares, and for folders that the system has no watches left for."""
_RESCAN_REST_FACTOR = 20
_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "afp", "webdav", "9p", "fuse.", "ceph", "vboxsf", "virtiofs")

# Our own reading fires open and close events, and every save modifies the directory.
_EVENTS: list[type[events.FileSystemEvent]] = [
    *(events.FileCreatedEvent, events.FileModifiedEvent, events.FileDeletedEvent, events.FileMovedEvent),
    *(events.DirCreatedEvent, events.DirDeletedEvent, events.DirMovedEvent),
    *(events.FileAttribEvent, events.DirAttribEvent, events.EventsLostEvent),
]


@dataclass(slots=True)
class _Watched:
    identity: tuple[int, int] | None
    watch: ObservedWatch | None = None
    trusted: bool = False


def _identity(path: bytes) -> tuple[int, int] | None:
    with suppress(OSError):
        return disk.identity_of(os.stat(path))
    return None


def _touches_network(root: bytes) -> bool:
    import psutil

    for mount in psutil.disk_partitions(all=True):
        place = os.fsencode(mount.mountpoint)
        is_remote = mount.fstype.startswith(_NETWORK_FILE_SYSTEMS) or "remote" in mount.opts.split(",")
        if is_remote and (is_within(root, place) or is_within(place, root)):
            return True
    return root.startswith(b"\\\\")


class _MissedWatches(logging.Handler):
    """watchdog only logs that a new directory got no watch."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.seen = False

    def emit(self, record: logging.LogRecord) -> None:
        self.seen = True


class Watcher(events.FileSystemEventHandler):
    def __init__(self, index_dir: Path, wake: Callable[[], None]) -> None:
        self._own = os.fsencode(os.path.realpath(index_dir))
        self._wake = wake
        self._lock = threading.Lock()
        self._paths: set[bytes] = set()
        self._lost: set[bytes] = set()
        self._roots: dict[bytes, _Watched] = {}
        self._last_poll = self._last_rescan = time.monotonic()
        self._missed = _MissedWatches()
        logging.getLogger("watchdog.observers").addHandler(self._missed)
        self._observer = Observer(timeout=0.1)
        self._observer.start()

    def close(self) -> None:
        logging.getLogger("watchdog.observers").removeHandler(self._missed)
        self._observer.stop()
        self._observer.join(1)

    def dispatch(self, event: events.FileSystemEvent) -> None:
        paths = [os.fsencode(path) for path in (event.src_path, event.dest_path) if path]
        paths = [path for path in paths if not is_within(path, self._own)]
        with self._lock:
            first = not self._paths
            if (
                isinstance(event, events.EventsLostEvent | events.DirDeletedEvent)
                and paths
                and paths[0] in self._roots
            ):
                self._lost.add(paths[0])
            self._paths.update(paths)
        if paths and first:
            self._wake()

    def take_paths(self) -> set[bytes]:
        with self._lock:
            paths, self._paths = self._paths, set()
        return paths

    def follow(self, roots: Iterable[bytes]) -> None:
        """Watch these roots. Call it before scanning them, so that no change falls between the two."""
        wanted = set(roots)
        for root in self._roots.keys() - wanted:
            self._unwatch(root)
        for root in wanted - self._roots.keys():
            self._watch(root)

    def _unwatch(self, root: bytes) -> None:
        if watch := self._roots.pop(root).watch:
            with suppress(KeyError, OSError):
                self._observer.unschedule(watch)

    def _watch(self, root: bytes) -> None:
        watched = self._roots[root] = _Watched(_identity(root))
        if watched.identity:
            with suppress(OSError):
                watched.watch = self._observer.schedule(
                    self, os.fsdecode(root), recursive=True, event_filter=_EVENTS
                )
                watched.trusted = not _touches_network(root)

    def renewed_roots(self, returned: Iterable[bytes]) -> set[bytes]:
        """Watch anew each root that was replaced, lost events, or has a directory back from offline.

        A renamed or unmounted root sends no event, and a watch does not outlive its directory.
        """
        with self._lock:
            stale, self._lost = self._lost & self._roots.keys(), set()
        stale.update(
            root for path in returned for root in self._roots if is_within(path, root) and path != root
        )
        stale.update(root for root, watched in self._roots.items() if _identity(root) != watched.identity)
        for root in stale:
            self._unwatch(root)
            self._watch(root)
        return stale

    def due_roots(self, scan_seconds: float) -> list[bytes]:
        """The roots to rescan now. The longer a scan takes, the rarer it is."""
        now, rest = time.monotonic(), _RESCAN_REST_FACTOR * scan_seconds
        if now - self._last_rescan > max(RESCAN_SECONDS, rest):
            self._last_rescan = now
            return list(self._roots)
        if now - self._last_poll > max(POLL_SECONDS, rest):
            self._last_poll = now
            return [root for root, watched in self._roots.items() if self._missed.seen or not watched.trusted]
        return []
