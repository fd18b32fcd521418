"""A *block* is one stored row of neighbouring words: their keys, their postings and their positions.

A frequent word has a block to itself. Its positions are cut into *frames* that decode separately, so that a
snippet or a phrase reads only the stretch that it needs.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from desktop_search.index.packing import U32, compress, decompress, gaps, pack, sums, unpack
from desktop_search.index.postings import NO_NUMBERS, Postings, Run
from desktop_search.text.ranges import offsets_of, run_starts

BLOCK_POSITIONS = 8192
_POSITIONS_PER_KEY = 16
_FRAME_POSITIONS = 2 * BLOCK_POSITIONS


class Block(NamedTuple):
    keys: bytes
    postings: bytes
    positions: bytes


def encode_keys(keys: list[bytes]) -> bytes:
    return compress(b"\n".join(keys))


def decode_keys(data: bytes) -> list[bytes]:
    return decompress(data).split(b"\n")


def encode_postings(dfs: np.ndarray, docs: np.ndarray, counts: np.ndarray) -> bytes:
    return pack(np.concatenate([dfs, gaps(docs), counts], dtype=np.uint32, casting="unsafe"))


def decode_postings(keys: list[bytes], data: bytes) -> Postings:
    numbers = unpack(data)
    words = len(keys)
    middle = (len(numbers) + words) // 2
    numbers[words:middle] = sums(numbers[words:middle])
    return Postings(keys, numbers[:words].astype(np.int64), numbers[words:middle], numbers[middle:])


class FrameWriter:
    """The stored form is the number of frames, each one's first position, size and bytes, then the frames."""

    def __init__(self, positions: np.ndarray = NO_NUMBERS) -> None:
        self._header: list[int] = []
        self._frames: list[bytes] = []
        self.add(positions)

    def add(self, positions: np.ndarray) -> None:
        for start in range(0, len(positions), _FRAME_POSITIONS):
            frame = positions[start : start + _FRAME_POSITIONS]
            self._frames.append(pack(gaps(frame)))
            self._header += (int(frame[0]), len(frame), len(self._frames[-1]))

    def finish(self) -> bytes:
        return b"".join([np.array([len(self._frames), *self._header], U32).tobytes(), *self._frames])


class Frames:
    """A block's positions, decoded on demand."""

    def __init__(self, data: bytes) -> None:
        count = int.from_bytes(data[:4], "little")
        header = np.frombuffer(data, U32, 3 * count, offset=4)
        self.firsts = header[::3]
        self._data = memoryview(data)[4 + header.nbytes :]
        self.offsets = offsets_of(header[1::3])
        self._bytes = offsets_of(header[2::3]).tolist()

    def __len__(self) -> int:
        return len(self.firsts)

    @property
    def size(self) -> int:
        return int(self.offsets[-1])

    def frame(self, number: int) -> np.ndarray:
        return sums(unpack(self._data[self._bytes[number] : self._bytes[number + 1]]))

    def decode(self, numbers: Iterable[int] | None = None) -> np.ndarray:
        frames = [self.frame(number) for number in (range(len(self)) if numbers is None else numbers)]
        return frames[0] if len(frames) == 1 else np.concatenate([NO_NUMBERS, *frames])

    def stretches(self, starts: list[int], sizes: list[int]) -> list[np.ndarray]:
        """So many positions from each of the rising places in the block."""
        offsets, found = self.offsets.tolist(), []
        numbers, decoded = range(0), NO_NUMBERS
        for start, size in zip(starts, sizes, strict=True):
            needed = range(bisect_right(offsets, start) - 1, bisect_left(offsets, start + size))
            if needed != numbers:
                numbers, decoded = needed, self.decode(needed)
            found.append(decoded[start - offsets[numbers.start] :][:size])
        return found


def decode_run(block: Block) -> Run:
    postings = decode_postings(decode_keys(block.keys), block.postings)
    sizes = np.add.reduceat(postings.counts, offsets_of(postings.dfs)[:-1], dtype=np.int64)
    return Run(postings.keys, sizes, Frames(block.positions).decode())


def encode_run(run: Run, postings: Postings) -> Iterator[tuple[bytes, Block]]:
    """Each block, with its last key."""
    weights = offsets_of(run.sizes + _POSITIONS_PER_KEY)[:-1]
    cuts = {*run_starts(weights // BLOCK_POSITIONS).tolist(), len(run.keys)}
    cuts.update(np.flatnonzero(run.sizes >= BLOCK_POSITIONS).tolist())
    words = sorted(cuts)
    bounds = zip(
        words, offsets_of(postings.dfs)[words].tolist(), offsets_of(run.sizes)[words].tolist(), strict=True
    )
    for (word, posting, position), (word_end, posting_end, position_end) in pairwise(bounds):
        listed = slice(posting, posting_end)
        block = Block(
            encode_keys(run.keys[word:word_end]),
            encode_postings(postings.dfs[word:word_end], postings.docs[listed], postings.counts[listed]),
            FrameWriter(run.positions[position:position_end]).finish(),
        )
        yield run.keys[word_end - 1], block


def encode_word(key: bytes, frames: FrameWriter, postings: Postings) -> Block:
    """The block of one word whose positions were too many to hold at once."""
    return Block(
        encode_keys([key]), encode_postings(postings.dfs, postings.docs, postings.counts), frames.finish()
    )
