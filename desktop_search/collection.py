"""The one door to the engine, for the window, the command line and other programs.

Each feature's modules load when it is first used, so that a command pays only for what it does.
"""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, Unpack

from desktop_search import settings
from desktop_search.errors import DamagedIndexError, DesktopSearchError
from desktop_search.index import catalogue, storage
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.failures import Failure
from desktop_search.paths import real_path
from desktop_search.search.options import CheckedOptions, SearchOptions
from desktop_search.sync import requests
from desktop_search.sync.requests import Goal
from desktop_search.sync.rules.roots import DEFAULT_EXCLUSIONS
from desktop_search.sync.status import Exclusion, Progress, ProgressCallback, Status, Verdict
from desktop_search.sync.view import View

if TYPE_CHECKING:
    from desktop_search.extract.page_image import PageImage
    from desktop_search.index.snapshot import Snapshot
    from desktop_search.ranking import FormulaName
    from desktop_search.search.results import Correspondence, Facets, MatchingLine, Preview, Results
    from desktop_search.sync.on_request import FileReader
    from desktop_search.sync.rules.excluding import Excluder
    from desktop_search.sync.service import Service
    from desktop_search.vectors import Metric
    from desktop_search.vectors.progress import StepCallback
    from desktop_search.vectors.results import Clusters, Duplicates, Keywords, Similar
    from desktop_search.vectors.subject import Subject

__all__ = ["DEFAULT_EXCLUSIONS", "Collection"]

AnyPath = str | os.PathLike[str]

_CLOSE_SECONDS = 1.5
"""A writer that is left behind loses only its batch, so quitting need not wait longer."""


