"""The scheduler against a model of the disk, the catalogue and the workers, with a clock that is a number."""

import random

import pytest

from desktop_search.index.catalogue import FileKey
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable
from desktop_search.sync.scheduling import work
from desktop_search.sync.scheduling.commands import (
    Assignment,
    Cancel,
    Conditions,
    Difference,
    GiveUpOcr,
    Hire,
    Look,
    Need,
    Outcome,
)
from desktop_search.sync.scheduling.scheduler import Scheduler
from desktop_search.sync.scheduling.work import Action

CRASH = Message(Unreadable.CRASH)
CORES = 2
VOLUMES = [b"/a", b"/b"]
NAMES = [b"a.txt", b"b.txt", b"c.pdf", b"d.py", b"e.log", b"large.docx", b"scan.pdf", b"crash.txt"]
FILES = [FileKey(directory, name) for directory in range(4) for name in NAMES]


def volume_of(directory):
    return VOLUMES[directory % 2]


def size_of(name):
    return 5_000_000 if name.startswith(b"large") else 300_000


class World:
    """A file's content is a number, which is also its time. The catalogue holds that and a state."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.scheduler = Scheduler(watching=True)
        self.now, self.version, self.workers = 0.0, 0, 0
        self.disk, self.catalogue, self.tasks = {}, {}, {}
        self.events, self.away = [], set()

    def change(self):
        file, self.version = self.random.choice(FILES), self.version + 1
        if self.random.random() < 0.25:
            self.disk.pop(file, None)
        else:
            self.disk[file] = self.version
        self.events.append(file)

    def look(self, directory, names, saved):
        if volume_of(directory) in self.away:
            self.scheduler.out_of_sight(directory)
            return
        files = [FileKey(directory, name) for name in names or NAMES]
        found = []
        for file in filter(self.disk.__contains__, files):
            version, state = self.catalogue.get(file, (None, None))
            if version != self.disk[file] or state in ("named", "scan"):
                is_scan = version == self.disk[file] and state == "scan"
                need = Need.OCR if is_scan else Need.CHANGED if state else Need.NEW
                found.append(Difference(file.name, size_of(file.name), self.disk[file], need))
        self.scheduler.looked(directory, names, {file.name for file in files if file in self.disk})
        self.scheduler.seen(volume_of(directory), directory, found, saved=saved, now=self.now, today=0)
        gone = [file for file in files if file not in self.disk and self.catalogue.pop(file, None)]
        self.scheduler.gone(gone)

    def hear(self):
        if self.events:
            directory, name = self.events.pop(self.random.randrange(len(self.events)))
            self.look(directory, {name}, True)

    def rescan(self):
        for directory in range(4):
            self.look(directory, None, False)

    def unplug_or_plug(self):
        volume = self.random.choice(VOLUMES)
        self.away ^= {volume}
        if volume in self.away and self.random.random() < 0.5:
            self.scheduler.offline(volume)
        self.rescan()

    def reset(self):
        self.scheduler.reset()
        self.rescan()

    def obey(self, commands):
        for command in commands:
            match command:
                case Assignment():
                    self.start(command)
                case Hire(workers):
                    self.workers = max(self.workers, workers)
                case Cancel(assignment):
                    del self.tasks[assignment]
                    self.workers -= 1
                case Look(files):
                    self.events += files
                case GiveUpOcr(file):
                    self.catalogue[file] = self.catalogue[file][0], "blamed"

    def tick(self):
        self.obey(self.scheduler.take_commands())
        self.obey(self.scheduler.tick(Conditions(CORES, self.workers - len(self.tasks)), self.now))

    def start(self, task):
        seen = {} if task.volume in self.away else dict(self.disk)
        self.tasks[task] = seen
        assert 0 < len(task.files) <= task.work.most_files
        assert len(self.tasks) <= self.workers
        assert sum(not each.is_stalled for each in self.tasks) <= CORES + task.work.extra_workers
        held = [file.key for each in self.tasks if each.work is not work.NAMES for file in each.files]
        assert len(held) == len(set(held))

    def pick_task(self):
        self.obey(self.scheduler.take_commands())
        if not self.tasks:
            return None, {}
        task = self.random.choice(list(self.tasks))
        return task, self.tasks.pop(task)

    def lose(self, task, place):
        self.workers -= 1
        self.scheduler.lost(task, place, CRASH, self.now, certain=False)

    def kill(self):
        """Once is bad luck, which no file is blamed for."""
        task, seen = self.pick_task()
        if task and any(file.has_crashed for file in task.files):
            self.tasks[task] = seen
        elif task:
            self.lose(task, self.random.choice([None, 0]))

    def finish(self):
        task, seen = self.pick_task()
        if task is None:
            return
        if task.work is work.NAMES:
            self.commit_names(task)
            return
        taken = self.random.randint(1, len(task.files))
        for place, file in enumerate(task.files[:taken]):
            if file.name == b"crash.txt" and file.key in seen and not file.problem:
                self.lose(task, self.random.choice([None, place]))
                return
        self.scheduler.worker_freed(task, taken)
        if task.work.action is Action.READ:
            self.tick()
        self.commit_reading(task, seen)

    def commit_names(self, task):
        self.scheduler.worker_freed(task, 0)
        unwanted = self.scheduler.unwanted(task)
        for file in task.files:
            if file.key not in unwanted:
                assert file.key not in self.catalogue
                self.catalogue[file.key] = file.mtime, "named"
        self.scheduler.done(task, Outcome(), self.now)

    def commit_reading(self, task, seen):
        vanished, scans = set(), set()
        for file in task.files:
            if file.key not in seen or (file.problem and seen[file.key] != file.mtime):
                vanished.add(file.key)
            elif file.name == b"scan.pdf" and task.work is not work.OCR:
                scans.add(file.key)
                self.catalogue[file.key] = seen[file.key], "scan"
            else:
                self.catalogue[file.key] = seen[file.key], "blamed" if file.problem else "read"
        for file in self.scheduler.unwanted(task):
            # Only a file that was seen to be gone may lose its text.
            assert file not in self.catalogue or file in seen or volume_of(file.directory) not in self.away
            self.catalogue.pop(file, None)
        outcome = Outcome(self.random.random() * 3, 100_000, frozenset(vanished), frozenset(scans))
        self.scheduler.done(task, outcome, self.now)

    def come_to_rest(self):
        for _ in range(5000):
            if not (self.events or self.tasks or self.scheduler.has_work or self.scheduler.resting):
                return
            self.now += (
                0.5 if self.tasks or self.events else min(self.scheduler.seconds_to_wait(self.now), 99)
            )
            self.hear()
            self.finish()
            self.tick()
        pytest.fail("It never comes to rest.")


@pytest.mark.parametrize("seed", range(40))
def test_every_file_ends_as_it_last_was(seed):
    world = World(seed)
    weights = {
        world.change: 30,
        world.hear: 30,
        world.tick: 30,
        world.finish: 15,
        world.rescan: 2,
        world.kill: 2,
        world.unplug_or_plug: 1,
        world.reset: 0.3,
    }
    for step in world.random.choices(list(weights), list(weights.values()), k=1500):
        world.now += world.random.expovariate(5)
        step()
    if world.away:
        world.away.clear()
        world.rescan()
    world.come_to_rest()
    assert world.catalogue == {
        file: (version, "blamed" if file.name == b"crash.txt" else "read")
        for file, version in world.disk.items()
    }


def show(scheduler, names, *, volume=0, saved=False, size=1000, days=0):
    found = [Difference(name, size, -days * 86400 * 10**9, Need.NEW) for name in names]
    scheduler.seen(VOLUMES[volume], volume, found, saved=saved, now=0, today=0)


def started(scheduler, free, now=0, cores=CORES):
    return [each for each in scheduler.tick(Conditions(cores, free), now) if isinstance(each, Assignment)]


def test_work_goes_by_priority():
    scheduler = Scheduler(watching=True)
    show(scheduler, [b"code.py"])
    show(scheduler, [b"old.pdf"], days=400)
    show(scheduler, [b"note.txt", b"new.pdf"])
    show(scheduler, [b"photos.docx"], saved=True, size=9_000_000)
    show(scheduler, [b"saved.py"], saved=True)
    order = []
    while tasks := started(scheduler, 1):
        order += [file.name for file in tasks[0].files]
        scheduler.worker_freed(tasks[0], len(tasks[0].files))
        scheduler.done(tasks[0], Outcome(), 0)
    assert order == [b"saved.py", b"photos.docx", b"new.pdf", b"note.txt", b"old.pdf", b"code.py"]


def test_many_files_are_named_before_any_is_read():
    scheduler = Scheduler(watching=True)
    show(scheduler, [b"%d.pdf" % number for number in range(7000)])
    (task,) = started(scheduler, 1)
    assert (task.work, len(task.files)) == (work.NAMES, 7000)


@pytest.mark.parametrize("size", [1000, 9_000_000])
def test_a_save_does_not_wait_for_bulk(size):
    scheduler = Scheduler(watching=True)
    show(scheduler, [b"%d.py" % number for number in range(100)], size=1_000_000)
    assert len(started(scheduler, 9)) == CORES
    show(scheduler, [b"letter.docx"], saved=True, size=size)
    assert [file.name for task in started(scheduler, 1) for file in task.files] == [b"letter.docx"]


def test_a_stalled_volume_holds_nothing_up():
    scheduler = Scheduler(watching=True)
    show(scheduler, [b"%d.pdf" % number for number in range(300)], size=1_000_000)
    for task in started(scheduler, 9):
        scheduler.stalled(task, True)
    show(scheduler, [b"code.py"], volume=1)
    assert [task.volume for task in started(scheduler, 9, now=1)] == [VOLUMES[1]]


def test_a_file_that_goes_out_of_sight_is_not_taken_for_removed():
    scheduler = Scheduler(watching=True)
    show(scheduler, [b"a.txt"])
    (task,) = started(scheduler, 1)
    scheduler.out_of_sight(0)
    assert scheduler.unwanted(task) == set()
