"""One process writes. Another that needs work done leaves a request file, and waits for it to go.

The settings say what is wanted; a request only asks to be told once the index has caught up with them.
A writer that fails leaves the requests and lets go of its lock, so whoever waits meets the failure itself.
"""

import os
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from desktop_search.settings import patiently


class Goal(StrEnum):
    UPDATE = ".update"
    ERASE = ".erase"
    RESCAN = ".rescan"
    """Nobody waits for this one."""


def _folder(index_dir: Path) -> Path:
    return index_dir / "requests"


def post(index_dir: Path, goal: Goal, root: bytes = b"") -> Path:
    _folder(index_dir).mkdir(0o700, exist_ok=True)
    request = _folder(index_dir) / (os.urandom(8).hex() + goal)
    request.write_bytes(root)
    return request


def root_of(request: Path) -> bytes:
    """The one root to look at, or nothing for all."""
    with suppress(OSError):
        return request.read_bytes()
    return b""


def pending(index_dir: Path) -> set[Path]:
    folder = _folder(index_dir)
    with suppress(FileNotFoundError):
        return {folder / name for name in os.listdir(folder) if name.endswith(tuple(Goal))}
    return set()


def close(request: Path) -> None:
    """Answer it, or take it back."""
    patiently(lambda: request.unlink(missing_ok=True))
