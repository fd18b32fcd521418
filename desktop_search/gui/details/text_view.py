"""Shows one part of a document's text, with each match in its term's colour."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from desktop_search.gui.details.reflow import Reflowed
from desktop_search.gui.display import qt_offsets
from desktop_search.gui.language import tr
from desktop_search.gui.theme import colours, scaled
from desktop_search.search.results import Preview

MARKS_AROUND = 200
"""Marking every match of a very common term would hold up the window."""


class TextView(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("previewText")
        self.setAccessibleName(tr("Preview"))
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.document().setDocumentMargin(14)
        self._prose = self.font()
        self._code = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self._code.setPointSizeF(max(6.0, scaled(self._prose, 0.95).pointSizeF()))
        self._text = ""
        self._shown = Reflowed("", "")

    def show_text(self, preview: Preview, current: int, place_of: Callable[[str], int], kind: str) -> None:
        if preview.text != self._text:
            self._text = preview.text
            self.setExtraSelections([])
            self.setFont(self._code if kind == "code" else self._prose)
            self.setTabStopDistance(4 * self.fontMetrics().horizontalAdvance(" "))
            self._shown = Reflowed(preview.text, kind)
            self.setPlainText(self._shown.text)
        in_units = qt_offsets(self._shown.text)
        marks = []
        first = max(0, current - MARKS_AROUND)
        for number, match in enumerate(preview.highlights[first : first + 2 * MARKS_AROUND], first):
            cursor = QTextCursor(self.document())
            cursor.setPosition(in_units(self._shown.offset(match.start)))
            if number == current:
                self.setTextCursor(cursor)
                self.centerCursor()
            cursor.setPosition(in_units(self._shown.offset(match.end)), QTextCursor.MoveMode.KeepAnchor)
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = cursor, _style(place_of(match.term), current=number == current)
            marks.append(mark)
        self.setExtraSelections(marks)


def _style(place: int, *, current: bool) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setBackground(colours().marker(place))
    if current:
        solid = colours().term(place)
        bright = 0.3 * solid.red() + 0.59 * solid.green() + 0.11 * solid.blue() > 100
        style.setBackground(solid)
        style.setForeground(QColor("black" if bright else "white"))
        style.setFontUnderline(True)
    return style
