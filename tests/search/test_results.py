"""Order, explanations, passages, suggestions, facets and export."""

import csv
import json
import math
import os

import pytest
from pytest import approx

from desktop_search import DesktopSearchError
from desktop_search.text import boundaries
from tests.samples import html, pdf, zip_of


def marked(snippet):
    return [snippet.text[each.start : each.end] for each in snippet.highlights]


def test_the_worked_example(shelf):
    shelf.index(
        {f"{n}.txt": "pluto" if n < 10 else "cane" for n in range(1, 1000)}
        | {"0.txt": "Pluto " * 5 + "x " * 95}
    )
    hit = shelf.search("pluto", formula="classic").hits[-1]
    assert (hit.length, hit.terms[0].count, hit.terms[0].df) == (100, 5, 10)
    assert (hit.terms[0].tf, hit.terms[0].idf, hit.score) == approx((0.05, 2, 0.1))


def test_complete_matches_first_and_a_stop_word_does_not_demote(shelf):
    others = {f"{n}.txt": "the river is wide" for n in range(5)}
    shelf.index({"both.txt": "otter river " + "mud " * 200, "one.txt": "the otter " * 9, **others})
    hits = shelf.search("the otter river").hits
    assert [(shelf.name(hit.path), hit.missing) for hit in hits[:2]] == [
        ("both.txt", ["the"]),
        ("one.txt", ["river"]),
    ]
    assert shelf.ranked("the otter river", match="all") == ["both.txt"]
    assert shelf.ranked("the otter river", match="any")[0] == "one.txt"
    assert [(row.term, row.weight) for row in hits[1].terms] == [("the", 0.1), ("otter", 1)]
    assert set(marked(hits[1].snippets[0])) == {"otter"}
    assert shelf.search("otter Otter").hits[0].terms[0].weight == 2


def test_names_and_titles_are_rows_under_balanced_only(shelf):
    page = "<title>Otter news</title><p>river</p>"
    shelf.index({"otter.txt": "mud", "page.html": page, "c.txt": "mud", "d.txt": "mud"})
    rows = {shelf.name(hit.path): hit.terms for hit in shelf.search("otter").hits}
    assert [(row.field, row.contribution) for row in rows["otter.txt"]] == [
        ("name", approx(0.6 * math.log10(4)))
    ]
    assert "title" in [row.field for row in rows["page.html"]]
    named = next(hit for hit in shelf.search("otter", formula="bm25").hits if hit.path.endswith("otter.txt"))
    assert (named.score, named.terms, named.missing) == (0, [], [])


def test_passages_show_the_most_distinct_terms(shelf):
    filler = "Grass grows. " * 2000
    text = f"Otter otter otter. {filler}Here 🙂 the OTTER met\n\ta Héron. {filler}A lone newt sat. {filler}"
    shelf.index({"a.txt": text})
    first, second = shelf.search("otter heron newt").hits[0].snippets
    assert first.text.startswith("Here 🙂 the OTTER met a Héron.")
    assert [(each.term, word) for each, word in zip(first.highlights, marked(first), strict=True)] == [
        ("otter", "OTTER"),
        ("heron", "Héron"),
    ]
    assert marked(second) == ["newt"]
    assert marked(shelf.search('"the otter met"').hits[0].snippets[0]) == ["the OTTER met"]


def test_overlapping_terms_and_long_phrases_highlight_once(shelf):
    words = " ".join(f"w{number}" for number in range(300))
    shelf.index({"zh.txt": "这是水费的收据。" + "无" * 40 + "费的收", "long.txt": words})
    assert "".join(marked(shelf.search("水费的收据").hits[0].snippets[0])) == "水费的收据"
    (shown,) = marked(shelf.search(f'"{words}" w20').hits[0].snippets[0])
    assert words.startswith(shown)


def test_each_passage_has_its_page(shelf):
    shelf.index({"a.pdf": pdf("cover", "otter", *["mud " * 10] * 9, "heron")})
    (hit,) = shelf.search("otter heron").hits
    assert sorted(snippet.page for snippet in hit.snippets) == [2, 12] and hit.page == hit.snippets[0].page


def test_a_preview_opens_at_a_snippet(shelf):
    filler = "hay " * 3000
    shelf.index({"a.txt": f"otter {filler} otter {'mud ' * 50} OTTER heron {filler}"})
    (hit,) = shelf.search("otter heron").hits
    preview = shelf.collection.preview(hit.id, "otter heron", position=hit.snippets[0].position)
    assert (preview.part, marked(preview), preview.first_match) == (1, ["otter", "OTTER", "heron"], 1)
    assert shelf.collection.preview(hit.id, "otter heron").part == 0


