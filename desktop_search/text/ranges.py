"""Arithmetic on many ranges of one array at once."""

import numpy as np

_SLICE = 65_536


def offsets_of(sizes: np.ndarray) -> np.ndarray:
    """Where each of a row of ranges starts, and where the last one ends."""
    offsets = np.zeros(len(sizes) + 1, np.int64)
    np.cumsum(sizes, out=offsets[1:])
    return offsets


def spread(starts: np.ndarray, sizes: np.ndarray, dtype: type = np.intp) -> np.ndarray:
    """Every index of every range, in order."""
    offsets = offsets_of(sizes)
    indexes = np.repeat((starts - offsets[:-1]).astype(dtype), sizes)
    indexes += np.arange(offsets[-1], dtype=dtype)
    return indexes


def look_up(table: np.ndarray, indexes: np.ndarray, shift: int = 0) -> np.ndarray:
    """`table[indexes >> shift]`, in slices: NumPy would first copy all the indexes to 64 bits."""
    found = np.empty(len(indexes), table.dtype)
    for start in range(0, len(indexes), _SLICE):
        part = slice(start, start + _SLICE)
        table.take(indexes[part] >> shift if shift else indexes[part], out=found[part], mode="clip")
    return found


def run_starts(values: np.ndarray) -> np.ndarray:
    """Where each run of equal values starts."""
    changes = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=changes[1:])
    return np.flatnonzero(changes)


def run_sizes(starts: np.ndarray, end: int) -> np.ndarray:
    sizes = np.empty(len(starts), np.int64)
    np.subtract(starts[1:], starts[:-1], out=sizes[:-1])
    sizes[-1:] = end - starts[-1:]
    return sizes


def sum_by(labels: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct labels in order, and the sum of each one's values."""
    order = labels.argsort(kind="stable")
    labels = labels[order]
    starts = run_starts(labels)
    return labels[starts], np.add.reduceat(values[order], starts, dtype=values.dtype)
