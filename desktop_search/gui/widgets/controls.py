"""Labels, buttons and layouts, made the same way everywhere. Labels never read markup."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QPushButton,
    QSizePolicy,
    QTabBar,
    QToolButton,
    QWidget,
)

from desktop_search.gui.display import many_lines
from desktop_search.gui.resources import icon
from desktop_search.gui.theme import scaled

STRETCH = None
LayoutEntry = QWidget | QLayout | int | None
"""In a layout, a number is a gap and `STRETCH` takes up the slack."""
Margins = tuple[int, int, int, int]
Keys = str | QKeySequence.StandardKey


class Label(QLabel):
    def __init__(self, text: str = "", role: str = "", *, scale: float = 0, wrap: bool = False) -> None:
        """A `scale` makes it a heading."""
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)
        if scale:
            self.setFont(scaled(self.font(), scale, bold=True))

    def setText(self, text: str) -> None:
        super().setText(many_lines(text))


class ElidedLabel(Label):
    """Takes the room that is left, and never asks the window for more."""

    def __init__(self, role: str = "", *, scale: float = 0, middle: bool = False) -> None:
        super().__init__("", role, scale=scale)
        self._mode = Qt.TextElideMode.ElideMiddle if middle else Qt.TextElideMode.ElideRight
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), self._mode, self.width())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)


class ChoiceMenu(QMenu):
    """Offers one of several values. A choice is its name, then optionally a tab and a short hint.

    Signals: `chosen(value)` when the user picks one, `shown(name)` whenever the value changes.
    """

    chosen = Signal(str)
    shown = Signal(str)

    def __init__(self, title: str, choices: Mapping[str, str], parent: QWidget) -> None:
        super().__init__(title, parent)
        self.value = ""
        self.choices: dict[str, QAction] = {}
        group = QActionGroup(self)
        for value, text in choices.items():
            choice = self.choices[value] = self.addAction(text)
            choice.setCheckable(True)
            choice.setData(value)
            group.addAction(choice)
        group.triggered.connect(self._picked)
        self.set_value(next(iter(choices)))

    @property
    def value_name(self) -> str:
        return self.choices[self.value].text().split("\t")[0]

    def set_value(self, value: str) -> None:
        if value != self.value:
            self.value = value
            self.choices[value].setChecked(True)
            self.shown.emit(self.value_name)

    def button(self) -> QToolButton:
        made = menu_button(self, self.title().replace("&", ""))
        made.setProperty("role", "choice")
        made.setText(self.value_name)
        self.shown.connect(made.setText)
        return made

    def _picked(self, choice: QAction) -> None:
        self.set_value(choice.data())
        self.chosen.emit(self.value)


def action(
    parent: QObject, text: str, run: Callable[[], object], *keys: Keys, icon_name: str = ""
) -> QAction:
    made = QAction(text, parent)
    made.triggered.connect(lambda: run())
    bound = [[QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys]
    # A key listed twice would be ambiguous, and do nothing.
    made.setShortcuts(list({key.toString(): key for group in bound for key in group}.values()))
    if icon_name:
        made.setIcon(icon(icon_name))
        made.setIconVisibleInMenu(False)
    return made


def switch(parent: QObject, text: str, on: bool, run: Callable[[bool], object], *keys: Keys) -> QAction:
    made = action(parent, text, lambda: run(made.isChecked()), *keys)
    made.setCheckable(True)
    made.setChecked(on)
    return made


def button(text: str, run: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: run())
    return made


def tool_button(
    text: str, run: Callable[[], object] | None, icon_name: str = "", role: str = ""
) -> QToolButton:
    """Shows its icon alone if it has one and no role."""
    made = QToolButton()
    made.setText(text)
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if run:
        made.clicked.connect(lambda: run())
    if icon_name:
        made.setIcon(icon(icon_name))
        made.setIconSize(QSize(16, 16) if role else QSize(18, 18))
        if role:
            made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        else:
            made.setToolTip(text)
            made.setAccessibleName(text)
    return made


def action_button(source: QAction) -> QToolButton:
    made = tool_button(source.iconText(), None)
    made.setDefaultAction(source)
    made.setIconSize(QSize(18, 18))
    made.setAccessibleName(source.iconText())
    return made


def menu_button(menu: QMenu, name: str, icon_name: str = "") -> QToolButton:
    made = tool_button(name, None, icon_name)
    made.setMenu(menu)
    made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    made.setToolTip(name)
    made.setAccessibleName(name)
    return made


def tab_bar(style: str, name: str, titles: list[str]) -> QTabBar:
    bar = QTabBar()
    bar.setObjectName(style)
    bar.setAccessibleName(name)
    bar.setDrawBase(False)
    bar.setExpanding(False)
    bar.setUsesScrollButtons(False)
    bar.setElideMode(Qt.TextElideMode.ElideNone)
    bar.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    for title in titles:
        bar.addTab(title)
    return bar


def frame(style: str, layout: QLayout) -> QFrame:
    made = QFrame()
    made.setObjectName(style)
    made.setLayout(layout)
    return made


def rule() -> QFrame:
    made = frame("rule", row())
    made.setFixedHeight(1)
    return made


def row(
    *parts: LayoutEntry, margins: Margins = (0, 0, 0, 0), spacing: int = 6, grow: LayoutEntry = None
) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, margins, spacing, grow)


def column(
    *parts: LayoutEntry, margins: Margins = (0, 0, 0, 0), spacing: int = 0, grow: LayoutEntry = None
) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, margins, spacing, grow)


def _box(
    direction: QBoxLayout.Direction,
    parts: tuple[LayoutEntry, ...],
    margins: Margins,
    spacing: int,
    grow: LayoutEntry,
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(*margins)
    box.setSpacing(spacing)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grow))
        elif isinstance(part, QWidget):
            box.addWidget(part, int(part is grow))
    return box


def replace_widgets(box: QBoxLayout, widgets: Sequence[QWidget]) -> None:
    while (entry := box.takeAt(0)) is not None:
        if old := entry.widget():
            old.hide()
            old.deleteLater()
    for new in widgets:
        box.addWidget(new)
        if new.parentWidget():
            # Qt would show it only later, and until then leave no room for it.
            new.show()


def message_box(parent: QWidget | None, text: str, detail: str = "") -> QMessageBox:
    """Call `open()` on it. The detail joins the text, as Qt would guess its format if it stood apart."""
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Desktop Search")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(many_lines(f"{text}\n\n{detail}".strip()))
    return box
