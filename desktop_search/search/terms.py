"""Turns a piece of a query into *terms*: the things that have a count and a df."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from desktop_search.text.amounts import read_amount
from desktop_search.text.boundaries import is_unspaced, split_words
from desktop_search.text.folding import fold, keys_of, spell
from desktop_search.text.values import EMOJI

_MOST_NAMES = 4
MOST_EDITS = 2
"""Three would match mostly unrelated words."""
# What Italian and French join to a word, and the English possessive, is no part of what is looked for.
_ELISION = re.compile(
    r"^\W*(?:[cdjlmnst]|qu|un|[ds]?[aeu]ll|nell|quest|quell)['’](?=\w\w)|(?<=\w\w)['’]s\W*$", re.I
)
_BETWEEN_TERMS = re.compile(r"(?<!\d)[,;–]|[,;–](?!\d)|\.{3}|[\s()!?¿¡—…，。、；：！？（）《》「」]")
_HYPHEN = re.compile("[-\u2010\u2011]")


class AmountRange(NamedTuple):
    """In hundredths, with both ends."""

    low: int
    high: int


@dataclass(frozen=True, slots=True)
class Term:
    keys: tuple[bytes, ...]
    """One for a word. Several must stand next to each other."""
    label: str = field(compare=False)
    written: tuple[str, ...] = field(compare=False)
    quoted: bool = False
    prefix: bool = False
    """The last word may go on."""
    unfinished: bool = False
    """The last word is still being typed: it stands for its forms, and may go on."""
    edits: int = 0
    slop: int = 1
    """How many words after one word the next may stand."""
    joined: bytes = b""
    """The parts of a hyphenated compound as one word."""
    pattern: str = ""
    """For whole names, with `*` for anything. Such a term has no keys."""
    wildcard: bytes = b""
    """For words, folded. It has no keys either, nor has a range or an emoji."""
    amounts: AmountRange | None = None
    emoji: bytes = b""

    @property
    def is_word(self) -> bool:
        return len(self.keys) == 1 and not (self.quoted or self.prefix or self.edits)


def _term(words: list[str], label: str) -> Term:
    return Term(tuple(keys_of("\n".join(words).encode())), label.lower(), tuple(words))


def name_pattern(text: str) -> Term | None:
    """A `*` with a dot or a slash makes one. But `os.path*` is the start of a phrase, in names too."""
    text = text.rstrip("?!,;").removesuffix("." if not text.endswith("*.*") else "")
    if "*" not in text or not re.search(r"[./\\]", text) or re.fullmatch(r"[^*]*[^\W_]\*", text):
        return None
    return Term((), text.lower(), (text,), pattern=text.lower().replace("\\", "/"))


def wildcard(text: str) -> Term | None:
    """One word with a `*` before some of its letters."""
    text = re.sub(r"\*+", "*", text.rstrip("?!.,;"))
    pieces = text.split("*")
    if not any(pieces[1:]) or any(split_words(piece) != [piece] for piece in pieces if piece):
        return None
    return Term((), text.lower(), (text,), wildcard=fold(spell(text)).encode())


def amount_range(text: str) -> Term | None:
    text = text.rstrip("?!.,;")
    first, _, second = (end.strip("$€£") for end in text.partition(".."))
    low, high = read_amount(first), read_amount(second)
    if low is None or high is None:
        return None
    return Term((), text, (text,), amounts=AmountRange(min(low, high), max(low, high)))


def emoji(text: str) -> list[Term]:
    return [Term((), found, (found,), emoji=found.encode()) for found in EMOJI.findall(text)]


def spaced_number(text: str) -> Term:
    return _term(split_words(text), text)


def phrase(text: str, slop: int = 1) -> list[Term]:
    words = split_words(text)
    return [replace(_term(words, " ".join(text.split())), quoted=True, slop=max(slop, 1))] if words else []


def _spaced_term(words: list[str], text: str) -> Term:
    start = text.find(words[0])
    label = text[start : text.rfind(words[-1]) + len(words[-1])]
    term = _term(words, label)
    if len(words) > 1 and _HYPHEN.split(label) == words and not "".join(words).isdigit():
        return replace(term, joined=keys_of("".join(words).encode())[0])
    return term


def loose_terms(text: str) -> list[Term]:
    """The terms of one operand without quotes."""
    terms = []
    for piece in _BETWEEN_TERMS.split(text):
        piece = _ELISION.sub("", piece)
        for unspaced, group in groupby(split_words(piece), is_unspaced):
            words = list(group)
            if unspaced:
                terms += [_term([word], word) for word in words]
                terms += [_term(list(pair), "".join(pair)) for pair in pairwise(words)]
            else:
                terms.append(_spaced_term(words, piece))
    if not terms:
        return []

    last = terms[-1]
    ending = text[text.rfind(last.written[-1]) + len(last.written[-1]) :].rstrip("?!.,;")
    if ending.startswith("*"):
        terms[-1] = replace(last, label=last.label + "*", prefix=True, joined=b"")
    return terms


def unfinished(term: Term) -> Term:
    if term.pattern:
        return replace(term, pattern=term.pattern + "*")
    return replace(term, unfinished=bool(term.keys) and not term.edits)


def name_orders(name: Term) -> list[Term]:
    """A person's name as typed, and with the family name at the other end."""
    turned = (
        replace(name, keys=name.keys[at:] + name.keys[:at], written=name.written[at:] + name.written[:at])
        for at in range(1, min(len(name.keys), _MOST_NAMES))
    )
    return [name, *(replace(each, unfinished=False) for each in turned)]


def near(word: Term, edits: int) -> Term:
    return replace(word, label=word.label + "~", edits=min(edits, MOST_EDITS))
