"""XML of any vocabulary. Tags are cut out rather than parsed, so a malformed file loses no words."""

import html
import re
from collections.abc import Iterator

from desktop_search.extract.decoding import decode_stream
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.limits import PIECE_SIZE
from desktop_search.extract.secrets import holds_secret

_TAG = re.compile(r"<[/?]?[^\W\d][^<>]*>|<!DOCTYPE[^<>]*>?|<!\[CDATA\[|]]>|<!--|-->")
_ATTRIBUTE = re.compile(r"""\s(?!xmlns|xsi:)[\w:.-]+\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_ENCODED_DATA = re.compile(r"\b(?:[A-Za-z0-9+/]{60,76}+\s*+){4,}[A-Za-z0-9+/=]*")
# A key's marker before its data, and its first line.
_KEY_OPENING = 100
_DRAWING_CODE = re.compile(r"<(style|script)\b[^<]*(?:<!\[CDATA\[[^<]*)?</\1>")


def read(source: Source) -> Parts:
    for markup in _whole_tags(source):
        # Exports of messages, contacts and the like keep their words in attributes.
        tags = "".join(tag for tag in _TAG.findall(markup) if "=" in tag and tag[1] != "?")
        yield _text(markup)
        yield _text("".join(f"\n{double}{single}" for double, single in _ATTRIBUTE.findall(tags)))


def read_drawing(source: Source) -> Parts:
    """SVG, whose attributes hold only coordinates and styles."""
    for markup in _whole_tags(source):
        yield _text(_DRAWING_CODE.sub("", markup))


def _text(markup: str) -> str:
    return html.unescape(_ENCODED_DATA.sub(_unless_secret, _TAG.sub(" ", markup)))


def _unless_secret(data: re.Match[str]) -> str:
    """A key is left for the screening, which says that it took one out."""
    opening = data.string[max(data.start() - _KEY_OPENING, 0) : data.start() + _KEY_OPENING]
    return data[0] if holds_secret(opening) else " "


def _whole_tags(source: Source) -> Iterator[str]:
    """The markup in pieces that end before a tag, unless one is far longer than a piece."""
    rest = ""
    for piece in decode_stream(source.stream):
        markup = rest + piece
        end = markup.rfind("<")
        if end < 0 or len(markup) - end > 8 * PIECE_SIZE:
            end = len(markup)
        yield markup[:end]
        rest = markup[end:]
    yield rest
