"""Verifies that the parts of an index are readable and agree with each other."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from desktop_search.index import catalogue
from desktop_search.index.blocks import decode_keys, decode_postings, decode_run
from desktop_search.index.database import damaged, interruptible
from desktop_search.index.endings import ENDINGS
from desktop_search.index.layout import CHUNK_WORDS, COLUMNS, FIELDS, SLOT
from desktop_search.index.lexicon import TABLES
from desktop_search.index.packing import decompress
from desktop_search.index.schema import columns_of, current_columns
from desktop_search.index.segment import Segment
from desktop_search.index.snapshot import Reader, Snapshot
from desktop_search.messages.failures import Damage

_CACHE_BYTES = 16_000_000
_CHUNKS = f"(length + {CHUNK_WORDS - 1}) / {CHUNK_WORDS}"
_STRAY_ROWS = (
    "entries LEFT JOIN files USING (directory, name) WHERE mtime IS NULL",
    "files LEFT JOIN entries USING (directory, name) WHERE id IS NULL",
    "files WHERE directory NOT IN (SELECT id FROM directories)",
    f"entries WHERE {_CHUNKS} != "
    f"(SELECT count(*) FROM chunks WHERE id >= first_chunk AND id < first_chunk + {_CHUNKS})",
)


def _segment_faults(segment: Segment) -> Iterator[Damage]:
    if (
        any(len(segment.column(name)) != len(segment) for name in COLUMNS)
        or segment.names().count(b"\n") != len(segment) + 1
    ):
        yield Damage.COUNTS
        return
    lengths, owners = np.zeros(len(segment), np.int64), segment.owners()
    for field in FIELDS:
        last_key = b""
        for block in segment.stored_blocks(field):
            run = decode_run(block)
            stored = decode_postings(run.keys, block.postings)
            sound = run.keys[0] > last_key and len(run.positions) == run.sizes.sum()
            if sound and run.positions.max() < len(owners) * SLOT:
                derived = run.postings(owners)
                sound = np.array_equal(derived.docs, stored.docs) and np.array_equal(
                    derived.counts, stored.counts
                )
            if not sound:
                yield Damage.COUNTS
                return
            last_key = run.keys[-1]
            if field == "text":
                np.add.at(lengths, stored.docs, stored.counts.astype(np.int64))
    if not np.array_equal(lengths, segment.column("length")):
        yield Damage.COUNTS
    for table in TABLES:
        for block in segment.stored_blocks(table):
            decode_keys(block.keys)
    for table in ENDINGS.values():
        if any((postings.docs >= len(segment)).any() for postings in segment.all_postings(table)):
            yield Damage.COUNTS


def _faults(snapshot: Snapshot) -> Iterator[Damage]:
    db = snapshot.db
    if db.execute("PRAGMA main.integrity_check(1)").fetchone() != ("ok",):
        yield Damage.PAGES
    stored = {(column.table, column.name) for column in columns_of(db)}
    if any((column.table, column.name) not in stored for column in current_columns()):
        yield Damage.SCHEMA
    json.loads(snapshot.meta["coverage"] or "{}")
    # Reading these decodes their problems.
    catalogue.all_directories(db)
    catalogue.entries_with_problems(db)
    catalogue.entries_with_withheld(db)
    if any(db.execute(f"SELECT 1 FROM {rows} LIMIT 1").fetchone() for rows in _STRAY_ROWS):
        yield Damage.CATALOGUE
    listed = np.fromiter((number for (number,) in db.execute("SELECT id FROM entries ORDER BY id")), np.int64)
    if not np.array_equal(listed, np.sort(snapshot.column("id")[snapshot.live])):
        yield Damage.CATALOGUE
    for segment in snapshot.segments:
        yield from _segment_faults(segment)
    for (data,) in db.execute("SELECT data FROM chunks"):
        decompress(data)


def verify(index_dir: Path) -> None:
    """Raises `DamagedIndexError` for damage, and for nothing else.

    Every compressed part carries a checksum, so reading it is a check too.
    """
    try:
        with (
            closing(Reader(index_dir, _CACHE_BYTES)) as reader,
            reader.snapshot() as snapshot,
            interruptible(snapshot.db),
        ):
            fault = next(_faults(snapshot), None)
    except (ValueError, LookupError, TypeError) as error:
        raise damaged(Damage.UNDECODABLE) from error
    if fault:
        raise damaged(fault)
