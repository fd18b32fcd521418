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
    text: memoryview, start: int, end: int, word_starts: np.ndarray
) -> list[tuple[bytes, bytes]]:
    """The marks and the data of each chunk of `text[start:end]`, whose words start at `word_starts`."""
    if len(word_starts) <= MARK_WORDS:
        return [(b"", compress(text[start:end]))] if len(word_starts) else []
    marks = word_starts[::MARK_WORDS]
    bounds = [start, *marks[_MARKS_PER_CHUNK::_MARKS_PER_CHUNK].tolist(), end]
    chunks = []
    for number in range(len(bounds) - 1):
        inner = marks[number * _MARKS_PER_CHUNK + 1 : (number + 1) * _MARKS_PER_CHUNK] - bounds[number]
        chunks.append((inner.astype(U32).tobytes(), compress(text[bounds[number] : bounds[number + 1]])))
    return chunks


def stored_text(db: sqlite3.Connection, entry: StoredEntry) -> Iterator[str]:
    bounds = entry.first_chunk, entry.first_chunk + chunk_count(entry.length)
    for (data,) in db.execute("SELECT data FROM chunks WHERE id >= ? AND id < ? ORDER BY id", bounds):
        yield decompress(data).decode()


def lines_before(db: sqlite3.Connection, entry: StoredEntry, chunk: int) -> int:
    """The line breaks in the entry's earlier chunks."""
    rows = db.execute(
        "SELECT data FROM chunks WHERE id >= ? AND id < ?", (entry.first_chunk, entry.first_chunk + chunk)
    )
    return sum(decompress(data).count(b"\n") for (data,) in rows)


def cut_chunk(marks: bytes, data: bytes, first: int, end: int) -> tuple[int, bytes]:
    """The stretch between marks that holds the chunk's words from `first` to `end`, and its first word."""
    text = decompress(data)
    offsets = [0, *np.frombuffer(marks, U32).tolist(), len(text)]
    low, high = first // MARK_WORDS, min(-(-end // MARK_WORDS), len(offsets) - 1)
    return low * MARK_WORDS, text[offsets[low] : offsets[high]]
