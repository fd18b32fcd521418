"""Holds the catalogue against the rules alone, which works for unplugged drives too."""

import os
import sqlite3
import stat
from collections.abc import Iterable, Iterator

from desktop_search.index import catalogue
from desktop_search.index.catalogue import Directory, State
from desktop_search.settings import real_path
from desktop_search.sync import disk
from desktop_search.sync.rules import Rules, is_within
from desktop_search.sync.status import Verdict


def uncovered(
    db: sqlite3.Connection, rules: Rules, among: Iterable[Directory] | None = None
) -> Iterator[tuple[Directory, list[bytes], bool]]:
    """Each directory, the files in it that the rules leave out, and whether they leave it out whole."""
    for directory in catalogue.all_directories(db) if among is None else among:
        root = rules.root_of(directory.path)
        names = [
            name for (name,) in db.execute("SELECT name FROM files WHERE directory = ?", (directory.id,))
        ]
        if root is None or root.rule_for(directory.path, True):
            yield directory, names, True
        else:
            yield directory, [name for name in names if root.rule_against(directory.path, name, False)], False


def explain(db: sqlite3.Connection, rules: Rules, given: str) -> Verdict:
    """Whether a file's text is in the index, and if not, which rule or fault kept it out."""
    parent, name = os.path.split(os.path.abspath(given))
    shown = os.path.join(real_path(parent), name)
    path = os.fsencode(shown)
    root = rules.root_of(path)
    if root is None:
        return Verdict(shown, False, "It is in none of the indexed folders.")
    if rule := root.rule_for(path, os.path.isdir(path)):
        return Verdict(shown, False, f"It is left out: {rule}.")
    if row := catalogue.file_at(db, path):
        entries = catalogue.entries_of_file(db, row.directory, row.name)
        problem = next((entry.problem for entry in entries if entry.problem), "")
        words = sum(entry.length for entry in entries)
        if not words:
            waiting = "It is a scan that waits for Tesseract." if row.state == State.AWAITS_OCR else ""
            cause = problem or waiting or "It holds no text, or is a private key."
            return Verdict(shown, False, f"{cause} It is found by its name only.")
        offline = "Its folder is offline." if entries[0].offline else ""
        notes = (
            f"It is indexed, with {words:,} words.",
            problem and f"A part is missing: {problem}",
            offline,
        )
        return Verdict(shown, True, " ".join(filter(None, notes)))
    for directory in catalogue.all_directories(db):
        if directory.path == path and not directory.offline:
            return Verdict(shown, True, "It is a folder, and its files are indexed.")
        if directory.offline and is_within(path, directory.path) and is_within(directory.path, root.path):
            cause = directory.problem or "This folder is offline: it is missing, or on another drive now."
            return Verdict(shown, False, f"{os.fsdecode(directory.path)}: {cause}")
    return Verdict(shown, False, _absence(path, root.paused))


def _absence(path: bytes, paused: bool) -> str:
    try:
        info = disk.examine(path)
    except OSError as error:
        return f"It cannot be examined: {error.strerror}."
    if stat.S_ISLNK(info.st_mode):
        return "It is a link, and links are not followed. Add the folder that it points into."
    if disk.is_concealed(info):
        return "It is hidden, or a junction."
    if not (stat.S_ISREG(info.st_mode) or stat.S_ISDIR(info.st_mode)):
        return "It is a pipe, a socket or a device, and those are never opened."
    return "Indexing is paused." if paused else "It has not been read yet. The next update will read it."
