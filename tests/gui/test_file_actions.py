import csv
import json
import os
import sys
import zipfile
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDrag, QGuiApplication
from PySide6.QtTest import QTest

from desktop_search.gui.system import launching
from tests.gui.driver import write_files


def test_enter_opens_the_best_hit_for_what_was_just_typed(app, farm, launched):
    app.search("cow ")
    app.work.focus_field()
    QTest.keyClicks(app.work.field, "tractor")
    app.press("Return")
    app.expect(launched, [f"xdg-open {farm / 'notes/budget.txt'}"])


def test_a_script_opens_in_the_text_editor(launch, tmp_path, launched):
    folder = write_files(tmp_path / "tools", {"tidy.sh": "#!/bin/sh\necho sweeping\n"})
    (folder / "tidy.sh").chmod(0o755)
    app = launch(folder)
    app.search("sweeping ")
    app.press("Down")
    app.press("Return")
    app.expect(launched, [f"gtk-launch editor.desktop {folder / 'tidy.sh'}"])


def test_a_program_is_not_opened(launch, tmp_path, launched):
    folder = write_files(tmp_path / "tools", {"setup.exe": b"MZ\x90\0\3\0\0\0" * 20})
    app = launch(folder)
    app.search("setup ")
    app.press("Return")
    app.expect(app.message, "setup.exe was not opened, because it could be a program.")
    app.click("Show in folder", app.window.toast)
    app.expect(launched, [f"xdg-open {folder}"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.txt", b"#!/bin/sh\necho hello"),
        ("report.pdf", b"\x7fELF\2\1\1\0"),
        ("photo.jpg", b"[Desktop Entry]\nExec=true"),
        ("start.desktop", b"[Desktop Entry]\nExec=true"),
        ("tool.py", b"print(1)"),
        ("tool.jar", b"PK\3\4\0\0"),
        ("README", b"echo hello"),
    ],
)
def test_what_could_run_never_reaches_its_default_app(tmp_path, launched, name, content):
    (tmp_path / name).write_bytes(content)
    (tmp_path / "link.txt").symlink_to(name)
    launching.open_file(tmp_path / name)
    launching.open_file(tmp_path / "link.txt")
    assert not [call for call in launched() if call.startswith("xdg-open")]


def test_a_member_of_an_archive_opens_as_a_copy(launch, tmp_path, launched):
    (tmp_path / "box").mkdir()
    with zipfile.ZipFile(tmp_path / "box/old.zip", "w") as archive:
        archive.writestr("letters/aunt.txt", "dear aunt, thanks for the marmalade")
    app = launch(tmp_path / "box")
    app.search("marmalade ")
    app.press("Return")
    copy = Path(app.until(launched)[0].removeprefix("xdg-open "))
    assert (copy.name, copy.read_text()) == ("aunt.txt", "dear aunt, thanks for the marmalade")


def test_copy_path(app, farm):
    app.search("tractor ")
    app.press("Down")
    app.press("Ctrl+C")
    assert QGuiApplication.clipboard().text() == str(farm / "notes" / "budget.txt")


def test_a_result_is_dragged_out_as_a_copy(app, farm, monkeypatch):
    drags = []
    monkeypatch.setattr(QDrag, "exec", lambda drag, actions: drags.append((drag.mimeData().urls(), actions)))
    app.search("tractor ")
    surface = app.window.windowHandle()
    start = app.results.list.viewport().mapTo(app.window, QPoint(100, 20))
    QTest.mousePress(surface, Qt.MouseButton.LeftButton, pos=start)
    for step in (5, 30, 60):
        QTest.mouseMove(surface, start + QPoint(step, 0))
    (urls, actions), *_ = app.until(lambda: drags)
    QTest.mouseRelease(surface, Qt.MouseButton.LeftButton, pos=start)
    assert [Path(url.toLocalFile()) for url in urls] == [farm / "notes/budget.txt"]
    assert actions == Qt.DropAction.CopyAction


def test_results_export_as_they_are_listed(app, tmp_path):
    app.search("brown")
    for name in ("hits.csv", "hits.json"):
        app.window.exports.write_results(app.results.model.answer, str(tmp_path / name))
        app.expect(app.message, f"Exported to {name}")
    with open(tmp_path / "hits.csv", encoding="utf-8-sig", newline="") as file:
        assert [os.path.basename(row["path"]) for row in csv.DictReader(file)] == app.names()
    hits = json.loads((tmp_path / "hits.json").read_bytes())["hits"]
    assert [os.path.basename(hit["path"]) for hit in hits] == app.names()


def test_the_matrix_goes_into_a_new_folder(app, tmp_path):
    (tmp_path / "tf-idf").mkdir()
    app.window.exports.write_matrix(str(tmp_path))
    app.expect(app.message, "Exported to tf-idf 2")
    assert len((tmp_path / "tf-idf 2/documents.txt").read_text().splitlines()) == 5


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse these names")
def test_odd_names_and_contents_stay_text(launch, tmp_path, launched):
    name = os.fsdecode(b"<b>caf\xe9 & {x}<b>.txt")
    folder = write_files(tmp_path / os.fsdecode(b"<i>\xff"), {name: "keep <img src=x> &amp; <h1>tags</h1>"})
    write_files(folder, {"other.txt": "keep it plain"})
    app = launch()
    app.drop(folder)
    app.search("keep <img src=x> ")
    app.expect(app.details.title.text, "<b>caf� & {x}<b>.txt")
    assert app.details.title.textFormat() == Qt.TextFormat.PlainText
    app.expect(app.details.preview.text.toPlainText, "keep <img src=x> &amp; <h1>tags</h1>")
    assert "&lt;b&gt;caf" in app.results.model.index(0).data(Qt.ItemDataRole.ToolTipRole)
    app.press("Return")
    app.expect(launched, [f"xdg-open {folder / name}"])

    app.expect(lambda: len(app.names()), 2)
    app.click_row(app.results.list, 1, Qt.KeyboardModifier.ControlModifier)
    app.until(lambda: "<b>caf� & {x}<b>.txt" in app.explanation())
