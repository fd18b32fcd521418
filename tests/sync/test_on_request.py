"""A file that someone asks about is parsed in a worker, and its copies do not linger."""

import subprocess
import sys
from pathlib import Path

import pytest

from desktop_search.errors import DesktopSearchError
from desktop_search.sync import on_request
from desktop_search.sync.workers import pool
from tests import samples

ARCHIVE = samples.zip_of({"a.pdf": samples.pdf("one", "two", "three")})


@pytest.mark.parametrize(("name", "reason"), [("crash", "crash"), ("hang", "no progress")])
def test_a_bad_parser_costs_only_the_answer(parsers, shelf, tmp_path, monkeypatch, name, reason):
    monkeypatch.setattr(pool, "SILENCE_SECONDS", 1.0)
    bad, good = tmp_path / f"{name}.zip", tmp_path / "good.zip"
    bad.write_bytes(ARCHIVE)
    good.write_bytes(ARCHIVE)
    with pytest.raises(DesktopSearchError, match=reason):
        shelf.collection.similar(bad)
    with pytest.raises(DesktopSearchError, match=reason):
        shelf.collection.draw_page(bad, "a.pdf", 1, 100)
    monkeypatch.setattr(pool, "SILENCE_SECONDS", 60)
    assert shelf.collection.openable_path(good, "a.pdf").read_bytes().startswith(b"%PDF")


def test_pages_are_drawn_in_a_worker(parsers, shelf, monkeypatch):
    monkeypatch.setenv("BROKEN_IN_WORKERS", "extract.page_drawing.draw_page")
    monkeypatch.setattr(on_request, "PAGE_SILENCE_SECONDS", 60)
    shelf.write({"a.pdf": samples.pdf("one")})
    with pytest.raises(DesktopSearchError, match="NameError"):
        shelf.collection.draw_page(shelf.folder / "a.pdf", None, 1, 100)


def test_one_copy_serves_many_pages_until_an_erasure(parsers, shelf):
    shelf.write({"a.zip": ARCHIVE})
    for number in (1, 2, 3, 1):
        shelf.collection.draw_page(shelf.folder / "a.zip", "a.pdf", number, 100)
    copy = shelf.collection.openable_path(shelf.folder / "a.zip", "a.pdf")
    assert parsers.take() == ["a.zip unpacked"]
    shelf.run("erase")
    assert not copy.exists()
    assert shelf.collection.openable_path(shelf.folder / "a.zip", "a.pdf").exists()


def test_a_copy_does_not_outlive_a_kill(shelf):
    shelf.write({"a.zip": ARCHIVE})
    program = (
        "import os, sys; from desktop_search import Collection;"
        "print(Collection(sys.argv[1]).openable_path(sys.argv[2], 'a.pdf'), flush=True); os._exit(0)"
    )
    command = [sys.executable, "-c", program, shelf.index_dir, shelf.folder / "a.zip"]
    copy = Path(subprocess.check_output(command, text=True).strip())
    assert copy.exists()
    shelf.index()
    assert not copy.exists()
