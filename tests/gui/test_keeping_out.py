import json

from PySide6.QtWidgets import QMessageBox

from desktop_search import Collection
from desktop_search.gui.folders.dialogs import WithheldDialog
from desktop_search.gui.preferences import Preferences
from desktop_search.settings import RECENT_SEARCHES, WINDOW_NAME
from tests.gui.driver import choose, entries, titles, write_files

KEY = "-----BEGIN RSA PRIVATE KEY-----\n" + ("MIIEow7x" * 8 + "\n") * 6 + "-----END RSA PRIVATE KEY-----"


def test_a_result_is_excluded_and_comes_back(app):
    app.search("tractor ")
    choose(app.context_menu(app.results.list), "Exclude “budget.txt”")
    app.expect(app.message, "budget.txt is excluded. 1 file was erased from the index.")
    app.expect(app.names, [])
    toast = app.window.toast
    assert toast.width() >= toast.layout().minimumSize().width()
    app.click("Undo")
    app.expect(app.names, ["budget.txt"])


def test_a_results_folder_is_excluded_unless_it_was_added(app):
    app.search("horse ")
    menu = app.context_menu(app.results.list)
    assert entries(menu)[-1] == "Remove the folder “farm”…"
    menu.close()
    app.activate()
    app.search("tractor ")
    choose(app.context_menu(app.results.list), "Exclude the folder “notes”")
    app.expect(app.message, "notes is excluded. 2 files were erased from the index.")


def test_a_subfolder_is_excluded_in_the_sidebar_and_its_filter_goes(app):
    app.click_title(app.work.sidebar.list, "notes")
    choose(app.context_menu(app.work.sidebar.list), "Exclude the folder “notes”")
    app.expect(lambda: app.window.engine.status.documents, 3)
    app.expect(lambda: app.work.request.value.filters, ())


def test_erasing_is_explained_and_clears_recent_searches(app):
    app.search("cow ")
    app.press("Down")
    app.window.folders.erasing.erase.trigger()
    box = app.dialog(QMessageBox)
    assert "Your files stay as they are." in box.text()
    app.click("Erase", box)
    app.expect(app.message, "No trace of deleted files is left in the index.")
    app.expect(lambda: app.work.history.recent, [])


def test_another_programs_erasure_clears_what_is_on_show(launch, farm, tmp_path):
    app = launch(write_files(farm, {"notes/twin.txt": (farm / "cows.txt").read_text()}))
    app.search("cow ")
    app.press("Down")
    app.work.show_view("duplicates")
    app.until(lambda: "twin.txt" in titles(app.work.duplicates.list))
    with Collection(tmp_path / "index") as other:
        other.exclude([farm / "notes"])
    app.expect(lambda: app.work.history.recent, [])
    assert "twin.txt" not in titles(app.work.duplicates.list)
    app.window.quit()
    assert "cow" not in (tmp_path / "index" / WINDOW_NAME).read_text()


def test_erased_searches_are_not_written_back(farm, tmp_path):
    with Collection(tmp_path / "index") as collection:
        collection.add_folder(farm)
        collection.update()
        preferences = Preferences(collection.index_dir)
        preferences.set(RECENT_SEARCHES, ["tractor"])
        preferences.save()
        collection.exclude([farm / "notes"])
    preferences.save()
    assert json.loads((tmp_path / "index" / WINDOW_NAME).read_text())[RECENT_SEARCHES] == []


def test_gitignore_is_offered_once_and_obeyed(launch, farm):
    app = launch(write_files(farm, {".git/HEAD": "ref: refs/heads/main", ".gitignore": "site/\n"}))
    app.until(lambda: "Git project in farm" in app.message())
    app.click("Obey .gitignore files")
    app.expect(app.message, "Files that Git ignores were erased from the index.")
    app.expect(lambda: app.window.engine.status.documents, 4)

    app.window.toast.hide()
    app.work.sidebar.list.go_to(1)
    choose(app.context_menu(app.work.sidebar.list), "Obey .gitignore files")
    app.expect(lambda: app.window.engine.status.documents, 5)
    assert app.message() == ""


def test_a_secret_is_told_in_the_preview_and_listed_apart(launch, farm):
    app = launch(write_files(farm, {"server.txt": f"the llama server\n{KEY}\nis in the attic"}))
    app.search("llama ")
    app.expect(app.details.preview.notice.label.text, "A private key in it is left out.")
    assert app.details.preview.notice.isVisible()
    assert app.window.status_bar.problems.isHidden()
    app.click("Secrets kept out of 1 file")
    (row,) = app.dialog(WithheldDialog).list.rows
    assert row.title.endswith("server.txt")
