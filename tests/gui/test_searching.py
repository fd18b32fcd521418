from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest

from desktop_search.gui.tips import TipsDialog
from tests.gui.driver import titles, write_files


def counts(app):
    return {row.title: row.note for row in app.work.sidebar.list.rows if not row.heading}


def test_an_unfinished_word_is_a_prefix_and_tab_completes_it(app):
    app.search("trac")
    assert app.names() == ["budget.txt"]
    app.expect(lambda: app.work.field.ending, "tor")
    app.press("Tab")
    assert app.work.field.text() == "tractor "


def test_a_misspelling_shows_the_results_of_its_correction(app):
    app.search("tarctor ")
    assert app.names() == ["budget.txt"]
    assert app.results.notice.label.text() == "Nothing matches “tarctor”. Showing “tractor”."
    app.click("Use it")
    assert app.work.field.text() == "tractor "


def test_one_misspelt_word_brings_a_suggestion(app):
    app.search("budget tarctor ")
    app.click("budget tractor")
    app.expect(lambda: app.results.model.hit(0).missing, [])


def test_filters_narrow_the_results_and_keep_their_alternatives_counted(app):
    app.search("cow ")
    app.expect(lambda: [counts(app).get(name) for name in ("farm", "Text", "Web pages")], ["3", "2", "1"])
    app.click_title(app.work.sidebar.list, "Web pages")
    app.expect(app.names, ["barn.html"])
    app.expect(lambda: [counts(app).get(name) for name in ("farm", "Text", "Web pages")], ["1", "2", "1"])

    chips = app.results.chips
    assert chips.chips[0].text == "Web pages"
    QTest.mouseClick(chips, Qt.MouseButton.LeftButton, pos=chips.boxes[0].center())
    app.expect(lambda: len(app.names()), 3)


def test_a_folder_lists_its_files_with_nothing_typed(launch, farm, tmp_path):
    app = launch(farm, write_files(tmp_path / "my town", {"bus.txt": "the bus is late"}))
    app.click_title(app.work.sidebar.list, "my town")
    app.expect(app.names, ["bus.txt"])


def test_a_correction_leaves_the_chosen_folder_alone(launch, tmp_path):
    files = {"a.txt": "the tractor is red"}
    # The typed word is in the chosen folder's path, but above the names that count as a file's words.
    chosen = write_files(tmp_path / "«my tarctor»" / "shed", files)
    app = launch(chosen, write_files(tmp_path / "other", files))
    app.click_title(app.work.sidebar.list, "shed")
    app.search("tarctor ")
    assert app.results.notice.label.text() == "Nothing matches “tarctor”. Showing “tractor”."
    assert app.results.model.hit(0).path == str(chosen / "a.txt")
    assert app.results.model.hit(0).copies == []


def test_a_search_is_saved_with_its_filters(app):
    app.click_title(app.work.sidebar.list, "Web pages")
    app.search("cow ")
    app.press("Ctrl+S")
    assert app.work.history.saved == ["type:web cow"]
    app.work.history.recall("type:web cow")
    app.expect(lambda: (app.results.model.answer.request.filters, app.names()), ((), ["barn.html"]))


def test_no_results_says_what_to_do(app):
    app.click_title(app.work.sidebar.list, "Web pages")
    app.search("+tractor ")
    assert app.results.placeholder.title.text() == "Nothing found"
    app.click("Clear filters")
    app.expect(app.names, ["budget.txt"])


def test_order_and_match_options(app):
    app.search("brown cow ")
    app.results.options.match.choices["any"].trigger()
    app.results.options.sort.choices["name"].trigger()
    app.expect(app.names, ["barn.html", "cows.txt", "horses.txt", "milk.md"])
    app.results.options.match.choices["all"].trigger()
    app.expect(app.names, ["cows.txt"])


def test_copies_fold_into_one_row(launch, tmp_path):
    app = launch(
        write_files(tmp_path / "twins", {"a.txt": "same words", "b.txt": "same words", "c.txt": "no"})
    )
    app.search("same ")
    assert len(app.names()) == 1
    assert "+1 copy" in app.results.model.index(0).data(Qt.ItemDataRole.AccessibleTextRole)
    app.results.options.fold.trigger()
    app.expect(lambda: sorted(app.names()), ["a.txt", "b.txt"])


def test_the_keyboard_goes_round(app):
    app.search("cow")
    app.press("Down")
    assert app.results.list.hasFocus()
    app.press("Down")
    assert app.selected() == [app.names()[1]]
    app.press("Esc")
    assert app.work.field.hasFocus()
    app.press("Down")
    QTest.keyClick(app.results.list, "s")
    assert app.work.field.hasFocus()
    assert app.work.field.text() == "cows"
    app.press("Down")
    app.press("Ctrl+L")
    assert app.work.field.selectedText() == "cows"
    app.press("Esc")
    assert app.work.field.text() == ""
    assert app.work.page is app.work.start


def test_recent_and_saved_searches_come_back(launch, farm):
    app = launch(farm)
    app.search("milk")
    app.press("Down")
    app.search("brown")
    app.press("Ctrl+S")
    app.window.quit()

    app = launch()
    assert titles(app.work.start.list) == ["brown", "milk"]
    app.click_title(app.work.start.list, "milk")
    app.expect(app.names, ["milk.md"])


def test_an_example_of_the_tips_can_be_clicked(app):
    app.press("F1")
    app.dialog(TipsDialog).text.anchorClicked.emit(QUrl("example:1"))
    assert app.work.field.text() == '"brown cow" '
    app.expect(app.names, ["cows.txt"])


def test_the_stop_words_of_a_question_share_one_grey_chip(app):
    app.search("is the cow in the barn?")
    chips = [(chip.text, chip.place) for chip in app.results.chips.chips]
    assert chips == [("cow", 0), ("barn", 1), ("is the in", -1)]
    assert "missing" not in app.results.model.index(0).data(Qt.ItemDataRole.AccessibleTextRole)


def test_a_subfolder_narrows_the_results(launch, tmp_path):
    files = {"a/one.txt": "goat one", "b/two.txt": "goat two", "b/three.txt": "goat three", "c/no.txt": "no"}
    app = launch(write_files(tmp_path / "herd", files))
    app.search("goat ")
    app.expect(lambda: [counts(app).get(name) for name in ("herd", "a", "b", "c")], ["3", "1", "2", None])
    app.click_title(app.work.sidebar.list, "b")
    app.expect(lambda: sorted(app.names()), ["three.txt", "two.txt"])
