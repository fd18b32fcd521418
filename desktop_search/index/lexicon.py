"""Sorted lines that a segment derives from its words, to find them by something other than their start.

| table | line | finds |
|---|---|---|
| `forms` | stem, language, key | the forms of a word, but for those that equal their stem |
| `undecided` | key | words to stem at search time, in entries that take their neighbours' language |
| `lexicon` | length, folded word | candidates for a near spelling |
| `COMPOUNDS` | folded word | the long words of a language that joins words, to look inside |
"""

from collections.abc import Callable
from itertools import compress

import numpy as np

from desktop_search.text.folding import SPELLING_MARK, folded_of, spelling_of
from desktop_search.text.languages import COMPOUNDING, LANGUAGES
from desktop_search.text.stems import LONGEST_WITH_FORMS, has_forms, stems_of

COMPOUNDS = {language: f"compounds {language}" for language in COMPOUNDING}
TABLES = ("forms", "undecided", "lexicon", *COMPOUNDS.values())
_UNDECIDED = 1 << 63
_SHORTEST_COMPOUND = 7
"""Letters: a part of four, and three more."""
_LINES_IN_MEMORY = 300_000


def form_prefix(stem: bytes, language: str) -> bytes:
    return stem + SPELLING_MARK + language.encode()


def length_prefix(length: int) -> bytes:
    return bytes([ord("0") + min(length, 70)])


_LENGTH_PREFIXES = [length_prefix(length) for length in range(256)]


def stemming_masks(languages: np.ndarray) -> np.ndarray:
    """For each entry, the bit of its language if that is certain."""
    return np.where(np.bitwise_count(languages) == 1, languages, np.uint64(_UNDECIDED))


class LexiconWriter:
    """A table may be written in several parts, each sorted by itself, which bounds memory."""

    def __init__(self, write: Callable[[str, list[bytes]], None]) -> None:
        self._write = write
        self._lines: dict[str, list[bytes]] = {table: [] for table in TABLES}

    def add(self, keys: list[bytes], masks: np.ndarray) -> None:
        """`masks` has, for each key, the `stemming_masks` of the entries that hold it."""
        is_ascii = np.frombuffer(bytes(map(bytes.isascii, keys)), bool)
        wordlike = np.frombuffer(bytes(map(bytes.isalpha, keys)), bool) | ~is_ascii
        keys, masks = list(compress(keys, wordlike.tolist())), masks[wordlike]
        if not keys:
            return
        folded, spellings = keys.copy(), b"\n".join(keys).decode().split("\n")
        lengths = np.fromiter(map(len, spellings), np.intp, len(keys))
        wanted = (lengths > 1) & (lengths <= LONGEST_WITH_FORMS)
        # Only these differ from their keys, and most batches have few.
        for at in np.flatnonzero(~is_ascii[wordlike]).tolist():
            folded[at], spellings[at] = folded_of(keys[at]), spelling_of(keys[at])
            lengths[at], wanted[at] = len(folded[at].decode()), has_forms(spellings[at])
        masks = masks * wanted

        lines = map(bytes.__add__, map(_LENGTH_PREFIXES.__getitem__, lengths.tolist()), folded)
        self._lines["lexicon"] += compress(lines, wanted.tolist())
        self._lines["undecided"] += compress(keys, (masks & _UNDECIDED).tolist())
        present = int(np.bitwise_or.reduce(masks))
        for bit, language in enumerate(LANGUAGES):
            if present >> bit & 1:
                places = np.flatnonzero(masks & 1 << bit).tolist()
                stems = stems_of(language, [spellings[at] for at in places])
                if language in COMPOUNDS:
                    self._lines[COMPOUNDS[language]] += [
                        folded[at] for at in places if lengths[at] >= _SHORTEST_COMPOUND
                    ]
                middle = form_prefix(b"", language)
                self._lines["forms"] += [
                    stem + middle + keys[at]
                    for stem, at in zip(stems, places, strict=True)
                    if stem != folded[at]
                ]
        if sum(map(len, self._lines.values())) > _LINES_IN_MEMORY:
            self.flush()

    def flush(self) -> None:
        for table, lines in self._lines.items():
            if lines:
                self._write(table, sorted(lines))
                lines.clear()