@pytest.mark.parametrize(("character", "is_letter"), [("¤", True), ("ж", False)])
def test_passages_survive_another_version_of_unicode(shelf, monkeypatch, character, is_letter):
    """The workers index by the real tables. Then one character changes its class, as a new letter does."""
    word = f"a{character}b "
    files = {f"{count}.txt": f"{word * count}brown otter" for count in (0, 1, 3, 20, 63, 1030)}
    shelf.index(files | {"last.txt": f"brown otter {character}", "zhe.txt": "ж ж", "x.txt": "mud"})
    classes = boundaries._classes.copy()
    classes[ord(character)] = boundaries._LETTER if is_letter else boundaries._SEPARATOR
    monkeypatch.setattr(boundaries, "_classes", classes)
    for query in ("otter", '"brown otter"', "b otter", "zhe"):
        hits = shelf.search(query).hits
        assert hits
        for hit in hits:
            text = (shelf.folder / hit.path).read_text("utf-8")
            position = hit.snippets[0].position if hit.snippets else None
            for shown in (*hit.snippets, shelf.collection.preview(hit.id, query, position=position)):
                assert shown.text in text
                assert all(marked(shown))
    hits = {shelf.name(hit.path): hit for hit in shelf.search("otter").hits}
    assert all(hit.snippets for hit in hits.values())
    assert marked(hits["0.txt"].snippets[0]) == ["otter"]


def test_suggestions_and_completions(shelf):
    shelf.index(
        {"a.txt": "La città ha un budget per budgeting budget2", "b.txt": "budget", "c.txt": "budged zebra"}
    )
    assert shelf.search("Budgte -cat ext:txt").suggestion == "budget -cat ext:txt"
    assert shelf.search('"ha un budgte"').suggestion == '"ha un budget"'
    assert shelf.search("cita").suggestion == "città"
    assert shelf.search("budget").suggestion is shelf.search("qqqqqq").suggestion is None
    assert shelf.search("budgte").total == 0
    typed = shelf.search("budgte", typing=True)
    assert (typed.total, typed.corrected, typed.suggestion) == (2, True, "budget")
    assert shelf.collection.complete("Bud") == ["budget", "budged", "budgeting"]
    (shelf.folder / "c.txt").unlink()
    shelf.index()
    assert shelf.search("zebar").suggestion is None and shelf.collection.complete("zeb") == []


def test_sorting_and_paging(shelf):
    names = [f"Long common start {letter}.txt" for letter in "bAcÉdf"]
    shelf.write({name: "otter " + "x" * (at * 7 % 6) for at, name in enumerate(names)})
    for at, name in enumerate(names):
        os.utime(shelf.folder / name, (0, 1e9 - at))
    shelf.index()
    assert "".join(name[-5] for name in shelf.ranked("otter", sort="name")) == "AbcdÉf"
    assert shelf.ranked("otter", sort="date") == names
    assert shelf.ranked("otter", sort="size") == names[::-1]
    for sort in ("score", "name", "date"):
        pages = [
            name
            for offset in range(0, 8, 2)
            for name in shelf.ranked("otter", sort=sort, offset=offset, limit=2)
        ]
        assert pages == shelf.ranked("otter", sort=sort)


def test_each_facet_counts_what_its_filter_finds(shelf):
    shelf.index(
        {
            "a b/x.txt": "the otter",
            "a b/deep/y.html": html("la otter è nel fiume"),
            "c/z.txt": "the otter",
            "n.txt": "no",
        }
    )
    facets = shelf.collection.facets("otter")
    assert [(each.value, each.count) for each in facets.types] == [("text", 2), ("web", 1)]
    assert [(shelf.name(each.value), each.count) for each in facets.folders] == [("a b", 2), ("c", 1)]
    assert [(each.value, each.count) for each in facets.languages] == [("en", 2), ("it", 1)]
    for facet in (*facets.types, *facets.folders, *facets.dates, *facets.languages):
        assert shelf.search(f"otter {facet.filter}").total == facet.count > 0


def test_copies_fold_under_one_hit(shelf):
    shelf.index(
        {
            "a.txt": "otter",
            "b.txt": "otter",
            "c.txt": "otter mud",
            "otter-1.bin": b"\0\1",
            "otter-2.bin": b"\0\1",
        }
    )
    results = shelf.search("otter", fold_copies=True, sort="name")
    assert results.total == 4
    assert [(shelf.name(hit.path), len(hit.copies)) for hit in results.hits[:2]] == [
        ("a.txt", 1),
        ("c.txt", 0),
    ]


def test_exported_cells_are_never_formulas(shelf, tmp_path):
    shelf.index({"a.zip": zip_of({"=cmd.txt": "otter; città"})})
    shelf.collection.export_results("otter", tmp_path / "out.csv")
    shelf.collection.export_results("otter", tmp_path / "out.JSON")
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["member"], row["snippet"]) == ("'=cmd.txt", "otter; città")
    assert json.loads((tmp_path / "out.JSON").read_text())["hits"][0]["member"] == "=cmd.txt"


def test_a_member_can_be_previewed_and_opened(shelf):
    shelf.index({"a.zip": zip_of({"in/note.txt": "an otter\nswims"})})
    (hit,) = shelf.search("otter").hits
    assert shelf.collection.preview(hit.id, "otter").text == "an otter\nswims"
    copy = shelf.collection.openable_path(hit.path, hit.member)
    assert (copy.name, copy.read_text()) == ("note.txt", "an otter\nswims")
    shelf.collection.close()
    assert not copy.exists()


def test_an_empty_index_and_wrong_options(shelf):
    assert shelf.search("otter~ the a* in:x", sort="name", fold_copies=True).total == 0
    assert shelf.collection.facets("otter").types == []
    with pytest.raises(DesktopSearchError, match="choose from balanced"):
        shelf.search("otter", formula="magic")
