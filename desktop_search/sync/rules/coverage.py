"""Holds the catalogue against the rules alone, which works for unplugged drives too.

The *coverage* is the roots with their patterns. The index stores the one that it last followed.
"""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from desktop_search.extract import rule_paths
from desktop_search.index import catalogue
from desktop_search.index.catalogue import Directory, FileKey
from desktop_search.index.snapshot import HiddenIds
from desktop_search.paths import is_within
from desktop_search.settings import Settings
from desktop_search.sync.rules.roots import SECRET_FOLDERS, Root, Rules

Coverage = dict[str, list[str]]
UNKNOWN_COVERAGE: Coverage = {"": []}
"""Has the whole catalogue held against the rules."""


def coverage_of(rules: Rules) -> Coverage:
    def lines(root: Root) -> list[str]:
        return [*SECRET_FOLDERS, *root.exclusions.patterns.listed, *["# gitignore"] * root.obeys_gitignore]

    return {root.folder.path: lines(root) for root in rules.roots.values()}


def stored_coverage(meta: catalogue.Meta) -> Coverage:
    return dict(json.loads(meta["coverage"] or "{}"))


def moves_in(settings: Settings, stored: Coverage) -> dict[str, str]:
    """The roots that the index still has under a former path, each with its new one."""
    moves = {folder.moved_from: folder.path for folder in settings.folders if folder.moved_from}
    listed = {folder.path for folder in settings.folders}
    return {old: new for old, new in moves.items() if old in stored and old not in listed}


def may_hide(rules: Rules, stored: Coverage) -> bool:
    """Whether something that `stored` let in may now be left out."""
    now = coverage_of(rules)
    if any(now.get(path) != lines for path, lines in stored.items()):
        return True
    return any(is_within(added, path) for added in now.keys() - stored.keys() for path in stored)


def asks_for_erasure(rules: Rules, stored: Coverage) -> bool:
    """Whether a folder went or a rule came. Either may be meant for dead words too."""
    for path, lines in stored.items():
        root = rules.roots.get(os.fsencode(path))
        if root is None:
            return stored != UNKNOWN_COVERAGE
        own = root.exclusions.patterns.listed[len(root.exclusions.patterns.listed) - len(root.patterns) :]
        if any(pattern not in lines and not pattern.startswith("!") for pattern in own):
            return True
    return False


@dataclass(slots=True)
class Hidden:
    """What the rules leave out of one directory."""

    directory: Directory
    whole: bool
    names: list[bytes]
    members: list[catalogue.MemberRow] = field(default_factory=list)
    marks: dict[bytes, set[str]] = field(default_factory=dict)
    """For each file that has some of the `members`."""

    @property
    def files(self) -> list[FileKey]:
        return [FileKey(self.directory.id, name) for name in self.names]


def hidden_in(
    db: sqlite3.Connection, rules: Rules, among: Iterable[Directory] | None = None
) -> Iterator[Hidden]:
    """Only the directories that lose something."""
    directories = catalogue.all_directories(db) if among is None else among
    is_out: dict[bytes, bool] = {}
    for directory in sorted(directories, key=lambda each: len(each.path)):
        root = rules.root_of(directory.path)
        parent, name = os.path.split(directory.path)
        if root and root.path != directory.path and parent in is_out:
            whole = is_out[parent] or bool(root.check_in(parent)(name, True))
        else:
            whole = root is None or bool(root.rule_for(directory.path, True))
        is_out[directory.path] = whole
        names = catalogue.names_in(db, directory.id)
        if whole or root is None:
            yield Hidden(directory, True, names)
            continue
        check = root.check_in(directory.path)
        hidden = Hidden(directory, False, [name for name in names if check(name, False)])
        _add_members(db, root, hidden)
        if hidden.names or hidden.members:
            yield hidden


def _add_members(db: sqlite3.Connection, root: Root, hidden: Hidden) -> None:
    gone = set(hidden.names)
    for name, rows in groupby(catalogue.members_in(db, hidden.directory.id), lambda row: row.name):
        if name in gone:
            continue
        members, file = list(rows), os.path.join(hidden.directory.path, name)
        paths = rule_paths((row.member, row.named_by_subject) for row in members)
        for row, path in zip(members, paths, strict=True):
            if path and (mark := root.exclusions.member_mark(file, path)):
                hidden.members.append(row)
                hidden.marks.setdefault(name, set()).add(mark)


def hidden_ids(db: sqlite3.Connection, rules: Rules) -> HiddenIds:
    entries: list[int] = []
    directories = set()
    for hidden in hidden_in(db, rules):
        entries += (number for file in hidden.files for number in catalogue.entry_ids(db, file))
        entries += (row.id for row in hidden.members)
        if hidden.whole:
            directories.add(hidden.directory.id)
    return HiddenIds(entries, frozenset(directories))
