"""A *member* is a file inside another: an archive's entry, a mailbox's message, an attachment."""

import io
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import IO, NamedTuple

# File systems allow 255 bytes, which leaves room for the suffix.
_MAX_FILE_NAME_BYTES = 180
# Enough to recognise a message by, while a subject can be of any length.
_MAX_LEVEL_LENGTH = 200


class Member(NamedTuple):
    name: str
    open: Callable[[], IO[bytes]]
    """Works until the reader is asked for its next member."""
    size: int | None = None
    date: float | None = None
    format: str = ""
    """Set where the container says what this is, and the name therefore has no suffix."""
    fingerprint: int = 0

    @property
    def named_by_subject(self) -> bool:
        return self.format == "eml"

    @classmethod
    def holding(cls, name: str, data: bytes, format: str = "", fingerprint: int = 0) -> "Member":
        return cls(name, lambda: io.BytesIO(data), len(data), format=format, fingerprint=fingerprint)


def rule_path(container: str | None, name: str) -> str:
    """The path by which rules know a member, given its container's path and the name that it claimed."""
    levels = [level for level in re.split("[/∕]", name) if level not in ("", ".", "..")] or ["unnamed"]
    return "/".join([container, *levels] if container else levels)


def rule_paths(members: Iterable[tuple[str, bool]]) -> Iterator[str | None]:
    """The path that decides about each member of one file, given its name and `named_by_subject`.

    A message has the path of the nearest member around it, or None if there is none.
    """
    listed = list(members)
    is_message = dict(listed)
    for name, _ in listed:
        path = None
        start = 0
        for border in re.finditer(r"/|\Z", name):
            enclosing = name[: border.start()]
            if enclosing in is_message:
                if not is_message[enclosing]:
                    path = rule_path(path, enclosing[start:])
                start = border.end()
        yield path


def one_level(name: str) -> str:
    """A subject or an attachment's name as one short line, without the `/` that separates levels."""
    return " ".join(name.replace("/", "∕").split())[:_MAX_LEVEL_LENGTH]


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
