"""The search field. It suggests the rest of a word in grey, as a popup would cover the results."""

import re
from functools import partial
from unicodedata import bidirectional

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from desktop_search.gui.display import menu_text, one_line
from desktop_search.gui.engine import Engine
from desktop_search.gui.language import tr
from desktop_search.gui.request import CurrentRequest, Request
from desktop_search.gui.resources import icon
from desktop_search.gui.theme import colours, scaled
from desktop_search.gui.widgets.controls import action

COMPLETION_DELAY_MS = 60
"""Lets the search for the same key go first."""
_LAST_WORD = re.compile(r"(?:^|[\s\"“(+-]|\b(?:from|to|subject|name|title|author):)([^\W_]{2,})$")
_LAST_TOKEN = re.compile(r"[^\s(+-]*$")
SYNTAX = (
    *("from:", "to:", "subject:", "has:attachment", "name:", "title:", "author:", "in:", "ext:"),
    *("type:folder", "type:pdf", "type:mail", "modified:week", "size:", "lang:", "*.docx", "*.pdf", "*.xlsx"),
)


def _finished(completion: str) -> str:
    """A filter's value follows its colon with no space."""
    return completion if completion.endswith(":") else completion + " "


class SearchField(QLineEdit):
    """Signals: `descended()` on Down."""

    descended = Signal()

    def __init__(self, engine: Engine, request: CurrentRequest) -> None:
        super().__init__()
        self.setObjectName("searchField")
        self.setAccessibleName(tr("Search"))
        self.setPlaceholderText(tr("Search your files"))
        self.setFont(scaled(self.font(), 1.2))
        self.setMaxLength(2000)
        self.setAcceptDrops(False)
        self.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition).setText(tr("Search"))
        self._clear = action(self, tr("Clear"), self.clear, icon_name="close")
        self.addAction(self._clear, QLineEdit.ActionPosition.TrailingPosition)
        self._clear.setVisible(False)
        self._engine = engine
        self._words: list[str] = []
        self.completions = action(self, tr("Complete the word"), self._list_completions, "Ctrl+Space")
        self._timer = QTimer(self, singleShot=True, interval=COMPLETION_DELAY_MS)
        self._timer.timeout.connect(self._fetch_completions)
        self.textChanged.connect(lambda text: request.change(text=text))
        request.changed.connect(self._follow)
        engine.erased.connect(lambda: self._keep([]))

    @property
    def ending(self) -> str:
        """What Tab would add: nothing once the word is whole, or the cursor is elsewhere."""
        word = self._last_word.lower()
        if word in self._words or self.hasSelectedText():
            return ""
        endings = [each[len(word) :] for each in self._words if word and each.startswith(word)]
        token = self._last_token
        if len(token) >= 3:  # Fewer letters are more likely the start of a name.
            endings += [each[len(token) :] for each in SYNTAX if each.startswith(token)]
        return endings[0] if endings else ""

    @property
    def _last_token(self) -> str:
        found = _LAST_TOKEN.search(self.text()[-80:])
        return found[0] if found and self.cursorPosition() >= len(self.text()) else ""

    @property
    def _last_word(self) -> str:
        found = _LAST_WORD.search(self.text()[-80:])
        at_end = self.cursorPosition() >= len(self.text())
        return found[1] if found and at_end else ""

    def event(self, event: QEvent) -> bool:
        # Tab never reaches keyPressEvent.
        key = event.key() if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress else None
        if key in (Qt.Key.Key_Tab, Qt.Key.Key_Right) and self.ending:
            self.insert(_finished(self.ending))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.descended.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and (ending := self.ending) and bidirectional(ending[0]) not in ("R", "AL"):
            left = self.cursorRect().center().x() + 2
            with QPainter(self) as painter:
                painter.setPen(QColor(colours().muted))
                painter.setOpacity(0.8)
                area = QRect(left, 0, self.width() - left - 32, self.height())
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, one_line(ending))

    def _follow(self, request: Request) -> None:
        if request.text != self.text():
            self.setText(request.text)
        self._clear.setVisible(bool(request.text))
        self._timer.start()

    def _fetch_completions(self) -> None:
        if word := self._last_word:
            complete = self._engine.collection.complete
            # The completions of its start tell whether the word is a usual one as it stands.
            self._engine.hints.submit(
                lambda: complete(word) + complete(word[:-1]), self._keep, key="complete"
            )

    def _keep(self, words: list[str]) -> None:
        self._words = words
        self.update()

    def _list_completions(self) -> None:
        if word := self._last_word:
            work = partial(self._engine.collection.complete, word, 12)
            self._engine.hints.submit(work, partial(self._offer, self.text().removesuffix(word)), key="offer")
        else:
            self._offer(self.text(), [])

    def _offer(self, before: str, words: list[str]) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for word in words:
            menu.addAction(action(menu, menu_text(word), partial(self.setText, f"{before}{word} ")))
        token = self._last_token
        for each in SYNTAX:
            if each.startswith(token) and self.cursorPosition() >= len(self.text()):
                text = self.text().removesuffix(token) + _finished(each)
                menu.addAction(action(menu, each, partial(self.setText, text)))
        if menu.isEmpty():
            menu.addAction(tr("No word starts like this")).setEnabled(False)
        menu.setActiveAction(menu.actions()[0])
        menu.popup(self.mapToGlobal(QPoint(self.cursorRect().left(), self.height())))
