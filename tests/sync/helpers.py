import os
import random
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest
import zstandard

from desktop_search.extract import ocr_available
from tests.conftest import wait_until

_FRAME = b"\x28\xb5\x2f\xfd"
needs_tesseract = pytest.mark.skipif(not ocr_available(), reason="Tesseract is not installed.")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux.")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX.")


def start_watching(shelf):
    """Returns once the watcher is the writer and has finished its first scan."""
    shelf.write({"sentinel.txt": "sentinel"})
    shelf.collection.start_watching()
    await_watcher(shelf)


def await_watcher(shelf):
    shelf.write({"sentinel.txt": "sentinel"})
    shelf.until("sentinel", ["sentinel.txt"])
    shelf.collection.update()


def noise(seed, size):
    """Words that do not compress."""
    return random.Random(seed).randbytes(size // 2).hex(" ", 4)


def stored_bytes(shelf):
    return _bytes_of([str(path) for path in shelf.index_dir.rglob("*.sqlite*")])


def _bytes_of(paths):
    """Read by another process: closing a file here would drop SQLite's locks on it."""
    program = "import sys; [sys.stdout.buffer.write(open(p, 'rb').read()) for p in sys.argv[1:]]"
    return subprocess.check_output([sys.executable, "-c", program, *(p for p in paths if p[-4:] != "-shm")])


def traces_of(words, index_dir):
    """Those that any file there holds, be it inside a compressed frame that no row points to any more."""
    paths = [str(path) for path in index_dir.rglob("*") if path.is_file() and path.name != "settings.json"]
    stored = _bytes_of(paths)
    parts, at = [stored], -1
    while (at := stored.find(_FRAME, at + 1)) >= 0:
        with suppress(zstandard.ZstdError):
            parts.append(zstandard.ZstdDecompressor().decompressobj().decompress(stored[at : at + 65536]))
    return [word for word in words if any(word.encode() in part for part in parts)]


def problems(shelf):
    return {shelf.name(problem.path): problem.reason for problem in shelf.collection.status().problems}


def offline(shelf, query):
    return {shelf.name(hit.path): hit.offline for hit in shelf.search(query).hits}


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def workers_of(process=None):
    found = []
    for child in (process or psutil.Process()).children(recursive=True):
        with suppress(psutil.Error):
            found += [child] * ("--serve-as-worker" in child.cmdline())
    return found


def await_end_of(processes):
    wait_until(lambda: [process.pid for process in processes if is_alive(process)], [])


def inotify_watches():
    count = 0
    for descriptor in os.listdir("/proc/self/fdinfo"):
        with suppress(OSError), open(f"/proc/self/fdinfo/{descriptor}") as info:
            count += info.read().count("inotify wd:")
    return count
