"""Mail messages in the Internet format: eml files, Maildir, and each message of a mailbox."""

import email.errors
import email.header
import email.message
import email.parser
import email.policy
import email.utils
import mimetypes
import re
from collections.abc import Iterator
from typing import cast

from desktop_search.extract.decoding import decode
from desktop_search.extract.document import Document
from desktop_search.extract.envelopes import heading
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.limits import MAX_STRUCTURE_DEPTH
from desktop_search.extract.members import Member, one_level
from desktop_search.extract.problems import DAMAGED
from desktop_search.extract.readers.html import shown_text
from desktop_search.extract.secrets import holds_secret, without_secrets
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable

NO_SUBJECT = "(no subject)"

_ENCODED_WORDS = re.compile(r"(?:=\?[^?\s]+\?[bBqQ]\?[^?]*\?=(?:\s+(?==\?))?)+")
_SUBJECT = re.compile(rb"^Subject:(.*(?:\n[ \t].*)*)", re.IGNORECASE | re.MULTILINE)
_END_OF_HEADERS = re.compile(rb"\n\r?\n")
# Apple Mail writes the message's length before it and its own notes after.
_APPLE_LENGTH = re.compile(rb"(\d{1,10}) *\n")
_WORD = re.compile(r"\w+")
_SIGNATURES = ("pgp-signature", "pkcs7-signature", "x-pkcs7-signature")


class _MimeEntity(email.message.Message):
    def get_content_maintype(self) -> str:
        """Leave attached messages unparsed: they are members, to be read and saved as they came."""
        main_type = super().get_content_maintype()
        return "application" if main_type == "message" else main_type


class _Policy(email.policy.Compat32):
    """The standard library's quicker policy, but with 8-bit headers read as text."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value if value.isascii() else decode(value.encode("ascii", "surrogateescape"))


def read(source: Source) -> Parts:
    data = source.stream.read().removeprefix(b"\xef\xbb\xbf").lstrip()
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = decode(data).encode()
    if length := _APPLE_LENGTH.match(data):
        data = data[length.end() :][: int(length[1])]
    message = email.parser.BytesParser(_MimeEntity, policy=_Policy()).parsebytes(data)
    document = source.document
    document.title = _header(message.get("Subject", ""))
    document.author = _header(message.get("From", ""))
    document.date = _sent(message) or document.date
    recipients = [_header(value) for name in ("To", "Cc", "Bcc") for value in message.get_all(name, [])]
    yield heading(document, recipients)
    attachments: list[Member] = []
    yield from _body(message, document, attachments)
    yield from attachments


def headers_of(message: bytes) -> bytes:
    end = _END_OF_HEADERS.search(message)
    return message[: end.start()] if end else message


def message_name(message: bytes) -> str:
    """What to call a message that is a member: its subject."""
    found = _SUBJECT.search(headers_of(message))
    subject = found[1] if found else b""
    return subject_name(_header(decode(subject, "latin-1" if subject.isascii() else "")))


def subject_name(subject: str) -> str:
    return one_level(without_secrets(subject)) or NO_SUBJECT


def _header(value: str) -> str:
    return " ".join(_ENCODED_WORDS.sub(_decode_words, value).split())


def _decode_words(words: re.Match[str]) -> str:
    try:
        runs = email.header.decode_header(words[0])
    except email.errors.HeaderParseError:
        return words[0]
    return "".join(run if isinstance(run, str) else decode(run, charset or "") for run, charset in runs)


def _sent(message: email.message.Message) -> float | None:
    try:
        return email.utils.parsedate_to_datetime(message.get("Date", "")).timestamp()
    except (ValueError, OverflowError, OSError):
        return None


def _body(
    part: email.message.Message, document: Document, attachments: list[Member], depth: int = 0
) -> Iterator[str]:
    """The text that a mail program shows. Everything else is added to `attachments`."""
    subtype = part.get_content_subtype()
    if subtype == "encrypted" or part.get_param("smime-type") == "enveloped-data":
        document.problem = Message(Unreadable.ENCRYPTED_MESSAGE)
    elif depth > MAX_STRUCTURE_DEPTH:
        document.problem = DAMAGED
    elif part.is_multipart():
        children = cast(list[email.message.Message], part.get_payload())
        texts = ["".join(_body(child, document, attachments, depth + 1)) for child in children]
        yield from _one_version(texts) if subtype == "alternative" else texts
    elif subtype not in _SIGNATURES:
        data = cast(bytes, part.get_payload(decode=True) or b"")
        name = one_level(_header(part.get_filename() or ""))
        # A multipart without its boundaries is still text.
        is_text = (
            part.get_content_type() in ("text/plain", "text/html")
            or part.get_content_maintype() == "multipart"
        )
        if is_text and not name and part.get_content_disposition() != "attachment":
            text = decode(data, part.get_content_charset(""))
            if str(part.get_param("delsp")).lower() == "yes":
                text = re.sub(r" \r?\n", "", text)
            yield (shown_text(text) if subtype == "html" else text) + "\n"
        elif part.get_content_type() in ("message/rfc822", "message/global"):
            name = without_secrets(name.removesuffix(".eml")) or message_name(data)
            attachments.append(Member.holding(name, data, "eml"))
        else:
            name = name or "attachment" + (mimetypes.guess_extension(part.get_content_type()) or "")
            attachments.append(Member.holding(name, data))


def _one_version(versions: list[str]) -> Iterator[str]:
    """The richest version of a body, which comes last, and the words that only the others have."""
    shown = next((version for version in reversed(versions) if version.strip()), "")
    yield shown
    known = set(_WORD.findall(shown.lower()))
    others = "\n".join(version for version in versions if version is not shown)
    # Taken apart into words, a secret could no longer be recognised.
    if holds_secret(others):
        yield others + "\n"
    else:
        yield " ".join(word for word in _WORD.findall(others) if word.lower() not in known) + "\n"
