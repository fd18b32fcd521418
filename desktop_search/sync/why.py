"""Says whether a file's text is in the index, and if not, which rule or fault kept it out."""

import os
import sqlite3
import stat
from contextlib import suppress
from pathlib import Path

from desktop_search.index import catalogue
from desktop_search.index.catalogue import FileRow, State, StoredEntry
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.failures import Failure
from desktop_search.messages.verdicts import Finding, joined
from desktop_search.messages.withheld import Withheld
from desktop_search.paths import is_within, real_path, with_timeout
from desktop_search.sync import disk
from desktop_search.sync.rules.roots import Root, Rules
from desktop_search.sync.status import Verdict

_MOST_SECRETS = 5
"""`status` lists them all."""


def explain(db: sqlite3.Connection, rules: Rules, given: str, *, paused: bool) -> Verdict:
    shown = os.path.abspath(given)
    if not catalogue.holds_path(db, os.fsencode(shown)):
        # As `status` and the window write a member.
        shown = shown.replace(" › ", os.sep)
    if not catalogue.holds_path(db, os.fsencode(shown)):
        parent, name = os.path.split(shown)
        shown = os.path.join(real_path(parent), name)
    path = os.fsencode(shown)
    root = rules.root_of(path)
    if root is None:
        return Verdict(shown, False, Message(Finding.OUTSIDE))
    row, directories = catalogue.file_at(db, path), catalogue.all_directories(db)
    if row:
        if rule := root.rule_for(path, False):
            return Verdict(shown, False, rule)
        return _of_file(shown, root, row, catalogue.entries_of_file(db, *row.key))
    for above in map(os.fsencode, Path(shown).parents):
        if (row := catalogue.file_at(db, above)) and not root.rule_for(above, False):
            return _of_member(shown, root, above, row, catalogue.entries_of_file(db, *row.key))
    for directory in directories:
        if directory.offline and is_within(path, directory.path) and is_within(directory.path, root.path):
            reason = directory.problem or Message(Finding.OFFLINE)
            about = Message(Failure.ABOUT_PATH, path=os.fsdecode(directory.path), reason=reason)
            return Verdict(shown, False, root.rule_for(path, False) or about)
    is_directory = False
    with suppress(TimeoutError):
        is_directory = with_timeout(lambda: os.path.isdir(path))
    if rule := root.rule_for(path, is_directory):
        return Verdict(shown, False, rule)
    if any(directory.path == path for directory in directories):
        return Verdict(shown, True, Message(Finding.FOLDER))
    return Verdict(shown, False, _absence(path, paused or root.folder.paused))


def _about(entry: StoredEntry, reason: Message) -> Message:
    return (
        reason if entry.member is None else Message(Finding.ABOUT_MEMBER, member=entry.member, reason=reason)
    )


def _of_member(shown: str, root: Root, file: bytes, row: FileRow, entries: list[StoredEntry]) -> Verdict:
    member = Path(shown).relative_to(os.fsdecode(file)).as_posix()
    if own := [entry for entry in entries if f"{entry.member}/".startswith(f"{member}/")]:
        return _of_file(shown, root, row._replace(readers=""), own)
    absent = Message(Finding.NO_SUCH_MEMBER, path=os.fsdecode(file))
    return Verdict(shown, False, root.rule_for(os.fsencode(shown), False) or absent)


def _of_file(shown: str, root: Root, row: FileRow, entries: list[StoredEntry]) -> Verdict:
    if row.state == State.UNREAD:
        return Verdict(shown, False, Message(Finding.UNREAD))
    problem = next((entry.problem for entry in entries if entry.problem), None)
    secrets = [_about(entry, entry.withheld) for entry in entries if entry.withheld]
    withheld = joined(*secrets[:_MOST_SECRETS]) if secrets else None
    by_rule = (
        Message(Withheld.MEMBERS_EXCLUDED)
        if root.exclusions.own_marks & set(row.readers.split(","))
        else None
    )
    words = sum(entry.length for entry in entries)
    if words:
        missing = Message(Finding.PART_MISSING, problem=problem) if problem else None
        offline = Message(Finding.IN_OFFLINE_FOLDER) if entries[0].offline else None
        indexed = Message(Finding.INDEXED, words=words) if words > 1 else Message(Finding.INDEXED_WITH_ONE)
        return Verdict(shown, True, joined(indexed, missing, withheld, by_rule, offline))
    if withheld and not problem:
        return Verdict(shown, False, joined(withheld, by_rule))
    cause = (
        problem
        or by_rule
        or Message(Finding.AWAITS_OCR if row.state == State.AWAITS_OCR else Finding.NO_TEXT)
    )
    return Verdict(shown, False, joined(cause, Message(Finding.NAME_ONLY)))


def _absence(path: bytes, paused: bool) -> Message:
    try:
        info = with_timeout(lambda: disk.examine(path))
    except OSError as error:
        return Message(Finding.NOT_EXAMINED, cause=cause_of(error))
    if stat.S_ISLNK(info.st_mode):
        return Message(Finding.LINK)
    if disk.is_concealed(info):
        return Message(Finding.CONCEALED)
    if not (stat.S_ISREG(info.st_mode) or stat.S_ISDIR(info.st_mode)):
        return Message(Finding.SPECIAL)
    return Message(Finding.PAUSED if paused else Finding.NOT_SEEN)
