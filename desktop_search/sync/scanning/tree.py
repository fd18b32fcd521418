"""The catalogue's directories, held in memory by the process that writes."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator

from desktop_search.index import catalogue
from desktop_search.index.catalogue import Directory
from desktop_search.index.writer import Writer
from desktop_search.messages import Message


class Tree:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self.changes = 0
        """Rises whenever a directory comes, goes or changes."""
        self.by_id: dict[int, Directory] = {}
        self.by_path: dict[bytes, Directory] = {}
        self.by_identity: dict[tuple[int, int], Directory] = {}
        self._children: defaultdict[bytes, set[bytes]] = defaultdict(set)
        for directory in catalogue.all_directories(writer.db):
            self._link(directory)

    def _link(self, directory: Directory) -> None:
        self.changes += 1
        self.by_id[directory.id] = self.by_path[directory.path] = directory
        self.by_identity[directory.identity] = directory
        parent, name = os.path.split(directory.path)
        if name:
            self._children[parent].add(name)

    def _unlink(self, directory: Directory) -> None:
        self.changes += 1
        del self.by_id[directory.id], self.by_path[directory.path]
        if self.by_identity.get(directory.identity) is directory:
            del self.by_identity[directory.identity]
        parent, name = os.path.split(directory.path)
        self._children[parent].discard(name)

    def names_in(self, path: bytes) -> set[bytes]:
        return self._children.get(path, set())

    def gitignore_at(self, path: bytes) -> bytes | None:
        directory = self.by_path.get(path)
        return directory.gitignore if directory else None

    def change(self, directory: Directory, **facts: bytes | bool) -> None:
        if any(getattr(directory, name) != value for name, value in facts.items()):
            for name, value in facts.items():
                setattr(directory, name, value)
            self._writer.save_directories([directory])

    def below(self, path: bytes, roots: Collection[bytes]) -> Iterator[Directory]:
        """A directory and all inside it, but for nested roots, which have a life of their own."""
        paths = [path]
        while paths:
            if directory := self.by_path.get(paths.pop()):
                yield directory
                inside = (os.path.join(directory.path, name) for name in self.names_in(directory.path))
                paths += (child for child in inside if child not in roots)

    def offline_tops(self, roots: Collection[bytes]) -> list[bytes]:
        """The offline directories that are not offline merely because their parent is."""
        offline = {path for path, directory in self.by_path.items() if directory.offline}
        return [path for path in offline if path in roots or os.path.dirname(path) not in offline]

    def add(self, path: bytes, identity: tuple[int, int]) -> Directory:
        directory = self._writer.add_directory(path, *identity)
        self._link(directory)
        return directory

    def mark_online(self, directory: Directory, identity: tuple[int, int], roots: Collection[bytes]) -> None:
        if not directory.offline and directory.identity == identity:
            return
        changed = [directory]
        if directory.device != identity[0]:
            # The same drive under a new number: what lies on it must not look like another drive.
            changed = [
                inner for inner in self.below(directory.path, roots) if inner.device == directory.device
            ]
        for inner in changed:
            self._unlink(inner)
        directory.inode, directory.offline, directory.problem = identity[1], False, None
        for inner in changed:
            inner.device = identity[0]
            self._link(inner)
        self._writer.save_directories(changed)

    def mark_offline(self, directories: list[Directory], problem: Message | None) -> None:
        """The first of them is the cause."""
        if directories and (directories[0].problem != problem or not all(d.offline for d in directories)):
            for directory in directories:
                directory.offline = True
            directories[0].problem = problem
            self.changes += 1
            self._writer.save_directories(directories)

    def move(self, directories: list[Directory], target: bytes) -> bool:
        """Give the first directory, and the others inside it, a new path, unless one is taken."""
        cut = len(directories[0].path)
        paths = [target + directory.path[cut:] for directory in directories]
        if any(path in self.by_path for path in paths):
            return False
        for directory, path in zip(directories, paths, strict=True):
            self._unlink(directory)
            directory.path = path
            self._link(directory)
        self._writer.save_directories(directories)
        return True

    def remove(self, directories: list[Directory]) -> None:
        if directories:
            self._writer.remove_directories([directory.id for directory in directories])
        for directory in directories:
            self._unlink(directory)
