"""What is indexed, what is left out, and how `why` explains it."""

import os
import socket

import pytest

from desktop_search import Collection
from desktop_search.errors import DesktopSearchError
from desktop_search.settings import Folder, Settings
from desktop_search.sync import disk
from desktop_search.sync.rules.roots import Rules
from tests import samples
from tests.sync.helpers import linux_only, posix_only

KEY = "-----BEGIN OPENSSH PRIVATE KEY-----\nalpaca\n-----END OPENSSH PRIVATE KEY-----\n"


@pytest.mark.parametrize(
    ("patterns", "path", "is_left_out"),
    [
        *(([], path, True) for path in (".env", "a/.git/x", "~$a.docx", "a.txt~", "a/node_modules/b/c.js")),
        *(([], path, False) for path in ("a.txt", "node_modules", "venv.txt", "a~b")),
        (["*.log"], "a/b.log", True),
        (["*.log", "!keep.log"], "a/keep.log", False),
        (["/build"], "build/a.txt", True),
        (["/build"], "src/build/a.txt", False),
        (["build/"], "src/build", False),
        (["docs/*.md"], "docs/a.md", True),
        (["docs/*.md"], "docs/sub/a.md", False),
        (["docs/**/old"], "docs/x/y/old/a.md", True),
        (["docs/**"], "docs/x/a.md", True),
        (["tax/", "!tax/keep.txt"], "tax/keep.txt", True),
        (["draft[0-9].txt"], "draft7.txt", True),
        (["draft[!0-9].txt"], "draftx.txt", True),
        (["\\#notes"], "#notes", True),
        (["# a comment", ""], "# a comment", False),
        (["my file?.txt  "], "my file1.txt", True),
        (["!.notes/"], ".notes/a.txt", False),
        (["!.notes/"], ".notes/.hidden", True),
        (["!*"], ".ssh/config", True),
        (["!*.OPVAULT"], "Vault.OPVAULT/default/band_0.js", True),
    ],
)
def test_gitignore_syntax(tmp_path, patterns, path, is_left_out):
    for settings in (
        Settings([Folder(str(tmp_path))], patterns),
        Settings([Folder(str(tmp_path), patterns)]),
    ):
        (root,) = Rules(settings, tmp_path / "index").roots.values()
        assert bool(root.rule_for(os.fsencode(tmp_path / path), False)) == is_left_out


