"""Small pieces of drawing that the lists share."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from desktop_search.gui.theme import blend, colours

_ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


def fill_rounded(painter: QPainter, area: QRect | QRectF, colour: QColor | str, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)


def draw_row_background(painter: QPainter, option: QStyleOptionViewItem, *, marked: bool) -> None:
    """The outline shows where the keyboard is, so that this never rests on a shade alone."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    area = QRectF(option.rect).adjusted(6.5, 1.5, -6.5, -1.5)
    if marked:
        fill_rounded(painter, area, colours().selected, 7)
    elif option.state & QStyle.StateFlag.State_MouseOver:
        hover = QColor(colours().muted)
        hover.setAlpha(22)
        fill_rounded(painter, area, hover, 7)
    if option.state & QStyle.StateFlag.State_HasFocus:
        painter.setPen(blend(QColor(colours().selected), QColor(colours().accent), 0.7))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(area, 7, 7)


def take_left(
    painter: QPainter, line: QRect, text: str, font: QFont, colour: str, *, gap: int = 8, middle: bool = False
) -> None:
    """Draws `text` at the left of `line`, elided to fit, and shrinks `line` to what is left."""
    if not text or line.width() < 12:
        return
    painter.setFont(font)
    painter.setPen(QColor(colour))
    metrics = painter.fontMetrics()
    mode = Qt.TextElideMode.ElideMiddle if middle else Qt.TextElideMode.ElideRight
    text = metrics.elidedText(text, mode, line.width())
    painter.drawText(line, _ONE_LINE, text)
    line.setLeft(line.left() + metrics.horizontalAdvance(text) + gap)


def take_right(painter: QPainter, line: QRect, text: str, font: QFont, colour: str) -> None:
    """Draws `text` at the right of `line`, and shrinks `line` to what is left."""
    if text:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(line, _ONE_LINE | Qt.AlignmentFlag.AlignRight, text)
        line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(text) - 10)


def take_badge(painter: QPainter, line: QRect, text: str, font: QFont, colour: str) -> None:
    """Like `take_right`, on a tinted pill that takes at most half of the line."""
    painter.setFont(font)
    metrics = painter.fontMetrics()
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, max(60, line.width() // 2))
    width = metrics.horizontalAdvance(text) + 14
    pill = QRect(line.right() - width + 1, line.top(), width, line.height())
    tint = QColor(colour)
    tint.setAlpha(30)
    fill_rounded(painter, pill, tint, pill.height() / 2)
    painter.setPen(QColor(colour))
    painter.drawText(pill, _ONE_LINE | Qt.AlignmentFlag.AlignHCenter, text)
    line.setRight(pill.left() - 6)
