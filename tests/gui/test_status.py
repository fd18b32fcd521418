"""The window tells the truth about the indexer, and about its own bugs."""

import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from desktop_search import Collection, Message, Progress, journal
from desktop_search.gui.bugs import BugReportDialog
from desktop_search.gui.folders.status_bar import describe
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.window import MainWindow
from desktop_search.messages.failures import Failure
from tests.gui.driver import PATIENCE_MS, choose


def test_every_state_has_words_and_only_one_is_up_to_date(app):
    status, idle = app.window.engine.status, Progress()

    def with_folder(**changes):
        return replace(status, folders=[replace(status.folders[0], **changes)])

    for progress, known, text in [
        (idle, status, "Up to date"),
        (Progress("waiting", resting=2), status, "2 files keep changing and will be read again soon"),
        (Progress("erasing"), status, "Erasing from the index…"),
        (Progress("upgrading", 1, 4), None, "Upgrading the index…  ·  25%"),
        (Progress("rebuilding", 3, 4), None, "Rebuilding the index…  ·  75%"),
        (Progress("failed"), status, "Indexing has stopped and will be tried again"),
        (idle, replace(status, unread=1), "1 file is not read yet"),
        (idle, replace(status, erasing=True), "Erasing from the index…"),
        (idle, with_folder(offline=True), "1 folder is offline"),
        (idle, with_folder(offline_paths=["a", "b"]), "2 folders are offline"),
        (idle, with_folder(paused=True), "1 folder is paused"),
    ]:
        assert describe(progress, known).removeprefix("5 files  ·  ") == text
    assert "Up to date" not in describe(idle, status, is_current=False)


def test_nothing_is_up_to_date_before_the_first_scan(launch, farm, monkeypatch):
    go, start = threading.Event(), Collection.start_watching
    monkeypatch.setattr(Collection, "start_watching", lambda self: go.wait(30) and start(self))
    app = launch(farm)
    shown = app.window.status_bar.label.text()
    go.set()
    assert shown == "5 files  ·  Looking for changes…"
    app.expect(app.window.status_bar.label.text, "5 files  ·  Up to date")


def test_a_start_that_upgrades_says_so(qtbot, farm, tmp_path, monkeypatch):
    collection = Collection(tmp_path / "index")
    collection.add_folder(farm)
    upgraded, status = threading.Event(), Collection.status
    monkeypatch.setattr(Collection, "status", lambda self: upgraded.wait(30) and status(self))
    monkeypatch.setattr(Collection, "progress", Progress("upgrading", 1, 4))
    window = MainWindow(collection, Preferences(tmp_path / "index"))
    qtbot.addWidget(window)
    window.show()
    try:
        qtbot.waitUntil(lambda: window.opening.title.text() == "Upgrading the index…", timeout=PATIENCE_MS)
        assert window.opening.isVisible()
    finally:
        upgraded.set()
    qtbot.waitUntil(window.workspace.isVisible, timeout=PATIENCE_MS)


def test_a_failure_leads_to_a_report_with_no_names_unless_asked(app, farm, monkeypatch):
    monkeypatch.setattr(Collection, "progress", Progress("failed", message=Message(Failure.WORKERS_STOP)))
    app.until(lambda: app.window.status_bar.label.text().endswith("keep stopping."))
    app.click("Bug report…", app.window.status_bar)
    dialog = app.dialog(BugReportDialog)
    assert str(farm) not in app.until(dialog.text.toPlainText)
    dialog.names.click()
    app.until(lambda: str(farm) in dialog.text.toPlainText())
    app.click("Copy", dialog)
    assert QGuiApplication.clipboard().text() == dialog.text.toPlainText()


@pytest.mark.parametrize("where", ["slot", "lane", "thread"])
def test_a_bug_is_kept_and_told(app, tmp_path, monkeypatch, where):
    def faulty():
        raise LookupError("private words")

    run = {
        "slot": lambda: QTimer.singleShot(0, faulty),
        "lane": lambda: app.window.engine.errands.submit(faulty),
        "thread": threading.Thread(target=faulty).start,
    }[where]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", lambda *_: None)
        patch.setattr(threading, "excepthook", lambda _: None)
        with app.window.bugs.installed():
            run()
            app.click("Bug report…", app.window.toast)
    assert app.window.toast.label.text() == "Desktop Search met an error of its own (LookupError)."
    (kept,) = journal.recent(tmp_path / "index")
    assert "in faulty" in kept
    assert "private words" not in kept


def test_pausing_and_removing_wait_for_no_other_work(app):
    engine, answer = app.window.engine, threading.Event()
    for lane in (engine.changes, engine.disks, engine.errands, engine.erasing):
        lane.submit(lambda: answer.wait(60))
    try:
        app.work.sidebar.list.go_to(1)
        choose(app.context_menu(app.work.sidebar.list), "Pause")
        app.until(lambda: engine.status.folders[0].paused)
        choose(app.context_menu(app.work.sidebar.list), "Remove…")
        app.click("Remove", app.dialog(QMessageBox))
        app.expect(app.message, "farm was removed from the index.")
    finally:
        answer.set()
