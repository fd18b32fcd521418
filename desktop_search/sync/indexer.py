"""One thread that scans, hands out work, and commits what comes back. Its process holds the writer's lock."""

import json
import queue
import time
from dataclasses import replace
from pathlib import Path

from desktop_search.errors import DesktopSearchError
from desktop_search.extract import ocr_available
from desktop_search.index import catalogue, database
from desktop_search.index.catalogue import FileKey, State
from desktop_search.index.writer import Writer
from desktop_search.settings import Settings
from desktop_search.sync.backlog import Backlog, likeness_of, weight_of
from desktop_search.sync.coverage import uncovered
from desktop_search.sync.dispatch import PURGE_AFTER_SECONDS, Dispatcher
from desktop_search.sync.jobs import Done, FileJob, Lost, MergeTask, ReadTask, Ready, Staged
from desktop_search.sync.meter import Meter
from desktop_search.sync.pool import Pool, Worker
from desktop_search.sync.pulse import NO_FILE
from desktop_search.sync.rules import Rules
from desktop_search.sync.scan import Enter, Scanner
from desktop_search.sync.status import Progress
from desktop_search.sync.throttle import Throttle
from desktop_search.sync.tree import Tree

Inbox = queue.SimpleQueue[tuple[Worker, object] | None]
"""Workers' messages. None only wakes the indexer."""

_SCAN_SLICE_SECONDS = 0.02
_FAILED_STARTS = 5
_FEW_FILES = 100
_HEAVY_BYTES = 1_000_000
_READER_PATIENCE_SECONDS = 60.0
_PURGE_CHECK_SECONDS = 300.0


class WorkersFailError(DesktopSearchError):
    """Workers keep dying with no file to blame."""


