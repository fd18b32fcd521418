"""PowerPoint files from before 2007, a page per slide. The record types are those of [MS-PPT]."""

import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from io import BytesIO
from typing import NamedTuple

import olefile

from desktop_search.extract.document import PAGE_BREAK, UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.limits import MAX_STRUCTURE_DEPTH, MAX_WHOLE_PART_SIZE, check_size
from desktop_search.extract.members import Member
from desktop_search.extract.problems import DAMAGED, LOCKED
from desktop_search.extract.readers.ole import describe


class _RecordType(IntEnum):
    SLIDE_SETTINGS = 1007
    LIST_ENTRY = 1011
    TEXT_ROLE = 3999
    WIDE_TEXT = 4000
    NARROW_TEXT = 4008
    STRING = 4026
    HEADERS_AND_FOOTERS = 4057
    SLIDE_LIST = 4080
    EDIT = 4085
    EMBEDDED_OBJECT = 4113
    EXTENSION = 5003
    COMMENT = 12000


_SLIDES, _MASTERS, _NOTES = 0, 1, 2
_FREE_TEXT_ROLE = b"\x04"
_COMMENT_TEXT = 1
_ENCRYPTED_EDIT_SIZE = 32


class _PptRecord(NamedTuple):
    type: int
    instance: int
    is_container: bool
    body: memoryview


@dataclass
class _Slide:
    """A slide, a master or a page of notes."""

    record: _PptRecord
    outline: list[str] = field(default_factory=list)
    """Titles and bullet points, which are kept apart from the page's other shapes."""


def read(source: Source) -> Parts:
    with olefile.OleFileIO(source.stream) as container:
        describe(container, source.document)
        stream = memoryview(container.openstream("PowerPoint Document").read())
        (last_edit,) = struct.unpack_from("<I", container.openstream("Current User").read(), 16)
    document, objects = _current_objects(stream, last_edit)
    slides, masters, notes = (_pages(document, which, objects) for which in (_SLIDES, _MASTERS, _NOTES))
    for number, slide in enumerate(slides.values()):
        lines = [*slide.outline, *_texts(slide.record)]
        settings = _first(_children(slide.record, _RecordType.SLIDE_SETTINGS)).body
        if note := notes.get(struct.unpack_from("<I", settings, 16)[0]):
            lines += (*note.outline, *_texts(note.record))
        if number == 0:
            lines += _shared_texts(document, masters)
        yield (PAGE_BREAK if number else "") + "\n".join(lines) + "\n"
    for record in objects.values():
        if record.type == _RecordType.EMBEDDED_OBJECT:
            yield Member("object", partial(_open_object, record))


def _current_objects(stream: memoryview, edit_offset: int) -> tuple[_PptRecord, dict[int, _PptRecord]]:
    """The document and its objects by id. Each save may add an edit that replaces some of them."""
    objects: dict[int, _PptRecord] = {}
    document_id = 0
    while edit_offset:
        edit = _first(_records(stream[edit_offset:]))
        if edit.type != _RecordType.EDIT:
            raise UnreadableError(DAMAGED)
        if len(edit.body) == _ENCRYPTED_EDIT_SIZE:
            raise UnreadableError(LOCKED)
        earlier, directory, named_id = struct.unpack_from("<III", edit.body, 8)
        document_id = document_id or named_id
        numbers = (
            number for (number,) in struct.iter_unpack("<I", _first(_records(stream[directory:])).body)
        )
        for run in numbers:
            first, count = run & 0xFFFFF, run >> 20
            for object_id, offset in zip(range(first, first + count), numbers, strict=False):
                if record := next(_records(stream[offset:]), None):
                    objects.setdefault(object_id, record)
        edit_offset = earlier if earlier < edit_offset else 0
    if document_id not in objects:
        raise UnreadableError(DAMAGED)
    return objects[document_id], objects


def _pages(document: _PptRecord, which: int, objects: dict[int, _PptRecord]) -> dict[int, _Slide]:
    """The slides, masters or notes in order, by the id that other pages know them by."""
    pages = {}
    for listing in _children(document, _RecordType.SLIDE_LIST):
        if listing.instance != which:
            continue
        page = None
        for record in _records(listing.body):
            if record.type == _RecordType.LIST_ENTRY:
                object_id, page_id = struct.unpack_from("<I8xI", record.body)
                if object_id not in objects:
                    raise UnreadableError(DAMAGED)
                page = pages[page_id] = _Slide(objects[object_id])
            elif record.type in (_RecordType.WIDE_TEXT, _RecordType.NARROW_TEXT):
                if page is None:
                    raise UnreadableError(DAMAGED)
                page.outline.append(_text(record))
    return pages


def _shared_texts(document: _PptRecord, masters: dict[int, _Slide]) -> list[str]:
    """Headers, footers and the masters' own text boxes, which stand on many slides."""
    texts = [
        text for record in _children(document, _RecordType.HEADERS_AND_FOOTERS) for text in _texts(record)
    ]
    texts += (text for master in masters.values() for text in _texts(master.record, prompts=False))
    return list(dict.fromkeys(texts))


def _texts(container: _PptRecord, *, prompts: bool = True, depth: int = 0) -> Iterator[str]:
    """All text inside a record. On a master, titles and bullet points only prompt for text."""
    if depth > MAX_STRUCTURE_DEPTH:
        raise UnreadableError(DAMAGED)
    is_wanted = True
    for record in _records(container.body):
        if record.is_container or record.type == _RecordType.EXTENSION:
            yield from _texts(record, prompts=prompts, depth=depth + 1)
        elif record.type == _RecordType.TEXT_ROLE:
            is_wanted = prompts or record.body[:1] == _FREE_TEXT_ROLE
        elif is_wanted and _is_text(record, container):
            yield _text(record)


def _is_text(record: _PptRecord, container: _PptRecord) -> bool:
    if record.type == _RecordType.STRING:
        is_comment = container.type == _RecordType.COMMENT and record.instance == _COMMENT_TEXT
        return is_comment or container.type == _RecordType.HEADERS_AND_FOOTERS
    return record.type in (_RecordType.WIDE_TEXT, _RecordType.NARROW_TEXT)


def _text(record: _PptRecord) -> str:
    text = str(record.body, "latin-1" if record.type == _RecordType.NARROW_TEXT else "utf-16-le", "replace")
    # A lone star stands for a field, such as the slide's number.
    return "" if text == "*" else "\n".join(text.splitlines())


def _open_object(record: _PptRecord) -> BytesIO:
    if not record.instance:
        return BytesIO(record.body)
    unpacked = zlib.decompressobj().decompress(record.body[4:], MAX_WHOLE_PART_SIZE + 1)
    check_size(len(unpacked), MAX_WHOLE_PART_SIZE)
    return BytesIO(unpacked)


def _first(records: Iterator[_PptRecord]) -> _PptRecord:
    for record in records:
        return record
    raise UnreadableError(DAMAGED)


def _children(container: _PptRecord, record_type: int) -> Iterator[_PptRecord]:
    return (record for record in _records(container.body) if record.type == record_type)


def _records(data: memoryview) -> Iterator[_PptRecord]:
    offset = 0
    while offset + 8 <= len(data):
        flags, record_type, size = struct.unpack_from("<HHI", data, offset)
        offset += 8 + size
        yield _PptRecord(record_type, flags >> 4, flags & 0xF == 0xF, data[offset - size : offset])
