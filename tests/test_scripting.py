"""Output for scripts and editors, and shell completion."""

import os
import random
import subprocess

import pytest

from tests import samples


def test_paths_lists_every_file_once(shelf):
    shelf.index(
        {f"a {number}.txt": "walrus" for number in range(30)}
        | {"b.zip": samples.zip_of(dict.fromkeys("xy", "walrus"))}
    )
    paths = shelf.run("search", "--paths", "walrus").stdout.splitlines()
    assert sorted(paths) == sorted(map(str, shelf.folder.iterdir()))
    assert shelf.run("search", "-0", "walrus").stdout == "".join(f"{path}\0" for path in paths)
    assert len(shelf.run("search", "--paths", "--limit", 3, "walrus", "ext:txt").stdout.splitlines()) == 3
    assert "alone" in shelf.run("search", "--paths", "--json", "walrus", status=2).stderr


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_lines_are_those_of_grep(shelf, ending):
    chance = random.Random(1)
    lines = [
        " ".join(chance.choices(["hay", "é", "straw", "walrus"], [200, 50, 200, 1], k=chance.randrange(12)))
        for _ in range(4000)
    ]
    shelf.index({"a.py": ending.join(["", "", *lines]), "b.docx": samples.docx("one walrus")})
    expected = [
        f"{shelf.folder / 'a.py'}:{number}:{line}" for number, line in enumerate(lines, 3) if "walrus" in line
    ]
    printed = shelf.run("search", "--lines", "walrus").stdout.splitlines()
    assert sorted(printed) == sorted([*expected, f"{shelf.folder / 'b.docx'}:1:one walrus"])
    assert len(expected) > 20


def test_a_hit_has_the_line_of_its_match(shelf):
    shelf.index(
        {
            "a.log": "hay and straw\n" * 3000 + "\nthe walrus\n",
            "b.html": "<p>\n\nwalrus",
            "c": "<?xml ?>\n<a>\nwalrus</a>",
        }
    )
    hits = shelf.json("search", "walrus")["hits"]
    assert {shelf.name(hit["path"]): (hit["line"], hit["snippets"][0]["line"]) for hit in hits} == {
        "a.log": (3002, 3002),
        "b.html": (None, None),
        "c": (None, None),
    }


def test_piped_csv_is_utf8_without_escapes(shelf):
    shelf.index({"città \x1b[2J.txt" if os.name != "nt" else "città.txt": "walrus perché"})
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    printed = subprocess.check_output(shelf.command("search", "--csv", "walrus"), env=ascii_only).decode()
    assert "città" in printed and "perché" in printed and "\x1b" not in printed


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sea", "search"),
        ("search --pa", "--paths"),
        ("search wal", "walrus"),
        ("search type:fo", "type:folder"),
        ("search type : fo", "folder"),
        ("search has :", "attachment"),
    ],
)
def test_completion(shelf, typed, offered):
    shelf.index({"a.txt": "walrus"})
    assert "_DESKTOP_SEARCH_COMPLETE" in shelf.run("completion", "zsh").stdout
    asked = {
        "_DESKTOP_SEARCH_COMPLETE": "bash_complete",
        "COMP_WORDS": f"desktop-search {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    environment = os.environ | asked | {"DESKTOP_SEARCH_INDEX": str(shelf.index_dir)}
    assert subprocess.check_output(shelf.command(), env=environment, text=True).split() == [
        f"plain,{offered}"
    ]


def test_a_match_in_the_name_alone_invents_no_line(shelf):
    shelf.index({"walrus.py": "import os\nprint(os)"})
    assert shelf.run("search", "--lines", "walrus").stdout == f"{shelf.folder / 'walrus.py'}:1:\n"
