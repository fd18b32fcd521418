"""Compares the disk with the catalogue: for start-up, events, lost events and periodic rescans alike.

What cannot be listed is unknown, not deleted. Deletions wait for the end of a pass, so that a renamed
directory or a moved file is met under its new name first.
"""

import os
import stat
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from desktop_search.extract import ocr_available
from desktop_search.index import catalogue
from desktop_search.index.catalogue import Directory, FileKey, State
from desktop_search.index.writer import Writer
from desktop_search.sync import disk
from desktop_search.sync.backlog import Backlog, likeness_of
from desktop_search.sync.coverage import uncovered
from desktop_search.sync.disk import ABSENT, Listing
from desktop_search.sync.recipes import is_costly, is_current
from desktop_search.sync.rules import Root, Rules, is_within
from desktop_search.sync.throttle import Throttle
from desktop_search.sync.tree import Tree

Enter = Callable[[bytes], None]
"""Told of each directory just before it is listed."""


@dataclass(slots=True)
class _Pass:
    urgent: bool
    visits: list[tuple[bytes, set[bytes] | None]] = field(default_factory=list)
    """Directories to compare, the last one first, each with the names to look at or None for all."""
    missing_files: dict[int, set[bytes]] = field(default_factory=dict)
    missing_directories: dict[int, bytes] = field(default_factory=dict)

    @property
    def has_missing(self) -> bool:
        return bool(self.missing_files or self.missing_directories)


