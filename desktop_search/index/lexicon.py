"""Sorted lines that a segment derives from its words, to find them by something other than their start.

| table | line | finds |
|---|---|---|
| `forms` | stem, language, key | the forms of a word, but for those that equal their stem |
| `undecided` | key | words to stem at search time, in entries that take their neighbours' language |
| `lexicon` | length, folded word | candidates for a near spelling |
"""

from collections.abc import Callable
from itertools import compress

import numpy as np

from desktop_search.text.folding import SPELLING_MARK, folded_of, spelling_of
from desktop_search.text.languages import LANGUAGES
from desktop_search.text.stems import has_forms, stems_of

_UNDECIDED = 1 << 31
_LINES_IN_MEMORY = 300_000


def form_prefix(stem: bytes, language: str) -> bytes:
    return stem + SPELLING_MARK + language.encode()


def length_prefix(length: int) -> bytes:
    return bytes([ord("0") + min(length, 70)])


def stemming_masks(languages: np.ndarray) -> np.ndarray:
    """For each entry, the bit of its language if that is certain."""
    return np.where(np.bitwise_count(languages) == 1, languages, np.uint32(_UNDECIDED))


class LexiconWriter:
    """A table may be written in several parts, each sorted by itself, which bounds memory."""

    def __init__(self, write: Callable[[str, list[bytes]], None]) -> None:
        self._write = write
        self._lines: dict[str, list[bytes]] = {"forms": [], "undecided": [], "lexicon": []}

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
        lengths = map(len, b"\n".join(folded).decode().split("\n"))
        wanted = masks.astype(bool).tolist()
        lines = [prefixes[length] + word for length, word in zip(lengths, folded, strict=True)]
        self._lines["lexicon"] += compress(lines, wanted)
        self._lines["undecided"] += compress(keys, (masks & _UNDECIDED).tolist())
        present = int(np.bitwise_or.reduce(masks))
        for bit, language in enumerate(LANGUAGES):
            if present >> bit & 1:
                places = np.flatnonzero(masks & 1 << bit).tolist()
                stems = stems_of(language, [spellings[at] for at in places])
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
