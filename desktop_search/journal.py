"""Keeps the tracebacks of our own bugs, for `report`.

An exception's text may quote a file's name or content, so only its type and its place in the code are kept.
"""

import errno
import os
import time
from contextlib import suppress
from pathlib import Path

from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.failures import Failure
from desktop_search.version import __version__

_FOLDER = "failures"
_KEPT = 10
_MOST_CAUSES = 5
_MOST_FRAMES = 40


def _name_of(error: BaseException) -> str:
    code = getattr(error, "sqlite_errorname", None) or errno.errorcode.get(getattr(error, "errno", None) or 0)
    return f"{type(error).__qualname__} ({code})" if code else type(error).__qualname__


def _describe(error: BaseException) -> str:
    """Modules are named, not their files, whose paths would give away the user's name."""
    import linecache
    import traceback

    lines: list[str] = []
    cause: BaseException | None = error
    for _ in range(_MOST_CAUSES):
        if cause is None:
            break
        lines.append(f"{'caused by ' if lines else ''}{_name_of(cause)}")
        for frame, number in list(traceback.walk_tb(cause.__traceback__))[-_MOST_FRAMES:]:
            module = str(frame.f_globals.get("__name__"))
            lines.append(f"  {module}, line {number}, in {frame.f_code.co_name}")
            source = linecache.getline(frame.f_code.co_filename, number or 0).strip()
            if source and module.startswith("desktop_search"):
                lines.append(f"    {source}")
        cause = cause.__cause__ or cause.__context__
    return "\n".join(lines)


def _newest_first(index_dir: Path) -> list[Path]:
    with suppress(OSError):
        return sorted((index_dir / _FOLDER).iterdir(), key=os.path.getmtime, reverse=True)
    return []


def record(index_dir: Path, error: BaseException) -> None:
    """Each distinct traceback has a file, so processes need no lock and a repeated bug takes no more room."""
    import zlib

    text = _describe(error)
    when = time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime())
    with suppress(OSError):
        (index_dir / _FOLDER).mkdir(0o700, exist_ok=True)
        file = index_dir / _FOLDER / f"{zlib.crc32(text.encode()):08x}.txt"
        file.write_text(f"Last met {when}, in version {__version__}: {text}\n", "utf-8")
        for old in _newest_first(index_dir)[_KEPT:]:
            old.unlink()


def as_failure(index_dir: Path, error: Exception) -> DesktopSearchError:
    """Any exception as one that can be shown. A bug's traceback is kept."""
    if isinstance(error, DesktopSearchError):
        return error
    record(index_dir, error)
    failure = DesktopSearchError(Message(Failure.BUG, error=type(error).__name__))
    failure.__cause__ = error
    return failure


def recent(index_dir: Path) -> list[str]:
    tracebacks = []
    for file in _newest_first(index_dir):
        with suppress(OSError):
            tracebacks.append(file.read_text("utf-8", "replace"))
    return tracebacks
