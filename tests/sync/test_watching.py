"""However files change under a watcher, the index ends up right, unaided."""

import ctypes
import errno
import os
import shutil
import signal
import threading
from pathlib import Path

import pytest

from desktop_search.sync import indexer
from desktop_search.sync.scanning import observer, watcher
from tests import samples
from tests.conftest import wait_until
from tests.sync.helpers import await_watcher, inotify_watches, linux_only, offline, start_watching


@pytest.fixture(params=["native", "recursive"])
def any_events(request, monkeypatch):
    """Linux can also run the recursive watches that Windows and macOS use."""
    if request.param == "recursive":
        if watcher.Watches is observer.RootWatches:
            pytest.skip("They are the native ones here.")
        monkeypatch.setattr(watcher, "Watches", observer.RootWatches)


def test_saves_moves_and_deletions(any_events, watched, tmp_path):
    folder = watched.folder
    watched.write({"a/b/note.txt": "alpaca"})
    watched.until("alpaca", ["a/b/note.txt"])

    watched.write({"a/b/.note.tmp": "badger"})
    os.replace(folder / "a/b/.note.tmp", folder / "a/b/note.txt")
    watched.until("badger -alpaca", ["a/b/note.txt"])

    os.rename(folder / "a/b/note.txt", folder / "a/b/note.txt~")
    watched.write({"a/b/note.txt": "camel"})
    watched.until("camel", ["a/b/note.txt"])
    assert watched.found("badger") == []

    os.rename(folder / "a", tmp_path / "away")
    watched.until("camel", [])
    os.rename(tmp_path / "away", folder / "back")
    watched.until("camel", ["back/b/note.txt"])
    watched.write({"back/b/new.txt": "camel"})
    watched.until("camel", ["back/b/new.txt", "back/b/note.txt"])

    shutil.rmtree(folder / "back")
    watched.write({"back": "camel"})
    watched.until("camel", ["back"])
    assert watched.collection.check() == []


def test_root_that_is_deleted_and_comes_back(any_events, watched):
    shutil.rmtree(watched.folder)
    wait_until(lambda: watched.collection.status().folders[0].offline)
    watched.write({"sub/a.txt": "alpaca"})
    wait_until(lambda: offline(watched, "alpaca OR sentinel"), {"sub/a.txt": False})
    watched.write({"sub/b.txt": "badger"})
    watched.until("badger", ["sub/b.txt"])


def test_file_that_is_still_being_written(watched):
    whole = samples.docx("alpaca")
    with open(watched.folder / "a.docx", "wb", buffering=0) as file:
        file.write(whole[:200])
        wait_until(lambda: len(watched.collection.status().problems), 1)
        assert watched.found("name:a.docx") == ["a.docx"]
        file.write(whole[200:])
        watched.until("alpaca", ["a.docx"])
    assert watched.collection.status().problems == []


def test_renamed_folder_and_moved_file_are_not_extracted_again(parsers, watched):
    watched.index({"a/b/report.pdf": samples.pdf("alpaca"), "a/note.txt": "alpaca"})
    parsers.take()
    os.rename(watched.folder / "a", watched.folder / "z")
    watched.until("alpaca", ["z/b/report.pdf", "z/note.txt"])
    os.rename(watched.folder / "z/b/report.pdf", watched.folder / "final.pdf")
    watched.until("alpaca", ["final.pdf", "z/note.txt"])
    assert parsers.take() == []


@linux_only
def test_directory_whose_parent_is_renamed_as_soon_as_it_is_made(watched):
    watched.index({"d0/a.txt": "alpaca"})
    for number in range(20):
        (watched.folder / f"d{number}/sub{number}").mkdir()
        os.rename(watched.folder / f"d{number}", watched.folder / f"d{number + 1}")
    watched.until("alpaca", ["d20/a.txt"])
    names = sorted(f"d20/sub{number}/b.txt" for number in range(20))
    watched.write(dict.fromkeys(names, "badger"))
    watched.until("badger", names)


def test_edit_through_one_hard_link_reaches_the_other(watched):
    if os.name == "nt":
        pytest.skip("A listing has no inodes on Windows.")
    watched.write({"a/one.txt": "alpaca"})
    os.link(watched.folder / "a/one.txt", watched.folder / "two.txt")
    watched.index()
    watched.write({"two.txt": "badger"})
    watched.until("badger", ["a/one.txt", "two.txt"])


def test_saved_file_goes_ahead_of_bulk_work(parsers, shelf):
    shelf.write({f"bulk/slow{number}.txt": "bulk " * 100_000 for number in range(12)})
    shelf.collection.start_watching()
    wait_until(lambda: any(line.startswith("slow") for line in parsers.peek()))
    shelf.write({"saved.txt": "alpaca"})
    shelf.until("alpaca", ["saved.txt"])
    assert shelf.found("bulk") == []


def test_file_that_changes_while_a_worker_has_it(parsers, watched):
    watched.write({"slow1.txt": "alpaca", "slow2.txt": "alpaca"})
    wait_until(lambda: any(line.startswith("slow") for line in parsers.peek()))
    watched.write({"slow1.txt": "badger"})
    (watched.folder / "slow2.txt").unlink()
    parsers.let_slow_files_go()
    watched.until("badger", ["slow1.txt"])
    watched.until("alpaca", [])


