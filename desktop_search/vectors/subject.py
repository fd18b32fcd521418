"""The *subject* is the text whose keywords or neighbours are wanted, inside the index or outside it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from desktop_search.errors import DesktopSearchError
from desktop_search.index.chunks import stored_text
from desktop_search.index.postings import Postings
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages import Message
from desktop_search.messages.queries import QueryFailure
from desktop_search.ranking import Sizes, damped
from desktop_search.text.folding import folded_of, spelling_of
from desktop_search.vectors.reading import TextPiece, batches, commonest_spellings, whole_words
from desktop_search.vectors.slabs import words_of


@dataclass(frozen=True, slots=True)
class Subject:
    doc: int | None
    """None for a file outside the index."""
    places: dict[bytes, int]
    """Its folded words in order, each with its place in `keys` and `counts`."""
    keys: list[bytes]
    """The spelling that it uses most for each word."""
    counts: np.ndarray
    sizes: Sizes

    def places_of(self, slab: Postings) -> np.ndarray:
        """The place of each word of a slab, or -1 where the subject lacks it."""
        return np.array([self.places.get(word, -1) for word in words_of(slab)], np.intp)

    def spelling(self, place: int) -> str:
        return spelling_of(self.keys[place])


def from_index(snapshot: Snapshot, doc: int) -> Subject:
    (entry,) = snapshot.entries(np.array([doc]))
    name = entry.path if entry.member is None else entry.member
    return _count(snapshot, (text.encode() for text in stored_text(snapshot.db, entry)), name, doc)


def from_text(snapshot: Snapshot, pieces: Iterable[str], path: str) -> Subject:
    return _count(snapshot, whole_words(pieces), path, None)


def _count(snapshot: Snapshot, texts: Iterable[bytes], name: str, doc: int | None) -> Subject:
    by_key: Counter[bytes] = Counter()
    for batch in batches(TextPiece(0, text) for text in texts):
        by_key.update(dict(zip(batch.keys, np.bincount(batch.numbers).tolist(), strict=True)))
    if not by_key:
        raise DesktopSearchError(Message(QueryFailure.NO_TEXT, name=repr(name)))
    spellings = commonest_spellings(by_key)
    places = {word: place for place, word in enumerate(spellings)}
    counts = np.bincount([places[folded_of(key)] for key in by_key], list(by_key.values())).astype(np.int64)
    # The index stores norms in single precision, and a document must be at no distance from its copy.
    norm = np.float32(np.linalg.norm(damped(counts)))
    sizes = Sizes(counts.sum(), snapshot.mean_length or 1.0, counts.max(), norm)
    return Subject(doc, places, list(spellings.values()), counts, sizes)
