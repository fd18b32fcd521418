"""Word forms: two spellings are forms of one word in a language if their folded stems are equal."""

import Stemmer

from desktop_search.text.folding import fold

STEMMER_VERSION: str = Stemmer.version()

# Documents in scripts that have no forms often quote English words.
_ALGORITHMS = {"uk": "russian", "he": "en", "th": "en", "ko": "en", "ja": "en", "zh": "en"}


def has_forms(spelling: str) -> bool:
    """Whether this is a word of a language, not a number, a code or a single letter."""
    return 1 < len(spelling) <= 40 and (spelling.isalpha() or not any(map(str.isascii, spelling)))


def stems_of(language: str, spellings: list[str]) -> list[bytes]:
    """Accents are folded after stemming, because stemmers recognise endings by them."""
    if not spellings:
        return []
    # A stemmer is not thread-safe, and costs next to nothing to make.
    stemmer = Stemmer.Stemmer(_ALGORITHMS.get(language, language), 0)
    return fold("\n".join(stemmer.stemWords(spellings))).encode().split(b"\n")
