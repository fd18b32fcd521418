"""A mistake of ours is shown, kept for `report` and tried again. It costs no index, and blames no file."""

import pkgutil
import signal
import sqlite3
import threading

import pytest

from desktop_search import Collection
from desktop_search.errors import DesktopSearchError
from desktop_search.index.storage import DAMAGED_NAME, DATABASE_NAME
from desktop_search.sync import service
from tests import samples
from tests.conftest import wait_until
from tests.sync.helpers import await_watcher, linux_only, posix_only, start_watching, traces_of


def codes(shelf):
    return {shelf.name(problem.path): problem.code for problem in shelf.collection.status().problems}


def break_function(monkeypatch, path, error):
    """It fails until the event that is returned is set."""
    owner, name = path.rsplit(".", 1)
    owner, mended = pkgutil.resolve_name(f"desktop_search.{owner}"), threading.Event()
    sound = getattr(owner, name)

    def broken(*arguments, **options):
        if not mended.is_set():
            raise error("confidential")
        return sound(*arguments, **options)

    monkeypatch.setattr(owner, name, broken)
    return mended


def watch_states(shelf):
    states = []
    thread = threading.Thread(target=shelf.collection.watch, args=(lambda p: states.append(p.state),))
    thread.start()
    return states


def assert_reported_and_not_rebuilt(shelf, error):
    report = shelf.collection.bug_report()
    assert error.__name__ in report and "confidential" not in report
    assert not (shelf.index_dir / DAMAGED_NAME).exists()


@pytest.mark.parametrize(
    ("path", "error"),
    [
        ("index.writer.Writer.publish", sqlite3.OperationalError),
        ("index.writer.Writer.save_files", sqlite3.IntegrityError),
        ("index.writer.Writer.stage", KeyError),
        ("index.writer.Writer.open_batch", OSError),
        ("sync.scanning.scanner.make_visit", TypeError),
        ("sync.scheduling.scheduler.Scheduler.seen", AssertionError),
    ],
)
def test_a_failure_is_shown_and_tried_again(quick_timers, shelf, monkeypatch, path, error):
    shelf.index({"a.txt": "alpaca"})
    shelf.write({"b.txt": "alpaca"})
    mended = break_function(monkeypatch, path, error)
    states = watch_states(shelf)
    wait_until(lambda: states.count("failed") >= 2)
    assert "idle" not in states and shelf.collection.progress.message
    assert_reported_and_not_rebuilt(shelf, error)
    mended.set()
    shelf.until("alpaca", ["a.txt", "b.txt"])
    wait_until(lambda: (shelf.collection.progress.state, shelf.collection.progress.message), ("idle", ""))


@linux_only
def test_a_failure_of_the_event_listener(quick_timers, shelf, monkeypatch):
    states = watch_states(shelf)
    await_watcher(shelf)
    break_function(monkeypatch, "sync.scanning.inotify._parse", IndexError)
    shelf.write({"a.txt": "alpaca"})
    shelf.until("alpaca", ["a.txt"])
    assert "failed" in states
    assert_reported_and_not_rebuilt(shelf, IndexError)


def test_a_failure_of_the_builder(parsers, shelf, monkeypatch):
    monkeypatch.setenv("BROKEN_IN_WORKERS", "index.builder.SegmentBuilder.finish")
    shelf.write({"a.txt": "alpaca", "b.txt": "alpaca"})
    with pytest.raises(DesktopSearchError, match="error of its own"):
        shelf.index()
    assert_reported_and_not_rebuilt(shelf, NameError)
    parsers.let_slow_files_go()
    shelf.index()
    assert (shelf.found("alpaca"), codes(shelf)) == (["a.txt", "b.txt"], {})


def test_a_failure_of_a_merge_leaves_an_erasure_unfinished(parsers, shelf, monkeypatch):
    shelf.index({"a.txt": "alpaca", "b.txt": "alpaca zanzibar"})
    monkeypatch.setenv("BROKEN_IN_WORKERS", "index.merge.merge_segments")
    with pytest.raises(DesktopSearchError, match="error of its own"):
        shelf.collection.exclude(["b.txt"])
    assert_reported_and_not_rebuilt(shelf, NameError)
    assert shelf.collection.status().erasing and shelf.found("alpaca") == ["a.txt"]
    parsers.let_slow_files_go()
    shelf.collection.exclude(["b.txt"])
    assert traces_of(["zanzibar"], shelf.index_dir) == []


def test_a_bug_in_a_reader_is_no_damage_and_is_read_again(parsers, shelf):
    shelf.index({"buggy.txt": "alpaca", "torn.docx": samples.docx("alpaca")[:300]})
    assert codes(shelf) == {"buggy.txt": "bug", "torn.docx": "damaged"}
    assert_reported_and_not_rebuilt(shelf, NameError)
    parsers.let_slow_files_go()
    parsers.take()
    shelf.index()
    assert (shelf.found("alpaca"), parsers.take()) == (["buggy.txt"], ["buggy.txt"])


def test_a_report_names_nothing_unless_asked(shelf):
    shelf.index({"zanzibar.docx": samples.docx("alpaca")[:300], "a.txt": "alpaca"})
    shelf.collection.exclude(["kilimanjaro"])
    report = shelf.run("report").stdout
    assert "damaged 1" in report
    assert [word for word in ("zanzibar", "alpaca", "kilimanjaro", str(shelf.folder)) if word in report] == []
    assert "zanzibar.docx" in shelf.run("report", "--names").stdout

    shelf.collection.close()
    (shelf.index_dir / DATABASE_NAME).write_bytes(b"ruin" * 5000)
    report = shelf.run("report").stdout
    assert "damaged_index" in report and str(shelf.index_dir) not in report


@posix_only
def test_a_suspended_writer_is_spoken_of_and_given_up_on(shelf, start, monkeypatch):
    monkeypatch.setattr(service, "NOTICE_SECONDS", 0.1)
    monkeypatch.setattr(service, "GIVE_UP_SECONDS", 0.3)
    shelf.write({"a.txt": "alpaca", "b.txt": "alpaca"})
    writer = start("watch")
    shelf.until("alpaca", ["a.txt", "b.txt"])
    writer.send_signal(signal.SIGSTOP)
    told = []
    with Collection(shelf.index_dir, report=told.append) as collection:
        with pytest.raises(DesktopSearchError, match="does not answer"):
            collection.exclude(["b.txt"])
        assert "Waiting" in told[-1].message and shelf.found("alpaca") == ["a.txt"]
        with pytest.raises(DesktopSearchError, match="does not answer"):
            collection.remove_folder(shelf.folder)
    assert shelf.found("alpaca") == [] and shelf.collection.status().erasing
    writer.send_signal(signal.SIGCONT)
    wait_until(lambda: shelf.collection.status().erasing, False)


def test_an_erasure_does_not_pass_a_failing_watcher_off_as_current(quick_timers, shelf, monkeypatch):
    start_watching(shelf)
    monkeypatch.setattr(service, "FIRST_RETRY_SECONDS", 60)
    monkeypatch.setattr(service, "RETRY_SECONDS", 60)
    mended = break_function(monkeypatch, "sync.scheduling.scheduler.Scheduler.seen", KeyError)
    shelf.write({"a.txt": "alpaca"})
    wait_until(lambda: shelf.collection.progress.state, "failed")
    shelf.collection.exclude(["*.old"])
    assert shelf.collection.progress.state == "failed" and shelf.collection.progress.message
    mended.set()
    progress = shelf.index()
    assert (progress.state, progress.message) == ("idle", "")
