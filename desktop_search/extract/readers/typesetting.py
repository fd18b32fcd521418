"""Undoes what typesetting did to the words of a PDF page."""

import re
import unicodedata
from itertools import pairwise

# PDFium puts this in place of a hyphen that ends a line, and of the line break.
_LINE_END_HYPHEN = "\ufffe"
_MARK_OF_ACCENT = {
    "`": "\u0300", "´": "\u0301", "ˆ": "\u0302", "˜": "\u0303", "˘": "\u0306", "˙": "\u0307",
    "¨": "\u0308", "˚": "\u030a", "˝": "\u030b", "ˇ": "\u030c", "¸": "\u0327", "˛": "\u0328",
}  # fmt: skip
# Outside a word ` is a quotation mark, and in "don´t" ´ is an apostrophe.
_ACCENT = re.compile(rf"[{''.join(_MARK_OF_ACCENT)}](?<!\W`)(?<!^`)(?<!n´(?=t\b))")
_USUAL_LETTERS = set("àèìòùáéíóúýćńśźâêîôûãõñăğżėäëïöüÿåůőűčďěňřšťžçşţąę")
# TeX's bitmap fonts do not say what their ligatures mean, but always keep them in these places.
_LIGATURES = {"\x1b": "ff", "\x1c": "fi", "\x1d": "fl", "\x1e": "ffi", "\x1f": "ffl"}


def repair(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\xad\n", "")
    for code, letters in _LIGATURES.items():
        if code in text:
            text = re.sub(f"(?<=[a-z]){code}|{code}(?=[a-z])", letters, text)
    return _attach_accents(_join_hyphenated(text))


def _join_hyphenated(text: str) -> str:
    lines = text.split(_LINE_END_HYPHEN)
    joined = [lines[0]]
    for before, after in pairwise(lines):
        joined += ("-" if _is_compound(before, after, text) else "", after)
    return "".join(joined)


def _is_compound(before: str, after: str, page: str) -> bool:
    """Whether the hyphen belongs there: `Anglo-Saxon`, `COVID-19`, or written so elsewhere on the page."""
    last, first = before[-1:], after[:1]
    if last.isdigit() or first.isdigit() or (last.islower() and first.isupper()):
        return True
    return f"{before[-3:]}-{after[:3]}" in page


def _attach_accents(text: str) -> str:
    """Join accents that were drawn as glyphs of their own, before their letter (as TeX does) or after."""
    if not any(accent in text for accent in _MARK_OF_ACCENT):
        return text
    places = [found.start() for found in _ACCENT.finditer(text)]
    by_side = {
        side: {place: letter for place in places if (letter := _accented(text, place, side))}
        for side in (1, -1)
    }
    side = max(by_side, key=lambda side: len(by_side[side]))
    pieces: list[str] = []
    done = 0
    for place, letter in by_side[side].items():
        start = min(place, place + side)
        if start >= done:
            pieces += (text[done:start], letter)
            done = start + 2
    return "".join(pieces) + text[done:]


def _accented(text: str, place: int, side: int) -> str:
    letter = text[max(place + side, 0) : place + side + 1].replace("ı", "i")
    composed = unicodedata.normalize("NFC", letter + _MARK_OF_ACCENT[text[place]])
    return composed if composed.lower() in _USUAL_LETTERS else ""
