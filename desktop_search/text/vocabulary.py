"""Numbers the words of a batch of text. Only distinct words ever become Python objects."""

from itertools import compress
from operator import ne

import numpy as np

from desktop_search.text.folding import LONGEST_KEY, keys_of
from desktop_search.text.ranges import offsets_of, spread

_LANE = 8
_LOW_BYTES = np.array([(1 << 8 * size) - 1 for size in range(_LANE + 1)], np.uint64)
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_MOST_LANES = 5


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
    bits = min(max(count, 64).bit_length(), 20 + 2 * salt)
    slots >>= np.uint64(64 - bits)
    slots = slots.view(np.int64)
    table = np.zeros(1 << bits, np.int32)
    table[slots] = np.arange(count, dtype=np.int32)
    chosen = table.take(slots)
    differs = lanes[0].take(table).take(slots) != lanes[0]
    for lane in lanes[1:]:
        differs |= lane.take(chosen) != lane
    again = np.flatnonzero(differs)
    if len(again):
        chosen[again] = again[_same_word([lane[again] for lane in lanes], salt + 1)]
    return chosen


def _representatives(text: bytes, starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """For each word, the index of one chosen word with the same bytes. Very long words choose themselves."""
    eights = np.ndarray(len(text) - _LANE + 1, "<u8", text, strides=(1,))
    first = eights[starts]
    first &= _LOW_BYTES.take(sizes, mode="clip")
    longer = np.flatnonzero(sizes > _LANE)
    first_of_longer = first[longer]
    first[longer] = 0
    chosen = _same_word([first])
    chosen[longer] = longer
    lane_counts = (sizes[longer] + _LANE - 1) // _LANE
    for count in range(2, _MOST_LANES + 1):
        picked = lane_counts == count
        words = longer[picked]
        if len(words):
            lanes = [first_of_longer[picked]]
            lanes += [eights[starts[words] + _LANE * lane] for lane in range(1, count - 1)]
            # The last lane ends with the word, so it may overlap the one before; the size tells them apart.
            lanes += [eights[starts[words] + sizes[words] - _LANE], sizes[words].view(np.uint64)]
            chosen[words] = words[_same_word(lanes)]
    return chosen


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
    text = text.lower() + bytes(_LANE)
    sizes = ends - starts
    chosen = _representatives(text, starts, sizes)
    distinct = np.flatnonzero(chosen == np.arange(len(chosen), dtype=np.int32))
    # Python's sort is nearly free on a list that NumPy has put in order by its first bytes.
    heads = np.ndarray(len(text) - _LANE + 1, "<u8", text, strides=(1,))[starts[distinct]]
    heads &= _LOW_BYTES.take(sizes[distinct], mode="clip")
    distinct = distinct[heads.byteswap().argsort()]
    keys, order, is_new = sort_keys(_keys(text, starts[distinct], sizes[distinct]))
    numbers = np.empty(len(chosen), np.uint32)
    numbers[distinct[order]] = np.cumsum(is_new) - 1
    return keys, numbers.take(chosen)
