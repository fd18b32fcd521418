"""The query's terms and filters, as chips above the hits."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from desktop_search.gui.display import one_line, tooltip
from desktop_search.gui.language import tr
from desktop_search.gui.resources import icon
from desktop_search.gui.theme import blend, colours, scaled
from desktop_search.gui.widgets.painting import fill_rounded, take_left

GAP = 6
MOST_LINES = 3
"""A pasted paragraph must leave room for its hits."""


@dataclass(frozen=True, slots=True)
class Chip:
    text: str
    figures: str = ""
    place: int = -1
    tip: str = ""
    remove: Callable[[], object] | None = None


class Chips(QWidget):
    """Painted rather than made of widgets, as they change with every key."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Terms and filters"))
        self.setMouseTracking(True)
        self.chips: list[Chip] = []
        self.boxes: list[QRect] = []
        self._bold = scaled(self.font(), 0.95, bold=True)
        self._small = scaled(self.font(), 0.88)

    def set_chips(self, chips: list[Chip]) -> None:
        self.chips = chips
        self.setAccessibleDescription(one_line("; ".join(f"{chip.text} {chip.figures}" for chip in chips)))
        self._arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for chip, box in zip(self.chips, self.boxes, strict=False):
                colour = theme.term(chip.place)
                fill = theme.selected if chip.remove else blend(QColor(theme.base), colour, theme.tint / 2)
                fill_rounded(painter, box, fill, box.height() / 2)
                line = box.adjusted(10, 0, -6, 0)
                if chip.remove:
                    icon("close").paint(painter, QRect(line.right() - 13, box.center().y() - 5, 12, 12))
                    line.setRight(line.right() - 14)
                else:
                    fill_rounded(
                        painter, QRectF(line.left() - 1, box.top() + box.height() / 2 - 4, 8, 8), colour, 4
                    )
                    line.setLeft(line.left() + 12)
                take_left(painter, line, one_line(chip.text), self._bold, theme.text, gap=6)
                take_left(painter, line, chip.figures, self._small, theme.muted)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        chip = self._chip_at(event.position().toPoint())
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if chip and chip.remove else Qt.CursorShape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        chip = self._chip_at(event.position().toPoint())
        if chip and chip.remove and event.button() == Qt.MouseButton.LeftButton:
            chip.remove()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (chip := self._chip_at(event.pos())):
            QToolTip.showText(event.globalPos(), tooltip(*chip.tip.split("\n")), self)
            return True
        return super().event(event)

    def _chip_at(self, point: QPoint) -> Chip | None:
        return next(
            (chip for chip, box in zip(self.chips, self.boxes, strict=False) if box.contains(point)), None
        )

    def _arrange(self) -> None:
        bold, small = QFontMetrics(self._bold), QFontMetrics(self._small)
        height = bold.height() + 6
        left = top = 0
        self.boxes = []
        for chip in self.chips:
            width = 34 + bold.horizontalAdvance(one_line(chip.text))
            width = min(
                self.width(), width + (small.horizontalAdvance(chip.figures) + 6 if chip.figures else 0)
            )
            if left and left + width > self.width():
                if top >= (MOST_LINES - 1) * (height + GAP):
                    break
                left, top = 0, top + height + GAP
            self.boxes.append(QRect(left, top, width, height))
            left += width + GAP
        self.setFixedHeight(top + height if self.chips else 0)
