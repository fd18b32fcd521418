"""The person's choices. They live apart from the database, so that rebuilding the index never loses them."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from desktop_search.errors import DesktopSearchError, NewerFormatError
from desktop_search.messages import Message
from desktop_search.messages.causes import Cause, cause_of
from desktop_search.messages.failures import Failure
from desktop_search.paths import real_path, retry_while_shared, write_whole

SETTINGS_NAME = "settings.json"
WINDOW_NAME, RECENT_SEARCHES = "window.json", "recent"
"""The window's preferences, and the key in them that an erasure clears."""
_OWN_NAMES = (
    *("settings.", "window.", "writer.", "index.sqlite", "damaged.sqlite", "rebuilt.sqlite"),
    *("requests", "failures", "needs-rebuild", "verified"),
)
_SYSTEM_NAMES = (".DS_Store", "desktop.ini", "lost+found")
_LOCK_SECONDS = 10.0
"""A change takes milliseconds, so whoever holds the lock this long is suspended."""


class SettingsError(DesktopSearchError):
    """The index folder or its settings cannot be used until a person sees to them."""


@dataclass(slots=True)
class Folder:
    path: str
    exclusions: list[str] = field(default_factory=list)
    paused: bool = False
    pictures: bool = False
    gitignore: bool = False
    moved_from: str | None = None
    """Its path before it was moved and replaced by a link, so that its files need not be read again."""


@dataclass(slots=True)
class Settings:
    folders: list[Folder] = field(default_factory=list)
    exclusions: list[str] = field(default_factory=list)
    paused: bool = False

    def at(self, path: str) -> Folder | None:
        return next(
            (each for each in self.folders if os.path.normcase(each.path) == os.path.normcase(path)), None
        )

    def find(self, path: str | os.PathLike[str]) -> Folder | None:
        """The path as given is tried first, which needs no answer from its drive."""
        return self.at(os.path.abspath(path)) or self.at(real_path(path))

    def folder(self, path: str | os.PathLike[str]) -> Folder:
        if folder := self.find(path):
            return folder
        raise DesktopSearchError(Message(Failure.NOT_AN_INDEXED_FOLDER, path=os.fspath(path)))

    @property
    def scopes(self) -> "list[Settings | Folder]":
        return [self, *self.folders]

    def scope(self, folder: str | os.PathLike[str] | None) -> "Settings | Folder":
        """Where a choice for one folder, or for all, is kept."""
        return self if folder is None else self.folder(folder)


def _add_folder_switches(stored: dict[str, Any]) -> None:
    for folder in stored["folders"]:
        folder.update(gitignore=False, moved_from=None)


_MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {1: _add_folder_switches}
"""Each turns the stored form of its version into that of the next."""
SETTINGS_VERSION = len(_MIGRATIONS) + 1


def default_index_dir() -> Path:
    if chosen := os.environ.get("DESKTOP_SEARCH_INDEX"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("desktop-search", appauthor=False)


def make_private(index_dir: Path) -> None:
    """Create the index folder, or close it to everyone but its owner."""
    path = str(index_dir)
    try:
        index_dir.mkdir(0o700, parents=True, exist_ok=True)
        if not os.access(index_dir, os.W_OK):
            raise SettingsError(Message(Failure.READ_ONLY, path=path))
        if index_dir.stat().st_mode & 0o077:
            names = os.listdir(index_dir)
            foreign = [name for name in names if not name.startswith(_OWN_NAMES + _SYSTEM_NAMES)]
            if foreign and SETTINGS_NAME not in names:
                raise SettingsError(Message(Failure.NOT_ITS_OWN_FOLDER, path=path))
            load(index_dir)
            index_dir.chmod(0o700)
    except OSError as error:
        cause = Message(Cause.ENOTDIR) if isinstance(error, FileExistsError) else cause_of(error)
        raise SettingsError(Message(Failure.CANNOT_HOLD_INDEX, path=path, cause=cause)) from error


def _is_well_formed(settings: Settings) -> bool:
    rules = [scope.exclusions for scope in settings.scopes]
    return all(os.path.isabs(folder.path) for folder in settings.folders) and all(
        isinstance(patterns, list) and all(isinstance(pattern, str) for pattern in patterns)
        for patterns in rules
    )


def _read(index_dir: Path) -> tuple[Settings, int]:
    """The settings in today's form, and the version in which they are stored."""
    path = index_dir / SETTINGS_NAME
    try:
        stored = json.loads(retry_while_shared(path.read_bytes))
        version = stored.pop("version")
        if version > SETTINGS_VERSION:
            raise NewerFormatError(Message(Failure.NEWER_SETTINGS, path=str(path)))
        for step in range(version, SETTINGS_VERSION):
            _MIGRATIONS[step](stored)
        settings = Settings(**{**stored, "folders": [Folder(**folder) for folder in stored["folders"]]})
        if _is_well_formed(settings):
            return settings, version
    except FileNotFoundError:
        return Settings(), SETTINGS_VERSION
    except OSError as error:
        raise SettingsError(Message(Failure.CANNOT_READ, path=str(path), cause=cause_of(error))) from error
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise SettingsError(Message(Failure.DAMAGED_SETTINGS, path=str(path)))


def load(index_dir: Path) -> Settings:
    return _read(index_dir)[0]


@contextmanager
def editing(index_dir: Path) -> Iterator[Settings]:
    """Read, change and save the settings as one locked step."""
    from filelock import FileLock, Timeout

    make_private(index_dir)
    try:
        with FileLock(index_dir / "settings.lock", timeout=_LOCK_SECONDS):
            settings, version = _read(index_dir)
            before = asdict(settings)
            yield settings
            if asdict(settings) != before or version != SETTINGS_VERSION:
                stored = {"version": SETTINGS_VERSION, **asdict(settings)}
                write_whole(index_dir / SETTINGS_NAME, json.dumps(stored, indent=2))
    except Timeout as error:
        raise DesktopSearchError(Message(Failure.WRITER_SILENT)) from error
    except OSError as error:
        message = Message(Failure.SETTINGS_NOT_SAVED, path=str(index_dir), cause=cause_of(error))
        raise DesktopSearchError(message) from error


def discard_drafts(index_dir: Path) -> None:
    """A program that was killed while saving leaves one, which may name a folder that is gone."""
    for draft in index_dir.glob("*.new"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _LOCK_SECONDS:
                draft.unlink()


def upgrade(index_dir: Path) -> None:
    """Store the settings in today's version. An older release that is still writing then lets go."""
    if _read(index_dir)[1] != SETTINGS_VERSION:
        with editing(index_dir):
            pass
