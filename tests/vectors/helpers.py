"""Fills a shelf with seeded texts, and looks into its index."""

import os
import random
from contextlib import closing, contextmanager

import numpy as np

from desktop_search.index.snapshot import Reader


@contextmanager
def snapshot_of(shelf):
    with closing(Reader(shelf.index_dir)) as reader, reader.snapshot() as snapshot:
        yield snapshot


def fill(shelf, *rounds):
    """Each round is indexed by itself, and so makes a segment. None deletes a file."""
    for files in rounds:
        for name in files:
            (shelf.folder / name).unlink(missing_ok=True)
        shelf.index({name: content for name, content in files.items() if content is not None})
    return shelf


def documents(snapshot):
    return np.flatnonzero(snapshot.is_document)


def doc_named(snapshot, name):
    docs = np.flatnonzero(snapshot.live)
    return next(
        int(doc)
        for doc, entry in zip(docs, snapshot.entries(docs), strict=True)
        if entry.name == name.encode()
    )


def names(paths):
    return [os.path.basename(path) for path in paths]


def prose(seed, length):
    """Words of a large vocabulary, a few of them very common."""
    rng = random.Random(seed)
    return " ".join(f"w{int(rng.paretovariate(0.25)) % 5000}x" for _ in range(length))
