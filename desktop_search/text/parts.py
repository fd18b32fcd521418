"""The *parts* of words such as `refreshCalendars`, `HTTPServer` and `Taxes2023`, for a whole batch at once.

A word is cut before a capital that follows a small letter or starts a new part, and between letters and
digits. Only the words that a quick pass over the bytes picks out are looked at character by character.
"""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from desktop_search.text.boundaries import Words
from desktop_search.text.ranges import look_up, offsets_of, run_sizes, run_starts, spread
from desktop_search.text.vocabulary import number_words

SHORTEST_PART = 3
"""Characters. Shorter ones, as in `u32` or `isOk`, would flood the results."""
SHORTEST_NAME_PART = 2
"""A name is short, and `CV` or `12` may be all that tells it from the next."""
_SHORTEST_LONE_NUMBER = 4
"""Digits beside no real word, as in `A4711`. Fewer are a chance run in a hash."""
_MOST_PARTS, _LONGEST_WORD = 8, 100
"""Beyond so many parts or bytes a word is encoded data."""
_SLICE_BYTES = 128_000
"""Keeps the intermediate arrays in the processor's cache."""
_UNSEEN, _OTHER, _SMALL, _CAPITAL, _DIGIT = range(5)
_LAST_CASED_LEAD = 0xD5
"""Latin, Greek, Cyrillic and Armenian letters start with a byte up to this one."""

_classes = np.zeros(0x110000, np.uint8)


class Findings(NamedTuple):
    """Keys that stand at words of a batch without being those words."""

    keys: list[bytes]
    """Sorted and distinct."""
    numbers: np.ndarray
    """Each finding's place among `keys`."""
    words: np.ndarray
    """The number of the word at which each one stands."""


NO_FINDINGS = Findings([], np.zeros(0, np.uint32), np.zeros(0, np.intp))


def _classify(character: str) -> int:
    if character.isdecimal():
        return _DIGIT
    if character.isupper():
        return _CAPITAL
    return _OTHER if character == "\n" else _SMALL


def _classes_of(codes: np.ndarray) -> np.ndarray:
    for code in set(codes[_classes.take(codes) == _UNSEEN].tolist()):
        _classes[code] = _classify(chr(code))
    return _classes.take(codes)


def _capitals_inside(data: np.ndarray) -> np.ndarray:
    """The offsets of the capitals that may start a later part. The first and last bytes are only context."""
    capital, small = data - np.uint8(ord("A")) < 26, data - np.uint8(ord("a")) < 26
    if data.max() >= 0x80:
        small |= data >= 0x80
        leads = np.flatnonzero(data[:-1] - np.uint8(0xC3) <= _LAST_CASED_LEAD - 0xC3)
        codes = (data[leads] & np.uint32(0x1F)) << 6 | data[leads + 1] & 0x3F
        is_capital = _classes_of(codes) == _CAPITAL
        capital[leads] = is_capital
        small[leads[is_capital]] = False
    return np.flatnonzero(capital[1:-1] & (small[:-2] | (capital[:-2] & small[2:]))) + 1


def _keys_with_digits(keys: list[bytes]) -> np.ndarray:
    """Whether each has digits, and enough letters or digits in a row for a part."""
    data = np.frombuffer(b"\n".join([*keys, b"\n\n"]), np.uint8)
    ends = np.flatnonzero(data == ord("\n"))[: len(keys)]
    digit, letter = data - np.uint8(ord("0")) < 10, data >= ord("a")
    hints = letter[:-2] & letter[1:-1] & digit[2:] | digit[:-2] & letter[1:-1] & letter[2:]
    hints |= letter[:-2] & digit[1:-1] & digit[2:] | digit[:-2] & digit[1:-1] & letter[2:]
    starts = np.concatenate([[0], ends[:-1] + 1])
    found = np.logical_or.reduceat(hints, starts) & (ends - starts > SHORTEST_PART)
    # Source code is full of hexadecimal numbers.
    found[bisect_left(keys, b"0x") : bisect_left(keys, b"0y")] = False
    return found


def _candidates(words: Words, data: np.ndarray, keys: list[bytes], numbers: np.ndarray) -> np.ndarray:
    is_candidate = look_up(_keys_with_digits(keys), numbers)
    for start in range(0, len(data) - 2, _SLICE_BYTES):
        capitals = _capitals_inside(data[start : start + _SLICE_BYTES + 2]) + start
        is_candidate[words.starts.searchsorted(capitals.astype(np.int32), "right") - 1] = True
    found = np.flatnonzero(is_candidate)
    starts = words.starts[found]
    is_hexadecimal = (data[starts] == ord("0")) & (data.take(starts + 1, mode="clip") | 0x20 == ord("x"))
    return found[~is_hexadecimal & (words.ends[found] - starts <= _LONGEST_WORD)]


def _cut(lines: bytes) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For words that each end a line: where each run starts, its class, and its size in characters."""
    codes = np.frombuffer(lines.decode().encode("utf-32-le"), np.uint32)
    classes = _classes_of(codes)
    opens = np.ones(len(codes), bool)
    opens[1:] = (classes[1:] != classes[:-1]) & ((classes[:-1] != _CAPITAL) | (classes[1:] != _SMALL))
    # Two small letters are asked for, so that `URLs` stays whole.
    opens[:-2] |= (classes[:-2] == _CAPITAL) & (classes[1:-1] == _SMALL) & (classes[2:] == _SMALL)
    starts = np.flatnonzero(opens)
    return starts, classes[starts], run_sizes(starts, len(codes))


def split_parts(word: str) -> list[str]:
    """All parts of one word, however short."""
    starts, _, sizes = _cut(word.encode() + b"\n")
    return [word[start : start + size] for start, size in zip(starts[:-1], sizes[:-1], strict=True)]


def find_parts(words: Words, keys: list[bytes], numbers: np.ndarray, shortest: int) -> Findings:
    """`numbers` has each word's place among `keys`. A part that a word holds twice counts once."""
    if not len(words.starts):
        return NO_FINDINGS
    data = np.frombuffer(words.text, np.uint8)
    chosen = _candidates(words, data, keys, numbers)
    if not len(chosen):
        return NO_FINDINGS
    widths = words.ends[chosen] - words.starts[chosen] + 1
    lines = data.take(spread(words.starts[chosen], widths), mode="clip")
    lines[offsets_of(widths)[1:] - 1] = ord("\n")
    text = lines.tobytes()

    starts, classes, sizes = _cut(text)
    is_break = classes == _OTHER
    owners = np.cumsum(is_break) - is_break
    parts = np.bincount(owners) - 1
    is_long = sizes >= SHORTEST_PART
    has_word = np.bincount(owners, is_long & (classes != _DIGIT)) > 0
    wanted = (sizes >= shortest) & ((parts > 1) & (parts <= _MOST_PARTS))[owners]
    wanted &= (has_word[owners]) | ((sizes >= _SHORTEST_LONE_NUMBER) & (parts[owners] <= 3))
    starts, ends = starts[wanted], (starts + sizes)[wanted]
    if not text.isascii():
        in_bytes = np.flatnonzero(lines & 0xC0 != 0x80)
        starts, ends = in_bytes[starts], in_bytes[ends]
    keys, numbers = number_words(text, starts, ends)
    pairs = np.sort(chosen[owners[wanted]] << 32 | numbers)
    pairs = pairs[run_starts(pairs)]
    return Findings(keys, pairs.astype(np.uint32), pairs >> 32)
