"""The languages that are told apart, their stop words, and how a document's is detected.

A set of languages is a bit mask over `LANGUAGES`. Detection gives one bit where the text is clear, and
several where it is too short to tell.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from desktop_search.text.boundaries import Words
from desktop_search.text.folding import keys_of

# Stored masks refer to this order, so add at the end; there is room for 63. Earlier languages win a tie.
LANGUAGES = (
    *("en", "it", "es", "fr", "de", "pt", "nl", "sv", "da", "no", "fi", "hu", "tr", "pl", "cs", "ro", "ca"),
    *("id", "ru", "uk", "el", "ar", "he", "hi", "th", "ko", "ja", "zh"),
)

COMPOUNDING = ("de", "nl", "sv", "da", "no", "fi", "hu")
"""These write a compound as one word."""


class _Script(NamedTuple):
    first: str
    last: str
    share: float
    """Of a text's words, which decides for it. Kana need few, as Japanese is mostly Han."""
    languages: tuple[str, ...]


_SCRIPTS = (
    _Script("α", "ω", 0.3, ("el",)),
    _Script("а", "ӿ", 0.3, ("ru", "uk")),
    _Script("א", "ת", 0.3, ("he",)),
    _Script("ء", "ۿ", 0.3, ("ar",)),
    _Script("ऀ", "ॿ", 0.3, ("hi",)),
    _Script("ก", "๎", 0.5, ("th",)),
    _Script("一", "鿿", 0.4, ("zh",)),
    _Script("가", "힣", 0.4, ("ko",)),
    _Script("ぁ", "ヿ", 0.15, ("ja",)),
)
_LATIN = [name for name in LANGUAGES if not any(name in script.languages for script in _SCRIPTS)]

# Question words and auxiliaries that Whoosh's lists lack, and the languages that it has no list for.
_MORE_STOP_WORDS = {
    "en": "could would shall",
    "it": "cosa qual quali quando d nell dell all sull dall",
    "es": "cuál cuáles cómo dónde cuándo quién cuánto cuántos cuántas unas",
    "fr": "les ils elles cette quel quelle quels quelles comment où quand pourquoi",
    "de": "wer warum wann",
    "pt": "é são onde quais",
    "pl": "i w z na się nie do że jest jak po od dla oraz lub przez czy są być ale tym które który może",
    "cs": "a v se na je že s z do pro jako nebo jsou být ale který které při také podle není jak jeho",
    "ro": "și şi în de la cu pe un o este sunt pentru din care nu să mai sau acest această dar prin fost",
    "ca": "i el la els les de del dels que en un una amb per és són no al als més però aquest aquesta això",
    "id": "yang dan di ke dari untuk dengan ini itu pada adalah tidak dalam akan atau juga oleh dapat",
    "uk": "і й в у на з із що це як не до від для або та але за є був була було він вона які який",
}
_CLEAR_LEAD = 0.75
"""A language with this share of the leader's votes stays possible."""
_ENOUGH_EVIDENCE, _SURE_EVIDENCE = 0.45, 1.5
"""A stop word of at most two languages may decide, and two of one language need no other clue."""
_ENOUGH_PER_ROOT_WORD = 0.15
"""A long text needs more votes, as code and tables hold a few stop words by chance."""
_AMPLE_EVIDENCE = 10
"""Votes from which on the leader wins outright."""
_SHORT_TEXT = 15
"""Words. A longer text without stop words is a list or code, which misleads the library."""
_FEWEST_WORDS = 3
"""With fewer, a file's neighbours are a better guide than the library."""
_SPACED_SHARE = 0.7
"""Of its words, a note has more between spaces. Code, settings and cards have fewer."""
_MOST_HINTS = 4
"""The library heeds no more."""
_LIBRARY_WORTH = 1.0
"""As much as a stop word that only one language has."""
_PROSE_SHARE = 0.15
"""Of its words, prose has more stop words than this. Tables, lists and cards have fewer."""


def mask_of(*languages: str) -> int:
    return sum(1 << LANGUAGES.index(language) for language in languages)


@cache
def stop_words() -> dict[bytes, int]:
    """Each stop word's key, with the languages in which it is one."""
    from whoosh.lang.stopwords import stoplists

    masks: dict[bytes, int] = {}
    for bit, language in enumerate(LANGUAGES):
        words = [*stoplists.get(language, ()), *_MORE_STOP_WORDS.get(language, "").split()]
        if not words:
            continue
        for key in keys_of("\n".join(words).encode()):
            masks[key] = masks.get(key, 0) | 1 << bit
    return masks


def members_of(masks: np.ndarray) -> np.ndarray:
    """A row for each mask and a column for each language."""
    return (masks[:, None] >> np.arange(len(LANGUAGES), dtype=np.uint64) & 1).astype(bool)


