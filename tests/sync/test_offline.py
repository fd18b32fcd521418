"""What cannot be seen is not deleted."""

import os
import shutil
import subprocess

import pytest

from tests.conftest import wait_until
from tests.sync.helpers import offline, problems, start_watching


@pytest.mark.parametrize("place", ["", "usb"])
def test_mount_point_that_is_now_empty(drives, shelf, place):
    drive, name = drives.make(), os.path.join(place, "sub/a.txt")
    drives.plug(drive, shelf.folder / place)
    shelf.index({name: "alpaca wool"})

    drives.unplug(shelf.folder / place)
    shelf.index()
    (hit,) = shelf.search("alpaca").hits
    assert hit.offline and hit.snippets[0].text == "alpaca wool"
    assert shelf.collection.status().folders[0].offline == (not place)
    assert "offline" in shelf.collection.why(shelf.folder / place / "other.txt").reason

    drives.plug(drive, shelf.folder / place)
    assert shelf.index().done <= 1
    assert offline(shelf, "alpaca") == {name: False}


def test_another_drive_in_its_place_and_its_return_under_a_new_number(drives, shelf):
    first, other, again = drives.make(), drives.make(), drives.make()
    drives.plug(first, shelf.folder)
    shelf.index({"sub/a.txt": "alpaca", "b.txt": "alpaca"})
    drives.unplug(shelf.folder)

    drives.plug(other, shelf.folder)
    shelf.index({"holiday.txt": "badger"})
    assert offline(shelf, "alpaca") == {"sub/a.txt": True, "b.txt": True}
    drives.unplug(shelf.folder)

    shutil.copytree(first / "sub", again / "sub")
    drives.plug(again, shelf.folder)
    shelf.index()
    assert offline(shelf, "alpaca") == {"sub/a.txt": False}


def test_watcher_follows_a_drive_as_it_comes_and_goes(quick_timers, drives, shelf):
    drive, place = drives.make(), shelf.folder / "usb"
    (drive / "a.txt").write_text("alpaca")
    place.mkdir()
    start_watching(shelf)
    drives.plug(drive, place)
    wait_until(lambda: offline(shelf, "alpaca"), {"usb/a.txt": False})

    drives.unplug(place)
    place.rmdir()
    wait_until(lambda: offline(shelf, "alpaca"), {"usb/a.txt": True})

    drives.plug(drive, place)
    wait_until(lambda: offline(shelf, "alpaca"), {"usb/a.txt": False})
    shelf.write({"usb/b.txt": "badger"})
    shelf.until("badger", ["usb/b.txt"])
    shelf.collection.close()


def test_watcher_notices_that_its_root_was_renamed(watched, tmp_path):
    if os.name == "nt":
        pytest.skip("Windows may refuse to rename a watched folder.")
    watched.folder.rename(tmp_path / "unplugged")
    wait_until(lambda: offline(watched, "sentinel"), {"sentinel.txt": True})
    (tmp_path / "unplugged").rename(watched.folder)
    wait_until(lambda: offline(watched, "sentinel"), {"sentinel.txt": False})


def test_inner_folder_that_is_renamed_within_an_outer_one_counts_once(shelf):
    shelf.write({"x/inner/a.txt": "alpaca", "x/inner/sub/b.txt": "alpaca"})
    shelf.collection.add_folder(shelf.folder / "x/inner")
    shelf.index()
    (shelf.folder / "x").rename(shelf.folder / "y")
    shelf.index()
    assert offline(shelf, "alpaca") == {"y/inner/a.txt": False, "y/inner/sub/b.txt": False}


def test_permission_errors(as_user, shelf):
    def update():
        subprocess.run([*as_user, *shelf.command("index")], check=True, capture_output=True)

    shelf.index({"shut/a.txt": "alpaca", "listed/b.txt": "alpaca"})
    shelf.write({"locked.txt": "alpaca"})
    modes = {"shut": 0, "listed": 0o444, "locked.txt": 0}
    for name, mode in modes.items():
        (shelf.folder / name).chmod(mode)
    update()
    assert offline(shelf, "alpaca") == {"shut/a.txt": True, "listed/b.txt": True}
    assert shelf.found("locked") == ["locked.txt"]
    assert problems(shelf) == {
        "listed": "This folder cannot be listed: Permission denied.",
        "locked.txt": "It cannot be opened: Permission denied.",
        "shut": "This folder cannot be listed: Permission denied.",
    }

    for name in modes:
        (shelf.folder / name).chmod(0o700)
    update()
    assert offline(shelf, "alpaca") == {"shut/a.txt": False, "listed/b.txt": False, "locked.txt": False}
    assert problems(shelf) == {}
