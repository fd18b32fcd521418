"""A field's folded words written backwards and sorted, to find them by their end.

Words with one end lie all over the field's own blocks. So a large segment repeats here the postings of its
rare words, which are most words. The others have a df of 0 here, and are read from their own blocks.
"""

import re
from collections.abc import Callable, Iterator

import numpy as np

from desktop_search.index.blocks import Block, encode_keys, encode_postings
from desktop_search.index.layout import SEARCHED
from desktop_search.index.postings import Postings, join_postings
from desktop_search.text.folding import SPELLING_MARK
from desktop_search.text.ranges import offsets_of

ENDINGS = {field: f"{field} endings" for field in SEARCHED}
_ENTRIES_PER_RARE_POSTING, _ENTRIES_PER_STEP = 2000, 20_000
"""A word is rare if it is in at most one of so many entries, and one more for each step in their number.

So a small segment, quick to read, repeats nothing, and a huge one leaves few blocks to read.
"""
_LINES_PER_BLOCK = 512
_LINES_IN_MEMORY = 300_000
_POSTINGS_PER_LINE = 10
"""They take about as much memory while a part is sorted."""
_SPELLING = re.compile(SPELLING_MARK + rb".*")


def _blocks(held: Postings) -> Iterator[tuple[bytes, Block]]:
    # Python's sort is nearly free on a list that NumPy has put in order by its first bytes.
    rough = np.array(held.keys, "S8").view(">u8").astype(np.uint64).argsort()
    order = sorted(rough.tolist(), key=held.keys.__getitem__)
    lines, numbers = list(map(held.keys.__getitem__, order)), np.array(order)
    dfs = held.dfs[numbers]
    _, docs, counts = held.select(numbers)
    offsets = offsets_of(dfs)
    for start in range(0, len(lines), _LINES_PER_BLOCK):
        end = min(start + _LINES_PER_BLOCK, len(lines))
        listed = slice(offsets[start], offsets[end])
        postings = encode_postings(dfs[start:end], docs[listed], counts[listed])
        yield lines[end - 1], Block(encode_keys(lines[start:end]), postings, b"")


class EndingsWriter:
    """A table may be written in several parts, each sorted by itself, which bounds memory."""

    def __init__(self, entries: int, write: Callable[[str, Iterator[tuple[bytes, Block]]], None]) -> None:
        self._most_df = entries // _ENTRIES_PER_RARE_POSTING * (1 + entries // _ENTRIES_PER_STEP)
        self._write = write
        self._held: dict[str, list[Postings]] = {}
        self._lines = 0

    def add(self, field: str, postings: Postings) -> None:
        lines = _SPELLING.sub(b"", b"\n".join(postings.keys))[::-1].split(b"\n")[::-1]
        is_rare = postings.dfs <= self._most_df
        _, docs, counts = postings.select(np.flatnonzero(is_rare))
        self._held.setdefault(field, []).append(Postings(lines, postings.dfs * is_rare, docs, counts))
        self._lines += len(lines) + len(docs) // _POSTINGS_PER_LINE
        if self._lines > _LINES_IN_MEMORY:
            self.flush()

    def flush(self) -> None:
        for field, held in self._held.items():
            self._write(ENDINGS[field], _blocks(join_postings(held)))
        self._held, self._lines = {}, 0
