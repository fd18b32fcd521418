"""The thread that commits. It passes events to the scheduler, and its commands on. It waits for no folder."""

import json
import math
import os
import queue
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from desktop_search.extract import ocr_available
from desktop_search.index import catalogue, storage
from desktop_search.index.writer import Writer
from desktop_search.settings import Settings
from desktop_search.sync import housekeeping
from desktop_search.sync.dispatcher import Dispatcher
from desktop_search.sync.erasure import Eraser
from desktop_search.sync.rules import coverage
from desktop_search.sync.rules.roots import Rules
from desktop_search.sync.scanning.mounts import mount_points
from desktop_search.sync.scanning.reconciler import Reconciler
from desktop_search.sync.scanning.scanner import Scanner, VolumeAnswer
from desktop_search.sync.scanning.tree import Tree
from desktop_search.sync.scanning.visits import Enter
from desktop_search.sync.scheduling.commands import Conditions
from desktop_search.sync.scheduling.meter import Meter
from desktop_search.sync.scheduling.scheduler import Scheduler
from desktop_search.sync.scheduling.work import OCR
from desktop_search.sync.status import IndexerState, Progress
from desktop_search.sync.text_version import REVISION, TEXT_VERSION
from desktop_search.sync.workers.pool import CHECK_SECONDS, Pool, Worker

Inbox = queue.SimpleQueue[tuple[Worker, object] | VolumeAnswer | None]
"""What workers and volumes send. None only wakes the indexer."""

PROBE_SECONDS = 1.0
"""Between checks that each volume is there and answers, as neither sends an event."""
_ERASURE_RETRY_SECONDS = 0.02


