"""The only code that changes the database. Each method is one transaction, or joins the one that is open."""

import sqlite3
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from desktop_search.errors import DesktopSearchError
from desktop_search.index import catalogue, database
from desktop_search.index.cache import Cache
from desktop_search.index.catalogue import Directory, EntryRow, FileKey, FileRow
from desktop_search.index.chunks import chunk_count
from desktop_search.index.layout import first_row
from desktop_search.index.merge_policy import SegmentSize
from desktop_search.index.segment import Segment, encode_dead, open_segments
from desktop_search.index.segment_writer import NewSegment, Row
from desktop_search.text.stems import STEMMER_VERSION

_ROWS_PER_SWEEP = 1000
_PAGES_PER_SHRINK = 2000
_SPARE_SHARE = 0.1
_LONG_LOG_BYTES = 100_000_000
_READER_PATIENCE_MS = 100


class Writer:
    def __init__(self, index_dir: Path) -> None:
        self._index_dir = index_dir
        self.db = database.open_for_writing(index_dir)
        self._cache = Cache(32_000_000)
        self._open_batches: set[int] = set()
        self._changes_seen = 0

    def close(self) -> None:
        self.db.close()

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

    def set_meta(self, key: str, value: object) -> None:
        self.db.execute("UPDATE meta SET value = ? WHERE key = ?", (value, key))

    def _insert(self, table: str, rows: Collection[Row], verb: str = "INSERT") -> None:
        if rows:
            self.db.executemany(f"{verb} INTO {table} VALUES ({','.join('?' * len(next(iter(rows))))})", rows)

    # Directories

    def add_directory(self, path: bytes, device: int, inode: int) -> Directory:
        with self.transaction():
            query = "INSERT INTO directories (path, device, inode) VALUES (?, ?, ?)"
            number = self.db.execute(query, (path, device, inode)).lastrowid
            self._count("directory_generation")
        return Directory(number or 0, path, device, inode, False, "")

    def save_directories(self, directories: Iterable[Directory]) -> None:
        with self.transaction():
            self.db.executemany(
                "REPLACE INTO directories VALUES (?, ?, ?, ?, ?, ?)",
                [(d.id, d.path, d.device, d.inode, d.offline, d.problem) for d in directories],
            )
            self._count("directory_generation")
            self._count("generation")

    def remove_directories(self, ids: list[int]) -> None:
        with self.transaction():
            query = "SELECT directory, name FROM files WHERE directory = ?"
            self.remove_files([file for number in ids for file in self.db.execute(query, (number,))])
            self.db.executemany("DELETE FROM directories WHERE id = ?", [(number,) for number in ids])
            self._count("directory_generation")

    # Files

    def save_files(self, rows: list[FileRow]) -> None:
        with self.transaction():
            self._insert("files", rows, "REPLACE")

    def give_up_ocr(self, file: FileKey, problem: str) -> None:
        """Keep the text that the file has, and do not try again until it changes."""
        with self.transaction():
            self.db.execute("UPDATE files SET state = 0 WHERE directory = ? AND name = ?", file)
            query = "UPDATE entries SET problem = ? WHERE directory = ? AND name = ? AND member IS NULL"
            self.db.execute(query, (problem, *file))
            self._count("generation")

    def remove_files(self, files: list[FileKey]) -> None:
        with self.transaction():
            self.remove_entries(dict.fromkeys(files, ()))
            self.db.executemany("DELETE FROM files WHERE directory = ? AND name = ?", files)

    def remove_entries(self, files: Mapping[FileKey, Collection[int]]) -> None:
        """Remove the entries of each file, but for those with the fingerprints given."""
        query = "SELECT id, fingerprint, first_chunk, length FROM entries WHERE directory = ? AND name = ?"
        with self.transaction():
            gone = [
                row
                for file, kept in files.items()
                for row in self.db.execute(query, file)
                if row[1] not in kept
            ]
            if not gone:
                return
            self.db.executemany("DELETE FROM entries WHERE id = ?", [row[:1] for row in gone])
            chunks = [(first, first + chunk_count(length)) for _, _, first, length in gone]
            self.db.executemany("DELETE FROM chunks WHERE id >= ? AND id < ?", chunks)
            self._mark_dead(np.array([row[0] for row in gone]), self._segments(), time.time())
            self._count("generation")

    # Segments

    def _segments(self) -> list[Segment]:
        return open_segments(self.db, self._cache)

    def _mark_dead(self, ids: np.ndarray, segments: list[Segment], since: float) -> None:
        for segment in segments:
            live = segment.live & ~np.isin(segment.column("id"), ids)
            if np.array_equal(live, segment.live):
                continue
            self.db.execute(
                "UPDATE segments SET dead = ?, dead_slots = ?, dead_since = coalesce(dead_since, ?) "
                "WHERE id = ?",
                (encode_dead(live), int(segment.column("slots")[~live].sum()), since, segment.id),
            )

    def open_batch(self) -> int:
        """An id under which rows can be staged. They are swept away unless the batch is published."""
        with self.transaction():
            self._count("last_batch")
            batch = int(catalogue.meta(self.db)["last_batch"])
            self.db.execute("INSERT INTO unpublished VALUES (?, 1)", (batch,))
        self._open_batches.add(batch)
        return batch

    def stage(self, rows: dict[str, list[Row]]) -> None:
        with self.transaction():
            for table in ("chunks", "blocks"):
                self._insert(table, rows.get(table, ()))

    def abandon(self, batch: int) -> None:
        self._open_batches.discard(batch)

    def publish(self, segment: NewSegment, entries: list[EntryRow]) -> None:
        with self.transaction():
            self._insert("entries", entries)
            self._insert("columns", [(segment.id, *column) for column in segment.columns])
            self._insert("tables", [(segment.id, *table) for table in segment.tables])
            query = "INSERT INTO segments (id, entries, slots, stemmer) VALUES (?, ?, ?, ?)"
            self.db.execute(query, (segment.id, segment.entries, segment.slots, STEMMER_VERSION))
            self.db.execute("DELETE FROM unpublished WHERE batch = ?", (segment.id,))
            self._count("generation")
        self.abandon(segment.id)

    def replace(self, ids: list[int], merged: NewSegment | None) -> None:
        """Put a merged segment in the place of its inputs, which may have lost entries meanwhile."""
        with self.transaction():
            if merged:
                old = [segment for segment in self._segments() if segment.id in ids]
                self.publish(merged, [])
                dead = np.concatenate([segment.column("id")[~segment.live] for segment in old])
                self._mark_dead(dead, [s for s in self._segments() if s.id == merged.id], time.time())
            for query in (
                "DELETE FROM segments WHERE id = ?",
                "DELETE FROM columns WHERE segment = ?",
                "DELETE FROM tables WHERE segment = ?",
                "INSERT INTO unpublished VALUES (?, 0)",
            ):
                self.db.executemany(query, [(number,) for number in ids])
            self._count("generation")

    def order_erasure(self) -> None:
        """Make every dead word overdue. This outlasts a crash, so the erasure always finishes."""
        with self.transaction():
            self.db.execute("UPDATE segments SET dead_since = 0 WHERE dead IS NOT NULL")
            self.set_meta("must_erase", 1)

    def segment_sizes(self, purge_before: float) -> list[SegmentSize]:
        query = "SELECT id, slots, dead_slots, coalesce(dead_since < ?, 0) OR stemmer != ? FROM segments"
        return [SegmentSize(*row) for row in self.db.execute(query, (purge_before, STEMMER_VERSION))]

    # Giving space back, in steps that never hold up a saved file

    def sweep(self) -> bool:
        """Delete some rows of merged segments and abandoned batches. False if there were none."""
        for batch, with_text in self.db.execute("SELECT * FROM unpublished").fetchall():
            if batch in self._open_batches:
                continue
            with self.transaction():
                for table in ("blocks", "chunks") if with_text else ("blocks",):
                    some = f"SELECT id FROM {table} WHERE id >= ? AND id < ? LIMIT {_ROWS_PER_SWEEP}"
                    bounds = first_row(batch), first_row(batch + 1)
                    if (
                        self.db.execute(f"DELETE FROM {table} WHERE id IN ({some})", bounds).rowcount
                        == _ROWS_PER_SWEEP
                    ):
                        return True
                self.db.execute("DELETE FROM unpublished WHERE batch = ?", (batch,))
            return True
        return False

    def shrink(self) -> bool:
        """Cut some free pages off the file. False if too few are free to bother."""
        ((free,),), ((pages,),) = (
            self.db.execute("PRAGMA freelist_count"),
            self.db.execute("PRAGMA page_count"),
        )
        if free <= _SPARE_SHARE * pages:
            return False
        self.db.executescript(f"PRAGMA incremental_vacuum({_PAGES_PER_SHRINK})")
        return True

    def trim_log(self, *, now: bool) -> None:
        """Empty the log if nothing was written since the last call, or if readers have let it grow long."""
        quiet, self._changes_seen = self.db.total_changes == self._changes_seen, self.db.total_changes
        size = database.log_size(self._index_dir)
        if size and (now or quiet or size > _LONG_LOG_BYTES):
            self.empty_log()

    def empty_log(self) -> bool:
        """Truncate the write-ahead log, which holds old copies of pages. False if a reader still needs it."""
        ((usual,),) = self.db.execute("PRAGMA busy_timeout")
        self.db.execute(f"PRAGMA busy_timeout = {_READER_PATIENCE_MS}")
        try:
            return not self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        finally:
            self.db.execute(f"PRAGMA busy_timeout = {usual}")

    def scrub(self) -> None:
        """Rewrite the file: SQLite can leave copies of deleted rows in the unused middle of a live page."""
        database.discard_damaged(self._index_dir)
        try:
            database.run_apart(
                self._index_dir, "PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(PASSIVE); VACUUM"
            )
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_FULL:
                raise
            raise DesktopSearchError("The disk is too full to finish erasing. Free some space.") from error
