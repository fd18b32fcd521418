"""Finds and draws the matches in a hit's name, title and folder, for which the engine gives no places."""

import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextCharFormat, QTextLayout, QTextOption

from desktop_search.gui.display import qt_offsets
from desktop_search.gui.theme import colours
from desktop_search.search.results import Highlight, TermScore
from desktop_search.text.folding import fold, spell

_WORD = re.compile(r"[^\W_]+")
_NUMBER = re.compile(r"\d+(?:[-.,]\d+)*")


def matches_in(text: str, rows: Iterable[TermScore]) -> list[Highlight]:
    # Folding can change a text's length, so each folded character keeps where it came from.
    pieces = [fold(spell(character)) for character in text]
    origins = [place for place, piece in enumerate(pieces) for _ in piece]
    folded = "".join(pieces)
    found = set()
    for row in rows:
        words = {fold(spell(word)) for word in _WORD.findall(" ".join([row.term, *row.forms]))}
        for word in filter(None, words):
            for match in re.finditer(re.escape(word), folded):
                start, end = origins[match.start()], origins[match.end() - 1] + 1
                if word.isdigit() and len(words) > 1 and _starts_word(text, start):
                    # A date or an amount may be written in another way than it was typed.
                    numbers = (each.span() for each in _NUMBER.finditer(text))
                    start, end = next((span for span in numbers if span[0] <= start < span[1]), (start, end))
                if row.match != "word" or "*" in row.term or _starts_word(text, start):
                    found.add(Highlight(start, end, row.term))
    return sorted(found, key=lambda each: (each.start, each.end))


def _starts_word(text: str, place: int) -> bool:
    before, first = text[place - 1 : place], text[place]
    has_case = first.lower() != first.upper()
    if has_case:
        return not before.isalpha() or (before.islower() and first.isupper())
    return not (first.isdigit() and before.isdigit())


def draw_matched(
    painter: QPainter,
    line: QRect,
    text: str,
    font: QFont,
    colour: str,
    rows: list[TermScore],
    place_of: Callable[[str], int],
    *,
    middle: bool = False,
) -> None:
    """Draws `text` elided to fit `line`, with what these rows matched on their terms' colours."""
    metrics = QFontMetrics(font)
    mode = Qt.TextElideMode.ElideMiddle if middle else Qt.TextElideMode.ElideRight
    text = metrics.elidedText(text, mode, line.width())
    if not text:
        return
    offset, spans = qt_offsets(text), []
    for match in matches_in(text, rows) if rows else []:
        style = QTextCharFormat()
        style.setBackground(colours().marker(place_of(match.term)))
        style.setForeground(QColor(colours().text))
        span = QTextLayout.FormatRange()
        span.start, span.length = offset(match.start), offset(match.end) - offset(match.start)
        span.format = style
        spans.append(span)
    layout = QTextLayout(text, font)
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.NoWrap)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.setFormats(spans)
    layout.beginLayout()
    laid = layout.createLine()
    laid.setLineWidth(line.width())
    layout.endLayout()
    painter.setPen(QColor(colour))
    layout.draw(painter, QPointF(line.left(), line.top() + (line.height() - laid.height()) / 2))
