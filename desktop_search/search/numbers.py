"""Finds amounts, references and dates in one field of one segment, however they are written."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import product

import numpy as np

from desktop_search.index.layout import PARTS, VALUES
from desktop_search.index.postings import NO_NUMBERS
from desktop_search.index.segment import Segment, Span
from desktop_search.search.limits import Allowance
from desktop_search.search.lookup import ending_with, sources_of, sources_where
from desktop_search.search.phrases import adjacent, positions_of, stands_at
from desktop_search.search.sources import PhraseSource, PlacedSource, join_places
from desktop_search.search.terms import AmountRange
from desktop_search.text import dates, references
from desktop_search.text.amounts import MOST_DIGITS
from desktop_search.text.folding import AFTER_ALL, AFTER_SPELLINGS
from desktop_search.text.ranges import run_starts
from desktop_search.text.values import FRAGMENT, amount_key, width_of

_FEWEST_DIGITS = 2
"""Of a number that is looked for behind zeros. `7` in `007` would be found in every table."""
_WIDEST_PADDING = 14
"""Digits, as in a product's GTIN."""
_ENDING_SIZES = range(4, 41)
_WIDEST_GROUP = 4
_DIGITS = b"0123456789"


def without_marked(found: PhraseSource, field: str, marker: bytes) -> PhraseSource:
    """Without the matches that start at a word with that marker of text/values.py."""
    spans = found.segment.spans(VALUES[field], marker, marker + b"\0")
    return found.keep(~stands_at(found.segment, spans, found.firsts))


def grouped_amounts(segment: Segment, field: str, wanted: AmountRange, allowance: Allowance) -> PhraseSource:
    """The amounts that have several words."""
    bounds = amount_key(wanted.low), amount_key(wanted.high + 1)
    found = []
    for span in allowance.spans(segment, VALUES[field], *bounds):
        sizes = np.add.reduceat(span.postings.counts, span.offsets[:-1], dtype=np.int64)
        start, sizes = int(sizes[: span.first].sum()), sizes[span.first : span.end]
        firsts = segment.frames(span.block).decode()[start : start + int(sizes.sum())]
        found.append(
            PhraseSource(segment, firsts, np.array(list(map(width_of, span.keys)), np.uint32).repeat(sizes))
        )
    places = join_places(segment, found)
    # Two readings of one amount end together.
    return places.keep(run_starts(places.lasts))


