"""Words of the index that are close to a typed one: near spellings, suggestions and completions."""

from collections import Counter

import numpy as np

from desktop_search.index.lexicon import length_prefix
from desktop_search.index.segment import Segment
from desktop_search.index.snapshot import Snapshot
from desktop_search.text.folding import AFTER_ALL, AFTER_SPELLINGS, folded_of, spelling_of
from desktop_search.text.stems import has_forms

_FIELDS = ("text", "name")
_SHORT_WORD = 4
"""Two edits would turn a word this short into almost any other."""
_MOST_CANDIDATES = 40
"""Each costs a lookup in every segment."""
_COMPLETION_BLOCKS = 400
"""More could not be read between two keys."""


def _letter_sets(codes: np.ndarray) -> np.ndarray:
    """A bit for each letter in each row. One edit changes at most two bits, which rules most words out."""
    return np.bitwise_or.reduce(np.uint32(1) << (codes & np.uint32(31)), axis=-1)


def _codes(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


def _lexicon(segment: Segment, length: int) -> tuple[str, np.ndarray]:
    """The alphabetic words of one length, end to end, and their letter sets."""

    def load() -> tuple[tuple[str, np.ndarray], int]:
        start = length_prefix(length)
        words = b"".join(segment.lines("lexicon", start, start + AFTER_ALL, cached=False))
        rows = _codes(words.decode()).reshape(-1, length + 1)[:, 1:]
        return (rows.tobytes().decode("utf-32-le"), _letter_sets(rows)), 100 + rows.size + 4 * len(rows)

    return segment.cache.get((segment.id, "lexicon", length), load)


def _candidates(snapshot: Snapshot, word: str, edits: int) -> set[str]:
    found: set[str] = set()
    if not has_forms(word):
        # Codes and numbers are not in the lexicon. A slip in their first character is not looked for.
        start = word[0].encode()
        keys = (
            key
            for part in snapshot.segments
            for key in part.lines("text", start, start + AFTER_ALL, cached=False)
        )
        return {folded_of(key).decode() for key in keys}
    letters = _letter_sets(_codes(word))
    for length in range(max(len(word) - edits, 1), len(word) + edits + 1):
        for segment in snapshot.segments:
            words, sets = _lexicon(segment, length)
            close = (np.bitwise_count(sets & ~letters) <= edits) & (
                np.bitwise_count(letters & ~sets) <= edits
            )
            found.update(words[at : at + length] for at in (np.flatnonzero(close) * length).tolist())
    return found


def _distances(snapshot: Snapshot, word: bytes, edits: int) -> dict[bytes, int]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    text = word.decode()
    candidates = list(_candidates(snapshot, text, edits))
    close = process.extract(text, candidates, scorer=OSA.distance, score_cutoff=edits, limit=None)
    return {found.encode(): int(distance) for found, distance, _ in close}


def near_words(snapshot: Snapshot, word: bytes, edits: int) -> list[bytes]:
    """Folded words within so many edits. Swapping two neighbouring letters is one."""
    return sorted({word, *_distances(snapshot, word, edits)})


def live_spellings(snapshot: Snapshot, word: bytes) -> Counter[str]:
    """How many entries hold each spelling of a folded word."""
    dfs: Counter[str] = Counter()
    for segment in snapshot.segments:
        for field in _FIELDS:
            for span in segment.spans(field, word, word + AFTER_SPELLINGS):
                for at in range(span.first, span.end):
                    docs = span.postings.docs[span.offsets[at] : span.offsets[at + 1]]
                    dfs[spelling_of(span.postings.keys[at])] += int(np.count_nonzero(segment.live.take(docs)))
    return +dfs


def _commonest(snapshot: Snapshot, words: list[bytes]) -> list[str]:
    """The usual spelling of each word that some entry still holds, most frequent first."""
    held = [spellings for word in sorted(words) if (spellings := live_spellings(snapshot, word))]
    held.sort(key=lambda spellings: -spellings.total())
    return [max(spellings, key=spellings.__getitem__) for spellings in held]


def respell(snapshot: Snapshot, key: bytes) -> str | None:
    word = folded_of(key)
    text = word.decode()
    if len(text) < 3 or not has_forms(text):
        return None
    for edits in (1,) if len(text) <= _SHORT_WORD else (1, 2):
        close = [found for found, distance in _distances(snapshot, word, edits).items() if distance == edits]
        # People seldom miss the first letter.
        close.sort(key=lambda found: (found[:1] != word[:1], found))
        if spellings := _commonest(snapshot, close[:_MOST_CANDIDATES]):
            return spellings[0]
    return None


def complete(snapshot: Snapshot, key: bytes, limit: int) -> list[str]:
    """Frequent alphabetic words that start like this one. A start too common to read quickly gets none."""
    low, high = folded_of(key), folded_of(key) + AFTER_ALL
    if snapshot.count_blocks(low, high) > _COMPLETION_BLOCKS:
        return []
    dfs: Counter[bytes] = Counter()
    for segment in snapshot.segments:
        for span in (span for field in _FIELDS for span in segment.spans(field, low, high)):
            sizes = span.postings.dfs[span.first : span.end]
            for at in (-sizes).argsort(kind="stable")[: 2 * limit].tolist():
                dfs[folded_of(span.postings.keys[span.first + at])] += int(sizes[at])
    words = [word for word, _ in dfs.most_common() if word != low and has_forms(word.decode())]
    return _commonest(snapshot, words[: 2 * limit])[:limit]
