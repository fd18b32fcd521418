"""A list of simple rows: files, folders, filters, topics or keywords."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractListModel, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop_search.gui.display import one_line, tooltip
from desktop_search.gui.resources import icon
from desktop_search.gui.theme import colours, scaled
from desktop_search.gui.widgets.list_view import ROOT, Index, ListView
from desktop_search.gui.widgets.painting import draw_row_background, fill_rounded, take_left, take_right


@dataclass(frozen=True, slots=True)
class ListRow:
    title: str
    details: tuple[str, ...] = ()
    """Each has its own line while the list has lines to spare; otherwise they follow the title."""
    note: str = ""
    """At the right: a count, a weight, a state."""
    icon: str = ""
    colour: int | None = None
    """A place in the palette: the row's number is drawn on that colour, instead of an icon."""
    share: float | None = None
    """The length of a bar, from 0 to 1."""
    checked: bool | None = None
    heading: bool = False
    indented: bool = False
    tip: str = ""
    value: Any = None


class RowModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[ListRow] = ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or self.rows[index.row()].heading:
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return one_line(row.title)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return one_line(", ".join(filter(None, (row.title, *row.details, row.note))))
        if role == Qt.ItemDataRole.ToolTipRole and row.tip:
            return tooltip(*row.tip.split("\n"))
        if role == Qt.ItemDataRole.CheckStateRole and row.checked is not None:
            return (Qt.CheckState.Checked if row.checked else Qt.CheckState.Unchecked).value
        return None

    def replace(self, rows: Sequence[ListRow]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()


class RowList(ListView):
    def __init__(self, name: str, lines: int = 1) -> None:
        self._model = RowModel()
        super().__init__(name, self._model)
        self.setItemDelegate(_RowDelegate(self, lines))
        self.set_row_height(lines * (self.fontMetrics().height() + 1) + (9 if lines == 1 else 16))

    @property
    def rows(self) -> Sequence[ListRow]:
        return self._model.rows

    def value_at(self, row: int) -> Any:
        return self.rows[row].value if 0 <= row < len(self.rows) else None

    @property
    def current_value(self) -> Any:
        return self.value_at(self.currentIndex().row())

    def set_rows(self, rows: Sequence[ListRow], *, keep_place: bool = False) -> None:
        if keep_place and rows == self.rows:
            return
        value, position = self.current_value, self.verticalScrollBar().value()
        self._model.replace(rows)
        self.updateGeometries()
        if keep_place and value is not None:
            self.go_to(next((place for place, row in enumerate(rows) if row.value == value), -1))
        self.verticalScrollBar().setValue(position if keep_place else 0)

    def go_to_first(self) -> None:
        self.go_to(next((place for place, row in enumerate(self.rows) if not row.heading), -1))


def draw_number(painter: QPainter, area: QRect, place: int, font: QFont) -> None:
    """A topic's number on its colour. Colours repeat, and not everyone can tell them apart."""
    fill_rounded(painter, area, colours().marker(place), area.height() / 2)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(colours().term(place))
    painter.drawEllipse(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5))
    painter.setPen(colours().text)
    painter.setFont(scaled(font, 0.85, bold=True))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, str(place + 1))


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, view: RowList, lines: int) -> None:
        super().__init__(view)
        self._view = view
        self._lines = lines
        self._font = view.font()
        self._bold = scaled(self._font, bold=True)
        self._small = scaled(self._font, 0.92)
        self._heading = scaled(self._font, 0.92, bold=True)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._view.rows[index.row()]
        painter.save()
        area = option.rect.adjusted(30 if row.indented else 16, 0, -16, 0)
        if row.heading:
            area.setTop(area.top() + 8)
            take_right(painter, area, row.note, self._small, colours().muted)
            take_left(painter, area, one_line(row.title), self._heading, colours().muted)
        else:
            selected = bool(option.state & QStyle.StateFlag.State_Selected)
            draw_row_background(painter, option, marked=selected if row.checked is None else row.checked)
            self._draw_symbol(painter, area, row)
            self._draw_text(painter, area, row)
        painter.restore()

    def _draw_symbol(self, painter: QPainter, area: QRect, row: ListRow) -> None:
        side = 16 if self._lines == 1 else 24
        top = area.top() + ((area.height() - side) // 2 if self._lines < 3 else 10)
        box = QRect(area.left(), top, side, side)
        if row.colour is not None:
            draw_number(painter, box, row.colour, self._font)
        elif row.checked or row.icon:
            icon("check" if row.checked else row.icon).paint(painter, box)
        else:
            return
        area.setLeft(box.right() + (9 if self._lines == 1 else 12))

    def _draw_text(self, painter: QPainter, area: QRect, row: ListRow) -> None:
        theme = colours()
        height = self._view.fontMetrics().height() + 1
        top = area.top() + (area.height() - self._lines * height) // 2
        line = QRect(area.left(), top, area.width(), height)
        if row.share is not None:
            note = QRect(line.right() - 3 * height + 1, top, 3 * height, height)
            width = min(320, line.width() // 3)
            bar = QRectF(note.left() - width, top + height / 2 - 3, width, 6)
            take_right(painter, note, row.note, self._small, theme.muted)
            fill_rounded(painter, bar, theme.line, 3)
            bar.setWidth(max(3.0, width * row.share))
            fill_rounded(painter, bar, theme.accent, 3)
            line.setRight(int(bar.left()) - 10)
        else:
            take_right(painter, line, row.note, self._small, theme.muted)
        strong = row.checked or self._lines > 1
        font = self._bold if strong else self._font
        take_left(painter, line, one_line(row.title), font, theme.text, middle=row.colour is None)
        for place, detail in enumerate(row.details, 1):
            if place < self._lines:
                line = QRect(area.left(), top + place * height, area.width(), height)
            take_left(painter, line, one_line(detail), self._small, theme.muted, middle=place == 1)
