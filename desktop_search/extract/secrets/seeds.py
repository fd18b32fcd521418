"""A wallet's seed phrase: 12 to 24 words from one of the lists of BIP 39."""

import functools
import hashlib
import re
import unicodedata
from collections.abc import Iterator

import numpy as np
from mnemonic import Mnemonic

from desktop_search.extract.secrets.cuts import Cut

_LANGUAGES = ("english", "italian", "spanish", "french", "portuguese", "czech")
_LENGTHS = (12, 15, 18, 21, 24)
_MIN_WORDS = min(_LENGTHS)
# Two phrases and a few neighbours. In a longer list some stretch always passes the checksum by chance.
_MAX_UNLABELLED_WORDS = 54
# Twelve words of three letters.
_MIN_CHARACTERS = 47
# Below this, going through the words takes less time than setting up arrays.
_MIN_ARRAY_LENGTH = 200
# A heading and a line of instructions above the phrase.
_LABEL_REACH = 120
# With 2**20 slots for some 10,000 beginnings of words, one in a hundred others is taken for one.
_HASH_BITS = 20

_WORD = re.compile(r"\\[nrt]|(?P<word>[A-Za-zÀ-ÿ]+)")
# Spaces, numbering, or the punctuation of a list. The end of a sentence or of a label parts two runs.
_GAP = re.compile(r"""(?:[\s,;"'()\[\]|>#*•+-]|\d[.:]?|\\[nrt"]){1,40}""")
_PLAIN_GAP = re.compile(r"\s+|\W*\d+\W+")
_LISTED_RUN = re.compile(b"\1" * _MIN_WORDS + b"+")
_ESCAPED_BREAK = re.compile(rb"\\[nrt]")
_LABEL = re.compile(r"seed|mnemonic|recovery|wallet|phrase|backup words", re.IGNORECASE)


def seed_phrases(text: str, start: int, end: int) -> Iterator[Cut]:
    """The phrases between two positions. Arrays rule out nearly all of a text first."""
    if end - start < _MIN_ARRAY_LENGTH:
        if end - start >= _MIN_CHARACTERS:
            yield from _word_by_word(text, start, end)
        return
    data = _ESCAPED_BREAK.sub(b"  ", text[start:end].encode("latin-1", "replace"))
    # A space before the first word, and room to read four bytes of the last.
    letters = b" " + data.translate(_letters()) + b"    "
    is_letter = np.frombuffer(letters, np.uint8) > ord(" ")
    starts = (is_letter[1:] > is_letter[:-1]).nonzero()[0]
    beginnings = np.ndarray(len(data), "<u4", letters, offset=1, strides=1)[starts]
    is_listed = _listed_beginnings().take(_hashed(beginnings)).tobytes()
    for run in _LISTED_RUN.finditer(is_listed):
        last = int(starts[run.end()]) if run.end() < len(starts) else len(data)
        first = int(starts[run.start()])
        # Most such runs only share their beginnings with listed words.
        words = letters[first + 1 : last + 1].decode("latin-1").split()
        if b"\1" * _MIN_WORDS in bytes(map(_listed_words().__contains__, words)):
            yield from _word_by_word(text, start + first, start + last)


def _word_by_word(text: str, start: int, end: int) -> Iterator[Cut]:
    listed = _listed_words()
    run: list[re.Match[str]] = []
    for word in _WORD.finditer(text, start, end):
        if not word["word"]:
            continue
        is_listed = word[0].lower() in listed
        if run and not (is_listed and _GAP.fullmatch(text, run[-1].end(), word.start())):
            if len(run) >= _MIN_WORDS:
                yield from _phrases_in(run, text)
            run = []
        if is_listed:
            run.append(word)
    if len(run) >= _MIN_WORDS:
        yield from _phrases_in(run, text)


def _phrases_in(run: list[re.Match[str]], text: str) -> Iterator[Cut]:
    """A run of listed words may also be a vocabulary or a shopping list."""
    words = [word[0].lower() for word in run]
    is_varied = 2 * len(set(words)) > min(len(words), _MAX_UNLABELLED_WORDS)
    if len(set(words)) == 1 or (is_varied and words == sorted(words)):
        return
    if len(words) <= _MAX_UNLABELLED_WORDS:
        checked = [
            Cut(run[first].start(), run[first + length - 1].end())
            for length in _LENGTHS
            for first in range(len(words) - length + 1)
            if _has_checksum(words[first : first + length])
        ]
    else:
        checked = []
    # Electrum's phrases have no such checksum, nor has one with a slip, or one written in columns.
    start, end = run[0].start(), run[-1].end()
    is_labelled = _LABEL.search(text, max(start - _LABEL_REACH, 0), run[1].end())
    stands_alone = len(words) in _LENGTHS and _PLAIN_GAP.fullmatch(text, run[0].end(), run[1].start())
    if is_varied and (stands_alone or (is_labelled and not checked)):
        yield Cut(start, end)
    elif is_varied or (len(words) in _LENGTHS and text[start:end].split() == words):
        yield from checked


def _has_checksum(words: list[str]) -> bool:
    """Each word stands for 11 bits, and the last bits of all repeat the first of the others' SHA-256."""
    check_bits = len(words) // 3
    for numbers in _word_numbers():
        if all(word in numbers for word in words):
            value = functools.reduce(lambda high, low: high << 11 | low, map(numbers.__getitem__, words))
            digest = hashlib.sha256((value >> check_bits).to_bytes(4 * check_bits)).digest()
            if digest[0] >> (8 - check_bits) == value % (1 << check_bits):
                return True
    return False


@functools.cache
def _word_numbers() -> list[dict[str, int]]:
    """For each language. Wallets accept words with or without their accents."""
    return [
        {
            spelling: number
            for number, word in enumerate(Mnemonic(language).wordlist)
            for spelling in (unicodedata.normalize("NFC", word), word.encode("ascii", "ignore").decode())
        }
        for language in _LANGUAGES
    ]


@functools.cache
def _listed_words() -> frozenset[str]:
    return frozenset().union(*_word_numbers())


@functools.cache
def _letters() -> bytes:
    """A table that turns Latin-1 letters into lower case, and all else into spaces."""
    characters = (chr(code) for code in range(256))
    return "".join(each.lower() if _WORD.match(each) else " " for each in characters).encode("latin-1")


@functools.cache
def _listed_beginnings() -> np.ndarray:
    """By hash, whether a listed word begins with these four bytes."""
    beginnings = "".join(word[:4].ljust(4) for word in _listed_words()).encode("latin-1", "replace")
    table = np.zeros(1 << _HASH_BITS, bool)
    table[_hashed(np.frombuffer(beginnings, "<u4"))] = True
    return table


def _hashed(values: np.ndarray) -> np.ndarray:
    """Multiplicative hashing, by 2**32 over the golden ratio."""
    return (values * np.uint32(2_654_435_761)) >> np.uint32(32 - _HASH_BITS)
