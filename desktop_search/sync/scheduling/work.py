"""The table of the kinds of work, and which of them a file is."""

import os
from dataclasses import dataclass
from enum import Enum, auto

from desktop_search.extract import kind_of


class Action(Enum):
    """What a worker does."""

    NAME = auto()
    READ = auto()
    OCR = auto()
    MERGE = auto()
    REVISE = auto()
    VERIFY = auto()


@dataclass(frozen=True, eq=False, slots=True)
class Work:
    name: str
    action: Action
    most_files: int = 0
    """In one task. Work on segments has none."""
    extra_workers: int = 0
    """How many workers it may start beyond the number of cores, so as not to wait for long tasks."""
    is_save: bool = False
    """Someone may be waiting for it, so its tasks are brief."""
    newest_first: bool = False
    waits_for_reading: bool = False
    while_erasing: bool = False


_BATCH = 8500
"""About what a worker reads of small files in one task. More would only be handed back."""
_NAMES = 20_000
"""Listing these takes a third of a second, and a million make only fifty segments."""

SAVED = Work("saved", Action.READ, _BATCH, extra_workers=2, is_save=True)
SAVED_LARGE = Work("saved and large", Action.READ, 1, extra_workers=1, is_save=True)
REVISION = Work("revision", Action.REVISE, while_erasing=True)
NAMES = Work("names", Action.NAME, _NAMES, extra_workers=1)
MERGE = Work("merge", Action.MERGE, while_erasing=True)
RECENT = Work("recent documents", Action.READ, _BATCH, newest_first=True)
NOTES = Work("recent notes", Action.READ, _BATCH, newest_first=True)
DOCUMENTS = Work("older documents", Action.READ, _BATCH)
BULK = Work("bulk", Action.READ, _BATCH)
OCR = Work("scans", Action.OCR, 1, waits_for_reading=True)
VERIFICATION = Work("verification", Action.VERIFY, waits_for_reading=True)

BY_PRIORITY = (SAVED, SAVED_LARGE, REVISION, NAMES, MERGE, RECENT, NOTES, DOCUMENTS, BULK, VERIFICATION, OCR)

_LARGE_BYTES = 4_000_000
"""Reading more may take seconds, which a small save should not wait for."""
_RECENT_SECONDS = 90 * 86400
_DOCUMENT_KINDS = frozenset({"pdf", "document", "spreadsheet", "presentation", "mail", "book"})
_DATA_SUFFIXES = (b".log", b".csv", b".tsv")


def work_for_save(size: int) -> Work:
    return SAVED if size < _LARGE_BYTES else SAVED_LARGE


def work_for(name: bytes, size: int, age: float) -> Work:
    """What people write and receive comes before code, logs and data."""
    kind = kind_of(os.fsdecode(name))
    if kind != "text" and kind not in _DOCUMENT_KINDS:
        return BULK
    if name.lower().endswith(_DATA_SUFFIXES) and (kind == "text" or size >= _LARGE_BYTES):
        return BULK
    if kind == "text":
        return NOTES if age < _RECENT_SECONDS else BULK
    return RECENT if age < _RECENT_SECONDS else DOCUMENTS
