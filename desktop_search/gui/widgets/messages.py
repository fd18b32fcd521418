"""Ways of telling the user something without stopping them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton, QWidget

from desktop_search.gui.display import menu_text
from desktop_search.gui.language import tr
from desktop_search.gui.resources import icon
from desktop_search.gui.widgets.controls import (
    STRETCH,
    Label,
    button,
    column,
    replace_widgets,
    row,
    tool_button,
)

Offer = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


def _links(offers: Sequence[Offer]) -> list[QWidget]:
    return [tool_button(menu_text(text, 40), run, role="link") for text, run in offers]


def progress_bar(name: str, width: int) -> QProgressBar:
    bar = QProgressBar()
    bar.setTextVisible(False)
    bar.setAccessibleName(name)
    bar.setFixedWidth(width)
    return bar


def show_progress(bar: QProgressBar, done: int, total: int) -> None:
    """With no total, the bar only shows that something is going on."""
    bar.setRange(0, 1000 if total else 0)
    bar.setValue(min(1000, 1000 * done // total) if total else 0)


class Placeholder(QWidget):
    """Stands where a list would, and says why there is none and what to do next."""

    def __init__(self) -> None:
        super().__init__()
        self._icon_name = ""
        self._picture = Label()
        self.title = Label(scale=1.25, wrap=True)
        self.detail = Label(role="muted", wrap=True)
        self._bar = progress_bar(tr("Progress"), 220)
        self._buttons = row(spacing=8)
        self._offered: list[str] = []
        self._runs: list[Callable[[], object]] = []
        for label in (self._picture, self.title, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.extra = column()
        parts = (self._picture, 4, self.title, self.detail, 6, row(STRETCH, self._bar, STRETCH))
        buttons = row(STRETCH, self._buttons, STRETCH)
        self.setLayout(
            column(STRETCH, *parts, buttons, self.extra, STRETCH, margins=(28, 12, 28, 40), spacing=6)
        )
        self.say("", "")

    @property
    def buttons(self) -> list[QPushButton]:
        return [each for each in self.findChildren(QPushButton) if not each.isHidden()]

    def say(self, icon_name: str, title: str, detail: str = "", offers: Sequence[Offer] = ()) -> None:
        if icon_name != self._icon_name:
            self._icon_name = icon_name
            self._picture.setPixmap(icon(icon_name).pixmap(QSize(48, 48), self.devicePixelRatioF()))
        self.title.setText(title)
        self.title.setVisible(bool(title))
        self.detail.setText(detail)
        self._bar.hide()
        # Buttons stay while their texts do, so that an update cannot swallow a click.
        self._runs = [run for _, run in offers]
        if (texts := [text for text, _ in offers]) != self._offered:
            self._offered = texts
            replace_widgets(self._buttons, [self._button(place) for place in range(len(texts))])

    def show_progress(self, done: int, total: int) -> None:
        show_progress(self._bar, done, total)
        self._bar.show()

    def _button(self, place: int) -> QPushButton:
        return button(menu_text(self._offered[place], 40), lambda: self._runs[place]())


class Notice(QFrame):
    """A line above a list, hidden while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.label = Label(wrap=True)
        self.label.setMinimumWidth(80)
        self._links = row()
        self._row = row(self.label, self._links, STRETCH, margins=(10, 5, 6, 5))
        self.setLayout(self._row)
        self.hide()

    def say(self, text: str, offers: Sequence[Offer] = ()) -> None:
        # A short text keeps its links beside it; a long one needs the whole line.
        long = len(text) > 28
        self.label.setWordWrap(long)
        self._row.setStretch(0, 1000 if long else 0)
        self.label.setText(text)
        replace_widgets(self._links, _links(offers))
        self.setVisible(bool(text))


class Toast(QFrame):
    """A message that floats over the foot of its parent, and leaves by itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("toast")
        self.label = Label(wrap=True)
        self._links = row()
        self.bar = progress_bar(tr("Progress"), 120)
        close = tool_button(tr("Dismiss"), self.hide, "close")
        self.setLayout(row(self.label, self.bar, self._links, close, margins=(14, 8, 8, 8), grow=self.label))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self._host = parent
        parent.installEventFilter(self)
        self.hide()

    def say(
        self, text: str, offers: Sequence[Offer] = (), *, busy: bool = False, lasting: bool = False
    ) -> None:
        """A `busy` message has a progress bar. Like a `lasting` one, it stays until it is replaced."""
        self.label.setText(text[:600])
        replace_widgets(self._links, _links([(name, partial(self._accept, run)) for name, run in offers]))
        show_progress(self.bar, 0, 0)
        self.bar.setVisible(busy)
        self.show()
        self._place()
        self.raise_()
        self._timer.stop()
        if not (busy or lasting):
            self._timer.start(3000 + 60 * len(text) + 6000 * len(offers))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.label.text()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def _accept(self, run: Callable[[], object]) -> None:
        self.hide()
        run()

    def _place(self) -> None:
        text_width = self.label.fontMetrics().horizontalAdvance(self.label.text()) + 4
        self.label.setFixedWidth(min(text_width, 520, self._host.width() // 2))
        self.adjustSize()
        self.move((self._host.width() - self.width()) // 2, self._host.height() - self.height() - 44)
