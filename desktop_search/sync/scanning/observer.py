"""File events where one watch covers a whole root, as on Windows and macOS."""

import os
import queue
import sys
import threading
from collections.abc import Callable, Container

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver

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
    """An observer has one lock for all its watches, and a share may hang, so each root has its own."""

    def __init__(self, changed: Callable[[list[bytes]], None], lost: Callable[[], None]) -> None:
        self._changed = changed
        self._lost = lost
        self._observers: dict[bytes, BaseObserver] = {}
        self._closed = False

    def watch_root(self, root: bytes) -> bool:
        observer = _new_observer()
        try:
            observer.schedule(self, os.fsdecode(root), recursive=True, event_filter=_EVENTS)
            observer.start()
        except (OSError, queue.Empty):  # watchdog raises the second on Windows.
            return False
        self._observers[root] = observer
        if self._closed:
            self.unwatch_root(root)
        return True

    def unwatch_root(self, root: bytes) -> None:
        if observer := self._observers.pop(root, None):
            threading.Thread(target=observer.stop, name="unwatch", daemon=True).start()

    def enter(self, directory: bytes) -> bool:
        return True

    def keep_only(self, directories: Container[bytes]) -> None:
        """Directories cost no watches here."""

    def verify(self) -> None:
        """An exception ends an observer's thread in silence."""
        if not all(observer.is_alive() for observer in list(self._observers.values())):
            self._lost()

    def close(self) -> None:
        self._closed = True
        for root in list(self._observers):
            self.unwatch_root(root)

    def dispatch(self, event: events.FileSystemEvent) -> None:
        paths = [os.fsencode(path) for path in (event.src_path, event.dest_path) if path]
        deleted = isinstance(event, events.DirDeletedEvent | events.FileDeletedEvent)
        # A watch does not outlive its root.
        if isinstance(event, events.EventsLostEvent) or (deleted and paths[0] in self._observers):
            self._lost()
        self._changed(paths)
