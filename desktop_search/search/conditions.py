"""A *condition* is a filter on what is known of a file besides its words, with its value read."""

import math
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

import numpy as np

from desktop_search.errors import DesktopSearchError
from desktop_search.extract import KINDS
from desktop_search.index.layout import extension_code, searched_name
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages import Message
from desktop_search.messages.queries import FilterFault
from desktop_search.paths import real_path
from desktop_search.search import names
from desktop_search.search.folders import Folders, comparable, comparable_paths
from desktop_search.text.languages import LANGUAGES

RECENT_DAYS = {"today": 1, "week": 7, "month": 30, "year": 365}
_UNITS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9, "t": 10**12}
_FARTHEST = 2**62
"""Stands for an open end, and fits a column's 64 bits."""


class Interval(NamedTuple):
    """From `low` up to, but without, `high`."""

    low: float
    high: float


@dataclass(frozen=True, slots=True)
class InInterval:
    column: str
    interval: Interval
    is_choice = False

    def passes(self, snapshot: Snapshot) -> np.ndarray:
        values = snapshot.column(self.column)
        low, high = (int(max(-_FARTHEST, min(bound, _FARTHEST))) for bound in self.interval)
        return (values >= low) & (values < high)


@dataclass(frozen=True, slots=True)
class HasAttachments:
    is_choice = False

    def passes(self, snapshot: Snapshot) -> np.ndarray:
        return snapshot.column("has_attachments") != 0


@dataclass(frozen=True, slots=True)
class OfType:
    codes: tuple[int, ...]
    folders: bool
    is_choice = True

    def passes(self, snapshot: Snapshot) -> np.ndarray:
        return np.isin(snapshot.column("kind"), self.codes)


@dataclass(frozen=True, slots=True)
class WithExtension:
    extensions: tuple[str, ...]
    is_choice = True

    def passes(self, snapshot: Snapshot) -> np.ndarray:
        single = [extension_code(each) for each in self.extensions if "." not in each]
        passes = np.isin(snapshot.column("extension"), single)
        for double in (each for each in self.extensions if "." in each):
            for segment in snapshot.segments:
                passes[names.with_pattern(segment, b"." + searched_name(double)) + segment.base] = True
        return passes


@dataclass(frozen=True, slots=True)
class InLanguage:
    codes: tuple[int, ...]
    is_choice = True

    def passes(self, snapshot: Snapshot) -> np.ndarray:
        return np.isin(snapshot.languages, self.codes) & snapshot.is_document


@dataclass(frozen=True, slots=True)
class InFolder:
    folder: str
    """A whole path, or the names of some folders along one."""
    follow_links: bool = False
    """Ask the disk about a path that the index does not know. That may hang on a share."""
    unfinished: bool = False
    """Its last word is still being typed."""

    @property
    def is_choice(self) -> bool:
        return os.path.isabs(self.folder)

    def directories(self, snapshot: Snapshot) -> list[int]:
        if not os.path.isabs(self.folder):
            return _directories_named(snapshot, self.folder, self.unfinished)
        if self.follow_links:
            return _directories_below(snapshot, self.folder) or _directories_below(
                snapshot, real_path(self.folder)
            )
        return _directories_below(snapshot, os.path.normpath(self.folder))

    def passes(self, snapshot: Snapshot) -> np.ndarray:
        return np.isin(snapshot.column("directory"), self.directories(snapshot))


Condition = InInterval | HasAttachments | OfType | WithExtension | InLanguage | InFolder
"""`passes` marks the docs that meet it. No file meets two of one field if `is_choice`, so two mean either."""


def _size(text: str) -> Interval:
    if re.match(r"[1-9]\d{0,2}(?:,\d{3})+(?!\d)", text):
        text = text.replace(",", "")
    elif re.match(r"[1-9]\d{0,2}(?:(?:\.\d{3}){2,}|\.000|\.\d{3},)(?!\d*\.)", text):
        text = text.replace(".", "")
    found = re.fullmatch(r"(\d{1,18}(?:[.,]\d{1,9})?) ?([kmgt]?)b?", text)
    if not found:
        raise DesktopSearchError(Message(FilterFault.NOT_A_SIZE))
    size = round(float(found[1].replace(",", ".")) * _UNITS[found[2]])
    return Interval(size, size + 1)


def _midnight(day: date) -> float:
    try:
        return datetime(day.year, day.month, day.day).timestamp()
    except (OverflowError, OSError, ValueError):
        # Windows knows no local time before 1970.
        return (day - date(1970, 1, 1)).days * 86400 + time.timezone


def _days(first: date, end: date) -> Interval:
    return Interval(_midnight(first), _midnight(end))


