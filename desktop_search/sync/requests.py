"""One process writes. Another that needs work done leaves a request file, and waits for it to go.

The settings say what is wanted; a request only asks to be told once the index has caught up with them.
A writer that fails leaves the requests and lets go of its lock, so whoever waits meets the failure itself.
"""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path

from desktop_search.paths import retry_while_shared

PING_SECONDS = 1.0
_LONGEST_TICK_SECONDS = 1.0
"""A longer gap between two checks means that this process slept, which is not the writer's silence."""


class Goal(StrEnum):
    UPDATE = ".update"
    ERASE = ".erase"
    """What the settings leave out."""
    PURGE = ".purge"
    """Whatever was deleted, too."""
    UPGRADE = ".upgrade"
    RESCAN = ".rescan"
    """Nobody waits for this one."""


_PING = ".ping"


def _folder(index_dir: Path) -> Path:
    return index_dir / "requests"


def _post(index_dir: Path, suffix: str, content: bytes) -> Path:
    _folder(index_dir).mkdir(0o700, exist_ok=True)
    request = _folder(index_dir) / (os.urandom(8).hex() + suffix)
    request.write_bytes(content)
    return request


def _listed(index_dir: Path, suffixes: tuple[str, ...]) -> set[Path]:
    folder = _folder(index_dir)
    with suppress(FileNotFoundError):
        return {folder / name for name in os.listdir(folder) if name.endswith(suffixes)}
    return set()


def post(index_dir: Path, goal: Goal, root: bytes = b"") -> Path:
    return _post(index_dir, goal, root)


def root_of(request: Path) -> bytes:
    """The one root to look at, or nothing for all."""
    with suppress(OSError):
        return request.read_bytes()
    return b""


def pending(index_dir: Path) -> set[Path]:
    return _listed(index_dir, tuple(Goal))


def close(request: Path) -> None:
    """Answer it, or take it back."""
    retry_while_shared(lambda: request.unlink(missing_ok=True))


@contextmanager
def answering_pings(index_dir: Path) -> Iterator[None]:
    """For the writer. A thread does it, so that a long piece of work is not taken for silence."""
    over = threading.Event()

    def answer() -> None:
        while not over.wait(PING_SECONDS):
            with suppress(OSError):
                for ping in _listed(index_dir, (_PING,)):
                    close(ping)

    threading.Thread(target=answer, name="pings", daemon=True).start()
    try:
        yield
    finally:
        over.set()


class Pinger:
    """For whoever waits: tells a writer that is busy from one that is suspended or hung."""

    def __init__(self, index_dir: Path, every_seconds: float) -> None:
        self._index_dir = index_dir
        self._every_seconds = every_seconds
        self._ping: Path | None = None
        self._sent = self._checked = time.monotonic()
        self._silence = 0.0

    def close(self) -> None:
        if self._ping:
            close(self._ping)

    def silent_seconds(self) -> float:
        now = time.monotonic()
        if self._ping and self._ping.exists():
            self._silence += min(now - self._checked, _LONGEST_TICK_SECONDS)
        else:
            self._ping, self._silence = None, 0.0
            if now - self._sent > self._every_seconds:
                self._ping, self._sent = _post(self._index_dir, _PING, b""), now
        self._checked = now
        return self._silence
