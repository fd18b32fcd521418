"""The only code that changes the database. Each method is one transaction, or joins the one that is open."""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from desktop_search.index import catalogue, database, storage
from desktop_search.index.cache import Cache
from desktop_search.index.catalogue import Directory, EntryRow, FileKey, FileRow, State
from desktop_search.index.chunks import chunk_count
from desktop_search.index.layout import first_row
from desktop_search.index.merge_policy import SegmentSize
from desktop_search.index.segment import Segment, encode_dead, open_segments
from desktop_search.index.segment_writer import NewSegment, StagedRow
from desktop_search.messages import Message
from desktop_search.messages.problems import encode_problem
from desktop_search.text.stems import STEMMER_VERSION

# Sweeping and shrinking go in steps of some milliseconds, which never hold up a saved file.
_ROWS_PER_SWEEP = 1000
_PAGES_PER_SHRINK = 2000
_SPARE_SHARE = 0.1
"""Free pages up to this share are soon used again."""
_LONG_LOG_BYTES = 100_000_000
_READER_WAIT_MS = 100
_CACHE_BYTES = 32_000_000


class _Doomed(NamedTuple):
    """What it takes to delete an entry."""

    id: int
    fingerprint: int
    first_chunk: int
    length: int


_SELECT_DOOMED = f"SELECT {', '.join(_Doomed._fields)} FROM entries"


