"""Opens the SQLite database, and turns its failures into messages."""

import math
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from zstandard import ZstdError

from desktop_search.errors import DamagedIndexError, DesktopSearchError, NewerFormatError
from desktop_search.index.layout import FORMAT_VERSION, TOKENIZER_VERSION

DATABASE_NAME = "index.sqlite"
DAMAGED_NAME = "damaged.sqlite"
DAMAGE_MARKER = "needs-rebuild"
"""A file that a reader leaves to tell the writer what it found."""
_BUSY_SECONDS = 20
_STEPS_BETWEEN_SIGNALS = 1000

_SCHEMA = f"""
BEGIN;
CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE directories (
    id INTEGER PRIMARY KEY AUTOINCREMENT, path BLOB NOT NULL UNIQUE, device INTEGER, inode INTEGER,
    offline INTEGER NOT NULL DEFAULT 0, problem TEXT NOT NULL DEFAULT ''
);
CREATE TABLE files (
    directory INTEGER, name BLOB, size INTEGER, mtime INTEGER, ctime INTEGER, inode INTEGER,
    hash INTEGER, recipe TEXT, state INTEGER, costly INTEGER, PRIMARY KEY (directory, name)
) WITHOUT ROWID;
CREATE INDEX costly_files ON files (hash) WHERE costly;
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, directory INTEGER, name BLOB, member BLOB, kind INTEGER, size INTEGER,
    title TEXT, author TEXT, date INTEGER, problem TEXT, fingerprint INTEGER,
    first_chunk INTEGER, length INTEGER, pages BLOB
);
CREATE INDEX entries_by_file ON entries (directory, name);
CREATE INDEX entries_with_problems ON entries (directory) WHERE problem != '';
CREATE TABLE chunks (id INTEGER PRIMARY KEY, marks BLOB, data BLOB);
CREATE TABLE segments (
    id INTEGER PRIMARY KEY, entries INTEGER, slots INTEGER, stemmer TEXT,
    dead_slots INTEGER NOT NULL DEFAULT 0, dead_since REAL, dead BLOB
);
CREATE TABLE columns (segment INTEGER, name TEXT, data BLOB, PRIMARY KEY (segment, name));
CREATE TABLE tables (segment INTEGER, name TEXT, first_block INTEGER, last_keys BLOB);
CREATE INDEX tables_by_segment ON tables (segment, name, first_block);
CREATE TABLE blocks (id INTEGER PRIMARY KEY, keys BLOB, postings BLOB, positions BLOB);
CREATE TABLE unpublished (batch INTEGER PRIMARY KEY, with_text INTEGER);
INSERT INTO meta VALUES
    ('identity', abs(random() / 2)), ('generation', 0), ('directory_generation', 0), ('last_batch', 0),
    ('tokenizer', {TOKENIZER_VERSION}), ('coverage', ''), ('must_erase', 0);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""

_NUMBERS = ("identity", "generation", "directory_generation", "last_batch", "tokenizer", "must_erase")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
_NO_SIDE_FILES = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


class Frozen(sqlite3.Connection):
    """For a disk without room. If kept, it would miss later changes or stop this process from writing."""


def _code_of(error: sqlite3.DatabaseError) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def damaged(detail: object) -> DamagedIndexError:
    return DamagedIndexError(f"The index is damaged ({detail}). Run 'desktop-search index' to rebuild it.")


@contextmanager
def explained() -> Iterator[None]:
    """Raise the store's failures as errors that name their cause."""
    try:
        yield
    except ZstdError as error:
        raise damaged(error) from error
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        code = _code_of(error)
        if code in _DAMAGE:
            raise damaged(error) from error
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise DesktopSearchError(
                f"The index cannot be written: its disk is full or failing ({error})."
            ) from error
        raise DesktopSearchError(f"The index cannot be used: {error}.") from error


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


def _address(path: Path) -> str:
    """`Path.as_uri` would make a network share's server the URI's host, which SQLite refuses."""
    return "file:" + quote(os.fsencode(path.absolute()), safe="")


def _connect(location: str, kind: type[sqlite3.Connection] = sqlite3.Connection) -> sqlite3.Connection:
    return sqlite3.connect(
        location, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, factory=kind, uri=True
    )


