"""Makes visits on a thread for each *volume*: a root, or another file system mounted inside one.

A volume that hangs therefore holds up only itself. Its thread has one batch of visits at a time, so what it
reports is never older than what it reported before.
"""

import queue
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from desktop_search.paths import SPIN_UP_SECONDS, is_within
from desktop_search.sync.scanning.visits import Sighting, Surroundings, Visit, make_visit

PATIENCE_SECONDS = SPIN_UP_SECONDS
_SECONDS_PER_NAME = 0.5
"""Each name that is examined earns this much patience back, so only a very slow share runs out of it."""
_LONGEST_TICK_SECONDS = 1.0
"""A longer gap between two checks is this computer's sleep, not the volume's fault."""
_BATCH_SECONDS, _BATCH_NAMES, _BATCH_VISITS = 0.02, 2000, 200
"""A saved file waits for one batch to be made and compared."""
_LAGGING_SECONDS = 1.0
_FIRST_REST_SECONDS, _LONGEST_REST_SECONDS = 30.0, 900.0


@dataclass(frozen=True, slots=True)
class VolumeAnswer:
    """To a batch of visits."""

    volume: "Volume"
    sightings: list[Sighting]
    failure: Exception | None = None


class Volume:
    def __init__(self, path: bytes, deliver: Callable[[VolumeAnswer], None]) -> None:
        self.path = path
        self._deliver = deliver
        self.urgent: list[Visit] = []
        self.bulk: list[Visit] = []
        """In both, the last goes first."""
        self.batch: list[Visit] = []
        """What its thread has now."""
        self.is_dropped = False
        """Nobody wants the answer to that batch any more."""
        self.is_overdue = False
        self.strikes = 0
        self.rests_until = 0.0
        self.bulk_seconds = 0.0
        """Spent on visits since its last rescan began."""
        self._patience = PATIENCE_SECONDS
        self._sent = self._checked = 0.0
        self._names_seen = 0
        self._sightings: list[Sighting] = []
        self._orders: queue.SimpleQueue[tuple[list[Visit], Surroundings] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def has_visits(self, *, urgent: bool) -> bool:
        """A visit that asks for no name does not count: nothing waits for it."""
        if self.is_overdue:
            return False
        under_way = (visit for visit in self.batch if visit.urgent == urgent)
        return bool(self.urgent if urgent else self.bulk) or any(v.names != frozenset() for v in under_way)

    def is_lagging(self, now: float) -> bool:
        return bool(self.batch) and now - self._sent > _LAGGING_SECONDS

    def send(self, visits: list[Visit], around: Surroundings, now: float) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="scanner", daemon=True)
            self._thread.start()
        self.batch, self._sightings, self._names_seen, self.is_dropped = visits, [], 0, False
        self._patience, self._sent, self._checked = PATIENCE_SECONDS, now, now
        self._orders.put((visits, around))

    def finish_batch(self, made: int, now: float) -> None:
        if not all(visit.urgent or visit.names is not None for visit in self.batch):
            self.bulk_seconds += now - self._sent
        if not self.is_dropped:
            for visit in reversed(self.batch[made:]):
                (self.urgent if visit.urgent else self.bulk).append(visit)
        self.batch = []

    def has_run_out_of_patience(self, now: float) -> bool:
        names = sum(len(sighting.listing) + 1 for sighting in list(self._sightings))
        earned = (names - self._names_seen) * _SECONDS_PER_NAME
        self._patience = min(self._patience + earned, PATIENCE_SECONDS)
        self._patience -= min(now - self._checked, _LONGEST_TICK_SECONDS)
        self._names_seen, self._checked = names, now
        return self._patience < 0

    def close(self) -> None:
        self._orders.put(None)

    def _serve(self) -> None:
        while order := self._orders.get():
            visits, around = order
            sightings, names = self._sightings, 0
            deadline = time.monotonic() + _BATCH_SECONDS
            try:
                for visit in visits:
                    sightings.append(Sighting(visit, visit.names))
                    make_visit(sightings[-1], around)
                    names += len(sightings[-1].listing)
                    if names > _BATCH_NAMES or time.monotonic() > deadline:
                        break
            except Exception as error:
                self._deliver(VolumeAnswer(self, [], error))
            else:
                self._deliver(VolumeAnswer(self, sightings))


