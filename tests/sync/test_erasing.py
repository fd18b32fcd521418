"""Removed and excluded files leave nothing in the index's files."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from desktop_search.errors import DesktopSearchError
from desktop_search.index.storage import DAMAGED_NAME, DATABASE_NAME, log_size
from desktop_search.sync import erasure, housekeeping
from tests import samples
from tests.conftest import wait_until
from tests.sync.helpers import await_watcher, noise, start_watching, traces_of

SECRETS = {
    "xylophones/zanzibar.txt": "quetzalcoatl",
    "xylophones/mail.eml": samples.eml("text", "jabberwocky", {"kilimanjaro.txt": b"quetzalcoatl"}),
}
_WORDS = ("xylophon", "zanzibar", "quetzalcoatl", "jabberwock", "kilimanjaro")


def traces(shelf):
    return traces_of(_WORDS, shelf.index_dir)


def fill(shelf):
    shelf.index({**SECRETS, **{f"kept/{number}.txt": f"alpaca w{number}" for number in range(30)}})
    assert traces(shelf) == list(_WORDS)


def test_exclusion_erases(shelf):
    fill(shelf)
    shelf.collection.set_exclusions(["xylo*/"])
    assert traces(shelf) == []
    assert len(shelf.found("alpaca")) == 30
    assert shelf.collection.check() == []


def test_remove_erases_old_versions_and_works_for_an_offline_folder(shelf, tmp_path):
    fill(shelf)
    shelf.index({"xylophones/zanzibar.txt": "harmless"})
    shelf.folder.rename(tmp_path / "unplugged")
    shelf.run("remove", shelf.folder)
    assert traces(shelf) == []
    assert shelf.collection.status().folders == []


def test_remove_through_a_paused_watcher_while_someone_searches(shelf, start):
    start("watch")
    await_watcher(shelf)
    fill(shelf)
    shelf.collection.set_paused(True)
    removal = start("remove", shelf.folder)
    while removal.poll() is None:
        assert len(shelf.found("alpaca")) in (0, 30)
    assert removal.returncode == 0
    assert traces(shelf) == []


def test_remove_waits_for_a_reader_and_says_so_if_that_is_in_vain(shelf, monkeypatch):
    fill(shelf)
    monkeypatch.setattr(erasure, "_READER_PATIENCE_SECONDS", 0.1)
    with closing(sqlite3.connect(shelf.index_dir / DATABASE_NAME)) as reader:
        reader.executescript("BEGIN; SELECT * FROM meta")
        with pytest.raises(DesktopSearchError, match="another program is reading"):
            shelf.collection.remove_folder(shelf.folder)
    shelf.index()
    assert traces(shelf) == []


def test_remove_erases_a_damaged_index_too(shelf):
    fill(shelf)
    shelf.collection.close()
    with open(shelf.index_dir / DATABASE_NAME, "r+b") as file:
        file.write(b"\xaa" * 50)
    shelf.run("remove", shelf.folder)
    assert traces(shelf) == []


def test_watcher_purges_deleted_files_and_a_set_aside_index(quick_timers, shelf, monkeypatch):
    assert housekeeping.PURGE_AFTER_SECONDS + housekeeping.PURGE_CHECK_SECONDS < 24 * 3600
    monkeypatch.setattr(housekeeping, "PURGE_CHECK_SECONDS", 0.1)
    shelf.write({"large.txt": noise(1, 50_000)})
    fill(shelf)
    (shelf.index_dir / DAMAGED_NAME).write_bytes(b"quetzalcoatl")
    os.utime(shelf.index_dir / DAMAGED_NAME, (0, 0))
    start_watching(shelf)
    shutil.rmtree(shelf.folder / "xylophones")
    shelf.until("quetzalcoatl", [])
    monkeypatch.setattr(housekeeping, "PURGE_AFTER_SECONDS", 0)
    wait_until(lambda: traces(shelf), [])


def test_watcher_empties_its_log_and_prints_nothing(quick_timers, shelf, capfd):
    start_watching(shelf)
    shelf.index({"a.pdf": samples.pdf("quetzalcoatl")[:-80], "b.xml": "<quetzalcoatl"})
    wait_until(lambda: log_size(shelf.index_dir), 0)
    assert capfd.readouterr() == ("", "")
