import errno
import io
import pickle
import random

import pytest

from desktop_search.extract import Options, UnreadableError, containers, read_documents, sniffing
from desktop_search.extract.formats import FORMATS, Format
from desktop_search.extract.readers import archives, mail, markup, ole, plain
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable, decode_problem, encode_problem
from desktop_search.messages.withheld import Withheld
from tests import samples
from tests.extract.damage import damaged
from tests.extract.reading import read, read_all
from tests.samples import SAMPLES


@pytest.mark.parametrize("suffix", SAMPLES)
def test_damage_is_never_taken_for_a_bug(suffix):
    chance = random.Random(1)
    data = SAMPLES[suffix]("La città è bella\nwalrus & seal")
    bugs = []
    for _ in range(40):
        assert None in read_all(f"a.{suffix}", damaged(data, chance), on_bug=bugs.append)
    assert bugs == []


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.ipynb", b"[]"),
        ("a.ipynb", b'{"cells": [{"source": [1]}]}'),
        ("a.ipynb", b"[" * 100_000),
        ("a.fodt", b'<?xml version="1.0" encoding="utf-9"?><a/>'),
        (
            "a.eml",
            b"".join(b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(600)),
        ),
    ],
    ids=["list", "number", "brackets", "encoding", "multiparts"],
)
def test_wrong_structure_is_damage(name, data):
    assert read(name, data).problem.code is Unreadable.DAMAGED


@pytest.mark.parametrize("kind", [TypeError, KeyError, RuntimeError, AttributeError])
@pytest.mark.parametrize(
    ("suffix", "owner", "function"),
    [
        ("txt", plain, "decode_stream"),
        ("docx", markup.TextCollector, "characters"),
        ("docx", containers, "zip_entries"),
        ("eml", mail._Policy, "header_fetch_parse"),
        ("zip", archives, "open_entry"),
        ("doc", ole.olefile.OleFileIO, "openstream"),
    ],
)
def test_a_bug_is_not_taken_for_damage(monkeypatch, kind, suffix, owner, function):
    error = kind("injected")

    def fail(*arguments, **named):
        raise error

    monkeypatch.setattr(owner, function, fail)
    bugs = []
    documents = read_all(f"a.{suffix}", SAMPLES[suffix]("walrus"), on_bug=bugs.append).values()
    (problem,) = (document.problem for document in documents if document.problem)
    assert (problem.code, problem.values, bugs) == (Unreadable.BUG, {"error": kind.__name__}, [error])


def test_a_failing_disk_is_neither():
    class Failing(io.BytesIO):
        def read(self, size=-1):
            raise OSError(errno.EIO, "Input/output error")

    document = next(read_documents("a.docx", Failing(samples.docx("walrus")), Options()))
    assert "".join(document.text) == ""
    assert document.problem.code is Unreadable.NOT_READ


def test_problems_and_what_is_withheld_are_stored_alike():
    assert not set(Withheld.__members__) & set(Unreadable.__members__)
    for message in (Message(Withheld.PRIVATE_KEY), Message(Unreadable.DAMAGED_PAGE, page=3)):
        assert decode_problem(encode_problem(message)).code is message.code
        assert pickle.loads(pickle.dumps(UnreadableError(message))).problem.code is message.code


def test_a_format_may_have_any_name(monkeypatch):
    row = Format("7z", 1, "plain.read", "archive", magic=rb"7z\xbc\xaf")
    monkeypatch.setattr(sniffing, "FORMATS", (*FORMATS, row))
    monkeypatch.setattr(sniffing, "_pattern", sniffing._pattern.__wrapped__)
    assert sniffing.identify("a", b"7z\xbc\xaf", io.BytesIO()) is row
    assert read("a.pdf", samples.pdf("walrus")).format == "pdf"
