"""Finds identical documents by their hashes, and near copies without comparing all pairs.

Documents whose vocabularies collide in a band of their sketches are *suspects*. Only their text is read, and
two are near copies if they also share enough runs of three words.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from desktop_search.index import catalogue
from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.snapshot import Snapshot
from desktop_search.text.ranges import run_starts
from desktop_search.vectors.listing import by_path, entries_of
from desktop_search.vectors.progress import Progress, Stage
from desktop_search.vectors.results import DuplicateGroup, Duplicates
from desktop_search.vectors.sketches import EMPTY, Sketches, sketch_triples, sketch_words

NEAR_COPY = 0.5
"""The least share of their runs of three words that two near copies have in common."""
_SUSPECT = 0.55
"""The same for distinct words, of which near copies share far more."""
_BAND_BINS = 4
"""So that a band is one 64-bit number."""
_NEIGHBOURS = 4
"""Each document in a bucket meets only so many others, those closest in length."""


class _Content(NamedTuple):
    text: int
    size: int
    file_hash: int | None


def duplicates(snapshot: Snapshot, progress: Progress | None = None) -> Duplicates:
    """Identical groups come first, and within each sort the larger groups."""
    stage = Stage(progress)
    docs = np.flatnonzero(snapshot.is_document)
    if not len(docs):
        return Duplicates([])
    _, firsts, text_of = np.unique(snapshot.column("text_hash")[docs], return_index=True, return_inverse=True)
    family_of = _families(snapshot, docs[firsts], stage.part(0, 0.9))[text_of]
    related = np.bincount(family_of)[family_of] > 1

    listing = by_path(snapshot, docs[related], stage.part(0.9, 0.93))
    places = docs.searchsorted(listing.docs)
    families: dict[int, dict[_Content, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, entry in enumerate(entries_of(snapshot, listing.docs, stage.part(0.93, 1))):
        content = _Content(text_of[places[row]], entry.size, _file_hash(snapshot, entry))
        families[family_of[places[row]]][content].append(row)

    groups = []
    for family in families.values():
        copies = _identical_sets(family)
        groups += [DuplicateGroup(True, *listing.names(np.array(rows))) for rows in copies if len(rows) > 1]
        if len(copies) > 1:
            groups.append(DuplicateGroup(False, *listing.names(np.sort(np.concatenate(copies)))))
    stage.report(1)
    return Duplicates(sorted(groups, key=lambda group: (not group.identical, -len(group.ids))))


def _file_hash(snapshot: Snapshot, entry: StoredEntry) -> int | None:
    file = None if entry.member is not None else catalogue.file_row(snapshot.db, entry.directory, entry.name)
    return file.hash if file else None


def _identical_sets(family: dict[_Content, list[int]]) -> list[list[int]]:
    """A member has no hash of its own, so it joins the first file that has its text and its size."""
    sets = dict(family)
    for content in family:
        if content.file_hash is not None:
            sets[content] = sorted(sets[content] + sets.pop(content._replace(file_hash=None), []))
    return list(sets.values())


def _families(snapshot: Snapshot, docs: np.ndarray, stage: Stage) -> np.ndarray:
    """For docs with different texts, a number that near copies have in common."""
    family_of = np.arange(len(docs))
    pairs = _suspects(snapshot, docs, stage.part(0, 0.35))
    suspects, places = np.unique(pairs, return_inverse=True)
    sketches = sketch_triples(snapshot, docs[suspects], stage.part(0.35, 0.95))
    sketches.discount_boilerplate()
    pairs = sketches.alike(places.reshape(-1, 2), NEAR_COPY)
    for family in _gather(sketches, pairs, stage.part(0.95, 1)):
        family_of[suspects[family]] = suspects[family[0]]
    return family_of


def _suspects(snapshot: Snapshot, docs: np.ndarray, stage: Stage) -> np.ndarray:
    """Pairs of places in `docs` whose vocabularies are much alike."""
    sketches = sketch_words(snapshot, docs, stage.part(0, 0.8))
    lengths = snapshot.column("length")[docs]
    bands = sketches.bins.view(np.uint64).T
    empty_band = np.full(_BAND_BINS, EMPTY).view(np.uint64)
    found = np.zeros(0, np.int64)
    for done, band in enumerate(bands):
        stage.part(0.8, 1).report(done, len(bands))
        order = np.lexsort((lengths, band))
        order = order[band[order] != empty_band]
        buckets = band[order]
        meetings = [np.flatnonzero(buckets[:-gap] == buckets[gap:]) for gap in range(1, _NEIGHBOURS + 1)]
        pairs = np.concatenate([order[np.c_[met, met + gap]] for gap, met in enumerate(meetings, 1)])
        pairs = sketches.alike(pairs, _SUSPECT)
        found = np.sort(np.append(found, pairs[:, 0] << 32 | pairs[:, 1]))
        found = found[run_starts(found)]
    return np.c_[found >> 32, found & 0xFFFFFFFF]


def _gather(sketches: Sketches, pairs: np.ndarray, stage: Stage) -> Iterator[np.ndarray]:
    """Groups of rows, each around a leader of which all the others are near copies.

    Joining every pair would let a chain of small changes tie unrelated documents together.
    """
    if not len(pairs):
        return
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    size = len(sketches.bins)
    _, chain_of = connected_components(coo_array((np.ones(len(pairs), bool), pairs.T), (size, size)), False)
    partners = np.bincount(pairs.ravel(), minlength=size)
    order = np.lexsort((-partners, chain_of))
    done = 0
    for chain in np.split(order, run_starts(chain_of[order])[1:]):
        done += len(chain)
        while len(chain) > 1:
            stage.report(done - len(chain), size)
            near = sketches.likeness(chain, chain[:1]) >= NEAR_COPY
            near[0] = True
            yield chain[near]
            chain = chain[~near]
