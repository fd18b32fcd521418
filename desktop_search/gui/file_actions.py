"""What can be done with the selected files, whichever view lists them."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDrag, QGuiApplication
from PySide6.QtWidgets import QWidget

from desktop_search.errors import DesktopSearchError
from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.item import FileItem
from desktop_search.gui.language import tr, trn
from desktop_search.gui.resources import icon
from desktop_search.gui.system import launching
from desktop_search.gui.system.urls import url_of
from desktop_search.gui.widgets.controls import action
from desktop_search.gui.widgets.list_view import ListView
from desktop_search.gui.widgets.messages import Toast


class FileActions(QObject):
    """Signals: `similar_wanted(FileItem)`, `search_in_wanted(path)`, `used()` when a file is put to use."""

    similar_wanted = Signal(object)
    search_in_wanted = Signal(object)
    used = Signal()

    def __init__(self, engine: Engine, toast: Toast, parent: QWidget) -> None:
        super().__init__(parent)
        self._engine = engine
        self._toast = toast
        self._items: list[FileItem] = []
        self.open = action(self, tr("Open"), self._open, "Ctrl+O", icon_name="open")
        self.reveal = action(self, tr("Show in folder"), self._reveal, "Ctrl+Return", icon_name="folder")
        self.copy = action(self, tr("Copy path"), self._copy, "Ctrl+Shift+C")
        self.similar = action(
            self, tr("Similar files"), self._find_similar, "Ctrl+Shift+S", icon_name="similar"
        )
        self.all = [self.open, self.reveal, self.copy, self.similar]
        self.set_items([])

    def set_items(self, items: list[FileItem]) -> None:
        self._items = items
        for each in self.all:
            each.setEnabled(bool(items))
        self.similar.setEnabled(bool(items) and not items[0].is_folder)

    @property
    def items(self) -> list[FileItem]:
        return self._items

    def serve(self, view: ListView) -> None:
        """Gives a list of files its Enter key and dragging."""
        view.setDragEnabled(True)
        view.opened.connect(self.open.trigger)
        view.dragged.connect(partial(self._drag, view))
        copy = action(view, self.copy.text(), self.copy.trigger, "Ctrl+C")
        copy.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        view.addAction(copy)

    def reveal_path(self, path: str) -> None:
        def work() -> None:
            _require(path)
            launching.show_in_folder(Path(path))

        self._engine.errands.submit(work)

    def open_folder(self, path: str) -> None:
        def work() -> None:
            _require(path)
            launching.open_folder(Path(path))

        self._engine.errands.submit(work)
        self.used.emit()

    def _with_paths(self, items: list[FileItem]) -> Callable[[], list[Path]]:
        def work() -> list[Path]:
            for item in items:
                _require(item.path)
            openable = self._engine.collection.openable_path
            return [Path(item.path) if item.is_folder else openable(item.path, item.member) for item in items]

        return work

    def _open(self) -> None:
        self.open_item(self._items[0])

    def open_item(self, item: FileItem) -> None:
        if item.is_folder:
            self.open_folder(item.path)
            return
        paths = self._with_paths([item])

        def opened(safe: bool) -> None:
            if not safe:
                text = tr("{name} was not opened, because it could be a program.", name=item.name)
                self._toast.say(text, [(self.reveal.text(), partial(self.reveal_path, item.path))])

        self._engine.errands.submit(lambda: launching.open_file(paths()[0]), opened)
        self.used.emit()

    def _reveal(self) -> None:
        self.reveal_path(self._items[0].path)
        self.used.emit()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(display.many_lines("\n".join(item.path for item in self._items)))
        self._toast.say(trn("{n} path copied", "{n} paths copied", len(self._items)))

    def _find_similar(self) -> None:
        self.similar_wanted.emit(self._items[0])

    def _drag(self, view: ListView) -> None:
        items = self._items

        def start(paths: list[Path]) -> None:
            # A member of an archive is unpacked first, and the button may be up by then.
            if QGuiApplication.mouseButtons() & Qt.MouseButton.LeftButton:
                data = QMimeData()
                data.setUrls([url_of(path) for path in paths])
                drag = QDrag(view)
                drag.setMimeData(data)
                drag.setPixmap(icon(items[0].icon).pixmap(32))
                drag.exec(Qt.DropAction.CopyAction)  # Never a move: we do not change the user's files.

        if items:
            self._engine.errands.submit(self._with_paths(items), start, key="drag")


def _require(path: str) -> None:
    if not os.path.exists(path):
        text = tr(
            "{name} is not there. It was moved or deleted, or its drive is unplugged.",
            name=os.path.basename(path),
        )
        raise DesktopSearchError(text)
