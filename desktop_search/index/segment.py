"""Reads one segment: its columns, and its words by key."""

import sqlite3
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from desktop_search.index.blocks import Block, Frames, decode_keys, decode_postings
from desktop_search.index.cache import Cache
from desktop_search.index.database import damaged
from desktop_search.index.layout import COLUMNS, NAMES, SLOT, owners_of
from desktop_search.index.packing import compress, decompress
from desktop_search.index.postings import Postings
from desktop_search.messages.failures import Damage
from desktop_search.text.folding import AFTER_SPELLINGS
from desktop_search.text.ranges import offsets_of

_BYTES_PER_KEY = 50
_BLOCKS_PER_READ = 16


def encode_dead(live: np.ndarray) -> bytes:
    return compress(np.packbits(~live).tobytes())


def _decode_live(dead: bytes | None, entries: int) -> np.ndarray:
    if dead is None:
        return np.ones(entries, bool)
    return np.unpackbits(np.frombuffer(decompress(dead), np.uint8), count=entries) == 0


class Span(NamedTuple):
    """Neighbouring words of one block."""

    block: int
    postings: Postings
    """Of the whole block."""
    offsets: np.ndarray
    """Where each word of the block starts in `postings`."""
    first: int
    end: int

    @property
    def keys(self) -> list[bytes]:
        return self.postings.keys[self.first : self.end]

    @property
    def listed(self) -> slice:
        return slice(self.offsets[self.first], self.offsets[self.end])


class SegmentState(NamedTuple):
    id: int
    live: np.ndarray
    base: int
    unread: bool
    """It lists files by name until they are read, and is never merged with a segment that does not."""


