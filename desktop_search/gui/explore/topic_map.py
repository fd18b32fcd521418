"""Draws the documents as dots, near each other when their words are alike, with a label on each topic."""

from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_search.gui.display import one_line
from desktop_search.gui.language import tr
from desktop_search.gui.theme import colours, scaled
from desktop_search.gui.widgets.painting import fill_rounded, take_left
from desktop_search.gui.widgets.row_list import draw_number
from desktop_search.vectors.results import Cluster

MOST_DOTS = 3000
"""More would cover each other, and each is visited when the mouse moves."""
FEW_DOTS = 5
"""A label could cover fewer."""
MARGIN = 28
REACH = 30
"""How near a dot, in pixels, the mouse counts as on its topic."""


class _DrawnTopic(NamedTuple):
    label: str
    points: list[tuple[float, float]]


class TopicMap(QWidget):
    """Signals: `chosen(place)` on a click, `pointed(place)` when the mouse comes to a topic."""

    chosen = Signal(int)
    pointed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Map of topics"))
        self.setMouseTracking(True)
        self.setMinimumSize(200, 160)
        self._font = scaled(self.font(), 0.92, bold=True)
        self._topics: list[_DrawnTopic] = []
        self._dots: list[list[QPointF]] = []
        self.labels: list[QRect] = []
        self._emphasised = -1

    def set_topics(self, topics: list[Cluster]) -> None:
        stride = 1 + sum(len(topic.points) for topic in topics) // MOST_DOTS
        self._topics = [
            _DrawnTopic(one_line(", ".join(topic.label[:2])), topic.points[::stride]) for topic in topics
        ]
        self._arrange()
        self.update()

    def emphasise(self, place: int) -> None:
        if place != self._emphasised:
            self._emphasised = place
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self._topic_at(event.position().toPoint())
        self.setCursor(Qt.CursorShape.PointingHandCursor if place >= 0 else Qt.CursorShape.ArrowCursor)
        self.emphasise(place)
        if place >= 0:
            self.pointed.emit(place)

    def leaveEvent(self, event: QEvent) -> None:
        self.emphasise(-1)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (
            event.button() == Qt.MouseButton.LeftButton
            and (place := self._topic_at(event.position().toPoint())) >= 0
        ):
            self.chosen.emit(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        places = sorted(range(len(self._topics)), key=lambda place: place == self._emphasised)
        side = 11 if sum(map(len, self._dots)) < 200 else 7
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in places:
                dot = self._dot(place, side)
                painter.save()
                painter.translate(-side / 2, -side / 2)
                for point in self._dots[place]:
                    painter.drawPixmap(point, dot)
                painter.restore()
            for place in places:
                self._draw_label(painter, place)

    def _dot(self, place: int, side: int) -> QPixmap:
        """Stamping a picture is much quicker than drawing thousands of circles."""
        ratio = self.devicePixelRatioF()
        dot = QPixmap(round(side * ratio), round(side * ratio))
        dot.setDevicePixelRatio(ratio)
        dot.fill(Qt.GlobalColor.transparent)
        colour = colours().term(place)
        colour.setAlpha(170 if self._emphasised in (-1, place) else 36)
        with QPainter(dot) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_rounded(painter, QRectF(0, 0, side, side), colour, side / 2)
        return dot

    def _draw_label(self, painter: QPainter, place: int) -> None:
        box, theme = self.labels[place], colours()
        ground = QColor(theme.raised)
        ground.setAlpha(235)
        painter.setBrush(ground)
        painter.setPen(theme.term(place) if place == self._emphasised else QColor(theme.border))
        painter.drawRoundedRect(
            QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 2, box.height() / 2
        )
        draw_number(painter, QRect(box.left(), box.top(), box.height(), box.height()), place, self.font())
        take_left(
            painter,
            box.adjusted(box.height() + 5, 0, 0, 0),
            self._topics[place].label,
            self._font,
            theme.text,
        )

    def _arrange(self) -> None:
        width, height = self.width() - 2 * MARGIN, self.height() - 2 * MARGIN
        self._dots = [
            [QPointF(MARGIN + x * width, MARGIN + y * height) for x, y in topic.points]
            for topic in self._topics
        ]
        self.labels = []
        for topic, dots in zip(self._topics, self._dots, strict=True):
            centre = QPoint(int(median(dot.x() for dot in dots)), int(median(dot.y() for dot in dots)))
            if len(dots) < FEW_DOTS:  # The label would hide them.
                centre.setY(int(min(dot.y() for dot in dots)) - self.fontMetrics().height() - 4)
            self.labels.append(self._free_box(centre, topic.label))

    def _free_box(self, centre: QPoint, text: str) -> QRect:
        """A place for a label near its topic's middle. Where there is no room, the number stands alone."""
        metrics = QFontMetrics(self._font)
        height = metrics.height() + 6
        for width in (min(self.width() // 2, height + 16 + metrics.horizontalAdvance(text)), height):
            for shift in (0, -1, 1, -2, 2):
                left = max(4, min(self.width() - width - 4, centre.x() - width // 2))
                top = max(2, min(self.height() - height - 2, centre.y() - height // 2 + shift * (height + 3)))
                box = QRect(left, top, width, height)
                if not any(box.intersects(other) for other in self.labels):
                    return box
        return box

    def _topic_at(self, point: QPoint) -> int:
        for place, box in enumerate(self.labels):
            if box.contains(point):
                return place
        at = QPointF(point)
        gaps = (
            ((dot - at).manhattanLength(), place) for place, dots in enumerate(self._dots) for dot in dots
        )
        gap, place = min(gaps, default=(REACH, -1))
        return place if gap < REACH else -1
