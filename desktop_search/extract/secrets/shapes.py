"""The table of secrets that have a fixed shape."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from desktop_search.extract.secrets.armour import BARE_ANCHORS, bare_keys, looks_random, marked_keys
from desktop_search.extract.secrets.cuts import Cut
from desktop_search.extract.secrets.seeds import seed_phrases
from desktop_search.messages.withheld import Withheld

Finder = Callable[[str, int, int], Iterator[Cut]]
"""Gives the secrets in a text between two positions."""


class Shape(NamedTuple):
    code: Withheld
    anchors: tuple[str, ...]
    """Text is only looked at around these. They are case-sensitive, and best begin with rare characters."""
    find: Finder
    before: int
    """How far before an anchor the secret, or its label, can start."""
    after: int
    """How far after an anchor's start `find` has to look."""


def _matches(pattern: re.Pattern[str], text: str, start: int, end: int) -> Iterator[Cut]:
    for found in pattern.finditer(text, start, end):
        # Manuals show the shape with a row of one character.
        if len(set(found["secret"][-16:])) > 2:
            yield Cut(*found.span("secret"))


def _matching(pattern: str) -> Finder:
    """Finds the pattern's group `secret`."""
    return partial(_matches, re.compile(pattern, re.VERBOSE))


_BASE64 = "[A-Za-z0-9+/]"
# An escaped line break ends in a letter, and yet a word starts after it.
_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt]))"
_IS = r"""[\s"'`\\:=>,(*|]{1,40}+"""

_TOKEN = rf"""{_START}(?P<secret>
      gh[pousr]_[A-Za-z0-9]{{36,251}} | github_pat_\w{{40,200}} | glpat-[\w.-]{{19,200}}\w
    | xox[abeprs]-\d[A-Za-z0-9-]{{20,200}} | (?<=hooks\.slack\.com/services/)T\w{{8,12}}/B\w{{8,12}}/\w{{24}}
    | [rs]k_live_[A-Za-z0-9]{{20,200}} | sk-(?:ant|proj|svcacct|admin)-[\w-]{{32,300}}
    | sk-\w{{20}}T3BlbkFJ\w{{20}}
    | AIza[\w-]{{35}} | GOCSPX-[\w-]{{28}} | npm_[A-Za-z0-9]{{36}} | pypi-AgE[\w-]{{50,400}}
    | hf_[A-Za-z0-9]{{34,40}}
    | shpat_[0-9a-f]{{32}} | dop_v1_[0-9a-f]{{64}} | SG\.[\w-]{{22}}\.[\w-]{{43}}
    )(?![A-Za-z0-9])"""
_TOKEN_ANCHORS = (
    *(
        "ghp_",
        "gho_",
        "ghu_",
        "ghs_",
        "ghr_",
        "b_pat_",
        "glpat-",
        "shpat_",
        "xox",
        "ks.slack",
        "k_live_",
        "sk-ant-",
    ),
    *("k-proj-", "T3BlbkFJ", "AIza", "GOCSPX-", "npm_", "pypi-AgE", "hf_", "p_v1_", "SG."),
)
_LABELLED_CLOUD_KEY = rf"""
    (?i:secret[ _-]?access[ _-]?key | aws_secret(?:_key)? | access[ _-]?key[ _-]?secret
      | (?:account|sharedaccess)key)
    {_IS}(?P<secret>(?:{_BASE64}|\\/){{30,90}}+={{0,2}})(?![\w(])"""
# WireGuard's keys are 32 bytes in Base64, and a wallet's the same in hexadecimal or Base58.
_LABELLED_KEY = rf"""(?i:(?:private|pre-?shared)[_-]?key){_IS}
    (?P<secret>{_BASE64}{{43}}= | (?:0x)?[0-9a-fA-F]{{64}}\b | [5KL][1-9A-HJ-NP-Za-km-z]{{50,51}}\b)"""