class Collection:
    """The folders and the index kept in one index folder. Any thread may call any method."""

    def __init__(self, index_dir: AnyPath | None = None, *, report: ProgressCallback | None = None) -> None:
        """`report` hears of whatever a method waits for: an update, an upgrade, an erasure."""
        self.index_dir = Path(index_dir or settings.default_index_dir()).expanduser().absolute()
        self._report = report
        self._view = View(self.index_dir, self._upgrade)
        self._snapshot = self._view.snapshot
        self._lock = threading.Lock()
        self._service: Service | None = None
        self._watching: threading.Thread | None = None
        self._file_reader: FileReader | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        if self._service:
            self._service.stop()
        if self._watching:
            self._watching.join(_CLOSE_SECONDS)
        if self._file_reader:
            self._file_reader.close()
        self._view.reader.close()

    # Folders and rules

    @contextmanager
    def _editing(self) -> Iterator[settings.Settings]:
        with suppress(DamagedIndexError), self._view.reader.connection():
            pass  # Refuses a newer format before anything is changed.
        with settings.editing(self.index_dir) as chosen:
            yield chosen
        if self._service:
            self._service.wake()

    def _erase_what_is_left_out(self) -> None:
        self._syncing().reach(Goal.ERASE, self._report)

    def add_folder(self, path: AnyPath) -> None:
        """The next `update`, or a watcher in any process, indexes it."""
        from desktop_search.sync.rules import folders

        real, before, moved = real_path(path), settings.load(self.index_dir), {}
        if not before.at(real):
            folders.require_indexable(os.fspath(path), real, self.index_dir)
        if not before.at(real) or real != os.path.abspath(path):
            moved = folders.moved_into(before, real)
        with self._editing() as chosen:
            folders.add(chosen, real, moved)

    def remove_folder(self, path: AnyPath) -> list[str]:
        """Returns the folder's path as it was listed, once its text, words and names are erased.

        If that was interrupted, calling it again finishes it, and returns no path.
        """
        from desktop_search.sync.rules import folders

        named = folders.named_by(settings.load(self.index_dir), os.fspath(path))
        if not named and not self.status().erasing:
            raise DesktopSearchError(Message(Failure.NOT_AN_INDEXED_FOLDER, path=os.fspath(path)))
        with self._editing() as chosen:
            for each in named:
                folders.remove(chosen, each, self.index_dir)
        self._erase_what_is_left_out()
        return named

    def exclusions(self, folder: AnyPath | None = None) -> list[str]:
        return settings.load(self.index_dir).scope(folder).exclusions

    @contextmanager
    def _excluder(self, folder: AnyPath | None) -> Iterator[Excluder]:
        from desktop_search.sync.rules.excluding import Excluder

        with suppress(DamagedIndexError), self._snapshot() as snapshot:
            snapshot.directories()
        if storage.is_suspected(self.index_dir):
            self._erase_what_is_left_out()  # Damage must not keep a person from excluding something.
        with self._snapshot() as snapshot:
            chosen = settings.load(self.index_dir)
            yield Excluder(snapshot, chosen, self.index_dir, None if folder is None else os.fspath(folder))

    def exclude(self, items: Sequence[AnyPath], folder: AnyPath | None = None) -> list[Exclusion]:
        """Leave out more: gitignore patterns, or real files and folders. Returns once those are erased."""
        given = [item if isinstance(item, str) else os.path.abspath(item) for item in items]
        with self._excluder(folder) as excluder:
            meanings = excluder.meanings(given)
            counts = [excluder.count(meaning) for meaning in meanings]
        with self._editing() as chosen:
            are_new = [meaning.apply(chosen) for meaning in meanings]
        self._erase_what_is_left_out()
        return list(map(Exclusion, given, counts, are_new))

    def drop_exclusions(self, items: Sequence[AnyPath], folder: AnyPath | None = None) -> None:
        """Undo `exclude`. The next update reads what that uncovers."""
        with self._excluder(folder) as excluder:
            meanings = excluder.meanings_to_drop([os.fspath(item) for item in items])
        with self._editing() as chosen:
            for meaning in meanings:
                meaning.undo(chosen)
        self._erase_what_is_left_out()

    def set_exclusions(self, patterns: Sequence[str], folder: AnyPath | None = None) -> None:
        """Replace the gitignore rules for all folders or one. Returns once what they hide is erased."""
        with self._excluder(folder) as excluder:
            change = excluder.replacement(patterns)
        with self._editing() as chosen:
            change(chosen)
        self._erase_what_is_left_out()

    def hidden_by(self, patterns: Sequence[str], folder: AnyPath | None = None) -> list[str]:
        """The indexed files that `set_exclusions` would erase. A member's path goes on from its file's."""
        with self._excluder(folder) as excluder:
            return excluder.hidden_after(excluder.replacement(patterns))

    def erase(self, report: ProgressCallback | None = None) -> None:
        """Bring the index up to date, and leave no trace of anything deleted, removed or excluded."""
        self.update(report or self._report)
        self._syncing().reach(Goal.PURGE, report or self._report)

    def set_paused(self, paused: bool, folder: AnyPath | None = None) -> None:
        with self._editing() as chosen:
            chosen.scope(folder).paused = paused

    def set_pictures(self, folder: AnyPath, on: bool) -> None:
        """Whether to read the folder's pictures with Tesseract."""
        with self._editing() as chosen:
            chosen.folder(folder).pictures = on

    def set_gitignore(self, folder: AnyPath, on: bool) -> None:
        """Whether the folder obeys its `.gitignore` files. The next update drops what they name."""
        with self._editing() as chosen:
            chosen.folder(folder).gitignore = on

    # Staying current

    def _syncing(self) -> Service:
        from desktop_search.sync.service import Service

        with self._lock:
            self._service = self._service or Service(self.index_dir, self._view.reader)
            return self._service

    def _upgrade(self) -> None:
        if not self._syncing().is_writing_here:
            self._syncing().reach(Goal.UPGRADE, self._report)

    def update(self, report: ProgressCallback | None = None) -> Progress:
        """Bring every folder up to date. If another process is the writer, it does the work."""
        return self._syncing().reach(Goal.UPDATE, report or self._report)

    def watch(self, report: ProgressCallback | None = None) -> None:
        """Update, then stay current until `close` is called or the thread is interrupted."""
        self._syncing().watch(report or self._report)

    def start_watching(self) -> None:
        """`watch` in the background. Failures show in `progress`."""
        if not self._watching:
            service = self._syncing()
            service.progress = Progress("scanning")
            thread = threading.Thread(
                target=partial(service.watch, persist=True), name="indexer", daemon=True
            )
            thread.start()
            self._watching = thread

    def rescan(self, folder: AnyPath | None = None) -> None:
        """Ask whichever process is watching to compare a folder, or all, with the disk again."""
        settings.make_private(self.index_dir)
        root = settings.load(self.index_dir).folder(folder).path if folder else ""
        requests.post(self.index_dir, Goal.RESCAN, os.fsencode(root))
        self._syncing().wake()

    @property
    def progress(self) -> Progress:
        return self._service.progress if self._service else Progress()

    # The state of the index

    def generation(self) -> int:
        """A number that changes whenever any process changes the index."""
        with self._view.reader.connection() as db:
            meta = catalogue.meta(db)
        return meta["generation"] and meta["identity"] % 2**30 + meta["generation"]

    def status(self) -> Status:
        from desktop_search.sync.overview import describe

        with self._snapshot() as snapshot:
            chosen = settings.load(self.index_dir)
            return describe(snapshot, chosen, self._view.rules(snapshot, chosen), self.index_dir)

    def why(self, path: AnyPath) -> Verdict:
        from desktop_search.sync.why import explain

        with self._snapshot() as snapshot:
            chosen = settings.load(self.index_dir)
            return explain(
                snapshot.db, self._view.rules(snapshot, chosen), os.fspath(path), paused=chosen.paused
            )

    def check(self) -> list[str]:
        """What is wrong with the index, if anything. The next update rebuilds a damaged one."""
        from desktop_search.index.check import verify

        settings.load(self.index_dir)
        try:
            verify(self.index_dir)
        except DamagedIndexError as error:
            storage.suspect(self.index_dir)
            return [error.message]
        return []

    def bug_report(self, *, names: bool = False) -> str:
        """Versions, counts and recent tracebacks. With `names`, the folders and unreadable files too."""
        from desktop_search.report import write_report

        return write_report(self.index_dir, self.status, self.progress if self._watching else None, names)

    # Searching

    def search(self, query: str, **options: Unpack[SearchOptions]) -> Results:
        from desktop_search.search import engine

        with self._snapshot() as snapshot:
            return engine.search(snapshot, query, CheckedOptions.of(options))

    def suggest(self, query: str, **options: Unpack[SearchOptions]) -> str | None:
        """The query respelled, if some of its words match nothing."""
        options.update({"limit": 0, "suggest": True})
        return self.search(query, **options).suggestion

    def facets(self, query: str = "", **options: Unpack[SearchOptions]) -> Facets:
        """The counts of a query's results, or of the whole index."""
        from desktop_search.search import engine, facets

        with self._snapshot() as snapshot:
            return facets.count_facets(
                snapshot, engine.docs_in_scope(snapshot, query, CheckedOptions.of(options))
            )

    def complete(self, start: str, limit: int = 8) -> list[str]:
        from desktop_search.search import spelling, terms

        with self._snapshot() as snapshot:
            typed = terms.phrase(start)
            return spelling.complete(snapshot, typed[0].keys[-1], limit) if typed else []

    def preview(
        self,
        id: int,
        query: str = "",
        *,
        part: int | None = None,
        position: int | None = None,
        **options: Unpack[SearchOptions],
    ) -> Preview:
        """A part of a hit's text: by default the one with a snippet's `position`, or the first match."""
        from desktop_search.search import engine

        with self._snapshot() as snapshot:
            return engine.preview(snapshot, id, query, part, position, CheckedOptions.of(options))

    def matching_lines(self, id: int, query: str, **options: Unpack[SearchOptions]) -> list[MatchingLine]:
        """Each line of a plain text hit that holds a match."""
        from desktop_search.search import engine

        with self._snapshot() as snapshot:
            return engine.matching_lines(snapshot, id, query, CheckedOptions.of(options))

    def correspondence(self, id: int) -> Correspondence:
        """Of a message or an attachment: the message, its attachments and its thread."""
        from desktop_search.search import engine

        with self._snapshot() as snapshot:
            return engine.correspondence(snapshot, id)

    def export_results(self, query: str, target: AnyPath, **options: Unpack[SearchOptions]) -> None:
        """Write every hit to a file: JSON if its name ends so, else CSV."""
        from desktop_search.search import export

        options.setdefault("limit", sys.maxsize)
        results = self.search(query, **options)
        is_json = os.fspath(target).lower().endswith(".json")
        try:
            # Spreadsheets need the byte order mark to read UTF-8.
            with open(
                target, "w", encoding="ascii" if is_json else "utf-8-sig", errors="replace", newline=""
            ) as file:
                (export.write_json if is_json else export.write_csv)(results, file)
        except OSError as error:
            message = Message(Failure.CANNOT_WRITE, path=os.fspath(target), cause=cause_of(error))
            raise DesktopSearchError(message) from error

    # Single files, which are parsed in a worker

    def _files(self) -> FileReader:
        from desktop_search.sync.on_request import FileReader

        with self._lock:
            self._file_reader = self._file_reader or FileReader(self.index_dir)
            return self._file_reader

    def openable_path(self, path: AnyPath, member: str | None = None) -> Path:
        """The file itself, or a temporary copy of its member that lasts until `close` or an erasure."""
        return self._files().openable(os.fspath(path), member)

    def draw_page(
        self, path: AnyPath, member: str | None, number: int, width: int, marked: dict[str, str] | None = None
    ) -> PageImage:
        """A PDF's page, from 1, so many pixels wide. `marked` maps texts to find on it to their terms."""
        return self._files().page(os.fspath(path), member, number, width, marked or {})

    # Files as vectors

    def _subject(self, snapshot: Snapshot, path: AnyPath, member: str | None) -> Subject:
        from desktop_search.vectors import subject

        real = real_path(path)
        if row := catalogue.file_at(snapshot.db, os.fsencode(real)):
            ids = [
                each.id for each in catalogue.entries_of_file(snapshot.db, *row.key) if each.member == member
            ]
            docs = snapshot.docs_of(ids)
            if len(docs) and not snapshot.is_unread[docs[0]]:
                return subject.from_index(snapshot, int(docs[0]))
        return subject.from_text(snapshot, self._files().text(real, member), real)

    def keywords(
        self, path: AnyPath, member: str | None = None, *, formula: FormulaName = "log", limit: int = 20
    ) -> Keywords:
        from desktop_search.vectors.keywords import keywords

        with self._snapshot() as snapshot:
            return keywords(snapshot, self._subject(snapshot, path, member), formula, limit)

    def similar(
        self,
        path: AnyPath,
        member: str | None = None,
        *,
        metric: Metric = "cosine",
        formula: FormulaName = "log",
        limit: int = 20,
        progress: StepCallback | None = None,
    ) -> Similar:
        from desktop_search.vectors.similar import similar

        with self._snapshot() as snapshot:
            return similar(snapshot, self._subject(snapshot, path, member), metric, formula, limit, progress)

    def cluster(
        self,
        query: str = "",
        *,
        k: int | None = None,
        metric: Metric = "cosine",
        progress: StepCallback | None = None,
        **options: Unpack[SearchOptions],
    ) -> Clusters:
        """The topics of a query's results (`in:` picks a folder), or of the whole index."""
        from desktop_search.search import engine
        from desktop_search.vectors.clusters import cluster

        with self._snapshot() as snapshot:
            docs = engine.docs_in_scope(snapshot, query, CheckedOptions.of(options))
            return cluster(snapshot, docs[snapshot.is_document[docs]], k, metric, progress)

    def duplicates(self, *, progress: StepCallback | None = None) -> Duplicates:
        from desktop_search.vectors.duplicates import duplicates

        with self._snapshot() as snapshot:
            return duplicates(snapshot, progress)

    def export(
        self, directory: AnyPath, *, formula: FormulaName = "log", progress: StepCallback | None = None
    ) -> None:
        from desktop_search.vectors.export import export

        with self._snapshot() as snapshot:
            export(snapshot, Path(directory), formula, progress)
