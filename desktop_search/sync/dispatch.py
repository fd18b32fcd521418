"""Decides what each free worker does next."""

import math
import time
from collections import deque

from desktop_search.index.merge_policy import SegmentSize, choose_merge
from desktop_search.index.writer import Writer
from desktop_search.sync.backlog import Backlog, Lane, weight_of
from desktop_search.sync.jobs import FileJob, MergeTask, ReadTask, Task
from desktop_search.sync.pool import Pool
from desktop_search.sync.rules import Rules
from desktop_search.sync.tree import Tree

PURGE_AFTER_SECONDS = 6 * 3600
_FIRST_BATCH_SECONDS, _BATCH_SECONDS = 0.15, 3.0
_TEXT_BYTES_IN_MEMORY = 32_000_000
_LEAST_TEXT_BYTES, _MOST_TEXT_BYTES = 8_500_000, 16_000_000
_BATCHES_OF_LEAST_SIZE = 8
_LEAST_WEIGHT, _MOST_WEIGHT = 500_000, 60_000_000
_MOST_FILES = 8500


class Dispatcher:
    def __init__(self, writer: Writer, tree: Tree, backlog: Backlog, pool: Pool, *, live: bool) -> None:
        self._writer = writer
        self._tree = tree
        self._backlog = backlog
        self._pool = pool
        self._live = live
        self._seconds = _FIRST_BATCH_SECONDS
        self._most_weight = 0
        self.retries: deque[ReadTask] = deque()
        """Files of lost tasks. They still count as in flight."""

    def segment_sizes(self) -> list[SegmentSize]:
        return self._writer.segment_sizes(time.time() - PURGE_AFTER_SECONDS)

    def next_merge(self, *, in_bulk: bool) -> list[int]:
        """Only one merge runs at a time."""
        if any(isinstance(worker.task, MergeTask) for worker in self._pool.busy):
            return []
        sizes = self.segment_sizes()
        if emptied := [size.id for size in sizes if not size.live_slots]:
            self._writer.replace(emptied, None)
        return choose_merge([size for size in sizes if size.live_slots], in_bulk=in_bulk)

    def dispatch(self, rules: Rules, *, scanning: bool) -> bool:
        """Returns whether any work is under way or waiting."""
        pool, backlog = self._pool, self._backlog
        while True:
            tasks = [worker.task for worker in pool.busy]
            reading = [task for task in tasks if isinstance(task, ReadTask) and not task.urgent]
            room = pool.bulk_size - len(reading) - any(isinstance(task, MergeTask) for task in tasks)
            in_bulk = bool(scanning or backlog.bulk or reading)
            merge = self.next_merge(in_bulk=in_bulk) if room > 0 else []
            if not (merge or backlog or self.retries or tasks):
                self._seconds, self._most_weight = _FIRST_BATCH_SECONDS, 0
                return False

            waiting = (
                bool(merge)
                + len(self.retries)
                + len(backlog.ocr)
                + math.ceil(backlog.bulk.weight / _LEAST_WEIGHT)
            )
            # While bulk work runs, one worker stands by for a saved file.
            spare = bool(backlog.urgent) or (self._live and bool(reading))
            pool.grow_to(min(len(tasks) + min(waiting, max(room, 0)) + spare, pool.bulk_size + 1))
            worker = pool.free_worker()
            task = worker and self._next_task(rules, merge, reading, room > 0, in_bulk)
            if not worker or not task:
                if worker and room > 0 and not scanning:
                    for other in pool.busy:
                        other.pulse.hurry()
                return True
            if isinstance(task, MergeTask) or task.files:
                task.batch = self._writer.open_batch()
                worker.assign(task)

    def _next_task(
        self, rules: Rules, merge: list[int], reading: list[ReadTask], has_room: bool, in_bulk: bool
    ) -> Task | None:
        backlog, workers = self._backlog, self._pool.bulk_size
        if backlog.urgent:
            return ReadTask(
                self._take(backlog.urgent, rules, math.inf, _MOST_FILES), seconds=0.2, urgent=True
            )
        if not has_room:
            return None
        if merge:
            return MergeTask(merge)
        if self.retries:
            return self.retries.popleft()
        if backlog.bulk:
            under_way = sum(weight_of(job.size) for task in reading for job in task.files)
            share = min(max((backlog.bulk.weight + under_way) / workers, _LEAST_WEIGHT), _MOST_WEIGHT)
            # For someone who is watching, the first batches are short, so that results appear at once.
            seconds = self._seconds if self._live else _BATCH_SECONDS
            self._seconds = min(1.6 * self._seconds, _BATCH_SECONDS)
            # Large batches save merging, which only a large folder needs; small ones save memory.
            self._most_weight = max(self._most_weight, backlog.bulk.weight)
            wanted = max(self._most_weight // _BATCHES_OF_LEAST_SIZE, _LEAST_TEXT_BYTES)
            text_bytes = min(wanted, _TEXT_BYTES_IN_MEMORY // workers, _MOST_TEXT_BYTES)
            return ReadTask(self._take(backlog.bulk, rules, share, _MOST_FILES), 0, seconds, text_bytes)
        if backlog.ocr and not in_bulk:
            return ReadTask(self._take(backlog.ocr, rules, math.inf, 1), ocr=True)
        return None

    def _take(self, lane: Lane, rules: Rules, most_weight: float, most_files: int) -> list[FileJob]:
        jobs, last, directory, root = [], 0, None, None
        for file, size in lane.take(most_weight, most_files):
            if file[0] != last:
                last, directory = file[0], self._tree.by_id.get(file[0])
                root = rules.root_of(directory.path) if directory else None
            if directory and root:
                self._backlog.depart(file)
                jobs.append(FileJob(*file, directory.path, size, root.folder.pictures))
        return jobs
