"""A worker process: takes pickled tasks on standard input, and answers on standard output.

Its standard error is the file behind its `Pulse`. It is started as a program of its own, not through
`multiprocessing`, which would run the calling script again.
"""

import os
import pickle
import queue
import signal
import sys
import threading
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from desktop_search.errors import DesktopSearchError
from desktop_search.index import database
from desktop_search.index.builder import SegmentBuilder, TooManyWordsError
from desktop_search.index.cache import Cache
from desktop_search.index.merge import merge_segments
from desktop_search.index.segment import open_segments
from desktop_search.index.segment_writer import Row
from desktop_search.sync.jobs import Done, Lost, MergeTask, Ready, Staged, Task
from desktop_search.sync.pulse import NO_FILE, Pulse
from desktop_search.sync.reading import BatchReader

_MESSAGE_BYTES = 2_000_000
_PR_SET_PDEATHSIG = 1


class _Outbox:
    def __init__(self, pipe: BinaryIO, pulse: Pulse) -> None:
        self._pipe = pipe
        self._pulse = pulse
        self._rows: dict[str, list[Row]] = {}
        self._bytes = 0

    def stage(self, table: str, row: Row) -> None:
        self._rows.setdefault(table, []).append(row)
        self._bytes += len(row[-1]) + len(row[1])
        if self._bytes > _MESSAGE_BYTES:
            self._flush()

    def _flush(self) -> None:
        rows, self._rows, self._bytes = self._rows, {}, 0
        self._pulse.beat()
        if rows:
            self.send(Staged(rows))

    def send(self, message: object) -> None:
        self._flush()
        pickle.dump(message, self._pipe, pickle.HIGHEST_PROTOCOL)
        self._pipe.flush()


def _perform(task: Task, index_dir: Path, outbox: _Outbox, pulse: Pulse) -> Done:
    pulse.turn_to(NO_FILE)
    with database.explained(), closing(database.open_for_reading(index_dir) or database.open_empty()) as db:
        if isinstance(task, MergeTask):
            segments = [segment for segment in open_segments(db, Cache(0)) if segment.id in task.segments]
            return Done(merge_segments(task.batch, segments, outbox.stage))
        return BatchReader(task, db, SegmentBuilder(task.batch, outbox.stage, index_dir), pulse).run()


def _listen(pipe: BinaryIO, tasks: "queue.SimpleQueue[Task]") -> None:
    try:
        while True:
            tasks.put(pickle.load(pipe))
    finally:
        # The pipe closes when the parent ends, however that happens.
        os._exit(0)


def _end_with_parent() -> None:
    """Also when a parser holds the interpreter and `_listen` cannot run."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def serve(index_dir: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _end_with_parent()
    incoming, pulse = os.fdopen(os.dup(0), "rb"), Pulse(2)
    outbox = _Outbox(os.fdopen(os.dup(1), "wb"), pulse)
    # Parsers print warnings that quote documents. They must reach neither the pipe nor any log.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in range(3):
        os.dup2(nowhere, descriptor)
    tasks: queue.SimpleQueue[Task] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, tasks), daemon=True).start()
    outbox.send(Ready())
    while True:
        try:
            outbox.send(_perform(tasks.get(), index_dir, outbox, pulse))
        except DesktopSearchError as error:
            outbox.send(error)
        except OSError as error:
            outbox.send(DesktopSearchError(f"The index cannot be written: {error.strerror}."))
        except TooManyWordsError:
            outbox.send(Lost("It holds more than 4 billion words, which is beyond the limit.", certain=True))
        except Exception as error:
            outbox.send(Lost(f"Reading it failed ({type(error).__name__})."))
