"""One process writes. Another that needs work done leaves a request file, and waits for it to go.

The settings say what is wanted; a request only asks to be told once the index has caught up with them.
"""

import os
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from desktop_search.errors import DesktopSearchError

_FAILED = ".failed"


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
    with suppress(FileNotFoundError):
        return request.read_bytes()
    return b""


def is_answered(request: Path) -> bool:
    """Raises the writer's error if it failed."""
    if request.exists():
        return False
    failure = request.with_suffix(_FAILED)
    if failure.exists():
        reason = failure.read_text("utf-8", "replace")
        failure.unlink()
        raise DesktopSearchError(reason or "The index cannot be written: its disk is full.")
    return True


def pending(index_dir: Path) -> set[Path]:
    try:
        return {
            _folder(index_dir) / name for name in os.listdir(_folder(index_dir)) if not name.endswith(_FAILED)
        }
    except FileNotFoundError:
        return set()


def answer(request: Path, failure: str = "") -> None:
    if failure and request.suffix != Goal.RESCAN:
        with suppress(OSError):
            request.with_suffix(_FAILED).write_text(failure, "utf-8", "replace")
    request.unlink(missing_ok=True)