class Scanner:
    def __init__(self, deliver: Callable[[VolumeAnswer], None]) -> None:
        self._deliver = deliver
        self.volumes: dict[bytes, Volume] = {}
        """The longest path first."""

    def close(self) -> None:
        self.follow(())

    def follow(self, paths: Iterable[bytes]) -> None:
        """Visits that wait on other volumes are dropped."""
        before = self.volumes
        ordered = sorted(paths, key=len, reverse=True)
        self.volumes = {path: before.get(path) or Volume(path, self._deliver) for path in ordered}
        for path in before.keys() - self.volumes.keys():
            before[path].close()

    def volume_of(self, path: bytes) -> Volume | None:
        return next((volume for top, volume in self.volumes.items() if is_within(path, top)), None)

    def add(self, visit: Visit) -> None:
        volume = self.volume_of(visit.path)
        if volume and not volume.is_overdue:
            (volume.urgent if visit.urgent else volume.bulk).append(visit)

    def rescan(self, path: bytes) -> None:
        """A directory and all below it, behind any event."""
        volume = self.volume_of(path)
        if volume and Visit(path) not in volume.bulk:
            if path == volume.path:
                volume.bulk_seconds = 0.0
            self.add(Visit(path))

    def drop_visits(self) -> None:
        for volume in self.volumes.values():
            volume.urgent, volume.bulk, volume.is_dropped = [], [], True

    def advance(self, around: Surroundings, now: float, *, probe: bool) -> None:
        """Give each free thread its next visits. With `probe`, one that has none shows that it answers."""
        for volume in self.volumes.values():
            if volume.batch or volume.is_overdue:
                continue
            if waiting := volume.urgent or volume.bulk:
                volume.send([waiting.pop() for _ in range(min(len(waiting), _BATCH_VISITS))], around, now)
            elif probe:
                volume.send([Visit(volume.path, frozenset())], around, now)

    def receive(self, answer: VolumeAnswer, now: float) -> list[Sighting]:
        if answer.failure:
            raise answer.failure
        volume = answer.volume
        volume.finish_batch(len(answer.sightings), now)
        if volume.is_overdue:
            # A share that was away is tried at once. One that keeps being too slow is tried ever more rarely.
            rest = _FIRST_REST_SECONDS * (2 ** min(volume.strikes - 1, 10) - 1)
            volume.urgent, volume.bulk, volume.rests_until = [], [], now + min(rest, _LONGEST_REST_SECONDS)
            return []
        if now - volume.rests_until > _LONGEST_REST_SECONDS:
            volume.strikes = 0
        if volume.is_dropped or self.volumes.get(volume.path) is not volume:
            return []
        return answer.sightings

    def supervise(self, now: float) -> list[bytes]:
        """Returns the volumes that have just stopped answering. Those that answer again are rescanned."""
        overdue = []
        for volume in self.volumes.values():
            if volume.is_overdue and not volume.batch and now >= volume.rests_until:
                volume.is_overdue = False
                self.rescan(volume.path)
            elif volume.batch and not volume.is_overdue and volume.has_run_out_of_patience(now):
                volume.is_overdue, volume.urgent, volume.bulk = True, [], []
                volume.strikes += 1
                overdue.append(volume.path)
        return overdue

    def end_rests(self, now: float) -> None:
        for volume in self.volumes.values():
            volume.rests_until = min(volume.rests_until, now)

    def has_visits(self, *, urgent: bool) -> bool:
        return any(volume.has_visits(urgent=urgent) for volume in self.volumes.values())

    def brings_bulk(self, now: float) -> bool:
        """Whether many files may be about to turn up. Other work does not wait for a slow volume."""
        return any(v.has_visits(urgent=False) and not v.is_lagging(now) for v in self.volumes.values())

    @property
    def is_waiting(self) -> bool:
        return any(volume.batch and not volume.is_overdue for volume in self.volumes.values())
