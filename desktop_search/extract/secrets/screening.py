"""Takes the secrets out of a document while its text streams past."""

import functools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from desktop_search.extract.document import Document
from desktop_search.extract.kinds import KIND_OF_SUFFIX, suffix_of
from desktop_search.extract.secrets.cuts import FoundSecret
from desktop_search.extract.secrets.names import withheld_by_name
from desktop_search.extract.secrets.stores import reads_like_store
from desktop_search.messages import Message
from desktop_search.messages.withheld import Withheld

# A block is seen with this much on either side, which is more than the longest key.
_MARGIN = 70_000
# Long enough for the margins to add little work.
_BLOCK_LENGTH = 2_000_000

_DATA_SUFFIXES = {"cfg", "conf", "ini", "json", "jsonl", "properties", "sql", "toml", "yaml", "yml"}
_PROGRAM_SUFFIXES = {suffix for suffix, kind in KIND_OF_SUFFIX.items() if kind == "code"} - _DATA_SUFFIXES


class _Excerpt(NamedTuple):
    """A block of text, from `start` to `end`, with its margins."""

    text: str
    start: int
    end: int


def screen(name: str, document: Document) -> Iterator[str]:
    """The document's text without its secrets. Using it up sets `withheld`, and cleans title and author.

    The result depends on the name and the text alone, not on how the text is divided into pieces, and
    screening it again changes nothing. It may be assigned to `document.text`.
    """
    return _screened("" if document.named_by_subject else name, document.text, document)


def without_secrets(line: str) -> str:
    """For a title, an author or a subject."""
    cleaned = _cutter()(line, [])
    return line if cleaned == line else " ".join(cleaned.split())


def holds_secret(text: str) -> bool:
    """For a reader that is about to drop or rearrange text by which a secret would be known."""
    return _cutter()(text, []) != text


@functools.cache
def _cutter() -> Callable[..., str]:
    """Its libraries and patterns load when there first is text."""
    from desktop_search.extract.secrets.cutting import cut_secrets

    return cut_secrets


def _screened(name: str, pieces: Iterable[str], document: Document) -> Iterator[str]:
    if withheld := withheld_by_name(name):
        _withhold_all(document, withheld)
        return
    is_program = suffix_of(name) in _PROGRAM_SUFFIXES
    codes: set[Withheld] = set()
    for excerpt in _excerpts(pieces):
        if excerpt is None:
            yield ""  # A sign of life for whoever watches for hangs.
            continue
        findings: list[FoundSecret] = []
        text = _cutter()(excerpt.text, findings, is_program=is_program)
        # A cut can leave what looks like the start of a store, and a second screening must agree.
        if excerpt.start == 0 and (
            reads_like_store(name, excerpt.text, is_program=is_program)
            or (findings and reads_like_store(name, text, is_program=is_program))
        ):
            _withhold_all(document, Message(Withheld.PASSWORD_STORE))
            return
        if findings:
            codes.update(
                code for cut, code in findings if cut.start < excerpt.end and cut.end > excerpt.start
            )
            _note(document, codes)
        yield text[excerpt.start : excerpt.end]
    if document.title or document.author:
        _clean_description(document, codes)


def _excerpts(pieces: Iterable[str]) -> Iterator[_Excerpt | None]:
    """Blocks that begin at fixed places whatever the pieces are, and None for each piece that is taken in."""
    held: list[str] = []
    length = start = 0
    for piece in pieces:
        held.append(piece)
        length += len(piece)
        if length >= start + _BLOCK_LENGTH + _MARGIN:
            text = "".join(held)
            while len(text) >= (end := start + _BLOCK_LENGTH) + _MARGIN:
                yield _Excerpt(text[: end + _MARGIN], start, end)
                text, start = text[end - _MARGIN :], _MARGIN
            held, length = [text], len(text)
        else:
            yield None
    if length:
        yield _Excerpt("".join(held), start, length)


def _clean_description(document: Document, codes: set[Withheld]) -> None:
    findings: list[FoundSecret] = []
    for line in (document.title, document.author):
        _cutter()(line, findings)
    if findings:
        document.title, document.author = without_secrets(document.title), without_secrets(document.author)
        _note(document, codes | {finding.code for finding in findings})


def _withhold_all(document: Document, reason: Message) -> None:
    document.withheld = reason
    document.title = document.author = ""


def _note(document: Document, codes: set[Withheld]) -> None:
    if codes:
        document.withheld = Message(next(iter(codes)) if len(codes) == 1 else Withheld.SEVERAL_SECRETS)
