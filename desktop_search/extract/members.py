"""A *member* is a file inside another: an archive's entry, a mailbox's message, an attachment."""

import io
import os
import re
from collections import Counter
from collections.abc import Callable
from typing import IO, NamedTuple

_SKIPPED_FOLDERS = {"__MACOSX", "node_modules"}
_MAX_FILE_NAME_BYTES = 180


class Member(NamedTuple):
    name: str
    open: Callable[[], IO[bytes]]
    """Works until the reader is asked for its next member."""
    size: int | None = None
    date: float | None = None
    format: str = ""
    """Set where the container says what this is, and the name therefore has no suffix."""
    fingerprint: int = 0

    @classmethod
    def holding(cls, name: str, data: bytes, format: str = "", fingerprint: int = 0) -> "Member":
        return cls(name, lambda: io.BytesIO(data), len(data), None, format, fingerprint)


def is_skipped(path: str) -> bool:
    """Whether an archive's entry would be left out if it were a file on disk."""
    return any(
        part in _SKIPPED_FOLDERS or (part.startswith((".", "~$")) and part not in (".", ".."))
        for part in path.split("/")
    )


def one_level(name: str) -> str:
    """A subject or an attachment's name as one short line, without the `/` that separates levels."""
    return " ".join(name.replace("/", "∕").split())[:200]


class MemberNames:
    """Gives the members of one container names that also tell their own members apart."""

    def __init__(self) -> None:
        self._files: set[str] = set()
        self._folders: set[str] = set()
        self._copies: Counter[str] = Counter()

    def claim(self, path: str) -> str:
        levels = [level for level in path.split("/") if level not in ("", ".")] or ["unnamed"]
        folders = ["/".join(levels[:end]) for end in range(1, len(levels))]
        if not self._files.isdisjoint(folders):
            return self.claim("∕".join(levels))
        self._folders.update(folders)
        wanted = name = "/".join(levels)
        while name in self._files or name in self._folders:
            self._copies[wanted] += 1
            stem, suffix = os.path.splitext(wanted)
            name = f"{stem} ({self._copies[wanted] + 1}){suffix}"
        self._files.add(name)
        return name


def safe_file_name(name: str) -> str:
    """A name without folders that Linux, macOS and Windows all accept."""
    name = re.sub(r'[\x00-\x1f\ud800-\udfff\u202a-\u202e<>:"\\|?*∕]', "_", name.rpartition("/")[2])
    stem, suffix = os.path.splitext(name.strip(" ."))
    stem = stem.encode()[:_MAX_FILE_NAME_BYTES].decode(errors="ignore") or "unnamed"
    if re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", stem):
        stem = f"_{stem}"
    return stem + suffix[:16]
