import gzip
import io
import random

import pytest

from desktop_search.extract import Options, UnreadableError, limits, read_documents, reading
from desktop_search.extract.members import safe_file_name
from tests import samples
from tests.extract.reading import members_of, read_all, saved
from tests.samples import tar_of, zip_of


def test_nested_members_are_named_and_can_be_opened():
    minutes = samples.pdf("walrus")
    data = zip_of({"old/inner.tgz": gzip.compress(tar_of({"./2024/minutes.pdf": minutes}))})
    member = "old/inner.tgz/2024/minutes.pdf"
    assert members_of("a.zip", data) == {"old/inner.tgz": "", member: "walrus"}
    document = read_all("a.zip", data)[member]
    assert (document.kind, document.size, document.paged) == ("pdf", len(minutes), True)
    assert saved("a.zip", data, member) == ("minutes.pdf", minutes)
    with pytest.raises(UnreadableError, match="no longer"):
        saved("a.zip", data, "old/inner.tgz/other.pdf")


def test_clashing_names_are_told_apart():
    data = zip_of({"a.txt": "one", "./a.txt": "two", "b.zip": zip_of({"c": "three"}), "b.zip/c": "four"})
    members = members_of("a.zip", data)
    assert members == {"a.txt": "one", "a (2).txt": "two", "b.zip": "", "b.zip/c": "three", "b.zip∕c": "four"}
    assert all(saved("a.zip", data, name)[1] == text.encode() for name, text in members.items() if text)


def test_entry_names_do_not_make_an_archive_an_office_file():
    assert list(members_of("a.zip", zip_of({"Book": "one", "Contents": "two"}))) == ["Book", "Contents"]


def test_members_that_are_unpacked_to_disk(monkeypatch):
    monkeypatch.setattr(reading, "_MAX_MEMBER_IN_MEMORY", 10)
    files = {f"a.{suffix}": make("walrus") for suffix, make in samples.SAMPLES.items()}
    documents = read_all("a.zip", zip_of(files)).values()
    assert sum("walrus" in document.text for document in documents) == len(files)


def test_too_many_members(monkeypatch):
    monkeypatch.setattr(limits, "MEMBER_ALLOWANCE", 0)
    data = b"walrus"
    for _ in range(4):
        data = zip_of(dict.fromkeys("abcdefgh", data))
    (problem,) = (document.problem for document in read_all("a.zip", data).values() if document.problem)
    assert f"limit of {len(data) // limits.BYTES_PER_MEMBER} parts" in problem


def test_names_in_an_undeclared_encoding():
    name = "città è bella.txt".encode()
    data = zip_of({"x" * len(name): "walrus"}).replace(b"x" * len(name), name)
    assert list(members_of("a.zip", data)) == ["città è bella.txt"]


def test_bad_member_costs_only_itself():
    documents = read_all("a.zip", zip_of({"bad.pdf": samples.pdf("x")[:60], "good.txt": "walrus"}))
    assert [bool(document.problem) for document in documents.values()] == [False, True, False]
    assert documents["good.txt"].text == "walrus"


def test_locked_zip_is_one_problem_and_its_members_have_names():
    data = bytearray(zip_of({"a.txt": "walrus"}))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1
    documents = read_all("a.zip", bytes(data))
    assert "password" in documents[None].problem
    assert (documents["a.txt"].text, documents["a.txt"].problem) == ("", None)


def test_tar_that_breaks_off_between_members():
    documents = read_all("a.tar", tar_of({"a.txt": b"one", "b.txt": b"two"})[:1100])
    assert documents["a.txt"].text == "one"
    assert documents["(the rest)"].problem == "It is damaged or incomplete."


def test_half_written_compressed_log_gives_what_it_has():
    chance = random.Random(1)
    text = "".join(f"line {chance.random()}\n" for _ in range(20_000))
    data = gzip.compress(text.encode())
    document = read_all("a.log.gz", data[: len(data) // 2])["a.log"]
    assert text.startswith(document.text) and len(document.text) > len(text) // 3
    assert document.problem == "It is damaged or incomplete."


def test_depth_limit():
    def nested(depth):
        return zip_of({"a": nested(depth - 1)}) if depth else b"walrus"

    assert list(members_of("a.zip", nested(limits.MAX_DEPTH)).values())[-1] == "walrus"
    assert "limit of 10 levels" in list(read_all("a.zip", nested(limits.MAX_DEPTH + 1)).values())[-1].problem


@pytest.mark.parametrize(
    "pack",
    [
        lambda text: zip_of({"a.txt": text, "b.txt": text}),
        gzip.compress,
        lambda text: gzip.compress(tar_of({"a.bin": bytes(len(text))})),
        lambda text: samples.docx(text.decode()),
    ],
)
def test_bomb_is_refused_once(monkeypatch, pack):
    monkeypatch.setattr(limits, "UNPACKED_ALLOWANCE", 100_000)
    monkeypatch.setattr(limits, "UNPACKED_PER_BYTE", 0)
    documents = read_all("a", pack(b"a " * 500_000)).values()
    problems = [document.problem for document in documents if document.problem]
    assert problems == ["The file unpacks to more than the limit of 0.1 MB. The rest was not read."]


def test_members_follow_when_text_is_left_unread():
    data = io.BytesIO(samples.eml("body", attachments={"a.txt": b"one", "b.txt": b"two"}))
    assert [document.member for document in read_documents("a.eml", data, Options())] == [
        None,
        "a.txt",
        "b.txt",
    ]


@pytest.mark.parametrize(
    ("name", "safe"),
    [("../../a.txt", "a.txt"), ("..", "unnamed"), ("con.txt", "_con.txt"), ("c:\\a?.pdf", "c__a_.pdf")],
)
def test_safe_file_names(name, safe):
    assert safe_file_name(name) == safe
