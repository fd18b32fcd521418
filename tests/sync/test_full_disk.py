"""A full disk costs the batch under way, and nothing else."""

import shutil
import subprocess
from contextlib import suppress

import pytest

from desktop_search import Collection
from desktop_search.errors import DesktopSearchError
from tests.conftest import wait_until
from tests.sync.helpers import noise, posix_only, start_watching, stored_bytes

LARGE = {f"large{number}.txt": f"badger {noise(number, 100_000)}" for number in range(4)}


@pytest.fixture
def small(drives, shelf):
    """A shelf whose index is on a small drive of its own."""
    drives.plug(drives.make("size=8m,nr_inodes=64"), shelf.index_dir)
    shelf.collection.add_folder(shelf.folder)
    shelf.index({"a.txt": "alpaca"})
    yield shelf
    shelf.collection.close()


def use_up_space(shelf, spare=0):
    (shelf.index_dir / "ballast").mkdir()
    (shelf.index_dir / "ballast/0").write_bytes(bytes(shutil.disk_usage(shelf.index_dir).free - spare))


def use_up_inodes(shelf):
    (shelf.index_dir / "ballast").mkdir()
    with suppress(OSError):
        for number in range(100):
            (shelf.index_dir / f"ballast/{number}").touch()


def free_up(shelf):
    shutil.rmtree(shelf.index_dir / "ballast")


def test_disk_that_fills_up_during_an_update(small):
    use_up_space(small, spare=200_000)
    small.write(LARGE)
    (line,) = small.run("index", status=1).stderr.splitlines()
    assert "full" in line
    assert small.found("alpaca") == ["a.txt"]
    assert small.collection.check() == []
    free_up(small)
    assert small.index().message == ""
    assert small.found("badger") == sorted(LARGE)


@pytest.mark.parametrize("use_up", [use_up_space, use_up_inodes])
def test_disk_that_is_full_from_the_start(small, use_up):
    small.collection.close()
    use_up(small)
    small.write({"b.txt": "alpaca"})
    with Collection(small.index_dir) as small.collection:
        assert small.found("alpaca") == ["a.txt"]
        assert small.collection.check() == []
        for action in (small.collection.update, lambda: small.collection.remove_folder(small.folder)):
            with pytest.raises(DesktopSearchError, match=r"full|No space"):
                action()
        assert [folder.path for folder in small.collection.status().folders] == [str(small.folder)]
        free_up(small)
        small.run("index")
        assert small.found("alpaca") == ["a.txt", "b.txt"]


def test_watcher_reports_a_full_disk_and_resumes(quick_timers, small):
    start_watching(small)
    use_up_space(small)
    small.write(LARGE)
    wait_until(lambda: "full" in small.collection.progress.message)
    with pytest.raises(DesktopSearchError, match="full"):
        small.collection.update()
    free_up(small)
    small.until("badger", sorted(LARGE))
    wait_until(lambda: small.collection.progress.message, "")


def test_erasure_that_lacks_room_is_no_success_and_finishes_later(small):
    small.index({**LARGE, "zanzibar.txt": "alpaca"})
    use_up_space(small, spare=300_000)
    with pytest.raises(DesktopSearchError, match="full"):
        small.collection.set_exclusions(["zan*"])
    free_up(small)
    small.index()
    assert b"zanzibar" not in stored_bytes(small)
    assert small.found("badger") == sorted(LARGE)


def test_read_only_index_can_be_searched(small, drives):
    small.collection.close()
    drives.change(small.index_dir, "bind,ro")
    assert small.found("alpaca") == ["a.txt"]
    assert small.collection.check() == []
    with Collection(small.index_dir) as collection, pytest.raises(DesktopSearchError, match="read-only"):
        collection.watch()


@posix_only
def test_file_size_limit(shelf):
    shelf.index({"a.txt": "alpaca"})
    shelf.write(LARGE)
    limited = ["sh", "-c", 'ulimit -f 500; exec "$@"', "sh", *shelf.command("index")]
    done = subprocess.run(limited, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "full" in done.stderr
    assert shelf.collection.check() == []
    shelf.index()
    assert shelf.found("badger") == sorted(LARGE)
