"""Gives messages their envelopes, and hands those on to their attachments."""

from collections.abc import Iterator

from desktop_search.extract.document import Document, Envelope

_LONGEST_HEADING = 20_000
"""Hundreds of recipients."""


def heading(document: Document, recipients: list[str]) -> str:
    """The lines above a message's body. `Mailroom` reads the recipients back from them."""
    lines = (" ".join(line.split()) for line in [document.title, document.author, *recipients])
    return "\n".join(filter(None, lines)) + "\n\n"


def _envelope_of(document: Document, opening: str) -> Envelope:
    lines = opening[:_LONGEST_HEADING].partition("\n\n")[0].split("\n")
    known = bool(document.title.strip()) + bool(document.author.strip())
    return Envelope(document.author, tuple(filter(None, map(str.strip, lines[known:]))), document.date)


class Mailroom:
    """Gives the documents of one file their envelopes, in the order in which they were read.

    It goes by their text and their names alone, so it serves for stored text too.
    """

    def __init__(self) -> None:
        self._open: list[tuple[str | None, Envelope]] = []
        """The messages around the document at hand, the outermost first, each with its member name."""

    def text_of(self, document: Document) -> Iterator[str]:
        """The document's text. Once that is used up, its `envelope` is set."""
        while self._open and not _is_inside(document.member, self._open[-1][0]):
            self._open.pop()
        opening = ""
        for piece in document.text:
            if document.kind == "mail" and len(opening) < _LONGEST_HEADING:
                opening += piece
            yield piece
        if document.kind == "mail" and (document.title or document.author or opening.strip()):
            document.envelope = _envelope_of(document, opening)
            self._open.append((document.member, document.envelope))
        elif self._open:
            _, document.envelope = self._open[-1]

    def messages_around(self, document: Document) -> list[str | None]:
        """Those that the last document is attached to, at any depth."""
        return [member for member, _ in self._open if member != document.member]


def _is_inside(member: str | None, message: str | None) -> bool:
    return member is not None and (message is None or member.startswith(f"{message}/"))
