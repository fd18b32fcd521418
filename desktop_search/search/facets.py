"""Counts a search's hits by type, folder, date and language."""

import os
from collections import Counter

import numpy as np

from desktop_search.extract import KINDS
from desktop_search.index.snapshot import Snapshot
from desktop_search.search.conditions import RECENT_DAYS, period
from desktop_search.search.filters import Filter, FilterField
from desktop_search.search.results import Facet, Facets
from desktop_search.text.languages import LANGUAGES

_MOST_FOLDERS = 12
"""More are no longer a choice at a glance."""


def _facet(field: FilterField, value: str, count: int) -> Facet:
    chosen = Filter(field, value)
    return Facet(value, count, chosen.text, chosen)


def _by_name(field: FilterField, names: tuple[str, ...], values: np.ndarray) -> list[Facet]:
    counts = +Counter(dict(zip(names, np.bincount(values, minlength=len(names)).tolist(), strict=True)))
    return [_facet(field, name, count) for name, count in counts.most_common()]


def _by_folder(snapshot: Snapshot, docs: np.ndarray) -> list[Facet]:
    """The folders one level below the deepest one that holds every hit."""
    per_id = np.bincount(snapshot.column("directory").take(docs)).tolist()
    held = {
        each.path: per_id[each.id]
        for each in snapshot.directories()
        if each.id < len(per_id) and per_id[each.id]
    }
    if not held:
        return []
    separator = os.fsencode(os.sep)
    known = {each.path for each in snapshot.directories()}
    try:
        ends = [path + separator for path in held]
        shared = len(os.path.commonpath([min(ends), max(ends)]).rstrip(separator)) + 1
    except ValueError:  # They are on different drives.
        shared = 0
    counts: Counter[bytes] = Counter()
    for path, count in held.items():
        end = shared
        # Above the added folders there is nothing to choose from.
        while (end := (path + separator).find(separator, end)) >= 0 and path[:end] not in known:
            end += 1
        if end >= 0 or len(held) == 1:
            counts[path[:end] if end >= 0 else path] += count
    return [_facet("in", os.fsdecode(path), count) for path, count in counts.most_common(_MOST_FOLDERS)]


def count_facets(snapshot: Snapshot, docs: np.ndarray) -> Facets:
    modified = snapshot.column("modified").take(docs)
    spans = {name: period(name) for name in RECENT_DAYS}
    recent = {
        name: np.count_nonzero((modified >= int(low)) & (modified < int(high)))
        for name, (low, high) in spans.items()
    }
    return Facets(
        types=_by_name("type", KINDS, snapshot.column("kind").take(docs)),
        folders=_by_folder(snapshot, docs),
        dates=[_facet("modified", name, int(count)) for name, count in recent.items()],
        languages=_by_name("lang", LANGUAGES, snapshot.languages[docs[snapshot.is_document.take(docs)]]),
    )
