"""Names come first, saves wait for nothing, and work is neither repeated nor done when it is not wanted."""

import os
import threading

from desktop_search.sync.scanning import scanner
from desktop_search.sync.scheduling import planner
from desktop_search.sync.workers import pool
from tests import samples
from tests.conftest import wait_until
from tests.sync.helpers import linux_only, needs_tesseract, offline, posix_only, problems, start_watching


def test_files_are_found_by_name_while_they_wait(parsers, shelf, monkeypatch):
    monkeypatch.setattr(planner, "_NAMING_DELAY_SECONDS", 0.1)
    names = [f"slow walrus {number}.txt" for number in range(5)]
    shelf.write(dict.fromkeys(names, "alpaca"))
    shelf.collection.start_watching()
    shelf.until("walrus", names)
    assert all(hit.unread for hit in shelf.search("walrus").hits)
    assert (shelf.collection.status().unread, shelf.found("alpaca")) == (5, [])
    assert "not been read" in shelf.collection.why(shelf.folder / names[0]).reason
    assert shelf.collection.progress.state == "indexing"

    (shelf.folder / names.pop()).unlink()
    shelf.write({"large.txt": "badger " * 700_000})
    shelf.until("badger", ["large.txt"])
    parsers.let_slow_files_go()
    shelf.index()
    assert shelf.found("walrus") == shelf.found("alpaca") == names
    assert not any(hit.unread for hit in shelf.search("walrus").hits)
    assert shelf.collection.check() == []


def test_recent_documents_are_read_before_bulk(parsers, shelf, monkeypatch):
    monkeypatch.setattr(pool, "_MOST_WORKERS", 1)
    shelf.write({"a.py": "x", "new.pdf": samples.pdf("x"), "old.pdf": samples.pdf("y"), "z.log": "x"})
    os.utime(shelf.folder / "old.pdf", (0, 0))
    shelf.index()
    assert parsers.take()[:2] == ["new.pdf", "old.pdf"]


def test_pausing_ends_a_scan(shelf, monkeypatch):
    make_visit, entered, paused = scanner.make_visit, threading.Event(), threading.Event()

    def held(*arguments):
        entered.set()
        paused.wait(30)
        make_visit(*arguments)

    monkeypatch.setattr(scanner, "make_visit", held)
    shelf.write({"deep/a.txt": "alpaca"})
    shelf.collection.start_watching()
    assert entered.wait(30)
    shelf.collection.set_paused(True)
    wait_until(lambda: shelf.collection.progress.state, "paused")
    paused.set()
    shelf.collection.exclude(["*.old"])
    assert not shelf.collection.why(shelf.folder).indexed
    shelf.collection.set_paused(False)
    shelf.until("alpaca", ["deep/a.txt"])


def test_a_file_that_replaces_one_that_hangs_is_not_blamed(parsers, shelf, monkeypatch):
    monkeypatch.setattr(pool, "SILENCE_SECONDS", 1.5)
    shelf.write({"slow.txt": "alpaca"})
    update = threading.Thread(target=shelf.index)
    update.start()
    wait_until(parsers.peek, ["slow.txt"])
    shelf.write({"slow.txt": "badger badger"})
    wait_until(lambda: len(parsers.peek()) > 1 or not update.is_alive())
    parsers.let_slow_files_go()
    update.join(30)
    assert (shelf.found("badger"), problems(shelf)) == (["slow.txt"], {})


@posix_only
def test_a_folder_that_goes_while_its_files_are_read_keeps_them(quick_timers, parsers, shelf, tmp_path):
    parsers.let_slow_files_go()
    shelf.write({"slow.txt": "alpaca"})
    start_watching(shelf)
    parsers.hold_slow_files()
    parsers.take()
    shelf.write({"slow.txt": "alpaca wool"})
    wait_until(lambda: "slow.txt" in parsers.peek())
    shelf.folder.rename(tmp_path / "unplugged")
    wait_until(lambda: offline(shelf, "alpaca"), {"slow.txt": True})
    parsers.let_slow_files_go()
    shelf.index()
    assert offline(shelf, "alpaca") == {"slow.txt": True}


def test_status_names_an_unplugged_inner_drive(drives, shelf):
    drives.plug(drives.make(), shelf.folder / "usb")
    shelf.index({"usb/deep/a.txt": "alpaca"})
    drives.unplug(shelf.folder / "usb")
    shelf.index()
    assert shelf.collection.status().folders[0].offline_paths == [str(shelf.folder / "usb")]
    assert f"{shelf.folder / 'usb'}: offline" in shelf.run("status").stdout


@linux_only
def test_a_path_that_is_too_long_is_a_problem(shelf, monkeypatch):
    monkeypatch.chdir(shelf.folder)
    while len(os.getcwd()) < 3900:
        os.mkdir("d" * 100)
        os.chdir("d" * 100)
    os.mkdir("e" * 250)
    with open("f" * 250, "w") as file:
        file.write("alpaca")
    shelf.index()
    assert sorted(name[-250:] for name in problems(shelf)) == ["e" * 250, "f" * 250]


@needs_tesseract
def test_a_new_scan_in_a_mailbox_spares_the_old_ones(parsers, shelf):
    mail = [samples.eml("Here.", word, {"scan.pdf": samples.scanned_pdf(word)}) for word in ("WOOL", "SILK")]
    shelf.index({"box.mbox": samples.mbox_of(mail[:1])})
    first = parsers.take()
    ids = {hit.id for hit in shelf.search("wool").hits}
    shelf.index({"box.mbox": samples.mbox_of(mail)})
    assert parsers.take() == first
    assert {hit.id for hit in shelf.search("wool").hits} == ids
    assert len(shelf.search("silk").hits) == len(ids)
