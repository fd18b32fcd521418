import json
import subprocess
import sys

import pytest
from pytest import approx

from desktop_search.ranking import FORMULAS


def test_index_search_and_status(shelf):
    shelf.write({"dog.txt": "il cane Pluto dorme", "cat.txt": "il gatto", "bad.pdf": b"%PDF-1.4 cut"})
    assert "2 documents" in shelf.run("index").stdout
    (hit,) = shelf.json("search", "--formula", "classic", "Pluto")["hits"]
    assert hit["snippets"] == [
        {
            "text": "il cane Pluto dorme",
            "highlights": [{"start": 8, "end": 13, "term": "pluto"}],
            "page": None,
            "line": 1,
        }
    ]
    assert (hit["member"], hit["offline"], hit["score"]) == (None, False, approx(0.25 * 0.30103))
    shown = shelf.run("search", "--explain", "pluto", "gatti", "cane").stdout
    assert "dog.txt" in shown and "█" in shown and "count 1 (pluto 1), length 4, df 1" in shown
    assert "type:text" in shelf.run("search", "--facets", "il").stdout
    assert shelf.run("search", "--csv", "gatto").stdout.count("cat.txt") == 1
    status = shelf.json("status")
    assert [shelf.name(problem["path"]) for problem in status["problems"]] == ["bad.pdf"]
    assert [(each["path"], each["offline"]) for each in status["folders"]] == [(str(shelf.folder), False)]


def test_a_query_may_start_with_a_minus(shelf):
    shelf.index({"a.txt": "cow horse", "b.txt": "cow"})
    for query in (["-horse cow"], ["cow", "-horse"], ["--", "-horse", "cow"]):
        assert [shelf.name(hit["path"]) for hit in shelf.json("search", *query)["hits"]] == ["b.txt"]


def test_a_missing_folder_is_named_and_the_rest_goes_on(shelf):
    shelf.write({"a.txt": "otter"})
    (line,) = shelf.run("index", shelf.folder / "nowhere", shelf.folder, status=1).stderr.splitlines()
    assert "nowhere does not exist" in line
    assert shelf.found("otter") == ["a.txt"]


@pytest.mark.parametrize(
    "call", [["search"], ["search", "a", "--formula", "x"], ["serach"], ["status", "--x"]]
)
def test_a_wrong_call_is_one_line(shelf, call):
    assert len(shelf.run(*call, status=2).stderr.splitlines()) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="names cannot hold control characters")
def test_text_cannot_drive_the_terminal(shelf):
    shelf.index({"a\x1b]0;x\x07.txt": "otter \x9b2J \u202e mud"})
    shown = shelf.run("search", "otter").stdout
    assert "otter" in shown and not set(shown) & set("\x1b\x07\x9b\u202e")


def test_no_command_loads_qt_and_a_search_no_scipy(shelf):
    shelf.index({"a.txt": "otter"})
    for call in (["search", "otter"], ["index"], ["status"], ["--help"]):
        command = [sys.executable, "-X", "importtime", *shelf.command(*call)[1:]]
        imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        assert "numpy" in imports and "PySide6" not in imports and "scipy" not in imports


def test_evaluate(shelf, tmp_path):
    documents = [("a", "otter otter"), ("b", "otter mud mud mud"), ("c", "heron")]
    (tmp_path / "corpus.jsonl").write_text(
        "\n".join(json.dumps({"_id": i, "title": "", "text": t}) for i, t in documents)
    )
    (tmp_path / "queries.jsonl").write_text('{"_id": "1", "text": "-otter?"}\n{"_id": "2", "text": "zebra"}')
    (tmp_path / "qrels.tsv").write_text("query-id\tcorpus-id\tscore\n1\tb\t1\n2\tc\t1\n")
    table = shelf.json("evaluate", tmp_path)
    assert list(table) == list(FORMULAS)
    assert table["classic"] == approx({"nDCG@10": 0.6309 / 2, "MAP": 0.25, "recall@100": 0.5}, abs=1e-4)
    (tmp_path / "qrels.tsv").write_text("1\tb\t1\n2 c\n")
    assert "qrels.tsv, line 2" in shelf.run("evaluate", tmp_path, status=1).stderr
