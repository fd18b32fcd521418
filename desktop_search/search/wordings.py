"""Where a term stands in a field of a segment: as itself, as a part of a word, or in a doubtful form."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from desktop_search.index.layout import PARTS, SEARCHED, VALUES
from desktop_search.index.segment import Segment
from desktop_search.index.snapshot import Snapshot
from desktop_search.search import lookup, numbers
from desktop_search.search.compounds import CompoundFinder
from desktop_search.search.folders import docs_in_folders
from desktop_search.search.forms import Forms, forms_of, languages_in, likely_inflections
from desktop_search.search.limits import Allowance
from desktop_search.search.phrases import KeyRange, adjacent, find_phrase
from desktop_search.search.readings import Readings, readings_of, sources_of_readings
from desktop_search.search.sources import (
    MatchSource,
    PhraseSource,
    PlacedSource,
    WordSource,
    without_overlaps,
)
from desktop_search.search.spelling import near_words
from desktop_search.search.terms import AmountRange, Term
from desktop_search.text.folding import (
    AFTER_ALL,
    AFTER_SPELLINGS,
    SPELLING_MARK,
    folded_of,
    keys_of,
    spelling_of,
)
from desktop_search.text.languages import LANGUAGES, stop_words
from desktop_search.text.parts import SHORTEST_NAME_PART, SHORTEST_PART, split_parts
from desktop_search.text.values import CONTINUATION
from desktop_search.text.variants import variants_of, with_other_prefixes

# One or two letters start a large share of a large index. While typing, the next key is quicker to come.
_MOST_BLOCKS_BY_LENGTH = {1: 40, 2: 120}
_MOST_COMPOUND_VARIANTS = 3
"""Each is a pass over the long words."""
_MOST_RESPELLED_WORDS = 5
"""More are a path or an address, which was pasted."""
_LONGEST_STOP_WORD = 4
"""A longer stop word of one language may well be a word worth finding in another."""


def word_range(key: bytes, *, prefix: bool = False) -> KeyRange:
    word = folded_of(key)
    return KeyRange(word, word + (AFTER_ALL if prefix else AFTER_SPELLINGS))


class _Spellings(NamedTuple):
    keys: KeyRange
    languages: np.ndarray | None = None
    """Whether they stand for the term in each language. None: in all."""
    start: str = ""
    """Only the spellings that start so."""

    def holds(self, key: bytes) -> bool:
        return self.keys.low <= key < self.keys.high and spelling_of(key).startswith(self.start)


def _sources(segment: Segment, field: str, words: list[_Spellings]) -> list[PlacedSource]:
    found: list[PlacedSource] = []
    if segment.has(field):
        for spellings in words:
            for span in segment.spans(field, *spellings.keys):
                if spellings.start:
                    found += lookup.sources_where(segment, span, list(map(spellings.holds, span.keys)))
                else:
                    found.append(WordSource(segment, span, spellings.languages))
    return found


class TermFinder:
    """`exact` leaves only the words typed. Without `with_parts` there are forms, and no looser matches."""

    def __init__(
        self, snapshot: Snapshot, term: Term, allowance: Allowance, *, exact: bool, with_parts: bool
    ) -> None:
        self._snapshot = snapshot
        self._term = term
        self._allowance = allowance
        self._exact = exact
        self._with_parts = with_parts and not (exact or term.quoted or term.edits) and bool(term.keys)
        self._readings = readings_of(term) if with_parts and term.keys and not exact else Readings()
        self._goes_on = term.prefix or term.unfinished
        self._compounds: dict[int, list[tuple[set[bytes], np.ndarray]]] = {}

    @cached_property
    def _key(self) -> bytes:
        """The term as one word, if it is one."""
        return self._term.joined or (self._term.keys[0] if len(self._term.keys) == 1 else b"")

    @cached_property
    def _last_range(self) -> KeyRange:
        term = self._term
        low, high = word_range(term.keys[-1], prefix=self._goes_on)
        most = _MOST_BLOCKS_BY_LENGTH.get(len(term.written[-1]))
        if term.unfinished and most and self._snapshot.count_blocks(low, high) > most:
            return word_range(term.keys[-1])
        return KeyRange(low, high)

    @cached_property
    def _typed(self) -> list[_Spellings]:
        """The word itself and its variants, which hold in every language."""
        term = self._term
        found = [_Spellings(word_range(self._key) if term.joined else self._last_range)]
        if self._exact or term.quoted:
            return found
        goes_on = self._goes_on and not term.joined and len(term.written[-1]) > SHORTEST_PART
        for spelling in sorted(variants_of(spelling_of(self._key))):
            (key,) = keys_of(spelling.encode())
            if not any(other.holds(key) for other in found):
                start = spelling if SPELLING_MARK in key else ""
                found.append(_Spellings(word_range(key, prefix=goes_on), start=start))
        return found

    @cached_property
    def _forms(self) -> Forms:
        term = self._term
        if self._exact or term.quoted or term.prefix or term.edits or not self._key:
            return Forms({}, {})
        return forms_of(self._snapshot, self._key, partial(docs_in_folders, self._snapshot, term))

    def _spellings_of(self, forms: dict[bytes, set[int]]) -> list[_Spellings]:
        found = []
        for form, languages in sorted(forms.items()):
            if not any(spellings.holds(form) for spellings in self._typed):
                fits = None
                if not languages.issuperset(languages_in(self._snapshot)):
                    fits = np.zeros(len(LANGUAGES), bool)
                    fits[list(languages)] = True
                found.append(_Spellings(KeyRange(form, form + b"\0"), fits))
        return found

    @cached_property
    def _words(self) -> list[_Spellings]:
        """The words that the term stands for."""
        if self._term.edits:
            near = near_words(self._snapshot, folded_of(self._key), self._term.edits)
            return [_Spellings(word_range(word)) for word in near]
        return self._typed + self._spellings_of(self._forms.sure) if self._key else []

    @cached_property
    def _doubtful(self) -> list[_Spellings]:
        return self._spellings_of(self._forms.doubtful)

    def as_itself(self, segment: Segment, field: str) -> Sequence[MatchSource]:
        term, allowance = self._term, self._allowance
        if term.wildcard:
            found = list(lookup.wildcard_sources(segment, field, term.wildcard, allowance))
            if term.wildcard.startswith(b"*") and segment.has(field) and not self._exact:
                found += numbers.grouped_endings(segment, field, term.wildcard[1:])
            return found
        if not term.keys:
            return self._values(segment, field) if field in SEARCHED else []
        typed: list[PlacedSource] = []
        if len(term.keys) > 1:
            words = [*map(word_range, term.keys[:-1]), self._last_range]
            phrase = PhraseSource(segment, *find_phrase(segment, field, words, term.slop))
            if self._readings.amount is not None and field in SEARCHED:
                phrase = numbers.without_marked(phrase, field, CONTINUATION)
            if len(phrase.firsts):
                typed.append(phrase)
        typed += _sources(segment, field, self._words)
        if self._readings == Readings() or field not in SEARCHED:
            return typed
        others = sources_of_readings(segment, field, term, self._readings, allowance)
        return without_overlaps([typed, *others], self._snapshot.languages)

    def _values(self, segment: Segment, field: str) -> list[PlacedSource]:
        term = self._term
        if term.amounts:
            finders = numbers.grouped_amounts, numbers.whole_amounts
            found = (find(segment, field, term.amounts, self._allowance) for find in finders)
            return [source for source in found if len(source.firsts)]
        key = term.emoji
        return (
            [] if self._exact else _sources(segment, VALUES[field], [_Spellings(KeyRange(key, key + b"\0"))])
        )

    def _is_new(self, word: bytes) -> bool:
        return not any(spellings.holds(word) for spellings in self._typed)

    def _may_be_part(self, field: str) -> bool:
        size = len(spelling_of(self._key))
        shortest = SHORTEST_NAME_PART if field == "name" else SHORTEST_PART
        return size > _LONGEST_STOP_WORD or (size >= shortest and self._key not in stop_words())

    @cached_property
    def _affixed(self) -> set[bytes]:
        """Behind zeros, or behind the prefixes of Hebrew and Arabic."""
        word = folded_of(self._key)
        if word.isdigit():
            return numbers.padded_forms(word.decode())
        return {other.encode() for other in with_other_prefixes(word.decode())} if word else set()

    @cached_property
    def _own_parts(self) -> list[KeyRange]:
        """`taxes2023` may also be written apart."""
        parts = split_parts(self._term.written[0]) if len(self._term.keys) == 1 else []
        if len(parts) < 2 or max(map(len, parts)) < SHORTEST_PART or not all(map(str.isalnum, parts)):
            return []
        *first, last = keys_of("\n".join(parts).encode())
        return [
            *map(word_range, first),
            word_range(last, prefix=self._goes_on and len(last) >= SHORTEST_PART),
        ]

    @cached_property
    def _compound_finders(self) -> list[CompoundFinder]:
        variants = sorted(variants_of(spelling_of(self._key)))[:_MOST_COMPOUND_VARIANTS]
        keys = {folded_of(key): key for spelling in variants for key in keys_of(spelling.encode())}
        keys[folded_of(self._key)] = self._key
        return [CompoundFinder(self._snapshot, key, self._allowance) for key in keys.values()]

    @cached_property
    def _respelled(self) -> list[list[KeyRange]]:
        """For `INV-482` or `Mueller-Thurgau`: what may stand for each word, if there is any choice."""
        keys = self._term.keys
        if not 1 < len(keys) <= _MOST_RESPELLED_WORDS or all(key.isdigit() for key in keys):
            return []
        choices = []
        for key in keys:
            if key.isdigit():
                others = numbers.padded_forms(key.decode())
            else:
                others = {keys_of(each.encode())[0] for each in variants_of(spelling_of(key))}
            choices.append([word_range(key), *(KeyRange(other, other + b"\0") for other in sorted(others))])
        return choices if any(len(each) > 1 for each in choices) else []

    def _respelled_phrase(self, segment: Segment, field: str) -> list[PlacedSource]:
        others = [
            [span for keys in choices[1:] for span in segment.spans(field, *keys)]
            for choices in self._respelled
        ]
        if not any(others):
            return []
        words = [
            segment.spans(field, *choices[0]) + spans
            for choices, spans in zip(self._respelled, others, strict=True)
        ]
        return [PhraseSource(segment, adjacent(segment, words), len(words) - 1)] if all(words) else []

    def _in_compounds(self, segment: Segment, field: str) -> list[PlacedSource]:
        if segment.id not in self._compounds:
            self._compounds[segment.id] = [
                each for finder in self._compound_finders for each in finder.compounds(segment)
            ]
        return [
            source
            for words, languages in self._compounds[segment.id]
            for source in lookup.sources_of(
                segment, field, filter(self._is_new, words), self._allowance, languages
            )
            # Or the positions of all other parts would be read, to look for overlaps with nothing.
            if len(source.postings(self._snapshot.languages)[0])
        ]

    def as_part(self, segment: Segment, field: str, counted: list[PlacedSource]) -> list[PlacedSource]:
        """Without the words that are among the segment's `counted` matches."""
        if not self._with_parts:
            return []
        groups: list[list[PlacedSource]] = [list(lookup.sources_of(segment, field, self._affixed))]
        groups.append(self._respelled_phrase(segment, field))
        if self._key.isdigit():
            groups.append(list(lookup.sources_of(segment, PARTS[field], self._affixed)))
            if (whole := self._readings.amount) and field in SEARCHED:
                with_cents = AmountRange(whole + 1, whole + 99)
                groups.append([numbers.grouped_amounts(segment, field, with_cents, self._allowance)])
        if self._may_be_part(field):
            groups.append(_sources(segment, PARTS[field], self._words))
            groups.append(self._in_compounds(segment, field))
        if self._own_parts:
            groups.append([PhraseSource(segment, *find_phrase(segment, field, self._own_parts, 1))])
            groups.append([lookup.in_one_word(segment, PARTS[field], self._own_parts)])
        # A whole word is no part of itself, so most terms need not read where their words stand.
        may_overlap = self._goes_on or self._affixed or self._own_parts or self._respelled
        return without_overlaps(groups, self._snapshot.languages, counted if may_overlap else [])

    @cached_property
    def _inflections(self) -> list[tuple[bytes, np.ndarray]]:
        """Each with the languages in which it is not known as a form."""
        if not self._with_parts or self._term.prefix or not self._key:
            return []
        found = []
        for key in sorted(filter(self._is_new, likely_inflections(self._key, self._forms))):
            elsewhere = np.ones(len(LANGUAGES), bool)
            elsewhere[list(self._forms.languages_of(key))] = False
            if elsewhere[languages_in(self._snapshot)].any():
                found.append((key, elsewhere))
        return found

    def as_doubtful_form(self, segment: Segment, field: str) -> Iterator[PlacedSource]:
        yield from _sources(segment, field, self._doubtful)
        if segment.has(field):
            for key, elsewhere in self._inflections:
                for span in segment.spans(field, key, key + b"\0"):
                    # A name is often in another language than the text.
                    yield WordSource(segment, span, elsewhere, only_guessed=field == "text")
