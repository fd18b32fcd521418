"""Choosing a file's format from its first bytes, its *head*, and its name."""

import functools
import re
from typing import BinaryIO

from desktop_search.extract.document import Options
from desktop_search.extract.formats import FORMAT_NAMED, FORMATS, HEADER_LINE, Format
from desktop_search.extract.kinds import KIND_OF_SUFFIX, promises_text, suffix_of
from desktop_search.extract.problems import shows_damage
from desktop_search.extract.secrets import starts_like_store

# Room for the headers that mail servers put before the ones that mark a message.
HEAD_SIZE = 8192

_TEXT = FORMAT_NAMED["text"]
_ZIP = FORMAT_NAMED["zip"]
_MAIL = FORMAT_NAMED["eml"]
_PICTURE = FORMAT_NAMED["picture"]
_FORMAT_OF_SUFFIX = {suffix: row for row in FORMATS for suffix in row.suffixes.split()}
_OLE_MAGIC = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_UTF8_MARK = b"\xef\xbb\xbf"
# Programs in zip containers, and raw photographs in TIFF ones.
_NAME_ONLY_SUFFIXES = {"apk", "jar", "war", "whl", "arw", "cr2", "dng", "nef"}
# Enough for a Maildir's nameless files, though not for a note that quotes a message.
_BARE_MAIL = re.compile(HEADER_LINE + rb"*?From:.*@")


def holds_text(name: str, head: bytes, options: Options) -> bool:
    """Whether reading the whole file can give any text, or anything worth reporting."""
    suffix = suffix_of(name)
    if _is_left_alone(suffix, head):
        return False
    if head.startswith(_OLE_MAGIC) or starts_like_store(head):
        return True
    row = _format_of_head(suffix, head)
    if row is _TEXT:
        return promises_text(name) or _is_text(head)
    return options.pictures if row is _PICTURE else row is not None


def identify(name: str, head: bytes, stream: BinaryIO) -> Format | None:
    """The format to read the file as. Whether `text` really is text shows when it is decoded."""
    suffix = suffix_of(name)
    if _is_left_alone(suffix, head):
        return None
    if head.startswith(_OLE_MAGIC):
        return _format_of_container(suffix, stream, None)
    row = _format_of_head(suffix, head)
    return _format_of_container(suffix, stream, _ZIP) if row is _ZIP else row


def _is_left_alone(suffix: str, head: bytes) -> bool:
    return not head or suffix in _NAME_ONLY_SUFFIXES


def _format_of_head(suffix: str, head: bytes) -> Format | None:
    if row := _match("magic", head):
        return row
    named = _FORMAT_OF_SUFFIX.get(suffix)
    if named and not named.is_binary:
        return named
    if named and ((suffix == "pdf" and b"%PDF-" in head[:1024]) or not _is_text(head)):
        # Its reader will repair it or say that it is damaged. Tesseract only gets true pictures,
        # because it takes anything else for a list of files to read.
        return None if named is _PICTURE else named
    if named or suffix == "txt":
        return _match("opening", _narrowed(head)) or _TEXT
    if KIND_OF_SUFFIX.get(suffix) in ("code", "text", "spreadsheet"):
        return _TEXT
    return _match("opening", _narrowed(head)) or (_MAIL if _BARE_MAIL.match(head) else _TEXT)


def _narrowed(head: bytes) -> bytes:
    """The head without a byte order mark, and with UTF-16 cut down to its ASCII."""
    if head.startswith((b"\xff\xfe", b"\xfe\xff")):
        return head[2:].replace(b"\0", b"")
    return head.removeprefix(_UTF8_MARK)


def _is_text(head: bytes) -> bool:
    from desktop_search.extract.decoding import encoding_of, without_colours

    return encoding_of(without_colours(head)) is not None


def _match(column: str, head: bytes) -> Format | None:
    found = _pattern(column).match(head)
    return FORMATS[int(found.lastgroup.removeprefix("row"))] if found and found.lastgroup else None


@functools.cache
def _pattern(column: str) -> re.Pattern[bytes]:
    """One pattern for a whole column of the table, with a group for each row, named by its number."""
    patterns = [getattr(row, column) for row in FORMATS]
    choices = [b"(?P<row%d>%s)" % (number, pattern) for number, pattern in enumerate(patterns) if pattern]
    return re.compile(b"|".join(choices), re.IGNORECASE if column == "opening" else 0)


def _format_of_container(suffix: str, stream: BinaryIO, container: Format | None) -> Format | None:
    from desktop_search.extract.containers import ole_entries, zip_entries

    try:
        entries = zip_entries(stream) if container is _ZIP else ole_entries(stream)
    except Exception as error:
        if not shows_damage(error):
            raise
        # The reader that the name suggests will report the damage.
        named = _FORMAT_OF_SUFFIX.get(suffix)
        return named if named and named.entries else container
    return next((row for row in FORMATS if not entries.isdisjoint(row.entries)), container)
