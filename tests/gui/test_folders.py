import sys

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from desktop_search.gui.folders.dialogs import FoldersDialog, ProblemsDialog
from desktop_search.gui.folders.exclusions import ExclusionsDialog
from desktop_search.gui.folders.status_bar import describe
from desktop_search.sync.status import Progress
from tests.gui.driver import titles, write_files


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Documents does not follow HOME")
def test_documents_is_one_click_away(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    write_files(tmp_path / "Documents", {"letter.txt": "dear aunt"})
    app = launch()
    app.click("Search my Documents")
    app.expect(app.window.status_bar.label.text, "1 file  ·  Up to date")


def test_a_damaged_index_is_rebuilt_with_a_message(launch, farm, tmp_path):
    launch(farm).window.quit()
    for file in (tmp_path / "index").glob("index.sqlite*"):
        file.write_bytes(b"torn" * 5000)
    app = launch()
    app.until(lambda: "damaged" in app.window.status_bar.label.text())
    app.search("tractor ")
    app.expect(app.names, ["budget.txt"])


def test_a_dropped_link_gets_a_message(launch):
    app = launch()
    app.drop("https://example.invalid/page")
    assert app.message() == "Only folders and files on this computer can be dropped here, not links or text."
    assert app.window.welcome.isVisible()


def test_a_missing_folder_gets_a_message_and_the_rest_goes_on(launch, farm, tmp_path):
    app = launch()
    app.drop(tmp_path / "gone", farm)
    app.expect(app.message, f"There is no folder or file at {tmp_path / 'gone'}")
    app.expect(lambda: app.window.engine.status.documents, 5)


def test_pausing_holds_changes_back_until_resumed(app, farm):
    app.window.folders.pause.trigger()
    app.expect(app.window.status_bar.label.text, "5 files  ·  Indexing is paused")
    assert app.work.sidebar.list.rows[1].note == "paused · 5"
    (farm / "new.txt").write_text("a llama")
    app.search("llama ")
    app.click("Resume")
    app.expect(app.names, ["new.txt"])


def test_a_folder_is_paused_and_removed_in_the_dialog(app, farm):
    app.search("cow ")
    app.press("Down")
    app.click("Manage folders…")
    dialog = app.dialog(FoldersDialog)
    assert [(row.title, row.note) for row in dialog.list.rows] == [("farm", "5 files")]
    app.click("Pause", dialog)
    app.expect(lambda: dialog.list.rows[0].note, "paused  ·  5 files")

    app.click("Remove…", dialog)
    app.click("Remove", app.dialog(QMessageBox))
    app.until(app.window.welcome.isVisible)
    app.expect(app.message, "farm was removed from the index.")
    assert app.work.history.recent == []
    assert (farm / "cows.txt").exists()


def test_the_exclusion_editor_shows_what_a_rule_would_hide(app):
    app.search("cow ")
    app.window.folders.exclusions.trigger()
    dialog = app.dialog(ExclusionsDialog)
    QTest.keyClicks(dialog.rules, "notes/")
    app.expect(dialog.summary.text, "These rules would hide 2 indexed files")
    assert sorted(title[-7:] for title in titles(dialog.hidden)) == ["get.txt", "milk.md"]
    assert "milk.md" in app.names()

    app.click("Apply", dialog)
    app.expect(lambda: sorted(app.names()), ["barn.html", "cows.txt"])
    app.expect(lambda: app.window.engine.status.exclusions, ["notes/"])


def test_unreadable_files_are_one_click_from_the_status_bar(launch, tmp_path):
    app = launch(write_files(tmp_path / "papers", {"torn.pdf": b"%PDF-1.4\n\0\1torn", "fine.txt": "fine"}))
    app.click("1 file could not be read")
    (row,) = app.dialog(ProblemsDialog).list.rows
    assert row.title.endswith("torn.pdf")
    assert row.details == (app.window.engine.status.problems[0].reason,)


def test_a_dropped_file_can_be_asked_about(app, farm):
    app.drop(write_files(farm, {".secret": "hidden"}) / ".secret")
    app.click("Is it indexed?")
    assert app.dialog(QMessageBox).text().startswith(".secret is not in the index.\n\n")


def test_the_index_can_be_verified(app):
    app.window.folders.check.trigger()
    app.expect(app.message, "The index is sound.")


@pytest.mark.usefixtures("launch")
def test_progress_has_a_rate_and_the_time_left():
    progress = Progress("indexing", done=1200, total=48000, rate=311.6, seconds_left=170)
    assert describe(progress, None) == "Indexing: 1,200 of 48,000  ·  312 files a second  ·  3 minutes left"
