"""How words are compared.

A *spelling* is a word in lower case with its accents (`città`). Its *folded* form drops what is optional
(`citta`). Its *key* is the folded form, then the spelling if that differs, so that sorted keys keep all
spellings of a word together.
"""

import unicodedata
from collections.abc import Callable

import xxhash

SPELLING_MARK = b"\x01"
AFTER_SPELLINGS = b"\x02"
"""`folded + AFTER_SPELLINGS` sorts after every key of that word and before the next word."""
AFTER_ALL = b"\xff"
"""`start + AFTER_ALL` sorts after every key with that start."""
LONGEST_KEY = 200
"""In bytes: room for any real word and its spelling, in any script."""

_JOINED_LETTERS = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "ё": "е"}
_ACCENTED_SCRIPTS = ((0xC0, 0x24F), (0x370, 0x3FF), (0x1E00, 0x1FFF))
_OPTIONAL_MARKS = ((0x300, 0x36F), (0x591, 0x5C7), (0x610, 0x61A), (0x64B, 0x670), (0x6D6, 0x6ED))
# Soft hyphen, grapheme joiner, tatweel, zero-width joiners, direction marks, variation selectors.
INVISIBLE = (
    (0xAD, 0xAD),
    (0x34F, 0x34F),
    (0x640, 0x640),
    (0x200C, 0x200F),
    (0x2060, 0x2060),
    (0xFE00, 0xFE0F),
    (0xFEFF, 0xFEFF),
    (0xE0100, 0xE01EF),
)


def within(code: int, ranges: tuple[tuple[int, int], ...]) -> bool:
    return any(first <= code <= last for first, last in ranges)


class _Table(dict[int, str]):
    """A `str.translate` table that works out each character when it first meets it."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self._rule = rule

    def __missing__(self, code: int) -> str:
        self[code] = self._rule(chr(code))
        return self[code]


def _visible(character: str) -> str:
    # NFKC puts spaces into a few presentation forms.
    return "" if character == " " or within(ord(character), INVISIBLE) else character


def _plain(character: str) -> str:
    if within(ord(character), _ACCENTED_SCRIPTS):
        character = unicodedata.normalize("NFD", character)[0]
    elif unicodedata.combining(character) and within(ord(character), _OPTIONAL_MARKS):
        return ""
    return _JOINED_LETTERS.get(character, character).casefold()


_VISIBLE, _PLAIN = _Table(_visible), _Table(_plain)


def spell(words: str) -> str:
    """The spelling of a word, or of many on a line each."""
    return unicodedata.normalize("NFKC", words).translate(_VISIBLE).lower()


def fold(spellings: str) -> str:
    """The folded form of a spelling, or of many on a line each."""
    return spellings if spellings.isascii() else spellings.translate(_PLAIN)


def keys_of(words: bytes) -> list[bytes]:
    """The keys of UTF-8 words that stand on a line each."""
    spellings = spell(words.decode())
    pairs = zip(fold(spellings).encode().split(b"\n"), spellings.encode().split(b"\n"), strict=True)
    keys = [folded if folded == spelling else folded + SPELLING_MARK + spelling for folded, spelling in pairs]
    return [key if len(key) <= LONGEST_KEY else _shortened(folded_of(key)) for key in keys]


def _shortened(folded: bytes) -> bytes:
    """Encoded data makes words of any length. A hash of the whole keeps them apart in a bounded key."""
    if len(folded) <= LONGEST_KEY:
        return folded
    start = folded[: LONGEST_KEY // 2].decode(errors="ignore")
    return (start + xxhash.xxh3_128_hexdigest(folded)).encode()


def folded_of(key: bytes) -> bytes:
    return key.partition(SPELLING_MARK)[0]


def spelling_of(key: bytes) -> str:
    return key.rpartition(SPELLING_MARK)[2].decode()
