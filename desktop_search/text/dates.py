"""Reads a typed date, and lists the runs of words in which a text may have written it."""

import pickle
import re
from contextlib import suppress
from datetime import date
from functools import cache

from desktop_search.text.boundaries import split_words
from desktop_search.text.folding import fold, spell
from desktop_search.text.languages import LANGUAGES
from desktop_search.text.variants import in_all_digits, plain_digits

MONTH_LANGUAGES = tuple(code for code in LANGUAGES if code not in ("th", "ko", "ja", "zh"))
"""The others have no spaces, and write a month as its number."""
_ORDINALS = ("st", "nd", "rd", "th", "er", "o")
_LINKS = ("de", "del", "d", "of")
_UNITS = ("年년", "月월", "日일")
_IGNORED = {*_ORDINALS, *_LINKS, *"".join(_UNITS)}
_TOKEN = re.compile(r"\d+|[^\d\s,./_°'’-]+")
_YEARS = range(1000, 2200)
_FIRST_SHORT_YEAR = 1950
"""Two digits stand for the hundred years from this one."""
# Which of three typed parts is the year, the month and the day.
_YEAR_FIRST, _DAY_FIRST, _MONTH_FIRST = (0, 1, 2), (2, 1, 0), (2, 0, 1)

Wording = list[set[str]]
"""A run of words, with the folded words that may stand at each place. One that ends in `*` may go on."""


@cache
def _month_names() -> dict[int, set[str]]:
    """From Babel's copy of the Unicode locale data. It takes 0.1 s, so only a date asks for it."""
    from babel import localedata

    names: dict[int, set[str]] = {month: set() for month in range(1, 13)}
    for language in MONTH_LANGUAGES:
        # Babel's own loader would keep every locale in memory, whole.
        with open(localedata.resolve_locale_filename(language), "rb") as file:
            months = pickle.load(file)["months"]
        for widths in months.values():
            for width in ("wide", "abbreviated"):
                if isinstance(widths.get(width), dict):
                    for month, name in widths[width].items():
                        # Catalan has `de maig`.
                        names[month].add(fold(spell(split_words(name)[-1])))
    names[9].add("sept")
    names[3].add("maerz")
    return {month: {name for name in found if not name.isdigit()} for month, found in names.items()}


def _months(token: str) -> list[int]:
    if token.isdecimal():
        return [int(token)] if len(token) <= 2 else []
    return [month for month, names in _month_names().items() if token in names]


def _year(token: str) -> int:
    if len(token) == 2:
        return _FIRST_SHORT_YEAR + (int(token) - _FIRST_SHORT_YEAR) % 100
    return int(token) if len(token) == 4 else 0


def read_dates(text: str) -> list[date]:
    """What the text may mean: two days where day and month could swap, and none if it is no date."""
    folded = fold(" ".join(map(spell, plain_digits(text).split())))
    tokens = [token for token in _TOKEN.findall(folded) if token not in _IGNORED]
    if len(tokens) == 1 and re.fullmatch(r"(?:19|20)\d{6}", folded):
        tokens = [folded[:4], folded[4:6], folded[6:]]
    # `3.11.12` is a version.
    if len(tokens) != 3 or re.fullmatch(r"\d\.\d\d?\.\d\d", folded):
        return []
    days = set()
    for order in (
        (_YEAR_FIRST,) if len(tokens[0]) == 4 and tokens[0].isdecimal() else (_DAY_FIRST, _MONTH_FIRST)
    ):
        year, month, day = (tokens[at] for at in order)
        if year.isdecimal() and day.isdecimal() and len(day) <= 2 and _year(year) in _YEARS:
            for number in _months(month):
                with suppress(ValueError):
                    days.add(date(_year(year), number, int(day)))
    return sorted(days)


def _numerals(*texts: str) -> set[str]:
    return {each for text in texts for each in in_all_digits(text)}


def joined_dates(day: date) -> set[str]:
    """The date as one word, perhaps with a time after it."""
    year, month, number = str(day.year), f"{day.month:02}", f"{day.day:02}"
    iso = year + month + number
    named = {f"{number}{name}{year}" for name in _month_names()[day.month] if len(name) == 3}
    return {
        iso,
        f"{iso}t*",
        *(f"{iso}{hour}*" for hour in "012"),
        number + month + year,
        month + number + year,
        *named,
    }


def wordings(day: date) -> list[Wording]:
    year = _numerals(str(day.year))
    month, number = (_numerals(str(each), f"{each:02}") for each in (day.month, day.day))
    names, links = _month_names()[day.month], set(_LINKS)
    ordinal = number | {f"{day.day}{ending}" for ending in _ORDINALS}
    found: list[Wording] = [
        [ordinal, month | names, year],
        [month | names, ordinal, year],
        [year, month | names, number | {f"{day.day:02}t{hour}*" for hour in "012"}],
        [ordinal, links, names, links, year],
        [ordinal, links, names, year],
        [year, set(_UNITS[0]), month, set(_UNITS[1]), number],
    ]
    if day.year in range(_FIRST_SHORT_YEAR, _FIRST_SHORT_YEAR + 100):
        short = {f"{day.year % 100:02}"}
        # Three small numbers in a row are more often a version or a table.
        numeric = month if day.day > 12 else {f"{day.month:02}"}
        found += [[number, numeric | names, short], [numeric, number, short]]
    return found
