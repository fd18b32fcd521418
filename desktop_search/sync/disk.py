"""What the file system says about a path, on each platform."""

import os
import stat
import sys
import time
from collections.abc import Iterable
from contextlib import suppress

from desktop_search.index.catalogue import Stamp

Listing = dict[bytes, os.stat_result | None]
"""None stands for a name that is there but could not be examined."""

ABSENT = (FileNotFoundError, NotADirectoryError)
_LARGEST = 2**63 - 1
_RECALLED_WHEN_READ = 0x400000 | 0x40000 | stat.FILE_ATTRIBUTE_OFFLINE
_DATALESS = 0x40000000
_JUNCTION = 0xA0000003
_SHARE_ALL = 7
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


if sys.platform == "win32":

    def _native(path: bytes) -> bytes:
        """With this prefix a path may be longer than 260 characters, or have a name like `aux.c`."""
        if path.startswith(b"\\\\?\\"):
            return path
        return b"\\\\?\\UNC" + path[1:] if path.startswith(b"\\\\") else b"\\\\?\\" + path

    def open_regular(path: bytes) -> int:
        """Unlike `os.open`, this lets a person rename, replace or delete the file while it is read."""
        import _winapi
        import ctypes
        import msvcrt

        create = ctypes.WinDLL("kernel32", use_last_error=True).CreateFileW
        create.restype = ctypes.c_ssize_t
        access = ctypes.c_uint32(_winapi.GENERIC_READ)
        handle = create(os.fsdecode(_native(path)), access, _SHARE_ALL, None, _winapi.OPEN_EXISTING, 0, None)
        if handle == -1:
            raise ctypes.WinError(ctypes.get_last_error())
        return msvcrt.open_osfhandle(handle, os.O_RDONLY | os.O_NOINHERIT)

else:

    def _native(path: bytes) -> bytes:
        return path

    def open_regular(path: bytes) -> int:
        """A descriptor, without following a link or waiting on a pipe that just took the file's place."""
        return os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW)


def examine(path: bytes, *, follow_link: bool = False) -> os.stat_result:
    return os.stat(_native(path), follow_symlinks=follow_link)


def identity_at(path: bytes, *, follow_link: bool = False) -> tuple[int, int] | None:
    with suppress(OSError):
        return identity_of(examine(path, follow_link=follow_link))
    return None


def is_readable(path: bytes) -> bool:
    return os.access(_native(path), os.R_OK)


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
    path = _native(path)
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