class Writer:
    def __init__(self, path: Path, text_version: str) -> None:
        """`text_version` is recorded in each new segment. Those with another are outdated."""
        self._path = path
        self._text_version = text_version
        self.db = database.open_for_writing(path)
        self._cache = Cache(_CACHE_BYTES)
        self._open_batches: set[int] = set()
        self._changes_seen = 0
        self.segment_changes = 0
        """Rises whenever `segment_sizes` would answer differently."""

    def close(self) -> None:
        self.db.close()

    @property
    def changes(self) -> int:
        return self.db.total_changes

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self.db.in_transaction:
            yield
            return
        self.db.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.db.execute("COMMIT")
        except BaseException:
            self.db.rollback()
            raise

    def _count(self, key: str) -> None:
        self.db.execute("UPDATE meta SET value = value + 1 WHERE key = ?", (key,))

    def set_meta(self, key: str, value: str | int) -> None:
        with self.transaction():
            if self.db.execute(
                "UPDATE meta SET value = ? WHERE key = ? AND value != ?", (value, key, value)
            ).rowcount:
                self._count("generation")

    def _insert(self, table: str, rows: Sequence[Sequence[object]], verb: str = "INSERT") -> None:
        if rows:
            self.db.executemany(f"{verb} INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)

    # Directories

    def add_directory(self, path: bytes, device: int, inode: int) -> Directory:
        with self.transaction():
            query = "INSERT INTO directories (path, device, inode) VALUES (?, ?, ?)"
            number = self.db.execute(query, (path, device, inode)).lastrowid
            self._count("directory_generation")
        return Directory(number or 0, path, device, inode)

    def save_directories(self, directories: Iterable[Directory]) -> None:
        rows = [
            (
                d.id,
                d.path,
                d.device,
                d.inode,
                d.offline,
                encode_problem(d.problem),
                d.gitignore,
                d.is_working_tree,
            )
            for d in directories
        ]
        with self.transaction():
            self._insert("directories", rows, "REPLACE")
            self._count("directory_generation")
            self._count("generation")

    def remove_directories(self, ids: list[int]) -> None:
        with self.transaction():
            self.remove_files(
                [FileKey(each, name) for each in ids for name in catalogue.names_in(self.db, each)]
            )
            self.db.executemany("DELETE FROM directories WHERE id = ?", [(number,) for number in ids])
            self._count("directory_generation")

    # Files and entries

    def save_files(self, rows: list[FileRow]) -> None:
        with self.transaction():
            self._insert("files", rows, "REPLACE")

    def give_up_ocr(self, file: FileKey, problem: Message) -> None:
        """Keep the text that the file has, and do not try again until it changes."""
        with self.transaction():
            query = "UPDATE files SET state = ? WHERE directory = ? AND name = ?"
            self.db.execute(query, (State.READ, *file))
            query = "UPDATE entries SET problem = ? WHERE directory = ? AND name = ? AND member IS NULL"
            self.db.execute(query, (encode_problem(problem), *file))
            self._count("generation")

    def remove_files(self, files: list[FileKey]) -> None:
        with self.transaction():
            self.remove_entries(dict.fromkeys(files, ()))
            self.db.executemany("DELETE FROM files WHERE directory = ? AND name = ?", files)

    def remove_entries(self, files: Mapping[FileKey, Collection[int]]) -> None:
        """Remove the entries of each file, but for those with the fingerprints given."""
        query = f"{_SELECT_DOOMED} WHERE directory = ? AND name = ?"
        with self.transaction():
            self._delete(
                [
                    entry
                    for file, kept in files.items()
                    for entry in map(_Doomed._make, self.db.execute(query, file))
                    if entry.fingerprint not in kept
                ]
            )

    def remove_entries_by_id(self, ids: list[int]) -> set[int]:
        """Returns those that were still there."""
        query = f"{_SELECT_DOOMED} WHERE id IN (SELECT value FROM json_each(?))"
        with self.transaction():
            entries = list(map(_Doomed._make, self.db.execute(query, (str(ids),))))
            self._delete(entries)
        return {entry.id for entry in entries}

    def _delete(self, entries: list[_Doomed]) -> None:
        if not entries:
            return
        self.db.executemany("DELETE FROM entries WHERE id = ?", [(entry.id,) for entry in entries])
        chunks = [(e.first_chunk, e.first_chunk + chunk_count(e.length)) for e in entries if e.length]
        self.db.executemany("DELETE FROM chunks WHERE id >= ? AND id < ?", chunks)
        self._mark_dead(np.array([entry.id for entry in entries]), self._segments())
        self._count("generation")

    # Segments

    def _segments(self) -> list[Segment]:
        return open_segments(self.db, self._cache)

    def _mark_dead(self, ids: np.ndarray, segments: list[Segment]) -> None:
        if not len(ids):
            return
        ids = np.sort(ids)
        for segment in segments:
            held = segment.column("id")
            if not len(held) or held.min() > ids[-1] or held.max() < ids[0]:
                continue
            live = segment.live & (ids.take(ids.searchsorted(held), mode="clip") != held)
            if np.array_equal(live, segment.live):
                continue
            self.db.execute(
                "UPDATE segments SET dead = ?, dead_slots = ?, dead_since = coalesce(dead_since, ?) "
                "WHERE id = ?",
                (encode_dead(live), int(segment.column("slots")[~live].sum()), time.time(), segment.id),
            )
            self.segment_changes += 1

    def open_batch(self) -> int:
        """An id under which rows can be staged. They are swept away unless the batch is published."""
        with self.transaction():
            self._count("last_batch")
            batch = catalogue.meta(self.db)["last_batch"]
            self.db.execute("INSERT INTO unpublished VALUES (?, 1)", (batch,))
        self._open_batches.add(batch)
        return batch

    def stage(self, rows: Mapping[str, Sequence[StagedRow]]) -> None:
        with self.transaction():
            for table in ("chunks", "blocks"):
                self._insert(table, rows.get(table, ()))

    def abandon(self, batch: int) -> None:
        self._open_batches.discard(batch)

    def publish(self, segment: NewSegment, entries: list[EntryRow], *, unread: bool = False) -> None:
        with self.transaction():
            self._insert("entries", entries)
            self._insert("columns", [(segment.id, *column) for column in segment.columns])
            self._insert("tables", [(segment.id, *table) for table in segment.tables])
            self.db.execute(
                "INSERT INTO segments (id, entries, slots, stemmer, text_version, unread) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (segment.id, segment.entries, segment.slots, STEMMER_VERSION, self._text_version, unread),
            )
            self.db.execute("DELETE FROM unpublished WHERE batch = ?", (segment.id,))
            self._count("generation")
        self.abandon(segment.id)
        self.segment_changes += 1

    def replace(self, ids: list[int], merged: NewSegment | None) -> None:
        """Put a merged segment in the place of its inputs, which may have lost entries meanwhile."""
        with self.transaction():
            if merged:
                old = [segment for segment in self._segments() if segment.id in ids]
                self.publish(merged, [], unread=old[0].unread)
                dead = np.concatenate([segment.column("id")[~segment.live] for segment in old])
                self._mark_dead(dead, [segment for segment in self._segments() if segment.id == merged.id])
            for query in (
                "DELETE FROM segments WHERE id = ?",
                "DELETE FROM columns WHERE segment = ?",
                "DELETE FROM tables WHERE segment = ?",
                "INSERT INTO unpublished VALUES (?, 0)",
            ):
                self.db.executemany(query, [(number,) for number in ids])
            self._count("generation")
        self.segment_changes += 1

    def mark_revised(self, ids: list[int]) -> None:
        query = "UPDATE segments SET text_version = ? WHERE id = ?"
        self.db.executemany(query, [(self._text_version, number) for number in ids])
        self.segment_changes += 1

    def segment_sizes(self, purge_before: float) -> list[SegmentSize]:
        query = (
            "SELECT id, slots, dead_slots, coalesce(dead_since < ?, 0) OR stemmer != ?, unread, "
            "text_version != ? FROM segments"
        )
        rows = self.db.execute(query, (purge_before, STEMMER_VERSION, self._text_version))
        return [SegmentSize(*row) for row in rows]

    # Giving space back

    def sweep(self) -> bool:
        """Delete some rows of merged segments and abandoned batches. False if there were none."""
        for batch, with_text in self.db.execute("SELECT * FROM unpublished").fetchall():
            if batch in self._open_batches:
                continue
            with self.transaction():
                for table in ("blocks", "chunks") if with_text else ("blocks",):
                    some = f"SELECT id FROM {table} WHERE id >= ? AND id < ? LIMIT {_ROWS_PER_SWEEP}"
                    bounds = first_row(batch), first_row(batch + 1)
                    deleted = self.db.execute(f"DELETE FROM {table} WHERE id IN ({some})", bounds).rowcount
                    if deleted == _ROWS_PER_SWEEP:
                        return True
                self.db.execute("DELETE FROM unpublished WHERE batch = ?", (batch,))
            return True
        return False

    def shrink(self) -> bool:
        """Cut some free pages off the file. False if too few are free to bother."""
        (free,) = self.db.execute("PRAGMA freelist_count").fetchone()
        (pages,) = self.db.execute("PRAGMA page_count").fetchone()
        if free <= _SPARE_SHARE * pages:
            return False
        self.db.executescript(f"PRAGMA incremental_vacuum({_PAGES_PER_SHRINK})")
        return True

    def trim_log(self, *, now: bool) -> None:
        """Empty the log if nothing was written since the last call, or if readers have let it grow long."""
        quiet, self._changes_seen = self.changes == self._changes_seen, self.changes
        size = storage.log_size(self._path.parent)
        if size and (now or quiet or size > _LONG_LOG_BYTES):
            self.empty_log()

    def empty_log(self) -> bool:
        """Truncate the write-ahead log, which holds old copies of pages. False if a reader still needs it."""
        (usual,) = self.db.execute("PRAGMA busy_timeout").fetchone()
        self.db.execute(f"PRAGMA busy_timeout = {_READER_WAIT_MS}")
        try:
            blocked, _, _ = self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            return not blocked
        finally:
            self.db.execute(f"PRAGMA busy_timeout = {usual}")

    def rewrite(self) -> None:
        database.rewrite(self._path)
