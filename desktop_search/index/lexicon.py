"""Sorted lines that a segment derives from its words, to find them by something other than their start.

| table | line | finds |
|---|---|---|
| `forms` | stem, language, key | the forms of a word, but for those that equal their stem |
| `undecided` | key | words to stem at search time, in entries that take their neighbours' language |
| `lexicon` | length, folded word | candidates for a near spelling |
| `ENDINGS` | folded word, backwards | a field's words by their end |
| `COMPOUNDS` | folded word | the long words of a language that joins words, to look inside |
"""

from collections.abc import Callable
from itertools import compress

import numpy as np

from desktop_search.index.layout import SEARCHED
from desktop_search.text.folding import SPELLING_MARK, folded_of, spelling_of
from desktop_search.text.languages import COMPOUNDING, LANGUAGES
from desktop_search.text.stems import has_forms, stems_of

ENDINGS = {field: f"{field} endings" for field in SEARCHED}
COMPOUNDS = {language: f"compounds {language}" for language in COMPOUNDING}
TABLES = ("forms", "undecided", "lexicon", *ENDINGS.values(), *COMPOUNDS.values())
_UNDECIDED = 1 << 63
_SHORTEST_COMPOUND = 7
"""Letters: a part of four, and three more."""
_LINES_IN_MEMORY = 300_000


def form_prefix(stem: bytes, language: str) -> bytes:
    return stem + SPELLING_MARK + language.encode()


def length_prefix(length: int) -> bytes:
    return bytes([ord("0") + min(length, 70)])


def stemming_masks(languages: np.ndarray) -> np.ndarray:
    """For each entry, the bit of its language if that is certain."""
    return np.where(np.bitwise_count(languages) == 1, languages, np.uint64(_UNDECIDED))


def _sorted(lines: list[bytes]) -> list[bytes]:
    """Python's sort is nearly free on a list that NumPy has put in order by its first bytes."""
    order = np.array(lines, "S8").view(">u8").astype(np.uint64).argsort()
    return sorted(map(lines.__getitem__, order.tolist()))


class LexiconWriter:
    """A table may be written in several parts, each sorted by itself, which bounds memory."""

    def __init__(self, write: Callable[[str, list[bytes]], None]) -> None:
        self._write = write
        self._lines: dict[str, list[bytes]] = {table: [] for table in TABLES}

    def add_endings(self, field: str, keys: list[bytes]) -> None:
        joined = b"\n".join(keys)
        if SPELLING_MARK in joined:
            joined = b"\n".join(map(folded_of, keys))
        self._lines[ENDINGS[field]] += joined[::-1].split(b"\n")
        if len(self._lines[ENDINGS[field]]) > _LINES_IN_MEMORY:
            self.flush()

    def add(self, keys: list[bytes], masks: np.ndarray) -> None:
        """`masks` has, for each key, the `stemming_masks` of the entries that hold it."""
        wordlike = [key.isalpha() or not key.isascii() for key in keys]
        keys, masks = list(compress(keys, wordlike)), masks[wordlike]
        if not keys:
            return
        joined = b"\n".join(keys)
        if joined.isascii():
            folded, spellings = keys, joined.decode().split("\n")
        else:
            folded, spellings = list(map(folded_of, keys)), list(map(spelling_of, keys))
        masks = masks * np.array(list(map(has_forms, spellings)))

        prefixes = [length_prefix(length) for length in range(256)]
        lengths = list(map(len, b"\n".join(folded).decode().split("\n")))
        wanted = masks.astype(bool).tolist()
        lines = [prefixes[length] + word for length, word in zip(lengths, folded, strict=True)]
        self._lines["lexicon"] += compress(lines, wanted)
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
                self._write(table, _sorted(lines) if table in ENDINGS.values() else sorted(lines))
                lines.clear()
