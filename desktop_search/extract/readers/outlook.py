"""Outlook's msg files. The layout and the property numbers are those of [MS-OXMSG] and [MS-OXPROPS]."""

import struct
from collections.abc import Iterator
from email import message_from_bytes
from email.mime.application import MIMEApplication
from email.mime.message import MIMEMessage
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.utils import formatdate
from functools import partial

import compressed_rtf
import olefile

from desktop_search.extract.dates import windows_date
from desktop_search.extract.decoding import decode, encoding_of, windows_codec
from desktop_search.extract.document import Document
from desktop_search.extract.envelopes import heading
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.members import Member, one_level
from desktop_search.extract.readers.html import shown_text
from desktop_search.extract.readers.mail import subject_name
from desktop_search.extract.readers.rtf import rtf_text

_SUBJECT = 0x0037
_SENT = 0x0039
_SENDER_NAME = 0x0C1A
_SENDER_ADDRESSES = (0x5D01, 0x0C1F)
_PLAIN_BODY = 0x1000
_RTF_BODY = 0x1009
_HTML_BODY = 0x1013
_DISPLAY_NAME = 0x3001
_ADDRESSES = (0x39FE, 0x3003)
_ATTACHED_DATA = 0x3701
_FILE_NAMES = (0x3707, 0x3704, _DISPLAY_NAME)
_CODE_PAGE = 0x3FFD
# Contacts: company, job title, telephone numbers and postal address.
_OTHER_FIELDS = (0x3A16, 0x3A17, 0x3A08, 0x3A09, 0x3A1C, 0x3A15)
_ATTACHED_MESSAGE = "__substg1.0_3701000D"


class _PropertySet:
    """A message, a recipient or an attachment: a folder in the container, with a stream per property."""

    def __init__(self, container: olefile.OleFileIO, path: list[str], codec: str = "") -> None:
        self._container = container
        self._path = path
        self._codec = windows_codec((self.number(_CODE_PAGE) or 0) & 0xFFFF) or codec or self._codec_of_body()

    def _codec_of_body(self) -> str:
        """A subject or a name is too short to tell its encoding by itself."""
        body = self._narrow(_SUBJECT) + b"\n" + self._narrow(_PLAIN_BODY)
        return encoding_of(body) or ""

    def _narrow(self, tag: int) -> bytes:
        return self._stream(f"__substg1.0_{tag:04X}001E").rstrip(b"\0")

    def child(self, name: str) -> "_PropertySet":
        return _PropertySet(self._container, [*self._path, name], self._codec)

    def children(self, prefix: str) -> Iterator["_PropertySet"]:
        folders = self._container.listdir(streams=False, storages=True)
        names = [path[-1] for path in folders if path[:-1] == self._path and path[-1].startswith(prefix)]
        return map(self.child, sorted(names))

    def binary(self, tag: int) -> bytes:
        return self._stream(f"__substg1.0_{tag:04X}0102")

    def as_file(self) -> Member | None:
        """The file that an attachment holds, if any."""
        path = [*self._path, f"__substg1.0_{_ATTACHED_DATA:04X}0102"]
        if not self._container.exists(path) or not (size := self._container.get_size(path)):
            return None
        name = one_level(self.text(*_FILE_NAMES)) or "attachment"
        return Member(name, partial(self._container.openstream, path), size)

    def text(self, *tags: int) -> str:
        """The first of these properties that is set."""
        for tag in tags:
            if data := self._stream(f"__substg1.0_{tag:04X}001F"):
                return decode(data, "utf-16-le").rstrip("\0")
            if data := self._narrow(tag):
                return decode(data, self._codec)
        return ""

    def number(self, tag: int) -> int | None:
        table = self._stream("__properties_version1.0")
        # Rows of 16 bytes follow a header whose length depends on the kind of item.
        for _, row_tag, _, value in struct.iter_unpack("<HHIQ", table[len(table) % 16 :]):
            if row_tag == tag and value:
                return int(value)
        return None

    def _stream(self, name: str) -> bytes:
        path = [*self._path, name]
        return bytes(self._container.openstream(path).read()) if self._container.exists(path) else b""


def read(source: Source) -> Parts:
    with olefile.OleFileIO(source.stream) as container:
        message = _PropertySet(container, [])
        _describe(message, source.document)
        yield heading(source.document, _recipients(message))
        yield _body(message)
        yield from _attachments(message)


def _describe(message: _PropertySet, document: Document) -> None:
    document.title = message.text(_SUBJECT)
    document.author = _person(message.text(_SENDER_NAME), message.text(*_SENDER_ADDRESSES))
    document.date = windows_date(message.number(_SENT) or 0) or document.date


def _person(name: str, address: str) -> str:
    # Exchange's own addresses, such as "/O=FIRM/OU=...", mean nothing to people.
    return f"{name} <{address}>".strip() if "@" in address and address != name else name


def _recipients(message: _PropertySet) -> list[str]:
    return [_person(item.text(_DISPLAY_NAME), item.text(*_ADDRESSES)) for item in message.children("__recip")]


def _body(message: _PropertySet) -> str:
    text = message.text(_PLAIN_BODY)
    if not text.strip():
        text = shown_text(message.text(_HTML_BODY) or decode(message.binary(_HTML_BODY)))
    if not text.strip() and (packed := message.binary(_RTF_BODY)):
        text = rtf_text(compressed_rtf.decompress(packed), Document())
    return "\n".join([text, *filter(None, map(message.text, _OTHER_FIELDS))])


def _attachments(message: _PropertySet) -> Iterator[Member]:
    for attachment in message.children("__attach"):
        for inner in attachment.children(_ATTACHED_MESSAGE):
            if inner.text(_SUBJECT, _PLAIN_BODY):
                yield Member.holding(subject_name(inner.text(_SUBJECT)), _as_eml(inner), "eml")
        if member := attachment.as_file():
            yield member


def _as_eml(message: _PropertySet) -> bytes:
    """An attached message has no bytes of its own, so it is written out in a form that can be opened."""
    document = Document()
    _describe(message, document)
    written = MIMEMultipart()
    headers = {"Subject": document.title, "From": document.author, "To": ", ".join(_recipients(message))}
    for name, value in headers.items():
        written[name] = " ".join(value.split())
    if document.date:
        written["Date"] = formatdate(document.date)
    written.attach(MIMEText(_body(message), _charset="utf-8"))
    for member in _attachments(message):
        data = member.open().read()
        part = MIMEMessage(message_from_bytes(data)) if member.named_by_subject else MIMEApplication(data)
        part.add_header(
            "Content-Disposition", "attachment", filename=member.name + (".eml" if member.format else "")
        )
        written.attach(part)
    return written.as_bytes()