class Scanner:
    def __init__(
        self,
        writer: Writer,
        tree: Tree,
        backlog: Backlog,
        throttle: Throttle,
        rules: Rules,
        enter: Enter | None,
    ) -> None:
        self._writer = writer
        self._tree = tree
        self._backlog = backlog
        self._throttle = throttle
        self._enter = enter
        self.rules = rules
        self._events, self._bulk = _Pass(urgent=True), _Pass(urgent=False)
        self.can_ocr = ocr_available()
        self.postponed: set[bytes] = set()
        """Missing paths whose stored text a queued file may want to copy."""

    @property
    def busy(self) -> bool:
        return any(scan.visits or scan.has_missing for scan in (self._events, self._bulk))

    @property
    def in_bulk(self) -> bool:
        return bool(self._bulk.visits)

    def rescan(self, roots: Iterable[bytes]) -> None:
        self.can_ocr = ocr_available()
        self._bulk.visits += [(root, None) for root in roots if (root, None) not in self._bulk.visits]

    def look(self, paths: Iterable[bytes]) -> None:
        """Compare these paths, and all below them, ahead of any rescan."""
        names: defaultdict[bytes, set[bytes]] = defaultdict(set)
        roots = set()
        for path in paths:
            if root := self.rules.root_of(path):
                while path != root.path and os.path.dirname(path) not in self._tree.by_path:
                    path = os.path.dirname(path)
                if path == root.path:
                    roots.add(path)
                else:
                    names[os.path.dirname(path)].add(os.path.basename(path))
        if roots:
            self.rescan(roots)
        for path, group in names.items():
            # Where letter case is ignored, only a listing shows which of two such names is the real one.
            clash = len({name.lower() for name in group}) < len(group)
            # An event may also carry a file's short name, such as REPORT~1.DOC.
            clash |= sys.platform == "win32" and any(b"~" in name[1:] for name in group)
            self._events.visits.append((path, None if clash else group))

    def look_at_files(self, files: Iterable[FileKey]) -> None:
        known = self._tree.by_id
        self.look([os.path.join(known[number].path, name) for number, name in files if number in known])

    def look_at_postponed(self) -> None:
        self.look(self.postponed)
        self.postponed.clear()

    def advance(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        with self._writer.transaction():
            for scan in (self._events, self._bulk):
                while scan.visits and time.monotonic() < deadline:
                    self._visit(scan, *scan.visits.pop())
                if scan.has_missing and not scan.visits:
                    self._remove_directories(scan)
                    self._remove_files(scan)

    def _visit(self, scan: _Pass, path: bytes, names: set[bytes] | None) -> None:
        root = self.rules.root_of(path)
        if root is None or root.folder.paused:
            return
        directory = self._tree.by_path.get(path)
        if path != root.path and os.path.dirname(path) not in self._tree.by_path:
            return
        identity = 0, 0
        try:
            info = disk.examine(path, follow_link=path == root.path)
            if not stat.S_ISDIR(info.st_mode):
                raise NotADirectoryError
            identity = disk.identity_of(info)
            if not directory or directory.offline or identity != (directory.device, directory.inode):
                names = None
            directory = directory or self._adopt(path, identity)
            if names is None and self._enter:
                self._enter(path)
            listing = disk.list_directory(path, names)
        except OSError as error:
            if not isinstance(error, ABSENT) or disk.identity_at(path) == identity:
                self._go_offline(path, identity, f"This folder cannot be listed: {error.strerror}.")
            elif path == root.path:
                self._lose_root(scan, path)
            else:
                scan.visits.append((os.path.dirname(path), {os.path.basename(path)}))
            return
        known = catalogue.stamps_in(self._writer.db, directory.id, names)
        if names is None and self._is_unmounted(
            directory, identity, listing, known.keys(), path == root.path
        ):
            self._go_offline(path, identity, "")
            return
        self._tree.mark_online(directory, identity, self.rules.roots)
        self._forget_missing(directory, names)
        self._compare(scan, root, directory, names, listing, known)

    def _adopt(self, path: bytes, identity: tuple[int, int]) -> Directory:
        """A wrong guess at a rename costs only time: the files inside are compared all the same."""
        before = self._tree.by_identity.get(identity) if identity[1] else None
        # An offline directory's numbers may have gone to another drive.
        if not before or before.offline or before.path in self.rules.roots or is_within(path, before.path):
            return self._tree.add(path, identity)
        moved = list(self._tree.below(before.path, self.rules.roots))
        if disk.identity_at(before.path) == identity or not self._tree.move(moved, path):
            return self._tree.add(path, identity)
        # Unchanged files are not held against the rules again, and these now have other paths.
        found = uncovered(self._writer.db, self.rules, moved)
        self._remove([(directory.id, name) for directory, names, _ in found for name in names])
        return before

    def _lose_root(self, scan: _Pass, path: bytes) -> None:
        """It keeps its results, unless it lay in another root on a drive that is still there."""
        directory = self._tree.by_path.get(path)
        above = os.path.dirname(path)
        while not os.path.isdir(above) and above != os.path.dirname(above):
            above = os.path.dirname(above)
        with suppress(OSError):
            if (
                directory
                and self.rules.root_of(above)
                and disk.identity_of(os.stat(above))[0] == directory.device
            ):
                known = catalogue.stamps_in(self._writer.db, directory.id, None)
                self._note_missing(scan, directory, known, self._tree.names_in(path))
        self._go_offline(path, (0, 0), "")

    def _go_offline(self, path: bytes, identity: tuple[int, int], problem: str) -> None:
        if path not in self._tree.by_path:
            self._tree.add(path, identity)
        self._tree.mark_offline(list(self._tree.below(path, self.rules.roots)), problem)

    def _is_unmounted(
        self,
        directory: Directory,
        identity: tuple[int, int],
        listing: Listing,
        files: Iterable[bytes],
        is_root: bool,
    ) -> bool:
        """Device numbers change when a drive is plugged in again, so a familiar name counts for more."""
        if identity == (directory.device, directory.inode):
            return False
        held = {*files, *self._tree.names_in(directory.path)}
        if identity[0] != directory.device:
            return bool(held) and held.isdisjoint(listing)
        return is_root and bool(held) and not listing

    def _compare(
        self,
        scan: _Pass,
        root: Root,
        directory: Directory,
        names: set[bytes] | None,
        listing: Listing,
        known: dict[bytes, catalogue.KnownFile],
    ) -> None:
        path, pictures = directory.path, root.folder.pictures
        subdirectories = self._tree.names_in(path)
        unseen_directories = set(subdirectories) if names is None else subdirectories & names
        in_flight = self._backlog.in_flight.get(directory.id, set())
        self._backlog.stale.update(
            (directory.id, name) for name in (in_flight if names is None else in_flight & names)
        )
        for name, info in listing.items():
            if info is None:
                known.pop(name, None)
                unseen_directories.discard(name)
            elif disk.is_concealed(info):
                continue
            elif stat.S_ISREG(info.st_mode):
                before = known.get(name)
                if before and before[0] == disk.stamp_of(info) and is_current(before[1], pictures):
                    del known[name]
                    if before[2] and name not in in_flight:
                        self._resume(directory, name, info, before[2])
                elif not root.rule_against(path, name, False):
                    known.pop(name, None)
                    self._queue(scan, directory, name, info, before)
            elif stat.S_ISDIR(info.st_mode):
                child = os.path.join(path, name)
                if child not in self.rules.roots and not root.rule_against(path, name, True):
                    unseen_directories.discard(name)
                    scan.visits.append((child, None))
        self._note_missing(scan, directory, known, unseen_directories)

    def _queue(
        self,
        scan: _Pass,
        directory: Directory,
        name: bytes,
        info: os.stat_result,
        before: catalogue.KnownFile | None,
    ) -> None:
        file = directory.id, name
        if self._backlog.is_in_flight(file):
            if scan.urgent:
                self._backlog.overtaken.add(file)
        elif not self._throttle.hold(file):
            self._backlog.add(file, info.st_size, urgent=scan.urgent)
            if before is None and is_costly(name):
                self._backlog.arrivals.add(likeness_of(info.st_size, info.st_mtime_ns))
            elif before and scan.urgent and info.st_nlink > 1 and before[0][1] != info.st_mtime_ns:
                self._queue_hard_links(file, info)

    def _queue_hard_links(self, file: FileKey, info: os.stat_result) -> None:
        """A write sends an event only for the name that it went through."""
        stamp = disk.stamp_of(info)
        query = "SELECT directory, name FROM files WHERE inode = ? AND mtime != ?"
        for link in self._writer.db.execute(query, (stamp.inode, stamp.mtime)) if stamp.inode else ():
            if link == file or self._tree.by_id[link[0]].device != disk.identity_of(info)[0]:
                continue
            if self._backlog.is_in_flight(link):
                self._backlog.stale.add(link)
            else:
                self._backlog.add(link, info.st_size, urgent=True)

    def _note_missing(
        self, scan: _Pass, directory: Directory, files: Collection[bytes], subdirectories: Iterable[bytes]
    ) -> None:
        if files:
            scan.missing_files.setdefault(directory.id, set()).update(files)
        for child in (os.path.join(directory.path, name) for name in subdirectories):
            if child not in self.rules.roots:
                scan.missing_directories[self._tree.by_path[child].id] = child

    def _forget_missing(self, directory: Directory, names: set[bytes] | None) -> None:
        """A new look overrules what an earlier one found missing."""
        for scan in (self._events, self._bulk):
            scan.missing_directories.pop(directory.id, None)
            if names is None:
                scan.missing_files.pop(directory.id, None)
            elif directory.id in scan.missing_files:
                scan.missing_files[directory.id] -= names

    def _may_have_moved(self, directory: Directory, names: set[bytes] | None) -> set[bytes]:
        arrivals = self._backlog.arrivals
        known = catalogue.stamps_in(self._writer.db, directory.id, names) if arrivals else {}
        return {name for name, (stamp, _, _) in known.items() if likeness_of(*stamp[:2]) in arrivals}

    def _remove(self, files: list[FileKey]) -> None:
        in_flight = set(filter(self._backlog.is_in_flight, files))
        self._backlog.stale |= in_flight
        self._backlog.voided |= in_flight
        self._writer.remove_files(files)

    def _remove_files(self, scan: _Pass) -> None:
        gone: list[FileKey] = []
        for number, names in scan.missing_files.items():
            if directory := self._tree.by_id.get(number):
                held = self._may_have_moved(directory, names)
                self.postponed.update(os.path.join(directory.path, name) for name in held)
                gone += ((number, name) for name in names - held)
        scan.missing_files.clear()
        self._remove(gone)

    def _remove_directories(self, scan: _Pass) -> None:
        for number, path in scan.missing_directories.items():
            directory, parent = self._tree.by_id.get(number), self._tree.by_path.get(os.path.dirname(path))
            if not directory or not parent or directory.path != path:
                continue
            inside = list(self._tree.below(path, self.rules.roots))
            if directory.device not in (0, parent.device) and not disk.identity_at(path):
                # Desktops remove a drive's mount point when it is unplugged.
                self._tree.mark_offline(inside, "")
            elif any(self._may_have_moved(each, None) for each in inside):
                self.postponed.add(path)
                for each in inside:
                    self._note_missing(scan, each, catalogue.stamps_in(self._writer.db, each.id, None), ())
            else:
                self._tree.remove(inside)
        scan.missing_directories.clear()

    def _resume(self, directory: Directory, name: bytes, info: os.stat_result, state: int) -> None:
        """Queue an unchanged file if what kept it from being read has passed."""
        if state == State.AWAITS_OCR:
            if self.can_ocr:
                self._backlog.ocr.add((directory.id, name), info.st_size)
        elif not disk.is_placeholder(info) and disk.is_readable(os.path.join(directory.path, name)):
            self._backlog.add((directory.id, name), info.st_size, urgent=False)
