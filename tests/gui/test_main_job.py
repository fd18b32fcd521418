import math

import pytest
from PySide6.QtCore import Qt

from desktop_search.gui.results.delegate import contributions
from tests.gui.driver import write_files


def test_drop_a_folder_type_read_the_contributions_and_edit_a_file(launch, farm):
    app = launch()
    assert app.window.welcome.isVisible()
    assert app.window.welcome.title.text() == "Drop a folder here"
    assert app.window.engine.status.folders == []

    assert app.drop(farm) == Qt.DropAction.CopyAction
    app.expect(app.window.status_bar.label.text, "5 files  ·  Up to date")
    assert app.work.field.hasFocus()

    app.results.options.formula.choices["classic"].trigger()
    app.search("brown cow ")
    app.expect(app.names, ["cows.txt", "horses.txt", "barn.html", "milk.md"])
    assert contributions(app.results.model.hit(0)) == pytest.approx(
        {"brown": 1 / 12 * math.log10(5 / 2), "cow": 2 / 12 * math.log10(5 / 3)}
    )
    assert [(chip.text, chip.figures) for chip in app.results.chips.chips] == [
        ("brown", "df 2 · idf 0.398"),
        ("cow", "df 3 · idf 0.222"),
    ]
    assert "missing: cow" in app.results.model.index(1).data(Qt.ItemDataRole.AccessibleTextRole)

    app.press("Ctrl+5")
    app.until(lambda: "tf = 2 / 12 = 0.167" in app.explanation())
    assert "idf = log10(5 / 3) = 0.222" in app.explanation()
    assert "tf × idf × weight = 0.167 × 0.222 × 1 = 0.037" in app.explanation()

    (farm / "notes/budget.txt").write_text("a brown cow")
    (farm / "horses.txt").unlink()
    app.expect(app.names, ["budget.txt", "cows.txt", "barn.html", "milk.md"])
    app.until(lambda: "tf = 1 / 3 = 0.333" in app.explanation())


def test_the_textbook_score_stands_beside_the_active_one(launch, tmp_path):
    others = {f"other{number}.txt": f"gatto {number}" for number in range(99)}
    app = launch(write_files(tmp_path / "pets", {"dog.txt": "pluto " * 5 + "cane " * 95, **others}))
    app.search("pluto ")
    app.press("Ctrl+5")
    app.until(lambda: "textbook tf-idf (classic) 0.1 " in app.explanation())
    assert "pluto is rare: 1 of 100 files." in app.explanation()


def test_an_idf_of_zero_is_explained(app):
    app.search("the ")
    app.press("Ctrl+5")
    app.until(lambda: "the is in every file" in app.explanation())
    assert "Its idf is 0" in app.explanation()
    assert len(app.names()) == 5


def test_the_forms_that_matched_are_named(launch, tmp_path):
    text = "The horses are in the field and one horse is running while the other horses are eating there."
    app = launch(write_files(tmp_path / "stable", {"a.txt": text, "b.txt": "nothing of that kind is here"}))
    app.search("horse ")
    app.press("Ctrl+5")
    app.until(lambda: "Forms: horses ×2, horse ×1" in app.explanation())


def test_two_selected_results_are_compared(app):
    app.search("brown cow ")
    app.press("Down")
    app.press("Shift+Down")
    app.expect(app.details.title.text, "Two files compared")
    assert app.selected() == app.names()[:2]
    assert "The left file leads by" in app.explanation()
    assert "no match" in app.explanation()
