"""Word and Excel files from before 2007."""

import re
import struct
from collections.abc import Iterator
from typing import Literal, NamedTuple

import office_oxide
import olefile

from desktop_search.extract.document import PAGE_BREAK, UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.problems import LOCKED
from desktop_search.extract.readers.ole import describe, embedded_files
from desktop_search.extract.readers.xlsx import margin_text

# Record types of [MS-XLS].
_END, _HEADER, _FOOTER, _CONTINUE, _OBJECT, _SHEET, _TEXT_BOX, _BEGIN = 10, 20, 21, 60, 93, 133, 438, 2057
_WANTED = {_END, _HEADER, _FOOTER, _CONTINUE, _OBJECT, _SHEET, _TEXT_BOX, _BEGIN}
_COMMENT_OBJECT = b"\x19\x00"


class _ExcelRecord(NamedTuple):
    type: int
    body: bytes


def read_document(source: Source) -> Parts:
    yield _plain_text(source, "doc")
    with olefile.OleFileIO(source.stream) as container:
        describe(container, source.document)
        yield from embedded_files(container)


def read_workbook(source: Source) -> Parts:
    # The library's other outputs mark where sheets begin, but cut large sheets short.
    text = _plain_text(source, "xls").replace(PAGE_BREAK, "\n")
    with olefile.OleFileIO(source.stream) as container:
        describe(container, source.document)
        # Excel 95 calls its stream "Book" and lays its records out differently.
        records = container.openstream("Workbook").read() if container.exists("Workbook") else b""
        start, extras = 0, ""
        for number, (name, offset) in enumerate(_sheets(records)):
            if number:
                heading = re.compile(rf"\n\n(?={re.escape(name)}$)", re.MULTILINE).search(text, start)
                end = heading.end() if heading else start
                yield text[start:end] + extras + PAGE_BREAK
                start = end
            extras = "\n" + "".join(_margins_and_text_boxes(records, offset)).replace(PAGE_BREAK, "\n")
        yield text[start:] + extras
        yield from embedded_files(container)


def _plain_text(source: Source, format_name: Literal["doc", "xls"]) -> str:
    try:
        return office_oxide.Document.from_bytes(source.stream.read(), format_name).plain_text()
    except office_oxide.OfficeOxideError as error:
        if re.search("encrypt|password", str(error), re.IGNORECASE):
            raise UnreadableError(LOCKED) from error
        raise


def _sheets(records: bytes) -> Iterator[tuple[str, int]]:
    """Each sheet's name, and where its records start."""
    for record in _records(records, 0):
        if record.type == _SHEET:
            yield _characters(record.body[7:]), int.from_bytes(record.body[:4], "little")


def _margins_and_text_boxes(records: bytes, offset: int) -> Iterator[str]:
    """What the library leaves out of a sheet. It does have the comments, which are text boxes too."""
    is_comment = False
    characters_due = 0
    for record_type, body in _records(records, offset):
        if record_type in (_HEADER, _FOOTER):
            yield margin_text(_characters(body[2:])) + "\n"
        elif record_type == _OBJECT:
            is_comment = body[4:6] == _COMMENT_OBJECT
        elif record_type == _TEXT_BOX and not is_comment:
            characters_due = int.from_bytes(body[10:12], "little")
        elif record_type == _CONTINUE and characters_due > 0:
            text = _characters(body)
            characters_due -= len(text.encode("utf-16-le")) // 2
            yield text if characters_due > 0 else text + "\n"


def _records(records: bytes, offset: int) -> Iterator[_ExcelRecord]:
    """The records of one sheet, with the charts in it, or of the workbook's own section."""
    depth = 0
    while offset + 4 <= len(records):
        record_type, size = struct.unpack_from("<HH", records, offset)
        offset += 4 + size
        if record_type in _WANTED:
            yield _ExcelRecord(record_type, records[offset - size : offset])
            depth += (record_type == _BEGIN) - (record_type == _END)
            if depth <= 0:
                return


def _characters(string: bytes) -> str:
    """A flag says whether the characters that follow have one byte or two."""
    return string[1:].decode("utf-16-le" if string[:1] == b"\x01" else "latin-1", errors="replace")