class Segment:
    """A segment as one connection sees it. Its entries are numbered from 0; in a snapshot, from `base`."""

    def __init__(self, db: sqlite3.Connection, cache: Cache, state: SegmentState) -> None:
        self._db = db
        self.cache = cache
        self.id, self.live, self.base, self.unread = state

    def __len__(self) -> int:
        return len(self.live)

    def _value(self, query: str, *values: object) -> bytes:
        row = self._db.execute(query, values).fetchone()
        if row is None or not isinstance(row[0], bytes):
            raise damaged(Damage.MISSING_PART)
        return row[0]

    def column(self, name: str) -> np.ndarray:
        def load() -> tuple[np.ndarray, int]:
            if name in ("has_attachments", "language_is_guessed") and self._is_of_format_1():
                return np.zeros(len(self), COLUMNS[name]), len(self)
            data = decompress(
                self._value("SELECT data FROM columns WHERE segment = ? AND name = ?", self.id, name)
            )
            if name == "languages" and self._is_of_format_1():
                return np.frombuffer(data, "<u4").astype(COLUMNS[name]), 2 * len(data)
            return np.frombuffer(data, COLUMNS[name]), len(data)

        return self.cache.get((self.id, name), load)

    def _is_of_format_1(self) -> bool:
        query = "SELECT 1 FROM columns WHERE segment = ? AND name = ?"
        return self._db.execute(query, (self.id, NAMES)).fetchone() is None

    def names(self) -> bytes:
        """Each entry's name after a line break, and a last line break."""

        def load() -> tuple[bytes, int]:
            if self._is_of_format_1():
                return b"\n" * (len(self) + 1), len(self)
            data = decompress(
                self._value("SELECT data FROM columns WHERE segment = ? AND name = ?", self.id, NAMES)
            )
            return data, len(data)

        return self.cache.get((self.id, NAMES), load)

    def starts(self) -> np.ndarray:
        """The first position of each entry, and the end of the last."""
        return self.cache.get(
            (self.id, "starts"),
            lambda: ((offsets_of(self.column("slots")) * SLOT).astype(np.uint32), 4 * len(self)),
        )

    def owners(self) -> np.ndarray:
        return self.cache.get(
            (self.id, "owners"), lambda: (found := owners_of(self.column("slots")), found.nbytes)
        )

    def _table(self, name: str) -> list[tuple[int, list[bytes]]]:
        def load() -> tuple[list[tuple[int, list[bytes]]], int]:
            query = "SELECT first_block, last_keys FROM tables WHERE segment = ? AND name = ? ORDER BY 1"
            parts = [(first, decode_keys(keys)) for first, keys in self._db.execute(query, (self.id, name))]
            return parts, _BYTES_PER_KEY * (1 + sum(len(keys) for _, keys in parts))

        return self.cache.get((self.id, "table", name), load)

    def block_ranges(self, table: str, low: bytes, high: bytes) -> list[range]:
        """The blocks that may hold keys from `low` up to `high`."""
        return [
            range(
                first + bisect_left(last_keys, low),
                first + min(bisect_left(last_keys, high) + 1, len(last_keys)),
            )
            for first, last_keys in self._table(table)
        ]

    def has(self, table: str) -> bool:
        return bool(self._table(table))

    def _load_keys(self, block: int) -> tuple[list[bytes], int]:
        keys = decode_keys(self._value("SELECT keys FROM blocks WHERE id = ?", block))
        return keys, _BYTES_PER_KEY * len(keys)

    def _matching(
        self, table: str, low: bytes, high: bytes, *, cached: bool = True
    ) -> Iterator[tuple[int, list[bytes], int, int]]:
        for blocks in self.block_ranges(table, low, high):
            for block in blocks:
                keys = (
                    self.cache.get(block, partial(self._load_keys, block))
                    if cached
                    else self._load_keys(block)[0]
                )
                first, end = bisect_left(keys, low), bisect_left(keys, high)
                if first < end:
                    yield block, keys, first, end

    def lines(self, table: str, low: bytes, high: bytes, *, cached: bool = True) -> list[bytes]:
        """The keys or lines of a table, from `low` up to `high`."""
        found: list[bytes] = []
        for _, keys, first, end in self._matching(table, low, high, cached=cached):
            found += keys[first:end]
        return found

    def joined_lines(self, table: str) -> bytes:
        """All keys or lines of a table, each between two line breaks, to look for what stands inside them."""

        def load() -> tuple[bytes, int]:
            data = b"\n".join([b"", *(decompress(keys) for (keys,) in self._scan(table, "keys")), b""])
            return data, 100 + len(data)

        return self.cache.get((self.id, "joined", table), load)

    def _postings(self, block: int, keys: list[bytes]) -> tuple[Postings, np.ndarray]:
        def load() -> tuple[tuple[Postings, np.ndarray], int]:
            postings = decode_postings(keys, self._value("SELECT postings FROM blocks WHERE id = ?", block))
            return (postings, offsets_of(postings.dfs)), 2 * postings.docs.nbytes + 2 * _BYTES_PER_KEY * len(
                keys
            )

        return self.cache.get((block, "postings"), load)

    def spans(self, field: str, low: bytes, high: bytes) -> list[Span]:
        """The words of a field from `low` up to `high`. Their postings include dead entries."""
        return [
            Span(block, *self._postings(block, keys), first, end)
            for block, keys, first, end in self._matching(field, low, high)
        ]

    def blocks_for(self, field: str, words: list[bytes]) -> dict[int, list[bytes]]:
        """The blocks that may hold spellings of some sorted, folded words, each with its share of them."""
        found: dict[int, list[bytes]] = {}
        start = 0
        for first, last_keys in self._table(field):
            end = bisect_right(words, last_keys[-1])
            # A word's spellings may go on in the table's next part.
            share, start = words[max(start - 1, 0) : end], end
            for word in share:
                at = bisect_left(last_keys, word)
                while at < len(last_keys):
                    found.setdefault(first + at, []).append(word)
                    if last_keys[at] >= word + AFTER_SPELLINGS:
                        break
                    at += 1
        return found

    def words_in(self, block: int, words: list[bytes]) -> tuple[Span, list[int]] | None:
        """The span around all spellings of some sorted, folded words, and their places in the block."""
        keys = self.cache.get(block, partial(self._load_keys, block))
        places = [
            at
            for word in words
            for at in range(bisect_left(keys, word), bisect_left(keys, word + AFTER_SPELLINGS))
        ]
        return (
            (Span(block, *self._postings(block, keys), places[0], places[-1] + 1), places) if places else None
        )

    def frames(self, block: int) -> Frames:
        def load() -> tuple[Frames, int]:
            data = self._value("SELECT positions FROM blocks WHERE id = ?", block)
            return Frames(data), len(data) + 1000

        return self.cache.get((block, "positions"), load)

    def _scan(self, table: str, columns: str) -> Iterator[tuple[bytes, ...]]:
        # Short reads: outside a snapshot, a long one would keep the write-ahead log from being reused.
        query = f"SELECT {columns} FROM blocks WHERE id >= ? AND id < ? ORDER BY id"
        for first, last_keys in self._table(table):
            end = first + len(last_keys)
            for start in range(first, end, _BLOCKS_PER_READ):
                stop = min(start + _BLOCKS_PER_READ, end)
                rows = self._db.execute(query, (start, stop)).fetchall()
                if len(rows) != stop - start:
                    raise damaged(Damage.MISSING_PART)
                yield from rows

    def stored_blocks(self, table: str) -> Iterator[Block]:
        return map(Block._make, self._scan(table, "keys, postings, positions"))

    def all_postings(self, field: str = "text") -> Iterator[Postings]:
        """Every block's postings in key order, dead entries included, past the cache."""
        for keys, postings in self._scan(field, "keys, postings"):
            yield decode_postings(decode_keys(keys), postings)


def list_segments(db: sqlite3.Connection) -> list[SegmentState]:
    query = "SELECT id, entries, dead, unread FROM segments ORDER BY id"
    states, base = [], 0
    for number, entries, dead, unread in db.execute(query).fetchall():
        states.append(SegmentState(number, _decode_live(dead, entries), base, bool(unread)))
        base += entries
    return states


def text_version_of(db: sqlite3.Connection, segment: int) -> str:
    row = db.execute("SELECT text_version FROM segments WHERE id = ?", (segment,)).fetchone()
    return str(row[0]) if row else ""


def open_segments(db: sqlite3.Connection, cache: Cache) -> list[Segment]:
    return [Segment(db, cache, state) for state in list_segments(db)]
