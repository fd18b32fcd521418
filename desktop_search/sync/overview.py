"""Sums up what the index holds, folder by folder."""

import os
from collections import Counter
from pathlib import Path

import numpy as np

from desktop_search.index import catalogue, database
from desktop_search.index.snapshot import Snapshot
from desktop_search.settings import Settings
from desktop_search.sync.rules import Rules
from desktop_search.sync.status import FolderStatus, Problem, Status


def describe(snapshot: Snapshot, settings: Settings, index_dir: Path) -> Status:
    rules, directories = Rules(settings, index_dir), snapshot.directories()
    per_id = np.bincount(snapshot.column("directory")[snapshot.is_document]).tolist()
    documents: Counter[str] = Counter()
    for directory in directories:
        if directory.id < len(per_id) and (root := rules.root_of(directory.path)):
            documents[root.folder.path] += per_id[directory.id]
    offline = {os.fsdecode(directory.path) for directory in directories if directory.offline}
    problems = [Problem(os.fsdecode(each.path), None, each.problem) for each in directories if each.problem]
    unread = catalogue.find_entries(snapshot.db, "entries.problem != ''")
    problems += (Problem(entry.path, entry.member, entry.problem) for entry in unread)
    return Status(
        documents=snapshot.documents,
        folders=[
            FolderStatus(
                each.path,
                each.path in offline,
                each.paused,
                each.pictures,
                documents[each.path],
                each.exclusions,
            )
            for each in settings.folders
        ],
        problems=sorted(problems, key=lambda problem: (problem.path, problem.member or "")),
        exclusions=settings.exclusions,
        paused=settings.paused,
        size=database.size_on_disk(index_dir),
    )
