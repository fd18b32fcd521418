"""Other ways to write the same word: without a letter that the keyboard lacks, or behind a prefix."""

import re
from itertools import islice, product

_MOST_VARIANTS = 32
"""Each is a lookup in every segment. Real words have a few."""
_SPELLED_OUT = {"ä": "ae", "ö": "oe", "ø": "oe", "ü": "ue", "å": "aa", "þ": "th", "đ": "dj"}
_LETTERS_FOR = {"ae": "ä", "oe": "öø", "ue": "ü", "aa": "å"}
_PAIR = re.compile(r"(ae|oe|(?<![aeq])ue|aa)")
_SHORTEST_WITH_PAIR = 4
"""Letters. `due` and `doe` are words of their own."""

_DIGITS = ("0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹")
_TO_DIGITS = [str.maketrans("".join(_DIGITS), digits * len(_DIGITS)) for digits in _DIGITS]
_KEYBOARDS = (str.maketrans("یکۀ", "يكة"), str.maketrans("يىك", "ییک"))
_ALEFS = "اأإآ"
_BARE_ALEF = str.maketrans(_ALEFS, "ا" * len(_ALEFS))
_FINAL_TWINS = ("ةه", "يى")

_HEBREW_PREFIXES = [
    first + second for first in ("", "ו", "ש", "וש", "כש") for second in ("", "ה", "ב", "ל", "כ", "מ", "מה")
]
_ARABIC_PREFIXES = [
    first + second for first in ("", "و", "ف") for second in ("", "ال", "ب", "ل", "ك", "بال", "كال", "لل")
]
_SHORTEST_BASE = 3
"""Letters, as a root has."""


def plain_digits(text: str) -> str:
    return text.translate(_TO_DIGITS[0])


def in_all_digits(text: str) -> set[str]:
    """With Western, Arabic and Persian digits."""
    return {text.translate(table) for table in _TO_DIGITS}


def _is_arabic(spelling: str) -> bool:
    return "ء" <= spelling[0] <= "ۿ"


def _arabic_twins(spelling: str) -> set[str]:
    found = {spelling, spelling.translate(_BARE_ALEF)}
    at = 2 if spelling.startswith("ال") else 0
    if spelling[at:] and spelling[at] in _ALEFS:
        found |= {spelling[:at] + alef + spelling[at + 1 :] for alef in _ALEFS}
    found |= {each.translate(keyboard) for each in found for keyboard in _KEYBOARDS}
    for twins in _FINAL_TWINS:
        found |= {each[:-1] + last for each in found if each[-1] in twins for last in twins}
    return found


def _with_letters(spelling: str) -> set[str]:
    choices = [[piece, *_LETTERS_FOR.get(piece, "")] for piece in _PAIR.split(spelling)]
    return set(map("".join, islice(product(*choices), _MOST_VARIANTS)))


def variants_of(spelling: str) -> set[str]:
    """`müller` for `mueller` and the reverse, Arabic and Persian twins, and other digits."""
    found = in_all_digits(spelling)
    if _is_arabic(spelling):
        found |= _arabic_twins(spelling)
    else:
        found.add(spelling.translate(str.maketrans(_SPELLED_OUT)))
        if len(spelling) >= _SHORTEST_WITH_PAIR:
            found |= _with_letters(spelling)
    return found - {spelling}


def with_other_prefixes(word: str) -> set[str]:
    """A folded Hebrew or Arabic word behind the articles and particles that attach to it, and without."""
    if "א" <= word[0] <= "ת":
        prefixes, article = _HEBREW_PREFIXES, "ה"
    elif _is_arabic(word) and word.isalpha():
        prefixes, article = _ARABIC_PREFIXES, "ال"
    else:
        return set()
    found: set[str] = set()
    for prefix in prefixes:
        base = word.removeprefix(prefix)
        if word.startswith(prefix) and len(base) >= _SHORTEST_BASE:
            # A first letter may only look like a particle, so just an article opens the way to all others.
            is_sure = not prefix or prefix.endswith(article)
            found.update(other + base for other in (prefixes if is_sure else ("", article)))
    return found - {word}
