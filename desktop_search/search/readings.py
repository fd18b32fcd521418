"""What a term may say as a number: an amount, a date or a reference. Each is found in all its spellings."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from desktop_search.index.segment import Segment
from desktop_search.search import numbers
from desktop_search.search.limits import Allowance
from desktop_search.search.sources import PlacedSource
from desktop_search.search.terms import AmountRange, Term
from desktop_search.text.amounts import read_amount
from desktop_search.text.dates import read_dates
from desktop_search.text.folding import folded_of
from desktop_search.text.references import is_reference
from desktop_search.text.variants import plain_digits

_VERSION = re.compile(r"\d\.\d")
_ADDRESS = re.compile(r"\d{1,3}(?:\.\d{1,3}){3}|\d\d?:\d\d.*")
_FIRST_GROUPED = 1000
"""A smaller whole number is a word of each of its spellings, and so is found as that."""
_LONGEST_NUMBER = 60


class Readings(NamedTuple):
    amount: int | None = None
    days: tuple[date, ...] = ()
    reference: str = ""


def readings_of(term: Term) -> Readings:
    text = plain_digits(term.label.removesuffix("*"))
    is_quoted_word = term.quoted and len(term.keys) == 1
    if (
        term.edits
        or term.slop > 1
        or is_quoted_word
        or len(text) > _LONGEST_NUMBER
        or not re.search(r"\d", text)
    ):
        return Readings()
    characters = plain_digits(b"".join(map(folded_of, term.keys)).decode())
    reference = characters if is_reference(characters) and not _ADDRESS.fullmatch(text) else ""
    if term.prefix:
        return Readings(reference=reference)
    days = tuple(read_dates(text))
    amount = None if _VERSION.fullmatch(text) or re.match(r"0\d", text) else read_amount(text)
    if amount is not None and text.isdecimal() and int(text) < _FIRST_GROUPED:
        amount = None
    has_marks = bool(re.search(r"[.,/-]", text))
    if has_marks and (amount is not None or (days and len(text) <= len("31.12.2024"))):
        reference = ""
    return Readings(amount, days, reference)


def sources_of_readings(
    segment: Segment, field: str, term: Term, readings: Readings, allowance: Allowance
) -> Iterator[list[PlacedSource]]:
    """In groups that may overlap each other."""
    for day in readings.days:
        for dated in numbers.date_sources(segment, field, day):
            yield [dated]
    if readings.amount is not None:
        wanted = AmountRange(readings.amount, readings.amount)
        yield [numbers.grouped_amounts(segment, field, wanted, allowance)]
        if len(term.keys) > 1:
            yield [numbers.whole_amounts(segment, field, wanted, allowance)]
    if readings.reference:
        found = numbers.reference_sources(
            segment, field, readings.reference, unfinished=term.prefix or term.unfinished
        )
        yield from ([source] for source in found)
