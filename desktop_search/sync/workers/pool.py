"""Starts, watches and stops worker processes."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable
from desktop_search.sync.workers.pulse import BLANK, Pulse
from desktop_search.sync.workers.tasks import Lost, ReadTask, Task

WORKER_FLAG = "--serve-as-worker"
SILENCE_SECONDS, OCR_SILENCE_SECONDS = 60.0, 600.0
"""Many times what the worst sound page or part takes."""
MEMORY_BYTES = 2_000_000_000
"""Twice what the largest file within the formats' limits takes."""
IDLE_SECONDS = 30.0
"""Saves tend to come in runs, and a waiting worker spares the next one a start."""
CHECK_SECONDS = 0.25
_STALL_SECONDS = 1.0
_MOST_WORKERS = 6
"""The one thread that commits cannot keep up with more."""
_UNHANDLED_MESSAGES = 4
_BATTERY_CHECK_SECONDS = 30.0
_NICENESS = 10
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    # glibc would hand each large array back to the system, and pay for every page again on the next.
    "MALLOC_MMAP_THRESHOLD_": "33554432",
    "MALLOC_TRIM_THRESHOLD_": "268435456",
}

Deliver = Callable[["Worker", object], None]


def _launch(index_dir: Path, pulse_file: int) -> "subprocess.Popen[bytes]":
    environment = {**os.environ, **_ENVIRONMENT}
    command = [sys.executable]
    if not getattr(sys, "frozen", False):
        command += ["-P", "-m", "desktop_search"]
        if sys.platform == "win32" and sys.prefix != sys.base_prefix:
            # A virtual environment's python.exe only starts the real one, which we could not supervise.
            command[0], environment["__PYVENV_LAUNCHER__"] = (
                getattr(sys, "_base_executable", command[0]),
                command[0],
            )
        environment["PYTHONPATH"] = os.pathsep.join(os.path.abspath(entry) for entry in sys.path)
    return subprocess.Popen(
        [*command, WORKER_FLAG, str(index_dir)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=pulse_file,
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


class Worker:
    def __init__(self, index_dir: Path, deliver: Deliver) -> None:
        with tempfile.TemporaryFile(buffering=0) as shared:
            shared.write(BLANK)
            self.pulse = Pulse(shared.fileno())
            self._process = _launch(index_dir, shared.fileno())
        self.task: Task | None = None
        self.is_ready = False
        self._silence_limit: float | None = None
        self._idle_seconds = 0.0
        self._beats, self._quiet_seconds, self._cpu_seconds = 0, 0.0, 0.0
        self.idle_since = time.monotonic()
        self._credit = threading.Semaphore(_UNHANDLED_MESSAGES)
        threading.Thread(target=self._listen, args=(deliver,), name="worker-pipe", daemon=True).start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def _listen(self, deliver: Deliver) -> None:
        assert self._process.stdout
        try:
            with self._process.stdout as pipe:
                # A worker that is faster than the disk waits here, instead of filling memory.
                while self._credit.acquire():
                    deliver(self, pickle.load(pipe))
        except (EOFError, OSError, pickle.UnpicklingError):
            deliver(self, Lost(Message(Unreadable.CRASH)))
        except Exception as error:
            deliver(self, Lost(Message(Unreadable.BUG, error=type(error).__name__)))

    def acknowledge(self) -> None:
        self._credit.release()

    def assign(self, task: Task, silence_limit: float | None = None) -> None:
        """A task that parses files has a limit, and is held to the limit on memory too."""
        assert self._process.stdin
        self.task, self._silence_limit = task, silence_limit
        self._quiet_seconds = self._idle_seconds = 0.0
        self.pulse.hurry(False)
        self.pulse.turn_to(0)
        # If the worker has just died, its listener reports that.
        with suppress(OSError):
            self._process.stdin.write(pickle.dumps(task, pickle.HIGHEST_PROTOCOL))
            self._process.stdin.flush()

    def release(self) -> None:
        self.task, self.idle_since = None, time.monotonic()

    def lower_priority(self) -> None:
        import psutil

        with suppress(psutil.Error, OSError):
            process = psutil.Process(self.pid)
            if sys.platform == "win32":
                process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
                process.ionice(psutil.IOPRIO_LOW)
            else:
                process.nice(min(process.nice() + _NICENESS, 19))
            if sys.platform == "linux":
                process.ionice(psutil.IOPRIO_CLASS_BE, 7)

    def _seconds_had(self) -> float:
        """Since the last check. Neither a computer's sleep nor waiting for a core counts as a hang."""
        import psutil

        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            before, self._cpu_seconds = self._cpu_seconds, sum(process.cpu_times()[:2])
            # Other systems call every process running.
            if sys.platform == "linux" and process.status() == psutil.STATUS_RUNNING:
                return min(self._cpu_seconds - before, CHECK_SECONDS)
        return CHECK_SECONDS

    def fault(self) -> Lost | None:
        import psutil

        cpu_before = self._cpu_seconds
        seconds, beats = self._seconds_had(), self.pulse.beats
        self._quiet_seconds = self._quiet_seconds + seconds if beats == self._beats else 0.0
        is_blocked = beats == self._beats and self._cpu_seconds == cpu_before
        self._idle_seconds = self._idle_seconds + seconds if is_blocked else 0.0
        self._beats = beats
        if self._silence_limit is None:
            return None
        if self._quiet_seconds > self._silence_limit:
            return Lost(Message(Unreadable.NO_PROGRESS, seconds=round(self._silence_limit)), certain=True)
        with suppress(psutil.Error):
            if psutil.Process(self.pid).memory_info().rss > MEMORY_BYTES:
                return Lost(
                    Message(Unreadable.OVER_MEMORY_LIMIT, limit=f"{MEMORY_BYTES / 1e9:g}"), certain=True
                )
        return None

    @property
    def is_stalled(self) -> bool:
        """It neither works nor gets on, so it is waiting for a disk."""
        return self._idle_seconds >= _STALL_SECONDS

    def kill(self) -> None:
        import psutil

        helpers = []
        with suppress(psutil.Error):
            if isinstance(self.task, ReadTask) and self.task.ocr:
                helpers = psutil.Process(self.pid).children()
        self._process.kill()
        for tesseract in helpers:
            with suppress(psutil.Error):
                tesseract.kill()
        self._credit.release(1_000_000)
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
        # A process stuck on a dead network share cannot be waited for.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)


class Pool:
    def __init__(self, index_dir: Path, deliver: Deliver) -> None:
        self._index_dir = index_dir
        self._deliver = deliver
        self.workers: list[Worker] = []
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self._cores = min(cores, _MOST_WORKERS)
        self._on_battery = False
        self._next_check = self._next_battery_check = 0.0

    @property
    def cores(self) -> int:
        """How many workers may do bulk work."""
        if time.monotonic() > self._next_battery_check:
            self._next_battery_check = time.monotonic() + _BATTERY_CHECK_SECONDS
            self._on_battery = _on_battery()
        return 1 if self._on_battery else self._cores

    @property
    def busy(self) -> list[Worker]:
        return [worker for worker in self.workers if worker.task]

    @property
    def free(self) -> list[Worker]:
        return [worker for worker in self.workers if worker.is_ready and not worker.task]

    def grow_to(self, size: int) -> None:
        started = [Worker(self._index_dir, self._deliver) for _ in range(size - len(self.workers))]
        self.workers += started
        for worker in started:
            worker.lower_priority()

    def dismiss(self, worker: Worker) -> None:
        self.workers.remove(worker)
        worker.kill()

    def supervise(self, now: float) -> list[tuple[Worker, Lost]]:
        """Let idle workers go. Returns those that hang or eat memory."""
        if now < self._next_check or not self.workers:
            return []
        self._next_check = now + CHECK_SECONDS
        if not self.busy:
            for worker in [worker for worker in self.workers if now - worker.idle_since > IDLE_SECONDS]:
                self.dismiss(worker)
        return [(worker, fault) for worker in self.busy if (fault := worker.fault())]

    def close(self) -> None:
        while self.workers:
            self.dismiss(self.workers[0])


def _on_battery() -> bool:
    import psutil

    with suppress(OSError, AttributeError):
        battery = psutil.sensors_battery()
        return battery is not None and battery.power_plugged is False
    return False
