"""Sums up what the index holds, folder by folder."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from desktop_search.index import catalogue, storage
from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages import Message
from desktop_search.settings import Settings
from desktop_search.sync.rules import coverage
from desktop_search.sync.rules.roots import Rules
from desktop_search.sync.status import FolderStatus, Problem, Status


def _problem(path: str, member: str | None, reason: Message) -> Problem:
    return Problem(path, member, reason, reason.code.name.lower())


def _in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: (problem.path, problem.member or ""))


def _shown(snapshot: Snapshot, entries: list[StoredEntry]) -> list[StoredEntry]:
    """Without those that an unfinished erasure hides."""
    if not entries:
        return []
    live = set(snapshot.column("id")[snapshot.docs_of([entry.id for entry in entries])].tolist())
    return [entry for entry in entries if entry.id in live]


def is_erasing(snapshot: Snapshot, rules: Rules) -> bool:
    stored = coverage.stored_coverage(snapshot.meta)
    return bool(snapshot.meta["must_erase"]) or coverage.asks_for_erasure(rules, stored)


def describe(snapshot: Snapshot, settings: Settings, rules: Rules, index_dir: Path) -> Status:
    directories = snapshot.directories()
    per_id = np.bincount(snapshot.column("directory")[snapshot.is_document]).tolist()
    offline = {directory.path for directory in directories if directory.offline}
    documents: Counter[str] = Counter()
    offline_paths: defaultdict[str, list[str]] = defaultdict(list)
    with_working_trees, problems = set(), []
    for directory in directories:
        root = rules.root_of(directory.path)
        if root is None:
            continue
        folder = root.folder.path
        if directory.id < len(per_id):
            documents[folder] += per_id[directory.id]
        if directory.is_working_tree:
            with_working_trees.add(folder)
        if directory.offline and not root.rule_for(directory.path, True):
            if directory.path != root.path and os.path.dirname(directory.path) not in offline:
                offline_paths[folder].append(os.fsdecode(directory.path))
            if directory.problem:
                problems.append(_problem(os.fsdecode(directory.path), None, directory.problem))
    unreadable = _shown(snapshot, catalogue.entries_with_problems(snapshot.db))
    problems += (_problem(entry.path, entry.member, entry.problem) for entry in unreadable if entry.problem)
    withheld = _shown(snapshot, catalogue.entries_with_withheld(snapshot.db))
    return Status(
        documents=snapshot.documents,
        folders=[
            FolderStatus(
                path=each.path,
                offline=os.fsencode(each.path) in offline,
                paused=each.paused,
                pictures=each.pictures,
                documents=documents[each.path],
                exclusions=each.exclusions,
                offline_paths=sorted(offline_paths[each.path]),
                gitignore=each.gitignore,
                has_working_tree=each.path in with_working_trees,
            )
            for each in settings.folders
        ],
        problems=_in_order(problems),
        exclusions=settings.exclusions,
        paused=settings.paused,
        size=storage.size_on_disk(index_dir),
        unread=int(np.count_nonzero(snapshot.is_unread & snapshot.live)),
        withheld=_in_order(
            _problem(each.path, each.member, each.withheld) for each in withheld if each.withheld
        ),
        erasing=is_erasing(snapshot, rules),
        erasures=snapshot.meta["erasures"],
    )
