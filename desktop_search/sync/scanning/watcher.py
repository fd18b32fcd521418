"""Says which paths to look at again: from the system's events, and on a timer where those fail."""

import os
import sys
import threading
from collections.abc import Callable, Container, Iterable
from pathlib import Path

from desktop_search.paths import is_within
from desktop_search.sync.scanning.scanner import Volume
from desktop_search.sync.scanning.visits import Identity

if sys.platform == "linux":
    from desktop_search.sync.scanning.inotify import DirectoryWatches as Watches
else:
    from desktop_search.sync.scanning.observer import RootWatches as Watches

RESCAN_SECONDS = 900.0
POLL_SECONDS = 5.0
"""For network shares, and for folders that the system has no watches left for."""
_RESCAN_REST_FACTOR = 20
"""So rescans take at most a twentieth of the time."""


class Watcher:
    def __init__(self, index_dir: Path, wake: Callable[[], None]) -> None:
        self._index_dir = os.fsencode(os.path.realpath(index_dir))
        self._wake = wake
        self._lock = threading.Lock()
        self._paths: set[bytes] = set()
        self._events_lost = False
        self._roots: dict[bytes, Identity | None] = {}
        """Each with the directory that its watch is on."""
        self._unwatched: set[bytes] = set()
        self._last_rescans: dict[bytes, float] = {}
        self._watches = Watches(self._note_changes, self._note_loss)

    def close(self) -> None:
        self._watches.close()

    def _note_changes(self, paths: list[bytes]) -> None:
        paths = [path for path in paths if not is_within(path, self._index_dir)]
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
        """Each is watched from its next scan on, so that no change falls between the two."""
        before, self._roots = self._roots, {root: self._roots.get(root) for root in roots}
        for root in before.keys() - self._roots.keys():
            self._watches.unwatch_root(root)

    def enter(self, directory: bytes, identity: Identity) -> None:
        """A volume's thread calls this before it lists a directory. It may block."""
        watched = True
        if self._roots.get(directory, identity) != identity:
            self._watches.unwatch_root(directory)
            watched = self._watches.watch_root(directory)
            if watched and directory in self._roots:
                self._roots[directory] = identity
        if not (self._watches.enter(directory) and watched):
            with self._lock:
                self._unwatched.add(directory)

    def keep_only(self, directories: Container[bytes]) -> None:
        """Give back the watches of directories that were moved out or excluded."""
        self._watches.keep_only(directories)

    def roots_with_lost_events(self) -> list[bytes]:
        """Their next scan watches them anew."""
        self._watches.verify()
        if not self._events_lost:
            return []
        self._events_lost, self._roots = False, dict.fromkeys(self._roots)
        return list(self._roots)

    def due_volumes(self, volumes: Iterable[Volume], remote: Iterable[bytes], now: float) -> list[bytes]:
        """Those to rescan now. The longer a scan takes, the rarer it is."""
        due, shares = [], list(remote)
        with self._lock:
            for volume in volumes:
                if volume.has_visits(urgent=False):
                    self._last_rescans[volume.path] = now
                age = now - self._last_rescans.setdefault(volume.path, now)
                if age <= max(POLL_SECONDS, _RESCAN_REST_FACTOR * volume.bulk_seconds):
                    continue
                unwatched = {path for path in self._unwatched if is_within(path, volume.path)}
                is_remote = volume.path.startswith(b"\\\\") or any(
                    is_within(volume.path, at) for at in shares
                )
                if unwatched or is_remote or age > RESCAN_SECONDS:
                    self._unwatched -= unwatched
                    self._last_rescans[volume.path] = now
                    due.append(volume.path)
        return due
