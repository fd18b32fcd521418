"""An *amount* is a number as people write money, such as `1.218,40` or `1'200.50`, counted in hundredths."""

import re
from collections.abc import Iterator
from typing import NamedTuple

MOST_DIGITS = 12
"""Before the decimal mark. A longer number names something, and counts nothing."""
GROUP_MARKS = ".,'’ \u00a0\u202f\u2009\u066c"
DECIMAL_MARKS = ".,\u066b"

# One mark joins groups of three digits, or of two as in India. The decimal mark is another one.
_AMOUNT = rf"""(?x)
    (?P<whole> (?!0)\d{{1,3}} (?P<mark>[{GROUP_MARKS}])
               (?: (?<=,) (?:\d\d,){{1,3}} \d{{3}} | \d{{3}} (?:(?P=mark)\d{{3}}){{0,2}} )
             | \d{{1,{MOST_DIGITS}}} )
    (?: (?!(?P=mark)) [{DECIMAL_MARKS}] (?P<cents>\d\d?) )?
"""
_WHOLE_TEXT = re.compile(_AMOUNT)
# Not a stretch of a date, a version or an address. A comma may part the cells of a table.
_IN_TEXT = re.compile(rf"(?x) (?<!\d) (?<!\d\.) {_AMOUNT.removeprefix('(?x)')} (?!\.?\d)")
_MARKS = frozenset(GROUP_MARKS + DECIMAL_MARKS)
_THOUSAND = 100_000
_NO_DIGIT = re.compile(r"\D")
_LIST = re.compile(r"\d+(?:,\d{1,2}){2,}")


class Amount(NamedTuple):
    hundredths: int
    first: int
    """Its first group of digits, counted from the start of the text."""
    width: int
    """How many more groups it has."""


def _hundredths(found: re.Match[str]) -> int:
    whole = _NO_DIGIT.sub("", found["whole"]) if found["mark"] else found["whole"]
    return int(whole + (found["cents"] or "").ljust(2, "0"))


def read_amount(text: str) -> int | None:
    found = _WHOLE_TEXT.fullmatch(text)
    return _hundredths(found) if found else None


def amounts_in(chain: str) -> Iterator[Amount]:
    """Those of several words, in a chain of words that single marks join."""
    if _LIST.fullmatch(chain):
        return
    first = counted = 0
    for found in _IN_TEXT.finditer(chain):
        if width := len(_NO_DIGIT.findall(found[0])):
            first += sum(character in _MARKS for character in chain[counted : found.start()])
            counted = found.start()
            hundredths = _hundredths(found)
            yield Amount(hundredths, first, width)
            if found["mark"] == " " and found["cents"] and hundredths % _THOUSAND >= _THOUSAND // 10:
                # On a bill, `2 350,00` may be a quantity and a price.
                yield Amount(hundredths % _THOUSAND, first + width - 1, 1)
