"""Word, Excel and PowerPoint files from before 2007, and other things in OLE containers."""

import io
import re
import struct
from contextlib import suppress
from datetime import UTC
from pathlib import PureWindowsPath
from typing import Literal

import office_oxide
import olefile

from desktop_search.extract.dates import iso_date
from desktop_search.extract.decoding import decode, windows_codec
from desktop_search.extract.document import PAGE_BREAK, Document, UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.kinds import kind_of
from desktop_search.extract.members import Member
from desktop_search.extract.problems import LOCKED
from desktop_search.extract.readers.html import shown_text

_SUMMARY = "\x05SummaryInformation"
_CODE_PAGE, _TITLE, _AUTHOR, _CREATED = 1, 2, 4, 12
_WRAPPED_FILE = "\x01Ole10Native"


def read_document(source: Source) -> Parts:
    with _open(source, "doc") as document:
        yield document.plain_text()


def read_workbook(source: Source) -> Parts:
    with _open(source, "xls") as workbook:
        # Only the plain text is sure to be complete, and only the Markdown says where sheets begin.
        text = workbook.plain_text().replace(PAGE_BREAK, "\n")
        headings = re.findall(r"^## (.*)", workbook.to_markdown(), re.MULTILINE)
    start = 0
    for heading in headings[1:]:
        name = re.sub(r"\\(.)", r"\1", heading)
        if found := re.compile(rf"\n\n(?={re.escape(name)}$)", re.MULTILINE).search(text, start):
            yield text[start : found.end()] + PAGE_BREAK
            start = found.end()
    yield text[start:]


def read_slides(source: Source) -> Parts:
    with _open(source, "ppt") as presentation:
        # Only the HTML has the speaker's notes. It lists the master's text as if it were a last slide.
        page = re.sub(r"(<hr />\s*)?<h2>Slide Master</h2>", "", presentation.to_html())
    yield PAGE_BREAK.join(shown_text(slide).replace(PAGE_BREAK, "\n") for slide in page.split("<hr />"))


def read_locked(source: Source) -> Parts:
    """A docx, xlsx or pptx with a password is an OLE container."""
    source.document.kind = kind_of(source.name)
    raise UnreadableError(LOCKED)


def read_object(source: Source) -> Parts:
    """The wrapper that Office puts around a file dropped into a document."""
    with olefile.OleFileIO(source.stream) as container:
        if container.exists(_WRAPPED_FILE):
            yield from _unwrap(container.openstream(_WRAPPED_FILE).read())
        for name in filter(container.exists, ("Package", "Contents")):
            yield Member.holding(name, container.openstream(name).read())


def _unwrap(data: bytes) -> Parts:
    # Size, type 2, label, original path, flags, temporary path with its length, and the content's size.
    if found := re.match(rb"(?s).{4}\x02\x00([^\0]*)\0[^\0]*\0.{8}[^\0]*\0(.{4})", data):
        (size,) = struct.unpack("<I", found[2])
        yield Member.holding(PureWindowsPath(decode(found[1])).name, data[found.end() :][:size])


def _open(source: Source, format_name: Literal["doc", "xls", "ppt"]) -> office_oxide.Document:
    data = source.stream.read()
    try:
        document = office_oxide.Document.from_bytes(data, format_name)
    except office_oxide.OfficeOxideError as error:
        if re.search("encrypt|password", str(error), re.IGNORECASE):
            raise UnreadableError(LOCKED) from error
        raise
    with suppress(Exception):  # A damaged summary is no reason to lose the text.
        _describe(data, source.document)
    return document


def _describe(data: bytes, document: Document) -> None:
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        summary = container.getproperties(_SUMMARY, convert_time=True)
    codec = windows_codec(summary.get(_CODE_PAGE, 1252) & 0xFFFF)
    document.title, document.author = (
        (decode(value, codec) if isinstance(value, bytes) else value or "").strip("\0 ")
        for value in (summary.get(_TITLE), summary.get(_AUTHOR))
    )
    document.date = iso_date(summary[_CREATED].replace(tzinfo=UTC).isoformat()) or document.date
