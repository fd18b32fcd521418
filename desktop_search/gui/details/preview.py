"""The Preview tab: steps through a document's matches, fetching only the part on show."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop_search.gui.details.page_view import PageView
from desktop_search.gui.details.pdf_pages import RenderedPage
from desktop_search.gui.details.reflow import abridged
from desktop_search.gui.details.text_view import TextView
from desktop_search.gui.display import whole
from desktop_search.gui.engine import Engine
from desktop_search.gui.item import FileItem
from desktop_search.gui.language import tr, worded
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.results.model import Answer
from desktop_search.gui.widgets.controls import (
    ChoiceMenu,
    ElidedLabel,
    action,
    action_button,
    column,
    frame,
    row,
    rule,
    tool_button,
)
from desktop_search.gui.widgets.messages import Notice, Placeholder
from desktop_search.search.results import Preview

LAST = sys.maxsize


class PreviewTab(QWidget):
    """It shows a part of the text, a match in that part, and the page that is drawn."""

    def __init__(self, engine: Engine, preferences: Preferences) -> None:
        super().__init__()
        self._engine = engine
        self._preferences = preferences
        self._item: FileItem | None = None
        self._answer: Answer | None = None
        self._subject: object = None
        self.preview: Preview | None = None
        self._match = -1
        self.page_number = 0
        self._pages = 0
        self._renderable = False

        self.text = TextView()
        self.page = PageView()
        self.placeholder = Placeholder()
        self._body = QStackedLayout()
        for view in (self.placeholder, self.text, self.page):
            self._body.addWidget(view)

        keys = QKeySequence.StandardKey
        self.next_match = action(
            self, tr("Next match"), partial(self._step, 1), keys.FindNext, "F3", icon_name="down"
        )
        self.previous_match = action(
            self, tr("Previous match"), partial(self._step, -1), keys.FindPrevious, "Shift+F3", icon_name="up"
        )
        self.position = ElidedLabel("muted")
        self.earlier = tool_button(tr("Earlier"), partial(self._turn, -1), "left")
        self.later = tool_button(tr("Later"), partial(self._turn, 1), "right")
        modes = {"page": tr("Page"), "enlarged": tr("Enlarged"), "text": tr("Text")}
        self.mode = ChoiceMenu(tr("Show as"), modes, self)
        self.mode.set_value(preferences.choice("pdf_view", list(modes)))
        self.page.double_clicked.connect(self._toggle_enlargement)
        self.mode.chosen.connect(self._change_mode)
        self._mode_button = self.mode.button()
        steps = (action_button(self.previous_match), action_button(self.next_match))
        controls = row(
            *steps,
            4,
            self.position,
            self._mode_button,
            self.earlier,
            self.later,
            margins=(10, 2, 8, 2),
            spacing=0,
            grow=self.position,
        )
        self._footer = frame("", column(rule(), controls))
        self.notice = Notice()
        self._header = frame("", column(self.notice, margins=(12, 8, 12, 0)))
        self._header.hide()
        self.setLayout(column(self._header, self._body, self._footer, grow=self._body))

        self._redraw_timer = QTimer(self, singleShot=True, interval=120)
        self._redraw_timer.timeout.connect(self._present)
        self.page.outgrown.connect(self._redraw_timer.start)

    def show_item(self, item: FileItem, answer: Answer | None) -> None:
        subject = (item.id, answer and (answer.query, answer.request.exact))
        self._answer = answer
        if subject == self._subject:
            return
        # An edit gives the file a new id. The reader stays in the part where they were.
        edited = self._item and self._item.key == item.key and self._item.id != item.id
        self._item, self._subject = item, subject
        self._renderable = item.kind == "pdf" and not (item.hit and item.hit.offline)
        self._header.hide()
        if item.is_folder or (item.hit and item.hit.unread):
            self._engine.previews.cancel("preview", "page")
            unread = tr("This file has not been read yet. Until then it is found by its name only.")
            self._say_none(tr("A folder has no text of its own.") if item.is_folder else unread)
            return
        if edited and self.preview:
            self._fetch(self.preview.part, partial(self._go_to_match, self._match))
            return
        position = item.hit.snippets[0].position if item.hit and item.hit.snippets else None
        self._fetch(None, self._go_to_first_match, position)

    def restyle(self) -> None:
        self._present()

    def _fetch(self, part: int | None, then: Callable[[], object], position: int | None = None) -> None:
        assert self._item
        query, exact = (self._answer.query, self._answer.request.exact) if self._answer else ("", False)
        read = partial(self._engine.collection.preview, self._item.id, query, exact=exact, typing=True)
        self.preview = None
        self._engine.previews.cancel("page")
        self._engine.previews.submit(
            lambda: abridged(read(part=part, position=position)),
            lambda preview: self._arrived(preview, then),
            self._say_none,
            key="preview",
        )

    def _arrived(self, preview: Preview, then: Callable[[], object]) -> None:
        self.preview = preview
        withheld = self._withheld()
        if preview.parts:
            self.notice.say(withheld)
            self._header.setVisible(bool(withheld))
            then()
        else:
            self._say_none(withheld or tr("This file has no text to show. It is found by its name."))

    def _withheld(self) -> str:
        item, status = self._item, self._engine.status
        if item and item.hit:
            return worded(item.hit.withheld)
        if item and status:
            return next(
                (worded(each.reason) for each in status.withheld if (each.path, each.member) == item.key), ""
            )
        return ""

    def _say_none(self, message: str) -> None:
        self.preview = None
        self.placeholder.say(self._item.icon if self._item else "", "", message)
        self._body.setCurrentWidget(self.placeholder)
        self._footer.hide()

    def _step(self, direction: int) -> None:
        preview = self.preview
        if preview is None or not preview.matching_parts:
            return
        if 0 <= self._match + direction < len(preview.highlights):
            self._go_to_match(self._match + direction)
            return
        parts = preview.matching_parts[::direction]
        part = next((part for part in parts if (part - preview.part) * direction > 0), parts[0])
        self._fetch(part, partial(self._go_to_match, 0 if direction > 0 else LAST))

    def _turn(self, direction: int) -> None:
        if self.preview and self._as_page:
            self._go_to_page(self.page_number + direction, direction)
        elif self.preview:
            self._fetch(self.preview.part + direction, partial(self._go_to_match, 0))

    def _go_to_first_match(self) -> None:
        assert self.preview
        self._go_to_match(self.preview.first_match)

    def _go_to_match(self, match: int) -> None:
        assert self.preview
        self._match = match = min(max(0, match), len(self.preview.highlights) - 1)
        self.page_number = self._page_at(self.preview.highlights[match].start if match >= 0 else 0)
        self._present()

    def _go_to_page(self, number: int, direction: int) -> None:
        preview = self.preview
        assert preview
        edge = self._page_at(len(preview.text) if direction > 0 else 0)
        if (number - edge) * direction > 0 and 0 <= preview.part + direction < preview.parts:
            self._fetch(preview.part + direction, partial(self._go_to_page, number, direction))
            return
        self.page_number = number
        passed = sum(self._page_at(match.start) < number for match in preview.highlights)
        self._match = next(iter(self._matches_on_page()), passed - 1)
        self._present()

    def _page_at(self, offset: int) -> int:
        assert self.preview
        return self.preview.page + self.preview.text.count("\f", 0, offset) if self.preview.page else 0

    def _matches_on_page(self) -> list[int]:
        highlights = self.preview.highlights if self.preview else []
        return [
            place for place, match in enumerate(highlights) if self._page_at(match.start) == self.page_number
        ]

    @property
    def _as_page(self) -> bool:
        return self._renderable and self.page_number > 0 and self.mode.value != "text"

    def _place_of(self, term: str) -> int:
        return self._answer.place(term) if self._answer else -1

    def _toggle_enlargement(self) -> None:
        self.mode.choices["page" if self.page.enlarged else "enlarged"].trigger()

    def _change_mode(self, mode: str) -> None:
        self._preferences.set("pdf_view", mode)
        self._present()

    def _present(self) -> None:
        preview, item = self.preview, self._item
        if preview is None or item is None:
            return
        if not self._as_page:
            self._engine.previews.cancel("page")
            self._body.setCurrentWidget(self.text)
            self._show_position()
            self.text.show_text(preview, self._match, self._place_of, item.kind)
            return
        self.page.enlarged = self.mode.value == "enlarged"
        self.page.resize((self._body.currentWidget() or self).size())
        spellings = {preview.text[match.start : match.end]: match.term for match in preview.highlights}
        number, width, collection = self.page_number, self.page.pixel_width, self._engine.collection
        self._engine.previews.submit(
            lambda: RenderedPage.of(collection.draw_page(item.path, item.member, number, width, spellings)),
            self._show_page,
            lambda message: self._show_page(None),
            key="page",
        )

    def _show_page(self, page: RenderedPage | None) -> None:
        if page is None:  # The stored text still serves.
            self._renderable = False
            self._present()
            return
        self._pages = page.pages
        on_page = self._matches_on_page()
        self._body.setCurrentWidget(self.page)
        self._show_position()
        self.page.show_page(
            page, on_page.index(self._match) if self._match in on_page else -1, self._place_of
        )

    def _show_position(self) -> None:
        preview = self.preview
        assert preview
        words = []
        if self._match >= 0:
            number = whole(preview.matches_before + self._match + 1)
            words.append(tr("Match {number} of {total}", number=number, total=whole(preview.matches)))
        here, last = (self.page_number, self._pages) if self._as_page else (preview.part + 1, preview.parts)
        if self.page_number:
            words.append(tr("page {number}", number=self.page_number))
        elif last > 1:
            words.append(tr("part {number} of {total}", number=whole(here), total=whole(last)))
        self.position.setText("  ·  ".join(words))
        for step in (self.next_match, self.previous_match):
            step.setEnabled(bool(preview.matches))
        for turn, possible in ((self.earlier, here > 1), (self.later, here < last)):
            turn.setVisible(last > 1)
            turn.setEnabled(possible)
        self._mode_button.setVisible(self._renderable)
        self._footer.setVisible(bool(words))
