"""Rich Text Format, with its headers, footers, notes, comments and text boxes."""

import re
from dataclasses import dataclass

from desktop_search.extract.dates import local_date
from desktop_search.extract.decoding import windows_codec
from desktop_search.extract.document import Document
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.problems import DAMAGED

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})? ?|\\'(?P<hex>[0-9a-fA-F]{2})|\\(?P<symbol>(?s:.))"
    rb"|(?P<brace>[{}])|(?P<text>[^\\{}]+)"
)
_CHARACTERS = {
    **dict.fromkeys([b"par", b"line", b"sect", b"page", b"column", b"row", b"nestrow", b"\n", b"\r"], "\n"),
    **dict.fromkeys([b"tab", b"cell", b"nestcell"], "\t"),
    **dict.fromkeys([b"emspace", b"enspace", b"qmspace", b"~"], " "),
    b"emdash": "—", b"endash": "–", b"bullet": "•", b"_": "-",
    b"lquote": "‘", b"rquote": "’", b"ldblquote": "“", b"rdblquote": "”",
}  # fmt: skip
# These follow the paragraph that they are anchored in, so that they split no phrase.
_ASIDES = {
    *(edge + pages for edge in (b"header", b"footer") for pages in (b"", b"l", b"r", b"f")),
    *(b"footnote", b"annotation", b"shptxt", b"dptxbxtext"),
}
_UNSHOWN = {
    *(b"fonttbl", b"colortbl", b"stylesheet", b"info", b"pict", b"objdata", b"fldinst", b"sp"),
    *(b"shprslt", b"nonshppict", b"nonesttables", b"xe", b"tc", b"listtable", b"revtbl"),
}
# Groups that start with `\*` are for programs that know them. These lead to text.
_KNOWN_OPTIONAL = {b"shpinst", b"shp", b"shpgrp", b"do", b"ud", b"nesttableprops", b"moMath", b"mmath"}
_CODE_PAGE_OF_CHARSET = {
    77: 10000, 128: 932, 129: 949, 130: 1361, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258,
    177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850, 0: 1252,
}  # fmt: skip
_CODE_PAGE_OF_WORD = {b"mac": 10000, b"pc": 437, b"pca": 850}
_NO_FONT = -1
_CREATED = re.compile(rb"\\creatim\s*\\yr(\d+)\s*\\mo(\d+)\s*\\dy(\d+)(?:\s*\\hr(\d+)\s*\\min(\d+))?")


def read(source: Source) -> Parts:
    yield rtf_text(source.stream.read(), source.document)


def rtf_text(data: bytes, document: Document) -> str:
    parser = _RtfParser()
    if not parser.parse(data):
        document.problem = DAMAGED
    document.title, document.author = (_joined(parser.fields[name]).strip() for name in (b"title", b"author"))
    if created := _CREATED.search(data):
        document.date = local_date(*map(int, created.groups(b"0")))
    return _joined([*parser.body, "\n", *parser.asides])


def _joined(pieces: list[str]) -> str:
    """RTF writes characters beyond U+FFFF as two halves."""
    return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


@dataclass(slots=True)
class _BraceGroup:
    output: list[str] | None
    """Where its text goes; None if it is not shown."""
    font: int | None = None
    substitute_length: int = 1
    """How many characters after a Unicode escape repeat it for older programs."""


class _RtfParser:
    def __init__(self) -> None:
        self.body: list[str] = []
        self.asides: list[str] = []
        self.fields: dict[bytes, list[str]] = {b"title": [], b"author": []}
        self._group = _BraceGroup(self.body)
        self._outer: list[_BraceGroup] = []
        self._codec = "cp1252"
        self._codec_of_font: dict[int | None, str] = {}
        self._default_font: int | None = None
        self._undecoded = bytearray()
        self._to_skip = 0
        self._optional = False

    def parse(self, data: bytes) -> bool:
        """Returns whether the document was complete."""
        position = 0
        while token := _TOKEN.search(data, position):
            position = token.end()
            word, number, digits, symbol, brace, text = token.groups()
            if word == b"bin":
                position += max(int(number or 0), 0)
            elif text or digits or symbol in (b"\\", b"{", b"}"):
                if self._group.output is not None:
                    self._add(text.translate(None, b"\r\n\0") if text else symbol or bytes([int(digits, 16)]))
            else:
                self._decode()
                if not brace:
                    self._control(word or symbol, int(number or 0))
                elif not self._brace(brace):
                    return True
        self._decode()
        return False

    def _add(self, encoded: bytes) -> None:
        self._undecoded += encoded[self._to_skip :]
        self._to_skip = max(self._to_skip - len(encoded), 0)

    def _decode(self) -> None:
        if self._undecoded:
            font = self._default_font if self._group.font is None else self._group.font
            self._write(self._undecoded.decode(self._codec_of_font.get(font) or self._codec, "replace"))
            self._undecoded.clear()

    def _write(self, text: str) -> None:
        if self._group.output is not None:
            self._group.output.append(text)

    def _brace(self, brace: bytes) -> bool:
        """Returns whether the document goes on."""
        self._to_skip = 0
        if brace == b"{":
            group = self._group
            self._outer.append(group)
            self._group = _BraceGroup(group.output, group.font, group.substitute_length)
        elif self._outer:
            self._group = self._outer.pop()
        return bool(self._outer)

    def _control(self, word: bytes, number: int) -> None:
        group = self._group
        optional, self._optional = self._optional, word == b"*"
        if word in self.fields:
            group.output = self.fields[word]
            group.output.clear()
            group.font = _NO_FONT
        elif word in _ASIDES and group.output is not None:
            group.output = self.asides
            self._write("\n")
        elif word in _UNSHOWN or (optional and word not in _KNOWN_OPTIONAL):
            group.output = None
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
            if word == b"par" and group.output is self.body:
                self.body += (*self.asides, "\n" if self.asides else "")
                self.asides.clear()
        elif word == b"u":
            self._write(chr(number & 0xFFFF))
            self._to_skip = group.substitute_length
        elif word == b"uc":
            group.substitute_length = max(number, 0)
        else:
            self._choose_encoding(word, number)

    def _choose_encoding(self, word: bytes, number: int) -> None:
        if word == b"f":
            self._group.font = number
        elif word == b"plain":
            self._group.font = None
        elif word == b"deff":
            self._default_font = number
        elif word == b"fcharset":
            self._codec_of_font[self._group.font] = windows_codec(_CODE_PAGE_OF_CHARSET.get(number, 0))
        elif word == b"ansicpg" or word in _CODE_PAGE_OF_WORD:
            self._codec = windows_codec(_CODE_PAGE_OF_WORD.get(word, number)) or self._codec
