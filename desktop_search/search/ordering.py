"""Puts the first hits in order without sorting them all."""

from collections.abc import Callable
from functools import partial

import numpy as np

from desktop_search.index.layout import shown_name, sort_name
from desktop_search.index.snapshot import Snapshot
from desktop_search.search.scoring import Scoring
from desktop_search.search.selection import Selection

SortKey = Callable[[np.ndarray], np.ndarray]
"""A value for each of some docs. The lowest comes first."""


def _narrow(docs: np.ndarray, keys: list[SortKey], count: int) -> np.ndarray:
    """The first `count` docs, in any order. A later key is asked only about ties at the boundary."""
    chosen = []
    for key in keys:
        if len(docs) <= count:
            break
        values = key(docs)
        boundary = np.partition(values, count - 1)[count - 1]
        chosen.append(docs[values < boundary])
        count -= len(chosen[-1])
        docs = docs[values == boundary]
    return np.concatenate([*chosen, docs[:count]])


def first(docs: np.ndarray, keys: list[SortKey], count: int) -> np.ndarray:
    docs = _narrow(docs, keys, count) if count else docs[:0]
    if len(docs) < 2:
        return docs
    columns: list[np.ndarray] = []
    order = np.arange(len(docs))
    for key in keys:
        columns.insert(0, key(docs))
        order = np.lexsort(columns)
        if np.logical_or.reduce([column[order[1:]] != column[order[:-1]] for column in columns]).all():
            break
    return docs[order]


def joined(groups: list[np.ndarray]) -> np.ndarray:
    return groups[0] if len(groups) == 1 else np.concatenate([np.zeros(0, np.intp), *groups])


def first_of_groups(groups: list[np.ndarray], keys: list[SortKey], count: int) -> np.ndarray:
    ordered = []
    for group in groups:
        ordered.append(first(group, keys, count))
        count -= len(ordered[-1])
    return joined(ordered)


def _whole_names(snapshot: Snapshot, docs: np.ndarray) -> np.ndarray:
    names = [sort_name(shown_name(entry.name, entry.member)) for entry in snapshot.entries(docs)]
    return np.unique(np.array(names, object), return_inverse=True)[1]


def sort_keys(sort: str, selection: Selection, scoring: Scoring) -> list[SortKey]:
    snapshot = selection.snapshot
    words = [matches for matches in selection.terms if matches.term.is_word]

    def descending(key: SortKey) -> SortKey:
        return lambda docs: -key(docs)

    def column(name: str) -> SortKey:
        return partial(snapshot.values, name)

    def other_accents(docs: np.ndarray) -> np.ndarray:
        misses = np.zeros(len(docs), np.int64)
        for word in words:
            if len(others := word.spelled(as_typed=False)):
                misses += (others.counts_at(docs) > 0) & (word.spelled(as_typed=True).counts_at(docs) == 0)
        return misses

    def other_forms(docs: np.ndarray) -> np.ndarray:
        misses = (word.spelled(as_typed=True).counts_at(docs) == 0 for word in words)
        return sum(misses, np.zeros(len(docs), np.int64))

    leading: dict[str, list[SortKey]] = {
        "score": [descending(scoring.scores), other_accents, descending(scoring.total_tf), other_forms],
        "date": [],
        "size": [descending(column("size"))],
        "name": [column("name_order"), partial(_whole_names, snapshot)],
    }
    return [*leading[sort], descending(column("modified")), column("name_order"), column("id")]
