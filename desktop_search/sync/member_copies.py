"""Private, temporary copies of members, for other programs to open.

A copy's folder is named after the index and the process, so any program can clear what a killed one left.
"""

import os
import shutil
import tempfile
import zlib
from pathlib import Path


def _prefix(index_dir: Path) -> str:
    return f"desktop-search-{zlib.crc32(os.fsencode(os.path.realpath(index_dir))):08x}-"


def _folders(index_dir: Path) -> list[Path]:
    return list(Path(tempfile.gettempdir()).glob(f"{_prefix(index_dir)}*"))


def new_folder(index_dir: Path) -> Path:
    return Path(tempfile.mkdtemp(prefix=f"{_prefix(index_dir)}{os.getpid()}-"))


def remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def remove_all(index_dir: Path) -> None:
    for folder in _folders(index_dir):
        remove(folder)


def remove_orphans(index_dir: Path) -> None:
    for folder in _folders(index_dir):
        import psutil

        owner = folder.name.removeprefix(_prefix(index_dir)).partition("-")[0]
        if owner.isdigit() and not psutil.pid_exists(int(owner)):
            remove(folder)
