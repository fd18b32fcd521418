"""Numbers the words of a batch of text. Only distinct words ever become Python objects.

For `The cow saw the COW`, in lower case:

    each word's bytes, as a 64-bit number   the  cow  saw  the  cow
    one chosen word equal to it               3    4    2    3    4    `_same_word`
    the words that chose themselves                   saw  the  cow    `_distinct`
    their keys, sorted                      [cow, saw, the]            `sort_keys`
    each word's place among the keys          2    0    1    2    0    `number_words`

A *lane* is 8 bytes of a word. A longer word is compared as several lanes.
"""

from itertools import compress
from operator import ne

import numpy as np

from desktop_search.text.folding import LONGEST_KEY, keys_of
from desktop_search.text.ranges import look_up, offsets_of, spread

_LANE = 8
_LOW_BYTES = np.array([(1 << 8 * size) - 1 for size in range(_LANE + 1)], np.uint64)
_MIXER = np.uint64(0x9E3779B97F4A7C15)
"""2⁶⁴ over the golden ratio, as in Fibonacci hashing."""
_MOST_LANES = 5
"""Words of over 40 bytes are too rare to be worth a round. Sorting their keys merges them."""
_SLICE_WORDS = 65_000
"""Just under 2¹⁶, so that the hash table has no more slots than that."""


def _same_word(lanes: list[np.ndarray], salt: int = 0) -> np.ndarray:
    """For each word, given as 8-byte lanes, the index of one chosen word that is equal to it.

    All words are thrown at a hash table at once. Those equal to the one that stays in their slot are done,
    and the others try again under another hash. Nothing is decided by a hash alone.
    """
    count = len(lanes[0])
    slots = lanes[0] * (_MIXER + np.uint64(0x5851F42D4C957F2E * salt % 2**62))
    for lane in lanes[1:]:
        slots ^= slots >> np.uint64(29)
        slots += lane
        slots *= _MIXER
    bits = max(count, 64).bit_length()
    slots >>= np.uint64(64 - bits)
    slots = slots.view(np.int64)
    table = np.empty(1 << bits, np.intp)
    table[slots] = np.arange(count)
    chosen = table.take(slots)
    differs = lanes[0].take(chosen) != lanes[0]
    for lane in lanes[1:]:
        differs |= lane.take(chosen) != lane
    again = np.flatnonzero(differs)
    if len(again):
        chosen[again] = again[_same_word([lane[again] for lane in lanes], salt + 1)]
    return chosen


def _eights(text: bytes) -> np.ndarray:
    """The 8 bytes from each offset, as one number."""
    return np.ndarray(len(text) - _LANE + 1, "<u8", text, strides=(1,))


def _heads(text: bytes, starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    heads = _eights(text)[starts]
    heads &= _LOW_BYTES.take(sizes, mode="clip")
    return heads


def _distinct(text: bytes, starts: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """An index for each distinct word, and each word's place among those. Very long words all differ."""
    heads = _heads(text, starts, sizes)
    longer = np.flatnonzero(sizes > _LANE)
    short = heads.copy()
    short[longer] = 0
    chosen = _same_word([short])
    chosen[longer] = longer
    eights, lane_counts = _eights(text), (sizes[longer] + _LANE - 1) // _LANE
    for count in range(2, _MOST_LANES + 1):
        words = longer[lane_counts == count]
        if len(words):
            at, size = starts[words], sizes[words]
            lanes = [heads[words], *(eights[at + _LANE * lane] for lane in range(1, count - 1))]
            # The last lane ends with the word, so it may overlap the one before; the size tells them apart.
            chosen[words] = words[_same_word([*lanes, eights[at + size - _LANE], size.view(np.uint64)])]
    distinct = np.flatnonzero(chosen == np.arange(len(chosen)))
    places = np.empty(len(chosen), np.uint32)
    places[distinct] = np.arange(len(distinct))
    return distinct, places.take(chosen)


def _keys(text: bytes, starts: np.ndarray, sizes: np.ndarray) -> list[bytes]:
    lines = np.frombuffer(text, np.uint8).take(spread(starts, sizes + 1))
    offsets = offsets_of(sizes + 1)
    lines[offsets[1:] - 1] = ord("\n")
    keys = lines[:-1].tobytes().split(b"\n")
    # A short ASCII word in lower case is its own key.
    special = np.flatnonzero((np.maximum.reduceat(lines, offsets[:-1]) >= 0x80) | (sizes > LONGEST_KEY))
    if len(special):
        places = special.tolist()
        for place, key in zip(places, keys_of(b"\n".join([keys[at] for at in places])), strict=True):
            keys[place] = key
    return keys


def sort_keys(keys: list[bytes]) -> tuple[list[bytes], np.ndarray, np.ndarray]:
    """The distinct keys in order, the stable order of `keys`, and whether each key in it is a new one."""
    order = sorted(range(len(keys)), key=keys.__getitem__)
    ordered = list(map(keys.__getitem__, order))
    is_new = b"\1" + bytes(map(ne, ordered[1:], ordered))
    return (
        list(compress(ordered, is_new)),
        np.array(order, np.int64),
        np.frombuffer(is_new, bool)[: len(keys)],
    )


def number_words(text: bytes, starts: np.ndarray, ends: np.ndarray) -> tuple[list[bytes], np.ndarray]:
    """The sorted, distinct keys of the words at those offsets, and each word's place among them."""
    if not len(starts):
        return [], np.zeros(0, np.uint32)
    text = b"".join([text, bytes(_LANE)]).lower()
    numbers, found, count = np.empty(len(starts), np.uint32), [], 0
    # Slices that fit the processor's cache leave few words for the round that compares them all.
    for first in range(0, len(starts), _SLICE_WORDS):
        part = slice(first, first + _SLICE_WORDS)
        at = starts[part].astype(np.intp)
        distinct, places = _distinct(text, at, ends[part] - at)
        np.add(places, count, out=numbers[part])
        found.append(distinct + first)
        count += len(distinct)
    words = np.concatenate(found)
    at = starts[words].astype(np.intp)
    sizes = ends[words] - at
    distinct, places = _distinct(text, at, sizes)
    at, sizes = at[distinct], sizes[distinct]
    # Python's sort is nearly free on a list that NumPy has put in order by its first bytes.
    rough = _heads(text, at, sizes).byteswap().argsort()
    keys, order, is_new = sort_keys(_keys(text, at[rough], sizes[rough]))
    ranks = np.empty(len(distinct), np.uint32)
    ranks[rough[order]] = np.cumsum(is_new) - 1
    return keys, look_up(ranks.take(places), numbers)
