"""A term's matches in whole names and in the folders on the way."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

import numpy as np

from desktop_search.index.layout import searched_name
from desktop_search.index.segment import Segment
from desktop_search.index.snapshot import Snapshot
from desktop_search.search import names
from desktop_search.search.folders import FolderMatch, comparable_paths, counts_by_directory
from desktop_search.search.sources import ListedSource


def _listed(segment: Segment, docs: np.ndarray, counts: np.ndarray | None = None) -> Iterator[ListedSource]:
    if len(docs):
        yield ListedSource(segment, docs, np.ones(len(docs), np.uint32) if counts is None else counts)


def of_docs(snapshot: Snapshot, docs: np.ndarray) -> Iterator[ListedSource]:
    for segment, local in snapshot.by_segment(docs):
        yield from _listed(segment, local)


def of_piece(snapshot: Snapshot, text: str, without: np.ndarray) -> Iterator[ListedSource]:
    """`without` are the docs whose names hold it as a word or a part."""
    piece = searched_name(text)
    for segment in snapshot.segments:
        docs, counts = names.with_piece(segment, piece)
        is_new = ~np.isin(docs + segment.base, without)
        yield from _listed(segment, docs[is_new], counts[is_new])


def of_pattern(snapshot: Snapshot, pattern: str) -> Iterator[ListedSource]:
    folder, _, name = searched_name(pattern).rpartition(b"/")
    levels = [level for level in folder.split(b"/") if level.strip(b".*~")]
    ids = None
    if levels:
        pairs = zip(snapshot.directories(), comparable_paths(snapshot), strict=True)
        ids = [directory.id for directory, path in pairs if _has_levels(path, levels)]
    for segment in snapshot.segments:
        docs = names.with_pattern(segment, re.sub(rb"\*+", b"*", name or b"*"))
        if ids is not None:
            docs = docs[np.isin(segment.column("directory").take(docs), ids)]
        yield from _listed(segment, docs)


def _has_levels(path: bytes, levels: list[bytes]) -> bool:
    """In that order, with any others between them."""
    if not all(level.partition(b"*")[0] in path for level in levels):
        return False
    rest = iter(path.split(b"/"))
    return all(any(fnmatchcase(each, level.replace(b"[", b"[[]")) for each in rest) for level in levels)


def of_folders(snapshot: Snapshot, found: dict[int, FolderMatch]) -> Iterator[ListedSource]:
    by_directory = counts_by_directory(snapshot, found)
    if by_directory is None:
        return
    for segment in snapshot.segments:
        counts = by_directory.take(segment.column("directory"), mode="clip")
        docs = np.flatnonzero(counts)
        yield from _listed(segment, docs, counts[docs])
