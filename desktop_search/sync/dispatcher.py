"""Carries out the scheduler's commands with the workers, and commits what they send back."""

import time
from collections.abc import Callable

from desktop_search.errors import DesktopSearchError
from desktop_search.index.catalogue import FileKey, State
from desktop_search.index.writer import Writer
from desktop_search.messages import Message
from desktop_search.messages.failures import Failure
from desktop_search.messages.problems import Unreadable
from desktop_search.sync.scanning.reconciler import Reconciler
from desktop_search.sync.scanning.tree import Tree
from desktop_search.sync.scheduling.backlog import weight_of
from desktop_search.sync.scheduling.commands import (
    Assignment,
    Cancel,
    Command,
    GiveUpOcr,
    Hire,
    Hurry,
    Look,
    Outcome,
)
from desktop_search.sync.scheduling.meter import Meter
from desktop_search.sync.scheduling.scheduler import Scheduler
from desktop_search.sync.scheduling.work import Action
from desktop_search.sync.workers import pool, tasks
from desktop_search.sync.workers.pool import Pool, Worker
from desktop_search.sync.workers.pulse import NO_FILE
from desktop_search.sync.workers.reader_versions import ReadingTerms
from desktop_search.sync.workers.tasks import Blame, Done, FileJob, Lost, Ready, Staged

_MOST_FRUITLESS_LOSSES = 5
"""Of workers in a row, with no file to blame. Then something is wrong with us or with the index."""


class WorkersStopError(DesktopSearchError):
    """Workers keep dying with no file to blame."""


