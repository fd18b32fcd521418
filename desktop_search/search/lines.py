"""Line numbers, for documents whose stored text has the lines of their file."""

from collections.abc import Iterator

import numpy as np

from desktop_search.extract import KINDS, has_plain_lines
from desktop_search.index import catalogue
from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.chunks import first_line
from desktop_search.index.layout import CHUNK_WORDS, shown_name
from desktop_search.index.snapshot import Snapshot
from desktop_search.search.results import MatchingLine
from desktop_search.text.boundaries import find_words

_LONGEST_LINE = 1000
"""In bytes. A longer one is minified code or data, and is cut down to the part around its first match."""


def has_lines(snapshot: Snapshot, entry: StoredEntry) -> bool:
    if not entry.length or not has_plain_lines(shown_name(entry.name, entry.member), KINDS[entry.kind]):
        return False
    # A file's content can show another format than its name does.
    file = catalogue.file_row(snapshot.db, entry.directory, entry.name) if entry.member is None else None
    is_plain = file is None or file.readers.startswith("text:")
    return is_plain and first_line(snapshot.db, entry, 0) > 0


def line_at(snapshot: Snapshot, entry: StoredEntry, first_word: int, before: int) -> int:
    """`before` counts the line breaks from `first_word`, which is where a stretch of stored text starts."""
    chunk, inside = divmod(first_word, CHUNK_WORDS)
    earlier = snapshot.text(entry, first_word - inside, first_word)[1].count(b"\n") if inside else 0
    return first_line(snapshot.db, entry, chunk) + earlier + before


def matching_lines(snapshot: Snapshot, entry: StoredEntry, positions: np.ndarray) -> Iterator[MatchingLine]:
    """Each line that holds one of those words, once."""
    last = 0
    for chunk in np.unique(positions // CHUNK_WORDS).tolist():
        # A line may begin in the chunk before, and end in the next.
        first = max(chunk - 1, 0) * CHUNK_WORDS
        _, data = snapshot.text(entry, first, (chunk + 2) * CHUNK_WORDS)
        starts, _ = find_words(data)
        number, counted = line_at(snapshot, entry, first, 0), 0
        for at in starts.take(positions[positions // CHUNK_WORDS == chunk] - first, mode="clip").tolist():
            number, counted = number + data.count(b"\n", counted, at), at
            if number > last:
                last = number
                start = max(data.rfind(b"\n", 0, at) + 1, at - _LONGEST_LINE // 2)
                line = data[start : start + _LONGEST_LINE].partition(b"\n")[0]
                yield MatchingLine(number, line.decode(errors="ignore").rstrip("\r"))
