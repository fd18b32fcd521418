"""Finds the other forms of a word, and the languages in which each one is a form of it."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from desktop_search.index.layout import PARTS
from desktop_search.index.lexicon import form_prefix
from desktop_search.index.snapshot import Snapshot
from desktop_search.text.folding import AFTER_ALL, AFTER_SPELLINGS, SPELLING_MARK, folded_of, spelling_of
from desktop_search.text.languages import LANGUAGES
from desktop_search.text.stems import has_forms, stems_of

_CODE_END = len(form_prefix(b"", "en"))
_PLURAL_ONLY = ("es", "pt", "fr", "ca")
_DUTCH = LANGUAGES.index("nl")
# The Dutch stemmer takes the last letter of `fiets` or `paard` for an ending, but not that of their plurals.
_DUTCH_NOUN = re.compile(rb"([a-z]{2,}[^aeiou][dst])(en)?")
_ITALIAN_ENDS = b"aeioulnr"
"""With those of `signor` and `buon`. Any other marks a loan, so `git` is no form of `gita`."""
_ROMANCE = ("it", "es", "pt")
# These make another word: a `ricevimento` is no `ricevuta`.
_DERIVED = re.compile(rb".{3,}(?:ment[oi]|mi?entos?)")
_RARE_USE = 20
"""A language with under a twentieth of the files that another has of a word only quotes it."""
_SHORTEST_INFLECTED = 5
"""Letters. A shorter word with another ending is mostly another word."""
_SINGULAR_AND_PLURAL = (
    *(
        ("a", "e"),
        ("o", "i"),
        ("e", "i"),
        ("io", "i"),
        ("ca", "che"),
        ("co", "chi"),
        ("ga", "ghe"),
        ("go", "ghi"),
    ),
    *(
        ("", "s"),
        ("", "es"),
        ("y", "ies"),
        ("al", "aux"),
        ("", "en"),
        ("e", "en"),
        ("ao", "oes"),
        ("a", "or"),
    ),
)


class Forms(NamedTuple):
    """The key of each form that is not a spelling of the word itself, with its languages."""

    sure: dict[bytes, set[int]]
    doubtful: dict[bytes, set[int]]
    """These share the word's stem, and may well be other words."""

    def languages_of(self, key: bytes) -> set[int]:
        return self.sure.get(key, set()) | self.doubtful.get(key, set())


def languages_in(snapshot: Snapshot, *, undecided: bool = False) -> list[int]:
    def compute() -> list[int]:
        docs = (
            snapshot.live & (np.bitwise_count(snapshot.column("languages")) != 1)
            if undecided
            else snapshot.live
        )
        return np.flatnonzero(np.bincount(snapshot.languages[docs])).tolist()

    return snapshot.remember(("languages in", undecided), compute)


def _uses(snapshot: Snapshot, low: bytes, high: bytes, field: str = "text") -> np.ndarray:
    """How many live docs of each language hold those keys."""
    uses = np.zeros(len(LANGUAGES), np.int64)
    for segment in snapshot.segments:
        for span in segment.spans(field, low, high):
            docs = span.postings.docs[span.listed]
            languages = snapshot.languages[segment.base :].take(docs[segment.live.take(docs)])
            uses += np.bincount(languages, minlength=len(LANGUAGES))
    return uses


def _languages_using(snapshot: Snapshot, key: bytes) -> set[int]:
    return set(np.flatnonzero(_uses(snapshot, key, key + b"\0")).tolist())


def _keys_from(snapshot: Snapshot, table: str, low: bytes, high: bytes) -> set[bytes]:
    return {line for segment in snapshot.segments for line in segment.lines(table, low, high)}


def _stems(snapshot: Snapshot, key: bytes) -> dict[bytes, set[int]]:
    """The word's stem in each language. Without accents, it also has those of its accented spellings."""
    stems: defaultdict[bytes, set[int]] = defaultdict(set)
    spellings = {key: set(languages_in(snapshot))}
    if SPELLING_MARK not in key:
        for accented in _keys_from(snapshot, "text", key + SPELLING_MARK, key + AFTER_SPELLINGS):
            spellings[accented] = _languages_using(snapshot, accented)
    for spelled, languages in spellings.items():
        for language in languages:
            stems[stems_of(LANGUAGES[language], [spelling_of(spelled)])[0]].add(language)
    return stems


