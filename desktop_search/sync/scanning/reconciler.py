"""Compares what visits found with the catalogue. It keeps the directories, and reports the files that differ.

What cannot be listed is unknown, not deleted. Nothing here touches the folders' disks.
"""

import copy
import os
import sys
import time
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from desktop_search import settings
from desktop_search.index import catalogue
from desktop_search.index.catalogue import Directory, FileKey, FileRow, State
from desktop_search.index.writer import Writer
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.problems import Unreadable
from desktop_search.paths import is_within
from desktop_search.sync import disk
from desktop_search.sync.rules.coverage import hidden_in
from desktop_search.sync.rules.folders import follow_move
from desktop_search.sync.rules.roots import Root, Rules
from desktop_search.sync.scanning.removals import Remover
from desktop_search.sync.scanning.scanner import Scanner, VolumeAnswer
from desktop_search.sync.scanning.tree import Tree
from desktop_search.sync.scanning.visits import Enter, Identity, Sighting, Surroundings, Visit
from desktop_search.sync.scheduling.commands import Difference, Need
from desktop_search.sync.scheduling.scheduler import Scheduler
from desktop_search.sync.workers.reader_versions import ReadingTerms, is_costly

_GIT = b".git"


class Reconciler:
    def __init__(
        self, writer: Writer, tree: Tree, scanner: Scanner, scheduler: Scheduler, index_dir: Path
    ) -> None:
        self._index_dir = index_dir
        self._writer = writer
        self._tree = tree
        self._scanner = scanner
        self._scheduler = scheduler
        self.rules = Rules(settings.Settings(), index_dir)
        self.remover = Remover(writer, tree, scheduler, lambda: self.rules.roots)
        self.can_ocr = False
        self.retried: set[FileKey] = set()
        """The files that failed through our own fault, and have had their next try."""

    def surroundings(self, enter: Enter) -> Surroundings:
        rules, tree = self.rules, self._tree

        def obeys_gitignore(path: bytes) -> bool:
            root = rules.root_of(path)
            return root is not None and root.obeys_gitignore

        return Surroundings(
            tree.by_path.get, tree.by_identity.get, obeys_gitignore, rules.roots, self._scanner.volumes, enter
        )

    def look(self, paths: Iterable[bytes]) -> None:
        """Compare these paths, and all below them, ahead of any rescan."""
        names: defaultdict[bytes, set[bytes]] = defaultdict(set)
        for path in paths:
            root = self.rules.root_of(path)
            if root is None or not root.is_active:
                continue
            while path != root.path and os.path.dirname(path) not in self._tree.by_path:
                path = os.path.dirname(path)
            if path == root.path:
                self._scanner.rescan(path)
            else:
                names[os.path.dirname(path)].add(os.path.basename(path))
        for path, group in names.items():
            # Where letter case is ignored, only a listing shows which of two such names is the real one.
            clash = len({name.lower() for name in group}) < len(group)
            # An event may also carry a file's short name, such as REPORT~1.DOC.
            clash |= sys.platform == "win32" and any(b"~" in name[1:] for name in group)
            self._scanner.add(Visit(path, None if clash else frozenset(group), urgent=True))

    def look_at_files(self, files: Iterable[FileKey]) -> None:
        known = self._tree.by_id
        self.look([os.path.join(known[number].path, name) for number, name in files if number in known])

    def receive(self, answer: VolumeAnswer, now: float) -> None:
        with self._writer.transaction():
            for sighting in self._scanner.receive(answer, now):
                self._compare(answer.volume.path, sighting, now)

    def note_read(self, rows: list[FileRow] | None) -> None:
        """Those files were read, or with None, all that were waiting."""
        self.retried.update(row.key for row in rows or () if row.state == State.FAILED)
        self.look(self.remover.release(rows))

    def give_up(self, volume: bytes) -> None:
        """It does not answer."""
        self._scheduler.offline(volume)
        if (
            volume in self.rules.roots
            or volume in self._tree.by_path
            or os.path.dirname(volume) in self._tree.by_path
        ):
            self._go_offline(volume, (0, 0), Message(Unreadable.NO_ANSWER))

    def _compare(self, volume: bytes, sighting: Sighting, now: float) -> None:
        path, identity = sighting.visit.path, sighting.identity
        root = self.rules.root_of(path)
        if root is None or not root.is_active or not self._belongs(root, path):
            return
        if sighting.error:
            self._note_failure(volume, sighting, sighting.error)
            return
        directory = self._tree.by_path.get(path)
        if sighting.names is not None and (
            not directory or directory.offline or directory.identity != identity
        ):
            self._scanner.add(Visit(path, urgent=sighting.visit.urgent))
            return
        if not directory:
            directory = self._adopt(sighting)
            root = self.rules.roots[root.path]
        known = catalogue.files_in(self._writer.db, directory.id, sighting.names)
        if sighting.names is None and self._is_unmounted(directory, sighting, known, path == root.path):
            self._go_offline(path, identity, None)
            return
        self._tree.mark_online(directory, identity, self.rules.roots)
        if sighting.names is None and sighting.gitignore != directory.gitignore:
            self._tree.change(directory, gitignore=sighting.gitignore)
            self._drop_hidden(path)
            known = catalogue.files_in(self._writer.db, directory.id, None)
        if sighting.names is None or _GIT in sighting.names:
            self._tree.change(directory, is_working_tree=_GIT in sighting.listing)
        if sighting.names is None or sighting.names:
            self.remover.forget(directory, sighting.names)
            self._compare_files(volume, root, directory, sighting, known, now)
            self._compare_directories(volume, root, sighting)

    def _belongs(self, root: Root, path: bytes) -> bool:
        """The rules, or the directory's place, may have changed since the visit was planned."""
        if path == root.path or path in self._tree.by_path:
            return True
        parent, name = os.path.split(path)
        return parent in self._tree.by_path and not root.check_in(parent)(name, True)

    def _adopt(self, sighting: Sighting) -> Directory:
        """A wrong guess at a rename costs only time: the files inside are compared all the same."""
        path, former = sighting.visit.path, sighting.moved_from
        before = self._tree.by_path.get(former) if former else None
        if before and before.identity == sighting.identity:
            movable = before.path not in self.rules.roots and not is_within(path, before.path)
            if movable:
                self._follow_move(os.fsdecode(before.path), os.fsdecode(path))
            if movable and self._tree.move(list(self._tree.below(before.path, self.rules.roots)), path):
                self._drop_hidden(path)
                return before
        return self._tree.add(path, sighting.identity)

    def _follow_move(self, old: str, new: str) -> None:
        """What is excluded inside a renamed folder stays out. The rules change now, before it is listed."""
        followed = copy.deepcopy(self.rules.settings)
        if follow_move(followed, old, new):
            with settings.editing(self._index_dir) as stored:
                follow_move(stored, old, new)
            self.rules = Rules(followed, self._index_dir, self.rules.gitignores)

    def _drop_hidden(self, path: bytes) -> None:
        """Unchanged files are not held against the rules again, so this is done when their rules change."""
        inside = list(self._tree.below(path, self.rules.roots))
        self.remover.remove_hidden(hidden_in(self._writer.db, self.rules, inside))
        # A file that a worker has may get its row before its directory is visited again.
        for directory in inside:
            if (names := self._scheduler.names_in(directory.id)) and (root := self.rules.root_of(path)):
                check = root.check_in(directory.path)
                self._scheduler.gone(FileKey(directory.id, name) for name in names if check(name, False))

    def _note_failure(self, volume: bytes, sighting: Sighting, error: OSError) -> None:
        path, urgent = sighting.visit.path, sighting.visit.urgent
        if not sighting.is_absent:
            self._go_offline(path, sighting.identity, Message(Unreadable.NOT_LISTED, cause=cause_of(error)))
        elif path not in self.rules.roots:
            parent, name = os.path.split(path)
            self._scanner.add(Visit(parent, frozenset([name]), urgent, examines_volumes=True))
        else:
            # A root keeps its results, unless it lay in another root on a drive that is still there.
            directory = self._tree.by_path.get(path)
            if directory and sighting.above:
                above, device = sighting.above
                if device == directory.device and self.rules.root_of(above):
                    self._note_missing_files(
                        volume, urgent, directory, catalogue.names_in(self._writer.db, directory.id)
                    )
                    self._note_missing_directories(volume, sighting, self._tree.names_in(path))
            self._go_offline(path, (0, 0), None)

    def _go_offline(self, path: bytes, identity: Identity, problem: Message | None) -> None:
        if path not in self._tree.by_path:
            self._tree.add(path, identity)
        inside = list(self._tree.below(path, self.rules.roots))
        for directory in inside:
            self._scheduler.out_of_sight(directory.id)
        self._tree.mark_offline(inside, problem)

    def _is_unmounted(
        self, directory: Directory, sighting: Sighting, files: Iterable[bytes], is_root: bool
    ) -> bool:
        """Device numbers change when a drive is plugged in again, so a familiar name counts for more."""
        if sighting.identity == directory.identity:
            return False
        held = {*files, *self._tree.names_in(directory.path)}
        if sighting.identity[0] != directory.device:
            return bool(held) and not any(name in sighting.listing for name in held)
        return is_root and bool(held) and not sighting.listing

    def _compare_files(
        self,
        volume: bytes,
        root: Root,
        directory: Directory,
        sighting: Sighting,
        known: dict[bytes, FileRow],
        now: float,
    ) -> None:
        visit, listing = sighting.visit, sighting.listing
        check, terms = root.check_in(directory.path), ReadingTerms.of(root)
        found: list[Difference] = []
        present: set[bytes] = set()
        refused: set[bytes] = set()
        for name, info in listing.files.items():
            row, stamp = known.get(name), disk.stamp_of(info)
            need: Need | None
            if row is None or row.stamp != stamp:
                if check(name, False):
                    continue
                need = Need.CHANGED if row else Need.NEW
                if row is None and is_costly(name):
                    self.remover.note_arrival(stamp.size, stamp.mtime)
                elif row and visit.urgent and info.st_nlink > 1 and row.mtime != stamp.mtime:
                    self._look_at_hard_links(row.key, info)
            elif not terms.accept(row.readers):
                need = Need.AGAIN
            elif row.state == State.NOT_OPENED:
                need = Need.AGAIN if name in sighting.readable else None
                if not (visit.tests_access or disk.is_placeholder(info)):
                    refused.add(name)
            else:
                need = self._unfinished(row) if row.state else None
            present.add(name)
            if need:
                found.append(Difference(name, stamp.size, stamp.mtime, need))
        for name in listing.unknown:
            if name in known or not check(name, False):
                present.add(name)
                if name not in known or known[name].state == State.UNREAD:
                    # The worker that cannot examine it either lists it with the reason.
                    found.append(Difference(name, 0, 0, Need.AGAIN))
        self._scheduler.looked(directory.id, sighting.names, present)
        self._scheduler.seen(volume, directory.id, found, saved=visit.urgent, now=now, today=time.time())
        self._note_missing_files(volume, visit.urgent, directory, known.keys() - present)
        if refused:
            self._scanner.add(Visit(visit.path, frozenset(refused), visit.urgent, tests_access=True))

    def _unfinished(self, row: FileRow) -> Need | None:
        """What an unchanged file still needs."""
        if row.state == State.AWAITS_OCR:
            return Need.OCR if self.can_ocr else None
        if row.state == State.FAILED and row.key in self.retried:
            return None
        return Need.AGAIN

    def _look_at_hard_links(self, file: FileKey, info: os.stat_result) -> None:
        """A write sends an event only for the name that it went through."""
        stamp, device = disk.stamp_of(info), disk.identity_of(info)[0]
        if not stamp.inode or self._scheduler.is_pending(file):
            return
        links = catalogue.outdated_links(self._writer.db, stamp)
        self.look_at_files(
            link
            for link in links
            if link != file
            and self._tree.by_id[link.directory].device == device
            and not self._scheduler.is_pending(link)
        )

    def _compare_directories(self, volume: bytes, root: Root, sighting: Sighting) -> None:
        path, listing = sighting.visit.path, sighting.listing
        known = self._tree.names_in(path)
        unseen = (set(known) if sighting.names is None else known & sighting.names) - listing.unknown
        check = root.check_in(path)
        for name in listing.directories:
            child = os.path.join(path, name)
            if child not in self.rules.roots and not check(name, True):
                unseen.discard(name)
                self._scanner.add(Visit(child, urgent=sighting.visit.urgent))
        self._note_missing_directories(volume, sighting, unseen)

    def _note_missing_files(
        self, volume: bytes, urgent: bool, directory: Directory, names: Collection[bytes]
    ) -> None:
        if names:
            self.remover.missing_in(volume, urgent).files.setdefault(directory.id, set()).update(names)

    def _note_missing_directories(self, volume: bytes, sighting: Sighting, names: Iterable[bytes]) -> None:
        for name in names:
            child = os.path.join(sighting.visit.path, name)
            if child not in self.rules.roots:
                missing, number = (
                    self.remover.missing_in(volume, sighting.visit.urgent),
                    self._tree.by_path[child].id,
                )
                missing.directories[number] = child
                if name not in sighting.listing:
                    missing.vanished.add(number)
