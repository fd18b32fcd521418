"""What files that keep changing cost, by a clock that is a number."""

import heapq

import pytest

from desktop_search.index.catalogue import FileKey
from desktop_search.sync.scheduling.pacing import COMMIT_BYTES, Pacer

HOUR = 3600


def readings_of(files, period, seconds, stored, until, pacer=None):
    """When each file was read. They change in turn until that time, and then stay as they are."""
    pacer, readings = pacer or Pacer(), {number: [] for number in range(files)}
    changes = [(period * number / files, number) for number in range(files)]

    def read(file, now):
        readings[file.directory].append(now)
        pacer.charge(file, seconds, stored, now)

    next_tick = 0
    while changes:
        now, number = heapq.heappop(changes)
        if now >= next_tick:
            next_tick = now + 1
            for file in pacer.rested(now):
                read(file, now)
        if not pacer.must_rest(FileKey(number, b"log"), now):
            read(FileKey(number, b"log"), now)
        if now + period < until:
            heapq.heappush(changes, (now + period, number))
    while (release := pacer.next_release()) is not None:
        for file in pacer.rested(release):
            read(file, max(release, now))
    return readings


@pytest.mark.parametrize(
    ("files", "period"), [(1, 0.1), (1, 1.5), (1, 7), (1, 40), (100, 5), (100, 20), (100, 70)]
)
@pytest.mark.parametrize(
    ("seconds", "stored"), [(0.005, COMMIT_BYTES), (1.5, COMMIT_BYTES), (0.5, 3_000_000)]
)
def test_cost_is_bounded_and_the_last_change_is_read(files, period, seconds, stored):
    readings = readings_of(files, period, seconds, stored, until=HOUR)
    later = sum(HOUR / 2 <= time < HOUR - period for times in readings.values() for time in times)
    assert later * seconds / (HOUR / 2) < 0.2
    assert later * stored / (HOUR / 2) < 50_000
    for times in readings.values():
        assert HOUR - period - 1e-6 <= times[-1] <= HOUR + 2 * period + 2


@pytest.mark.parametrize(("files", "period"), [(1, 3), (5, 20), (30, 120)])
def test_ordinary_saves_never_wait(files, period):
    readings = readings_of(files, period, 0.02, 50_000, until=HOUR)
    assert readings[0] == list(range(0, HOUR, period))


def test_a_few_saves_do_not_pay_for_busy_files():
    pacer = Pacer()
    for number in range(100):
        pacer.charge(FileKey(number, b"log"), 60, 0, 0)
        assert pacer.must_rest(FileKey(number, b"log"), 0)
    for now in range(0, 50, 5):
        assert not pacer.must_rest(FileKey(0, b"letter"), now)
        pacer.charge(FileKey(0, b"letter"), 0.02, 50_000, now)


def test_an_update_ends_every_rest():
    pacer, file = Pacer(), FileKey(0, b"log")
    pacer.charge(file, 60, 0, 0)
    assert pacer.must_rest(file, 1) and pacer.rested(1) == []
    pacer.clear_debts()
    assert pacer.rested(1) == [file]
