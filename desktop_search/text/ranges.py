"""Arithmetic on many ranges of one array at once."""

import numpy as np


def offsets_of(sizes: np.ndarray) -> np.ndarray:
    """Where each of a row of ranges starts, and where the last one ends."""
    offsets = np.zeros(len(sizes) + 1, np.int64)
    np.cumsum(sizes, out=offsets[1:])
    return offsets


def spread(starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Every index of every range, in order."""
    offsets = offsets_of(sizes)
    indexes = np.repeat(starts - offsets[:-1], sizes)
    indexes += np.arange(offsets[-1])
    return indexes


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