def test_rules_for_one_folder_leave_the_others_alone(shelf, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/b.log").write_text("alpaca")
    shelf.collection.add_folder(tmp_path / "other")
    shelf.index({"a.log": "alpaca"})
    assert shelf.collection.hidden_by(["*.log"], shelf.folder) == [str(shelf.folder / "a.log")]
    shelf.run("exclude", "--folder", shelf.folder, "*.log")
    assert shelf.found("alpaca") == ["../other/b.log"]


def test_changed_rules_take_effect_at_once_under_a_watcher(watched):
    watched.index({"a.log": "alpaca", ".notes/b.txt": "alpaca"})
    watched.collection.set_exclusions(["*.log", "!.notes/"])
    assert "a.log" not in watched.found("alpaca")
    watched.until("alpaca", [".notes/b.txt"])


def test_folder_that_is_renamed_into_the_reach_of_a_rule(shelf):
    shelf.collection.set_exclusions(["private/**/*.txt"])
    shelf.index({"public/a.txt": "alpaca", "public/sub/b.txt": "alpaca", "public/c.md": "alpaca"})
    (shelf.folder / "public").rename(shelf.folder / "private")
    shelf.index()
    assert shelf.found("alpaca") == ["private/c.md"]


def test_bad_rule_is_refused_and_not_saved(shelf):
    with pytest.raises(DesktopSearchError, match="gitignore"):
        shelf.collection.set_exclusions(["trailing\\"])
    assert shelf.collection.exclusions() == []


def test_nested_folders_count_once_as_they_come_and_go(shelf):
    shelf.index({"a.txt": "alpaca", "sub/b.txt": "alpaca"})
    shelf.collection.add_folder(shelf.folder / "sub")
    shelf.index()
    assert shelf.found("alpaca") == ["a.txt", "sub/b.txt"]
    assert [folder.documents for folder in shelf.collection.status().folders] == [1, 1]
    shelf.collection.remove_folder(shelf.folder)
    assert shelf.found("alpaca") == ["sub/b.txt"]
    shelf.collection.add_folder(shelf.folder)
    shelf.index()
    shelf.collection.remove_folder(shelf.folder / "sub")
    assert shelf.found("alpaca") == ["a.txt", "sub/b.txt"]


@posix_only
def test_links_pipes_and_sockets_are_never_opened(shelf, tmp_path, monkeypatch):
    shelf.write({"sub/a.txt": "alpaca"})
    for name, target in {"loop": ".", "sub/up": "..", "twin.txt": "sub/a.txt", "broken": "nowhere"}.items():
        (shelf.folder / name).symlink_to(target)
    (tmp_path / "shortcut").symlink_to(shelf.folder)
    shelf.collection.add_folder(tmp_path / "shortcut")
    os.mkfifo(shelf.folder / "pipe.txt")
    monkeypatch.chdir(shelf.folder)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind("socket.txt")
    shelf.index()
    assert shelf.found("alpaca OR ext:txt") == ["sub/a.txt"]
    assert len(shelf.collection.status().folders) == 1
    assert "link" in shelf.collection.why("twin.txt").reason
    assert "pipe" in shelf.collection.why("pipe.txt").reason


def test_cloud_placeholder_is_listed_but_not_opened(parsers, shelf, monkeypatch):
    monkeypatch.setenv("PLACEHOLDER_SIZE", "6")
    monkeypatch.setattr(disk, "is_placeholder", lambda info: info.st_size == 6)
    shelf.index({"report.txt": "alpaca"})
    assert shelf.found("report") == ["report.txt"] and parsers.take() == []
    assert "cloud" in shelf.collection.why(shelf.folder / "report.txt").reason
    monkeypatch.delenv("PLACEHOLDER_SIZE")
    monkeypatch.setattr(disk, "is_placeholder", lambda info: False)
    shelf.index()
    assert shelf.found("alpaca") == ["report.txt"]


@linux_only
def test_any_name_and_any_date(watched):
    odd = [
        os.fsdecode(b"\xff\xfe"),
        "two\nlines",
        " ",
        "-r",
        "a\\b",
        "*?[",
        "%41#?",
        "é",
        "e\u0301",
        "n" * 255,
    ]
    names = sorted([*(f"{name}/{name}" for name in odd), "Case.txt", "case.txt", "d/" * 300 + "deep.txt"])
    watched.write(dict.fromkeys(names, "alpaca"))
    os.utime(watched.folder / "Case.txt", (0, -2_000_000_000))
    os.utime(watched.folder / "case.txt", (0, 15_000_000_000))
    watched.until("alpaca", names)
    assert all(watched.collection.why(watched.folder / name).indexed for name in names)


def test_index_never_indexes_itself(tmp_path):
    (tmp_path / "a.txt").write_text("alpaca")
    with Collection(tmp_path / "index") as collection:
        collection.add_folder(tmp_path)
        collection.update()
        collection.update()
        assert collection.status().documents == 1
        assert "itself" in collection.why(tmp_path / "index/settings.json").reason
        with pytest.raises(DesktopSearchError, match="index itself"):
            collection.add_folder(tmp_path / "index")


def test_why_names_the_rule_or_the_fault(shelf, tmp_path):
    shelf.collection.set_exclusions(["drafts/"])
    files = {"a.txt": "two words", "drafts/b.txt": "alpaca", ".env": "alpaca", "id_rsa": "alpaca"}
    files |= {"key.txt": KEY, "keys.zip": samples.zip_of({"id_ed25519": KEY}), "empty.txt": ""}
    shelf.index({**files, "torn.docx": samples.docx("alpaca")[:300]})
    shelf.write({"new.txt": "alpaca"})
    assert shelf.found("alpaca") == []
    for name, cause in {
        "drafts/b.txt": "'drafts/'",
        ".env": "'.*'",
        "id_rsa": "private key",
        "key.txt": "private key",
        "empty.txt": "no text",
        "torn.docx": "damaged",
        "new.txt": "not been read yet",
        "missing.txt": "cannot be examined",
        "../elsewhere.txt": "none of the indexed folders",
    }.items():
        verdict = shelf.collection.why(shelf.folder / name)
        assert not verdict.indexed and cause in verdict.reason
    assert shelf.json("why", shelf.folder / "a.txt") == {
        "path": str(shelf.folder / "a.txt"),
        "indexed": True,
        "reason": "It is indexed, with 2 words.",
    }
