"""Arithmetic on many ranges of one array at once.

offsets_of([2, 3, 1])                 [0, 2, 5, 6]
spread([10, 40], sizes=[2, 3])        [10, 11, 40, 41, 42]
run_starts([7, 7, 8, 9, 9])           [0, 2, 3]
run_sizes([0, 2, 3], end=5)           [2, 1, 2]
sum_by([9, 7, 9], values=[1, 2, 4])   [7, 9], [2, 5]
"""

import numpy as np

_SLICE = 65_536
"""So many 64-bit indexes stay in the processor's cache."""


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
