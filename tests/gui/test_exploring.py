import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.driver import titles, write_files

SUBJECTS = {
    "sea": ["whale", "harbour", "sail", "anchor", "tide", "wave", "coral", "reef", "shark", "dolphin"],
    "sky": ["planet", "orbit", "comet", "galaxy", "rocket", "moon", "star", "nebula", "meteor", "eclipse"],
}


@pytest.fixture
def library(tmp_path):
    chance = random.Random(1)
    files = {
        f"{subject}{number}.txt": " ".join(chance.choices(words, k=25))
        for subject, words in SUBJECTS.items()
        for number in range(6)
    }
    return write_files(tmp_path / "library", files)


def test_keywords_are_bars_that_lead_to_a_search(app):
    app.search("grass ")
    app.press("Ctrl+6")
    words = app.details.keywords.list
    app.until(lambda: "cow" in titles(words))
    assert (words.rows[0].share, words.rows[0].note) == (1.0, "0.699")
    app.click_title(words, "cow")
    QTest.keyClick(words, Qt.Key.Key_Return)
    assert app.work.field.text() == "cow "


def test_similar_files_have_their_own_view_and_a_way_back(launch, library):
    app = launch(library)
    similar = app.work.similar
    app.search("name:sea0 ")
    app.press("Ctrl+Shift+S")
    app.expect(lambda: sorted(titles(similar.list)[:5]), [f"sea{number}.txt" for number in range(1, 6)])
    assert similar.title.text() == "Similar to sea0.txt"
    assert set(similar.list.rows[0].details[1].removeprefix("Shares: ").split(", ")) <= set(SUBJECTS["sea"])
    app.expect(app.details.title.text, titles(similar.list)[0])

    by_cosine = similar.list.rows[0].note
    similar.distance.choices["manhattan"].trigger()
    app.until(lambda: similar.list.rows)
    assert similar.list.rows[0].note != by_cosine

    nearest = titles(similar.list)[0]
    app.press("Ctrl+Shift+S")
    assert similar.title.text() == f"Similar to {nearest}"
    app.click("Back")
    assert similar.title.text() == "Similar to sea0.txt"
    app.click("Back")
    assert app.work.page is app.results
    assert app.selected() == ["sea0.txt"]


def test_a_dropped_file_offers_its_similar_files(launch, library, tmp_path):
    app = launch(library)
    app.drop(
        write_files(tmp_path / "outside", {"draft.txt": "a comet in orbit round the moon"}) / "draft.txt"
    )
    app.click("Similar files", app.window.toast)
    app.until(lambda: app.work.similar.list.rows)
    assert titles(app.work.similar.list)[0].startswith("sky")


def test_a_click_on_a_topic_narrows_the_results(launch, library):
    app = launch(library)
    topics = app.work.topics
    topics.count.choices["2"].trigger()
    app.press("Ctrl+2")
    app.expect(topics.title.text, "2 topics in 12 files")
    place = next(
        place for place, title in enumerate(titles(topics.list)) if title.split(",")[0] in SUBJECTS["sky"]
    )
    QTest.mouseClick(topics.map, Qt.MouseButton.LeftButton, pos=topics.map.labels[place].center())
    app.expect(lambda: sorted(app.names()), [f"sky{number}.txt" for number in range(6)])
    assert app.work.page is app.results

    app.press("Ctrl+2")
    app.click_row(topics.list, 1 - place)
    app.expect(lambda: sorted(app.names()), [f"sea{number}.txt" for number in range(6)])


def test_duplicates_are_grouped_and_updated_on_request(launch, library):
    (library / "copy.txt").write_bytes((library / "sea1.txt").read_bytes())
    app = launch(library)
    page = app.work.duplicates
    app.press("Ctrl+3")
    app.expect(lambda: sorted(titles(page.list)), ["Identical  ·  2 files", "copy.txt", "sea1.txt"])
    (library / "copy.txt").unlink()
    app.expect(lambda: app.window.engine.status.documents, 12)
    app.click("Update")
    app.expect(page.placeholder.title.text, "No duplicates")
