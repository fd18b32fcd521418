"""Bytes to text, in whatever encoding they were saved."""

import codecs
import re
from collections.abc import Iterator
from typing import IO

import chardet

# `chardet.detect` less its guess at the language, which takes three quarters of its time. The name is
# private, so pyproject.toml pins the version.
from chardet.pipeline.orchestrator import _run_pipeline_core as _detect

from desktop_search.extract.document import UnreadableError
from desktop_search.extract.limits import PIECE_SIZE
from desktop_search.extract.problems import DAMAGED

# Ordinary ASCII, such as `+AGE-` or `~{`, can pass for these two.
_MISLEADING_ENCODINGS = frozenset({"utf-7", "hz"})
_ERAS = chardet.EncodingEra.ALL & ~chardet.EncodingEra.MAINFRAME
# Mail programs name a standard and write its Windows superset, and call anything ASCII.
_MEANT_BY_LABEL = {
    "ascii": None,
    "iso8859-1": "cp1252",
    "gb2312": "gb18030",
    "euc_kr": "cp949",
    "shift_jis": "cp932",
}
_COLOUR_CODE = re.compile(rb"\x1b\[[\d;]*[mK]")
_CODE_PAGES = {1200: "utf-16-le", 10000: "mac_roman", 20866: "koi8_r", 54936: "gb18030"}


class NotTextError(UnreadableError):
    """The bytes are text in no encoding."""


def encoding_of(data: bytes) -> str | None:
    """The name of the codec that reads `data`, or None if it is not text."""
    return _detect(data, _ERAS, max(len(data), 1), exclude_encodings=_MISLEADING_ENCODINGS)[0].encoding


def decode(data: bytes, declared: str = "") -> str:
    """Bytes that are known to be text, in the encoding that their container declares, if it does."""
    return data.decode(codec_named(declared) or encoding_of(data) or "utf-8", errors="replace")


def codec_named(label: str) -> str | None:
    """The codec that writers mean by `label`, or None if the label says nothing."""
    try:
        b" ".decode(label, errors="ignore")  # Rules out codecs that are no text encodings, such as zlib.
        name = codecs.lookup(label).name
    except (LookupError, ValueError):
        return None
    return _MEANT_BY_LABEL.get(name, name)


def windows_codec(code_page: int) -> str:
    """The codec for a Windows code page number; empty if there is none."""
    return _CODE_PAGES.get(code_page) or codec_named(f"cp{code_page}") or ""


def without_colours(data: bytes) -> bytes:
    """A terminal's colour codes stick to the words of a saved log, and make it look binary."""
    return _COLOUR_CODE.sub(b"", data) if b"\x1b" in data else data


def decode_stream(stream: IO[bytes]) -> Iterator[str]:
    """The stream's text in bounded pieces."""
    encoding = "ascii"
    decoder = None
    while block := stream.read(PIECE_SIZE):
        block = without_colours(block)
        # ASCII leaves the encoding open: a log's first accent may come after a gigabyte.
        if decoder is None or encoding == "ascii":
            found = encoding_of(block)
            if found is None and decoder is None:
                raise NotTextError(DAMAGED)
            encoding = found or encoding
            decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
        yield decoder.decode(block)
