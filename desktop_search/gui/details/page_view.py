"""Shows a rendered page as wide as the pane or enlarged, with its matches marked."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from desktop_search.gui.details.pdf_pages import RenderedPage
from desktop_search.gui.language import tr
from desktop_search.gui.theme import LIGHT, colours

MARGIN = 12
ENLARGEMENT = 2


class PageView(QAbstractScrollArea):
    """Signals: `outgrown()` when the image no longer suits the width, `double_clicked()`."""

    outgrown = Signal()
    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Page"))
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)
        self.horizontalScrollBar().setSingleStep(24)
        self.enlarged = False
        self.page: RenderedPage | None = None
        self._current = -1
        self._place_of: Callable[[str], int] = lambda term: -1

    @property
    def pixel_width(self) -> int:
        return round(self._paper_width * self.devicePixelRatioF())

    @property
    def _paper_width(self) -> int:
        fitting = max(50, self.width() - MARGIN - self.verticalScrollBar().sizeHint().width() - 2)
        return fitting * ENLARGEMENT if self.enlarged else fitting

    def show_page(self, page: RenderedPage, current: int, place_of: Callable[[str], int]) -> None:
        self.page, self._current, self._place_of = page, current, place_of
        self._fit()
        boxes = page.marks[current].boxes if 0 <= current < len(page.marks) else []
        middle, paper = QRectF(*boxes[0]).center() if boxes else QPointF(0.5, 0), self._paper()
        self.horizontalScrollBar().setValue(round(middle.x() * paper.width() - self.viewport().width() / 2))
        self.verticalScrollBar().setValue(round(middle.y() * paper.height() - self.viewport().height() / 2))
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        if self.page and self.page.image.width() != self.pixel_width:
            self.outgrown.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page is None:
            return
        paper = self._paper()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(paper.adjusted(-1, -1, 1, 1), QColor(colours().border))
            painter.fillRect(paper, Qt.GlobalColor.white)
            painter.drawImage(paper, self.page.image)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            for number, mark in enumerate(self.page.marks):
                place = self._place_of(mark.term)
                # Paper is white in either theme.
                painter.setBrush(LIGHT.marker(place).darker(104))
                painter.setPen(
                    QPen(LIGHT.term(place), 2) if number == self._current else QPen(Qt.PenStyle.NoPen)
                )
                for box in mark.boxes:
                    left, top = paper.x() + box.left * paper.width(), paper.y() + box.top * paper.height()
                    painter.drawRect(
                        QRectF(left, top, box.width * paper.width(), box.height * paper.height())
                    )

    def _paper(self) -> QRectF:
        ratio = self.page.image.height() / self.page.image.width() if self.page else 0
        left, top = MARGIN - self.horizontalScrollBar().value(), MARGIN - self.verticalScrollBar().value()
        return QRectF(left, top, self._paper_width, round(self._paper_width * ratio))

    def _fit(self) -> None:
        width = self._paper_width + 2 * MARGIN if self.enlarged else 0
        for bar, length, room in (
            (self.horizontalScrollBar(), width, self.viewport().width()),
            (self.verticalScrollBar(), int(self._paper().height()) + 2 * MARGIN, self.viewport().height()),
        ):
            bar.setRange(0, max(0, length - room))
            bar.setPageStep(room)