def test_mailbox_that_leaves_and_returns_while_a_worker_has_it(parsers, watched, tmp_path):
    messages = [samples.eml("alpaca"), samples.eml("badger")]
    parsers.let_slow_files_go()
    watched.index({"slow.mbox": samples.mbox_of(messages[:1]), "mark.txt": "mark"})
    parsers.hold_slow_files()
    parsers.take()
    watched.write({"slow.mbox": samples.mbox_of(messages)})
    wait_until(lambda: "slow.mbox" in parsers.peek())
    os.rename(watched.folder / "slow.mbox", tmp_path / "away")
    (watched.folder / "mark.txt").unlink()
    watched.until("mark", [])
    os.rename(tmp_path / "away", watched.folder / "slow.mbox")
    parsers.let_slow_files_go()
    watched.until("alpaca OR badger", ["slow.mbox", "slow.mbox"])


def test_file_that_changes_all_the_time_holds_nothing_up(watched):
    over = threading.Event()

    def scribble():
        with open(watched.folder / "busy.log", "ab", buffering=0) as log:
            while not over.wait(0.001):
                log.write(b"alpaca\n")
            log.write(b"finale\n")

    writer = threading.Thread(target=scribble)
    writer.start()
    try:
        watched.until("alpaca", ["busy.log"])
        watched.index({"b.txt": "badger"})
        assert watched.found("badger") == ["b.txt"]
    finally:
        over.set()
        writer.join()
    watched.until("finale", ["busy.log"])


@linux_only
def test_real_overflow_of_the_event_queue(shelf, start):
    room = int(Path("/proc/sys/fs/inotify/max_queued_events").read_text())
    if room > 200_000:
        pytest.skip("The queue is too long to flood.")
    shelf.write({"gone.txt": "alpaca", "x.tmp": "", "y.tmp": ""})
    process = start("watch")
    await_watcher(shelf)
    process.send_signal(signal.SIGSTOP)
    wait_until(lambda: {thread_state(process, thread) for thread in process.threads()}, {"T"})
    for number in range(room + 100):
        os.utime(shelf.folder / ("x.tmp", "y.tmp")[number % 2])
    shelf.write({"new/a.txt": "alpaca"})
    (shelf.folder / "gone.txt").unlink()
    process.send_signal(signal.SIGCONT)
    shelf.until("alpaca", ["new/a.txt"])
    shelf.write({"new/b.txt": "badger"})
    shelf.until("badger", ["new/b.txt"])


def thread_state(process, thread):
    return Path(f"/proc/{process.pid}/task/{thread.id}/stat").read_text().rpartition(")")[2].split()[0]


@linux_only
def test_exhausted_watches_fall_back_on_polling(quick_timers, shelf, monkeypatch):
    def refuse(*arguments):
        ctypes.set_errno(errno.ENOSPC)
        return -1

    with monkeypatch.context() as patch:
        patch.setattr("desktop_search.sync.scanning.inotify.inotify_add_watch", refuse)
        before = inotify_watches()
        start_watching(shelf)
        shelf.write({"sub/a.txt": "alpaca"})
        shelf.until("alpaca", ["sub/a.txt"])
    wait_until(inotify_watches, before + 2)


def test_network_share_is_polled_without_a_flicker(quick_timers, shelf, monkeypatch):
    monkeypatch.setattr(indexer, "mount_points", lambda: {os.fsencode(shelf.folder): True})
    monkeypatch.setattr(watcher.Watcher, "_note_changes", lambda self, paths: None)
    reports = []
    thread = threading.Thread(target=shelf.collection.watch, args=(reports.append,))
    thread.start()
    wait_until(lambda: bool(reports))
    await_watcher(shelf)
    shelf.write({"a.txt": "alpaca"})
    shelf.until("alpaca", ["a.txt"])
    reports.clear()
    (shelf.folder / "a.txt").unlink()
    shelf.until("alpaca", [])
    shelf.collection.close()
    thread.join()
    assert {report.state for report in reports if not report.total} <= {"idle"}


@linux_only
def test_excluded_directories_use_no_watches(quick_timers, shelf):
    shelf.write({f"{top}/d{number}/a.txt": "a" for top in ("node_modules", "build") for number in range(20)})
    before = inotify_watches()
    start_watching(shelf)
    assert inotify_watches() == before + 22
    shelf.collection.set_exclusions(["build/"])
    wait_until(inotify_watches, before + 1)


def test_pause_and_resume(watched):
    collection = watched.collection
    collection.set_paused(True)
    wait_until(lambda: collection.progress.state, "paused")
    watched.write({"a.txt": "alpaca"})
    collection.set_exclusions(["sentinel.txt"])
    assert watched.found("alpaca OR sentinel") == []
    assert collection.why(watched.folder / "a.txt").reason == "Indexing is paused."
    collection.set_paused(False)
    watched.until("alpaca", ["a.txt"])


def test_update_goes_ahead_while_paused_but_skips_a_paused_folder(watched):
    watched.collection.set_paused(True)
    watched.index({"a.txt": "alpaca"})
    watched.collection.set_paused(True, watched.folder)
    watched.index({"b.txt": "alpaca"})
    assert watched.found("alpaca") == ["a.txt"]