class Indexer:
    """After any error, close it and make another: the database is whole, but this memory may not match it."""

    def __init__(self, index_dir: Path, inbox: Inbox, enter: Enter | None, verified: float) -> None:
        """`enter` is given if someone is watching."""
        self._index_dir = index_dir
        self._inbox = inbox
        self._enter = enter or (lambda path, identity: None)
        self._writer = Writer(index_dir / storage.DATABASE_NAME, TEXT_VERSION)
        try:
            self.tree = Tree(self._writer)
        except BaseException:
            self._writer.close()
            raise
        self._pool = Pool(index_dir, lambda worker, message: inbox.put((worker, message)))
        self.scheduler = Scheduler(watching=enter is not None)
        self.scanner = Scanner(inbox.put)
        self.reconciler = Reconciler(self._writer, self.tree, self.scanner, self.scheduler, index_dir)
        self._housekeeper = housekeeping.Housekeeper(self._writer, index_dir, verified)
        self._eraser = Eraser(self._writer, index_dir)
        self._dispatcher = Dispatcher(
            self._writer,
            self.tree,
            self._pool,
            self.scheduler,
            self.reconciler,
            self._housekeeper.note_verified,
        )
        self.mounts: dict[bytes, bool] = {}
        self.is_erasing = self.is_upgrading = False
        self.is_probing = False
        self._segment_changes: int | None = None
        self._outdated = self._most_outdated = 0
        self._next_probe = 0.0
        self._was_idle = False

    def close(self) -> None:
        self._pool.close()
        self.scanner.close()
        with suppress(sqlite3.Error):
            self._housekeeper.close()

    # What it is told

    @property
    def rules(self) -> Rules:
        return self.reconciler.rules

    def configure(self, settings: Settings) -> None:
        """Follow new settings. Whatever they leave out is removed now, and erased before any other work."""
        was_active = set(self.active_roots)
        rules = self.reconciler.rules = Rules(settings, self._index_dir, self.tree.gitignore_at)
        meta = catalogue.meta(self._writer.db)
        stored = coverage.stored_coverage(meta)
        may_hide = coverage.may_hide(rules, stored)
        if may_hide or was_active - set(self.active_roots):
            self.drop_work()
        with self._writer.transaction():
            for old, new in coverage.moves_in(settings, stored).items():
                inside = list(self.tree.below(os.fsencode(old), set(map(os.fsencode, stored))))
                if inside and self.tree.move(inside, os.fsencode(new)):
                    stored[new] = stored.pop(old)
            if may_hide:
                found = self.reconciler.remover.remove_hidden(coverage.hidden_in(self._writer.db, rules))
                if found or coverage.asks_for_erasure(rules, stored):
                    self._eraser.order()
            self._writer.set_meta("coverage", json.dumps(coverage.coverage_of(rules)))
            self.is_upgrading = meta["revision"] != REVISION
            self._note_erasure()
            self._finish_upgrading()
        self.follow_mounts()

    @property
    def active_roots(self) -> list[bytes]:
        return [path for path, root in self.rules.roots.items() if root.is_active]

    def follow_mounts(self) -> set[bytes]:
        """Returns where a drive has come or gone, which sends no event."""
        before, self.mounts = self.mounts, mount_points()
        inner = (path for path in self.mounts if (root := self.rules.root_of(path)) and root.is_active)
        volumes = {*self.active_roots, *(path for path in inner if self._is_covered(path))}
        for path in self.scanner.volumes.keys() - volumes:
            self.scheduler.offline(path)
        self.scanner.follow(volumes)
        return before.keys() ^ self.mounts.keys()

    def _is_covered(self, path: bytes) -> bool:
        root = self.rules.root_of(path)
        return root is not None and not root.rule_for(path, True, gitignore=False)

    def rescan(self, paths: Iterable[bytes]) -> None:
        for path in paths:
            self.reconciler.can_ocr = ocr_available()
            self.scanner.rescan(path)

    def try_everything_again(self) -> None:
        """Someone asked for an update, so nothing rests and nothing that failed is passed over."""
        self.scheduler.end_rests()
        self.scanner.end_rests(time.monotonic())
        self.reconciler.retried.clear()
        self.verify_if_due()

    def verify_if_due(self) -> None:
        if self._housekeeper.needs_verifying():
            self.scheduler.verify()

    def drop_work(self) -> None:
        """Forget all that is queued or under way. The next scan finds it again."""
        self.scheduler.reset()
        self.scanner.drop_visits()
        self.reconciler.remover.reset()
        self._dispatcher.execute(self.scheduler.take_commands())

    def purge(self) -> None:
        self.drop_work()
        self._eraser.order()
        self._note_erasure()

    def housekeep(self, now: float) -> None:
        if self._housekeeper.make_round(now, is_idle=self.is_idle):
            self._segment_changes = None

    # Its turn

    @property
    def is_idle(self) -> bool:
        """Only files that are resting, if any, are left."""
        scanning = self.scanner.has_visits(urgent=True) or self.scanner.has_visits(urgent=False)
        others = self._is_held or self._dispatcher.has_waste or self.reconciler.remover.is_waiting
        return not (scanning or others or self.scheduler.has_work)

    @property
    def _is_held(self) -> bool:
        """An erasure and an upgrade go before all else."""
        return self.is_erasing or self.is_upgrading

    def step(self, longest_wait: float) -> None:
        """Do a short slice of work. With none at hand, wait that long for a message."""
        now = time.monotonic()
        if self._was_idle:
            self._dispatcher.meter = Meter(now)
        for volume in self.scanner.supervise(now):
            self.reconciler.give_up(volume)
        self.reconciler.remover.finish_passes(self.scanner, now)
        self._dispatcher.supervise(now)
        self._tick()
        if not (
            self.scheduler.is_reading or self.scanner.has_visits(urgent=True) or self.scanner.brings_bulk(now)
        ):
            self.reconciler.note_read(None)
        self._scan(now)
        self._tidy()
        is_idle = self.is_idle
        has_news, self._was_idle = is_idle and not self._was_idle, is_idle
        self._receive(0 if has_news else self._seconds_to_wait(longest_wait, now))

    def _tick(self) -> None:
        now = time.monotonic()
        if self._segment_changes != self._writer.segment_changes:
            self._follow_segments()
        self._dispatcher.execute(self.scheduler.take_commands())
        conditions = Conditions(
            self._pool.cores, len(self._pool.free), self.scanner.brings_bulk(now), self._is_held
        )
        self._dispatcher.execute(self.scheduler.tick(conditions, now))

    def _follow_segments(self) -> None:
        self._note_erasure()
        self._eraser.start_over()
        before = math.inf if self.is_erasing else time.time() - housekeeping.PURGE_AFTER_SECONDS
        sizes = self._writer.segment_sizes(before)
        in_use = {number for each in self.scheduler.running for number in each.segments}
        if emptied := [size.id for size in sizes if not size.live_slots and size.id not in in_use]:
            self._writer.replace(emptied, None)
            self._dispatcher.has_waste = True
        sizes = [size for size in sizes if size.live_slots]
        self.scheduler.segments_changed(sizes)
        self._outdated = sum(size.outdated for size in sizes)
        self._most_outdated = max(self._most_outdated, self._outdated)
        self._segment_changes = self._writer.segment_changes

    def _note_erasure(self) -> None:
        if self._eraser.is_ordered != self.is_erasing:
            self.is_erasing, self._segment_changes = not self.is_erasing, None

    def _scan(self, now: float) -> None:
        if self._is_held:
            return
        probe = self.is_probing and now > self._next_probe
        if probe:
            self._next_probe = now + PROBE_SECONDS
        self.scanner.advance(self.reconciler.surroundings(self._enter), now, probe=probe)

    def _tidy(self) -> None:
        is_quiet = self.scheduler.foremost is None and self._segment_changes == self._writer.segment_changes
        if self._dispatcher.has_waste:
            self._dispatcher.has_waste = self._writer.sweep() or (is_quiet and self._writer.shrink())
        elif is_quiet and self._is_held:
            if self.is_erasing and self._eraser.finish():
                self._note_erasure()
            self._finish_upgrading()

    def _finish_upgrading(self) -> None:
        if (
            self.is_upgrading
            and not self.is_erasing
            and not any(s.outdated for s in self._writer.segment_sizes(0))
        ):
            self._writer.set_meta("revision", REVISION)
            self.is_upgrading = False

    def _seconds_to_wait(self, longest: float, now: float) -> float:
        if self._dispatcher.has_waste or self._segment_changes != self._writer.segment_changes:
            return 0
        if self._is_held and self.scheduler.foremost is None:
            return _ERASURE_RETRY_SECONDS
        return min(longest if self.is_idle else CHECK_SECONDS, self.scheduler.seconds_to_wait(now))

    def _receive(self, seconds: float) -> None:
        with suppress(queue.Empty):
            message = self._inbox.get(timeout=seconds)
            # What arrives meanwhile waits for the next step, so that busy workers hold nothing else up.
            for later in [message, *(self._inbox.get_nowait() for _ in range(self._inbox.qsize()))]:
                if isinstance(later, VolumeAnswer):
                    self.reconciler.receive(later, time.monotonic())
                elif later:
                    self._dispatcher.receive(*later, refill=self._tick)

    def progress(self) -> Progress:
        if self.is_upgrading and self._most_outdated:
            return Progress("upgrading", self._most_outdated - self._outdated, self._most_outdated)
        work, left = self.scheduler.foremost, self.scheduler.files_left
        state: IndexerState
        if self.is_erasing:
            state = "erasing"
        elif self.scanner.has_visits(urgent=False) and (
            not left or self.scanner.brings_bulk(time.monotonic())
        ):
            state = "scanning"
        elif left:
            state = "ocr" if work is OCR else "indexing"
        elif not self.is_idle:
            state = "tidying"
        else:
            state = "waiting" if self.scheduler.resting else "idle"
        progress = self._dispatcher.meter.progress(
            state, self._dispatcher.files_under_way, left, time.monotonic()
        )
        return replace(progress, resting=self.scheduler.resting)
