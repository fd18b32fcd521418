"""Reads a task's files into a segment, and spares whatever the index already holds. Runs in a worker."""

import io
import os
import sqlite3
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

import xxhash

from desktop_search import extract
from desktop_search.extract import Document, Options
from desktop_search.index import catalogue, database
from desktop_search.index.builder import SegmentBuilder
from desktop_search.index.catalogue import FileRow, Stamp, State
from desktop_search.index.chunks import stored_text
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.problems import OUR_FAULTS, Unreadable
from desktop_search.sync import disk
from desktop_search.sync.workers.entries import NOT_HASHED, FileEntries, document_of
from desktop_search.sync.workers.pulse import NO_FILE, Pulse
from desktop_search.sync.workers.read_ahead import ReadAhead
from desktop_search.sync.workers.reader_versions import formats_in, is_costly, joined_readers
from desktop_search.sync.workers.tasks import Done, FileJob, ReadTask

_READ_WHOLE_BYTES = 8_000_000
"""A larger file is streamed, which bounds memory."""
_HEAD_BYTES, _SNIFFED_BEYOND_BYTES = 8192, 128_000
"""A smaller file is as quick to read whole as to ask first whether it holds text."""
_WORTH_SHARING_SECONDS = 0.3
"""About what a task of its own costs."""


