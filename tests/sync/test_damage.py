"""A damaged index is rebuilt, a newer one refused, and a wrong index folder left alone."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from desktop_search import Collection
from desktop_search.errors import DamagedIndexError, DesktopSearchError, NewerFormatError
from desktop_search.index.storage import DAMAGED_NAME, DATABASE_NAME
from desktop_search.messages import Message
from desktop_search.messages.verdicts import News
from desktop_search.sync import service
from tests.conftest import wait_until
from tests.sync.helpers import posix_only

REBUILT = Message(News.REBUILT)
FILES = {f"{number}.txt": f"alpaca w{number}" for number in range(20)}


def tamper(shelf, script):
    with closing(sqlite3.connect(shelf.index_dir / DATABASE_NAME)) as db:
        db.executescript(script)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_rebuilt(shelf, progress):
    assert progress.message == REBUILT
    assert (shelf.index_dir / DAMAGED_NAME).exists()
    assert shelf.found("alpaca") == sorted(FILES)
    assert shelf.collection.check() == []


@pytest.fixture(scope="module")
def sound(module_shelf):
    module_shelf.index(FILES)
    module_shelf.collection.close()
    return module_shelf


@pytest.mark.parametrize(
    "script",
    [
        "DELETE FROM chunks WHERE id = (SELECT max(id) FROM chunks)",
        "UPDATE chunks SET data = substr(data, 1, length(data) - 1) || x'01'",
        "DELETE FROM blocks WHERE id = (SELECT min(id) FROM blocks)",
        "UPDATE blocks SET positions = zeroblob(20)",
        "DELETE FROM entries WHERE id = (SELECT max(id) FROM entries)",
        "DELETE FROM files",
        "DELETE FROM directories",
        "DELETE FROM segments",
        "DELETE FROM columns WHERE name = 'norm'",
        "UPDATE segments SET dead = x'00'",
        "DELETE FROM meta WHERE key = 'generation'",
        "DELETE FROM meta WHERE key = 'last_batch'",
        "UPDATE meta SET value = '{' WHERE key = 'coverage'",
        "UPDATE entries SET problem = '[\"'",
        "DROP TABLE meta",
        "DROP TABLE unpublished",
    ],
)
def test_check_finds(sound, shelf, script):
    shutil.copy(sound.index_dir / DATABASE_NAME, shelf.index_dir)
    tamper(shelf, script)
    (fault,) = shelf.collection.check()
    assert "desktop-search index" in fault


def test_check_finds_a_garbled_schema(sound, shelf):
    whole = (sound.index_dir / DATABASE_NAME).read_bytes()
    (shelf.index_dir / DATABASE_NAME).write_bytes(whole.replace(b"CREATE TABLE", b"CREATE \xaaABLE"))
    assert "damaged" in shelf.collection.check()[0]


def test_truncated_index_is_rebuilt_with_a_message(shelf):
    shelf.index(FILES)
    shelf.collection.close()
    os.truncate(shelf.index_dir / DATABASE_NAME, 20_000)
    assert len(shelf.run("search", "alpaca", status=1).stderr.splitlines()) == 1
    assert shelf.run("index").stderr.strip() == REBUILT
    assert shelf.found("alpaca") == sorted(FILES)


@pytest.mark.parametrize(
    "script",
    ["UPDATE blocks SET positions = zeroblob(20)", "UPDATE meta SET value = '{' WHERE key = 'coverage'"],
)
def test_damage_that_a_large_index_meets_in_the_midst_of_an_update(shelf, monkeypatch, script):
    monkeypatch.setattr(service, "_ALWAYS_VERIFIED_BYTES", 0)
    shelf.index({**FILES, "large.txt": "badger " * 5000})
    tamper(shelf, script)
    (shelf.folder / "large.txt").unlink()
    assert_rebuilt(shelf, shelf.index())


def test_torn_page_that_the_scan_of_a_large_index_meets(shelf, monkeypatch):
    monkeypatch.setattr(service, "_ALWAYS_VERIFIED_BYTES", 0)
    shelf.index(FILES)
    shelf.collection.close()
    with closing(sqlite3.connect(shelf.index_dir / DATABASE_NAME)) as db:
        query = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = 'files'"
        (offset,) = db.execute(query).fetchone()
    with open(shelf.index_dir / DATABASE_NAME, "r+b") as file:
        file.seek(offset)
        file.write(b"\xaa" * 512)
    with Collection(shelf.index_dir) as shelf.collection:
        assert_rebuilt(shelf, shelf.index())


def test_watcher_rebuilds_each_time_that_a_search_meets_damage(watched):
    for _ in range(2):
        watched.index(FILES)
        tamper(watched, "DELETE FROM chunks")
        with pytest.raises(DamagedIndexError):
            watched.search("alpaca")
        assert_rebuilt(watched, watched.index())


@posix_only
def test_watcher_starts_over_when_the_index_folder_is_deleted(watched):
    shutil.rmtree(watched.index_dir, ignore_errors=True)
    watched.collection.add_folder(watched.folder)
    watched.write({"a.txt": "alpaca"})
    watched.until("alpaca OR sentinel", ["a.txt", "sentinel.txt"])


def test_newer_format_is_refused_untouched(sound, shelf):
    shutil.copy(sound.index_dir / DATABASE_NAME, shelf.index_dir)
    tamper(shelf, "PRAGMA user_version = 999")
    before, collection = contents(shelf.index_dir), shelf.collection
    for action in (collection.update, collection.watch, collection.check, collection.status):
        with pytest.raises(NewerFormatError):
            action()
    with pytest.raises(NewerFormatError):
        collection.remove_folder(shelf.folder)
    assert contents(shelf.index_dir) == before


@pytest.mark.parametrize(
    "stored",
    [
        "",
        "[]",
        '{"version": 999, "folders": []}',
        '{"version": 1, "folders": [{"path": 5}]}',
        '{"version": 1, "folders": [], "exclusions": "*.log"}',
    ],
)
def test_unusable_settings_are_named_and_left_alone(shelf, stored):
    (shelf.index_dir / "settings.json").write_text(stored)
    for action in (shelf.collection.update, shelf.collection.watch):
        with pytest.raises(DesktopSearchError, match=r"settings\.json"):
            action()
    assert (shelf.index_dir / "settings.json").read_text() == stored


def test_watch_exits_if_the_index_folder_is_a_file(shelf):
    shutil.rmtree(shelf.index_dir)
    shelf.index_dir.write_text("a letter")
    assert len(shelf.run("watch", status=1).stderr.splitlines()) == 1


def test_background_watcher_waits_for_the_settings_to_be_mended(quick_timers, shelf):
    shelf.write({"a.txt": "alpaca"})
    path = shelf.index_dir / "settings.json"
    mended = path.read_text()
    path.write_text("{")
    shelf.collection.start_watching()
    wait_until(lambda: "damaged" in shelf.collection.progress.message)
    path.write_text(mended)
    shelf.until("alpaca", ["a.txt"])
    wait_until(lambda: shelf.collection.progress.message, "")


@posix_only
@pytest.mark.parametrize("name", ["letter.txt", "settings.json"])
def test_folder_of_other_files_is_not_taken_over(shelf, tmp_path, name):
    shelf.write({name: json.dumps({"theme": "dark"})})
    shelf.folder.chmod(0o755)
    with Collection(shelf.folder) as collection:
        for action in (collection.update, collection.watch, lambda: collection.add_folder(tmp_path)):
            with pytest.raises(DesktopSearchError, match=r"other (files|program)"):
                action()
    assert os.listdir(shelf.folder) == [name]
    assert shelf.folder.stat().st_mode & 0o777 == 0o755


@posix_only
def test_index_folder_is_closed_to_others(shelf):
    shelf.index_dir.chmod(0o755)
    shelf.index()
    assert shelf.index_dir.stat().st_mode & 0o777 == 0o700
