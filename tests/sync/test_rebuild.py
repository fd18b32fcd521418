"""A rebuild keeps what cannot be read again: the text of offline folders, and of scans."""

import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from desktop_search import Collection
from desktop_search.errors import DesktopSearchError
from desktop_search.index.storage import DATABASE_NAME
from desktop_search.sync import service
from tests import samples
from tests.sync.helpers import needs_tesseract, noise, traces_of

PAGE = 8192
FILES = {f"d{number % 3}/{number}.txt": f"alpaca {noise(number, 4000)}" for number in range(100)}
_KILLED_IN = """
import os, pkgutil, sys
from desktop_search import Collection

setattr(pkgutil.resolve_name(sys.argv[2]), sys.argv[3], lambda *arguments, **options: os._exit(9))
if sys.argv[3] == "finish_replacing":
    from desktop_search.sync import service
    service.storage = type("Sound", (), {**vars(service.storage), "finish_replacing": lambda path: None})
Collection(sys.argv[1]).update()
"""


@pytest.fixture(scope="module")
def sound(module_shelf):
    module_shelf.index(FILES)
    module_shelf.collection.close()
    shutil.rmtree(module_shelf.folder)
    return module_shelf


def spoil(sound, shelf, change):
    """The shelf gets the index of the unplugged folder, with its bytes changed."""
    shutil.copy(sound.index_dir / "settings.json", shelf.index_dir)
    data = bytearray((sound.index_dir / DATABASE_NAME).read_bytes())
    change(data)
    (shelf.index_dir / DATABASE_NAME).write_bytes(data)
    shelf.folder = sound.folder


def ruin_header(data):
    data[:100] = bytes(100)


def truncate(data):
    del data[-3 * PAGE - 100 :]


@pytest.mark.parametrize("seed", range(10))
def test_a_torn_page_costs_little(sound, shelf, seed):
    def tear(data):
        rng = random.Random(seed)
        at = rng.randrange(20, len(data) // PAGE) * PAGE
        data[at : at + PAGE] = rng.randbytes(PAGE)

    spoil(sound, shelf, tear)
    shelf.index()
    assert len(shelf.found("alpaca")) >= 0.9 * len(FILES)
    assert shelf.collection.check() == []


@pytest.mark.parametrize(("change", "share"), [(ruin_header, 1), (truncate, 0.8)])
def test_damage_at_either_end(sound, shelf, change, share):
    spoil(sound, shelf, change)
    assert "rebuilt" in shelf.index().message
    assert len(shelf.found("alpaca")) >= share * len(FILES)
    assert shelf.collection.check() == []


@pytest.mark.parametrize("page", range(1, 20))
def test_any_table_may_be_lost(sound, shelf, page):
    def blank(data):
        data[page * PAGE : (page + 1) * PAGE] = bytes(PAGE)

    spoil(sound, shelf, blank)
    shelf.index()
    assert shelf.collection.check() == []


@pytest.mark.parametrize(
    ("owner", "name"),
    [("index.writer.Writer", "publish"), ("index.storage", "finish_replacing"), ("index.storage", "seal")],
)
def test_a_kill_loses_nothing(sound, shelf, owner, name):
    spoil(sound, shelf, ruin_header)
    command = [sys.executable, "-c", _KILLED_IN, shelf.index_dir, f"desktop_search.{owner}", name]
    assert subprocess.run(command, timeout=60).returncode == 9
    shelf.index()
    assert shelf.found("alpaca") == sorted(FILES)
    assert shelf.collection.check() == []


def test_a_full_disk_loses_nothing(sound, drives, shelf):
    drives.plug(drives.make(), shelf.index_dir)
    spoil(sound, shelf, ruin_header)
    ballast = shelf.index_dir / "ballast"
    ballast.write_bytes(bytes(shutil.disk_usage(shelf.index_dir).free - 500_000))
    with pytest.raises(DesktopSearchError, match="full"):
        shelf.index()
    ballast.unlink()
    shelf.index()
    assert shelf.found("alpaca") == sorted(FILES)


def test_an_unfinished_erasure_covers_the_damaged_database(shelf):
    shelf.index({"a.txt": "zanzibar", "b.txt": "alpaca"})
    shelf.collection.close()
    with closing(sqlite3.connect(shelf.index_dir / DATABASE_NAME)) as db, db:
        db.execute("DELETE FROM entries WHERE CAST(name AS TEXT) = 'a.txt'")
        db.execute("UPDATE meta SET value = 1 WHERE key = 'must_erase'")
    (shelf.folder / "a.txt").unlink()
    with Collection(shelf.index_dir) as shelf.collection:
        assert "rebuilt" in shelf.index().message
    assert traces_of(["zanzibar", "alpaca"], shelf.index_dir) == ["alpaca"]


@needs_tesseract
def test_a_large_index_is_verified_and_its_scans_are_not_read_again(parsers, shelf, monkeypatch):
    monkeypatch.setattr(service, "_ALWAYS_VERIFIED_BYTES", 0)
    shelf.index({"scan.pdf": samples.scanned_pdf("ALPACA WOOL")})
    shelf.collection.close()
    parsers.take()
    with closing(sqlite3.connect(shelf.index_dir / DATABASE_NAME)) as db, db:
        db.execute("UPDATE blocks SET positions = zeroblob(20)")
    with Collection(shelf.index_dir) as shelf.collection:
        assert "rebuilt" in shelf.index().message
        assert (shelf.found("wool"), parsers.take()) == (["scan.pdf"], [])
