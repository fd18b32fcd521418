"""Stored text. A *chunk* holds `CHUNK_WORDS` words of a document, and the offsets of some of them."""

import sqlite3
from collections.abc import Iterator

import numpy as np

from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.layout import CHUNK_WORDS, MARK_WORDS
from desktop_search.index.packing import U32, compress, decompress

_MARKS_PER_CHUNK = CHUNK_WORDS // MARK_WORDS


def chunk_count(length: int) -> int:
    return -(-length // CHUNK_WORDS)


def encode_chunks(
    text: bytes, start: int, end: int, word_starts: np.ndarray, line: int
) -> list[tuple[bytes, bytes, int]]:
    """The marks, the data and the first line of each chunk of `text[start:end]`, which starts in `line`."""
    view = memoryview(text)
    if len(word_starts) <= MARK_WORDS:
        return [(b"", compress(view[start:end]), line)] if len(word_starts) else []
    marks = word_starts[::MARK_WORDS]
    bounds = [start, *marks[_MARKS_PER_CHUNK::_MARKS_PER_CHUNK].tolist(), end]
    chunks = []
    for number in range(len(bounds) - 1):
        inner = marks[number * _MARKS_PER_CHUNK + 1 : (number + 1) * _MARKS_PER_CHUNK] - bounds[number]
        if number:
            line += text.count(b"\n", bounds[number - 1], bounds[number])
        data = compress(view[bounds[number] : bounds[number + 1]])
        chunks.append((inner.astype(U32).tobytes(), data, line))
    return chunks


def stored_text(db: sqlite3.Connection, entry: StoredEntry) -> Iterator[str]:
    bounds = entry.first_chunk, entry.first_chunk + chunk_count(entry.length)
    for (data,) in db.execute("SELECT data FROM chunks WHERE id >= ? AND id < ? ORDER BY id", bounds):
        yield decompress(data).decode()


def first_line(db: sqlite3.Connection, entry: StoredEntry, chunk: int) -> int:
    """The line in which the chunk starts, from 1. It is 0 in text that format 1 stored."""
    row = db.execute("SELECT first_line FROM chunks WHERE id = ?", (entry.first_chunk + chunk,)).fetchone()
    return row[0] if row else 0


def cut_chunk(marks: bytes, data: bytes, first: int, end: int) -> tuple[int, bytes]:
    """The stretch between marks that holds the chunk's words from `first` to `end`, and its first word."""
    text = decompress(data)
    offsets = [0, *np.frombuffer(marks, U32).tolist(), len(text)]
    low, high = first // MARK_WORDS, min(-(-end // MARK_WORDS), len(offsets) - 1)
    return low * MARK_WORDS, text[offsets[low] : offsets[high]]