class BatchReader:
    def __init__(
        self,
        task: ReadTask,
        db: sqlite3.Connection,
        builder: SegmentBuilder,
        pulse: Pulse,
        on_bug: Callable[[BaseException], None],
    ) -> None:
        self._task = task
        self._db = db
        self._builder = builder
        self._pulse = pulse
        self._on_bug = on_bug
        self._done = Done()

    def run(self) -> Done:
        task, done, started = self._task, self._done, time.monotonic()
        read_ahead = ReadAhead(task.files, _SNIFFED_BEYOND_BYTES)
        for job in task.files:
            self._pulse.turn_to(done.taken)
            read_ahead.reach(done.taken)
            self._read(job)
            done.taken += 1
            spent = time.monotonic() - started
            if spent > task.seconds or self._builder.text_bytes > task.text_bytes:
                break
            left = spent / done.taken * (len(task.files) - done.taken)
            if self._pulse.hurried and min(left, 3 * spent) > _WORTH_SHARING_SECONDS:
                break
        self._pulse.turn_to(NO_FILE)
        done.segment, done.entries = self._builder.finish()
        done.seconds = time.monotonic() - started
        return done

    def _read(self, job: FileJob) -> None:
        path, stamp = os.path.join(job.parent, job.name), disk.NO_STAMP
        try:
            info = disk.examine(path)
            if not stat.S_ISREG(info.st_mode):
                raise FileNotFoundError
            stamp = disk.trusted(disk.stamp_of(info))
            file = self._open(job, path, info, stamp)
        except disk.ABSENT:
            self._done.vanished.append(job.key)
            return
        except OSError as error:
            self._refuse(job, stamp, Message(Unreadable.NOT_OPENED, cause=cause_of(error)))
            return
        if file is None:
            return
        with file:
            try:
                content = self._load(file, job, stamp.size)
            except OSError as error:
                self._refuse(job, stamp, Message(Unreadable.NOT_READ, cause=cause_of(error)))
                return
            self._index(job, stamp, *content)

    def _open(self, job: FileJob, path: bytes, info: os.stat_result, stamp: Stamp) -> BinaryIO | None:
        """None if it is dealt with without being opened."""
        if job.blame and (job.blame.size, job.blame.mtime) != (stamp.size, stamp.mtime):
            self._done.vanished.append(job.key)
        elif job.blame:
            self._list_by_name(job, stamp, State.READ, problem=job.blame.problem)
        elif withheld := extract.withheld_by_name(os.fsdecode(job.name)):
            self._list_by_name(job, stamp, State.READ, withheld=withheld)
        elif disk.is_placeholder(info):
            self._list_by_name(job, stamp, State.NOT_OPENED, problem=Message(Unreadable.IN_THE_CLOUD))
        else:
            return open(disk.open_regular(path), "rb", 0 if stamp.size <= _READ_WHOLE_BYTES else -1)
        return None

    def _refuse(self, job: FileJob, stamp: Stamp, problem: Message) -> None:
        if stamp == disk.NO_STAMP and (before := catalogue.file_row(self._db, *job.key)) and before.hash:
            return  # What cannot be seen is not deleted.
        self._list_by_name(job, stamp, State.NOT_OPENED, problem=problem)

    def _load(self, file: BinaryIO, job: FileJob, size: int) -> tuple[BinaryIO, int]:
        """A stream of the file's bytes and their hash. For a kind without text, only of its start."""
        if size > _SNIFFED_BEYOND_BYTES:
            head = file.read(_HEAD_BYTES)
            if not extract.holds_text(os.fsdecode(job.name), head, Options(pictures=job.terms.pictures)):
                return io.BytesIO(), NOT_HASHED
            file.seek(0)
        if size <= _READ_WHOLE_BYTES:
            data = file.read()
            return io.BytesIO(data), xxhash.xxh3_64_intdigest(data) >> 1
        digest = xxhash.xxh3_64()
        for piece in iter(lambda: file.read(1 << 20), b""):
            digest.update(piece)
            self._pulse.beat()
        file.seek(0)
        return file, digest.intdigest() >> 1

    def _index(self, job: FileJob, stamp: Stamp, stream: BinaryIO, digest: int) -> None:
        if digest == NOT_HASHED:
            self._list_by_name(job, stamp, State.READ)
            return
        ocr, costly = self._task.ocr, is_costly(job.name)
        before = catalogue.file_row(self._db, *job.key)
        if before and (before.hash == NOT_HASHED or not job.terms.accept(before.readers)):
            before = None
        if (
            before
            and not ocr
            and before.state != State.FAILED
            and (before.hash, before.mtime) == (digest, stamp.mtime)
        ):
            self._done.files.append(before._replace(**stamp._asdict()))
            return
        if costly and not ocr and self._copy_twin(job, stamp, digest):
            return
        messages = catalogue.fingerprints(self._db, job.key) if before else {}
        known = {fingerprint for fingerprint, awaits_ocr in messages.items() if not (ocr and awaits_ocr)}
        marks: set[str] = set()
        options = Options(ocr, job.terms.pictures, known, self._member_test(job, marks), self._on_bug)
        readers, state = self._add(job, stamp, extract.read_documents(os.fsdecode(job.name), stream, options))
        if marks:
            readers = joined_readers(readers, *marks)
        if before and (kept := self._done.replaced[job.key]):
            # The messages that were spared still owe their text to the old readers.
            readers = joined_readers(readers, before.readers)
            if state == State.READ and any(map(messages.get, kept)):
                state = State.AWAITS_OCR
        self._done.files.append(FileRow(job.directory, job.name, *stamp, digest, readers, state, costly))

    def _member_test(self, job: FileJob, marks: set[str]) -> Callable[[str], bool]:
        """It notes in `marks` the rules that hide something."""

        def is_excluded(member: str) -> bool:
            mark = job.terms.exclusions.member_mark(os.path.join(job.parent, job.name), member)
            if mark:
                marks.add(mark)
            return bool(mark)

        return is_excluded

    def _copy_twin(self, job: FileJob, stamp: Stamp, digest: int) -> bool:
        """Take the stored text of a file with the same bytes, as after a move, instead of extracting it."""
        with database.frozen(self._db):
            for twin in catalogue.costly_files(self._db, digest, stamp.size):
                if not _reads_alike(job, twin):
                    continue
                entries = catalogue.entries_of_file(self._db, *twin.key)
                paths = extract.rule_paths(
                    (e.member, e.named_by_subject) for e in entries if e.member is not None
                )
                if any(map(self._member_test(job, set()), filter(None, paths))):
                    continue
                self._add(job, stamp, (document_of(entry, stored_text(self._db, entry)) for entry in entries))
                self._done.files.append(FileRow(*job.key, *stamp, digest, twin.readers, twin.state, True))
                return True
            return False

    def _list_by_name(
        self,
        job: FileJob,
        stamp: Stamp,
        state: State,
        problem: Message | None = None,
        withheld: Message | None = None,
    ) -> None:
        document = Document(kind=extract.kind_of(os.fsdecode(job.name)), problem=problem, withheld=withheld)
        readers, found = self._add(job, stamp, [document])
        self._done.files.append(FileRow(*job.key, *stamp, NOT_HASHED, readers, state or found, False))

    def _add(self, job: FileJob, stamp: Stamp, documents: Iterable[Document]) -> tuple[str, State]:
        """Returns the file's readers and its state."""
        formats, kept, has_pictures, state, key = set(), set(), False, State.READ, job.key
        entries = FileEntries(self._builder, key, stamp.size, stamp.mtime)
        for document in documents:
            self._pulse.beat()
            if document.unchanged:
                kept.add(document.fingerprint)
                continue
            document.text = self._with_beats(document.text)
            entries.add(document)
            formats.add(document.format)
            has_pictures |= document.kind == "picture"
            if document.awaits_ocr:
                state = State.AWAITS_OCR
            elif not state and document.problem and document.problem.code in OUR_FAULTS:
                state = State.FAILED
        self._done.replaced[key] = frozenset(kept)
        return job.terms.readers(formats, has_pictures=has_pictures), state

    def _with_beats(self, pieces: Iterable[str]) -> Iterator[str]:
        for piece in pieces:
            self._pulse.beat()
            yield piece


def _reads_alike(job: FileJob, twin: FileRow) -> bool:
    """Whether a file with the same bytes has the same entries, though it has another name and place."""
    formats = formats_in(twin.readers)
    if twin.state == State.FAILED or "place" in formats or not job.terms.accept(twin.readers):
        return False
    if "compressed" in formats:
        # Its member is named after the file.
        return twin.name == job.name
    return os.path.splitext(twin.name)[1] == os.path.splitext(job.name)[1]