def _forms_with_stem(snapshot: Snapshot, stem: bytes, languages: set[int]) -> set[tuple[bytes, int]]:
    found = set()
    for line in _keys_from(snapshot, "forms", stem + SPELLING_MARK, stem + AFTER_SPELLINGS):
        language = LANGUAGES.index(line[len(stem) + 1 : len(stem) + _CODE_END].decode())
        if language in languages:
            found.add((line[len(stem) + _CODE_END :], language))

    bare = _keys_from(snapshot, "text", stem, stem + AFTER_SPELLINGS) | {stem}
    undecided = languages.intersection(languages_in(snapshot, undecided=True))
    letters = stem.decode()
    # Stemmers change little more than the last letter that they keep.
    start = (letters[:-1] if len(letters) > 3 else letters).encode()
    similar = _keys_from(snapshot, "undecided", start, start + AFTER_ALL) if undecided else set()
    for language in languages:
        keys = list(bare | similar if language in undecided else bare)
        stems = stems_of(LANGUAGES[language], list(map(spelling_of, keys)))
        found.update((key, language) for key, its_stem in zip(keys, stems, strict=True) if its_stem == stem)
    return found


def _all_forms(snapshot: Snapshot, key: bytes) -> dict[bytes, set[int]]:
    forms: defaultdict[bytes, set[int]] = defaultdict(set)
    word = folded_of(key)
    if not has_forms(spelling_of(key)):
        return forms
    used: set[int] | None = None
    for stem, languages in _stems(snapshot, key).items():
        if not stem:
            continue
        for form, language in _forms_with_stem(snapshot, stem, languages):
            if folded_of(form) == word:
                continue
            if form == stem and LANGUAGES[language] == "it" and form[-1:] not in _ITALIAN_ENDS:
                continue
            # A foreign word can look like a bare stem: English `car` is no form of `caro`.
            if stem == word and word[-1:] not in b"aeiou" and form.startswith(word):
                if LANGUAGES[language] == "it":
                    continue
                if LANGUAGES[language] in _PLURAL_ONLY and folded_of(form)[len(word) :] not in (b"s", b"es"):
                    used = _languages_using(snapshot, key) if used is None else used
                    if language not in used:
                        continue
            forms[form].add(language)
    if _DUTCH in languages_in(snapshot) and (noun := _DUTCH_NOUN.fullmatch(key)):
        forms[noun[1] if noun[2] else key + b"en"].add(_DUTCH)
    return forms


def _is_other_word(word: bytes, form: bytes, language: str) -> bool:
    if language not in _ROMANCE:
        return False
    # Words of these languages seldom end as the English `not` does, which is also the stem of `note`.
    is_bare_stem = word[:-1] == form and word[-1:] in b"aeio" and form[-1:] not in b"aeiou"
    return is_bare_stem or bool(_DERIVED.fullmatch(word)) != bool(_DERIVED.fullmatch(form))


def forms_of(snapshot: Snapshot, key: bytes, in_folders: Callable[[], np.ndarray]) -> Forms:
    """Where no file has the word as typed, no form has to give way to it.

    `in_folders` gives the docs that have it in the name of a folder.
    """
    found, word = _all_forms(snapshot, key), folded_of(key)
    present = [LANGUAGES[language] for language in languages_in(snapshot)]
    if not found or (len(present) == 1 and present[0] not in _ROMANCE):
        return Forms(found, {})
    uses = sum(
        (_uses(snapshot, word, word + AFTER_SPELLINGS, field) for field in ("name", "title", PARTS["name"])),
        _uses(snapshot, word, word + AFTER_SPELLINGS),
    )
    if not uses.any():
        uses = np.bincount(snapshot.languages.take(in_folders()), minlength=len(LANGUAGES))
    if not uses.any():
        return Forms(found, {})
    is_foreign = _RARE_USE * uses < uses.max()
    forms = Forms({}, {})
    for form, languages in found.items():
        for language in languages:
            is_doubtful = is_foreign[language] or _is_other_word(word, folded_of(form), LANGUAGES[language])
            (forms.doubtful if is_doubtful else forms.sure).setdefault(form, set()).add(language)
    return forms


def likely_inflections(key: bytes, forms: Forms) -> set[bytes]:
    """What to look for where a text's language may be misjudged, and so its words were stemmed wrongly."""
    word = folded_of(key).decode()
    if len(word) < _SHORTEST_INFLECTED or not word.isalpha():
        return set()
    found = set(forms.sure)
    if word.isascii():
        for endings in _SINGULAR_AND_PLURAL:
            for old, new in (endings, endings[::-1]):
                if word.endswith(old):
                    found.add((word.removesuffix(old) + new).encode())
    return {form for form in found if len(form) >= _SHORTEST_INFLECTED}
