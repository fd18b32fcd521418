"""Draws one hit: title and date, path and marks, passages, and the bar of its terms' contributions."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QTextLayout
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from desktop_search.gui import display
from desktop_search.gui.details.sentences import where_it_matches
from desktop_search.gui.engine import Engine
from desktop_search.gui.item import FileItem
from desktop_search.gui.language import tr
from desktop_search.gui.resources import icon
from desktop_search.gui.results import passages
from desktop_search.gui.results.model import ResultsModel, badges
from desktop_search.gui.results.names import draw_matched
from desktop_search.gui.theme import blend, colours, scaled
from desktop_search.gui.widgets.list_view import Index
from desktop_search.gui.widgets.painting import (
    draw_row_background,
    fill_rounded,
    take_badge,
    take_left,
    take_right,
)
from desktop_search.search.results import Hit

PADDING = 9
ICON = 24
TWO_PASSAGES_WIDTH = 640
"""From this width on, one line is enough for a passage."""


def contributions(hit: Hit) -> dict[str, float]:
    """What each term adds to the score, over its rows."""
    sums: dict[str, float] = {}
    for row in hit.terms:
        sums[row.term] = sums.get(row.term, 0.0) + row.contribution
    return sums


def _matches_outside_text(hit: Hit) -> bool:
    return bool(hit.terms) and all(row.field in ("name", "title", "folder") for row in hit.terms)


class HitDelegate(QStyledItemDelegate):
    def __init__(self, model: ResultsModel, engine: Engine, view: QWidget) -> None:
        super().__init__(view)
        self._model = model
        self._engine = engine
        self._title = scaled(view.font(), 1.08, bold=True)
        self._body = view.font()
        self._small = scaled(view.font(), 0.92)
        self._small_bold = scaled(view.font(), 0.92, bold=True)
        self._title_height = QFontMetrics(self._title).height() + 1
        self._body_height = QFontMetrics(self._body).height() + passages.LEADING
        self._small_height = QFontMetrics(self._small).height() + 1
        self._layouts: dict[tuple[int, int], list[QTextLayout]] = {}

    @property
    def row_height(self) -> int:
        """A listing by filters alone has no passages and no scores."""
        height = 2 * PADDING + self._title_height + self._small_height
        return height + (2 * self._body_height + self._small_height + 6 if self._scored else 0)

    @property
    def _scored(self) -> bool:
        return bool(self._model.answer.results.terms)

    def forget_layouts(self) -> None:
        self._layouts.clear()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        draw_row_background(painter, option, marked=bool(option.state & QStyle.StateFlag.State_Selected))
        area = option.rect.adjusted(16 + ICON + 12, PADDING, -16, -PADDING)
        if hit := self._model.hit(index.row()):
            self._draw_heading(painter, area, hit)
            if self._scored:
                self._draw_passages(painter, area, hit)
                self._draw_score(painter, area, hit)
        else:
            for line, share in enumerate((0.4, 0.65)):
                stub = QRectF(
                    area.left(), area.top() + 5 + line * self._title_height, area.width() * share, 8
                )
                fill_rounded(painter, stub, colours().line, 4)
        painter.restore()

    def _draw_heading(self, painter: QPainter, area: QRect, hit: Hit) -> None:
        theme, item = colours(), FileItem.of(hit)
        icon(item.icon).paint(painter, QRect(area.left() - ICON - 12, area.top() + 4, ICON, ICON))
        line = QRect(area.left(), area.top(), area.width(), self._title_height)
        by_size = self._model.answer.request.sort == "size"
        aside = display.size(hit.size) if by_size else display.day(hit.modified)
        take_right(painter, line, "" if item.is_folder else aside, self._small, theme.muted)
        if hit.has_attachments:
            icon("paperclip").paint(painter, QRect(line.right() - 11, line.center().y() - 7, 15, 15))
            line.setRight(line.right() - 20)
        place_of = self._model.answer.place
        in_title, in_path = {"name", "title"}, {"folder"}
        if item.title != item.name:
            in_title, in_path = {"title"}, {"name", "folder"}
        rows = [row for row in hit.terms if row.field in in_title]
        colour = theme.muted if hit.offline else theme.text
        draw_matched(painter, line, item.title, self._title, colour, rows, place_of)

        line = QRect(area.left(), line.bottom() + 1, area.width(), self._small_height)
        for text, warning in badges(hit, self._model.answer):
            take_badge(painter, line, text, self._small, theme.warning if warning else theme.muted)
        page = "  ·  " + tr("page {number}", number=hit.page) if hit.page else ""
        rows = [row for row in hit.terms if row.field in in_path]
        subtitle = item.subtitle(self._engine.roots) + page
        draw_matched(painter, line, subtitle, self._small, theme.muted, rows, place_of, middle=True)
        area.setTop(line.bottom() + 4)

    def _draw_passages(self, painter: QPainter, area: QRect, hit: Hit) -> None:
        key = (hit.id, area.width())
        if key not in self._layouts:
            if len(self._layouts) > 200:
                self._layouts.clear()
            self._layouts[key] = self._lay_out(hit, area.width())
        top = area.top()
        if not self._layouts[key] or _matches_outside_text(hit):
            line = QRect(area.left(), area.top(), area.width(), self._body_height)
            take_left(painter, line, where_it_matches(hit), self._body, colours().muted)
            top += self._body_height
        painter.setPen(blend(QColor(colours().text), QColor(colours().muted), 0.35))
        for place, layout in enumerate(self._layouts[key]):
            layout.draw(painter, QPointF(area.left(), top + place * self._body_height))

    def _lay_out(self, hit: Hit, width: int) -> list[QTextLayout]:
        """Two passages get a line each if lines are long, or if the first needs no more."""
        snippets = [snippet for snippet in hit.snippets[:2] if snippet.text.strip()]
        lines = 1 if len(snippets) == 2 and width >= TWO_PASSAGES_WIDTH else 2
        if _matches_outside_text(hit):  # The first line says where.
            snippets, lines = snippets[:1], 1
        layouts: list[QTextLayout] = []
        for snippet in snippets:
            layouts.append(
                passages.lay_out(snippet, self._model.answer.place, self._body, max(40, width), lines)
            )
            if layouts[0].lineCount() > 1:
                break
            lines = 1
        return layouts

    def _draw_score(self, painter: QPainter, area: QRect, hit: Hit) -> None:
        theme, place_of = colours(), self._model.answer.place
        line = QRect(area.left(), area.bottom() - self._small_height + 1, area.width(), self._small_height)
        middle = line.top() + line.height() / 2
        parts = sorted(contributions(hit).items(), key=lambda part: self._model.answer.order(part[0]))
        if hit.score <= 0:
            everywhere = any(row.field == "text" for row in hit.terms)
            reason = (
                tr("Score 0: every file has these words")
                if everywhere
                else tr("Score 0: no match in the text")
            )
            take_left(painter, line, reason, self._small, theme.muted)
            return

        width = min(220, max(80, area.width() // 3))
        track = QColor(theme.muted)
        track.setAlpha(36)
        fill_rounded(painter, QRectF(line.left(), middle - 3, width, 6), track, 3)
        left = float(line.left())
        for term, part in parts:
            length = width * part / self._model.best_score
            if length > 0:
                # The gap lets neighbours be told apart without their colours.
                fill_rounded(
                    painter,
                    QRectF(left, middle - 3, max(1.5, length - 1.5), 6),
                    theme.term(place_of(term)),
                    3,
                )
            left += length
        line.setLeft(line.left() + width + 10)
        take_left(painter, line, display.decimal(hit.score), self._small_bold, theme.text, gap=12)

        if len(self._model.answer.results.terms) > 1:
            self._draw_legend(painter, line, [part for part in parts if place_of(part[0]) >= 0])

    def _draw_legend(self, painter: QPainter, line: QRect, parts: list[tuple[str, float]]) -> None:
        """Names the bar's pieces in their order, with their numbers if there is room."""
        metrics = QFontMetrics(self._small)
        names = [f"{display.one_line(term)} {display.decimal(part)}" for term, part in parts]
        if sum(metrics.horizontalAdvance(name) + 21 for name in names) > line.width() + 10:
            names = [display.one_line(term) for term, _ in parts]
        for (term, _), name in zip(parts, names, strict=True):
            if line.width() < 34:
                break
            dot = QRectF(line.left(), line.top() + line.height() / 2 - 3.5, 7, 7)
            fill_rounded(painter, dot, colours().term(self._model.answer.place(term)), 3.5)
            line.setLeft(line.left() + 11)
            take_left(painter, line, name, self._small, colours().muted, gap=10)
