"""The rows that say which directories, files and entries the index holds."""

import os
import sqlite3
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from desktop_search.index.packing import sums, unpack

FileKey = tuple[int, bytes]
"""A directory's id and a name in it."""
KnownFile = tuple[tuple[int, ...], str, int]
"""A file's stamp, recipe and state."""
EntryRow = tuple[Any, ...]
"""A row of `entries`, in the order of its columns."""


class State(IntEnum):
    READ = 0
    AWAITS_OCR = 1
    NOT_OPENED = 2
    """The system refused the file, which may pass without any change to it."""


class Stamp(NamedTuple):
    """What `stat` says of a file. While it stays the same, the file is not opened again."""

    size: int
    mtime: int
    ctime: int
    inode: int


class FileRow(NamedTuple):
    directory: int
    name: bytes
    size: int
    mtime: int
    ctime: int
    inode: int
    hash: int
    recipe: str
    """The formats that read it, with their versions."""
    state: int
    costly: bool
    """Whether copying its stored text is cheaper than extracting it, should it turn up elsewhere."""


@dataclass(slots=True)
class Directory:
    id: int
    path: bytes
    device: int
    inode: int
    offline: bool
    problem: str


@dataclass(frozen=True, slots=True)
class StoredEntry:
    id: int
    directory: int
    name: bytes
    member: str | None
    kind: int
    size: int
    title: str
    author: str
    date: int | None
    problem: str
    fingerprint: int
    first_chunk: int
    length: int
    pages: bytes | None
    path: str
    offline: bool

    def page_starts(self) -> np.ndarray | None:
        """The word at which each page but the first starts; None without pages."""
        return None if self.pages is None else sums(unpack(self.pages))


def encode_member(member: str | None) -> bytes | None:
    return None if member is None else member.encode(errors="surrogatepass")


def find_entries(db: sqlite3.Connection, condition: str, *values: object) -> list[StoredEntry]:
    rows = db.execute(
        "SELECT entries.*, path, offline FROM entries JOIN directories ON directories.id = directory "
        f"WHERE {condition}",
        values,
    )
    found = []
    for number, directory, name, member, *details, parent, offline in rows:
        path = os.fsdecode(os.path.join(parent, name))
        member = None if member is None else member.decode(errors="surrogatepass")
        row: EntryRow = (number, directory, name, member, *details, path, bool(offline))
        found.append(StoredEntry(*row))
    return found


def entries_by_id(db: sqlite3.Connection, ids: list[int]) -> list[StoredEntry]:
    """In the order of `ids`, without those that are gone."""
    found = {e.id: e for e in find_entries(db, "entries.id IN (SELECT value FROM json_each(?))", str(ids))}
    return [found[number] for number in ids if number in found]


def entries_of_file(db: sqlite3.Connection, directory: int, name: bytes) -> list[StoredEntry]:
    return find_entries(db, "directory = ? AND name = ? ORDER BY entries.id", directory, name)


def all_directories(db: sqlite3.Connection) -> list[Directory]:
    return [Directory(*row) for row in db.execute("SELECT * FROM directories")]


def file_at(db: sqlite3.Connection, path: bytes) -> FileRow | None:
    query = "SELECT files.* FROM directories JOIN files ON directory = id WHERE path = ? AND name = ?"
    row = db.execute(query, os.path.split(path)).fetchone()
    return FileRow(*row) if row else None


def file_row(db: sqlite3.Connection, directory: int, name: bytes) -> FileRow | None:
    row = db.execute("SELECT * FROM files WHERE directory = ? AND name = ?", (directory, name)).fetchone()
    return FileRow(*row) if row else None


def stamps_in(db: sqlite3.Connection, directory: int, names: set[bytes] | None) -> dict[bytes, KnownFile]:
    query = "SELECT name, size, mtime, ctime, inode, recipe, state FROM files WHERE directory = ?"
    if names is None:
        rows = db.execute(query, (directory,)).fetchall()
    else:
        rows = [row for name in names for row in db.execute(f"{query} AND name = ?", (directory, name))]
    return {row[0]: (row[1:5], row[5], row[6]) for row in rows}


def costly_files(db: sqlite3.Connection, digest: int, size: int) -> list[FileRow]:
    query = "SELECT * FROM files WHERE costly AND hash = ? AND size = ? LIMIT 8"
    return [FileRow(*row) for row in db.execute(query, (digest, size))]


def fingerprints(db: sqlite3.Connection, directory: int, name: bytes) -> frozenset[int]:
    query = "SELECT fingerprint FROM entries WHERE directory = ? AND name = ? AND fingerprint"
    return frozenset(fingerprint for (fingerprint,) in db.execute(query, (directory, name)))


def meta(db: sqlite3.Connection) -> dict[str, Any]:
    return dict(db.execute("SELECT key, value FROM meta"))
