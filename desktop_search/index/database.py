"""Opens the SQLite database, and turns its failures into messages."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from zstandard import ZstdError

from desktop_search.errors import DamagedIndexError, DesktopSearchError, NewerFormatError
from desktop_search.index import catalogue, storage
from desktop_search.index.layout import FORMAT_VERSION
from desktop_search.index.schema import SCHEMA, present_as_current
from desktop_search.messages import Code, Message, Value
from desktop_search.messages.failures import Damage, Failure

_BUSY_SECONDS = 20
_STEPS_BETWEEN_SIGNALS = 1000

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_NO_SIDE_FILES = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, *_NO_ROOM)
_OUTSIDE_CAUSES = (*_NO_SIDE_FILES, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_PROTOCOL)


class SingleUse(sqlite3.Connection):
    """For an older format, or a disk without room. If kept, it would miss later changes."""


def _code_of(error: sqlite3.DatabaseError) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def damaged(code: Code, **values: Value) -> DamagedIndexError:
    return DamagedIndexError(Message(Failure.DAMAGED_INDEX, detail=Message(code, **values)))


def is_damage(error: Exception) -> bool:
    """As opposed to a full disk, a busy lock, or a mistake in our own SQL."""
    if isinstance(error, sqlite3.DatabaseError):
        return _code_of(error) in _DAMAGE or str(error).startswith("Could not decode to UTF-8")
    return isinstance(error, ZstdError | DamagedIndexError)


@contextmanager
def explained() -> Iterator[None]:
    """Raise the store's failures as errors that name their cause. Our own mistakes pass as they are."""
    try:
        yield
    except (sqlite3.DatabaseError, ZstdError) as error:
        if isinstance(error, ZstdError) or is_damage(error):
            # SQLite's own words may quote a row.
            raise damaged(Damage.UNDECODABLE) from error
        if _code_of(error) in _NO_ROOM:
            raise DesktopSearchError(Message(Failure.DISK_FULL, detail=str(error))) from error
        if _code_of(error) in _OUTSIDE_CAUSES:
            raise DesktopSearchError(Message(Failure.INDEX_UNUSABLE, detail=str(error))) from error
        raise


@contextmanager
def interruptible(db: sqlite3.Connection) -> Iterator[None]:
    """Let Ctrl+C end a long statement. Python handles signals only while it runs code of its own."""
    db.set_progress_handler(lambda: 0, _STEPS_BETWEEN_SIGNALS)
    try:
        yield
    except sqlite3.OperationalError as error:
        if _code_of(error) == sqlite3.SQLITE_INTERRUPT:
            raise KeyboardInterrupt from None
        raise
    finally:
        db.set_progress_handler(None, 0)


@contextmanager
def frozen(db: sqlite3.Connection) -> Iterator[None]:
    """Every query inside sees the same state of the index."""
    db.execute("BEGIN")
    try:
        yield
    finally:
        db.rollback()


def connect(
    path: Path, options: str = "mode=rw", kind: type[sqlite3.Connection] = sqlite3.Connection
) -> sqlite3.Connection:
    # `Path.as_uri` would make a network share's server the URI's host, which SQLite refuses.
    address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?{options}"
    return sqlite3.connect(
        address, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, factory=kind, uri=True
    )


def format_of(db: sqlite3.Connection) -> int:
    """Zero for a database that was never set up. Raises unless this release can use it."""
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        has_meta = db.execute("SELECT count(*) FROM pragma_table_info('meta') WHERE name IN ('key', 'value')")
        if version > FORMAT_VERSION:
            raise NewerFormatError(Message(Failure.NEWER_INDEX))
        if version and not (has_meta.fetchone() == (2,) and catalogue.has_whole_meta(db)):
            raise damaged(Damage.HEADER)
    except UnicodeDecodeError as error:
        # SQLite's message quotes the damaged bytes.
        raise damaged(Damage.SCHEMA) from error
    return int(version)


def _open_as(path: Path, options: str, kind: type[sqlite3.Connection]) -> sqlite3.Connection | None:
    db = connect(path, options, kind)
    try:
        version = format_of(db)
        if version == FORMAT_VERSION or (version and kind is SingleUse):
            if version < FORMAT_VERSION:
                present_as_current(db)
            db.execute("PRAGMA query_only = ON")
            return db
    except BaseException:
        db.close()
        raise
    db.close()
    return _open_as(path, options, SingleUse) if version else None


def open_for_reading(index_dir: Path) -> sqlite3.Connection:
    """An empty index stands in if nothing was ever indexed."""
    return _open_stored(index_dir) or _open_empty()


def _open_stored(index_dir: Path) -> sqlite3.Connection | None:
    path = index_dir / storage.DATABASE_NAME
    if not path.exists():
        return None
    # Even a reader makes side files, which a full or read-only disk has no room for.
    try:
        return _open_as(path, "mode=rw", sqlite3.Connection)
    except sqlite3.OperationalError as error:
        if _code_of(error) not in _NO_SIDE_FILES:
            raise
    try:
        return _open_as(path, "mode=ro&readonly_shm=1", SingleUse)
    except sqlite3.OperationalError as error:
        if _code_of(error) not in _NO_SIDE_FILES or storage.log_size(index_dir):
            raise
    return _open_as(path, "immutable=1", SingleUse)


def _open_empty() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False, factory=SingleUse)
    db.executescript(SCHEMA)
    return db


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Sets a new database up, and migrates an older one."""
    if not path.exists():
        # SQLite gives its side files the permissions of this one.
        path.touch(0o600)
    db = connect(path)
    try:
        version = format_of(db)
        if not version:
            # The page size and the vacuum mode cannot change once WAL is on.
            db.executescript(
                "PRAGMA page_size = 8192; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL"
            )
            db.executescript(SCHEMA)
        db.executescript(
            "PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -24000;"
            "PRAGMA wal_autocheckpoint = 1000; PRAGMA journal_size_limit = 80000000"
        )
        if 0 < version < FORMAT_VERSION:
            from desktop_search.index.migrations import migrate

            migrate(db, version)
    except BaseException:
        db.close()
        raise
    return db


def rewrite(path: Path) -> None:
    """SQLite can leave copies of deleted rows in the unused middle of a live page, until a `VACUUM`.

    That runs on a thread that Ctrl+C can leave behind, as its end cannot be interrupted.
    """
    db = open_for_writing(path)
    failures: list[sqlite3.Error] = []
    ended = threading.Event()

    def run() -> None:
        try:
            with closing(db):
                db.executescript("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(PASSIVE); VACUUM")
        except sqlite3.Error as error:
            failures.append(error)
        finally:
            ended.set()

    threading.Thread(target=run, name="rewrite", daemon=True).start()
    while not ended.wait(0.1):
        pass
    for error in failures:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            raise DesktopSearchError(Message(Failure.TOO_FULL_TO_ERASE)) from error
        raise error
