"""What the file system says about a path, on each platform."""

import os
import stat
import sys
import time
from collections.abc import Collection, Container
from contextlib import suppress
from dataclasses import dataclass, field

from desktop_search.index.catalogue import Stamp

ABSENT = (FileNotFoundError, NotADirectoryError)
_LARGEST = 2**63 - 1
_RECALLED_WHEN_READ = 0x400000 | 0x40000 | stat.FILE_ATTRIBUTE_OFFLINE
_DATALESS = 0x40000000
_JUNCTION = 0xA0000003
_SHARE_ALL = 7
_CLOCK_TICK_NS, _COARSE_TICK_NS = 20_000_000, 2_000_000_000
"""File times move in steps: of a few milliseconds on most file systems, and of two seconds on FAT."""
NO_STAMP = Stamp(0, 0, 0, 0)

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


def await_answer(path: bytes) -> None:
    """A share's times come from a cache for up to a minute, but only its server knows how full it is."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.statvfs(path)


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


@dataclass(slots=True)
class Listing:
    """What a directory holds. Another thread may take its length while it fills."""

    files: dict[bytes, os.stat_result] = field(default_factory=dict)
    directories: set[bytes] = field(default_factory=set)
    unknown: set[bytes] = field(default_factory=set)
    """They are there, but could not be examined."""
    others: set[bytes] = field(default_factory=set)
    """Links, pipes, and what the system hides."""

    def __len__(self) -> int:
        return len(self.files) + len(self.directories) + len(self.unknown) + len(self.others)

    def __contains__(self, name: bytes) -> bool:
        return name in self.files or name in self.directories or name in self.unknown or name in self.others

    def _add(self, name: bytes, info: os.stat_result) -> None:
        if is_concealed(info):
            self.others.add(name)
        elif stat.S_ISREG(info.st_mode):
            self.files[name] = info
        elif stat.S_ISDIR(info.st_mode):
            self.directories.add(name)
        else:
            self.others.add(name)

    def _note_failure(self, path: bytes, name: bytes, error: OSError) -> None:
        if isinstance(error, PermissionError) and not os.access(path, os.X_OK):
            raise error
        if not isinstance(error, ABSENT):
            self.unknown.add(name)

    def fill(self, path: bytes) -> None:
        path = _native(path)
        with os.scandir(path) as entries:
            for entry in entries:
                try:
                    # A subdirectory may be a share that hangs. On Windows examining it costs nothing.
                    if sys.platform != "win32" and entry.is_dir(follow_symlinks=False):
                        self.directories.add(entry.name)
                    else:
                        self._add(entry.name, entry.stat(follow_symlinks=False))
                except OSError as error:
                    self._note_failure(path, entry.name, error)

    def fill_with(self, path: bytes, names: Collection[bytes], volumes: Container[bytes]) -> None:
        """Only those names. The `volumes` among them are taken for directories, unseen."""
        for name in names:
            if os.path.join(path, name) in volumes:
                self.directories.add(name)
                continue
            try:
                self._add(name, examine(os.path.join(path, name)))
            except OSError as error:
                self._note_failure(_native(path), name, error)
