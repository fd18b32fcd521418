"""Says which paths to look at again: from the system's events, and on a timer where those fail."""

import os
import sys
import threading
import time
from collections.abc import Callable, Container, Iterable
from pathlib import Path

from desktop_search.settings import real_path
from desktop_search.sync import disk
from desktop_search.sync.rules import is_within

if sys.platform == "linux":
    from desktop_search.sync.inotify import DirectoryWatches as Watches
else:
    from desktop_search.sync.observer import RootWatches as Watches

RESCAN_SECONDS = 900.0
POLL_SECONDS = 5.0
"""For network shares, and for folders that the system has no watches left for."""
_RESCAN_REST_FACTOR = 20
_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "afp", "webdav", "9p", "fuse.", "ceph", "vboxsf", "virtiofs")


def _mounts() -> dict[bytes, bool]:
    """Each mount point, and whether other computers can change what is in it."""
    import psutil

    return {
        os.fsencode(mount.mountpoint): mount.fstype.startswith(_NETWORK_FILE_SYSTEMS)
        or "remote" in mount.opts.split(",")
        for mount in psutil.disk_partitions(all=True)
    }


class Watcher:
    def __init__(self, index_dir: Path, wake: Callable[[], None]) -> None:
        self._own = os.fsencode(real_path(index_dir))
        self._wake = wake
        self._lock = threading.Lock()
        self._paths: set[bytes] = set()
        self._events_lost = False
        self._roots: dict[bytes, tuple[int, int] | None] = {}
        self._unwatched: set[bytes] = set()
        self._mounts = _mounts()
        self._last_poll = self._last_rescan = time.monotonic()
        self._watches = Watches(self._note_changes, self._note_loss)

    def close(self) -> None:
        self._watches.close()

    def _note_changes(self, paths: list[bytes]) -> None:
        paths = [path for path in paths if not is_within(path, self._own)]
        with self._lock:
            first = not self._paths
            self._paths.update(paths)
        if paths and first:
            self._wake()

    def _note_loss(self) -> None:
        self._events_lost = True
        self._wake()

    def take_paths(self) -> set[bytes]:
        with self._lock:
            paths, self._paths = self._paths, set()
        return paths

    def follow(self, roots: Iterable[bytes]) -> None:
        """Watch these roots. Call it before scanning them, so that no change falls between the two."""
        wanted = set(roots)
        for root in self._roots.keys() - wanted:
            del self._roots[root]
            self._watches.unwatch_root(root)
        for root in wanted - self._roots.keys():
            self._watch(root)

    def _watch(self, root: bytes) -> None:
        self._watches.unwatch_root(root)
        self._roots[root] = disk.identity_at(root, follow_link=True)
        if self._roots[root] and not self._watches.watch_root(root):
            self._unwatched.add(root)

    def enter(self, directory: bytes) -> None:
        """Call it before listing a directory, for the same reason."""
        if not self._watches.enter(directory):
            self._unwatched.add(directory)

    def keep_only(self, directories: Container[bytes]) -> None:
        """Give back the watches of directories that were moved out or excluded."""
        self._watches.keep_only(directories)

    def renewed_roots(self) -> list[bytes]:
        """Watch anew the roots that lost events or were replaced, which sends no event."""
        lost, self._events_lost = self._events_lost, False
        stale = [
            root
            for root, identity in self._roots.items()
            if lost or disk.identity_at(root, follow_link=True) != identity
        ]
        for root in stale:
            self._watch(root)
        return stale

    def changed_mounts(self) -> set[bytes]:
        """Where a drive has come or gone, which sends no event either."""
        before, self._mounts = self._mounts, _mounts()
        return before.keys() ^ self._mounts.keys()

    def due_roots(self, scan_seconds: float) -> list[bytes]:
        """The roots to rescan now. The longer a scan takes, the rarer it is."""
        now, rest = time.monotonic(), _RESCAN_REST_FACTOR * scan_seconds
        if now - self._last_rescan > max(RESCAN_SECONDS, rest):
            self._last_rescan = now
            return list(self._roots)
        if now - self._last_poll <= max(POLL_SECONDS, rest):
            return []
        self._last_poll = now
        unwatched, self._unwatched = self._unwatched, set()
        for root in unwatched & self._roots.keys():
            self._watch(root)
        return [
            root
            for root in self._roots
            if self._touches_network(root) or any(is_within(path, root) for path in unwatched)
        ]

    def _touches_network(self, root: bytes) -> bool:
        shares = (place for place, is_remote in self._mounts.items() if is_remote)
        return root.startswith(b"\\\\") or any(is_within(root, at) or is_within(at, root) for at in shares)
