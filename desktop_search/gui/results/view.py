"""The list of hits. It keeps the reader's place while the index changes under it."""

from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView

from desktop_search.gui.engine import Engine
from desktop_search.gui.item import FileItem, ItemKey
from desktop_search.gui.language import tr
from desktop_search.gui.results.delegate import HitDelegate
from desktop_search.gui.results.model import ResultsModel
from desktop_search.gui.widgets.list_view import ListView

LOOK_AHEAD = 8
"""Rows fetched beyond the edge, so that scrolling meets no blank ones."""


class _HitAtRow(NamedTuple):
    key: ItemKey
    row: int


class ResultsView(ListView):
    """The best hit is selected until the user picks another; from then on the selection follows that file.

    Signals: `items_changed()` when the selected hits, or their numbers, are different.
    """

    items_changed = Signal()

    def __init__(self, model: ResultsModel, engine: Engine) -> None:
        super().__init__(tr("Results"), model)
        self.hits = model
        self.delegate = HitDelegate(model, engine, self)
        self.setItemDelegate(self.delegate)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setDragEnabled(True)
        self._stale = False
        self._adjusting = False
        self._picked = False
        self._kept: list[_HitAtRow] = []
        self._anchor: _HitAtRow | None = None

        self.selected.connect(self._selection_changed)
        self.verticalScrollBar().valueChanged.connect(self._load_visible)
        model.answered.connect(self._start)
        model.loaded.connect(self.items_changed)
        model.about_to_refresh.connect(self._note_place)
        model.refreshed.connect(self._restore_place)
        engine.index_changed.connect(self._refresh)

    @property
    def items(self) -> list[FileItem]:
        return [FileItem.of(hit) for row in self.selected_rows() if (hit := self.hits.hit(row))]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._load_visible()

    def _visible_rows(self, margin: int = 0) -> range:
        top = self.verticalScrollBar().value()
        first, last = top // self.row_height, (top + self.viewport().height()) // self.row_height
        return range(max(0, first - margin), min(self.hits.rowCount(), last + 1 + margin))

    def _load_visible(self) -> None:
        if not self._adjusting:
            # Most lists are replaced by the next key, so look ahead only once this one is in use.
            in_use = self._picked or self.verticalScrollBar().value()
            self.hits.load([*self._visible_rows(LOOK_AHEAD if in_use else 0), *self.selected_rows()])

    def _selection_changed(self) -> None:
        if not self._adjusting:
            self._picked = True
            self._load_visible()
            self.items_changed.emit()

    def _start(self) -> None:
        self._adjusting, self._picked = True, False
        self._fit_rows()
        self.verticalScrollBar().setValue(0)
        self.go_to(0)
        self._settle()

    def _refresh(self) -> None:
        self._stale = self.hits.searching or self.hits.refreshing
        if not (self._stale or self.hits.answer.request.empty):
            anchor = self._find_anchor()
            self.hits.refresh(
                [*self._visible_rows(LOOK_AHEAD), *self.selected_rows()], anchor.key if anchor else None
            )

    def _find_anchor(self) -> _HitAtRow | None:
        """The hit to hold still on the screen, with its row: the chosen one if in view, else the top one."""
        visible = self._visible_rows()
        rows = [row for row in self.selected_rows() if row in visible] if self._following else []
        if not rows and self.verticalScrollBar().value():
            rows = list(visible)
        return next(
            (_HitAtRow(FileItem.of(hit).key, row) for row in rows if (hit := self.hits.hit(row))), None
        )

    @property
    def _following(self) -> bool:
        return self._picked or self.hasFocus()

    def _note_place(self) -> None:
        self._adjusting = True
        self._anchor = self._find_anchor()
        rows = self.selected_rows() if self._following else []
        self._kept = [_HitAtRow(FileItem.of(hit).key, row) for row in rows if (hit := self.hits.hit(row))]

    def _restore_place(self) -> None:
        self._fit_rows()
        position = self.verticalScrollBar().value()
        rows = [row for key, _ in self._kept if (row := self.hits.row_of(key)) is not None]
        if not rows:
            rows = [min(self._kept[0].row, self.hits.rowCount() - 1) if self._kept else 0]
        self.go_to(rows[0])
        for row in rows[1:]:
            index = self.hits.index(row)
            self.selectionModel().select(
                QItemSelection(index, index), QItemSelectionModel.SelectionFlag.Select
            )
        if self._anchor and (row_now := self.hits.row_of(self._anchor.key)) is not None:
            # At the top, new hits may push the list down, for as long as the anchor stays in view.
            fits = (row_now + 1) * self.row_height <= self.viewport().height()
            if position or not fits:
                position += (row_now - self._anchor.row) * self.row_height
        self.verticalScrollBar().setValue(position)
        self._settle()

    def _fit_rows(self) -> None:
        self.delegate.forget_layouts()
        self.set_row_height(self.delegate.row_height)
        self.updateGeometries()

    def _settle(self) -> None:
        self._adjusting = False
        self._load_visible()
        self.items_changed.emit()
        if self._stale:
            self._refresh()
