"""An index of the first release is upgraded by whoever meets it, and loses only its secrets.

`format-1-mixed` has `home` (a mailbox with an attachment, a scan, a damaged file, a zip with an excluded
folder, a note with a key and a password export) and `usb`, which was offline (a note, a scan, another key).
`expected.json` has the exact scores that the release gave for the same files without the secrets.
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from pytest import approx

from desktop_search import Collection, settings
from desktop_search.errors import DesktopSearchError
from desktop_search.index import migrations
from desktop_search.index.schema import SCHEMA
from desktop_search.index.storage import DATABASE_NAME
from desktop_search.messages.problems import decode_problem, encode_problem
from tests.index.stored import RELEASED, install
from tests.sync.helpers import traces_of

EXPECTED = json.loads((RELEASED / "format-1-mixed/expected.json").read_bytes())
SECRETS = ["quetzalcoatl", "xylophonist", "kilimanjaro", "zanzibarian"]
_KILLED_AT_A_COMMIT = """
import os, sys
from desktop_search import Collection
from desktop_search.index import database

connect, left = database.connect, int(sys.argv[2])

def trace(statement):
    global left
    left -= statement.strip().startswith(("COMMIT", "VACUUM", "PRAGMA wal_checkpoint"))
    if not left:
        os._exit(9)

def traced(*arguments):
    db = connect(*arguments)
    db.set_trace_callback(trace)
    return db

database.connect = traced
Collection(sys.argv[1]).status()
"""


@pytest.fixture
def old(shelf):
    install("format-1-mixed", shelf.index_dir, shelf.folder)
    return shelf


def scores(shelf, query):
    hits = shelf.search(query, exact=True).hits
    places = (":".join(filter(None, (shelf.name(hit.path), hit.member))) for hit in hits)
    # A message's fingerprint differs each time that the sample is made.
    return {re.sub(r":\w{10}/", ":", place): hit.score for place, hit in zip(places, hits, strict=True)}


def assert_upgraded(shelf):
    assert shelf.collection.status().documents == EXPECTED["documents"]
    for word, found in EXPECTED["scores"].items():
        assert scores(shelf, word) == approx(found)
    assert traces_of(SECRETS, shelf.index_dir) == []
    assert shelf.collection.check() == []


def query(shelf, statement):
    with closing(sqlite3.connect(shelf.index_dir / DATABASE_NAME)) as db, db:
        return db.execute(statement).fetchall()


def test_only_the_secrets_go(old):
    assert traces_of(SECRETS, old.index_dir) == SECRETS
    assert_upgraded(old)
    assert old.found("walrus") == ["home/server.txt", "usb/router.txt"]
    assert old.found("export") == ["home/export.csv"]
    status = old.collection.status()
    assert [(old.name(each.path), each.code) for each in status.problems] == [("home/broken.docx", "damaged")]
    withheld = [old.name(each.path) for each in status.withheld]
    assert withheld == ["home/export.csv", "home/server.txt", "usb/router.txt"]
    assert [folder.offline for folder in status.folders] == [False, True]
    assert (status.exclusions, status.erasing) == (["*.bak", "private/"], False)
    stored = json.loads((old.index_dir / settings.SETTINGS_NAME).read_bytes())
    assert stored["version"] == settings.SETTINGS_VERSION


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("It is locked with a password.", "locked"),
        ("Page 3 is damaged.", "damaged_page"),
        ("It has more than the limit of 20,000 pages.", "too_many_pages"),
        ("It cannot be opened: Permission denied.", "not_opened"),
        ("Reading it made no progress for 60 seconds.", "no_progress"),
        ("Something else went wrong.", "other"),
    ],
)
def test_a_problem_becomes_a_code_with_the_same_words(words, code):
    problem = decode_problem(encode_problem(migrations._problem_of(words)))
    assert (problem.code.name.lower(), problem) == (code, words)


def test_the_schema_is_that_of_a_new_index(old):
    def shape(db):
        columns = "SELECT m.name, c.* FROM sqlite_master m, pragma_table_xinfo(m.name) c ORDER BY 1, 2"
        indexes = "SELECT name, sql FROM sqlite_master WHERE type = 'index' ORDER BY 1"
        queries = (columns, indexes, "SELECT key FROM meta", "PRAGMA user_version")
        return [db.execute(each).fetchall() for each in queries]

    old.collection.status()
    with (
        closing(sqlite3.connect(":memory:")) as new,
        closing(sqlite3.connect(old.index_dir / DATABASE_NAME)) as migrated,
    ):
        new.executescript(SCHEMA)
        assert shape(migrated) == shape(new)


def test_several_commands_meet_it_at_once(old, start):
    commands = [("search", "alpaca"), ("status",), ("index",), ("exclude", "*.old"), ("check",), ("report",)]
    processes = [start(*command) for command in commands]
    outputs = [process.communicate(timeout=60) for process in processes]
    assert [process.returncode for process in processes] == [0] * len(commands), outputs
    assert traces_of(SECRETS, old.index_dir) == []
    assert_upgraded(old)


@pytest.mark.parametrize("commit", range(1, 28, 2))
def test_a_kill_loses_nothing(old, commit):
    subprocess.run([sys.executable, "-c", _KILLED_AT_A_COMMIT, old.index_dir, str(commit)], timeout=60)
    assert_upgraded(old)


@pytest.mark.parametrize("spare", [0, 40_000, 120_000, 250_000, 400_000, 600_000])
def test_a_full_disk_loses_nothing(drives, shelf, spare):
    drives.plug(drives.make(), shelf.index_dir)
    install("format-1-mixed", shelf.index_dir, shelf.folder)
    ballast = shelf.index_dir / "ballast"
    ballast.write_bytes(bytes(shutil.disk_usage(shelf.index_dir).free - spare))
    assert shelf.found("peru") == ["usb/ticket.pdf", "usb/trip.txt"]
    assert shelf.found("quetzalcoatl") == []
    shelf.collection.close()
    ballast.unlink()
    with Collection(shelf.index_dir) as shelf.collection:
        assert_upgraded(shelf)


def test_a_read_only_index_is_searched_as_it_is(drives, shelf):
    drives.plug(drives.make(), shelf.index_dir)
    install("format-1-mixed", shelf.index_dir, shelf.folder)
    drives.change(shelf.index_dir, "bind,ro")
    for word, found in EXPECTED["scores"].items():
        assert scores(shelf, word).keys() == found.keys()
    assert shelf.found("quetzalcoatl") == []
    assert shelf.collection.check() == []
    with pytest.raises(DesktopSearchError, match="read-only"):
        shelf.collection.update()


def test_a_damaged_one_keeps_its_offline_text_and_loses_its_secrets(old):
    query(old, "DELETE FROM blocks")
    assert "rebuilt" in old.collection.update().message
    assert_upgraded(old)


@pytest.mark.parametrize("column", ["stemmer", "text_version"])
def test_a_segment_of_other_rules_is_brought_up_to_date(shelf, column):
    shelf.index({"a.txt": "città walking"})
    current = query(shelf, f"SELECT {column} FROM segments")
    query(shelf, f"UPDATE segments SET {column} = {column} || '.1'")
    shelf.folder.rename(shelf.folder.with_name("unplugged"))
    shelf.index()
    assert query(shelf, f"SELECT {column} FROM segments") == current
    assert shelf.found("citta") == ["a.txt"]
    assert shelf.collection.check() == []
