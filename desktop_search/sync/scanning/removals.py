"""Removes what scans found missing, once it is clear that it was not merely moved.

Deletions wait for the end of a *pass* (all visits that an event or a rescan led to), so that a renamed
directory or a moved file is met under its new name first.
"""

import os
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from desktop_search.index import catalogue
from desktop_search.index.catalogue import Directory, FileKey, FileRow
from desktop_search.index.writer import Writer
from desktop_search.sync.rules.coverage import Hidden
from desktop_search.sync.scanning.scanner import Scanner
from desktop_search.sync.scanning.tree import Tree
from desktop_search.sync.scheduling.scheduler import Scheduler
from desktop_search.sync.workers.reader_versions import joined_readers

_WAIT_FOR_OTHERS_SECONDS = 2.0
"""The new name may be on another volume, but a slow one must not keep deleted files on show."""


@dataclass(slots=True)
class Missing:
    """What one pass over one volume did not find."""

    files: dict[int, set[bytes]] = field(default_factory=dict)
    directories: dict[int, bytes] = field(default_factory=dict)
    """Each with the path at which it was looked for."""
    vanished: set[int] = field(default_factory=set)
    """Those of the directories in whose place there is nothing at all."""
    deadline: float | None = None


class Remover:
    def __init__(
        self, writer: Writer, tree: Tree, scheduler: Scheduler, roots: Callable[[], Collection[bytes]]
    ) -> None:
        self._writer = writer
        self._tree = tree
        self._scheduler = scheduler
        self._roots = roots
        self._passes: dict[tuple[bytes, bool], Missing] = {}
        self._arrivals: set[tuple[int, int]] = set()
        """The size and time, which a move keeps, of each new file that is costly to read."""
        self._postponed: set[bytes] = set()
        """Missing paths whose stored text one of those may want to copy."""

    @property
    def is_waiting(self) -> bool:
        return bool(self._passes)

    def reset(self) -> None:
        self._passes, self._arrivals, self._postponed = {}, set(), set()

    def missing_in(self, volume: bytes, urgent: bool) -> Missing:
        return self._passes.setdefault((volume, urgent), Missing())

    def forget(self, directory: Directory, names: frozenset[bytes] | None) -> None:
        """A new look overrules what an earlier one found missing."""
        for missing in self._passes.values():
            missing.directories.pop(directory.id, None)
            if names is None:
                missing.files.pop(directory.id, None)
            elif directory.id in missing.files:
                missing.files[directory.id] -= names

    def note_arrival(self, size: int, mtime: int) -> None:
        self._arrivals.add((size, mtime))

    def release(self, read: Iterable[FileRow] | None = None) -> set[bytes]:
        """The postponed paths to look at again, now that those files were read, or all."""
        if not self._arrivals:
            return set()
        arrived = self._arrivals if read is None else self._arrivals & {(row.size, row.mtime) for row in read}
        if not arrived:
            return set()
        self._arrivals = self._arrivals - arrived
        paths, self._postponed = self._postponed, set()
        return paths

    def finish_passes(self, scanner: Scanner, now: float) -> None:
        for (path, urgent), missing in list(self._passes.items()):
            volume = scanner.volumes.get(path)
            if volume is None or volume.is_overdue:
                del self._passes[path, urgent]
            elif not volume.has_visits(urgent=urgent):
                missing.deadline = missing.deadline or now + _WAIT_FOR_OTHERS_SECONDS
                if now > missing.deadline or not scanner.has_visits(urgent=urgent):
                    del self._passes[path, urgent]
                    with self._writer.transaction():
                        self._remove_directories(missing)
                        self._remove_files(missing)

    def remove_hidden(self, found: Iterable[Hidden]) -> bool:
        """Returns whether there was anything."""
        listed = list(found)
        with self._writer.transaction():
            self._drop_files([file for hidden in listed if not hidden.whole for file in hidden.files])
            self._drop_directories(
                [self._tree.by_id[hidden.directory.id] for hidden in listed if hidden.whole]
            )
            self._writer.remove_entries_by_id([row.id for hidden in listed for row in hidden.members])
            for hidden in listed:
                rows = catalogue.files_in(self._writer.db, hidden.directory.id, hidden.marks).values()
                self._writer.save_files(
                    [
                        row._replace(readers=joined_readers(row.readers, *hidden.marks[row.name]))
                        for row in rows
                    ]
                )
        return bool(listed)

    def _drop_files(self, files: list[FileKey]) -> None:
        self._scheduler.gone(files)
        self._writer.remove_files(files)

    def _drop_directories(self, directories: list[Directory]) -> None:
        for directory in directories:
            self._scheduler.looked(directory.id, None, ())
        self._tree.remove(directories)

    def _may_have_moved(self, directory: Directory, names: set[bytes] | None) -> set[bytes]:
        if not self._arrivals:
            return set()
        rows = catalogue.files_in(self._writer.db, directory.id, names).values()
        return {row.name for row in rows if (row.size, row.mtime) in self._arrivals}

    def _remove_files(self, missing: Missing) -> None:
        gone: list[FileKey] = []
        for number, names in missing.files.items():
            if directory := self._tree.by_id.get(number):
                held = self._may_have_moved(directory, names)
                self._postponed.update(os.path.join(directory.path, name) for name in held)
                gone += (FileKey(number, name) for name in names - held)
        self._drop_files(gone)

    def _remove_directories(self, missing: Missing) -> None:
        for number, path in missing.directories.items():
            directory, parent = self._tree.by_id.get(number), self._tree.by_path.get(os.path.dirname(path))
            if not directory or not parent or directory.path != path:
                continue
            inside = list(self._tree.below(path, self._roots()))
            if directory.device not in (0, parent.device) and number in missing.vanished:
                # Desktops remove a drive's mount point when it is unplugged.
                self._tree.mark_offline(inside, None)
            elif any(self._may_have_moved(each, None) for each in inside):
                self._postponed.add(path)
                for each in inside:
                    missing.files[each.id] = set(catalogue.names_in(self._writer.db, each.id))
            else:
                self._drop_directories(inside)
