"""mbox files. A message is known by its content, so it keeps its name while others come and go."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import IO, BinaryIO

import xxhash

from desktop_search.extract.formats import MBOX_SEPARATOR, Parts, Source
from desktop_search.extract.limits import MAX_MESSAGE_SIZE, PIECE_SIZE, check_size
from desktop_search.extract.members import Member
from desktop_search.extract.readers.mail import headers_of, message_name

_FIRST_SEPARATOR = re.compile(rb"(?:\xef\xbb\xbf)?\s*" + MBOX_SEPARATOR)
_SEPARATOR = re.compile(rb"\n" + MBOX_SEPARATOR)
# The most that `MBOX_SEPARATOR` can match, rounded up.
_LONGEST_SEPARATOR = 512
_ESCAPED_FROM = re.compile(rb"\n>(>*From )")
# Mail programs rewrite these in place when a message is read or flagged.
_STATUS_HEADERS = re.compile(rb"(?:^|\n)(?:Status|X-Status|X-Keywords|X-UID|X-Mozilla-\w+):.*")
# Thunderbird only marks a deleted message until the folder is compacted.
_DELETED = re.compile(rb"X-Mozilla-Status: [0-9a-fA-F]{3}[89a-fA-F]")


def read(source: Source) -> Parts:
    copies: Counter[int] = Counter()
    for start, end in _spans(source.stream):
        source.stream.seek(start)
        size = end - start
        message = source.stream.read(size if size <= MAX_MESSAGE_SIZE else PIECE_SIZE).rstrip(b"\r\n")
        headers = headers_of(message)
        if not message or _DELETED.search(headers):
            continue
        content = xxhash.xxh3_64(_STATUS_HEADERS.sub(b"", headers).strip())
        content.update(memoryview(message)[len(headers) :])
        copies[content.intdigest()] += 1
        content.update(b"%d" % copies[content.intdigest()])
        fingerprint = int.from_bytes(content.digest(), signed=True) or 1
        name = content.hexdigest()[:10]
        if fingerprint not in source.options.known:
            name += "/" + message_name(headers)
        yield Member(name, partial(_open, message, size), size, format="eml", fingerprint=fingerprint)


def _open(message: bytes, size: int) -> IO[bytes]:
    check_size(size, MAX_MESSAGE_SIZE)
    return io.BytesIO(_ESCAPED_FROM.sub(rb"\n\1", message) + b"\n")


def _spans(stream: BinaryIO) -> Iterator[tuple[int, int]]:
    """Where each message starts and ends. The caller may move about in the stream."""
    first = _FIRST_SEPARATOR.match(stream.read(_LONGEST_SEPARATOR))
    start = first.end() if first else 0
    size = stream.seek(0, io.SEEK_END)
    for offset in range(0, size, PIECE_SIZE):
        stream.seek(offset)
        for separator in _SEPARATOR.finditer(stream.read(PIECE_SIZE + _LONGEST_SEPARATOR)):
            if separator.start() < PIECE_SIZE and offset + separator.start() >= start:
                yield start, offset + separator.start()
                start = offset + separator.end()
    yield start, size
