"""The numbers and names that the on-disk format fixes."""

import os
import unicodedata

import numpy as np
import xxhash

from desktop_search.text.folding import fold

FORMAT_VERSION = 2

TERMS_VERSION = 1
"""Raise it when a text gives other terms, to have every entry indexed again from its stored text."""

LABELS = ("name", "title", "author", "sender", "recipients")
SEARCHED = ("text", "name", "title")
"""The fields in which a word without a filter is looked for."""
# Each has two more fields, whose keys stand at the positions of its words (text/parts.py, text/values.py).
PARTS = {field: f"{field} parts" for field in SEARCHED}
VALUES = {field: f"{field} values" for field in SEARCHED}
FIELDS = ("text", *LABELS, *PARTS.values(), *VALUES.values())

# A segment numbers all its words in one sequence of *positions*. Each entry starts at a multiple of `SLOT`
# and ends before the next, so a small table gives a position's entry and no phrase spans two entries.
SLOT_BITS = 4
SLOT = 1 << SLOT_BITS
MOST_POSITIONS = 2**32 - 2**16

# Text is stored in chunks of so many words, with the byte offset of every `MARK_WORDS`th.
CHUNK_WORDS = 2048
MARK_WORDS = 64

# Ids of blocks, chunks and entries start with the id of the batch that made them. A batch's rows are
# therefore one range, and workers can number them without asking the writer.
_ROW_BITS = 28

COLUMNS = {
    "id": "<i8",
    "slots": "<u4",
    "length": "<u4",
    "max_count": "<u4",
    "norm": "<f4",
    "languages": "<u8",
    "language_is_guessed": "u1",
    "directory": "<u4",
    "kind": "u1",
    "extension": "<u4",
    "modified": "<i8",
    "size": "<i8",
    "name_order": "<u8",
    "text_hash": "<u8",
    "has_attachments": "u1",
}
NAMES = "names"
"""One more column holds each entry's `searched_name`, on a line each."""
Columns = dict[str, np.ndarray]


def first_row(batch: int) -> int:
    return batch << _ROW_BITS


def slots_for(words: np.ndarray) -> np.ndarray:
    return (words >> SLOT_BITS) + 1


def owners_of(slots: np.ndarray) -> np.ndarray:
    """The entry that each slot belongs to."""
    return np.repeat(np.arange(len(slots), dtype=np.uint32), slots)


def extension_code(extension: str) -> int:
    return xxhash.xxh32_intdigest(extension.lower().encode(errors="replace"))


def sort_name(name: str) -> bytes:
    return (name.lower() if name.isascii() else fold(unicodedata.normalize("NFKC", name).lower())).encode(
        errors="replace"
    )


def searched_name(name: str) -> bytes:
    return sort_name(name).replace(b"\n", b" ")


def shown_name(file_name: bytes, member: str | None) -> str:
    return os.fsdecode(file_name) if member is None else member.rpartition("/")[2]
