"""The text of an office file's XML, read as a stream so that its size does not matter."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from xml.parsers import expat

from desktop_search.extract.document import PAGE_BREAK, UnreadableError
from desktop_search.extract.problems import DAMAGED

Attributes = dict[str, str]


class Role(Enum):
    """What an element means for the text."""

    TEXT = auto()
    """The characters inside it count, and join those around it."""
    PARAGRAPH = auto()
    """It ends a line."""
    TEXT_PARAGRAPH = auto()
    """Both of the above."""
    ASIDE = auto()
    """A note or text box. It follows the paragraph that it is anchored in, so it splits no phrase."""
    SKIPPED = auto()
    PAGE = auto()


Vocabulary = Mapping[str, Role | str]
"""A role, or the characters that the element stands for, by qualified or by local name."""


def local_name(name: str) -> str:
    return name.rpartition(":")[2].rpartition("}")[2]


def _check_declaration(version: str, encoding: str | None, standalone: int) -> None:
    """Expat fails with built-in errors on an encoding that is neither Unicode nor of single bytes."""
    if encoding is None or encoding.lower() in ("utf-8", "utf-16", "utf-16le", "utf-16be"):
        return
    try:
        characters = bytes(range(256)).decode(encoding, "replace")
    except (LookupError, ValueError):
        characters = ""
    if len(characters) != 256:
        raise UnreadableError(DAMAGED)


class TextCollector:
    """Turns one XML part into text. Subclasses may look at attributes, in `start`."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._roles: dict[str, Role | str | None] = {}
        self._open: list[Role | str | None] = []
        self._interrupted: list[list[str]] = []
        self._asides: list[str] = []
        self._text_depth = 0
        self._skip_depth = 0
        self._pages = 0
        self.pieces: list[str] = []

    def read(self, blocks: Iterable[bytes]) -> Iterator[str]:
        # Expat loads no external entity unless it is given a handler for them.
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.XmlDeclHandler = _check_declaration
        parser.StartElementHandler = self.start
        parser.EndElementHandler = self.end
        parser.CharacterDataHandler = self.characters
        try:
            for block in blocks:
                parser.Parse(block)
                yield self._take()
            parser.Parse(b"", True)
        except expat.ExpatError:
            yield self._take()
            raise
        yield self._take() + "".join(self._asides) + "\n"

    def start(self, name: str, attributes: Attributes) -> None:
        if self._skip_depth:
            self._skip_depth += 1
            return
        if name not in self._roles:
            self._roles[name] = self._vocabulary.get(name) or self._vocabulary.get(local_name(name))
        role = self._roles[name]
        if role is Role.SKIPPED:
            self.skip()
            return
        self._open.append(role)
        if role is None:
            return
        if role is Role.TEXT or role is Role.TEXT_PARAGRAPH:
            self._text_depth += 1
        elif isinstance(role, str):
            self.pieces.append(role)
        elif role is Role.ASIDE:
            self._interrupted.append(self.pieces)
            self.pieces = []
        elif role is Role.PAGE:
            self._end_line()
            self.pieces.append(PAGE_BREAK if self._pages else "")
            self._pages += 1

    def add_aside(self, text: str) -> None:
        if not self._skip_depth:
            self._asides += (text, "\n")

    def skip(self) -> None:
        """Call this in place of `start` to leave an element out."""
        self._skip_depth += 1

    def end(self, name: str) -> None:
        if self._skip_depth:
            self._skip_depth -= 1
            return
        role = self._open.pop()
        if role is None:
            return
        if role is Role.TEXT or role is Role.TEXT_PARAGRAPH:
            self._text_depth -= 1
        if role is Role.PARAGRAPH or role is Role.TEXT_PARAGRAPH:
            self._end_line()
        elif role is Role.ASIDE:
            self._asides += (*self.pieces, "\n")
            self.pieces = self._interrupted.pop()

    def characters(self, data: str) -> None:
        if self._text_depth and not self._skip_depth:
            self.pieces.append(data)

    def _end_line(self) -> None:
        self.pieces.append("\n")
        if self._asides and not self._interrupted:
            self.pieces += self._asides
            self._asides.clear()

    def _take(self) -> str:
        if self._interrupted:
            return ""
        text = "".join(self.pieces)
        self.pieces.clear()
        return text