class Dispatcher:
    def __init__(
        self,
        writer: Writer,
        tree: Tree,
        workers: Pool,
        scheduler: Scheduler,
        reconciler: Reconciler,
        on_verified: Callable[[], None],
    ) -> None:
        self._writer = writer
        self._tree = tree
        self._pool = workers
        self._scheduler = scheduler
        self._reconciler = reconciler
        self._on_verified = on_verified
        self._running: dict[Worker, tuple[Assignment, int]] = {}
        """Each busy worker's work, and the batch under which it stages rows."""
        self._fruitless_losses = 0
        self.meter = Meter(time.monotonic())
        self.has_waste = True
        """Rows of merged segments or abandoned batches may lie about."""

    @property
    def files_under_way(self) -> int:
        """Read, but not yet committed."""
        readers = (
            w for w, (each, _) in self._running.items() if each.work.action in (Action.READ, Action.OCR)
        )
        return sum(max(worker.pulse.file, 0) for worker in readers)

    def execute(self, commands: list[Command]) -> None:
        for command in commands:
            match command:
                case Assignment():
                    self._start(command)
                case Hire(workers):
                    self._pool.grow_to(workers)
                case Hurry(assignment):
                    for worker in self._workers_on(assignment):
                        worker.pulse.hurry()
                case Cancel(assignment):
                    for worker in self._workers_on(assignment):
                        self._dismiss(worker)
                case Look(files):
                    self._reconciler.look_at_files(files)
                case GiveUpOcr(file, problem):
                    self._writer.give_up_ocr(file, problem)

    def supervise(self, now: float) -> None:
        for worker, fault in self._pool.supervise(now):
            self._lose(worker, fault, now)
        for worker, (assignment, _) in self._running.items():
            self._scheduler.stalled(assignment, assignment.work.action is Action.READ and worker.is_stalled)

    def _workers_on(self, assignment: Assignment) -> list[Worker]:
        return [worker for worker, (each, _) in self._running.items() if each is assignment]

    def _start(self, assignment: Assignment) -> None:
        worker, action = self._pool.free[0], assignment.work.action
        batch = 0 if action is Action.VERIFY else self._writer.open_batch()
        self._running[worker] = assignment, batch
        match action:
            case Action.READ | Action.OCR:
                ocr = action is Action.OCR
                task = tasks.ReadTask(
                    batch, self._jobs(assignment), assignment.seconds, assignment.text_bytes, ocr
                )
                worker.assign(task, pool.OCR_SILENCE_SECONDS if ocr else pool.SILENCE_SECONDS)
            case Action.NAME:
                names = [tasks.FileName(f.directory, f.name, f.size, f.mtime) for f in assignment.files]
                worker.assign(tasks.NameTask(batch, names))
            case Action.MERGE:
                worker.assign(tasks.MergeTask(batch, assignment.segments))
            case Action.REVISE:
                worker.assign(tasks.ReviseTask(batch, assignment.segments))
            case Action.VERIFY:
                worker.assign(tasks.VerifyTask())

    def _jobs(self, assignment: Assignment) -> list[FileJob]:
        """A volume lies in one root, and the scheduler has no file whose directory is gone."""
        root, directories = self._reconciler.rules.root_of(assignment.volume), self._tree.by_id
        assert root
        terms = ReadingTerms.of(root)
        jobs = []
        for file in assignment.files:
            blame = Blame(file.problem, file.size, file.mtime) if file.problem else None
            jobs.append(FileJob(file.directory, file.name, directories[file.directory].path, terms, blame))
        return jobs

    def receive(self, worker: Worker, message: object, refill: Callable[[], None]) -> None:
        """`refill` gives free workers new work."""
        if worker not in self._pool.workers:
            return
        worker.acknowledge()
        match message:
            case Ready():
                worker.is_ready = True
            case Staged(rows):
                self._writer.stage(rows)
            case Lost():
                self._lose(worker, message, time.monotonic())
            case Done():
                self._fruitless_losses = 0
                worker.release()
                self._finish(*self._running.pop(worker), message, refill)
            case Exception():
                raise message

    def _finish(self, assignment: Assignment, batch: int, done: Done, refill: Callable[[], None]) -> None:
        action = assignment.work.action
        self._scheduler.worker_freed(assignment, done.taken)
        if action is Action.READ and self._scheduler.is_reading:
            # The worker should not stand still while its batch is committed.
            refill()
        unwanted = self._scheduler.unwanted(assignment)
        with self._writer.transaction():
            match action:
                case Action.READ | Action.OCR:
                    self._commit_reading(done, unwanted)
                case Action.NAME:
                    self._commit_names(done, unwanted)
                case Action.MERGE:
                    self._writer.replace(assignment.segments, done.segment)
                case Action.REVISE:
                    self._commit_revision(done, assignment.segments)
                case Action.VERIFY:
                    self._on_verified()
        self._writer.abandon(batch)
        self.has_waste = True
        now = time.monotonic()
        self._scheduler.done(assignment, self._outcome(action, done), now)
        if action in (Action.READ, Action.OCR):
            weight = sum(weight_of(file.size) for file in assignment.files)
            self.meter.count(done.taken, weight, self._scheduler.weight_left, now)
            self._reconciler.note_read(done.files)

    def _outcome(self, action: Action, done: Done) -> Outcome:
        scans: frozenset[FileKey] = frozenset()
        if action is Action.READ and self._reconciler.can_ocr:
            scans = frozenset(row.key for row in done.files if row.state == State.AWAITS_OCR)
        return Outcome(done.seconds, done.stored_bytes, frozenset(done.vanished), scans)

    def _commit_reading(self, done: Done, unwanted: set[FileKey]) -> None:
        self._writer.remove_entries(done.replaced)
        self._writer.save_files(done.files)
        if done.segment:
            self._writer.publish(done.segment, done.entries)
        self._writer.remove_files(list(unwanted))

    def _commit_names(self, done: Done, unwanted: set[FileKey]) -> None:
        """Some of the files may have been read, or removed, meanwhile."""
        rows = [row for row in done.files if row.key not in unwanted]
        if done.segment and rows:
            self._writer.save_files(rows)
            self._writer.publish(done.segment, done.entries, unread=True)
            self._writer.remove_entries_by_id(
                [e.id for e in done.entries if (e.directory, e.name) in unwanted]
            )

    def _commit_revision(self, done: Done, segments: list[int]) -> None:
        if done.segment:
            replaced = self._writer.remove_entries_by_id(done.revised)
            self._writer.publish(done.segment, done.entries, unread=done.is_unread)
            pairs = zip(done.revised, done.entries, strict=True)
            self._writer.remove_entries_by_id([new.id for old, new in pairs if old not in replaced])
        if done.found_secrets:
            self._writer.set_meta("must_erase", 1)
        self._writer.mark_revised(segments)

    def _dismiss(self, worker: Worker) -> None:
        self._pool.dismiss(worker)
        if worker in self._running:
            _, batch = self._running.pop(worker)
            self._writer.abandon(batch)
            self.has_waste = True

    def _lose(self, worker: Worker, loss: Lost, now: float) -> None:
        running, place = self._running.get(worker), worker.pulse.file
        self._dismiss(worker)
        at = None if place == NO_FILE else place
        if running and self._scheduler.lost(running[0], at, loss.problem, now, certain=loss.certain):
            return
        self._fruitless_losses += 1
        if self._fruitless_losses >= _MOST_FRUITLESS_LOSSES:
            is_bug = loss.problem.code is Unreadable.BUG
            raise WorkersStopError(
                Message(Failure.BUG, **loss.problem.values) if is_bug else Message(Failure.WORKERS_STOP)
            )
