"""The window's link to the engine: it words its messages, and never waits for it."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMessageBox

from desktop_search import Collection, Message, Problem, Progress, Verdict
from desktop_search.gui import language
from desktop_search.gui.folders.dialogs import ProblemsDialog
from desktop_search.gui.item import FileItem
from desktop_search.messages.causes import Cause
from desktop_search.messages.failures import Failure
from desktop_search.messages.problems import Unreadable


@pytest.fixture
def italian(launch, farm, qapp):
    translators = language.install(qapp, "it")
    yield launch(farm)
    for translator in translators:
        qapp.removeTranslator(translator)
    QLocale.setDefault(QLocale("en_US"))


def test_warnings_and_failures_are_in_the_users_language(italian, farm, tmp_path):
    app = italian
    app.search("cow size:x ")
    assert app.results.notice.label.text() == "Ignorato size:x: una dimensione si scrive come 500kb o >10mb."
    target = tmp_path / "nowhere" / "out.csv"
    app.window.exports.write_results(app.results.model.answer, str(target))
    app.expect(app.message, f"Impossibile scrivere {target}: File o cartella inesistente.")
    app.window.engine.errands.submit(target.read_text)
    app.expect(app.message, f"{target}: File o cartella inesistente")
    app.details.preview.show_item(FileItem(10**6, str(farm / "cows.txt")), None)
    app.expect(
        app.details.preview.placeholder.detail.text,
        "Questo file è cambiato o è stato rimosso dopo la ricerca.",
    )


def test_the_indexers_messages_are_in_the_users_language(italian, farm, monkeypatch):
    app, path = italian, str(farm / "cows.txt")
    pages = Message(Unreadable.TOO_MANY_PAGES, limit=20_000)
    status = replace(app.window.engine.status, problems=[Problem(path, None, pages, "too_many_pages")])
    full = Message(Failure.INDEX_NOT_WRITTEN, cause=Message(Cause.ENOSPC))
    monkeypatch.setattr(Collection, "status", lambda self: status)
    monkeypatch.setattr(Collection, "progress", Progress(message=full))
    monkeypatch.setattr(Collection, "why", lambda self, path: Verdict(path, True, pages))
    monkeypatch.setattr(Collection, "check", lambda self: [pages])
    app.window.engine.reload_status()

    app.expect(app.message, "Impossibile scrivere l’indice: Spazio esaurito sul dispositivo.")
    assert app.window.status_bar.label.text().endswith(app.message())
    app.window.show_problems()
    problems = app.dialog(ProblemsDialog)
    app.expect(lambda: [row.details for row in problems.list.rows], [("Supera il limite di 20.000 pagine.",)])
    problems.accept()
    for ask in (lambda: app.window.folders.explain(path), app.window.folders.check.trigger):
        ask()
        box = app.dialog(QMessageBox)
        assert "Supera il limite di 20.000 pagine." in box.text() + box.informativeText()
        box.accept()


def test_numbers_follow_the_locale_and_plain_text_stays(italian):
    memory = Message(Unreadable.OVER_MEMORY_LIMIT, limit=1.5)
    assert language.worded(memory) == "Per leggerlo servono più di 1,5 GB di memoria."
    assert language.worded("Permission denied {x}") == "Permission denied {x}"


def test_a_rescan_that_hangs_holds_up_neither_searching_nor_pausing(app, monkeypatch):
    answer, threads = threading.Event(), []

    def hang(self, folder):
        threads.append(threading.current_thread())
        answer.wait(30)

    monkeypatch.setattr(Collection, "rescan", hang)
    try:
        app.window.folders.rescan.trigger()
        assert app.until(lambda: threads) != [threading.main_thread()]
        app.search("tractor ")
        app.window.folders.pause.trigger()
        app.until(lambda: app.window.engine.status.paused)
        assert app.names() == ["budget.txt"]
    finally:
        answer.set()
