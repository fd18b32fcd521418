"""Splits texts into numbered words, many at once, as the index does."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from desktop_search.text.boundaries import find_words
from desktop_search.text.folding import folded_of
from desktop_search.text.ranges import offsets_of
from desktop_search.text.vocabulary import number_words

BATCH_BYTES = 2_000_000
"""Enough to repay NumPy's cost for each call, while its arrays stay at tens of MB."""


class TextPiece(NamedTuple):
    owner: int
    """The number that the caller gives a document."""
    text: bytes
    """Some whole words of it."""


@dataclass(frozen=True, slots=True)
class Batch:
    """Piece `i` belongs to `owners[i]` and has the next `sizes[i]` of `numbers`, places among `keys`."""

    keys: list[bytes]
    numbers: np.ndarray
    owners: np.ndarray
    sizes: np.ndarray

    @staticmethod
    def of(pieces: list[TextPiece]) -> "Batch":
        owners, texts = zip(*pieces, strict=True)
        text = b"\n".join(texts)
        starts, ends = find_words(text)
        bounds = offsets_of(np.array([len(each) + 1 for each in texts]))
        return Batch(
            *number_words(text, starts, ends), np.array(owners), np.diff(starts.searchsorted(bounds))
        )


def batches(pieces: Iterable[TextPiece]) -> Iterator[Batch]:
    held: list[TextPiece] = []
    size = 0
    for piece in pieces:
        held.append(piece)
        size += len(piece.text)
        if size >= BATCH_BYTES:
            yield Batch.of(held)
            held, size = [], 0
    if held:
        yield Batch.of(held)


def whole_words(pieces: Iterable[str]) -> Iterator[bytes]:
    """A text that comes in arbitrary pieces, cut afresh so that no word is torn."""
    held = bytearray()
    limit = BATCH_BYTES
    for piece in pieces:
        for start in range(0, len(piece), BATCH_BYTES):
            held += piece[start : start + BATCH_BYTES].encode(errors="replace")
            if len(held) >= limit:
                starts, _ = find_words(bytes(held))
                cut = int(starts[-1]) if len(starts) else len(held)
                yield bytes(held[:cut])
                del held[:cut]
                limit = max(BATCH_BYTES, 2 * len(held))
    yield bytes(held)


def commonest_spellings(counts: Mapping[bytes, int]) -> dict[bytes, bytes]:
    """For each folded word, in order, its key with the highest count."""
    best: dict[bytes, bytes] = {}
    for key in sorted(counts):
        word = folded_of(key)
        if counts[key] > counts[best.setdefault(word, key)]:
            best[word] = key
    return best
