"""A *value* is what a text says across or between its words: an amount, or an emoji.

| key | stands at |
|---|---|
| `FRAGMENT` | each word that is only a piece of a number, so that `3.450,70` is not taken for 450 |
| `CONTINUATION` | each later word of an amount, unless a plain space leads to it: that may part two columns |
| `amount_key` | the first word of an amount that has several. The key ends with how many more |
| an emoji | the word before it, or else the text's first word |
"""

import re
from bisect import bisect_left

import numpy as np

from desktop_search.text.amounts import DECIMAL_MARKS, GROUP_MARKS, MOST_DIGITS, amounts_in
from desktop_search.text.boundaries import Words
from desktop_search.text.parts import NO_FINDINGS, Findings
from desktop_search.text.ranges import offsets_of, run_sizes, run_starts, spread

FRAGMENT, CONTINUATION = b"!", b"#"
# A flag is two letters. Skin tones and joiners are left out, so that one emoji finds all its variants.
EMOJI = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|[\U0001f300-\U0001f3fa\U0001f400-\U0001f64f\U0001f680-\U0001f6ff"
    "\U0001f7e0-\U0001f7f0\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff"
    "\u231a\u231b\u23e9-\u23fa\u2600-\u2775\u2794-\u27bf\u2b50\u2b55]"
)
_EMOJI_BYTES = re.compile(rb"(?:\xf0\x9f\x87.){2}|\xf0\x9f..|\xe2[\x8c\x8f\x98-\x9e\xad].", re.DOTALL)
# The keys that start with a Western, an Arabic or a Persian digit, but for hexadecimal numbers.
_DIGIT_KEYS = [(low.encode(), high.encode()) for low, high in (("0", "0x"), "1:", "٠٪", "۰ۺ")]
_MARK_CODES = [int.from_bytes(mark.encode(), "little") for mark in GROUP_MARKS + DECIMAL_MARKS]
_LOW_BYTES = np.array([0, 0xFF, 0xFFFF, 0xFFFFFF, 0], np.uint32)
_GROUP = 3
_LONGEST_CHAIN = 40
"""Words. A longer row of numbers is measured data, which would cost much and is not searched by value."""


def amount_key(hundredths: int) -> bytes:
    """Keys sort as their amounts do."""
    return b"$%0*d" % (MOST_DIGITS + 4, hundredths)


def width_of(key: bytes) -> int:
    return key[-1] - ord("0")


