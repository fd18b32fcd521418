"""Several processes share an index, stop cleanly, and stay out of the way."""

import os
import signal
import sys
from types import SimpleNamespace

import psutil
import pytest

from desktop_search.sync.workers import pool
from tests.benchmarks.soak import LARGEST_SIZE_RATIO, Soak
from tests.conftest import wait_until
from tests.sync.helpers import await_end_of, await_watcher, noise, posix_only, workers_of


def await_parser(parsers, name):
    wait_until(lambda: name in parsers.peek())


def test_short_soak(tmp_path):
    outcome = Soak(tmp_path.resolve(), seed=5, files=200, words=100).run(operations=1500, kills=4)
    assert outcome.documents > 50
    assert outcome.size <= LARGEST_SIZE_RATIO * outcome.fresh_size


def test_commands_run_together_and_a_second_watcher_takes_over(shelf, start, tmp_path):
    first = start("watch")
    await_watcher(shelf)
    shelf.collection.start_watching()
    wait_until(lambda: shelf.collection.progress.state, "standby")
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / "x.txt").write_text("alpaca")
    commands = [start("index", tmp_path / "a"), start("index", tmp_path / "b"), start("exclude", "*.log")]
    assert [(command.communicate()[1], command.returncode) for command in commands] == [("", 0)] * 3
    assert shelf.found("alpaca") == ["../a/x.txt", "../b/x.txt"]
    assert shelf.collection.exclusions() == ["*.log"]
    first.kill()
    shelf.write({"b.txt": "badger"})
    shelf.until("badger", ["b.txt"])


def test_killed_parent_takes_its_workers_along_and_work_resumes(parsers, shelf, start):
    shelf.index({"done.txt": "alpaca"})
    shelf.write({"slow.txt": "alpaca"})
    process = start("index")
    await_parser(parsers, "slow.txt")
    workers = workers_of(process)
    process.kill()
    assert workers
    await_end_of(workers)
    parsers.let_slow_files_go()
    parsers.take()
    shelf.index()
    assert parsers.take() == ["slow.txt"]
    assert shelf.found("alpaca") == ["done.txt", "slow.txt"]


@posix_only
@pytest.mark.parametrize(
    ("command", "number", "status"), [("index", signal.SIGINT, 130), ("watch", signal.SIGTERM, 0)]
)
def test_interrupt_while_a_parser_hangs(parsers, shelf, start, command, number, status):
    shelf.write({"hang.txt": "alpaca"})
    process = start(command)
    await_parser(parsers, "hang.txt")
    workers = workers_of(process)
    os.killpg(process.pid, number)
    assert process.communicate()[1].strip() == ""
    assert process.returncode == status
    await_end_of(workers)
    assert shelf.collection.status().problems == []


def test_closing_while_a_parser_hangs(parsers, shelf):
    shelf.write({"hang.txt": "alpaca"})
    shelf.collection.start_watching()
    await_parser(parsers, "hang.txt")
    shelf.collection.close()
    wait_until(workers_of, [])


def test_worker_that_is_killed_from_outside_costs_no_file(parsers, watched):
    watched.write({"slow.txt": "alpaca"})
    await_parser(parsers, "slow.txt")
    for worker in workers_of():
        worker.kill()
    parsers.let_slow_files_go()
    watched.until("alpaca", ["slow.txt"])


def test_workers_have_low_priority_and_leave_when_idle(watched, monkeypatch):
    workers = workers_of()
    assert workers
    for worker in workers:
        if sys.platform == "win32":
            assert worker.nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS
        else:
            assert worker.nice() >= min(psutil.Process().nice() + 10, 19)
        if sys.platform == "linux":
            assert worker.ionice() == (psutil.IOPRIO_CLASS_BE, 7)
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0)
    await_end_of(workers)
    monkeypatch.undo()
    watched.write({"a.txt": "alpaca"})
    watched.until("alpaca", ["a.txt"])


def test_one_worker_on_battery_and_progress_never_goes_back(shelf, monkeypatch):
    monkeypatch.setattr(
        psutil, "sensors_battery", lambda: SimpleNamespace(power_plugged=False), raising=False
    )
    shelf.write({f"{number}.txt": noise(number, 50_000) for number in range(40)})
    done, workers = [], set()

    def note(progress):
        done.append(progress.done)
        workers.update(worker.pid for worker in workers_of())

    shelf.collection.update(note)
    assert len(workers) == 1
    assert done == sorted(done) and done[-1] == 40
