"""The index as searches see it: upgraded, and without whatever the settings have just left out."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from desktop_search import settings
from desktop_search.errors import DamagedIndexError, DesktopSearchError, NewerFormatError
from desktop_search.index import catalogue, storage
from desktop_search.index.snapshot import Reader, Snapshot
from desktop_search.sync.rules import coverage
from desktop_search.sync.rules.roots import Rules
from desktop_search.sync.text_version import REVISION

_UPGRADE_RETRY_SECONDS = 60.0
"""What stops an upgrade, such as a full disk, seldom passes between two searches."""


class _Choices(NamedTuple):
    settings: settings.Settings
    rules: Rules
    coverage: str


class View:
    def __init__(self, index_dir: Path, upgrade: Callable[[], object]) -> None:
        self._index_dir = index_dir
        self._upgrade = upgrade
        self.reader = Reader(index_dir)
        self._choices: _Choices | None = None
        self._next_upgrade = 0.0

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        try:
            with self.reader.snapshot() as snapshot:
                is_old = snapshot.meta["generation"] and snapshot.meta["revision"] < REVISION
                if not is_old or time.monotonic() < self._next_upgrade:
                    yield self._without_hidden(snapshot)
                    return
            self._try_upgrade()
            with self.reader.snapshot() as snapshot:
                yield self._without_hidden(snapshot)
        except DamagedIndexError:
            storage.suspect(self._index_dir)
            raise

    def _try_upgrade(self) -> None:
        """An index that cannot be upgraded now is read as it is. Indexing says why."""
        try:
            self._upgrade()
        except NewerFormatError:
            raise
        except DesktopSearchError:
            self._next_upgrade = time.monotonic() + _UPGRADE_RETRY_SECONDS

    def rules(self, snapshot: Snapshot, chosen: settings.Settings) -> Rules:
        gitignores = snapshot.remember("gitignores", lambda: catalogue.gitignore_files(snapshot.db))
        return Rules(chosen, self._index_dir, gitignores.get)

    def _without_hidden(self, snapshot: Snapshot) -> Snapshot:
        """The writer may be busy, or an erasure may have been interrupted. Neither must show a file."""
        chosen, choices = settings.load(self._index_dir), self._choices
        if choices is None or choices.settings != chosen:
            rules = Rules(chosen, self._index_dir)
            choices = self._choices = _Choices(chosen, rules, json.dumps(coverage.coverage_of(rules)))
        if choices.coverage == snapshot.meta["coverage"]:
            return snapshot
        if not coverage.may_hide(choices.rules, coverage.stored_coverage(snapshot.meta)):
            return snapshot
        return snapshot.without(
            choices.coverage, lambda: coverage.hidden_ids(snapshot.db, self.rules(snapshot, chosen))
        )
