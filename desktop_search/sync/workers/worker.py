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
from functools import partial
from pathlib import Path
from typing import BinaryIO

from desktop_search import journal
from desktop_search.errors import DesktopSearchError
from desktop_search.index import database
from desktop_search.index.builder import SegmentBuilder, TooManyWordsError
from desktop_search.index.cache import Cache
from desktop_search.index.merge import merge_segments
from desktop_search.index.segment import open_segments
from desktop_search.index.segment_writer import StagedRow
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.failures import Failure
from desktop_search.messages.problems import Unreadable
from desktop_search.sync.workers import tasks
from desktop_search.sync.workers.entries import list_names
from desktop_search.sync.workers.pulse import NO_FILE, Pulse
from desktop_search.sync.workers.reading import BatchReader
from desktop_search.sync.workers.tasks import Done, Lost, Ready, Staged, Task

_MESSAGE_BYTES = 2_000_000
"""Few enough commits, and each is over in some milliseconds."""
_PR_SET_PDEATHSIG = 1


class _Outbox:
    def __init__(self, pipe: BinaryIO, pulse: Pulse) -> None:
        self._pipe = pipe
        self._pulse = pulse
        self._rows: dict[str, list[StagedRow]] = {}
        self._bytes = 0
        self.staged_bytes = 0

    def stage(self, table: str, row: StagedRow) -> None:
        self._rows.setdefault(table, []).append(row)
        self._bytes += sum(len(part) for part in row if isinstance(part, bytes))
        if self._bytes > _MESSAGE_BYTES:
            self.flush()

    def flush(self) -> None:
        self.staged_bytes += self._bytes
        rows, self._rows, self._bytes = self._rows, {}, 0
        self._pulse.beat()
        if rows:
            self.send(Staged(rows))

    def send(self, message: object) -> None:
        self.flush()
        pickle.dump(message, self._pipe, pickle.HIGHEST_PROTOCOL)
        self._pipe.flush()


def _perform(task: Task, index_dir: Path, outbox: _Outbox, pulse: Pulse) -> object:
    pulse.turn_to(NO_FILE)
    on_bug = partial(journal.record, index_dir)
    if isinstance(task, tasks.TextTask | tasks.CopyTask | tasks.PageTask):
        from desktop_search.sync.workers.single_files import perform

        return perform(task, outbox.send, pulse, on_bug)
    if isinstance(task, tasks.VerifyTask):
        from desktop_search.index.check import verify

        verify(index_dir)
        return Done()
    builder = SegmentBuilder(task.batch, outbox.stage, index_dir)
    if isinstance(task, tasks.NameTask):
        return list_names(task, builder)
    with database.explained(), closing(database.open_for_reading(index_dir)) as db:
        if isinstance(task, tasks.ReadTask):
            before = outbox.staged_bytes
            done = BatchReader(task, db, builder, pulse, on_bug).run()
            outbox.flush()
            done.stored_bytes = outbox.staged_bytes - before
            return done
        segments = [segment for segment in open_segments(db, Cache(0)) if segment.id in task.segments]
        if isinstance(task, tasks.MergeTask):
            return Done(merge_segments(task.batch, segments, outbox.stage))
        from desktop_search.sync.workers.revision import revise

        return revise(db, segments[0], builder) if segments else Done()


def _listen(pipe: BinaryIO, waiting: "queue.SimpleQueue[Task]") -> None:
    try:
        while True:
            waiting.put(pickle.load(pipe))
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
    waiting: queue.SimpleQueue[Task] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, waiting), daemon=True).start()
    outbox.send(Ready())
    while True:
        try:
            outbox.send(_perform(waiting.get(), index_dir, outbox, pulse))
        except DesktopSearchError as error:
            outbox.send(error)
        except OSError as error:
            outbox.send(DesktopSearchError(Message(Failure.INDEX_NOT_WRITTEN, cause=cause_of(error))))
        except TooManyWordsError:
            outbox.send(Lost(Message(Unreadable.TOO_MANY_WORDS), certain=True))
        except MemoryError:
            outbox.send(Lost(Message(Unreadable.OUT_OF_MEMORY)))
        except Exception as error:
            journal.record(index_dir, error)
            outbox.send(Lost(Message(Unreadable.BUG, error=type(error).__name__)))
