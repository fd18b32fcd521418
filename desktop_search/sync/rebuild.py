"""Builds a new database from what can be read of a damaged one, so offline folders and OCR text survive.

The damaged one stays in place until the new one is whole, so a kill or a full disk loses nothing.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from desktop_search.extract import KINDS, Document, kind_of
from desktop_search.index import database, salvage, storage
from desktop_search.index.builder import SegmentBuilder
from desktop_search.index.catalogue import Directory, FileKey, FileRow, State, StoredEntry
from desktop_search.index.writer import Writer
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable
from desktop_search.sync.rules.coverage import UNKNOWN_COVERAGE
from desktop_search.sync.text_version import REVISION, TEXT_VERSION
from desktop_search.sync.workers.entries import NOT_HASHED, FileEntries
from desktop_search.sync.workers.reader_versions import formats_in
from desktop_search.sync.workers.revision import screened

_TEXT_BYTES_PER_BATCH, _FILES_PER_BATCH = 16_000_000, 8500
"""As for a worker, which bounds memory."""
_OF_ONE_PART = {"", "picture", "pictures", "pdf"}
"""What OCR reads. A PDF's rare attachment is not worth reading its scans again."""


def rebuild(index_dir: Path, report: Callable[[int, int], None]) -> None:
    """`report` gets the files done and the files in all."""
    storage.discard_rebuilt(index_dir)
    target = index_dir / storage.REBUILT_NAME
    try:
        with database.explained():
            Writer(target, TEXT_VERSION).close()
            with (
                salvage.opened(index_dir / storage.DATABASE_NAME, sound=target) as wreck,
                closing(Writer(target, TEXT_VERSION)) as writer,
            ):
                if wreck:
                    _Salvager(wreck, writer, index_dir).run(report)
                writer.set_meta("revision", REVISION)
                writer.empty_log()
    except BaseException:
        storage.discard_rebuilt(index_dir)
        raise
    storage.replace_with_rebuilt(index_dir)


class _Salvager:
    def __init__(self, wreck: salvage.Wreck, writer: Writer, index_dir: Path) -> None:
        self._wreck = wreck
        self._writer = writer
        self._index_dir = index_dir
        self._current = Document()

    def run(self, report: Callable[[int, int], None]) -> None:
        directories = self._wreck.directories()
        files = self._wreck.entries(directories)
        has_all = self._wreck.has_all([entry.id for entries in files.values() for entry in entries])
        self._writer.save_directories(_with_parents(directories))
        self._writer.set_meta("coverage", json.dumps(UNKNOWN_COVERAGE))
        meta = self._wreck.meta()
        if meta and (meta["must_erase"] or meta["revision"] < REVISION):
            # The damaged database is set aside with all that was to be erased from it.
            self._writer.set_meta("must_erase", 1)
        waiting, total = list(files.items()), len(files)
        while waiting:
            report(total - len(waiting), total)
            with self._writer.transaction():
                builder = SegmentBuilder(
                    self._writer.open_batch(),
                    lambda table, row: self._writer.stage({table: [row]}),
                    self._index_dir,
                )
                rows: list[FileRow] = []
                while waiting and builder.text_bytes < _TEXT_BYTES_PER_BATCH and len(rows) < _FILES_PER_BATCH:
                    rows.append(self._add(builder, *waiting.pop(), has_all))
                segment, entries = builder.finish()
                self._writer.save_files(rows)
                if segment:
                    self._writer.publish(segment, entries)

    def _add(
        self, builder: SegmentBuilder, key: FileKey, entries: list[StoredEntry], has_all: bool
    ) -> FileRow:
        row = self._wreck.file(key) or FileRow(*key, 0, 0, 0, 0, NOT_HASHED, "", State.FAILED, False)
        is_whole = row.state != State.UNREAD and (has_all or formats_in(row.readers) <= _OF_ONE_PART)
        by_member = {entry.member: entry for entry in entries if 0 <= entry.kind < len(KINDS)}
        adding = FileEntries(builder, key, by_member[None].size if None in by_member else row.size, row.mtime)
        if None not in by_member:
            is_whole = False
            adding.add(Document(kind=kind_of(os.fsdecode(key.name))))
        for entry in by_member.values():
            self._current = screened(entry, self._text_of(entry))
            adding.add(self._current)
            is_whole &= self._current.problem is entry.problem
        return row if is_whole else row._replace(hash=NOT_HASHED, state=State.FAILED)

    def _text_of(self, entry: StoredEntry) -> Iterator[str]:
        for chunk in self._wreck.chunks(entry):
            if chunk is None:
                self._current.problem = Message(Unreadable.LOST_IN_REBUILD)
            yield chunk or " "


def _with_parents(directories: dict[int, Directory]) -> list[Directory]:
    """A scan reaches a directory through its parent, so one whose row is lost gets a new one."""
    paths = {directory.path for directory in directories.values()}
    found, number = list(directories.values()), max(directories, default=0)
    for directory in directories.values():
        gap, path = [], directory.path
        while (parent := os.path.dirname(path)) != path and parent not in paths:
            gap.append(parent)
            path = parent
        if parent != path:
            found += (Directory(at, each, 0, 0) for at, each in enumerate(gap, number + 1))
            paths.update(gap)
            number += len(gap)
    return found
