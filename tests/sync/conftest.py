import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from desktop_search.sync import indexer, service, session
from desktop_search.sync.scanning import watcher
from tests.sync.helpers import start_watching


@pytest.fixture
def watched(shelf):
    """A shelf that this process watches."""
    start_watching(shelf)
    return shelf


@pytest.fixture
def quick_timers(monkeypatch):
    monkeypatch.setattr(session, "ROUND_SECONDS", 0.1)
    monkeypatch.setattr(watcher, "POLL_SECONDS", 0.1)
    monkeypatch.setattr(indexer, "PROBE_SECONDS", 0.1)
    monkeypatch.setattr(service, "FIRST_RETRY_SECONDS", 0.1)
    monkeypatch.setattr(service, "RETRY_SECONDS", 0.1)


@pytest.fixture
def start(shelf):
    """Starts a command in a process group of its own, as a shell does."""
    started = []

    def launch(*arguments, prefix=()):
        pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
        started.append(
            psutil.Popen([*prefix, *shelf.command(*arguments)], text=True, start_new_session=True, **pipes)
        )
        return started[-1]

    yield launch
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.kill()
        process.communicate()


class Parsers:
    """What the workers' parsers were given, as recorded by `spy/sitecustomize.py`."""

    def __init__(self, log):
        self._log = log

    def take(self):
        """The lines since the last call."""
        lines = self.peek()
        self._log.write_text("")
        return lines

    def peek(self):
        return self._log.read_text().splitlines()

    def let_slow_files_go(self):
        Path(f"{self._log}.go").touch()

    def hold_slow_files(self):
        Path(f"{self._log}.go").unlink()


@pytest.fixture
def parsers(tmp_path, monkeypatch):
    spy = str(Path(__file__).with_name("spy"))
    log = tmp_path / "parsed.log"
    log.touch()
    monkeypatch.syspath_prepend(spy)
    monkeypatch.setenv("PYTHONPATH", spy, prepend=os.pathsep)
    monkeypatch.setenv("PARSED_LOG", str(log))
    return Parsers(log)


class Drives:
    """Real, small file systems that can be mounted anywhere, and keep their files in between."""

    def __init__(self, base):
        self._base = base
        self._mounted = []

    def _mount(self, *arguments):
        if subprocess.run(["mount", *arguments], capture_output=True).returncode:
            pytest.skip("Mounting is not permitted here.")
        self._mounted.append(arguments[-1])

    def make(self, options="size=8m"):
        drive = self._base / f"drive{len(list(self._base.glob('drive*')))}"
        drive.mkdir()
        self._mount("-t", "tmpfs", "-o", options, "tmpfs", drive)
        return drive

    def plug(self, drive, place):
        place.mkdir(exist_ok=True)
        self._mount("--bind", drive, place)

    def change(self, place, options):
        subprocess.run(["mount", "-o", f"remount,{options}", place], check=True)

    def unplug(self, place):
        subprocess.run(["umount", "--lazy", place], check=True)
        self._mounted.remove(place)

    def unplug_all(self):
        for place in self._mounted[::-1]:
            self.unplug(place)


@pytest.fixture
def drives(tmp_path):
    if sys.platform != "linux":
        pytest.skip("The drives are made of Linux's tmpfs.")
    drives = Drives(tmp_path.resolve())
    yield drives
    drives.unplug_all()


@pytest.fixture(scope="session")
def as_user():
    """What to put before a command so that permissions bind it."""
    if sys.platform == "win32":
        pytest.skip("Windows has no permission bits.")
    if os.geteuid():
        return []
    prefix = ["unshare", "--map-user=1000", "--map-group=1000"]
    with suppress(OSError):
        if not subprocess.run([*prefix, "true"], capture_output=True).returncode:
            return prefix
    pytest.skip("Root cannot become another user here.")
