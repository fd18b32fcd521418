"""The database's files, and the small ones beside them that say what is known of its health."""

import json
import math
import os
import time
from contextlib import suppress
from pathlib import Path

from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.failures import Failure

DATABASE_NAME = "index.sqlite"
DAMAGED_NAME = "damaged.sqlite"
REBUILT_NAME = "rebuilt.sqlite"
_SUSPICION_NAME = "needs-rebuild"
_SEAL_NAME = "verified"
_SIDE_FILES = ("-wal", "-shm")


def file_identity(index_dir: Path) -> int | None:
    with suppress(FileNotFoundError):
        return (index_dir / DATABASE_NAME).stat().st_ino
    return None


def _size_of(path: Path) -> int:
    with suppress(FileNotFoundError):
        return path.stat().st_size
    return 0


def log_size(index_dir: Path) -> int:
    return _size_of(index_dir / f"{DATABASE_NAME}-wal")


def size_on_disk(index_dir: Path) -> int:
    return _size_of(index_dir / DATABASE_NAME) + log_size(index_dir)


# A reader that meets damage tells the writer, which verifies the index


def suspect(index_dir: Path) -> None:
    with suppress(OSError):
        (index_dir / _SUSPICION_NAME).touch(0o600)


def is_suspected(index_dir: Path) -> bool:
    return (index_dir / _SUSPICION_NAME).exists()


def clear_suspicion(index_dir: Path) -> None:
    (index_dir / _SUSPICION_NAME).unlink(missing_ok=True)


# The *seal* records how the writer left the database, and when that was last verified


def _state_of_file(index_dir: Path) -> list[int]:
    info = (index_dir / DATABASE_NAME).stat()
    return [info.st_size, info.st_mtime_ns, info.st_ino]


def seal(index_dir: Path, verified: float) -> None:
    """Without a seal the index is only verified once more, so failing to write one is no error."""
    with suppress(OSError):
        (index_dir / _SEAL_NAME).write_text(json.dumps([verified, _state_of_file(index_dir)]))


def last_verified(index_dir: Path) -> float:
    """Zero if the database has changed since it was sealed, as after a crash or by another program's hand."""
    with suppress(OSError, ValueError, TypeError):
        verified, state = json.loads((index_dir / _SEAL_NAME).read_bytes())
        if state == _state_of_file(index_dir) and verified <= time.time():
            return float(verified)
    return 0.0


# Replacing a damaged database


def discard_rebuilt(index_dir: Path) -> None:
    for suffix in ("", *_SIDE_FILES):
        (index_dir / (REBUILT_NAME + suffix)).unlink(missing_ok=True)


def replace_with_rebuilt(index_dir: Path) -> None:
    """The damaged database is kept for some hours, or until an erasure."""
    try:
        for suffix in _SIDE_FILES:
            (index_dir / (DATABASE_NAME + suffix)).unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            os.replace(index_dir / DATABASE_NAME, index_dir / DAMAGED_NAME)
            os.utime(index_dir / DAMAGED_NAME)
    except PermissionError as error:
        # Windows does not move a file that is open.
        raise DesktopSearchError(Message(Failure.DAMAGED_AND_OPEN)) from error
    finish_replacing(index_dir)


def finish_replacing(index_dir: Path) -> None:
    """Also after a kill. A rebuilt database is whole if the damaged one has made way for it."""
    if file_identity(index_dir) is None and (index_dir / REBUILT_NAME).exists():
        os.replace(index_dir / REBUILT_NAME, index_dir / DATABASE_NAME)
        clear_suspicion(index_dir)
    discard_rebuilt(index_dir)


def discard_damaged(index_dir: Path, before: float = math.inf) -> None:
    """It still holds the text of files that have since been deleted or excluded."""
    with suppress(FileNotFoundError):
        if (index_dir / DAMAGED_NAME).stat().st_mtime < before:
            (index_dir / DAMAGED_NAME).unlink()