class Indexer:
    """After any error, close it and make another: the database is whole, but this memory may not match it."""

    def __init__(self, index_dir: Path, inbox: Inbox, enter: Enter | None) -> None:
        """`enter` is given if someone is watching."""
        self._index_dir = index_dir
        self._inbox = inbox
        self._enter = enter
        self._writer = Writer(index_dir)
        self._pool = Pool(index_dir, lambda worker, message: inbox.put((worker, message)))
        self._meter = Meter()
        self._failed_starts = 0
        self._next_purge_check = 0.0
        self._erasure_deadline: float | None = None
        self._working = self._tidying = True
        self._resting = False
        self.rules = Rules(Settings(), index_dir)
        try:
            self.tree = Tree(self._writer)
            self.erasing = bool(catalogue.meta(self._writer.db)["must_erase"])
        except BaseException:
            self._writer.close()
            raise
        self.drop_work()

    def close(self) -> None:
        self._pool.close()
        self._writer.close()

    def drop_work(self) -> None:
        """Forget all that is queued or under way. The next scan finds it again."""
        for worker in self._pool.busy:
            self._dismiss(worker)
        self._backlog = Backlog()
        backlog, live = self._backlog, self._enter is not None
        self.throttle = Throttle()
        self.scanner = Scanner(self._writer, self.tree, backlog, self.throttle, self.rules, self._enter)
        self._dispatcher = Dispatcher(self._writer, self.tree, backlog, self._pool, live=live)

    def configure(self, settings: Settings) -> None:
        """Follow new settings. Whatever they leave out is removed now, and erased before any other work."""
        was_active = {path for path, root in self.rules.roots.items() if not root.folder.paused}
        self.rules = self.scanner.rules = Rules(settings, self._index_dir)
        stored = json.loads(catalogue.meta(self._writer.db)["coverage"] or "{}")
        narrower = self.rules.is_narrower_than(stored)
        if narrower or any(
            root.folder.paused for path, root in self.rules.roots.items() if path in was_active
        ):
            self.drop_work()
        if stored != self.rules.coverage():
            with self._writer.transaction():
                if narrower:
                    self._prune()
                self._writer.set_meta("coverage", json.dumps(self.rules.coverage()))
        self._working = True

    def _prune(self) -> None:
        found = list(uncovered(self._writer.db, self.rules))
        self._writer.remove_files([(directory.id, name) for directory, names, _ in found for name in names])
        self.tree.remove([directory for directory, _, whole in found if whole])
        self._writer.order_erasure()
        self.erasing, self._erasure_deadline = True, None

    @property
    def idle(self) -> bool:
        return not (self._working or self._tidying or self.erasing or self.scanner.busy)

    def step(self, patience: float) -> None:
        """Do a short slice of work. With none at hand, wait that long for a message."""
        was_idle = self.idle
        if self._resting:
            self._meter = Meter()
        self.scanner.look_at_files(self.throttle.release())
        if self.scanner.busy and not self.erasing:
            self.scanner.advance(_SCAN_SLICE_SECONDS)
            self._working = True
        if self._backlog.overtaken:
            self._cut_short()
        if self._working:
            self._dispatch()
        if self._tidying:
            self._tidying = self._writer.sweep() or (not self._working and self._writer.shrink())
        if self.erasing and not (self._working or self._tidying):
            self._finish_erasing()
        for worker, fault in self._pool.supervise():
            self._lose(worker, fault)

        at_hand = self._tidying or (self.idle and not was_idle) or (self.scanner.busy and not self.erasing)
        wait = (
            0
            if at_hand
            else self.throttle.seconds_to_release(min(patience, 0.05) if self.erasing else patience)
        )
        try:
            item = self._inbox.get(timeout=0.25 if self._working and not (at_hand or wait) else wait)
            while True:
                if item and item[0] in self._pool.workers:
                    self._receive(*item)
                item = self._inbox.get_nowait()
        except queue.Empty:
            self._resting = self.idle

    def housekeep(self) -> None:
        """Purge the words of files deleted long ago, and their old copies in the log."""
        due = time.monotonic() > self._next_purge_check
        if due:
            self._next_purge_check = time.monotonic() + _PURGE_CHECK_SECONDS
            self._working = True
            database.discard_damaged(self._index_dir, before=time.time() - PURGE_AFTER_SECONDS)
        self._writer.trim_log(now=due)

    def _cut_short(self) -> None:
        """Have back the files that changed while they lay in a long task."""
        overtaken = self._backlog.overtaken
        for worker in self._pool.busy:
            task = worker.task
            if not isinstance(task, ReadTask) or (worker.pulse.hurried and not task.ocr):
                continue
            if overtaken.isdisjoint(job.key for job in task.files):
                continue
            if task.ocr:
                self._dismiss(worker)
                self._land([job.key for job in task.files], [])
            else:
                worker.pulse.hurry()

    def _dispatch(self) -> None:
        was_working = self._working
        self._working = self._dispatcher.dispatch(
            self.rules, scanning=self.scanner.in_bulk and not self.erasing
        )
        backlog = self._backlog
        if not (backlog.urgent or backlog.bulk or backlog.in_flight or self.scanner.busy):
            backlog.arrivals.clear()
            self.scanner.look_at_postponed()
        self._tidying |= was_working and not self._working

    def _finish_erasing(self) -> None:
        if self._erasure_deadline is None:
            self._writer.scrub()
            self._erasure_deadline = time.monotonic() + _READER_PATIENCE_SECONDS
        if self._writer.empty_log():
            self._writer.set_meta("must_erase", 0)
            self.erasing = False
        elif time.monotonic() > self._erasure_deadline:
            raise DesktopSearchError("Erasing cannot finish while another program is reading the index.")

    def _receive(self, worker: Worker, message: object) -> None:
        worker.acknowledge()
        task = worker.task
        self._working = True
        if isinstance(message, DesktopSearchError):
            raise message
        if isinstance(message, Done):
            self._failed_starts = 0
        if isinstance(message, Ready):
            worker.ready = True
        elif isinstance(message, Staged):
            self._writer.stage(message.rows)
        elif isinstance(message, Lost):
            self._lose(worker, message)
        elif isinstance(message, Done) and isinstance(task, MergeTask):
            self._writer.replace(task.segments, message.segment)
            worker.release()
            self._tidying = True
        elif isinstance(message, Done) and isinstance(task, ReadTask):
            worker.release()
            self._hand_back(task, task.files[message.taken :])
            if self._backlog.bulk:
                # The worker should not stand still while its batch is committed.
                self._dispatch()
            self._commit(task, message)

    def _commit(self, task: ReadTask, done: Done) -> None:
        with self._writer.transaction():
            self._writer.remove_entries(done.replaced)
            self._writer.save_files(done.files)
            if done.segment:
                self._writer.publish(done.segment, done.entries)
            known, voided = self.tree.by_id, self._backlog.voided
            self._writer.remove_files(
                [row[:2] for row in done.files if row[0] not in known or row[:2] in voided]
            )
        self._writer.abandon(task.batch)
        self._tidying = True
        jobs = task.files[: done.taken]
        self._note_costs(jobs, 0 if task.ocr else done.seconds)
        scans = [row for row in done.files if row.state == State.AWAITS_OCR]
        for row in scans if scans and not task.ocr and ocr_available() else ():
            self._backlog.ocr.add(row[:2], row.size)
        self._land([job.key for job in jobs], done.vanished)
        arrived = self._backlog.arrivals.intersection(likeness_of(row.size, row.mtime) for row in done.files)
        if arrived:
            self._backlog.arrivals -= arrived
            self.scanner.look_at_postponed()

    def _note_costs(self, jobs: list[FileJob], seconds: float) -> None:
        weight = sum(weight_of(job.size) for job in jobs)
        tasks = (worker.task for worker in self._pool.busy)
        under_way = sum(
            weight_of(job.size) for task in tasks if isinstance(task, ReadTask) for job in task.files
        )
        self._meter.count(len(jobs), weight, self._backlog.bulk.weight + under_way)
        started = time.monotonic() - seconds
        for job in jobs:
            if len(jobs) <= _FEW_FILES or job.size >= _HEAVY_BYTES:
                self.throttle.note_reading(job.key, seconds * weight_of(job.size) / weight, started)

    def _land(self, files: list[FileKey], vanished: list[FileKey]) -> None:
        self.scanner.look_at_files([*vanished, *filter(self._backlog.land, files)])

    def _hand_back(self, task: ReadTask, jobs: list[FileJob]) -> None:
        backlog = self._backlog
        saved = [job.key for job in jobs if job.key in backlog.overtaken]
        for job in reversed(jobs):
            backlog.land(job.key)
            (backlog.urgent if task.urgent else backlog.bulk).add(job.key, job.size, first=True)
        self.scanner.look_at_files(saved)

    def _dismiss(self, worker: Worker) -> None:
        self._pool.dismiss(worker)
        if worker.task:
            self._writer.abandon(worker.task.batch)
        self._working = self._tidying = True

    def _lose(self, worker: Worker, loss: Lost) -> None:
        """Narrow the blame down to one file. It gets a second chance, as the worker may have been killed."""
        task, place = worker.task, worker.pulse.file
        self._dismiss(worker)
        if not isinstance(task, ReadTask) or task.failure:
            self._failed_starts += 1
            if self._failed_starts >= _FAILED_STARTS:
                raise WorkersFailError("The processes that build the index keep stopping.")
            if isinstance(task, ReadTask):
                self._dispatcher.retries.append(task)
        elif place == NO_FILE and len(task.files) > 1:
            half = len(task.files) // 2
            self._dispatcher.retries += [
                replace(task, files=part) for part in (task.files[:half], task.files[half:])
            ]
        else:
            suspect = task.files[place]
            self._hand_back(task, [job for job in task.files if job is not suspect])
            guilty = loss.certain or task.retry
            if guilty and task.ocr:
                self._writer.give_up_ocr(suspect.key, loss.reason)
                self._land([suspect.key], [])
            else:
                self._dispatcher.retries.append(
                    replace(task, files=[suspect], retry=True, failure=loss.reason * guilty)
                )

    def progress(self) -> Progress:
        reading = [
            (worker.task, worker.pulse.file)
            for worker in self._pool.busy
            if isinstance(worker.task, ReadTask)
        ]
        left = len(self._backlog) + sum(map(len, self._backlog.in_flight.values()))
        if self.scanner.in_bulk:
            state = "scanning"
        elif left:
            only_ocr = not self._backlog.bulk and reading and all(task.ocr for task, _ in reading)
            state = "ocr" if only_ocr else "indexing"
        else:
            state = "idle" if self.idle else "tidying"
        return self._meter.progress(state, sum(max(place, 0) for _, place in reading), left)
