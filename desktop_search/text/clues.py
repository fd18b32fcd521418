"""What the look of a word says about its language, for texts too short to have many stop words."""

import re
from collections.abc import Iterator

import numpy as np

from desktop_search.text.ranges import offsets_of

# A pattern found in a spelling, and the languages that it speaks for.
_CLUES = {
    r"(?:ing|ed|ly|ness|ful|ous|[^aeiou]y|[aeo]y|[ao]w|[st]h)s?$|ght|^wh|^th|oa|ea[dklmst]": "en",
    r"(?:[^aeiou]s|tion|ent|[cgnrtuv]e)$": "en fr",
    r"es$": "en fr es pt ca",
    r"(?:ch[ei]|[aio]no|at[ei]|[aiu]to|on[ei]|[aei]re|[^aeiou]i|[àìòù])$": "it",
    r"(?:cc|gg|ll|tt|zz|pp|ss)[aio]$|zion|gli[aeo]|cch|cqu|uo[cmnv]|^gi[aou]": "it",
    r"[^aeo][ao]$": "it es pt",
    r"(?:[ao]s|[ai]d[ao]|ndo|[ií]a)$|[áíóú]": "es pt",
    r"ñ|^ll|(?:ión|iones|dad|ía[ns]?|aba[ns]?|[ae]ron|iendo|miento|[ií]ces)$|ue[gnrv]": "es",
    r"[ãõ]|ç[aou]|[ln]h[aeo]|ên|(?:[ae]m|ou|ei|eir[ao]s?|ais|dade)$": "pt",
    r"[èêîôûœ]|é.|eau|oi[rst]|(?:[ae]ux|ez|eurs?|ait|aient|ique|é)$": "fr",
    r"[^aeiou]en$|sch": "de nl",
    r"[äöüß]": "de",
    r"ß|ü|tz|pf|(?:[bkz]t|ung|ungen|[hk]eit|lich|isch|chen)e?[nrs]?$": "de",
    r"ij|aa|uu|ui[dkst]|oe[dklnpr]|(?:heid|tjes?|ingen)$": "nl",
    r"[åäö]": "sv",
    r"[åæø]": "da no",
    r"ää|yy|(?:ssä|llä|inen)$": "fi",
    r"[ąćęłńśźż]|rz[aey]|cz|sz[cy]": "pl",
    r"[čěřšůýž]": "cs",
    r"[ășțţ]": "ro",
    r"[ğış]": "tr",
    r"[őű]": "hu",
    r"[іїєґ]": "uk",
    r"[ыэъё]": "ru",
}
_SHORTEST_WORD = 4
"""A shorter word is all ending, and often an abbreviation."""


def find_clues(spellings: list[str]) -> Iterator[tuple[list[str], np.ndarray]]:
    """For each clue: the languages that it speaks for, and the places of the spellings that show it."""
    lines = [each if len(each) >= _SHORTEST_WORD and each.isalpha() else "" for each in spellings]
    text = "\n".join(lines)
    starts = offsets_of(np.fromiter(map(len, lines), np.int64, len(lines)) + 1)
    for pattern, languages in _CLUES.items():
        found = [match.start() for match in re.finditer(pattern, text, re.MULTILINE)]
        if found:
            yield languages.split(), starts.searchsorted(found, "right") - 1
