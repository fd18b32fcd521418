import os
import random
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.conftest import wait_until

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
    """Read by another process: closing a file here would drop SQLite's locks on it."""
    paths = [str(path) for path in shelf.index_dir.rglob("*.sqlite*")]
    program = "import sys; [sys.stdout.buffer.write(open(p, 'rb').read()) for p in sys.argv[1:]]"
    return subprocess.check_output([sys.executable, "-c", program, *(p for p in paths if p[-4:] != "-shm")])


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
