"""Uses a real window as a person would, and reads what it shows."""

import os

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from desktop_search.collection import Collection
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.window import MainWindow

PATIENCE_MS = 30_000
FARM = {
    "cows.txt": "the brown cow and the other cow eat grass in the field",
    "horses.txt": "the brown horse runs across the field all day long",
    "notes/milk.md": "the cow gives milk every morning before the sun is up over the hill",
    "notes/budget.txt": "the budget for the tractor is approved",
    "site/barn.html": "<html><title>Red barn</title><p>the barn shelters a cow in winter</p></html>",
}


def write_files(folder, files):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


class Driver:
    def __init__(self, qtbot, index_dir, folders):
        self.qtbot = qtbot
        collection = Collection(index_dir)
        for folder in folders:
            collection.add_folder(folder)
        if folders:
            collection.update()
        self.window = MainWindow(collection, Preferences(index_dir))
        self.work = self.window.workspace
        self.results = self.work.results
        self.details = self.work.details
        with qtbot.waitSignal(self.window.ready, timeout=PATIENCE_MS):
            self.window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)
        return condition()

    def expect(self, read, value):
        def check():
            shown = read()
            assert shown == value, f"{shown!r} is not {value!r}"

        try:
            self.qtbot.waitUntil(check, timeout=PATIENCE_MS)
        except self.qtbot.TimeoutError:
            check()

    def press(self, keys):
        QTest.keySequence(self.window.windowHandle(), QKeySequence(keys))

    def search(self, text):
        self.work.focus_field()
        QTest.keyClicks(self.work.field, text)
        self.until(lambda: self.results.model.answer.request.text == text)

    def names(self):
        model = self.results.model
        hits = (model.hit(row) for row in range(model.rowCount()))
        return [os.path.basename(hit.member or hit.path) for hit in hits if hit]

    def selected(self):
        return [item.name for item in self.results.list.items]

    def click_row(self, view, row, modifier=Qt.KeyboardModifier.NoModifier):
        index = view.model().index(row, 0)
        view.scrollTo(index)
        QTest.mouseClick(
            view.viewport(), Qt.MouseButton.LeftButton, modifier, view.visualRect(index).center()
        )

    def click_title(self, view, title):
        self.until(lambda: title in titles(view))
        self.click_row(view, titles(view).index(title))

    def click(self, text, inside=None):
        def find():
            buttons = (inside or self.window).findChildren(QAbstractButton)
            return next((each for each in buttons if each.text() == text and each.isVisible()), None)

        QTest.mouseClick(self.until(find), Qt.MouseButton.LeftButton)

    def dialog(self, kind):
        return self.until(
            lambda: next((each for each in self.window.findChildren(kind) if each.isVisible()), None)
        )

    def context_menu(self, view):
        view.customContextMenuRequested.emit(QPoint(20, 20))
        return self.dialog(QMenu)

    def message(self):
        return self.window.toast.label.text() if self.window.toast.isVisible() else ""

    def explanation(self):
        return " ".join(self.details.why.toPlainText().split())

    def drop(self, *places):
        """Drags paths or URLs in, as a file manager that would rather move them. Returns the action taken."""
        data = QMimeData()
        data.setUrls([QUrl(each if isinstance(each, str) else each.as_uri()) for each in places])
        actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
        state = (actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
        point = QPointF(400, 300)
        target = self.window.windowHandle()
        QApplication.sendEvent(target, QDragEnterEvent(point, *state))
        QApplication.sendEvent(target, QDragMoveEvent(point, *state))
        assert self.window.drop_hint.isVisible()
        drop = QDropEvent(point, *state)
        QApplication.sendEvent(target, drop)
        assert not self.window.drop_hint.isVisible()
        return drop.dropAction()


def titles(view):
    return [row.title for row in view.rows]


def entries(menu):
    return [each.text() for each in menu.actions() if each.text()]


def choose(menu, text):
    (entry,) = [each for each in menu.actions() if each.text() == text]
    entry.trigger()
    menu.close()
