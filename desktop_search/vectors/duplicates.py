"""Finds identical documents by their hashes, and near copies without comparing all pairs.

Documents whose vocabularies collide in a band of their MinHash sketches are *candidates*: this is
locality-sensitive hashing. Only their text is read, and two are near copies if they share enough shingles.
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
from desktop_search.vectors.progress import ProgressRange, StepCallback
from desktop_search.vectors.results import DuplicateGroup, Duplicates
from desktop_search.vectors.sketches import EMPTY, MinHashSketches, sketch_shingles, sketch_words

NEAR_COPY = 0.5
"""The least share of their shingles that two near copies have in common."""
_CANDIDATE = 0.55
"""The same for distinct words, of which near copies share far more."""
_BAND_BINS = 4
"""So that a band is one 64-bit number."""
_NEIGHBOURS = 4
"""Each document in a bucket meets only so many others, those closest in length."""


class _Fingerprint(NamedTuple):
    text: int
    size: int
    file_hash: int | None


def duplicates(snapshot: Snapshot, progress: StepCallback | None = None) -> Duplicates:
    """Identical groups come first, and within each sort the larger groups."""
    stage = ProgressRange(progress)
    docs = np.flatnonzero(snapshot.is_document)
    if not len(docs):
        return Duplicates([])
    _, firsts, text_of = np.unique(snapshot.column("text_hash")[docs], return_index=True, return_inverse=True)
    family_of = _families(snapshot, docs[firsts], stage.part(0, 0.9))[text_of]
    related = np.bincount(family_of)[family_of] > 1

    listing = by_path(snapshot, docs[related], stage.part(0.9, 0.93))
    places = docs.searchsorted(listing.docs)
    families: dict[int, dict[_Fingerprint, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, entry in enumerate(entries_of(snapshot, listing.docs, stage.part(0.93, 1))):
        content = _Fingerprint(text_of[places[row]], entry.size, _file_hash(snapshot, entry))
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


def _identical_sets(family: dict[_Fingerprint, list[int]]) -> list[list[int]]:
    """A member has no hash of its own, so it joins the first file that has its text and its size."""
    sets = dict(family)
    for content in family:
        if content.file_hash is not None:
            sets[content] = sorted(sets[content] + sets.pop(content._replace(file_hash=None), []))
    return list(sets.values())


def _families(snapshot: Snapshot, docs: np.ndarray, stage: ProgressRange) -> np.ndarray:
    """For docs with different texts, a number that near copies have in common."""
    family_of = np.arange(len(docs))
    pairs = _candidate_pairs(snapshot, docs, stage.part(0, 0.35))
    candidates, places = np.unique(pairs, return_inverse=True)
    sketches = sketch_shingles(snapshot, docs[candidates], stage.part(0.35, 0.95))
    sketches.discount_boilerplate()
    pairs = sketches.similar_pairs(places.reshape(-1, 2), NEAR_COPY)
    for family in _leader_groups(sketches, pairs, stage.part(0.95, 1)):
        family_of[candidates[family]] = candidates[family[0]]
    return family_of


def _candidate_pairs(snapshot: Snapshot, docs: np.ndarray, stage: ProgressRange) -> np.ndarray:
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
        pairs = sketches.similar_pairs(pairs, _CANDIDATE)
        found = np.sort(np.append(found, pairs[:, 0] << 32 | pairs[:, 1]))
        found = found[run_starts(found)]
    return np.c_[found >> 32, found & 0xFFFFFFFF]


def _leader_groups(
    sketches: MinHashSketches, pairs: np.ndarray, stage: ProgressRange
) -> Iterator[np.ndarray]:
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
            near = sketches.jaccard(chain, chain[:1]) >= NEAR_COPY
            near[0] = True
            yield chain[near]
            chain = chain[~near]
