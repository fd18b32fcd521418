"""The base of every list in the window."""

from itertools import islice

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
SELECTION_LIMIT = 100
"""Selecting all of a long list must not fetch every hit."""


class ListView(QTableView):
    """A table of one column and equal rows. A QListView would call the model once per row to lay them out.

    Signals: `opened(row)` on Enter or a double click, `left_by_top()` on Up in the first row,
    `selected()` when the selection changes, `dragged()` when a row is pulled out.
    """

    opened = Signal(int)
    left_by_top = Signal()
    selected = Signal()
    dragged = Signal()

    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__()
        model.setParent(self)
        self.setModel(model)
        self.setAccessibleName(name)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.verticalScrollBar().setSingleStep(24)
        self.doubleClicked.connect(lambda index: self.opened.emit(index.row()))
        self.selectionModel().selectionChanged.connect(self.selected)

    @property
    def row_height(self) -> int:
        return self.verticalHeader().defaultSectionSize()

    def set_row_height(self, height: int) -> None:
        if height != self.row_height:
            self.verticalHeader().setDefaultSectionSize(height)

    def selected_rows(self) -> list[int]:
        """The first of them, if there are very many."""
        spans = sorted((span.top(), span.bottom() + 1) for span in self.selectionModel().selection().toList())
        return list(islice((row for span in spans for row in range(*span)), SELECTION_LIMIT))

    def go_to(self, row: int) -> None:
        flags = self.selectionModel().SelectionFlag.ClearAndSelect
        self.selectionModel().setCurrentIndex(self.model().index(row, 0), flags)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key = self.currentIndex().row(), event.key()
        checkable = self.currentIndex().data(Qt.ItemDataRole.CheckStateRole) is not None
        if (key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and row >= 0) or (
            key == Qt.Key.Key_Space and checkable
        ):
            self.opened.emit(row)
        elif key == Qt.Key.Key_Up and row <= 0:
            self.left_by_top.emit()
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):  # In a table these move along the row.
            self.go_to(0 if key == Qt.Key.Key_Home else self.model().rowCount() - 1)
        elif event.text().strip() and event.text().isprintable():
            event.ignore()  # Typing goes on in the search field.
        else:
            super().keyPressEvent(event)

    def selectAll(self) -> None:
        """No command applies to all the rows, and Qt would visit each."""

    def startDrag(self, actions: Qt.DropAction) -> None:
        self.setState(QTableView.State.NoState)
        self.dragged.emit()
