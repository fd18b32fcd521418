"""A file is found by a piece of its name, a pattern, its whole name, and the folders on its way."""

import fnmatch
import os
import random

import pytest
from pytest import approx

from desktop_search import Filter
from tests import samples

FILES = {
    "Clienti/Progetto Girasole/preventivo.txt": "tre finestre nuove",
    "Clienti/Progetto Girasole/2024/note.txt": "il tetto",
    "Clienti/Müller/brief.txt": "ein Dach",
    "Taxes2023/Invoices/roof.txt": "new tiles",
    "Volvo/repair.txt": "new brakes",
    "Boiler/repair.txt": "new valves",
    "nuovomenuautunno2025def.txt": "vedi il cassetto",
    "menu.txt": "vedi la mensola",
    "quarterly.txt": "the art of counting",
    "report.docx": samples.docx("a letter"),
    "old.doc": "an older letter",
    "backup.tar.gz": samples.tar_of({"a.txt": b"packed"}),
    "notes.txt.gz": b"",
    "Lease (final) - NOT signed -v2.txt": "rent",
    "about the lease.txt": "lease final not signed v2 txt " * 3,
}


@pytest.fixture(scope="module")
def home(module_shelf):
    module_shelf.index(FILES)
    (module_shelf.folder / "Empty Aurora").mkdir()
    module_shelf.index()
    return module_shelf


def rows(hit):
    return [(row.term, row.field, row.match, row.count, row.df) for row in hit.terms]


def test_a_piece_is_a_row_of_its_own_below_the_word(home):
    word, piece = home.search("menu").hits
    assert home.name(word.path) == "menu.txt"
    assert rows(word) == [("menu", "name", "word", 1, 1)]
    assert [row for row in rows(piece) if row[2] == "piece"] == [("menu", "name", "piece", 1, 1)]
    assert piece.missing == [] and 0 < piece.score < word.score
    assert piece.score == approx(sum(row.tf * row.idf * row.weight for row in piece.terms))
    assert home.found("menu", exact=True) == ["menu.txt"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("name:tunno", ["nuovomenuautunno2025def.txt"]),
        ("tu", []),
        ("doc", ["old.doc"]),
        ("counting -rte", ["quarterly.txt"]),
        ("*.doc", ["old.doc"]),
        ("*.DOC*", ["old.doc", "report.docx"]),
        ("menu*def.txt", ["nuovomenuautunno2025def.txt"]),
        ("letter -*.docx", ["old.doc"]),
        ("volvo/*.txt", ["Volvo/repair.txt"]),
        (
            "clienti/*/n*.txt",
            ["Clienti/Progetto Girasole/2024/note.txt", "Clienti/Progetto Girasole/preventivo.txt"],
        ),
        ("ext:tar.gz", ["backup.tar.gz"]),
        ("+volvo +repair", ["Volvo/repair.txt"]),
        ("+taxes +2023 +invoice", ["Taxes2023/Invoices/roof.txt"]),
        ("mueller", ["Clienti/Müller/brief.txt"]),
        ('+"progetto girasole" tetto -finestre', ["Clienti/Progetto Girasole/2024/note.txt"]),
        ("in:girasole finestre", ["Clienti/Progetto Girasole/preventivo.txt"]),
        ("in:gira", []),
    ],
)
def test_what_finds_which_files(home, query, found):
    assert home.found(query, suggest=False) == found


def test_a_folder_on_the_way_is_a_row_with_its_own_df(home):
    hits = home.search("girasole").hits
    assert [rows(hit) for hit in hits] == [[("girasole", "folder", "word", 1, 2)]] * 2
    assert home.found("girasole", exact=True) == []
    assert home.found(os.path.basename(home.folder.parent)) == []


@pytest.mark.parametrize(
    ("query", "folders"),
    [
        ("aurora", ["Empty Aurora"]),
        ("girasole", ["Clienti/Progetto Girasole"]),
        ("rasole", ["Clienti/Progetto Girasole"]),
        ("girasole 2024", ["Clienti/Progetto Girasole/2024"]),
        ("girasole ext:txt", []),
        ("2024 -clienti", []),
        ("volvo brakes", []),
    ],
)
def test_folders_are_results_of_their_own(home, query, folders):
    assert [home.name(folder.path) for folder in home.search(query).folders] == folders


def test_type_folder_makes_folders_the_hits(home):
    (hit,) = home.search("type:folder auror", typing=True).hits
    assert (home.name(hit.path), hit.kind) == ("Empty Aurora", "folder")
    assert home.collection.preview(hit.id).parts == 0
    assert home.found("", filters=[Filter("type", "folder"), Filter("in", "taxes2023")]) == [
        "Taxes2023",
        "Taxes2023/Invoices",
    ]


