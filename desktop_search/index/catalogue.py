"""The *catalogue*: the rows that say which directories, files and entries the index holds."""

import os
import sqlite3
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, TypedDict, cast

import numpy as np

from desktop_search.index.packing import sums, unpack
from desktop_search.messages import Message
from desktop_search.messages.problems import OUR_FAULTS, decode_problem

_MOST_TWINS = 8
"""Any one will do, but some may have been read by an older reader."""


class Meta(TypedDict):
    identity: int
    """Tells this database from one that replaces it."""
    generation: int
    directory_generation: int
    last_batch: int
    coverage: str
    """The folders and rules that the catalogue was last held against."""
    must_erase: int
    erasures: int
    revision: int
    """The rules for text that every segment follows, with no secret of theirs left in the database."""


class FileKey(NamedTuple):
    directory: int
    name: bytes


class State(IntEnum):
    READ = 0
    AWAITS_OCR = 1
    NOT_OPENED = 2
    """The system refused the file, which may pass without any change to it."""
    UNREAD = 3
    """So far it is listed by its name only."""
    FAILED = 4
    """Text is missing through our own fault, so it is read again at each start and each update."""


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
    readers: str
    """The formats that read it, with their versions."""
    state: int
    costly: bool
    """Whether copying its stored text is cheaper than extracting it, should it turn up elsewhere."""

    @property
    def key(self) -> FileKey:
        return FileKey(self.directory, self.name)

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.size, self.mtime, self.ctime, self.inode)


class EntryRow(NamedTuple):
    id: int
    directory: int
    name: bytes
    member: bytes | None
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
    withheld: str
    awaits_ocr: bool
    named_by_subject: bool
    sender: str
    recipients: str


class MemberRow(NamedTuple):
    id: int
    name: bytes
    member: str
    named_by_subject: bool


@dataclass(slots=True)
class Directory:
    id: int
    path: bytes
    device: int
    inode: int
    offline: bool = False
    problem: Message | None = None
    gitignore: bytes = b""
    """Its `.gitignore` file, if its folder obeys those."""
    is_working_tree: bool = False

    @property
    def identity(self) -> tuple[int, int]:
        return self.device, self.inode


@dataclass(frozen=True, slots=True)
class StoredEntry:
    """An `EntryRow` decoded, with its place on the disk."""

    id: int
    directory: int
    name: bytes
    member: str | None
    kind: int
    size: int
    title: str
    author: str
    date: int | None
    problem: Message | None
    fingerprint: int
    first_chunk: int
    length: int
    pages: bytes | None
    withheld: Message | None
    awaits_ocr: bool
    named_by_subject: bool
    sender: str
    recipients: str
    path: str
    offline: bool

    @staticmethod
    def of(row: EntryRow, parent: bytes, offline: bool) -> "StoredEntry":
        return StoredEntry(
            id=row.id,
            directory=row.directory,
            name=row.name,
            member=None if row.member is None else row.member.decode(errors="surrogatepass"),
            kind=row.kind,
            size=row.size,
            title=row.title,
            author=row.author,
            date=row.date,
            problem=decode_problem(row.problem),
            fingerprint=row.fingerprint,
            first_chunk=row.first_chunk,
            length=row.length,
            pages=row.pages,
            withheld=decode_problem(row.withheld),
            awaits_ocr=bool(row.awaits_ocr),
            named_by_subject=bool(row.named_by_subject),
            sender=row.sender,
            recipients=row.recipients,
            path=os.fsdecode(os.path.join(parent, row.name)),
            offline=bool(offline),
        )

    def page_starts(self) -> np.ndarray | None:
        """The word at which each page but the first starts; None without pages."""
        return None if self.pages is None else sums(unpack(self.pages))


def encode_member(member: str | None) -> bytes | None:
    return None if member is None else member.encode(errors="surrogatepass")


def meta(db: sqlite3.Connection) -> Meta:
    # Format 1 lacks these two.
    return cast(Meta, {"erasures": 0, "revision": 0} | dict(db.execute("SELECT key, value FROM meta")))


def has_whole_meta(db: sqlite3.Connection) -> bool:
    stored = meta(db)
    return all(isinstance(stored.get(key), kind) for key, kind in Meta.__annotations__.items())


# Directories


def directory_of(
    id: int, path: bytes, device: int, inode: int, offline: int, problem: str, gitignore: bytes, git: int
) -> Directory:
    return Directory(id, path, device, inode, bool(offline), decode_problem(problem), gitignore, bool(git))


def all_directories(db: sqlite3.Connection) -> list[Directory]:
    return [directory_of(*row) for row in db.execute("SELECT * FROM directories")]


def gitignore_files(db: sqlite3.Connection) -> dict[bytes, bytes]:
    return dict(db.execute("SELECT path, gitignore FROM directories WHERE length(gitignore)"))


