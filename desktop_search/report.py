"""What a bug report needs. It names no file and quotes no text, unless the person asks."""

import os
import platform
import sqlite3
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from importlib import metadata
from pathlib import Path

from desktop_search import journal
from desktop_search.errors import DesktopSearchError
from desktop_search.extract import KINDS, ocr_available
from desktop_search.index import catalogue, database, storage
from desktop_search.index.snapshot import Reader
from desktop_search.messages import Message
from desktop_search.sync.status import Progress, Status
from desktop_search.sync.text_version import TEXT_VERSION
from desktop_search.version import __version__

_LIBRARIES = (
    *("ahocorasick-rs", "chardet", "numpy", "office-oxide", "pathspec", "pypdfium2", "PySide6-Essentials"),
    *("PyStemmer", "python-calamine", "selectolax", "watchdog", "whoosh-reloaded", "zstandard"),
)
_MOST_NAMED_PROBLEMS = 200
"""Enough to show a pattern, and still fit for pasting."""


def _counts(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common() if count) or "none"


def _code_of(message: str) -> str:
    """A message's values may be paths."""
    return message.code.name.lower() if isinstance(message, Message) else "unknown"


def _versions() -> Iterator[str]:
    yield f"Desktop Search {__version__}{', standalone' if getattr(sys, 'frozen', False) else ''}"
    yield f"System: {platform.system()} {platform.release()}, {platform.machine()}, {os.cpu_count()} cores"
    yield f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    yield f"Text rules: {TEXT_VERSION}"
    found = []
    for name in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            found.append(f"{name} {metadata.version(name)}")
    yield f"Libraries: {', '.join(found) or 'built in'}"
    yield f"Tesseract: {'found' if ocr_available() else 'not found'}"


def _index(index_dir: Path) -> Iterator[str]:
    yield f"Index: {storage.size_on_disk(index_dir):,} bytes"
    with closing(Reader(index_dir)) as reader, reader.snapshot() as snapshot:
        states = Counter(
            {state.name.lower(): count for state, count in catalogue.count_files(snapshot.db).items()}
        )
        kinds = Counter(KINDS[kind] for kind in snapshot.column("kind")[snapshot.live].tolist())
        yield f"Format {database.format_of(snapshot.db)}, {len(snapshot.segments)} segments"
        yield f"Entries: {int(snapshot.live.sum()):,} live, {int((~snapshot.live).sum()):,} dead"
        yield f"Files: {_counts(states)}"
        yield f"Kinds: {_counts(kinds)}"


def _state(status: Status, names: bool) -> Iterator[str]:
    marks = [mark for mark in ("paused", "erasing") if getattr(status, mark)]
    yield ", ".join(
        [f"Documents: {status.documents:,}", f"rules for all folders: {len(status.exclusions)}", *marks]
    )
    for number, folder in enumerate(status.folders, 1):
        marks = [mark for mark in ("offline", "paused", "pictures", "gitignore") if getattr(folder, mark)]
        counts = f"documents: {folder.documents:,}, rules: {len(folder.exclusions)}"
        if folder.offline_paths:
            marks.append(f"{len(folder.offline_paths)} offline parts")
        yield f"Folder {folder.path if names else number}: {', '.join([counts, *marks])}"
    yield f"Problems: {_counts(Counter(problem.code for problem in status.problems))}"
    if names:
        for problem in status.problems[:_MOST_NAMED_PROBLEMS]:
            yield f"  {' › '.join(filter(None, (problem.path, problem.member)))}: {problem.reason}"


def write_report(
    index_dir: Path, status: Callable[[], Status], progress: Progress | None, names: bool
) -> str:
    """Each part stands alone, as a report is wanted most when something does not work."""
    lines = [*_versions(), ""]
    for part in (lambda: _index(index_dir), lambda: _state(status(), names)):
        try:
            lines += part()
        except Exception as error:
            failure: DesktopSearchError = journal.as_failure(index_dir, error)
            lines.append(f"Cannot be read: {failure if names else _code_of(failure.message)}")
    if progress:
        note = progress.message and f", {progress.message if names else _code_of(progress.message)}"
        lines.append(f"Indexer: {progress.state}, {progress.done:,} of {progress.total:,}{note}")
    return "\n".join([*lines, "", *(journal.recent(index_dir) or ["No recent tracebacks."])]).rstrip() + "\n"
