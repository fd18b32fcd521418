"""Verifies that the parts of an index are readable and agree with each other."""

import json
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from desktop_search.index.blocks import decode_keys, decode_postings, decode_run
from desktop_search.index.database import damaged, interruptible, open_empty
from desktop_search.index.layout import CHUNK_WORDS, COLUMNS, FIELDS, SLOT
from desktop_search.index.packing import decompress
from desktop_search.index.segment import Segment
from desktop_search.index.snapshot import Snapshot

_CHUNKS = f"(length + {CHUNK_WORDS - 1}) / {CHUNK_WORDS}"
_COLUMNS_OF_TABLES = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
_STRAY_ROWS = {
    "entries belong to no file": "entries LEFT JOIN files USING (directory, name) WHERE mtime IS NULL",
    "files have no entry": "files LEFT JOIN entries USING (directory, name) WHERE id IS NULL",
    "files are in no directory": "files WHERE directory NOT IN (SELECT id FROM directories)",
    "entries lack stored text": f"entries WHERE {_CHUNKS} != "
    f"(SELECT count(*) FROM chunks WHERE id >= first_chunk AND id < first_chunk + {_CHUNKS})",
}


def _segment_faults(segment: Segment) -> Iterator[str]:
    if any(len(segment.column(name)) != len(segment) for name in COLUMNS):
        yield f"segment {segment.id} has a column of the wrong length"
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
                yield f"segment {segment.id} has counts that disagree with its positions"
                return
            last_key = run.keys[-1]
            if field == "text":
                np.add.at(lengths, stored.docs, stored.counts.astype(np.int64))
    if not np.array_equal(lengths, segment.column("length")):
        yield f"segment {segment.id} has lengths that disagree with its counts"
    for table in ("forms", "undecided", "lexicon"):
        for block in segment.stored_blocks(table):
            decode_keys(block.keys)


def _faults(snapshot: Snapshot) -> Iterator[str]:
    db = snapshot.db
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        yield " ".join(verdict.split())
        return
    with closing(open_empty()) as empty:
        if not set(empty.execute(_COLUMNS_OF_TABLES)) <= set(db.execute(_COLUMNS_OF_TABLES)):
            yield "a table is missing or misshapen"
    json.loads(snapshot.meta["coverage"] or "{}")
    for fault, rows in _STRAY_ROWS.items():
        if count := db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]:
            yield f"{count} {fault}"
    listed = np.fromiter((number for (number,) in db.execute("SELECT id FROM entries ORDER BY id")), np.int64)
    if not np.array_equal(listed, np.sort(snapshot.column("id")[snapshot.live])):
        yield "the catalogue and the segments hold different entries"
    for segment in snapshot.segments:
        yield from _segment_faults(segment)
    for (data,) in db.execute("SELECT data FROM chunks"):
        decompress(data)


def verify(snapshot: Snapshot) -> None:
    """Raises `DamagedIndexError`. Every compressed part carries a checksum, so reading it is a check too."""
    try:
        with interruptible(snapshot.db):
            fault = next(_faults(snapshot), None)
    except (ValueError, LookupError, TypeError) as error:
        raise damaged("a part of it cannot be decoded") from error
    if fault:
        raise damaged(fault)
