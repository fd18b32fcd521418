"""Colours and the style sheet, in a light and a dark version."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from desktop_search.gui.resources import resource

APPEARANCES = ["system", "light", "dark"]


@dataclass(frozen=True, slots=True)
class Colours:
    window: str
    base: str
    raised: str
    line: str
    border: str
    text: str
    muted: str
    hover: str
    selected: str
    accent: str
    on_accent: str
    warning: str
    terms: tuple[str, ...]
    """After Okabe and Ito's palette for colour-blind readers, the most distinct first."""
    tint: float
    """How much of a term's colour goes behind its matches."""

    def term(self, place: int) -> QColor:
        return QColor(self.terms[place % len(self.terms)] if place >= 0 else self.muted)

    def marker(self, place: int) -> QColor:
        return blend(QColor(self.base), self.term(place), self.tint)


LIGHT = Colours(
    window="#f5f6f8",
    base="#ffffff",
    raised="#ffffff",
    line="#e4e6ea",
    border="#cdd1d8",
    text="#1c2026",
    muted="#5d6673",
    hover="#eceef2",
    selected="#e6eefb",
    accent="#1f66d1",
    on_accent="#ffffff",
    warning="#965500",
    terms=("#e69f00", "#0072b2", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#c2b500", "#7a68c9"),
    tint=0.28,
)
DARK = Colours(
    window="#24272c",
    base="#1b1d21",
    raised="#31353c",
    line="#32363d",
    border="#484e58",
    text="#e6e8ec",
    muted="#9fa7b3",
    hover="#2e3239",
    selected="#26354d",
    accent="#78aefc",
    on_accent="#0d1b30",
    warning="#f0b75e",
    terms=("#e69f00", "#3d9be0", "#14b88a", "#d98bb8", "#ef7429", "#9ad6f7", "#f0e442", "#a394ec"),
    tint=0.38,
)
_current = LIGHT


def colours() -> Colours:
    return _current


def blend(under: QColor, over: QColor, share: float) -> QColor:
    return QColor(
        round(under.red() + (over.red() - under.red()) * share),
        round(under.green() + (over.green() - under.green()) * share),
        round(under.blue() + (over.blue() - under.blue()) * share),
    )


def scaled(font: QFont, factor: float = 1.0, *, bold: bool = False) -> QFont:
    """Sizes follow the system's font, so that a larger setting enlarges everything."""
    font = QFont(font)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * factor)
    else:
        font.setPixelSize(round(font.pixelSize() * factor))
    if bold:
        font.setWeight(QFont.Weight.DemiBold)
    return font


class Theme(QObject):
    """Applies the chosen appearance, and follows the system's while that is the choice.

    Signals: `changed()`.
    """

    changed = Signal()

    def __init__(self, appearance: str, parent: QObject) -> None:
        super().__init__(parent)
        self.appearance = appearance
        self.choose(appearance)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    def choose(self, appearance: str) -> None:
        self.appearance = appearance
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        # This also turns the title bar and the native dialogs, where the platform can.
        QApplication.styleHints().setColorScheme(schemes.get(appearance, Qt.ColorScheme.Unknown))
        self._apply()

    def _apply(self) -> None:
        global _current
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = system_is_dark if self.appearance == "system" else self.appearance == "dark"
        _current = DARK if dark else LIGHT
        template = Template(resource("window.qss").read_text("utf-8"))
        sheet = template.substitute(asdict(_current), icons=resource("icons").as_posix())
        app = QApplication.instance()
        if isinstance(app, QApplication) and app.styleSheet() != sheet:
            app.setPalette(_palette(_current))
            app.setStyleSheet(sheet)
            self.changed.emit()


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.raised), QColor(chosen.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), chosen.text),
        ((role.Base,), chosen.base),
        ((role.ToolTipBase,), chosen.raised),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight, role.Accent, role.Link), chosen.accent),
        ((role.HighlightedText,), chosen.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.border))
    return palette
