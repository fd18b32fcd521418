"""Bytes to text, in whatever encoding they were saved."""

import codecs
from collections.abc import Iterator
from typing import IO

import chardet

from desktop_search.extract.limits import PIECE_SIZE

# Ordinary ASCII, such as `+AGE-` or `~{`, can pass for these two.
_MISLEADING_ENCODINGS = ("utf-7", "hz")
_ERAS = chardet.EncodingEra.ALL & ~chardet.EncodingEra.MAINFRAME


class NotTextError(Exception):
    """The bytes are text in no encoding."""


def encoding_of(data: bytes) -> str | None:
    """The name of the codec that reads `data`, or None if it is not text."""
    return chardet.detect(
        data,
        max_bytes=max(len(data), 1),
        encoding_era=_ERAS,
        exclude_encodings=_MISLEADING_ENCODINGS,
        compat_names=False,
    )["encoding"]


def decode(data: bytes, declared: str | None = None) -> str:
    """Bytes that are known to be text, in the encoding that their container declares, if it does."""
    return data.decode(declared or encoding_of(data) or "utf-8", errors="replace")


def decode_stream(stream: IO[bytes]) -> Iterator[str]:
    """The stream's text in bounded pieces."""
    encoding = "ascii"
    decoder = None
    while block := stream.read(PIECE_SIZE):
        # ASCII leaves the encoding open: a log's first accent may come after a gigabyte.
        if decoder is None or encoding == "ascii":
            found = encoding_of(block)
            if found is None and decoder is None:
                raise NotTextError
            encoding = found or encoding
            decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
        yield decoder.decode(block)
