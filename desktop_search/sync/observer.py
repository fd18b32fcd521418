"""File events where one watch covers a whole root, as on Windows and macOS."""

import os
import sys
from collections.abc import Callable, Container
from contextlib import suppress

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver, ObservedWatch

# Our own reading fires open and close events, and every save modifies the directory.
_EVENTS: list[type[events.FileSystemEvent]] = [
    *(events.FileCreatedEvent, events.FileModifiedEvent, events.FileDeletedEvent, events.FileMovedEvent),
    *(events.DirCreatedEvent, events.DirDeletedEvent, events.DirMovedEvent),
    *(events.FileAttribEvent, events.DirAttribEvent, events.EventsLostEvent),
]
_GATHER_SECONDS = 0.1


def _new_observer() -> BaseObserver:
    if sys.platform == "win32":
        from watchdog.observers import read_directory_changes, winapi

        # Our own reading changes the time of last access.
        wanted = winapi.WATCHDOG_FILE_NOTIFY_FLAGS & ~winapi.FILE_NOTIFY_CHANGE_LAST_ACCESS
        return read_directory_changes.WindowsApiObserver(timeout=_GATHER_SECONDS, notify_filter=wanted)
    return Observer(timeout=_GATHER_SECONDS)


class RootWatches(events.FileSystemEventHandler):
    def __init__(self, changed: Callable[[list[bytes]], None], lost: Callable[[], None]) -> None:
        self._changed = changed
        self._lost = lost
        self._watches: dict[bytes, ObservedWatch] = {}
        self._observer = _new_observer()
        self._observer.start()

    def watch_root(self, root: bytes) -> bool:
        with suppress(OSError):
            self._watches[root] = self._observer.schedule(
                self, os.fsdecode(root), recursive=True, event_filter=_EVENTS
            )
        return root in self._watches

    def unwatch_root(self, root: bytes) -> None:
        with suppress(KeyError, OSError):
            self._observer.unschedule(self._watches.pop(root))

    def enter(self, directory: bytes) -> bool:
        return True

    def keep_only(self, directories: Container[bytes]) -> None:
        """Directories cost no watches here."""

    def close(self) -> None:
        self._observer.stop()
        self._observer.join(1)

    def dispatch(self, event: events.FileSystemEvent) -> None:
        paths = [os.fsencode(path) for path in (event.src_path, event.dest_path) if path]
        deleted = isinstance(event, events.DirDeletedEvent | events.FileDeletedEvent)
        # A watch does not outlive its root.
        if isinstance(event, events.EventsLostEvent) or (deleted and paths[0] in self._watches):
            self._lost()
        self._changed(paths)
