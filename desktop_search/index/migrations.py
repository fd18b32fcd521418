"""Brings an index of an older format up to date, one step for each format.

A step is one transaction, so a kill or a full disk leaves the format that was there before. It changes only
tables: whatever must be derived from the stored text is left to `sync/workers/revision.py`.
"""

import re
import sqlite3
from collections.abc import Callable

from desktop_search.index.catalogue import State
from desktop_search.index.layout import FORMAT_VERSION
from desktop_search.messages import Message, Value
from desktop_search.messages.causes import Cause
from desktop_search.messages.problems import Unreadable, encode_problem

_MAIL = 9
"""Its place among the kinds."""
_PROBLEMS_OF_FORMAT_1 = {
    r"It is locked with a password\.": Unreadable.LOCKED,
    r"It is locked with a password or .*": Unreadable.COPY_PROTECTED,
    r"The message is encrypted.*": Unreadable.ENCRYPTED_MESSAGE,
    r"It is damaged or incomplete\.": Unreadable.DAMAGED,
    r"Page (?P<page>\d+) is damaged\.": Unreadable.DAMAGED_PAGE,
    r"It is damaged, or holds .*": Unreadable.NOT_TEXT,
    r"It is compressed by .*": Unreadable.UNKNOWN_COMPRESSION,
    r"It is too large: .* is (?P<limit>.*)\.": Unreadable.TOO_LARGE,
    r"It has more than the limit of (?P<limit>.*) pages\.": Unreadable.TOO_MANY_PAGES,
    r"It holds more than 4 billion .*": Unreadable.TOO_MANY_WORDS,
    r"The file unpacks .* of (?P<limit>.*) parts\. The .*": Unreadable.TOO_MANY_PARTS,
    r"The file unpacks .* of (?P<limit>.*)\. The .*": Unreadable.UNPACKS_TOO_LARGE,
    r"It is nested .* of (?P<limit>\d+) levels\.": Unreadable.NESTED_TOO_DEEP,
    r"Reading it needs more memory .*": Unreadable.OUT_OF_MEMORY,
    r"Reading it needs more than (?P<limit>.*) GB .*": Unreadable.OVER_MEMORY_LIMIT,
    r"Reading it made no progress for (?P<seconds>\d+) .*": Unreadable.NO_PROGRESS,
    r"To search .* Tesseract \((?P<how>.*)\)\.": Unreadable.NEEDS_TESSERACT,
    r"Tesseract did not finish within (?P<seconds>\d+) .*": Unreadable.TESSERACT_TOO_SLOW,
    r"Tesseract could not read the scan\.": Unreadable.TESSERACT_FAILED,
    r"It cannot be opened: (?P<cause>.*)\.": Unreadable.NOT_OPENED,
    r"It (?:cannot|could not) be read: (?P<cause>.*)\.": Unreadable.NOT_READ,
    r"It is stored only in the cloud.*": Unreadable.IN_THE_CLOUD,
    r"This folder cannot be listed: (?P<cause>.*)\.": Unreadable.NOT_LISTED,
    r"It made the program that reads it crash\.": Unreadable.CRASH,
    r"Reading it failed \((?P<error>.*)\)\.": Unreadable.BUG,
    r"The program is not installed completely: (?P<error>.*)\.": Unreadable.INCOMPLETE_PROGRAM,
}


def _value_of(text: str) -> Value:
    if re.fullmatch(r"\d[\d,]*", text):
        return int(text.replace(",", ""))
    return next((Message(cause) for cause in Cause if cause.value == text), text)


def _problem_of(text: str) -> Message:
    for pattern, code in _PROBLEMS_OF_FORMAT_1.items():
        if found := re.fullmatch(pattern, text):
            return Message(code, **{name: _value_of(value) for name, value in found.groupdict().items()})
    return Message(Unreadable.OTHER, text=text)


def _to_format_2(db: sqlite3.Connection) -> None:
    db.create_function("as_code", 1, lambda text: encode_problem(_problem_of(text)))
    for statement in (
        "ALTER TABLE directories ADD gitignore BLOB NOT NULL DEFAULT x''",
        "ALTER TABLE directories ADD is_working_tree INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE files RENAME recipe TO readers",
        "ALTER TABLE entries ADD withheld TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE entries ADD awaits_ocr INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE entries ADD named_by_subject INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE entries ADD sender TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE entries ADD recipients TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE chunks ADD first_line INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE segments ADD text_version TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE segments ADD unread INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX entries_with_withheld ON entries (directory) WHERE withheld != ''",
        "DELETE FROM meta WHERE key = 'tokenizer'",
        "INSERT INTO meta VALUES ('erasures', 0), ('revision', 0)",
        "UPDATE meta SET value = value + 1 WHERE key IN ('generation', 'directory_generation')",
        # Format 1 knew only that some part of a file awaits OCR.
        "UPDATE entries SET awaits_ocr = 1 WHERE (directory, name) IN "
        f"(SELECT directory, name FROM files WHERE state = {State.AWAITS_OCR:d})",
        # A message that is a file inside an archive has the suffix of one.
        f"UPDATE entries SET named_by_subject = 1 WHERE kind = {_MAIL} AND member IS NOT NULL "
        "AND lower(substr(CAST(member AS TEXT), -4)) NOT IN ('.eml', 'emlx', '.msg', '.oft', 'mbox', '.mbx')",
        # Format 1 also called a bug of ours damage, so those files get another reading.
        f"UPDATE files SET state = {State.FAILED:d} WHERE state = {State.READ:d} AND (directory, name) IN "
        "(SELECT directory, name FROM entries WHERE problem != '' AND member IS NULL "
        "AND (problem = 'It is damaged or incomplete.' OR problem LIKE 'Reading it failed%'))",
        "UPDATE entries SET problem = as_code(problem) WHERE problem != ''",
        "UPDATE directories SET problem = as_code(problem) WHERE problem != ''",
    ):
        db.execute(statement)


_STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {1: _to_format_2}
"""Each turns the format of its number into the next."""


def migrate(db: sqlite3.Connection, version: int) -> None:
    """The caller holds the writer's lock."""
    for number in range(version, FORMAT_VERSION):
        with db:
            db.execute("BEGIN IMMEDIATE")
            _STEPS[number](db)
            db.execute(f"PRAGMA user_version = {number + 1}")
