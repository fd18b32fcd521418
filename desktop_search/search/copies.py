"""Folds the hits with the same text into one."""

from typing import NamedTuple

import numpy as np

from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.snapshot import Snapshot
from desktop_search.search import ordering
from desktop_search.text.ranges import run_starts

_MOST_COPIES_LISTED = 100
"""Each costs a catalogue lookup, and a licence file can have thousands."""


class FoldedPage(NamedTuple):
    docs: np.ndarray
    total: int
    copies: dict[int, list[StoredEntry]]
    """What is folded under each doc."""


def _text_keys(snapshot: Snapshot, docs: np.ndarray) -> np.ndarray:
    """Equal for documents with the same text. Files without text are no copies of each other."""
    return np.where(
        snapshot.values("length", docs) > 0, snapshot.values("text_hash", docs), docs.astype(np.uint64)
    )


def _remoteness(entry: StoredEntry) -> tuple[bool, bool]:
    """A file that is at hand can be opened, edited and sent as it is."""
    return entry.offline, entry.member is not None


def fold_copies(
    snapshot: Snapshot, groups: list[np.ndarray], keys: list[ordering.SortKey], offset: int, limit: int
) -> FoldedPage:
    """Copies are listed where the best of them ranks, under the one that is nearest at hand."""
    docs, wanted = ordering.joined(groups), offset + limit
    text_keys = _text_keys(snapshot, docs)
    total, count = len(run_starts(np.sort(text_keys))), 2 * wanted
    while True:
        ordered = ordering.first_of_groups(groups, keys, count)
        leaders = ordered[np.sort(np.unique(_text_keys(snapshot, ordered), return_index=True)[1])]
        if len(leaders) >= min(wanted, total):
            break
        count *= 4
    page = leaders[offset:wanted].copy()
    families = {
        key: [doc] for key, doc in zip(_text_keys(snapshot, page).tolist(), page.tolist(), strict=True)
    }
    shared = np.flatnonzero(np.isin(text_keys, np.array(list(families), np.uint64)))
    for doc, key in zip(docs[shared].tolist(), text_keys[shared].tolist(), strict=True):
        if doc != families[key][0] and len(families[key]) <= _MOST_COPIES_LISTED:
            families[key].append(doc)
    copies = {}
    for place, family in enumerate(families.values()):
        if len(family) > 1:
            entries = dict(zip(family, snapshot.entries(np.array(family)), strict=True))
            page[place] = shown = min(family, key=lambda doc: _remoteness(entries[doc]))
            del entries[shown]
            copies[shown] = sorted(entries.values(), key=lambda entry: (entry.path, entry.member or ""))
    return FoldedPage(page, total, copies)
