"""Documents in the order of their paths, which does not depend on how the index came to be."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.snapshot import Snapshot
from desktop_search.vectors.progress import ProgressRange

_ENTRIES_PER_READ = 1000
"""Few queries, and little memory."""


def entries_of(snapshot: Snapshot, docs: np.ndarray, stage: ProgressRange) -> Iterator[StoredEntry]:
    """In the order of `docs`, with only a few in memory at a time."""
    for start in range(0, len(docs), _ENTRIES_PER_READ):
        for done, entry in enumerate(snapshot.entries(docs[start : start + _ENTRIES_PER_READ]), start):
            if done % 100 == 0:
                stage.report(done, len(docs))
            yield entry


class DocumentNames(NamedTuple):
    paths: list[str]
    members: list[str | None]
    ids: list[int]


@dataclass(frozen=True, slots=True)
class DocumentList:
    """Arrays with a *row* for each document."""

    docs: np.ndarray
    paths: np.ndarray
    members: np.ndarray
    ids: np.ndarray

    def __len__(self) -> int:
        return len(self.docs)

    def names(self, rows: np.ndarray) -> DocumentNames:
        return DocumentNames(self.paths[rows].tolist(), self.members[rows].tolist(), self.ids[rows].tolist())


def by_path(snapshot: Snapshot, docs: np.ndarray, stage: ProgressRange) -> DocumentList:
    paths, members = np.empty(len(docs), object), np.empty(len(docs), object)
    for row, entry in enumerate(entries_of(snapshot, docs, stage)):
        paths[row], members[row] = entry.path, entry.member
    order = np.array(sorted(range(len(docs)), key=lambda row: (paths[row], members[row] or "")), np.intp)
    return DocumentList(docs[order], paths[order], members[order], snapshot.values("id", docs[order]))