_TAGGED_RSA_PART = rf"<(?:P|Q|DP|DQ|InverseQ|D)>(?P<secret>(?:{_BASE64}|[\s=]){{20,}}+)"
# With the tags gone, the private numbers follow the usual exponent. A public key has none there.
_UNTAGGED_RSA_PARTS = rf"(?<!\S)AQAB\s(?P<secret>(?:\s*+{_BASE64}{{40,}}+={{0,2}}){{3,}})"

_AWS_KEY_ID = re.compile(rf"{_START}A[KS]IA[A-Z0-9]{{16}}\b")
_AWS_SECRET = re.compile(rf"(?:(?<![\w+/\\])|(?<=\\[nrt])){_BASE64}{{40}}(?![\w+/=])")
_WEB_KEY_TYPE = re.compile(r"kty\W{1,20}(?:RSA|EC|OKP|oct)")
_WEB_KEY_PART = re.compile(
    r"""(?<![\w-])(?:d|p|q|dp|dq|qi|k)\\{0,3}["']?\s{0,9}:"""
    r"""\s{0,9}\\{0,3}["']?(?P<secret>[\w+/-]{22,}+=*)"""
)


def _beside_key_id(text: str, start: int, end: int) -> Iterator[Cut]:
    """An AWS secret has no mark of its own, but is kept with its key's id."""
    if _AWS_KEY_ID.search(text, start, end):
        for found in _AWS_SECRET.finditer(text, start, end):
            if looks_random(found[0]) and not text[found.end() : found.end() + 1].isalnum():
                yield Cut(*found.span())


def _web_key_parts(text: str, start: int, end: int) -> Iterator[Cut]:
    if _WEB_KEY_TYPE.search(text, start, end):
        yield from _matches(_WEB_KEY_PART, text, start, end)


_KEY, _ACCESS = Withheld.PRIVATE_KEY, Withheld.ACCESS_TOKEN
# The numbers of an RSA key of 8,192 bits take this many characters.
_RSA_LENGTH = 7000

# fmt: off
SHAPES = (
    Shape(_KEY, ("BEGIN", "Private-Lines"), marked_keys, before=6, after=80),
    Shape(_KEY, BARE_ANCHORS, bare_keys, before=_RSA_LENGTH, after=20),
    Shape(_KEY, ("AGE-SECRET-KEY-",), _matching(r"(?P<secret>AGE-SECRET-KEY-(?:PQ-)?1[A-Za-z0-9]{16,})"),
          before=0, after=200),
    Shape(_KEY, ("teKey", "tekey", "te_key", "te-key", "TE_KEY", "edKey", "ed_key", "ed-key"),
          _matching(_LABELLED_KEY), before=10, after=120),
    Shape(_KEY, ("kty",), _web_key_parts, before=_RSA_LENGTH, after=_RSA_LENGTH),
    Shape(_KEY, ("InverseQ",), _matching(_TAGGED_RSA_PART), before=_RSA_LENGTH, after=_RSA_LENGTH),
    Shape(_KEY, ("AQAB",), _matching(_UNTAGGED_RSA_PARTS), before=0, after=_RSA_LENGTH),
    Shape(_KEY, ("xprv", "yprv", "zprv", "tprv"),
          _matching(rf"{_START}(?P<secret>[xyzt]prv[A-Za-z0-9]{{100,112}})"), before=0, after=120),
    Shape(_ACCESS, _TOKEN_ANCHORS, _matching(_TOKEN), before=200, after=420),
    Shape(_ACCESS, ("ss_key", "SS_KEY", "ssKey", "ss key", "ss Key", "ntKey", "ws_secret", "WS_SECRET"),
          _matching(_LABELLED_CLOUD_KEY), before=16, after=160),
    Shape(_ACCESS, ("AKIA", "ASIA"), _beside_key_id, before=300, after=300),
    Shape(Withheld.SEED_PHRASE, ("emonic", "EMONIC", "seed", "SEED", "hrase"),
          seed_phrases, before=8, after=600),
)
# fmt: on
