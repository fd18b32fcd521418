"""The commands, run as a person or a script would."""

import io
import zipfile

import pytest

from tests.vectors.helpers import names

FILES = {
    "cows.txt": "mucca mucca marrone prato città",
    "cows copy.txt": "mucca mucca marrone prato città",
    "calf.txt": "mucca vitello prato",
    "boats.txt": "vela porto onda",
    "sails.txt": "vela porto albero",
    "blank.txt": "",
}


@pytest.fixture(scope="module")
def app(module_shelf):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr("sea/\x1b[31mred.txt", "vela porto onda onda")
    module_shelf.index(FILES | {"old.zip": archive.getvalue()})
    return module_shelf


def test_keywords(app):
    terms = app.json("keywords", app.folder / "cows.txt", "--limit", 2)["terms"]
    assert [(term["term"], term["count"], term["df"]) for term in terms] == [("mucca", 2, 3), ("città", 1, 2)]
    first_row = app.run("keywords", app.folder / "cows.txt").stdout.splitlines()[1]
    assert first_row.split() == ["0.5097", "1.693", "0.301", "2", "3", "█" * 24, "mucca"]


def test_similar_to_a_member_and_to_a_file_outside(app, tmp_path):
    hits = app.json("similar", app.folder / "old.zip", "--member", "sea/\x1b[31mred.txt")["hits"]
    assert names(hit["path"] for hit in hits) == ["boats.txt", "sails.txt"]
    (tmp_path / "new.html").write_text("<p>onda</p>")
    printed = app.run("similar", tmp_path / "new.html").stdout
    assert "2 similar files" in printed and "shares onda" in printed
    assert "old.zip › sea/\ufffd[31mred.txt" in printed


def test_cluster(app):
    topics = app.json("cluster", "--k", 2, "--metric", "manhattan")["clusters"]
    assert [names(topic["paths"]) for topic in topics] == [
        ["boats.txt", "old.zip", "sails.txt"],
        ["calf.txt", "cows copy.txt", "cows.txt"],
    ]
    printed = app.run("cluster", "mucca", "--limit", 1).stdout
    assert "1 topic in 3 documents." in printed and "… and 2 more" in printed
    assert app.json("cluster", "absent") == {"clusters": []}


def test_duplicates(app):
    (group,) = app.json("duplicates")["groups"]
    assert (group["identical"], names(group["paths"])) == (True, ["cows copy.txt", "cows.txt"])
    assert app.run("duplicates").stdout.startswith("1 group of identical files, 0 groups of near copies.")


def test_export(app, tmp_path):
    written = app.json("export", tmp_path)["files"]
    assert sorted(written) == sorted(map(str, tmp_path.iterdir()))
    assert (tmp_path / "members.txt").read_text().splitlines() == [*[""] * 4, r"sea/\u001b[31mred.txt", ""]


@pytest.mark.parametrize("name", ["blank.txt", "missing.txt", "old.zip", "."])
def test_a_file_without_text_fails_in_one_line(app, name):
    assert len(app.run("keywords", app.folder / name, status=1).stderr.splitlines()) == 1