PostingsLookup = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray, np.ndarray]]
"""Given the numbers of some keys: each posting's place among them, its document and its count."""


def _votes(keys: list[bytes], postings_of: PostingsLookup, documents: int) -> tuple[np.ndarray, np.ndarray]:
    """Each document's votes for each language, and how many stop words it has."""
    table = stop_words()
    found = sorted(table.keys() & keys)
    members = members_of(np.array([table[key] for key in found], np.uint64))
    # A word that many languages share says little, and a lone letter may be a variable.
    worth = np.array([0.3 if len(key) == 1 else 1.0 for key in found]) / members.sum(axis=1)
    places, docs, counts = postings_of(np.array([bisect_left(keys, key) for key in found], np.int64))
    weights = (1 + np.log(counts)) * worth[places]
    votes = np.zeros((documents, len(LANGUAGES)))
    for language in np.flatnonzero(members.any(axis=0)):
        votes[:, language] = np.bincount(docs, weights * members[:, language].take(places), documents)
    return votes, np.bincount(docs, counts, documents)


def _ask_library(text: bytes, hints: str | None) -> str | None:
    """Google's CLD2 takes microseconds, and its tables are mapped into memory, not loaded."""
    import pycld2

    options = {"hintLanguageHTTPHeaders": hints} if hints else {}
    try:
        guesses = pycld2.detect(text, isPlainText=True, bestEffort=True, **options)[2]
    except pycld2.error:
        # It refuses control characters, and prose has none.
        return None
    return next((code for _, code, _, _ in guesses if code in LANGUAGES), None)


def _library_votes(words: Words, wanted: np.ndarray, votes: np.ndarray) -> np.ndarray:
    """The library is told which languages the stop words speak for."""
    more = np.zeros_like(votes)
    docs = np.flatnonzero(wanted)
    starts, ends = words.starts[words.firsts[docs]], words.ends[words.firsts[docs + 1] - 1]
    likeliest = (-votes[docs]).argsort(kind="stable")[:, :_MOST_HINTS]
    voted = np.count_nonzero(votes[docs], axis=1)
    for doc, start, end, order, count in zip(
        *(each.tolist() for each in (docs, starts, ends, likeliest, voted)), strict=True
    ):
        text, codes = words.text[start:end], [LANGUAGES[language] for language in order]
        if len(text.split()) < _SPACED_SHARE * words.counts[doc]:
            continue
        # Unprompted, it may name a small neighbour, such as Corsican for Italian.
        if code := _ask_library(text, ",".join(codes[:count])) or _ask_library(text, ",".join(codes)):
            more[doc, LANGUAGES.index(code)] = _LIBRARY_WORTH
    return more


def _leaders(candidates: np.ndarray, votes: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The candidates that lead in votes, or all of them where the votes are too few."""
    votes = votes * candidates
    best = votes.max(axis=1, initial=0)
    enough = best >= np.maximum(_ENOUGH_EVIDENCE, _ENOUGH_PER_ROOT_WORD * np.sqrt(lengths))
    # Long texts gather votes for related languages too, but there a small lead is no accident.
    needed = np.where(best >= _AMPLE_EVIDENCE, best, _CLEAR_LEAD * best)
    return candidates & (~enough[:, None] | (votes >= needed[:, None] - 1e-9))


def detect(keys: list[bytes], postings_of: PostingsLookup, words: Words) -> tuple[np.ndarray, np.ndarray]:
    """The languages that each document may be in, and whether that is a guess, for lack of prose."""
    lengths = words.counts
    possible = np.full(len(lengths), mask_of(*_LATIN), np.uint64)
    for first, last, share, languages in _SCRIPTS:
        numbers = np.arange(bisect_left(keys, first.encode()), bisect_left(keys, last.encode() + b"\xff"))
        if len(numbers):
            _, docs, counts = postings_of(numbers)
            possible[np.bincount(docs, counts, len(lengths)) > share * lengths] = mask_of(*languages)

    candidates = members_of(possible)
    votes, stop_counts = _votes(keys, postings_of, len(lengths))
    leaders = _leaders(candidates, votes, lengths)
    unsure = (leaders.sum(axis=1) > 1) | (votes.max(axis=1, initial=0) < _SURE_EVIDENCE)
    is_guessed = unsure | (stop_counts < _PROSE_SHARE * lengths)
    unsure &= (lengths >= _FEWEST_WORDS) & (lengths <= _SHORT_TEXT)
    if unsure.any():
        leaders = _leaders(candidates, votes + _library_votes(words, unsure, votes), lengths)
    return (leaders << np.arange(len(LANGUAGES), dtype=np.uint64)).sum(axis=1, dtype=np.uint64), is_guessed
