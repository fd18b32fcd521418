"""Reads a task's files into a segment, and spares whatever the index already holds. Runs in a worker."""

import io
import os
import sqlite3
import stat
import time
from collections.abc import Iterable, Iterator
from typing import BinaryIO

import xxhash

from desktop_search import extract
from desktop_search.extract import KINDS, Document, Options
from desktop_search.index import catalogue
from desktop_search.index.builder import Entry, SegmentBuilder
from desktop_search.index.catalogue import FileRow, Stamp, State
from desktop_search.index.chunks import stored_text
from desktop_search.sync import disk
from desktop_search.sync.jobs import Done, FileJob, ReadTask
from desktop_search.sync.pulse import NO_FILE, Pulse
from desktop_search.sync.read_ahead import ReadAhead
from desktop_search.sync.recipes import is_costly, is_current, recipe_of

_READ_WHOLE_BYTES = 8_000_000
_HEAD_BYTES, _SNIFFED_BEYOND_BYTES = 8192, 128_000
_WORTH_SHARING_SECONDS = 0.3
_NOT_HASHED = 0
_IN_THE_CLOUD = "It is stored only in the cloud. It will be read once it is on this computer."


class BatchReader:
    def __init__(self, task: ReadTask, db: sqlite3.Connection, builder: SegmentBuilder, pulse: Pulse) -> None:
        self._task = task
        self._db = db
        self._builder = builder
        self._pulse = pulse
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
        path = os.path.join(job.parent, job.name)
        try:
            info = disk.examine(path)
        except OSError:
            info = None
        if info is None or not stat.S_ISREG(info.st_mode):
            self._done.vanished.append(job.key)
            return
        stamp = disk.trusted(disk.stamp_of(info))
        if self._task.failure:
            self._list_by_name(job, stamp, State.READ, self._task.failure)
        elif disk.is_placeholder(info):
            self._list_by_name(job, stamp, State.NOT_OPENED, _IN_THE_CLOUD)
        else:
            self._open(job, path, stamp)

    def _open(self, job: FileJob, path: bytes, stamp: Stamp) -> None:
        name = os.fsdecode(job.name)
        try:
            file = open(disk.open_regular(path), "rb", 0 if stamp.size <= _READ_WHOLE_BYTES else -1)  # noqa: SIM115
        except FileNotFoundError:
            self._done.vanished.append(job.key)
            return
        except OSError as error:
            self._list_by_name(job, stamp, State.NOT_OPENED, f"It cannot be opened: {error.strerror}.")
            return
        with file:
            try:
                content = self._load(file, name, stamp.size, Options(pictures=job.pictures))
            except OSError as error:
                self._list_by_name(job, stamp, State.NOT_OPENED, f"It cannot be read: {error.strerror}.")
                return
            if content is None:
                self._list_by_name(job, stamp, State.READ, "")
            else:
                self._index(job, name, stamp, *content)

    def _load(self, file: BinaryIO, name: str, size: int, options: Options) -> tuple[BinaryIO, int] | None:
        """A stream of the file's bytes and their hash, or None if it is of a kind without text."""
        if size > _SNIFFED_BEYOND_BYTES:
            if not extract.holds_text(name, file.read(_HEAD_BYTES), options):
                return None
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

    def _index(self, job: FileJob, name: str, stamp: Stamp, stream: BinaryIO, digest: int) -> None:
        ocr, costly = self._task.ocr, is_costly(job.name)
        before = catalogue.file_row(self._db, *job.key)
        if before and (ocr or not is_current(before.recipe, job.pictures)):
            before = None
        if before and (before.hash, before.mtime) == (digest, stamp.mtime):
            self._done.files.append(before._replace(**stamp._asdict()))
            return
        if costly and not ocr and self._copy_twin(job, stamp, digest):
            return
        known = catalogue.fingerprints(self._db, *job.key) if before else frozenset()
        documents = extract.read_documents(name, stream, Options(ocr, job.pictures, known))
        recipe, awaits_ocr = self._add(job, stamp, documents)
        if before and self._done.replaced[job.key]:
            # The messages that were spared still owe their text to the old recipe.
            recipe = ",".join(sorted({*recipe.split(","), *before.recipe.split(",")}))
            awaits_ocr |= before.state == State.AWAITS_OCR
        state = State.AWAITS_OCR if awaits_ocr else State.READ
        self._done.files.append(FileRow(*job.key, *stamp, digest, recipe, state, costly))

    def _copy_twin(self, job: FileJob, stamp: Stamp, digest: int) -> bool:
        """Take the stored text of a file with the same bytes, as after a move, instead of extracting it."""
        self._db.execute("BEGIN")
        try:
            for twin in catalogue.costly_files(self._db, digest, stamp.size):
                same_suffix = os.path.splitext(twin.name)[1] == os.path.splitext(job.name)[1]
                if same_suffix and is_current(twin.recipe, job.pictures):
                    self._add(job, stamp, self._stored_documents(twin))
                    self._done.files.append(FileRow(*job.key, *stamp, digest, twin.recipe, twin.state, True))
                    return True
            return False
        finally:
            self._db.rollback()

    def _stored_documents(self, twin: FileRow) -> Iterator[Document]:
        for entry in catalogue.entries_of_file(self._db, twin.directory, twin.name):
            yield Document(
                text=stored_text(self._db, entry),
                member=entry.member,
                kind=KINDS[entry.kind],
                title=entry.title,
                author=entry.author,
                date=entry.date,
                size=entry.size,
                paged=entry.pages is not None,
                problem=entry.problem,
                fingerprint=entry.fingerprint,
            )

    def _list_by_name(self, job: FileJob, stamp: Stamp, state: State, problem: str) -> None:
        document = Document(kind=extract.kind_of(os.fsdecode(job.name)), problem=problem)
        recipe, _ = self._add(job, stamp, [document])
        self._done.files.append(FileRow(*job.key, *stamp, _NOT_HASHED, recipe, state, False))

    def _add(self, job: FileJob, stamp: Stamp, documents: Iterable[Document]) -> tuple[str, bool]:
        """Returns the file's recipe, and whether it awaits OCR."""
        formats, kept, has_pictures, awaits_ocr = set(), set(), False, False
        for document in documents:
            self._pulse.beat()
            if document.unchanged:
                kept.add(document.fingerprint)
                continue
            self._builder.add_text(self._with_beats(document.text))
            self._builder.end_entry(_entry_of(job, stamp, document))
            formats.add(document.format)
            has_pictures |= document.kind == "picture"
            awaits_ocr |= document.awaits_ocr
        self._done.replaced[job.key] = frozenset(kept)
        return recipe_of(formats, has_pictures=has_pictures, pictures=job.pictures), awaits_ocr

    def _with_beats(self, pieces: Iterable[str]) -> Iterator[str]:
        for piece in pieces:
            self._pulse.beat()
            yield piece


def _entry_of(job: FileJob, stamp: Stamp, document: Document) -> Entry:
    date = None if document.date is None else int(document.date)
    is_message = document.member is not None and (document.fingerprint or document.kind == "mail")
    return Entry(
        directory=job.directory,
        file_name=job.name,
        modified=date if is_message and date is not None else stamp.mtime // 1_000_000_000,
        size=stamp.size if document.member is None else document.size or 0,
        kind=KINDS.index(document.kind),
        member=document.member,
        title=document.title,
        author=document.author,
        date=date,
        problem=document.problem,
        fingerprint=document.fingerprint,
        paged=document.paged,
    )
