"""The person's choices. They live apart from the database, so that rebuilding the index never loses them."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypeVar

from desktop_search.errors import DesktopSearchError, NewerFormatError

T = TypeVar("T")

SETTINGS_NAME = "settings.json"
SETTINGS_VERSION = 1
_OWN_NAMES = (
    "settings.",
    "window.",
    "writer.",
    "index.sqlite",
    "damaged.sqlite",
    "requests",
    "needs-rebuild",
)
_SYSTEM_NAMES = (".DS_Store", "desktop.ini", "lost+found")


class SettingsError(DesktopSearchError):
    """The index folder or its settings cannot be used until a person sees to them."""


@dataclass(slots=True)
class Folder:
    path: str
    exclusions: list[str] = field(default_factory=list)
    paused: bool = False
    pictures: bool = False


@dataclass(slots=True)
class Settings:
    folders: list[Folder] = field(default_factory=list)
    exclusions: list[str] = field(default_factory=list)
    paused: bool = False

    def folder(self, path: str | os.PathLike[str]) -> Folder:
        spellings = {os.path.normcase(resolve(path)) for resolve in (os.path.abspath, real_path)}
        for folder in self.folders:
            if os.path.normcase(folder.path) in spellings:
                return folder
        raise DesktopSearchError(f"{os.fspath(path)} is not one of the indexed folders.")


def real_path(path: str | os.PathLike[str]) -> str:
    """A folder's one spelling: without links, and in the letter case that file events use."""
    real = os.path.realpath(path)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            descriptor = os.open(real, os.O_RDONLY | os.O_DIRECTORY)
            try:
                real = os.fsdecode(fcntl.fcntl(descriptor, fcntl.F_GETPATH, bytes(1024)).split(b"\0")[0])
            finally:
                os.close(descriptor)
    return real


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to replace or delete a file in the moment that another process reads it."""
    for _ in range(50 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return action()
        time.sleep(0.02)
    return action()


def default_index_dir() -> Path:
    if chosen := os.environ.get("DESKTOP_SEARCH_INDEX"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("desktop-search", appauthor=False)


def make_private(index_dir: Path) -> None:
    """Create the index folder, or close it to everyone but its owner."""
    try:
        index_dir.mkdir(0o700, parents=True, exist_ok=True)
        if not os.access(index_dir, os.W_OK):
            raise SettingsError(f"The index in {index_dir} cannot be changed: that folder is read-only.")
        if index_dir.stat().st_mode & 0o077:
            names = os.listdir(index_dir)
            if SETTINGS_NAME not in names and not all(
                n.startswith(_OWN_NAMES + _SYSTEM_NAMES) for n in names
            ):
                raise SettingsError(f"{index_dir} holds other files. Give the index a folder of its own.")
            load(index_dir)
            index_dir.chmod(0o700)
    except OSError as error:
        cause = "Not a directory" if isinstance(error, FileExistsError) else error.strerror
        raise SettingsError(f"{index_dir} cannot hold the index: {cause}.") from error


def _is_well_formed(settings: Settings) -> bool:
    rules = [settings.exclusions, *(folder.exclusions for folder in settings.folders)]
    return all(os.path.isabs(folder.path) for folder in settings.folders) and all(
        isinstance(patterns, list) and all(isinstance(pattern, str) for pattern in patterns)
        for patterns in rules
    )


def load(index_dir: Path) -> Settings:
    path = index_dir / SETTINGS_NAME
    try:
        stored = json.loads(patiently(path.read_bytes))
        if stored.pop("version") > SETTINGS_VERSION:
            raise NewerFormatError(
                f"{path} was written by a newer release of Desktop Search. Upgrade to use it."
            )
        settings = Settings(**{**stored, "folders": [Folder(**folder) for folder in stored["folders"]]})
        if _is_well_formed(settings):
            return settings
    except FileNotFoundError:
        return Settings()
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise SettingsError(
        f"{path} is damaged, or belongs to another program. Mend it, or remove it and add your folders again."
    )


@contextmanager
def editing(index_dir: Path) -> Iterator[Settings]:
    """Change the settings in place. The file holds either all of the old ones or all of the new."""
    from filelock import FileLock

    make_private(index_dir)
    with FileLock(index_dir / "settings.lock"):
        settings = load(index_dir)
        before = asdict(settings)
        yield settings
        if asdict(settings) == before:
            return
        draft = index_dir / f"{SETTINGS_NAME}.new"
        try:
            with draft.open("w", encoding="ascii") as file:
                json.dump({"version": SETTINGS_VERSION, **asdict(settings)}, file, indent=2)
                file.flush()
                os.fsync(file.fileno())
            patiently(lambda: draft.replace(index_dir / SETTINGS_NAME))
        finally:
            draft.unlink(missing_ok=True)