def _is_set_up(db: sqlite3.Connection) -> bool:
    """Raises unless this release can use what it holds."""
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        meta = dict(db.execute("SELECT key, value FROM meta")) if version == FORMAT_VERSION else {}
    except UnicodeDecodeError as error:
        # SQLite's message quotes the damaged bytes.
        raise damaged("its schema is garbled") from error
    if not version:
        return False
    tokenizer = TOKENIZER_VERSION
    if version == FORMAT_VERSION:
        if "coverage" not in meta or not all(isinstance(meta.get(key), int) for key in _NUMBERS):
            raise damaged("its header is incomplete")
        tokenizer = meta["tokenizer"]
    if (version, tokenizer) > (FORMAT_VERSION, TOKENIZER_VERSION):
        raise NewerFormatError("The index was made by a newer release of Desktop Search. Upgrade to use it.")
    if (version, tokenizer) < (FORMAT_VERSION, TOKENIZER_VERSION):
        raise DamagedIndexError("The index is of an older format. Run 'desktop-search index' to rebuild it.")
    return True


def _open_as(path: Path, options: str, kind: type[sqlite3.Connection]) -> sqlite3.Connection | None:
    db = _connect(f"{_address(path)}?{options}", kind)
    try:
        db.execute("PRAGMA query_only = ON")
        if _is_set_up(db):
            return db
    except BaseException:
        db.close()
        raise
    db.close()
    return None


def open_for_reading(index_dir: Path) -> sqlite3.Connection | None:
    """None if nothing was ever indexed."""
    path = index_dir / DATABASE_NAME
    if not path.exists():
        return None
    # Even a reader makes side files, which a full or read-only disk has no room for.
    try:
        return _open_as(path, "mode=rw", sqlite3.Connection)
    except sqlite3.OperationalError as error:
        if _code_of(error) not in _NO_SIDE_FILES:
            raise
    try:
        return _open_as(path, "mode=ro&readonly_shm=1", Frozen)
    except sqlite3.OperationalError as error:
        if _code_of(error) not in _NO_SIDE_FILES or log_size(index_dir):
            raise
    return _open_as(path, "immutable=1", Frozen)


def open_empty() -> sqlite3.Connection:
    db = _connect(":memory:")
    db.executescript(_SCHEMA)
    return db


def open_for_writing(index_dir: Path) -> sqlite3.Connection:
    path = index_dir / DATABASE_NAME
    if not path.exists():
        # SQLite gives its side files the permissions of this one.
        path.touch(0o600)
    db = _connect(_address(path))
    try:
        if not _is_set_up(db):
            # The page size and the vacuum mode cannot change once WAL is on.
            db.executescript(
                "PRAGMA page_size = 8192; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL"
            )
            db.executescript(_SCHEMA)
        db.executescript(
            "PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -24000;"
            "PRAGMA wal_autocheckpoint = 1000; PRAGMA journal_size_limit = 80000000"
        )
    except BaseException:
        db.close()
        raise
    return db


def run_apart(index_dir: Path, script: str) -> None:
    """Run it on a thread that Ctrl+C can leave behind: the end of a `VACUUM` cannot be interrupted."""
    db = open_for_writing(index_dir)
    failures: list[sqlite3.Error] = []
    ended = threading.Event()

    def run() -> None:
        try:
            with closing(db):
                db.executescript(script)
        except sqlite3.Error as error:
            failures.append(error)
        finally:
            ended.set()

    threading.Thread(target=run, name="rewrite", daemon=True).start()
    while not ended.wait(0.1):
        pass
    if failures:
        raise failures[0]


def set_aside(index_dir: Path) -> None:
    """Move a damaged database out of the way. It is kept for some hours, or until an erasure."""
    try:
        for suffix in ("-wal", "-shm"):
            (index_dir / (DATABASE_NAME + suffix)).unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            os.replace(index_dir / DATABASE_NAME, index_dir / DAMAGED_NAME)
            os.utime(index_dir / DAMAGED_NAME)
    except PermissionError as error:
        # Windows does not move a file that is open.
        raise DesktopSearchError(
            "The index is damaged, and is rebuilt once no other Desktop Search program has it open."
        ) from error
    (index_dir / DAMAGE_MARKER).unlink(missing_ok=True)


def discard_damaged(index_dir: Path, before: float = math.inf) -> None:
    """It still holds the text of files that have since been deleted or excluded."""
    with suppress(FileNotFoundError):
        if (index_dir / DAMAGED_NAME).stat().st_mtime < before:
            (index_dir / DAMAGED_NAME).unlink()


def file_identity(index_dir: Path) -> int | None:
    with suppress(FileNotFoundError):
        return (index_dir / DATABASE_NAME).stat().st_ino
    return None


def _size_of(path: Path) -> int:
    with suppress(FileNotFoundError):
        return path.stat().st_size
    return 0


def log_size(index_dir: Path) -> int:
    return _size_of(index_dir / f"{DATABASE_NAME}-wal")


def size_on_disk(index_dir: Path) -> int:
    return _size_of(index_dir / DATABASE_NAME) + log_size(index_dir)
