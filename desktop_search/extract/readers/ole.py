"""What the formats in Microsoft's OLE container share: the summary, and files dropped into a document."""

import re
import struct
from collections.abc import Iterator
from functools import partial
from pathlib import PureWindowsPath

import olefile

from desktop_search.extract.dates import windows_date
from desktop_search.extract.decoding import decode, windows_codec
from desktop_search.extract.document import Document, UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.kinds import kind_of
from desktop_search.extract.members import Member
from desktop_search.extract.problems import LOCKED, shows_damage

_CODE_PAGE, _TITLE, _AUTHOR, _CREATED = 1, 2, 4, 12
_SHORT, _STRING, _WIDE_STRING, _TIME = 2, 30, 31, 64
# Size, type, label, original path, flags, temporary path with its length, and the content's size.
_WRAPPER = re.compile(rb"(?s).{4}\x02\x00(?P<label>[^\0]*)\0[^\0]*\0.{8}[^\0]*\0(?P<size>.{4})")


def read_locked(source: Source) -> Parts:
    """A docx, xlsx or pptx with a password is an OLE container."""
    source.document.kind = kind_of(source.name)
    raise UnreadableError(LOCKED)


def read_object(source: Source) -> Parts:
    with olefile.OleFileIO(source.stream) as container:
        yield from embedded_files(container)


def embedded_files(container: olefile.OleFileIO) -> Iterator[Member]:
    for path in container.listdir():
        name = path[-1].lower()
        if name in ("package", "contents"):
            yield Member(path[-1], partial(container.openstream, path), container.get_size(path))
        elif name == "\x01ole10native" and (found := _WRAPPER.match(container.openstream(path).read())):
            (size,) = struct.unpack("<I", found["size"])
            content = found.string[found.end() : found.end() + size]
            yield Member.holding(PureWindowsPath(decode(found["label"])).name, content)


def describe(container: olefile.OleFileIO, document: Document) -> None:
    """Take the title, author and date from the summary. A damaged one is no reason to lose the text."""
    try:
        summary = _summary(container.openstream("\x05SummaryInformation").read())
    except Exception as error:
        if not shows_damage(error):
            raise
        return
    code_page, created = summary.get(_CODE_PAGE), summary.get(_CREATED)
    codec = windows_codec(code_page if isinstance(code_page, int) else 1252)
    document.title = _property_text(summary.get(_TITLE), codec)
    document.author = _property_text(summary.get(_AUTHOR), codec)
    if isinstance(created, int):
        document.date = windows_date(created) or document.date


def _summary(data: bytes) -> dict[int, int | bytes | str]:
    """The wanted properties, laid out as in [MS-OLEPS]. A damaged count makes olefile loop for minutes."""
    (section,) = struct.unpack_from("<I", data, 44)
    (count,) = struct.unpack_from("<I", data, section + 4)
    summary: dict[int, int | bytes | str] = {}
    for row in range(count):
        key, offset = struct.unpack_from("<II", data, section + 8 + 8 * row)
        if key not in (_CODE_PAGE, _TITLE, _AUTHOR, _CREATED) or key in summary:
            continue
        value_type, number = struct.unpack_from("<H2xI", data, section + offset)
        start = section + offset + 8
        if value_type == _SHORT:
            summary[key] = number & 0xFFFF
        elif value_type == _TIME:
            (summary[key],) = struct.unpack_from("<Q", data, start - 4)
        elif value_type == _STRING:
            summary[key] = data[start : start + number]
        elif value_type == _WIDE_STRING:
            summary[key] = decode(data[start : start + 2 * number], "utf-16-le")
    return summary


def _property_text(value: object, codec: str) -> str:
    if isinstance(value, bytes):
        value = decode(value, codec)
    return value.strip("\0 ") if isinstance(value, str) else ""
