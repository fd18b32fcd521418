"""Reads whatever can still be read of a damaged database's catalogue and stored text."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from zstandard import ZstdError

from desktop_search.index import catalogue, database
from desktop_search.index.cache import Cache
from desktop_search.index.catalogue import Directory, EntryRow, FileKey, FileRow, StoredEntry
from desktop_search.index.chunks import chunk_count
from desktop_search.index.packing import decompress
from desktop_search.index.schema import current_columns, present_as_current
from desktop_search.index.segment import open_segments

T = TypeVar("T")

_LARGEST_ID = 2**62
_HEADER_BYTES, _PAGE_BYTES = 100, 8192
_PAGE_COUNT, _FREE_LIST = slice(28, 32), slice(32, 40)
"""Places in SQLite's header: https://sqlite.org/fileformat.html"""


def _attempt(read: Callable[[], T]) -> T | None:
    """None if what it reads is damaged. A failing disk or a busy lock is no reason to give text up."""
    try:
        return read()
    except sqlite3.DatabaseError as error:
        if database.is_damage(error) or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
            return None
        raise
    except (ZstdError, database.DamagedIndexError, ValueError, LookupError, TypeError, AttributeError):
        return None


def _open(path: Path) -> sqlite3.Connection | None:
    db = database.connect(path)
    db.text_factory = partial(bytes.decode, errors="replace")

    def prepare() -> bool:
        # With this, SQLite passes over a garbled schema row, and a file that is shorter than it should be.
        db.execute("PRAGMA writable_schema = ON")
        present_as_current(db)
        return db.execute("SELECT 1 FROM sqlite_master WHERE name = 'entries'").fetchone() is not None

    if _attempt(prepare):
        return db
    db.close()
    return None


@contextmanager
def opened(path: Path, sound: Path) -> Iterator["Wreck | None"]:
    """None if nothing can be read. A ruined header, or first page, is replaced by that of `sound`."""
    db = _open(path)
    for size in (_HEADER_BYTES, _PAGE_BYTES):
        if db is None:
            start = bytearray(sound.read_bytes()[:size])
            start[_PAGE_COUNT], start[_FREE_LIST] = bytes(4), bytes(8)
            with path.open("r+b") as file:
                file.write(start)
            db = _open(path)
    if db is None:
        yield None
        return
    with closing(db):
        yield Wreck(db)


class Wreck:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._columns = current_columns()

    def _scan(self, table: str, low: int, high: int, order: str) -> tuple[list[Any], bool]:
        """Rows between two ids until damage stops it, and whether none did."""
        columns = ", ".join(column.name for column in self._columns if column.table == table)
        query = f"SELECT {columns} FROM {table} WHERE id > ? AND id < ? ORDER BY id {order}"
        rows: list[Any] = []

        def read() -> bool:
            # The cursor looks one row ahead, so the last before the damage is asked for by itself.
            with suppress(sqlite3.DatabaseError):
                rows.extend(self._db.execute(query, (low, high)))
                return True
            last = rows[-1][0] if rows else None
            bounds = (low, high) if last is None else (last, high) if order == "ASC" else (low, last)
            rows.extend(self._db.execute(f"{query} LIMIT 1", bounds))
            return False

        return rows, bool(_attempt(read))

    def _rows(self, table: str) -> Iterator[Any]:
        """After a damaged page it leaps ever further ahead, then reads back from where it lands."""
        last, leap = 0, 0
        while last + leap < _LARGEST_ID:
            rows, whole = self._scan(table, last + leap, _LARGEST_ID, "ASC")
            if rows or whole:
                yield from reversed(self._scan(table, last, last + leap + 1, "DESC")[0])
                yield from rows
            if whole:
                return
            last, leap = (max(rows[-1][0], last + leap + 1), 1) if rows else (last, 2 * leap + 1)

    def meta(self) -> catalogue.Meta | None:
        return _attempt(lambda: catalogue.meta(self._db) if catalogue.has_whole_meta(self._db) else None)

    def directories(self) -> dict[int, Directory]:
        # The index of paths is a second copy of them.
        query = "SELECT id, path FROM main.directories INDEXED BY sqlite_autoindex_directories_1"
        paths = _attempt(lambda: self._db.execute(query).fetchall()) or []
        found = {number: Directory(number, path, 0, 0) for number, path in paths}
        for row in self._rows("directories"):
            if directory := _attempt(partial(catalogue.directory_of, *row)):
                found[directory.id] = directory
        by_path = {each.path: each for each in found.values() if isinstance(each.path, bytes)}
        return {each.id: each for each in by_path.values()}

    def entries(self, directories: dict[int, Directory]) -> dict[FileKey, list[StoredEntry]]:
        by_file: dict[FileKey, list[StoredEntry]] = {}
        for row in map(EntryRow._make, self._rows("entries")):
            if entry := _attempt(lambda row=row: _decode(row, directories)):  # type: ignore[misc]
                by_file.setdefault(FileKey(entry.directory, entry.name), []).append(entry)
        return by_file

    def has_all(self, ids: list[int]) -> bool:
        """Whether the segments are known to hold no other entry."""

        def compare() -> bool:
            segments = open_segments(self._db, Cache(0))
            held = np.concatenate([segment.column("id")[segment.live] for segment in segments])
            return bool(np.isin(held, ids).all())

        return bool(_attempt(compare))

    def file(self, key: FileKey) -> FileRow | None:
        row = _attempt(lambda: catalogue.file_row(self._db, *key))
        return row if row and all(isinstance(number, int) for number in row.stamp) else None

    def chunks(self, entry: StoredEntry) -> Iterator[str | None]:
        """None for each that is lost."""
        for number in range(entry.first_chunk, entry.first_chunk + chunk_count(entry.length)):
            yield _attempt(partial(self._chunk, number))

    def _chunk(self, number: int) -> str:
        (data,) = self._db.execute("SELECT data FROM chunks WHERE id = ?", (number,)).fetchone()
        return decompress(data).decode()


def _decode(row: EntryRow, directories: dict[int, Directory]) -> StoredEntry | None:
    numbers = (row.kind, row.size, row.fingerprint, row.first_chunk, row.length, row.date or 0)
    texts = (row.title, row.author)
    if all(isinstance(each, int) for each in numbers) and all(isinstance(each, str) for each in texts):
        return StoredEntry.of(row, directories[row.directory].path, False) if row.length < 2**32 else None
    return None