@pytest.mark.parametrize(
    "spelling", ["{name}", '"{name}"', "{path}", "{uri}", "C:\\Users\\me\\{name}", "{name} "]
)
def test_a_whole_name_puts_its_file_first(home, spelling):
    name = "Lease (final) - NOT signed -v2.txt"
    path = home.folder / name
    first = home.search(spelling.format(name=name.upper(), path=path, uri=path.as_uri()), typing=True).hits[0]
    assert (home.name(first.path), first.missing) == (name, [])
    assert "whole" in [row.match for row in first.terms]


def test_a_path_chooses_among_namesakes_and_filters_still_hold(home):
    assert home.ranked("boiler/repair.txt")[0] == "Boiler/repair.txt"
    assert home.ranked("Volvo/repair.txt")[0] == "Volvo/repair.txt"
    assert home.found("repair.txt in:volvo") == ["Volvo/repair.txt"]
    assert home.found("repair.txt", filters=[Filter("type", "pdf")]) == []


def test_a_short_word_does_not_flood_the_list_with_pieces(shelf):
    shelf.index({"note.txt": "my car", **{f"scarf{number}.txt": "wool" for number in range(60)}})
    assert shelf.found("car") == ["note.txt"]
    assert len(shelf.found("name:car")) == len(shelf.found("carf")) == 60


def test_pieces_and_patterns_agree_with_a_plain_search(shelf, monkeypatch):
    monkeypatch.setattr("desktop_search.search.names._FEW_MATCHES", 5)
    chance = random.Random(1)

    def letters(least, most):
        return "".join(chance.choices("abcé", k=chance.randint(least, most)))

    names = sorted({f"{letters(1, 9)}.{chance.choice(['x', 'xa'])}" for _ in range(150)})
    for batch in (names[::2], names[1::2]):
        shelf.index(dict.fromkeys(batch, ""))
    for name in names[::7]:
        (shelf.folder / name).unlink()
    shelf.index()
    plain = {name: name.replace("é", "e") for name in names if name not in names[::7]}
    for _ in range(60):
        piece, pattern = letters(3, 4), f"{letters(0, 2)}*{letters(0, 2)}*{letters(0, 1)}.x"
        wanted = piece.replace("é", "e")
        assert {n for n, p in plain.items() if wanted in p} <= set(shelf.found(f"name:{piece}"))
        glob = "*" + pattern.replace("é", "e")
        assert shelf.found(pattern) == [n for n, p in plain.items() if fnmatch.fnmatchcase(p, glob)]


@pytest.mark.parametrize(("size", "found"), [("1,000kb", 1), ("1.000kb", 1), ("1,000,000", 1), ("1,5mb", 0)])
def test_a_size_may_have_thousands_marks(shelf, size, found):
    shelf.index({"a.bin": bytes(1_000_000), "b.bin": bytes(1000)})
    results = shelf.search(f"size:{size}")
    assert ([shelf.name(hit.path) for hit in results.hits], results.warnings) == (["a.bin"][:found], [])


@pytest.mark.parametrize("typed", ["{}/Clienti/Progetto Girasole/", "type:folder clienti\\Progetto Girasole"])
def test_a_pasted_path_finds_its_folder(home, typed):
    results = home.search(typed.format(home.folder), suggest=True)
    listed = results.folders or results.hits
    assert [home.name(each.path) for each in listed] == ["Clienti/Progetto Girasole"]
    assert results.suggestion is None


def test_a_whole_name_lists_no_file_with_only_some_of_its_words(shelf):
    shelf.index({"Volvo/Copy of plan.txt": "x", "copy.txt": "of", "volo.txt": "volo"})
    results = shelf.search(str(shelf.folder / "Volvo" / "Copy of plan.txt"), suggest=True)
    assert (results.total, results.suggestion) == (1, None)


def test_half_typed_patterns_and_folders(home):
    assert home.found("*.doc", typing=True) == ["old.doc", "report.docx"]
    assert home.found("in:vol", typing=True) == ["Volvo/repair.txt"]


def test_a_folder_that_does_not_exist_is_named(home):
    results = home.search("in:vol")
    assert (results.hits, results.warnings) == ([], ["No indexed folder is called vol."])


def test_a_folder_beats_a_false_form_of_its_name(shelf):
    spanish = "Para volver a la página de inicio, pulse el botón que está en la parte superior."
    shelf.index({"Volvo/a.txt": "The brakes and the oil were changed.", "b.txt": spanish, "c.txt": "other"})
    assert shelf.name(shelf.search("volvo").hits[0].path) == "Volvo/a.txt"
