"""Paths, and calls on them that may meet a share that does not answer."""

import errno
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import AnyStr, TypeVar

T = TypeVar("T")

_ANSWER_SECONDS = 3.0
"""Someone is waiting for these calls, and a healthy share answers well within this."""
SPIN_UP_SECONDS = 10.0
"""Enough for a sleeping disk."""
_SHARING_RETRIES, _SHARING_PAUSE_SECONDS = 50, 0.02


def is_within(path: AnyStr, folder: AnyStr) -> bool:
    return path == folder or path.startswith(os.path.join(folder, folder[:0]))


def with_timeout(call: Callable[[], T], seconds: float = _ANSWER_SECONDS) -> T:
    """A call on a hung share cannot be interrupted, so it runs on a thread that can be left behind."""
    results: list[T] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(call())
        except Exception as error:
            errors.append(error)

    thread = threading.Thread(target=run, name="disk-call", daemon=True)
    thread.start()
    thread.join(seconds)
    if errors:
        raise errors[0]
    if not results:
        raise TimeoutError(errno.ETIMEDOUT, os.strerror(errno.ETIMEDOUT))
    return results[0]


def _resolve(path: str | os.PathLike[str]) -> str:
    real = os.path.realpath(path)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            descriptor = os.open(real, os.O_RDONLY | os.O_DIRECTORY)
            try:
                real = os.fsdecode(fcntl.fcntl(descriptor, fcntl.F_GETPATH, bytes(1024)).split(b"\0")[0])
            finally:
                os.close(descriptor)
    return real


def real_path(path: str | os.PathLike[str]) -> str:
    """A folder's one spelling: without links, and in the letter case that file events use."""
    try:
        return with_timeout(lambda: _resolve(path))
    except TimeoutError:
        return os.path.abspath(path)


def retry_while_shared(action: Callable[[], T]) -> T:
    """Windows refuses to replace or delete a file in the moment that another process reads it."""
    if sys.platform == "win32":
        for _ in range(_SHARING_RETRIES):
            with suppress(PermissionError):
                return action()
            time.sleep(_SHARING_PAUSE_SECONDS)
    return action()


def write_whole(path: os.PathLike[str], text: str) -> None:
    """Afterwards the file holds all of the old text or all of the new, even if the power fails."""
    draft = f"{os.fspath(path)}.{os.getpid()}.new"
    try:
        with open(draft, "w", encoding="ascii") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        retry_while_shared(lambda: os.replace(draft, path))
    finally:
        with suppress(OSError):
            os.unlink(draft)
