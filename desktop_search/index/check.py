"""Verifies that the parts of an index are readable and agree with each other."""

from collections.abc import Iterator

import numpy as np

from desktop_search.index.blocks import decode_keys, decode_postings, decode_run
from desktop_search.index.layout import CHUNK_WORDS, COLUMNS, FIELDS, SLOT
from desktop_search.index.packing import decompress
from desktop_search.index.segment import Segment
from desktop_search.index.snapshot import Snapshot

_COUNTS_THAT_MUST_BE_ZERO = {
    "entries belong to no file": "SELECT count(*) FROM entries LEFT JOIN files USING (directory, name) "
    "WHERE size IS NULL",
    "files have no entry": "SELECT count(*) FROM files LEFT JOIN entries USING (directory, name) WHERE id IS NULL",
    "files are in no directory": "SELECT count(*) FROM files WHERE directory NOT IN (SELECT id FROM directories)",
    "entries lack stored text": f"SELECT count(*) FROM entries WHERE (length + {CHUNK_WORDS - 1}) / {CHUNK_WORDS} != "
    f"(SELECT count(*) FROM chunks WHERE id >= first_chunk AND id < first_chunk + (length + {CHUNK_WORDS - 1}) / {CHUNK_WORDS})",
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


def find_faults(snapshot: Snapshot) -> Iterator[str]:
    """Every compressed part carries a checksum, so reading it is a check too."""
    db = snapshot.db
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        yield " ".join(verdict.split())
        return
    for fault, query in _COUNTS_THAT_MUST_BE_ZERO.items():
        if count := db.execute(query).fetchone()[0]:
            yield f"{count} {fault}"
    listed = np.fromiter((number for (number,) in db.execute("SELECT id FROM entries ORDER BY id")), np.int64)
    if not np.array_equal(listed, np.sort(snapshot.column("id")[snapshot.live])):
        yield "the catalogue and the segments hold different entries"
    for segment in snapshot.segments:
        yield from _segment_faults(segment)
    for (data,) in db.execute("SELECT data FROM chunks"):
        decompress(data)
