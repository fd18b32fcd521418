"""A *visit* is one look at one directory. Everything here may block, so it runs on a volume's own thread."""

import os
import stat
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from desktop_search.index.catalogue import Directory
from desktop_search.sync import disk
from desktop_search.sync.disk import ABSENT, Listing
from desktop_search.sync.rules.roots import GITIGNORE

_LONGEST_GITIGNORE = 1_000_000

Identity = tuple[int, int]
"""A directory's device and inode."""
Enter = Callable[[bytes, Identity], None]
"""Told of each directory just before it is listed whole."""


class Visit(NamedTuple):
    path: bytes
    names: frozenset[bytes] | None = None
    """The names to look at, or None for all. With none at all it only shows that the directory is there."""
    urgent: bool = False
    """An event led to it."""
    tests_access: bool = False
    examines_volumes: bool = False
    """A name that is a volume was seen to be no directory, so it cannot hang."""


@dataclass(slots=True)
class Sighting:
    """What a visit found."""

    visit: Visit
    names: frozenset[bytes] | None
    """Those of the visit, or None if the directory was not as expected and so was listed whole."""
    identity: Identity = (0, 0)
    listing: Listing = field(default_factory=Listing)
    error: OSError | None = None
    is_absent: bool = False
    moved_from: bytes | None = None
    """The catalogue has this directory under that path, where it no longer is."""
    above: tuple[bytes, int] | None = None
    """For a missing root, the nearest directory above it that exists, and its device."""
    readable: frozenset[bytes] = frozenset()
    gitignore: bytes = b""


class Surroundings(NamedTuple):
    """What a visit may ask of the thread that commits. Each is one look into a dictionary."""

    directory_at: Callable[[bytes], Directory | None]
    directory_with: Callable[[Identity], Directory | None]
    obeys_gitignore: Callable[[bytes], bool]
    roots: Container[bytes]
    volumes: Container[bytes]
    enter: Enter


def make_visit(sighting: Sighting, around: Surroundings) -> None:
    path = sighting.visit.path
    try:
        info = disk.examine(path, follow_link=path in around.roots)
        if not stat.S_ISDIR(info.st_mode) or (disk.is_concealed(info) and path not in around.roots):
            raise NotADirectoryError
        sighting.identity = disk.identity_of(info)
        if sighting.visit.names == frozenset():
            disk.await_answer(path)
        _list(sighting, around)
    except OSError as error:
        sighting.error = error
        sighting.is_absent = isinstance(error, ABSENT) and disk.identity_at(path) != sighting.identity
        if sighting.is_absent and path in around.roots:
            sighting.above = _nearest_above(path)


def _list(sighting: Sighting, around: Surroundings) -> None:
    visit, path, identity = sighting.visit, sighting.visit.path, sighting.identity
    known, obeys = around.directory_at(path), around.obeys_gitignore(path)
    if (
        not known
        or known.offline
        or known.identity != identity
        or (obeys and GITIGNORE in (visit.names or ()))
    ):
        sighting.names = None
    if not known and identity[1] and (before := around.directory_with(identity)):
        former = before.path
        # An offline directory's numbers may have gone to another drive.
        if not before.offline and disk.identity_at(former) != identity:
            sighting.moved_from = former
    if sighting.names is None:
        around.enter(path, identity)
        sighting.listing.fill(path)
        if obeys and GITIGNORE in sighting.listing.files:
            sighting.gitignore = _read_gitignore(path, sighting.listing.files[GITIGNORE])
    else:
        sighting.listing.fill_with(path, sighting.names, () if visit.examines_volumes else around.volumes)
    if visit.tests_access and visit.names:
        sighting.readable = frozenset(
            name for name in visit.names if disk.is_readable(os.path.join(path, name))
        )


def _read_gitignore(directory: bytes, info: os.stat_result) -> bytes:
    with suppress(OSError):
        if not disk.is_placeholder(info):
            with open(disk.open_regular(os.path.join(directory, GITIGNORE)), "rb") as file:
                return file.read(_LONGEST_GITIGNORE)
    return b""


def _nearest_above(path: bytes) -> tuple[bytes, int] | None:
    while (parent := os.path.dirname(path)) != path:
        path = parent
        if identity := disk.identity_at(path, follow_link=True):
            return path, identity[0]
    return None
