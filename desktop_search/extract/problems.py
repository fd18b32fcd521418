"""Tells from an exception what is at fault: the file, the disk or this program."""

import errno
import sys
import traceback

from desktop_search.extract.document import Options, UnreadableError
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.problems import Unreadable

LOCKED = Message(Unreadable.LOCKED)
DAMAGED = Message(Unreadable.DAMAGED)

# The libraries that are handed a file's bytes. `pyo3_runtime` stands for a panic in one written in Rust.
_PARSERS = {
    "binascii", "bz2", "compressed_rtf", "email", "gzip", "json", "lzma", "office_oxide", "olefile",
    "pyo3_runtime", "pypdfium2", "python_calamine", "selectolax", "struct", "tarfile", "xml", "zipfile",
    "zlib",
}  # fmt: skip


def problem_for(error: BaseException, options: Options) -> Message:
    """Explain whatever a reader raised. Requests to stop are raised again."""
    # Panics in Rust libraries are not `Exception`s, so callers have to catch everything.
    if isinstance(error, GeneratorExit | KeyboardInterrupt | SystemExit):
        raise error
    if problem := _stated_problem(error):
        return problem
    if shows_damage(error):
        return DAMAGED
    options.on_bug(error)
    return Message(Unreadable.BUG, error=type(error).__name__)


def shows_damage(error: BaseException) -> bool:
    """Whether the file's bytes are to blame. A broad `except` raises everything else again."""
    if problem := _stated_problem(error):
        return problem.code is Unreadable.DAMAGED
    if isinstance(error, EOFError) or _package(type(error).__module__) in _PARSERS:
        return True
    # Parsers also fail with built-in errors. The standard library only acts for whoever called it.
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    for frame in reversed(frames):
        package = _package(frame.f_globals.get("__name__", ""))
        if package in _PARSERS or package not in sys.stdlib_module_names:
            return package in _PARSERS
    return False


def _stated_problem(error: BaseException) -> Message | None:
    """The problem that an error states, wherever it was raised."""
    if isinstance(error, UnreadableError):
        return error.problem
    if isinstance(error, MemoryError):
        return Message(Unreadable.OUT_OF_MEMORY)
    if isinstance(error, ImportError):
        return Message(Unreadable.INCOMPLETE_PROGRAM, error=str(error))
    # A damaged offset shows as EINVAL from `seek`.
    if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
        return Message(Unreadable.NOT_READ, cause=cause_of(error))
    return None


def _package(module: str) -> str:
    return module.partition(".")[0]
