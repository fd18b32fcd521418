"""The one door to the engine, for the window, the command line and other programs.

Each feature's modules load when it is first used, so that a command pays only for what it does.
"""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, Unpack

from desktop_search import settings
from desktop_search.errors import DamagedIndexError, DesktopSearchError
from desktop_search.index import catalogue, database
from desktop_search.index.snapshot import Reader, Snapshot
from desktop_search.messages import Message
from desktop_search.messages.causes import cause_of
from desktop_search.messages.failures import Failure
from desktop_search.search.options import CheckedOptions, SearchOptions
from desktop_search.sync import requests
from desktop_search.sync.requests import Goal
from desktop_search.sync.rules import DEFAULT_EXCLUSIONS, Rules, compile_patterns, is_within
from desktop_search.sync.status import Progress, Status, Verdict

if TYPE_CHECKING:
    from desktop_search.ranking import FormulaName
    from desktop_search.search.results import Facets, Preview, Results
    from desktop_search.sync.loose_files import MemberCopies
    from desktop_search.sync.service import Service
    from desktop_search.vectors import Metric
    from desktop_search.vectors.progress import StepCallback
    from desktop_search.vectors.results import Clusters, Duplicates, Keywords, Similar
    from desktop_search.vectors.subject import Subject

__all__ = ["DEFAULT_EXCLUSIONS", "Collection"]

AnyPath = str | os.PathLike[str]
ProgressCallback = Callable[[Progress], None]
"""Told now and then what the indexer is doing."""

_CLOSE_SECONDS = 1.5


