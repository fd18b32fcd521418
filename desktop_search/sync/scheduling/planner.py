"""Goes down the table of work, and fills the free workers. It belongs to the scheduler."""

import math
from collections.abc import Iterator

from desktop_search.index.merge_policy import SegmentSize, choose_merge
from desktop_search.sync.scheduling.backlog import Backlog, FileState, weight_of
from desktop_search.sync.scheduling.commands import Assignment, Command, Conditions, Hire, Hurry
from desktop_search.sync.scheduling.work import BY_PRIORITY, NAMES, Action, Work

_READING = tuple(work for work in BY_PRIORITY if work.action is Action.READ)
_BULK_READING = tuple(work for work in _READING if not work.is_save)

_SAVE_SECONDS = 0.2
_FIRST_BATCH_SECONDS, _BATCH_SECONDS, _BATCH_GROWTH = 0.15, 3.0, 1.6
"""For someone who is watching, the first batches are short, so that results appear at once."""
_TEXT_BYTES_IN_MEMORY = 32_000_000
_LEAST_TEXT_BYTES, _MOST_TEXT_BYTES = 8_500_000, 16_000_000
_BATCHES_OF_LEAST_SIZE = 8
"""Large batches save merging, which only a large folder needs; small ones save memory."""
_LEAST_WEIGHT, _MOST_WEIGHT = 500_000, 60_000_000
"""Less is not worth a worker of its own. More would be handed back."""
_NAMING_DELAY_SECONDS, _MANY_NAMES = 2.0, 6000
"""Fewer files are often read within this time, and then need not be named first."""
_EXTRA_WORKER_SECONDS = 0.5
"""About what starting a worker takes, so a younger task is worth waiting for."""


