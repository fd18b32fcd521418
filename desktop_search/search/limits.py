"""The limits on a query's work. They count steps and not time, so a query always gives the same results."""

from collections.abc import Iterator

from desktop_search.index.segment import Segment, Span
from desktop_search.search.terms import Term

MOST_TERMS = 250
"""Distinct words: a pasted page has about as many."""
_WIDE_COST = 10
"""A term that stands for many words costs about as much as this many plain ones."""
_SHORT_PREFIX = 3
_DATE_WORDS = 3
MOST_TERMS_WITH_PARTS = 32
"""A longer query was pasted, so its words are written as its source has them."""
_MOST_BLOCKS = 4000
"""Each takes about 0.1 ms to read."""
_MOST_WORDS = 100_000
_MOST_SCANNED_BYTES = 600_000_000
_BYTES_PER_BLOCK = 4000


def cost_of(term: Term) -> int:
    """In plain words."""
    is_short_prefix = term.prefix and len(term.written[-1]) <= _SHORT_PREFIX
    if term.edits or term.slop > 1 or is_short_prefix or term.wildcard or term.amounts:
        return _WIDE_COST
    if len(term.keys) == _DATE_WORDS and term.written[-1].isdigit():
        return _WIDE_COST // 2
    # A phrase is ruled out by its rarest word, and so costs less than its words would.
    return 1 + len(term.keys) // 8


class Allowance:
    """What is left for looking through lists of words. Once it is spent, the rest is not looked at."""

    def __init__(self) -> None:
        self._blocks = _MOST_BLOCKS
        self._words = _MOST_WORDS
        self._bytes = _MOST_SCANNED_BYTES
        self.refusals = 0

    def _grant(self, is_enough: bool) -> bool:
        self.refusals += not is_enough
        return is_enough

    def take_blocks(self, count: int) -> bool:
        if not self._grant(count <= self._blocks):
            return False
        self._blocks -= count
        return True

    def take_word(self) -> bool:
        self._words -= 1
        return self._grant(self._words >= 0)

    def take_scan(self, segment: Segment, table: str) -> bool:
        self._bytes -= _BYTES_PER_BLOCK * sum(map(len, segment.block_ranges(table, b"", b"\xff")))
        return self._grant(self._bytes >= 0)

    def spans(self, segment: Segment, field: str, low: bytes, high: bytes) -> Iterator[Span]:
        if self.take_blocks(sum(map(len, segment.block_ranges(field, low, high)))):
            yield from segment.spans(field, low, high)