def _digits_at(data: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    return data.take(offsets, mode="clip") - np.uint8(ord("0")) < 10


def _links(words: Words, keys: list[bytes], numbers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The words that a mark joins to the next as in an amount, and those that a point joins to digits."""
    data = np.frombuffer(words.text, np.uint8)
    is_numeric = np.zeros(len(numbers), bool)
    for low, high in _DIGIT_KEYS:
        first, end = bisect_left(keys, low), bisect_left(keys, high)
        if first < end:
            is_numeric |= numbers - np.uint32(first) < end - first
    left = np.flatnonzero(is_numeric[1:])
    ends = words.ends[left]
    kept = _digits_at(data, ends - 1) | (is_numeric[left] & (data[ends - 1] >= 0x80))
    left, ends = left[kept], ends[kept]
    starts = words.starts[left + 1]
    marks = sum(data.take(ends + at, mode="clip").astype(np.uint32) << 8 * at for at in range(3))
    marks &= _LOW_BYTES.take(starts - ends, mode="clip")

    two, three, four = (_digits_at(data, starts + at) & (starts + at < len(data)) for at in (1, 2, 3))
    is_group = two & three & ~four & (ends - words.starts[left] <= 2 * _GROUP)
    is_short = ~(two & three & four)
    is_point, is_space = marks == ord("."), marks == ord(" ")
    # A point joins whatever follows, so that a date such as `17.05.2024` is seen whole.
    joins = np.isin(marks, _MARK_CODES) & np.where(is_space, is_group, is_short | is_point)
    is_measurement = is_point & ~is_short & ~np.isin(left - 1, left[joins])
    return left[joins & ~is_measurement], left[is_point]


def _amounts(words: Words, links: np.ndarray) -> tuple[list[bytes], np.ndarray, np.ndarray, np.ndarray]:
    """Some keys; and for each amount its place among them, its first word and its width."""
    opens = run_starts(links - np.arange(len(links)))
    firsts, sizes = links[opens], run_sizes(opens, len(links))
    firsts, sizes = firsts[sizes < _LONGEST_CHAIN], sizes[sizes < _LONGEST_CHAIN]
    spans = zip(words.starts[firsts].tolist(), words.ends[firsts + sizes].tolist(), strict=True)
    distinct: dict[bytes, int] = {}
    text = words.text
    chains = np.array([distinct.setdefault(text[start:end], len(distinct)) for start, end in spans], np.intp)
    read = [list(amounts_in(chain.decode())) for chain in distinct]
    amounts = [amount for found in read for amount in found]
    counts = np.fromiter(map(len, read), np.intp, len(read))
    places = spread(offsets_of(counts)[chains], counts[chains])
    _, offsets, widths = np.array(amounts, np.int64).reshape(-1, 3)[places].T
    keys = [amount_key(amount.hundredths) + b"%d" % amount.width for amount in amounts]
    return keys, places, firsts.repeat(counts[chains]) + offsets, widths


def _emoji(words: Words) -> tuple[list[bytes], np.ndarray]:
    if words.text.isascii():
        return [], np.zeros(0, np.intp)
    data = np.frombuffer(words.text, np.uint8)
    leads = np.flatnonzero(data >= 0xE2)
    first, second = data[leads], data[leads + 1]
    # Dashes, quotes and box drawings are common, and need no closer look.
    leads = leads[(first == 0xF0) | ((first == 0xE2) & (second >= 0x8C) & (second - np.uint8(0x90) >= 8))]
    keys, offsets, free = [], [], 0
    for lead in leads.tolist():
        found = _EMOJI_BYTES.match(words.text, lead)
        if found and lead >= free and EMOJI.fullmatch(found[0].decode()):
            keys.append(found[0])
            offsets.append(lead)
            free = found.end()
    at = np.array(offsets, np.int32)
    texts = words.bounds.searchsorted(at, "right") - 1
    before = np.maximum(words.starts.searchsorted(at) - 1, words.firsts[texts])
    # A text without words is no document.
    kept = np.flatnonzero(words.counts[texts] > 0)
    return [keys[number] for number in kept.tolist()], before[kept]


def find_values(words: Words, keys: list[bytes], numbers: np.ndarray) -> Findings:
    """`numbers` has each word's place among the sorted `keys`."""
    if not keys:
        return NO_FINDINGS
    links, points = _links(words, keys, numbers)
    amount_keys, places, firsts, widths = _amounts(words, links)
    fragments = np.sort(np.concatenate([spread(firsts, widths + 1), points, points + 1]))
    fragments = fragments[run_starts(fragments)]
    later = np.unique(spread(firsts + 1, widths))
    later = later[np.frombuffer(words.text, np.uint8)[words.starts[later] - 1] != ord(" ")]
    emoji, emoji_words = _emoji(words)
    markers = {key: at for key, at in ((FRAGMENT, fragments), (CONTINUATION, later)) if len(at)}
    distinct = sorted({*markers, *amount_keys, *emoji})
    place_of = {key: place for place, key in enumerate(distinct)}
    marked = [np.full(len(at), place_of[key], np.uint32) for key, at in markers.items()]
    ranks = np.array([place_of[key] for key in amount_keys + emoji], np.uint32)
    return Findings(
        distinct,
        np.concatenate([*marked, ranks[places], ranks[len(amount_keys) :]]),
        np.concatenate([*markers.values(), firsts, emoji_words]),
    )
