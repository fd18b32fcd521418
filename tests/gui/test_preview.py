import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPdfWriter

from desktop_search.gui.details.reflow import Reflowed
from desktop_search.gui.theme import colours
from tests.gui.driver import write_files


def marked(app):
    return [mark.cursor.selectedText() for mark in app.details.preview.text.extraSelections()]


def write_pdf(path, pages):
    path.parent.mkdir(exist_ok=True)
    writer = QPdfWriter(str(path))
    writer.setResolution(72)
    with QPainter(writer) as painter:
        for number, (text, top) in enumerate(pages):
            if number:
                writer.newPage()
            painter.drawText(60, top, text)
    return path.parent


def test_each_term_has_its_colour_also_after_wide_characters(launch, tmp_path):
    app = launch(write_files(tmp_path / "f", {"a.txt": "🐄🐄 a Brown\r\nCow 🐄 is brown", "b.txt": "other"}))
    app.search("cow brown ")
    app.expect(lambda: marked(app), ["Brown", "Cow", "brown"])
    _, cow, brown = app.details.preview.text.extraSelections()
    assert cow.format.background().color() == colours().marker(0)
    assert brown.format.background().color() == colours().marker(1)


def test_f3_steps_through_the_matches_of_a_long_file(launch, tmp_path):
    filler = "hay and straw\n" * 20_000
    app = launch(
        write_files(tmp_path / "f", {"long.txt": f"{filler}Needle {filler}NEEDLE {filler}", "b.txt": "x"})
    )
    position = app.details.preview.position
    app.search("needle ")
    app.expect(lambda: marked(app), ["Needle"])
    assert position.text().startswith("Match 1 of 2")
    assert len(app.details.preview.text.toPlainText()) < len(filler)
    app.press("F3")
    app.expect(lambda: marked(app), ["NEEDLE"])
    assert position.text().startswith("Match 2 of 2")
    app.press("F3")
    app.expect(lambda: marked(app), ["Needle"])
    app.press("Shift+F3")
    app.expect(lambda: marked(app), ["NEEDLE"])


def test_a_pdf_shows_the_page_of_the_match(launch, tmp_path):
    pages = [("A first page", 100), ("The walrus sleeps", 600), ("Nothing", 100), ("Another walrus", 100)]
    app = launch(write_pdf(tmp_path / "papers" / "zoo.pdf", pages))
    preview = app.details.preview
    app.search("walrus ")
    app.expect(preview.position.text, "Match 1 of 2  ·  page 2")
    assert preview.page.isVisible()
    assert preview.page.width() == preview.width()
    (mark,) = preview.page.page.marks
    assert 0.65 < mark.boxes[0].top + mark.boxes[0].height / 2 < 0.77

    app.press("F3")
    app.expect(preview.position.text, "Match 2 of 2  ·  page 4")
    app.click("Earlier")
    app.until(lambda: preview.position.text().endswith("page 3"))
    assert preview.page.page.marks == []
    preview.mode.choices["text"].trigger()
    assert marked(app) == ["walrus", "walrus"]


def test_an_unplugged_folder_keeps_its_results_and_previews(app, farm):
    shutil.move(farm, farm.with_name("elsewhere"))
    app.window.folders.rescan.trigger()
    app.search("tractor ")
    app.until(lambda: "offline" in app.results.model.index(0).data(Qt.ItemDataRole.AccessibleTextRole))
    app.expect(lambda: marked(app), ["tractor"])
    app.until(lambda: app.work.sidebar.list.rows[1].note.startswith("offline"))
    app.press("Return")
    app.expect(app.message, "budget.txt is not there. It was moved or deleted, or its drive is unplugged.")


def test_the_preview_opens_at_the_passage_that_the_list_shows(launch, tmp_path):
    filler = "hay and straw\n" * 5_000
    text = f"a needle alone {filler} here the needle lies beside the thread {filler}"
    app = launch(write_files(tmp_path / "f", {"long.txt": text, "b.txt": "x"}))
    app.search("needle thread ")
    app.expect(lambda: marked(app), ["needle", "thread"])
    assert app.details.preview.position.text().startswith("Match 2 of 3")


@pytest.mark.parametrize(
    ("kind", "text", "shown"),
    [
        ("web", "\n\n  Title\n\n\n\n\t\tsome   cow", "Title\n\nsome cow"),
        ("text", "word " * 12 + "\r\n  and a cow", "word " * 12 + "and a cow"),
        ("text", "short\n  - a  cow", "short\n  - a  cow"),
        ("pdf", "one\fcow", "one\n\ncow"),
        ("code", "\n\n\n\tif  cow", "\n\n\n\tif  cow"),
    ],
)
def test_text_is_respaced_for_reading(kind, text, shown):
    reflowed = Reflowed(text, kind)
    assert reflowed.text == shown
    assert shown[reflowed.offset(text.index("cow")) : reflowed.offset(len(text))] == "cow"


def test_megabytes_between_two_words_are_left_out(launch, tmp_path):
    app = launch(write_files(tmp_path / "f", {"rule.txt": f"Needle {'-=' * 500_000} NEEDLE", "b.txt": "x"}))
    app.search("needle ")
    app.expect(lambda: marked(app), ["Needle", "NEEDLE"])
    assert len(app.details.preview.text.toPlainText()) < 20_000
