"""Compression of bytes and of arrays of 32-bit numbers."""

import threading

import numpy as np
import zstandard

U32 = np.dtype("<u4")


class _Codecs(threading.local):
    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(level=1, write_checksum=True)
        self.decompressor = zstandard.ZstdDecompressor()


_codecs = _Codecs()


def compress(data: bytes | memoryview) -> bytes:
    return _codecs.compressor.compress(data)


def decompress(data: bytes | memoryview) -> bytes:
    return _codecs.decompressor.decompress(data)


def pack(numbers: np.ndarray) -> bytes:
    """All lowest bytes come first, then all second bytes, so that small numbers leave long runs of zeros."""
    return compress(numbers.astype(U32, copy=False).view(np.uint8).reshape(-1, 4).T.tobytes())


def unpack(data: bytes | memoryview) -> np.ndarray:
    planes = np.frombuffer(decompress(data), np.uint8).reshape(4, -1)
    numbers = planes[3].astype(np.uint32)
    for plane in planes[2::-1]:
        numbers <<= 8
        numbers |= plane
    return numbers


def gaps(numbers: np.ndarray) -> np.ndarray:
    """Each number less the one before. A fall wraps round, which `sums` undoes."""
    steps = numbers.astype(np.uint32)
    steps[1:] -= numbers[:-1].astype(np.uint32, copy=False)
    return steps


def sums(steps: np.ndarray) -> np.ndarray:
    return np.add.accumulate(steps, dtype=np.uint32)
