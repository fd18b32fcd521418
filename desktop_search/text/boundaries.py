"""Where words start and end in UTF-8 text, found for a whole batch at once with no loop over words."""

import re
import unicodedata

import numpy as np

from desktop_search.text.folding import INVISIBLE, fold, spell, within
from desktop_search.text.ranges import offsets_of

_UNSEEN, _SEPARATOR, _LETTER, _ALONE, _MARK = range(5)

# Scripts written without spaces, in which each character counts as a word.
UNSPACED = (
    (0xE01, 0xE4E),  # Thai
    (0x1100, 0x115F),  # Hangul leading consonants
    (0x3005, 0x3007),
    (0x3021, 0x31FF),  # kana, Bopomofo, Hangul letters
    (0x3400, 0x9FFF),  # Han
    (0xAC00, 0xD7A3),  # Hangul syllables
    (0xF900, 0xFAFF),
    (0xFF66, 0xFFDC),  # half-width kana and Hangul
    (0x20000, 0x323AF),
)
# These complete the character before them: the rest of a decomposed Hangul syllable, half-width voicing.
_COMPLETING = ((0x1160, 0x11FF), (0xFF9E, 0xFF9F))
# A footnote's number must not become part of the word that it follows.
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_APOSTROPHE_LETTER = "ʼ"

# Working in slices keeps the intermediate arrays in the processor's cache.
_SLICE_BYTES = 256_000
_BLANK = re.compile(rb"[\s,]")

_classes = np.zeros(0x110000, np.uint8)


def _classify(code: int) -> int:
    character = chr(code)
    category = unicodedata.category(character)
    if category[0] == "M" or within(code, INVISIBLE + _COMPLETING):
        return _MARK
    if not (character.isalpha() or character.isdigit() or category == "Nl"):
        return _SEPARATOR
    if character == _APOSTROPHE_LETTER or not fold(spell(character)):
        return _SEPARATOR
    return _ALONE if within(code, UNSPACED) or character in _SUPERSCRIPTS else _LETTER


def _classes_of(codes: np.ndarray) -> np.ndarray:
    classes = _classes.take(codes)
    if classes.all():
        return classes
    for code in set(codes[classes == _UNSEEN].tolist()):
        _classes[code] = _classify(code)
    return _classes.take(codes)


def _mark_beyond_ascii(data: np.ndarray, in_word: np.ndarray) -> np.ndarray:
    """Set `in_word` for non-ASCII characters. Returns the offsets at which words touch with no separator."""
    beyond = np.flatnonzero(data >= 0x80)
    encoded = data.take(beyond)
    offsets = beyond.take(np.flatnonzero(encoded >= 0xC0))
    codes = np.frombuffer(encoded.tobytes().decode().encode("utf-32-le"), np.uint32)
    widths = 2 + (codes >= 0x800).view(np.uint8) + (codes >= 0x10000).view(np.uint8)
    classes = _classes_of(codes)
    own_word = classes == _ALONE

    marks = np.flatnonzero(classes == _MARK)
    if len(marks):
        # A run of marks takes the class of whatever it stands on.
        before = data[offsets[marks] - 1]
        on_ascii = (before < 0x80) | (offsets[marks] == 0)
        bases = np.where(in_word[offsets[marks] - 1] & (offsets[marks] > 0), _LETTER, _SEPARATOR)
        bases = np.where(on_ascii, bases, classes[marks - 1])
        classes[marks] = bases[np.maximum.accumulate(np.where(bases == _MARK, 0, np.arange(len(marks))))]
    in_word[beyond] = np.repeat(classes != _SEPARATOR, widths)
    if not own_word.any():
        return offsets[:0]

    cuts = np.zeros(len(data) + 1, bool)
    alone = classes == _ALONE
    cuts[offsets[alone] + widths[alone]] = True
    cuts[offsets[own_word]] = True
    cuts[offsets[marks]] = False
    touching = np.flatnonzero(cuts[1:-1] & in_word[1:] & in_word[:-1])
    return touching + 1


def _keep_language_names(data: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> None:
    """Stretch the word `C` over a `++` or `#` that follows it."""
    signs = np.flatnonzero((data[1:] == ord("+")) | (data[1:] == ord("#")))
    letters = signs[data[signs] | 0x20 == ord("c")]
    if len(letters):
        words = starts.searchsorted(letters)
        words = words[starts.take(words, mode="clip") == letters]
        plus = data[ends[words]] == ord("+")
        doubled = (ends[words] + 1 < len(data)) & (data.take(ends[words] + 1, mode="clip") == ord("+"))
        ends[words] += np.where(plus, 2 * doubled, 1)


def _find_in_slice(text: bytes) -> np.ndarray:
    """Starts and ends, alternating."""
    data = np.frombuffer(text, np.uint8)
    padded = np.zeros(len(text) + 2, bool)
    in_word = padded[1:-1]
    _mark_ascii(data, in_word)
    cuts = () if text.isascii() else _mark_beyond_ascii(data, in_word)
    edges = np.flatnonzero(padded[1:] != padded[:-1])
    if len(cuts):
        edges = np.sort(np.concatenate([edges, cuts, cuts]))
    if b"#" in text or b"+" in text:
        _keep_language_names(data, edges[::2], edges[1::2])
    return edges


def find_words(text: bytes) -> tuple[np.ndarray, np.ndarray]:
    """The byte offsets at which each word of valid UTF-8 `text`, which is under 2 GB, starts and ends."""
    slices: list[np.ndarray] = []
    start = 0
    while start < len(text) or not slices:
        blank = _BLANK.search(text, start + _SLICE_BYTES)
        end = blank.start() if blank else len(text)
        slices.append(np.add(_find_in_slice(text[start:end]), start, dtype=np.int32, casting="unsafe"))
        start = end
    starts, ends = (np.concatenate([edges[side::2] for edges in slices]) for side in (0, 1))
    return starts, ends


def _mark_ascii(data: np.ndarray, in_word: np.ndarray) -> None:
    # Wrapping subtraction turns each range test into one vectorised comparison.
    shifted = data | np.uint8(0x20)
    shifted -= np.uint8(ord("a"))
    np.less(shifted, 26, out=in_word)
    np.subtract(data, np.uint8(ord("0")), out=shifted)
    in_word |= shifted < 10


class Words:
    """The words of several texts, found in one pass. Offsets count in `text`, which joins them."""

    def __init__(self, texts: list[bytes]) -> None:
        self.text = b"\n".join(texts)
        self.bounds = offsets_of(np.fromiter(map(len, texts), np.int64, len(texts)) + 1)
        self.starts, self.ends = find_words(self.text)
        self.firsts = self.starts.searchsorted(self.bounds.astype(np.int32))
        """The number of each text's first word."""
        self.counts = np.diff(self.firsts)


def split_words(text: str) -> list[str]:
    """The words of a short text, as written."""
    data = text.encode(errors="replace")
    starts, ends = find_words(data)
    return [data[start:end].decode() for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]


def plain_words(text: str) -> str:
    """Text in lower case with a space for each run of separators, so that none of it is query syntax."""
    data = text.lower().encode(errors="replace")
    starts, ends = (offsets.tolist() for offsets in find_words(data))
    spaced = bytearray()
    for before, start, end in zip([0, *ends], starts, ends, strict=False):
        if start > before:
            spaced += b" "
        spaced += data[start:end]
    return spaced.decode().strip()


def is_unspaced(word: str) -> bool:
    return within(ord(word[0]), UNSPACED)
