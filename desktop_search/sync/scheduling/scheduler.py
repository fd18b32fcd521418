"""The one owner of pending work. Its methods are events, and `tick` answers them with commands."""

import math
from collections.abc import Collection, Iterable

from desktop_search.index.catalogue import FileKey
from desktop_search.index.merge_policy import SegmentSize
from desktop_search.messages import Message
from desktop_search.sync.scheduling.backlog import IN_FLIGHT, Backlog, FileState, PendingFile, weight_of
from desktop_search.sync.scheduling.commands import (
    Assignment,
    Cancel,
    Command,
    Conditions,
    Difference,
    GiveUpOcr,
    Hurry,
    Look,
    Need,
    Outcome,
)
from desktop_search.sync.scheduling.pacing import COMMIT_BYTES, Pacer
from desktop_search.sync.scheduling.planner import Planner
from desktop_search.sync.scheduling.work import OCR, SAVED, SAVED_LARGE, Action, Work, work_for, work_for_save

_MOST_SAVES = 100
"""More at once are a copy or a checkout, and nobody waits for any one of them."""
_RESTART_SECONDS = 0.5
"""What replacing a worker costs."""


class Scheduler:
    def __init__(self, *, watching: bool) -> None:
        self._backlog = Backlog()
        self._pacer = Pacer()
        self._planner = Planner(self._backlog, watching=watching)
        self._commands: list[Command] = []
        self._is_planned = False
        """Whether a tick has seen the segments as they are now."""
        self._was_scanning = False
        """The last tick may have put work off until the scan is over."""

    # What a scan found

    def looked(self, directory: int, names: Collection[bytes] | None, present: Collection[bytes]) -> None:
        """Of those names, or of all, only the `present` ones are files that belong in the index."""
        files = self._backlog.in_directory(directory)
        for name in list(files) if names is None else files.keys() & names:
            file = files[name]
            if name not in present:
                self._drop(file)
            elif file.state is FileState.READING:
                file.state = FileState.STALE

    def seen(
        self,
        volume: bytes,
        directory: int,
        found: Iterable[Difference],
        *,
        saved: bool,
        now: float,
        today: float,
    ) -> None:
        """`saved` says that an event led to them. `today` is the time by the clock that files go by."""
        files = self._backlog.in_directory(directory)
        for name, size, mtime, need in found:
            is_save = saved and need in (Need.NEW, Need.CHANGED)
            if file := files.get(name):
                is_same = (file.size, file.mtime) == (size, mtime)
                if file.state in IN_FLIGHT:
                    self._overtake(file, is_save and not is_same)
                    continue
                if (
                    is_same
                    and (file.work is OCR) == (need is Need.OCR)
                    and (file.work.is_save or not is_save)
                ):
                    continue
                self._backlog.remove(file)
            if need is Need.OCR:
                work = OCR
            elif is_save and self._backlog.waiting(SAVED) + self._backlog.waiting(SAVED_LARGE) < _MOST_SAVES:
                work = work_for_save(size)
            else:
                work = work_for(name, size, today - mtime / 1e9)
            was_paced = file is not None and file.is_paced
            file = PendingFile(directory, name, volume, size, mtime, work, unnamed=need is Need.NEW)
            file.is_paced = is_save or need is Need.CHANGED or was_paced
            self._backlog.add(file)
            if file.is_paced and self._pacer.must_rest(file.key, now):
                file.state = FileState.RESTING
            else:
                self._backlog.enqueue(file)

    def gone(self, files: Iterable[FileKey]) -> None:
        """They were removed from the catalogue."""
        for directory, name in files:
            if file := self._backlog.in_directory(directory).get(name):
                self._drop(file)

    def out_of_sight(self, directory: int) -> None:
        """It went offline. Its files are not gone, so one that a worker has keeps its place in the index."""
        files = self._backlog.in_directory(directory)
        self.looked(directory, None, {name for name, file in files.items() if file.state in IN_FLIGHT})

    def offline(self, volume: bytes) -> None:
        """Its files are found again once it answers."""
        self._forget([each for each in self.running if each.volume == volume], volume)

    def reset(self) -> None:
        """Forget all files, as when the rules have changed. The next scan finds them again."""
        self._forget(list(self.running), None)

    def _forget(self, assignments: list[Assignment], volume: bytes | None) -> None:
        for assignment in assignments:
            self._cancel(assignment)
        for file in [file for file in self._backlog if volume in (None, file.volume)]:
            self._pacer.forget(file.key)
            self._backlog.remove(file)

    def _drop(self, file: PendingFile) -> None:
        if file.state in IN_FLIGHT:
            file.state = FileState.VOID
        else:
            self._pacer.forget(file.key)
            self._backlog.remove(file)

    def _overtake(self, file: PendingFile, is_save: bool) -> None:
        """A file that is saved while it lies in a long task should not wait for that."""
        if file.state is FileState.READING:
            file.state = FileState.STALE
        if not is_save or file.work.is_save:
            return
        for assignment in [each for each in self.running if each.work is file.work and file in each.files]:
            if file.work is OCR:
                self._cancel(assignment)
                self._settle(assignment.files)
            else:
                self._commands.append(Hurry(assignment))

    def _cancel(self, assignment: Assignment) -> None:
        self._planner.end(assignment, finished=False)
        self._commands.append(Cancel(assignment))

    # What else there is to do

    def segments_changed(self, sizes: list[SegmentSize]) -> None:
        self._planner.segments, self._is_planned = sizes, False

    def verify(self) -> None:
        self._planner.wants_verification, self._is_planned = True, False

    def end_rests(self) -> None:
        """Someone asked for an update."""
        self._pacer.clear_debts()
        self._is_planned = False

    # What became of a task

    def unwanted(self, assignment: Assignment) -> set[FileKey]:
        """The files whose rows must not be committed. Ask before `done`."""
        if assignment.work.action is Action.NAME:
            gone = (FileState.SETTLED, FileState.VOID)
            return {file.key for file in assignment.files if file.state in gone}
        return {file.key for file in assignment.files if file.state is FileState.VOID}

    def worker_freed(self, assignment: Assignment, taken: int) -> None:
        """It dealt with so many of its files, which are not yet committed. The others are handed back."""
        self._planner.end(assignment, finished=True)
        if assignment.work.action is not Action.NAME:
            self._hand_back(assignment.files[taken:])
            del assignment.files[taken:]

    def done(self, assignment: Assignment, outcome: Outcome, now: float) -> None:
        """Its result is committed."""
        self._is_planned = False
        if assignment.work.action is Action.NAME:
            for file in assignment.files:
                file.unnamed = False
            return
        read = assignment.files
        if assignment.work.action is Action.READ:
            self._charge(read, outcome, now)
        special = outcome.vanished | outcome.awaiting_ocr
        scans = []
        for file in read:
            if not special or file.state is not FileState.READING:
                continue
            if file.key in outcome.vanished:
                file.state = FileState.STALE
            elif file.key in outcome.awaiting_ocr:
                scans.append(file)
        self._settle(read)
        for file in scans:
            scan = PendingFile(
                file.directory, file.name, file.volume, file.size, file.mtime, OCR, unnamed=False
            )
            self._backlog.add(scan)
            self._backlog.enqueue(scan)

    def stalled(self, assignment: Assignment, is_stalled: bool) -> None:
        assignment.is_stalled = is_stalled

    def lost(
        self, assignment: Assignment, place: int | None, problem: Message, now: float, *, certain: bool
    ) -> bool:
        """Its worker died, on the file at that place if any. Returns whether the blame was narrowed.

        A file gets a second chance unless the blame is `certain`, as the worker may have been killed.
        """
        self._planner.end(assignment, finished=False)
        files = assignment.files
        if assignment.work.action is Action.NAME:
            for file in files:
                if file.state is not FileState.SETTLED:
                    self._backlog.await_name(file)
            return False
        if not files:
            return False
        if place is None and len(files) > 1:
            for file in files:
                file.batch_limit = len(files) // 2
            self._hand_back(files)
            return True
        suspect = files[place or 0]
        narrowed = suspect.problem is None
        self._charge([suspect], Outcome(seconds=now - assignment.started + _RESTART_SECONDS), now)
        self._hand_back([file for file in files if file is not suspect])
        if (certain or suspect.has_crashed) and suspect.state is not FileState.VOID:
            suspect.problem = problem
        suspect.has_crashed, suspect.batch_limit = True, 1
        if suspect.problem and suspect.work is OCR:
            self._commands.append(GiveUpOcr(suspect.key, problem))
            self._settle([suspect])
        else:
            self._hand_back([suspect])
        return narrowed

    def _charge(self, files: list[PendingFile], outcome: Outcome, now: float) -> None:
        weight = sum(weight_of(file.size) for file in files)
        for file in files:
            if file.is_paced:
                share = weight_of(file.size) / weight
                self._pacer.charge(
                    file.key, share * outcome.seconds, share * (outcome.stored_bytes + COMMIT_BYTES), now
                )

    def _settle(self, files: list[PendingFile]) -> None:
        if again := [file.key for file in files if file.state is not FileState.READING]:
            self._commands.append(Look(again))
        for file in files:
            self._backlog.remove(file)

    def _hand_back(self, files: list[PendingFile]) -> None:
        self._settle([file for file in files if file.state is FileState.VOID])
        if stale := [file.key for file in files if file.state is FileState.STALE]:
            self._commands.append(Look(stale))
        for file in reversed(files):
            if file.state is not FileState.SETTLED:
                self._backlog.enqueue(file)

    # The answer

    def tick(self, conditions: Conditions, now: float) -> list[Command]:
        for directory, name in self._pacer.rested(now):
            self._backlog.enqueue(self._backlog.in_directory(directory)[name])
        self._is_planned, self._was_scanning = True, conditions.scanning
        return [*self.take_commands(), *self._planner.plan(conditions, now)]

    def take_commands(self) -> list[Command]:
        """Those that events have led to since the last tick. They need no free worker."""
        commands, self._commands = self._commands, []
        return commands

    @property
    def running(self) -> list[Assignment]:
        return self._planner.running

    def seconds_to_wait(self, now: float) -> float:
        """How long it can do without a tick, if no event comes."""
        if self._commands or not self._is_planned:
            return 0.0
        release = self._pacer.next_release()
        return math.inf if release is None else max(release - now, 0.0)

    @property
    def resting(self) -> int:
        return self._pacer.resting

    @property
    def files_left(self) -> int:
        """Without the resting ones."""
        return self._backlog.count - self._pacer.resting

    @property
    def weight_left(self) -> int:
        return self._planner.reading_weight()

    @property
    def is_reading(self) -> bool:
        return self._planner.is_reading

    @property
    def has_work(self) -> bool:
        """Resting files do not count."""
        needs_tick = self._commands or self._was_scanning or not self._is_planned
        return bool(self.files_left or self.foremost or needs_tick)

    @property
    def foremost(self) -> Work | None:
        """The most important work that is under way or waiting, as of the last tick."""
        return self._planner.foremost

    def names_in(self, directory: int) -> list[bytes]:
        """Of the files there that it has yet to settle."""
        return list(self._backlog.in_directory(directory))

    def is_pending(self, file: FileKey) -> bool:
        """Whether it has yet to be read as it now is."""
        return self.state_of(file) not in (FileState.SETTLED, FileState.READING)

    def state_of(self, file: FileKey) -> FileState:
        pending = self._backlog.in_directory(file.directory).get(file.name)
        return pending.state if pending else FileState.SETTLED
