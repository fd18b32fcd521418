"""What the file system says about a path, on each platform."""

import os
import stat
import sys
import time
from collections.abc import Iterable

from desktop_search.index.catalogue import Stamp

Listing = dict[bytes, os.stat_result | None]
"""None stands for a name that is there but could not be examined."""

ABSENT = (FileNotFoundError, NotADirectoryError)
_LARGEST = 2**63 - 1
_RECALLED_WHEN_READ = 0x400000 | 0x40000 | stat.FILE_ATTRIBUTE_OFFLINE
_DATALESS = 0x40000000
_JUNCTION = 0xA0000003
_CLOCK_TICK_NS, _COARSE_TICK_NS = 20_000_000, 2_000_000_000

if sys.platform == "win32":

    def is_placeholder(info: os.stat_result) -> bool:
        return bool(info.st_file_attributes & _RECALLED_WHEN_READ)

    def is_concealed(info: os.stat_result) -> bool:
        return bool(info.st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN) or info.st_reparse_tag == _JUNCTION

elif sys.platform == "darwin":

    def is_placeholder(info: os.stat_result) -> bool:
        return bool(info.st_flags & _DATALESS)

    def is_concealed(info: os.stat_result) -> bool:
        return bool(info.st_flags & stat.UF_HIDDEN)

else:

    def is_placeholder(info: os.stat_result) -> bool:
        """Whether opening it would download it from a cloud drive."""
        return False

    def is_concealed(info: os.stat_result) -> bool:
        """Whether the system hides it whatever its name, or it is a link that does not look like one."""
        return False


def identity_of(info: os.stat_result) -> tuple[int, int]:
    return info.st_dev & _LARGEST, info.st_ino & _LARGEST


def stamp_of(info: os.stat_result) -> Stamp:
    # On Windows a listing has no inodes, and the ctime is the time of creation.
    inode = 0 if sys.platform == "win32" else info.st_ino & _LARGEST
    return Stamp(info.st_size, max(-_LARGEST, min(info.st_mtime_ns, _LARGEST)), info.st_ctime_ns, inode)


def trusted(stamp: Stamp) -> Stamp:
    """A file saved again within one tick of the clock keeps its times, so a stamp that new must not match."""
    latest = stamp.mtime if sys.platform == "win32" else stamp.ctime
    tick = _CLOCK_TICK_NS if stamp.mtime % 1_000_000_000 else _COARSE_TICK_NS
    return stamp._replace(ctime=0) if abs(time.time_ns() - latest) < tick else stamp


def list_directory(path: bytes, names: set[bytes] | None) -> Listing:
    """Those of the names that exist, or all."""
    listing: Listing = {}
    entries: Iterable[os.DirEntry[bytes] | bytes] = list(os.scandir(path)) if names is None else names
    for entry in entries:
        try:
            if isinstance(entry, bytes):
                listing[entry] = os.lstat(os.path.join(path, entry))
            else:
                listing[entry.name] = entry.stat(follow_symlinks=False)
        except ABSENT:
            pass
        except OSError as error:
            if isinstance(error, PermissionError) and not os.access(path, os.X_OK):
                raise
            listing[entry if isinstance(entry, bytes) else entry.name] = None
    return listing


def open_regular(path: bytes) -> int:
    """A descriptor, without following a link or waiting on a pipe that has just taken the file's place."""
    flags = sum(getattr(os, name, 0) for name in ("O_RDONLY", "O_BINARY", "O_NONBLOCK", "O_NOFOLLOW"))
    return os.open(path, flags)
