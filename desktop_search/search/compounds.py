"""Finds the compounds that hold a word, in the languages that write them as one: `Hausratversicherung`.

No dictionary says where a compound parts, so a word counts as a part where what is left looks like a word.
"""

import re
from collections.abc import Iterator

import numpy as np

from desktop_search.index.lexicon import COMPOUNDS
from desktop_search.index.segment import Segment
from desktop_search.index.snapshot import Snapshot
from desktop_search.search.forms import languages_in
from desktop_search.search.limits import Allowance
from desktop_search.search.lookup import containing
from desktop_search.search.spelling import live_spellings
from desktop_search.text.folding import folded_of, spelling_of
from desktop_search.text.languages import COMPOUNDING, LANGUAGES, mask_of, stop_words
from desktop_search.text.stems import stems_of

_SHORTEST_PART = 3
_SURE_PART = 5
"""Letters. A shorter word stands inside others by chance, as `Reis` in `Kaufpreis`, and needs more proof."""
_LONG_REST = 5
_LONGEST_INFLECTION = 4
# What makes another word of a word, and is none itself.
_PREFIXES = re.compile(
    rb"(?:un|on|o)?(?:ver|ent|zer|miss?|ont|her|for|van|meg|epa|[a-z]{0,2}(?:ge|be)|auf|aus|ein|vor)?"
)
_SUFFIXES = re.compile(
    rb"(?:e?[nrs]|e|at|is|[ae]n?d|er|ier|ter|ste|ung|n?ing|lich|lijk|l?ig|isch|isk|bar|baar|sam|[hk]eit|heid|het"
    rb"|chen|tje|schaft|haft|los|nis|else|ation|inen|ss?a|sta|lla|lle|ban|ben|nak|nek|[aeio]|t|m){0,4}"
)
_LINKED = re.compile(rb".{3,}(?:ungs|ings|heits|keits|ions|en|er|ts)")
_LINK = re.compile(rb"(?:e?[sn]|e)$")


class CompoundFinder:
    """For one word of a query."""

    def __init__(self, snapshot: Snapshot, key: bytes, allowance: Allowance) -> None:
        self._snapshot = snapshot
        self._allowance = allowance
        self._word = folded_of(key)
        self._known: dict[bytes, bool] = {}
        self._stems: dict[str, bytes] = {}
        is_plain = len(self._word) >= _SHORTEST_PART and self._word.isalpha()
        if is_plain and not _SUFFIXES.fullmatch(self._word[:12]):
            present = [LANGUAGES[language] for language in languages_in(snapshot)]
            for language in COMPOUNDING:
                if language in present and not stop_words().get(key, 0) & mask_of(language):
                    self._stems[language] = stems_of(language, [spelling_of(key)])[0]

    def _is_word(self, rest: bytes) -> bool:
        """Whether the index has it, perhaps without the letter that links two parts."""
        if rest not in self._known:
            words = (word for word in {rest, _LINK.sub(b"", rest)} if len(word) >= _SHORTEST_PART)
            self._known[rest] = self._allowance.take_blocks(len(self._snapshot.segments)) and any(
                live_spellings(self._snapshot, word) for word in words
            )
        return self._known[rest]

    def _holds(self, compound: bytes, core: bytes, language: str) -> bool:
        before, _, after = (
            compound.rpartition(core) if not compound.startswith(core) else compound.partition(core)
        )
        has_head = not _PREFIXES.fullmatch(before)
        if before and not has_head:
            return False
        stem = self._stems[language]
        ending = core + after
        if has_head and (ending == self._word or stems_of(language, [ending.decode()])[0] == stem):
            if len(self._word) >= _SURE_PART:
                return True
            is_linked = len(self._word) > _SHORTEST_PART and _LINKED.fullmatch(before)
            return bool(is_linked) or (len(before) > _SHORTEST_PART and self._is_word(before))
        is_whole = ending.startswith(self._word)
        rest = ending.removeprefix(self._word) if is_whole else after
        if len(rest) < _SHORTEST_PART or _SUFFIXES.fullmatch(rest):
            return False
        if is_whole and len(self._word) >= _SURE_PART:
            return True
        if (
            not before
            and len(core) > _SHORTEST_PART
            and len(rest) > _LONG_REST
            and not rest.endswith(b"isch")
        ):
            return True
        return len(core + rest) > 2 * _SHORTEST_PART and self._is_word(rest)

    def compounds(self, segment: Segment) -> Iterator[tuple[set[bytes], np.ndarray]]:
        """Folded words, and whether they are compounds of this one in each language."""
        for language, stem in self._stems.items():
            number = LANGUAGES.index(language)
            # `Miete` is `Miet` in `Mietvertrag`.
            core = stem
            while not self._word.startswith(core):
                core = core[:-1]
            if len(core) <= _SHORTEST_PART:
                core = self._word
            core = max(core, self._word[:-_LONGEST_INFLECTION], key=len)
            is_written_in = self._snapshot.languages[segment.base : segment.base + len(segment)] == number
            if not is_written_in.any():
                continue
            found = containing(segment, COMPOUNDS[language], core, self._allowance)
            if (np.bitwise_count(segment.column("languages")[is_written_in]) != 1).any():
                found |= containing(segment, "undecided", core, self._allowance)
            words = {word for word in found if word != core and self._holds(word, core, language)}
            if words:
                yield words, np.arange(len(LANGUAGES)) == number