class Collection:
    """The folders and the index kept in one index folder. Any thread may call any method."""

    def __init__(self, index_dir: AnyPath | None = None) -> None:
        self.index_dir = Path(index_dir or settings.default_index_dir()).expanduser().absolute()
        self._reader = Reader(self.index_dir)
        self._lock = threading.Lock()
        self._service: Service | None = None
        self._watching: threading.Thread | None = None
        self._copies: MemberCopies | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        if self._service:
            self._service.stop()
        if self._watching:
            self._watching.join(_CLOSE_SECONDS)
        if self._copies:
            self._copies.remove_all()
        self._reader.close()

    # Folders and rules

    @contextmanager
    def _editing(self) -> Iterator[settings.Settings]:
        with suppress(DamagedIndexError), self._reader.connection():
            pass  # Refuses a newer format before anything is changed.
        try:
            with settings.editing(self.index_dir) as chosen:
                yield chosen
        except OSError as error:
            raise DesktopSearchError(
                f"The settings in {self.index_dir} cannot be saved: {error.strerror}."
            ) from error
        if self._service:
            self._service.wake()

    def add_folder(self, path: AnyPath) -> None:
        """The next `update`, or a watcher in any process, indexes it."""
        real = settings.real_path(path)
        with self._editing() as chosen:
            with suppress(DesktopSearchError):
                chosen.folder(real)
                return
            if not os.path.isdir(real):
                cause = "is not a folder" if os.path.exists(real) else "does not exist"
                raise DesktopSearchError(f"{os.fspath(path)} {cause}.")
            if is_within(os.fsencode(real), os.fsencode(settings.real_path(self.index_dir))):
                raise DesktopSearchError(f"{os.fspath(path)} holds the index itself.")
            chosen.folders.append(settings.Folder(real))

    def remove_folder(self, path: AnyPath) -> None:
        """Returns once the folder's text, words and names are erased from the index's files."""
        with self._editing() as chosen:
            chosen.folders.remove(chosen.folder(path))
        self._syncing().reach(Goal.ERASE)

    def exclusions(self, folder: AnyPath | None = None) -> list[str]:
        chosen = settings.load(self.index_dir)
        return (chosen if folder is None else chosen.folder(folder)).exclusions

    def set_exclusions(self, patterns: Sequence[str], folder: AnyPath | None = None) -> None:
        """Replace the gitignore rules for all folders or one. Returns once what they hide is erased."""
        compile_patterns(list(patterns))
        with self._editing() as chosen:
            (chosen if folder is None else chosen.folder(folder)).exclusions = list(patterns)
        self._syncing().reach(Goal.ERASE)

    def hidden_by(self, patterns: Sequence[str], folder: AnyPath | None = None) -> list[str]:
        """The indexed files that `set_exclusions` would erase."""
        from desktop_search.sync.coverage import uncovered

        compile_patterns(list(patterns))
        chosen = settings.load(self.index_dir)
        (chosen if folder is None else chosen.folder(folder)).exclusions = list(patterns)
        with self._snapshot() as snapshot:
            found = uncovered(snapshot.db, Rules(chosen, self.index_dir))
            return sorted(
                os.fsdecode(os.path.join(place.path, name)) for place, names, _ in found for name in names
            )

    def set_paused(self, paused: bool, folder: AnyPath | None = None) -> None:
        with self._editing() as chosen:
            (chosen if folder is None else chosen.folder(folder)).paused = paused

    def set_pictures(self, folder: AnyPath, on: bool) -> None:
        """Whether to read the folder's pictures with Tesseract."""
        with self._editing() as chosen:
            chosen.folder(folder).pictures = on

    # Staying current

    def _syncing(self) -> Service:
        from desktop_search.sync.service import Service

        with self._lock:
            self._service = self._service or Service(self.index_dir, self._reader)
            return self._service

    def update(self, report: ProgressCallback | None = None) -> Progress:
        """Bring every folder up to date. If another process is the writer, it does the work."""
        return self._syncing().reach(Goal.UPDATE, report)

    def watch(self, report: ProgressCallback | None = None) -> None:
        """Update, then stay current until `close` is called or the thread is interrupted."""
        self._syncing().watch(report)

    def start_watching(self) -> None:
        """`watch` in the background. Failures show in `progress`."""
        if not self._watching:
            watch = partial(self._syncing().watch, persist=True)
            self._watching = threading.Thread(target=watch, name="indexer", daemon=True)
            self._watching.start()

    def rescan(self, folder: AnyPath | None = None) -> None:
        """Ask whichever process is watching to compare a folder, or all, with the disk again."""
        settings.make_private(self.index_dir)
        requests.post(self.index_dir, Goal.RESCAN, os.fsencode(settings.real_path(folder)) if folder else b"")
        self._syncing().wake()

    @property
    def progress(self) -> Progress:
        return self._service.progress if self._service else Progress()

    # The state of the index

    @contextmanager
    def _snapshot(self) -> Iterator[Snapshot]:
        try:
            with self._reader.snapshot() as snapshot:
                yield snapshot
        except DamagedIndexError:
            with suppress(OSError):
                (self.index_dir / database.DAMAGE_MARKER).touch(0o600)
            raise

    def generation(self) -> int:
        """A number that changes whenever any process changes the index."""
        with self._reader.connection() as db:
            meta = catalogue.meta(db)
        return meta["generation"] and meta["identity"] % 2**30 + meta["generation"]

    def status(self) -> Status:
        from desktop_search.sync.overview import describe

        with self._snapshot() as snapshot:
            return describe(snapshot, settings.load(self.index_dir), self.index_dir)

    def why(self, path: AnyPath) -> Verdict:
        from desktop_search.sync.coverage import explain

        with self._snapshot() as snapshot:
            return explain(snapshot.db, Rules(settings.load(self.index_dir), self.index_dir), os.fspath(path))

    def check(self) -> list[str]:
        """What is wrong with the index, if anything. The next update rebuilds a damaged one."""
        from desktop_search.index.check import verify

        settings.load(self.index_dir)
        self._reader.forget()
        try:
            with self._snapshot() as snapshot:
                verify(snapshot)
        except DamagedIndexError as error:
            return [str(error)]
        return []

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

    def openable_path(self, path: AnyPath, member: str | None = None) -> Path:
        """The file itself, or a temporary copy of its member that lasts until `close`."""
        from desktop_search.sync.loose_files import MemberCopies

        if not os.path.exists(path):
            raise DesktopSearchError(f"{os.fspath(path)} is no longer there, or its drive is unplugged.")
        if member is None:
            return Path(path)
        with self._lock:
            self._copies = self._copies or MemberCopies()
        return self._copies.copy(os.fspath(path), member)

    # Files as vectors

    def _subject(self, snapshot: Snapshot, path: AnyPath, member: str | None) -> Subject:
        from desktop_search.sync.loose_files import text_of
        from desktop_search.vectors import subject

        real = settings.real_path(path)
        row = catalogue.file_at(snapshot.db, os.fsencode(real))
        for entry in catalogue.entries_of_file(snapshot.db, row.directory, row.name) if row else ():
            if entry.member == member:
                return subject.from_index(snapshot, int(snapshot.docs_of([entry.id])[0]))
        return subject.from_text(snapshot, text_of(real, member), real)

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
