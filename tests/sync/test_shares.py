"""A share that hangs or crawls goes offline by itself, holds up nothing, and comes back."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from desktop_search.sync.scanning import scanner, watcher
from tests.conftest import wait_until
from tests.sync.helpers import linux_only, offline, start_watching

pytestmark = linux_only


@pytest.fixture(params=["a root", "inside a root"])
def share(request, quick_timers, shelf, monkeypatch):
    monkeypatch.setattr(scanner, "PATIENCE_SECONDS", 0.7)
    place = shelf.folder.with_name("share") if request.param == "a root" else shelf.folder / "share"
    place.mkdir()
    command = [sys.executable, Path(__file__).with_name("share.py"), place]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        if not server.stdout.readline():
            pytest.skip("Mounting is not permitted here.")
        try:
            server.place, server.is_root = place, request.param == "a root"
            if server.is_root:
                shelf.collection.add_folder(place)
            yield server
        finally:
            server.kill()
            subprocess.run(["umount", "--lazy", "--no-canonicalize", place], check=True)


def marks(shelf):
    return list(offline(shelf, "vicuna").values())


@pytest.mark.parametrize(("spoil", "mend"), [("SIGSTOP", "SIGCONT"), ("SIGUSR1", "SIGUSR1")])
def test_a_watcher_goes_on_without_it(shelf, share, spoil, mend):
    start_watching(shelf)
    wait_until(lambda: marks(shelf), [False] * 3)
    share.send_signal(getattr(signal, spoil))
    shelf.write({"a.txt": "alpaca"})
    shelf.until("alpaca", ["a.txt"])
    wait_until(lambda: marks(shelf), [True] * 3)
    problems = shelf.collection.status().problems
    assert [(each.path, each.code) for each in problems] == [(str(share.place), "no_answer")]
    wait_until(lambda: shelf.collection.progress.state, "idle")
    share.send_signal(getattr(signal, mend))
    wait_until(lambda: marks(shelf), [False] * 3)
    assert shelf.collection.status().problems == []


def test_a_hang_is_noticed_between_rescans(shelf, share, monkeypatch):
    monkeypatch.setattr(watcher, "POLL_SECONDS", 600)
    start_watching(shelf)
    share.send_signal(signal.SIGSTOP)
    wait_until(lambda: marks(shelf), [True] * 3, seconds=10)


def test_commands_return_while_it_hangs(shelf, share):
    shelf.index()
    share.send_signal(signal.SIGSTOP)
    shelf.index({"a.txt": "alpaca"})
    assert (shelf.found("alpaca"), marks(shelf)) == (["a.txt"], [True] * 3)
    assert "offline" in shelf.run("status").stdout
    assert "offline" in shelf.run("why", share.place / "shared0.txt").stdout
    if share.is_root:
        shelf.run("pause", "--folder", share.place)
        shelf.run("remove", share.place)
    else:
        shelf.run("exclude", share.place)
    assert marks(shelf) == []
