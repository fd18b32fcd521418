"""Lays out a snippet on one or two lines, with its first match in view."""

from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontMetrics, QTextCharFormat, QTextLayout, QTextOption

from desktop_search.gui.display import one_line, qt_offsets
from desktop_search.gui.theme import colours
from desktop_search.search.results import Snippet

LEADING = 2
MOST_CHARACTERS = 2000
"""Far more than two lines hold, so it only bounds the work of laying out."""


def _match_format(place: int) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setBackground(colours().marker(place))
    style.setForeground(QColor(colours().text))
    style.setFontWeight(QFont.Weight.DemiBold)
    return style


def lay_out(
    snippet: Snippet, place_of: Callable[[str], int], font: QFont, width: int, lines: int
) -> QTextLayout:
    metrics = QFontMetrics(font)
    text = one_line(snippet.text[:MOST_CHARACTERS])
    room = lines * width // max(1, metrics.averageCharWidth())
    start = _start(text, snippet, room)
    lead = "… " if start else ""
    shown = lead + text[start : start + 3 * room].rstrip()
    shown += " …" if shown[-1:].isalnum() or shown.endswith(",") else ""

    def attempt(shown: str, limit: int) -> QTextLayout:
        offset = qt_offsets(shown)
        formats = []
        for match in snippet.highlights:
            first, last = (min(limit, edge - start + len(lead)) for edge in (match.start, match.end))
            if match.start >= start and first < last:
                span = QTextLayout.FormatRange()
                span.start, span.length = offset(first), offset(last) - offset(first)
                span.format = _match_format(place_of(match.term))
                formats.append(span)
        return _break_lines(shown, formats, font, width, lines, metrics.height() + LEADING)

    layout = attempt(shown, len(shown))
    last_line = layout.lineAt(layout.lineCount() - 1)
    units = shown.encode("utf-16-le")
    fitting = units[: 2 * (last_line.textStart() + last_line.textLength())].decode("utf-16-le", "ignore")
    if len(fitting) < len(shown):
        fitting = fitting.rstrip()
        if last_line.naturalTextWidth() + metrics.horizontalAdvance("…") > width:
            space = fitting.rfind(" ", -15)
            fitting = fitting[: space if space > 0 else -2]
        layout = attempt(fitting + "…", len(fitting))
    return layout


def _start(text: str, snippet: Snippet, room: int) -> int:
    """Where to begin so that the most distinct terms fit in `room` characters: at a word, if there is one."""

    def terms_from(start: int) -> int:
        return len(
            {
                each.term
                for each in snippet.highlights
                if start <= each.start and each.end <= start + room * 0.8
            }
        )

    start = max([0, *(max(0, each.start - room // 5) for each in snippet.highlights[:12])], key=terms_from)
    return max(start, text.find(" ", start, start + room // 5) + 1) if start else 0


def _break_lines(
    text: str, formats: list[QTextLayout.FormatRange], font: QFont, width: int, lines: int, height: int
) -> QTextLayout:
    layout = QTextLayout(text, font)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.setFormats(formats)
    layout.beginLayout()
    for number in range(lines):
        line = layout.createLine()
        if not line.isValid():
            break
        line.setLineWidth(width)
        line.setPosition(QPointF(0, number * height))
    layout.endLayout()
    return layout