def period(text: str) -> Interval:
    today = date.today()
    if text in RECENT_DAYS:
        return _days(today - timedelta(RECENT_DAYS[text] - 1), today + timedelta(1))
    if text == "yesterday":
        return _days(today - timedelta(1), today)
    found = re.fullmatch(r"(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?", text)
    try:
        if not found:
            raise ValueError
        year, month, day = (int(part or 1) for part in found.groups())
        first = date(year, month, day)
        if found[3]:
            return _days(first, first + timedelta(1))
        end = date(year + month // 12, month % 12 + 1, 1) if found[2] else date(year + 1, 1, 1)
        return _days(first, end)
    except (ValueError, OverflowError):
        raise DesktopSearchError(Message(FilterFault.NOT_A_DATE)) from None


def _interval(text: str, read: Callable[[str], Interval]) -> Interval:
    text = text.lower()
    if found := re.fullmatch(r"\[(.*?)\s*\bto\b\s*(.*?)\]?", text) or re.fullmatch(r"(.*?)\.\.(.*)", text):
        low, high = found[1].strip(), found[2].strip()
        return Interval(read(low).low if low else -math.inf, read(high).high if high else math.inf)
    value = text.lstrip("<>=")
    named = read(value)
    compared = {
        ">": Interval(named.high, math.inf),
        ">=": Interval(named.low, math.inf),
        "<": Interval(-math.inf, named.low),
        "<=": Interval(-math.inf, named.high),
    }
    return compared.get(text.removesuffix(value), named)


def _choices(text: str, known: tuple[str, ...]) -> tuple[int, ...]:
    chosen = text.lower().split(",")
    if not set(chosen) <= set(known):
        raise DesktopSearchError(Message(FilterFault.NOT_A_CHOICE, choices=", ".join(known)))
    return tuple(map(known.index, chosen))


def _extensions(text: str) -> WithExtension:
    return WithExtension(tuple(filter(None, (name.lstrip("*.") for name in text.split(",")))))


def _types(text: str) -> OfType:
    codes = _choices(text, (*KINDS, "folder"))
    return OfType(tuple(code for code in codes if code < len(KINDS)), len(KINDS) in codes)


def _possession(text: str) -> HasAttachments:
    _choices(text.lower().removesuffix("s"), ("attachment",))
    return HasAttachments()


def _folder(text: str) -> str:
    try:
        if b"\0" in os.fsencode(text):
            raise ValueError
        path = os.path.expanduser(text)
        return (
            os.path.join(os.getcwd(), path)
            if path.replace(os.sep, "/").split("/")[0] in (".", "..")
            else path
        )
    except (ValueError, OSError):
        raise DesktopSearchError(Message(FilterFault.NOT_A_FOLDER)) from None


def _directories_below(snapshot: Snapshot, folder: str) -> list[int]:
    separator = os.fsencode(os.sep)
    start = os.path.normcase(os.fsencode(folder)).rstrip(separator) + separator
    return [
        each.id
        for each in snapshot.directories()
        if (os.path.normcase(each.path) + separator).startswith(start)
    ]


def _directories_named(snapshot: Snapshot, folder: str, unfinished: bool) -> list[int]:
    """Below those levels anywhere on a path, or below a folder that has these words in its name."""
    pairs = zip(snapshot.directories(), comparable_paths(snapshot), strict=True)
    wanted = comparable(folder)
    ids = {each.id for each, path in pairs if wanted in path}
    if not ids and unfinished:
        pairs = zip(snapshot.directories(), comparable_paths(snapshot), strict=True)
        ids = {each.id for each, path in pairs if wanted.removesuffix(b"/") in path}
    if wanted.count(b"/") == 2:
        folders = Folders.of(snapshot)
        ids.update(np.flatnonzero(folders.along_paths(dict.fromkeys(folders.with_words(folder), 1))).tolist())
    return sorted(ids)


READERS: dict[str, Callable[[str], Condition]] = {
    "ext": _extensions,
    "type": _types,
    "has": _possession,
    "lang": lambda text: InLanguage(_choices(text, LANGUAGES)),
    "in": lambda text: InFolder(_folder(text)),
    "size": lambda text: InInterval("size", _interval(text, _size)),
    "modified": lambda text: InInterval("modified", _interval(text, period)),
}


def read_condition(field: str, text: str, *, follow_links: bool, unfinished: bool = False) -> Condition:
    """Raises a `FilterFault` that says what the filter takes."""
    if not text:
        raise DesktopSearchError(Message(FilterFault.NO_VALUE))
    condition = READERS[field](text)
    if isinstance(condition, InFolder):
        return replace(condition, follow_links=follow_links, unfinished=unfinished)
    return condition