class Planner:
    def __init__(self, backlog: Backlog, *, watching: bool) -> None:
        self._backlog = backlog
        self._watching = watching
        self.running: list[Assignment] = []
        self.segments: list[SegmentSize] = []
        self.wants_verification = False
        self.foremost: Work | None = None
        self._seconds = _FIRST_BATCH_SECONDS
        self._most_weight = 0
        self._unnamed_since: float | None = None

    def end(self, assignment: Assignment, *, finished: bool) -> None:
        self.running.remove(assignment)
        if finished and assignment.work.action is Action.VERIFY:
            self.wants_verification = False

    def reading_weight(self, works: tuple[Work, ...] = _READING) -> int:
        under_way = sum(each.weight for each in self.running if each.work in works)
        return under_way + sum(map(self._backlog.weight, works))

    @property
    def is_reading(self) -> bool:
        return self.reading_weight() > 0

    def plan(self, conditions: Conditions, now: float) -> list[Command]:
        commands: list[Command] = []
        free, wanted, pending = conditions.free_workers, 0, []
        in_bulk = conditions.scanning or self.reading_weight(_BULK_READING) > 0
        for work in BY_PRIORITY:
            if conditions.erasing and not work.while_erasing:
                continue
            if work.waits_for_reading and in_bulk:
                continue
            while tasks := self._tasks_waiting(work, in_bulk, now):
                room = self._room_for(work, conditions.cores, now) - wanted
                assignment = self._assign(work, conditions, in_bulk, now) if room > 0 and free else None
                if assignment is None:
                    if self._volume_for(work, conditions.cores) is not None:
                        wanted += max(min(tasks, room), 0)
                    pending.append(work)
                    break
                self.running.append(assignment)
                commands.append(assignment)
                free -= 1

        active = {*pending, *(each.work for each in self.running)}
        self.foremost = next((work for work in BY_PRIORITY if work in active), None)
        if not in_bulk:
            self._seconds, self._most_weight = _FIRST_BATCH_SECONDS, 0
        bulk = [each for each in self.running if each.work in _BULK_READING]
        if free and len(self.running) < conditions.cores and not conditions.scanning:
            commands += map(Hurry, bulk)
        # While bulk work runs, one worker stands by for a saved file.
        standby = self._watching and bool(bulk) and len(self.running) + wanted <= conditions.cores
        return [*commands, Hire(len(self.running) + wanted + standby)]

    def _room_for(self, work: Work, cores: int, now: float) -> int:
        active = [each for each in self.running if not each.is_stalled]
        young = [each for each in active if now - each.started < _EXTRA_WORKER_SECONDS]
        if work.is_save:
            must_wait = any(each.work is work for each in young)
            return 0 if must_wait else cores + work.extra_workers - len(active)
        return cores + (0 if young else work.extra_workers) - len(active)

    def _volume_for(self, work: Work, cores: int) -> bytes | None:
        """The one with the fewest tasks, so that a slow drive never holds every worker."""
        if not work.most_files:
            return b""
        load = {
            volume: sum(each.volume == volume for each in self.running)
            for volume in self._backlog.volumes(work)
        }
        volume = min(load, key=load.__getitem__)
        return volume if load[volume] < cores + work.extra_workers else None

    def _tasks_waiting(self, work: Work, in_bulk: bool, now: float) -> int:
        """Roughly how many workers it could use."""
        if not work.most_files:
            return sum(1 for _ in self._segment_tasks(work, in_bulk))
        files = self._backlog.waiting(work)
        if work is NAMES:
            self._unnamed_since = (
                (now if self._unnamed_since is None else self._unnamed_since) if files else None
            )
            is_late = self._unnamed_since is not None and now - self._unnamed_since > _NAMING_DELAY_SECONDS
            return math.ceil(files / work.most_files) if is_late or files >= _MANY_NAMES else 0
        if work in _BULK_READING:
            return min(files, math.ceil(self._backlog.weight(work) / _LEAST_WEIGHT))
        return min(files, 1) if work.is_save else files

    def _segment_tasks(self, work: Work, in_bulk: bool) -> Iterator[list[int]]:
        same = [each for each in self.running if each.work is work]
        outdated = [size.id for size in self.segments if size.outdated]
        if work.action is Action.REVISE:
            yield from ([number] for number in outdated if all(number not in each.segments for each in same))
        elif same or outdated:
            return
        elif work.action is Action.MERGE and (merge := choose_merge(self.segments, in_bulk=in_bulk)):
            yield merge
        elif work.action is Action.VERIFY and self.wants_verification:
            yield []

    def _assign(self, work: Work, conditions: Conditions, in_bulk: bool, now: float) -> Assignment | None:
        volume = self._volume_for(work, conditions.cores)
        if volume is None:
            return None
        if not work.most_files:
            return Assignment(work, now, segments=next(self._segment_tasks(work, in_bulk)))
        assignment = Assignment(work, now, volume=volume, seconds=_SAVE_SECONDS, text_bytes=_MOST_TEXT_BYTES)
        share = self._size_batch(assignment, conditions.cores) if work in _BULK_READING else math.inf
        assignment.files = self._backlog.take(work, volume, share)
        if work is not NAMES:
            for file in assignment.files:
                file.state = FileState.READING
                assignment.weight += weight_of(file.size)
        return assignment

    def _size_batch(self, assignment: Assignment, cores: int) -> float:
        """Sets its limits, and returns the weight of files to give it."""
        assignment.seconds = self._seconds if self._watching else _BATCH_SECONDS
        self._seconds = min(_BATCH_GROWTH * self._seconds, _BATCH_SECONDS)
        weight = self.reading_weight(_BULK_READING)
        self._most_weight = max(self._most_weight, weight)
        wanted = max(self._most_weight // _BATCHES_OF_LEAST_SIZE, _LEAST_TEXT_BYTES)
        assignment.text_bytes = min(wanted, _TEXT_BYTES_IN_MEMORY // cores, _MOST_TEXT_BYTES)
        return min(max(weight / cores, _LEAST_WEIGHT), _MOST_WEIGHT)