def whole_amounts(segment: Segment, field: str, wanted: AmountRange, allowance: Allowance) -> PhraseSource:
    """The amounts that are one word. Numbers of one length sort as their values do."""
    found: list[PhraseSource] = []
    for size in range(1, MOST_DIGITS + 1):
        low = max(-(-wanted.low // 100), 10 ** (size - 1) if size > 1 else 0)
        high = min(wanted.high // 100, 10**size - 1)
        if low <= high:
            spans = allowance.spans(segment, field, b"%d" % low, b"%d\0" % high)
            for span in spans:
                chosen = [len(key) == size and key.isdigit() for key in span.keys]
                found += [source.places() for source in sources_where(segment, span, chosen)]
    return without_marked(join_places(segment, found), field, FRAGMENT)


def padded_forms(digits: str) -> set[bytes]:
    """The number behind another count of zeros."""
    bare = digits.lstrip("0")
    if len(bare) < _FEWEST_DIGITS:
        return set()
    sizes = range(len(bare), max(_WIDEST_PADDING, len(bare) + references.MOST_ZEROS) + 1)
    # `042` is mostly the end of `1,042`, and `42` too common to stand for `0042`.
    forms = {bare.zfill(size) for size in sizes if len(bare) > _FEWEST_DIGITS or size > _FEWEST_DIGITS + 1}
    return {form.encode() for form in forms - {digits}}


def _groupings(
    segment: Segment, field: str, reference: bytes, *, unfinished: bool = False, padding: int = 0
) -> Iterator[PhraseSource]:
    """Walks along the reference, keeping for each offset the runs of words that spell it up to there.

    The first group has more than `padding` characters.
    """
    reached: defaultdict[int, list[PhraseSource]] = defaultdict(list)
    for start in range(len(reference)):
        runs = join_places(segment, reached[start]) if reached[start] else None
        if start and runs is None:
            continue
        for end in range(max(start, padding) + 1, len(reference) + 1):
            is_last = end == len(reference)
            # Lone digits in the middle are a row of a table.
            if start and not is_last and end - start == 1:
                continue
            group = reference[start:end]
            spans = segment.spans(field, group, group + (AFTER_ALL if unfinished and is_last else b"\0"))
            if not spans:
                continue
            if runs is None:
                reached[end].append(PhraseSource(segment, positions_of(segment, spans), 0))
            else:
                longer = PhraseSource(segment, runs.firsts, runs.widths + 1)
                order = longer.lasts.argsort(kind="stable")
                holds = np.empty(len(order), bool)
                holds[order] = stands_at(segment, spans, longer.lasts[order])
                if holds.any():
                    reached[end].append(longer.keep(holds))
    yield from reached[len(reference)]


def reference_sources(
    segment: Segment, field: str, reference: str, *, unfinished: bool
) -> Iterator[PlacedSource]:
    for form in references.dialled_forms(reference):
        digits = form.encode()
        yield from _groupings(segment, field, digits, unfinished=unfinished and form == reference)
        if references.may_follow_country_prefix(form):
            longer = ending_with(segment, field, digits)
            dialled = [word for word in longer if references.COUNTRY_PREFIX.fullmatch(word[: -len(digits)])]
            yield from sources_of(segment, field, dialled)
    for form in references.with_other_zeros(reference):
        zeros = len(form) - len(form.lstrip("0"))
        for found in _groupings(segment, field, form.encode(), padding=zeros):
            # One word behind zeros is a part, and counts less.
            yield found.keep(found.lasts > found.firsts)


def grouped_endings(segment: Segment, field: str, digits: bytes) -> Iterator[PhraseSource]:
    """The numbers that end with those digits across several groups, as `18273` ends `044 918 273`."""
    if len(digits) not in _ENDING_SIZES or not digits.isdigit():
        return
    for cut in range(1, min(len(digits) - 1, _WIDEST_GROUP + 1)):
        tails = join_places(segment, list(_groupings(segment, field, digits[cut:], padding=1)))
        if not len(tails.firsts):
            continue
        starts = (each for size in range(_WIDEST_GROUP - cut + 1) for each in product(_DIGITS, repeat=size))
        groups = sources_of(segment, field, (bytes(start) + digits[:cut] for start in starts))
        has_tail = np.zeros(len(segment), bool)
        has_tail[tails.postings(NO_NUMBERS)[0]] = True
        near = (source for source in groups if has_tail.take(source.postings(NO_NUMBERS)[0]).any())
        seconds = join_places(segment, [source.places() for source in near]).firsts + 1
        found = tails.keep(seconds.searchsorted(tails.firsts) < seconds.searchsorted(tails.firsts, "right"))
        if len(found.firsts):
            yield PhraseSource(segment, found.firsts - 1, found.widths + 1)


def date_sources(segment: Segment, field: str, day: date) -> Iterator[PhraseSource]:
    @cache
    def spans_of_word(table: str, word: str) -> list[Span]:
        start = word.removesuffix("*").encode()
        return segment.spans(table, start, start + (AFTER_ALL if word.endswith("*") else AFTER_SPELLINGS))

    def spans_of(table: str, words: set[str]) -> list[Span]:
        return [span for word in sorted(words) for span in spans_of_word(table, word)]

    def load() -> tuple[list[tuple[np.ndarray, int]], int]:
        found = []
        for wording in dates.wordings(day):
            words = [spans_of(field, choices) for choices in wording]
            if all(words):
                found.append((adjacent(segment, words), len(words) - 1))
        for table in (field, PARTS[field]):
            if spans := spans_of(table, dates.joined_dates(day)):
                found.append((positions_of(segment, spans), 0))
        return found, 500 + sum(firsts.nbytes for firsts, _ in found)

    for firsts, width in segment.cache.get((segment.id, field, day), load):
        yield PhraseSource(segment, firsts, width)
