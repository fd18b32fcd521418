"""Word forms: two spellings are forms of one word in a language if their folded stems are equal."""

import re

import Stemmer

from desktop_search.text.folding import fold

_OWN_RULES_VERSION = 1
"""Raise it with any change to this module's rules, or to folding."""
# Segments whose stems have another version are merged again. The first rules were stored without a number.
STEMMER_VERSION: str = Stemmer.version() + (f"+{_OWN_RULES_VERSION}" if _OWN_RULES_VERSION > 1 else "")

LONGEST_WITH_FORMS = 40
"""Letters. More are encoded data."""

# Documents in scripts that have no forms often quote English words.
_ALGORITHMS = {"uk": "russian", "he": "en", "th": "en", "ko": "en", "ja": "en", "zh": "en"}
# Other threads, such as the window's, cannot run during a call.
_WORDS_PER_CALL = 4000
# Snowball keeps these regular Portuguese plurals apart from their singulars.
_SINGULAR_ENDINGS = {"ões": "ão", "ães": "ão", "ais": "al", "éis": "el", "óis": "ol", "ns": "m"}
_PORTUGUESE_PLURAL = re.compile(r"(?:[õã]es|(?<=\w\w)(?:[éó]is|ns)|(?<=\w\w\w)ais)$")


def has_forms(spelling: str) -> bool:
    """Whether this is a word of a language, not a number, a code or a single letter."""
    return 1 < len(spelling) <= LONGEST_WITH_FORMS and (
        spelling.isalpha() or not any(map(str.isascii, spelling))
    )


def stems_of(language: str, spellings: list[str]) -> list[bytes]:
    """Accents are folded after stemming, because stemmers recognise endings by them."""
    # A stemmer is not thread-safe, and costs next to nothing to make.
    stemmer = Stemmer.Stemmer(_ALGORITHMS.get(language, language), 0)
    if language == "pt":
        spellings = [
            _PORTUGUESE_PLURAL.sub(lambda end: _SINGULAR_ENDINGS[end[0]], each) for each in spellings
        ]
    stems: list[bytes] = []
    for start in range(0, len(spellings), _WORDS_PER_CALL):
        stems += (
            fold("\n".join(stemmer.stemWords(spellings[start : start + _WORDS_PER_CALL])))
            .encode()
            .split(b"\n")
        )
    return stems
