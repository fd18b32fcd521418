"""What is settled before a query is parsed: whether it was pasted, and which spaces are inside a number.

Both keep every character at its place.
"""

import re
from collections.abc import Iterator

from desktop_search.search.filters import FILTER_FIELDS, QUOTES
from desktop_search.text.amounts import read_amount
from desktop_search.text.dates import read_dates
from desktop_search.text.references import is_reference

_FEWEST_WORDS = 12
"""Outside quotes. People who write operators type fewer."""
_WORDS_PER_OPERATOR = 5
_QUOTED = re.compile(f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]?")
_PHRASE = re.compile(f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]|^[{QUOTES}].*")
"""What was pasted may have lost a closing quote."""
_PUNCTUATED = re.compile(r"[^\W\d_]{2}\)?[.,;:!](?:\s|$)|[。，]")
_OPERATOR = re.compile(r"(?<!\S)(?:AND|OR|NOT|[-+](?=\w))(?![A-Z])")
_SYNTAX = re.compile(
    rf"[()*~{QUOTES}]|(?<![^\s({QUOTES}])[-+]+|\b(?:AND|OR|NOT)\b|(?<=\d)\.\.(?=\d)|:(?=\s|$)"
    rf"|(?P<filter>(?<!\S)(?i:{'|'.join(FILTER_FIELDS)}):(?:[{QUOTES}][^{QUOTES}]*[{QUOTES}]|\S+))"
)

_MONTH = r"[^\s\d.,()]{3,14}"
_DAY = r"\d\d?(?:st|nd|rd|th|er|[º°.])?"
_GROUP = r"(?:\(\+?\d{1,5}\)\d*|[A-Za-z]{0,4}\d[A-Za-z\d]*)"
_SHAPES = (
    rf"{_DAY}\s(?:(?:de|of)\s)?{_MONTH}\.?,?\s(?:del?\s)?\d{{4}}",
    rf"{_MONTH}\.?\s{_DAY},?\s\d{{4}}",
    rf"\d{{4}}\.?\s{_MONTH}\.?\s\d\d?",
    r"\d\d?\.?\s\d\d?\.?\s\d{4}|\d{4}[年년]\s?\d\d?[月월]\s?\d\d?[日일]",
    r"\d{1,3}(?:\s\d{3}){1,3}(?:[.,]\d\d?)?",
    r"[A-Za-z]{2}\s?\d(?:\s?\d){8}\s?[A-Za-z]{2}",  # Registered post (UPU S10).
    rf"\+?{_GROUP}(?:[\s./-]{{1,3}}(?:[A-Za-z]{{4}}\s)?{_GROUP}){{1,11}}",
)
_SPACED = [
    re.compile(rf"(?:(?<![^\s(])|(?<=\s-))[$€£]?({shape})(?=[$€£.,;?!]*(?:[\s)]|$))") for shape in _SHAPES
]
_YEARS = re.compile(r"(?:(?:19|20)\d\d\W*)+")
_TWO_SHORT_NUMBERS = re.compile(r"[1-9]\d{0,3}\s\d{1,4}")


def is_paragraph(text: str) -> bool:
    unquoted = _PHRASE.sub(" ", text)
    words = len(unquoted.split())
    operators = len(_OPERATOR.findall(unquoted))
    return words >= max(_FEWEST_WORDS, _WORDS_PER_OPERATOR * operators) and bool(_PUNCTUATED.search(unquoted))


def without_operators(text: str) -> str:
    """Filters stay, as one may be typed beside what was pasted."""

    def plain(found: re.Match[str]) -> str:
        return found["filter"] or (found[0].lower() if found[0].isalpha() else " " * len(found[0]))

    return _SYNTAX.sub(plain, text)


def _is_one_number(text: str) -> bool:
    if read_amount(text) is not None or read_dates(text):
        return True
    is_list = _YEARS.fullmatch(text) or _TWO_SHORT_NUMBERS.fullmatch(text)
    return not is_list and is_reference("".join(filter(str.isalnum, text)))


def spaced_numbers(text: str) -> Iterator[re.Match[str]]:
    """Stretches outside quotes that may be one date, amount or reference, in group 1. They may overlap."""
    unquoted = _QUOTED.sub(lambda found: "\0" * len(found[0]), text)
    for shape in _SPACED:
        for found in shape.finditer(unquoted):
            if re.search(r"[\s年년]", found[1]) and _is_one_number(found[1]):
                yield found
