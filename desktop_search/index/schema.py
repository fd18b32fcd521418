"""The database's tables. docs/architecture.md says what they hold."""

import sqlite3
from contextlib import closing
from typing import NamedTuple

from desktop_search.index.layout import FORMAT_VERSION

SCHEMA = f"""
BEGIN;
CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE directories (
    id INTEGER PRIMARY KEY AUTOINCREMENT, path BLOB NOT NULL UNIQUE, device INTEGER, inode INTEGER,
    offline INTEGER NOT NULL DEFAULT 0, problem TEXT NOT NULL DEFAULT '', gitignore BLOB NOT NULL DEFAULT x'',
    is_working_tree INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE files (
    directory INTEGER, name BLOB, size INTEGER, mtime INTEGER, ctime INTEGER, inode INTEGER,
    hash INTEGER, readers TEXT, state INTEGER, costly INTEGER, PRIMARY KEY (directory, name)
) WITHOUT ROWID;
CREATE INDEX costly_files ON files (hash) WHERE costly;
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, directory INTEGER, name BLOB, member BLOB, kind INTEGER, size INTEGER,
    title TEXT, author TEXT, date INTEGER, problem TEXT, fingerprint INTEGER,
    first_chunk INTEGER, length INTEGER, pages BLOB, withheld TEXT NOT NULL DEFAULT '',
    awaits_ocr INTEGER NOT NULL DEFAULT 0, named_by_subject INTEGER NOT NULL DEFAULT 0,
    sender TEXT NOT NULL DEFAULT '', recipients TEXT NOT NULL DEFAULT ''
);
CREATE INDEX entries_by_file ON entries (directory, name);
CREATE INDEX entries_with_problems ON entries (directory) WHERE problem != '';
CREATE TABLE chunks (id INTEGER PRIMARY KEY, marks BLOB, data BLOB, first_line INTEGER NOT NULL DEFAULT 0);
CREATE TABLE segments (
    id INTEGER PRIMARY KEY, entries INTEGER, slots INTEGER, stemmer TEXT,
    dead_slots INTEGER NOT NULL DEFAULT 0, dead_since REAL, dead BLOB,
    text_version TEXT NOT NULL DEFAULT '', unread INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE columns (segment INTEGER, name TEXT, data BLOB, PRIMARY KEY (segment, name));
CREATE TABLE tables (segment INTEGER, name TEXT, first_block INTEGER, last_keys BLOB);
CREATE INDEX tables_by_segment ON tables (segment, name, first_block);
CREATE TABLE blocks (id INTEGER PRIMARY KEY, keys BLOB, postings BLOB, positions BLOB);
CREATE TABLE unpublished (batch INTEGER PRIMARY KEY, with_text INTEGER);
CREATE INDEX entries_with_withheld ON entries (directory) WHERE withheld != '';
INSERT INTO meta VALUES
    ('identity', abs(random() / 2)), ('generation', 0), ('directory_generation', 0), ('last_batch', 0),
    ('coverage', ''), ('must_erase', 0), ('erasures', 0), ('revision', 0);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""

_OLDER_NAMES = {("files", "readers"): "recipe"}


class Column(NamedTuple):
    table: str
    name: str
    default: str | None


def columns_of(db: sqlite3.Connection) -> list[Column]:
    """As a query sees them: through the views of `present_as_current`, if there are any."""
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    query = f"SELECT t.name, c.name, c.dflt_value FROM ({tables}) t, pragma_table_info(t.name) c"
    return list(map(Column._make, db.execute(query)))


def current_columns() -> list[Column]:
    with closing(sqlite3.connect(":memory:")) as empty:
        empty.executescript(SCHEMA)
        return columns_of(empty)


def present_as_current(db: sqlite3.Connection) -> None:
    """Let this connection read an older format as it is, for when that cannot be upgraded.

    Temporary views stand in for its tables, and give each column that they lack its default.
    """
    stored = {(column.table, column.name) for column in columns_of(db)}
    selected: dict[str, list[str]] = {}
    for table, name, default in current_columns():
        source = name if (table, name) in stored else _OLDER_NAMES.get((table, name), default)
        if source is not None:
            selected.setdefault(table, []).append(f"{source} AS {name}")
    db.execute("PRAGMA temp_store = MEMORY")
    for table in selected.keys() & {table for table, _ in stored}:
        db.execute(f"CREATE TEMP VIEW {table} AS SELECT {', '.join(selected[table])} FROM main.{table}")
