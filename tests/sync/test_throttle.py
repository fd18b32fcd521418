from types import SimpleNamespace

import pytest

from desktop_search.sync import throttle

FILE = (1, b"busy.log")


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(throttle, "time", clock)
    return clock


@pytest.mark.parametrize("cost", [0.001, 0.5, 20])
def test_file_that_always_changes_gets_a_tenth_of_the_time(clock, cost):
    gate, begun = throttle.Throttle(), clock.now
    for _ in range(100):
        if gate.hold(FILE):
            clock.now += gate.seconds_to_release(1000) + 1e-6
            assert gate.release() == [FILE]
        clock.now += cost
        gate.note_reading(FILE, cost, clock.now - cost)
    assert 100 * cost / (clock.now - begun) < 0.11


def test_ordinary_saves_never_wait(clock):
    gate = throttle.Throttle()
    for _ in range(10):
        gate.note_reading(FILE, 0.05, clock.now - 0.05)
        assert not gate.hold(FILE)
        clock.now += 2
