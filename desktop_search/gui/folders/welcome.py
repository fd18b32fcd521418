"""The first screen, and the outline that the whole window shows while something is dragged over it."""

import os
from functools import partial

from PySide6.QtCore import QRectF, QSize, QStandardPaths, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QWidget

from desktop_search.gui.display import tooltip
from desktop_search.gui.engine import Engine
from desktop_search.gui.folders.actions import FolderActions
from desktop_search.gui.language import tr
from desktop_search.gui.resources import icon
from desktop_search.gui.theme import colours, scaled
from desktop_search.gui.widgets.controls import STRETCH, Label, button, column, row


def _draw_outline(painter: QPainter, area: QRectF, line: str, fill: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    pen = QPen(QColor(line), 1.5)
    pen.setDashPattern([5, 4])
    painter.setPen(pen)
    painter.setBrush(fill)
    painter.drawRoundedRect(area, 16, 16)


class Welcome(QWidget):
    def __init__(self, engine: Engine, actions: FolderActions) -> None:
        super().__init__()
        picture = Label()
        picture.setPixmap(icon("desktop-search").pixmap(QSize(96, 96), self.devicePixelRatioF()))
        self.title = Label(tr("Drop a folder here"), scale=1.9)
        promise = Label(
            tr("Search its files as you type, and see why each one ranks where it does."), wrap=True
        )
        privacy = Label(
            tr("Your files are never changed, and nothing leaves this computer."), "muted", wrap=True
        )
        for label in (picture, self.title, promise, privacy):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.choose = button(tr("Choose a folder…"), actions.add.trigger, "primary")
        documents = os.path.normpath(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )
        self.documents = button(tr("Search my Documents"), partial(actions.take, [documents]))
        self.documents.setToolTip(tooltip(documents))
        buttons = row(STRETCH, self.choose, self.documents, STRETCH, spacing=10)
        self.setLayout(
            column(
                STRETCH,
                picture,
                14,
                self.title,
                6,
                promise,
                24,
                buttons,
                24,
                privacy,
                STRETCH,
                margins=(56, 40, 56, 56),
            )
        )
        # Documents may be on a share that does not answer.
        self.documents.hide()
        self._engine, self._documents_path = engine, documents
        self.setFocusProxy(self.choose)

    def showEvent(self, event: QShowEvent) -> None:
        exists = partial(os.path.isdir, self._documents_path)
        self._engine.errands.submit(exists, self.documents.setVisible, key="documents")

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(0, 0, min(720, self.width() - 56), min(460, self.height() - 48))
        area.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            _draw_outline(painter, area, colours().border, QColor(colours().base))


class DropHint(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        veil = QColor(colours().selected)
        with QPainter(self) as painter:
            _draw_outline(painter, QRectF(self.rect()).adjusted(10, 10, -10, -10), colours().accent, veil)
            painter.setFont(scaled(self.font(), 1.5, bold=True))
            text = tr("Drop a folder to search it,\nor a file to find others like it")
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)