def holds_path(db: sqlite3.Connection, path: bytes) -> bool:
    is_directory = db.execute("SELECT 1 FROM directories WHERE path = ?", (path,)).fetchone()
    return bool(is_directory or file_at(db, path))


# Files


def file_at(db: sqlite3.Connection, path: bytes) -> FileRow | None:
    query = "SELECT files.* FROM directories JOIN files ON directory = id WHERE path = ? AND name = ?"
    row = db.execute(query, os.path.split(path)).fetchone()
    return FileRow._make(row) if row else None


def file_row(db: sqlite3.Connection, directory: int, name: bytes) -> FileRow | None:
    row = db.execute("SELECT * FROM files WHERE directory = ? AND name = ?", (directory, name)).fetchone()
    return FileRow._make(row) if row else None


def files_in(db: sqlite3.Connection, directory: int, names: Collection[bytes] | None) -> dict[bytes, FileRow]:
    """Those of the names that the directory holds, or all."""
    if names is not None:
        return {name: row for name in names if (row := file_row(db, directory, name))}
    rows = map(FileRow._make, db.execute("SELECT * FROM files WHERE directory = ?", (directory,)))
    return {row.name: row for row in rows}


def names_in(db: sqlite3.Connection, directory: int) -> list[bytes]:
    return [name for (name,) in db.execute("SELECT name FROM files WHERE directory = ?", (directory,))]


def costly_files(db: sqlite3.Connection, digest: int, size: int) -> list[FileRow]:
    query = f"SELECT * FROM files WHERE costly AND hash = ? AND size = ? LIMIT {_MOST_TWINS}"
    return list(map(FileRow._make, db.execute(query, (digest, size))))


def outdated_links(db: sqlite3.Connection, stamp: Stamp) -> list[FileKey]:
    """The files with that inode, on any drive, that were read before it last changed."""
    query = "SELECT directory, name FROM files WHERE inode = ? AND mtime != ?"
    return list(map(FileKey._make, db.execute(query, (stamp.inode, stamp.mtime))))


def count_files(db: sqlite3.Connection) -> dict[State, int]:
    return {
        State(state): count for state, count in db.execute("SELECT state, count(*) FROM files GROUP BY 1")
    }


# Entries


def _find_entries(db: sqlite3.Connection, condition: str, *values: object) -> list[StoredEntry]:
    query = "SELECT path, offline, entries.* FROM entries JOIN directories ON directories.id = directory"
    rows = db.execute(f"{query} WHERE {condition}", values)
    return [StoredEntry.of(EntryRow._make(row), parent, offline) for parent, offline, *row in rows]


def entries_by_id(db: sqlite3.Connection, ids: list[int]) -> list[StoredEntry]:
    """In the order of `ids`, without those that are gone."""
    found = {e.id: e for e in _find_entries(db, "entries.id IN (SELECT value FROM json_each(?))", str(ids))}
    return [found[number] for number in ids if number in found]


def entries_of_file(db: sqlite3.Connection, directory: int, name: bytes) -> list[StoredEntry]:
    return _find_entries(db, "directory = ? AND name = ? ORDER BY entries.id", directory, name)


def entries_with_problems(db: sqlite3.Connection) -> list[StoredEntry]:
    return _find_entries(db, "entries.problem != ''")


def entries_with_withheld(db: sqlite3.Connection) -> list[StoredEntry]:
    return _find_entries(db, "withheld != ''")


def entry_ids(db: sqlite3.Connection, file: FileKey) -> list[int]:
    return [
        number for (number,) in db.execute("SELECT id FROM entries WHERE directory = ? AND name = ?", file)
    ]


def members_in(db: sqlite3.Connection, directory: int) -> Iterator[MemberRow]:
    """Grouped by file."""
    query = "SELECT id, name, member, named_by_subject FROM entries WHERE directory = ? AND member NOT NULL"
    for number, name, member, named_by_subject in db.execute(f"{query} ORDER BY name", (directory,)):
        yield MemberRow(number, name, member.decode(errors="surrogatepass"), bool(named_by_subject))


def fingerprints(db: sqlite3.Connection, file: FileKey) -> dict[int, bool]:
    """Of a mailbox's messages, each with whether some part of it awaits OCR.

    One that we failed on through our own fault is left out, so that it is read again.
    """
    query = (
        "SELECT fingerprint, max(awaits_ocr) FROM entries WHERE directory = ? AND name = ? AND fingerprint"
    )
    faults = " OR ".join(f"problem LIKE '[\"{code.name}\"%'" for code in OUR_FAULTS)
    return {
        fingerprint: bool(awaits)
        for fingerprint, awaits in db.execute(f"{query} GROUP BY 1 HAVING NOT max({faults})", file)
    }
