"""Filters on what is known of a file besides its words: reads their values, and finds the docs that pass."""

import math
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

import numpy as np

from desktop_search.extract import KINDS
from desktop_search.index.layout import extension_code, sort_name
from desktop_search.index.snapshot import Snapshot
from desktop_search.settings import real_path
from desktop_search.text.languages import LANGUAGES

Range = tuple[float, float]
"""From the first value up to, but without, the second."""

RECENT_DAYS = {"today": 1, "week": 7, "month": 30, "year": 365}
_UNITS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9, "t": 10**12}


@dataclass(frozen=True, slots=True)
class Filter:
    field: str
    value: Any

    @property
    def is_choice(self) -> bool:
        """No file could pass two of these, so two mean either."""
        return self.field in ("ext", "type", "lang") or (self.field == "in" and os.path.isabs(self.value))

    def passes(self, snapshot: Snapshot) -> np.ndarray:
        if self.field in ("size", "modified"):
            values = snapshot.column(self.field)
            low, high = (int(max(-(2**62), min(bound, 2**62))) for bound in self.value)
            return (values >= low) & (values < high)
        if self.field == "in":
            return np.isin(snapshot.column("directory"), _directories(snapshot, self.value))
        if self.field == "lang":
            return np.isin(snapshot.languages, self.value) & snapshot.is_document
        return np.isin(snapshot.column("extension" if self.field == "ext" else "kind"), self.value)


def _size(text: str) -> Range:
    found = re.fullmatch(r"(\d{1,18}(?:[.,]\d{1,9})?) ?([kmgt]?)b?", text)
    if not found:
        raise ValueError("a size looks like 500kb or >10mb")
    size = round(float(found[1].replace(",", ".")) * _UNITS[found[2]])
    return size, size + 1


def _midnight(day: date) -> float:
    try:
        return datetime(day.year, day.month, day.day).timestamp()
    except (OverflowError, OSError, ValueError):
        # Windows knows no local time before 1970.
        return (day - date(1970, 1, 1)).days * 86400 + time.timezone


def period(text: str) -> Range:
    today = date.today()
    if text in RECENT_DAYS:
        return _midnight(today - timedelta(RECENT_DAYS[text] - 1)), _midnight(today + timedelta(1))
    if text == "yesterday":
        return _midnight(today - timedelta(1)), _midnight(today)
    found = re.fullmatch(r"(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?", text)
    try:
        if not found:
            raise ValueError
        year, month, day = (int(part or 1) for part in found.groups())
        first = date(year, month, day)
        if found[3]:
            return _midnight(first), _midnight(first + timedelta(1))
        end = date(year + month // 12, month % 12 + 1, 1) if found[2] else date(year + 1, 1, 1)
        return _midnight(first), _midnight(end)
    except (ValueError, OverflowError):
        raise ValueError("a date looks like 2024, 2024-03, >=2024-03-05, today or week") from None


def _range(text: str, read: Callable[[str], Range]) -> Range:
    text = text.lower()
    if found := re.fullmatch(r"\[(.*?)\s*\bto\b\s*(.*?)\]?", text) or re.fullmatch(r"(.*?)\.\.(.*)", text):
        low, high = found[1].strip(), found[2].strip()
        return read(low)[0] if low else -math.inf, read(high)[1] if high else math.inf
    value = text.lstrip("<>=")
    low_end, high_end = read(value)
    bounds = {
        ">": (high_end, math.inf),
        ">=": (low_end, math.inf),
        "<": (-math.inf, low_end),
        "<=": (-math.inf, high_end),
    }
    return bounds.get(text.removesuffix(value), (low_end, high_end))


def _choices(text: str, known: tuple[str, ...]) -> tuple[int, ...]:
    names = text.lower().split(",")
    if not set(names) <= set(known):
        raise ValueError(f"choose from {', '.join(known)}")
    return tuple(map(known.index, names))


def _folder(text: str) -> str:
    if "\0" in text:
        raise ValueError("that is no folder's name")
    path = os.path.expanduser(text)
    return real_path(path) if os.path.isabs(path) or path.split("/")[0] in (".", "..") else path


def _directories(snapshot: Snapshot, folder: str) -> list[int]:
    directories = snapshot.directories()
    separator = os.fsencode(os.sep)
    if os.path.isabs(folder):
        start = os.path.normcase(os.fsencode(folder)).rstrip(separator) + separator
        return [
            each.id for each in directories if (os.path.normcase(each.path) + separator).startswith(start)
        ]

    def comparable(path: str) -> bytes:
        return b"/" + b"/".join(map(sort_name, path.replace(os.sep, "/").strip("/").split("/"))) + b"/"

    def load() -> tuple[list[bytes], int]:
        return [comparable(os.fsdecode(each.path)) for each in directories], 100 * len(directories)

    paths, wanted = (
        snapshot.cache.get(("folder names", snapshot.meta["directory_generation"]), load),
        comparable(folder),
    )
    return [each.id for each, path in zip(directories, paths, strict=True) if wanted in path]


READERS: dict[str, Callable[[str], Any]] = {
    "ext": lambda text: tuple(extension_code(name.rpartition(".")[2]) for name in text.split(",") if name),
    "type": lambda text: _choices(text, KINDS),
    "lang": lambda text: _choices(text, LANGUAGES),
    "in": _folder,
    "size": lambda text: _range(text, _size),
    "modified": lambda text: _range(text, period),
}
"""Each turns a filter's text into its value, or raises a ValueError that says what it takes."""
