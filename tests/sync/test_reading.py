"""Each file is extracted as seldom as can be, and a bad one costs only itself."""

import os
import shutil

import pytest

from desktop_search.sync.workers import pool
from tests import samples
from tests.conftest import wait_until
from tests.sync.helpers import linux_only, needs_tesseract, problems, start_watching

GOOD = {f"good{number}.txt": "alpaca" for number in range(9)}


@pytest.mark.parametrize(
    ("name", "limit", "reason"),
    [
        ("crash.txt", {}, "crash"),
        ("hang.txt", {"SILENCE_SECONDS": 1.5}, "no progress"),
        ("glutton.txt", {"MEMORY_BYTES": 300_000_000}, "memory"),
    ],
)
def test_bad_parser_costs_one_file(parsers, shelf, monkeypatch, name, limit, reason):
    for constant, value in limit.items():
        monkeypatch.setattr(pool, constant, value)
    shelf.index({**GOOD, name: "alpaca"})
    assert shelf.found("alpaca") == sorted(GOOD)
    assert list(problems(shelf)) == [name] and reason in problems(shelf)[name]
    assert shelf.found(f"name:{name}") == [name]
    parsers.take()
    shelf.index()
    assert name not in parsers.take()


def test_file_that_crashed_its_parser_is_tried_again_when_it_changes(parsers, shelf):
    shelf.index({"crash.txt": "alpaca"})
    parsers.take()
    shelf.index({"crash.txt": "badgers"})
    assert "crash.txt" in parsers.take()


def test_unchanged_moved_and_copied_files_are_not_extracted_again(parsers, shelf):
    zipped = samples.zip_of({"in.txt": "alpaca"})
    shelf.index({"a/one.pdf": samples.pdf("x", "alpaca"), "b/two.zip": zipped, "c/three.txt": "alpaca"})
    parsers.take()
    shutil.copytree(shelf.folder / "a", shelf.folder / "a2")
    shutil.rmtree(shelf.folder / "a")
    (shelf.folder / "b/two.zip").rename(shelf.folder / "renamed.zip")
    (shelf.folder / "c").rename(shelf.folder / "b/c")
    (shelf.folder / "b/c/three.txt").chmod(0o600)
    shelf.index()
    hits = shelf.search("alpaca").hits
    assert {(shelf.name(hit.path), hit.member, hit.page) for hit in hits} == {
        ("a2/one.pdf", None, 2),
        ("renamed.zip", "in.txt", None),
        ("b/c/three.txt", None, None),
    }
    assert parsers.take() == []


def test_deletion_does_not_wait_for_a_new_file_of_the_same_size(parsers, watched):
    watched.index({"old.html": samples.html("alpaca")})
    watched.write({"slow.html": samples.html("badger")})
    os.utime(watched.folder / "slow.html", (1, 1))
    wait_until(lambda: "slow.html" in parsers.peek())
    (watched.folder / "old.html").unlink()
    watched.until("alpaca", [])


def test_mailbox_extracts_only_its_new_messages(parsers, shelf):
    messages = [samples.eml(f"alpaca w{number}") for number in range(5)]
    shelf.index({"inbox.mbox": samples.mbox_of(messages[:4])})
    parsers.take()
    shelf.index({"inbox.mbox": samples.mbox_of(messages[1:])})
    assert parsers.take() == ["inbox.mbox", "inbox.mbox member"]
    hits = shelf.search("alpaca").hits
    assert len(hits) == 4 and shelf.found("w0", exact=True, suggest=False) == []
    for number in (1, 4):
        (hit,) = shelf.search(f"w{number}").hits
        assert f"w{number}" in shelf.collection.openable_path(hit.path, hit.member).read_text()


def test_better_extractor_reads_only_its_own_files_again(parsers, shelf, monkeypatch):
    inside = samples.zip_of({"in.rtf": samples.rtf("alpaca")})
    shelf.index({"a.rtf": samples.rtf("alpaca"), "b.zip": inside, "c.txt": "alpaca", "d.html": "<p>alpaca"})
    parsers.take()
    monkeypatch.setenv("BETTER_FORMAT", "rtf")
    shelf.run("index")
    assert sorted(parsers.take()) == ["a.rtf", "b.zip", "b.zip member"]
    assert len(shelf.found("alpaca")) == 4


@needs_tesseract
def test_scans_are_read_last_and_once(parsers, shelf):
    shelf.index({"a/scan.pdf": samples.scanned_pdf("ALPACA WOOL"), **{f"z/{name}": "x" for name in GOOD}})
    assert shelf.found("wool") == ["a/scan.pdf"]
    parsed = parsers.take()
    assert parsed.index("scan.pdf ocr") == len(parsed) - 1
    (shelf.folder / "a/scan.pdf").rename(shelf.folder / "moved.pdf")
    shelf.index()
    os.utime(shelf.folder / "moved.pdf")
    shelf.index()
    assert shelf.found("wool") == ["moved.pdf"]
    assert parsers.take() == []


@needs_tesseract
def test_scan_that_is_replaced_does_not_wait_for_its_ocr(parsers, watched):
    watched.write({"endless.pdf": samples.scanned_pdf("ALPACA WOOL")})
    wait_until(lambda: "endless.pdf ocr" in parsers.peek())
    watched.write({"endless.pdf": samples.pdf("badger")})
    watched.until("badger", ["endless.pdf"])


@linux_only
@needs_tesseract
def test_scan_is_read_once_tesseract_appears(quick_timers, shelf, monkeypatch, tmp_path):
    tesseract = shutil.which("tesseract")
    monkeypatch.setenv("PATH", str(tmp_path))
    shelf.write({"scan.pdf": samples.scanned_pdf("ALPACA WOOL")})
    start_watching(shelf)
    assert "Tesseract" in problems(shelf)["scan.pdf"]
    (tmp_path / "tesseract").symlink_to(tesseract)
    shelf.until("wool", ["scan.pdf"])
    assert problems(shelf) == {}


@needs_tesseract
def test_pictures_are_read_only_where_that_is_turned_on(watched):
    picture = samples.png("ALPACA WOOL")
    watched.index({"a.png": picture, "scans/b.png": picture})
    assert watched.found("wool") == []
    watched.collection.add_folder(watched.folder / "scans")
    watched.collection.set_pictures(watched.folder / "scans", True)
    watched.index()
    assert watched.found("wool") == ["scans/b.png"]
    watched.collection.set_pictures(watched.folder / "scans", False)
    watched.until("wool", [])
