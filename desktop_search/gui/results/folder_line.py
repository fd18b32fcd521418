"""The slim line above the hits that names the folders which match."""

import os
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from desktop_search.gui.display import menu_text, tooltip
from desktop_search.gui.item import folder_name, home_path
from desktop_search.gui.language import tr
from desktop_search.gui.widgets.controls import STRETCH, Label, action, replace_widgets, row, tool_button
from desktop_search.search.results import FolderHit

MOST_FOLDERS = 4
"""More would compete with the files. `type:folder` lists them all."""


class FolderLine(QWidget):
    """Signals: `open_wanted(path)`, `search_in_wanted(path)`."""

    open_wanted = Signal(object)
    search_in_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._folders: list[FolderHit] = []
        self.buttons: list[QToolButton] = []
        self._label = Label(tr("Folders"), "muted")
        self._links = row(spacing=2)
        self.setLayout(row(self._label, self._links, STRETCH))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()

    def show_folders(self, folders: list[FolderHit]) -> None:
        if folders[:MOST_FOLDERS] != self._folders:
            self._folders = folders[:MOST_FOLDERS]
            self.buttons = [self._button(folder) for folder in self._folders]
            replace_widgets(self._links, self.buttons)
            self.setVisible(bool(folders))
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.width() - self._label.sizeHint().width() - 6
        for place, each in enumerate(self.buttons):
            room -= each.sizeHint().width() + 2
            each.setVisible(room >= 0 or place == 0)

    def _button(self, folder: FolderHit) -> QToolButton:
        path, name = folder.path, folder_name(folder.path)
        if sum(folder_name(other.path) == name for other in self._folders) > 1:
            name = os.path.join(folder_name(os.path.dirname(path)), name)
        made = tool_button(" " + menu_text(name, 32), None, "offline" if folder.offline else "folder", "link")
        made.setToolTip(tooltip(home_path(path)))
        menu = QMenu(made)
        menu.addAction(action(menu, tr("Search in this folder"), partial(self.search_in_wanted.emit, path)))
        menu.addAction(action(menu, tr("Open"), partial(self.open_wanted.emit, path)))
        made.setMenu(menu)
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        return made
