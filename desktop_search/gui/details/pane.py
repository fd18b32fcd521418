"""The pane beside the list: what the selected file is, what it says, and why it ranks there."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QStackedLayout, QTextBrowser

from desktop_search.gui import display
from desktop_search.gui.details import explanation, markup
from desktop_search.gui.details.keywords import KeywordsTab
from desktop_search.gui.details.preview import PreviewTab
from desktop_search.gui.engine import Engine
from desktop_search.gui.file_actions import FileActions
from desktop_search.gui.item import FileItem, ItemKey
from desktop_search.gui.language import tr, trn
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.results.model import Answer
from desktop_search.gui.widgets.controls import (
    STRETCH,
    ElidedLabel,
    action_button,
    column,
    frame,
    row,
    rule,
    tab_bar,
)
from desktop_search.gui.widgets.messages import Placeholder

TABS = ["preview", "why", "keywords"]
SETTLE_MS = 70
"""The pane waits this long, so that the list is painted first and a held key skips files cheaply."""
TYPING_MS = 220
"""While keys keep coming, the searches should have the processor to themselves."""


class DetailsPane(QFrame):
    def __init__(self, engine: Engine, preferences: Preferences, actions: FileActions) -> None:
        super().__init__()
        self.setObjectName("pane")
        self.setAccessibleName(tr("Details"))
        self._engine = engine
        self._preferences = preferences
        self._items: list[FileItem] = []
        self._answer: Answer | None = None
        self._explained: list[ItemKey] = []
        self._explanation = ""

        self.title = ElidedLabel(scale=1.15)
        self.facts = ElidedLabel("muted", middle=True)
        self.people = ElidedLabel("muted")
        self.tabs = tab_bar("tabs", tr("Details"), [tr("Preview"), tr("Why this rank"), tr("Keywords")])
        self.preview = PreviewTab(engine, preferences)
        self.why = QTextBrowser()
        self.why.setAccessibleName(tr("Why this rank"))
        self.why.setOpenLinks(False)
        self.why.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.why.setAcceptDrops(False)
        self.why.document().setDocumentMargin(16)
        self.keywords = KeywordsTab(engine)
        nothing = Placeholder()
        nothing.say("", "", tr("Select a file to see it here."))

        buttons = [action_button(each) for each in (actions.open, actions.reveal, actions.similar)]
        heading = row(self.title, 6, *buttons, spacing=0, grow=self.title)
        self._header = frame(
            "",
            column(
                column(heading, self.people, self.facts, 4, row(self.tabs, STRETCH), margins=(16, 6, 8, 0)),
                rule(),
            ),
        )
        self._body = QStackedLayout()
        for page in (self.preview, self.why, self.keywords, nothing):
            self._body.addWidget(page)
        self.setLayout(column(self._header, self._body, grow=self._body))

        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._present)
        self.show_tab(preferences.choice("details_tab", TABS))
        self.tabs.currentChanged.connect(self._tab_chosen)
        self._present()

    def show_items(self, items: list[FileItem], answer: Answer | None) -> None:
        """Two hits are compared. `answer` is None for items that no search found."""
        if len(items) == 2 and len(self._items) != 2:
            self.show_tab("why")
        typed = answer and self._answer and answer.request.text != self._answer.request.text
        self._items, self._answer = items, answer
        self._timer.start(TYPING_MS if typed else SETTLE_MS)

    def show_tab(self, name: str) -> None:
        self.tabs.setCurrentIndex(TABS.index(name))

    def restyle(self) -> None:
        self.preview.restyle()
        self._present()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start(SETTLE_MS)

    def _tab_chosen(self, place: int) -> None:
        self._preferences.set("details_tab", TABS[place])
        self._timer.start(0)

    def _present(self) -> None:
        self._header.setVisible(bool(self._items))
        if not self._items or not self.isVisible():
            self._body.setCurrentIndex(len(TABS))
            return
        item, tab = self._items[0], TABS[self.tabs.currentIndex()]
        self._body.setCurrentIndex(TABS.index(tab))
        comparing = tab == "why" and len(self._items) == 2
        self.title.setText(tr("Two files compared") if comparing else item.title)
        self.title.setToolTip(display.tooltip(item.title, item.location()))
        self.facts.setText(
            " / ".join(each.name for each in self._items) if comparing else _facts(item, self._engine.roots)
        )
        people = [] if comparing else _people(item)
        self.people.setText("  ·  ".join(people))
        self.people.setToolTip(display.tooltip(*people))
        self.people.setVisible(bool(people))
        if tab == "preview":
            self.preview.show_item(item, self._answer)
        elif tab == "keywords":
            self.keywords.show_item(item)
        else:
            self._explain()

    def _explain(self) -> None:
        hits = [item.hit for item in self._items if item.hit]
        if not hits or self._answer is None:
            text = markup.line(markup.muted(tr("Ranks belong to a search. Select a file among the results.")))
        elif len(hits) == 2:
            text = explanation.compare(hits[0], hits[1], self._answer)
        else:
            text = explanation.explain(hits[0], self._answer)
        subject = [item.key for item in self._items]
        if subject != self._explained or text != self._explanation:
            position = self.why.verticalScrollBar().value() if subject == self._explained else 0
            self._explained, self._explanation = subject, text
            self.why.setHtml(text)
            self.why.verticalScrollBar().setValue(position)


def _people(item: FileItem) -> list[str]:
    people = []
    if item.hit and item.hit.sender:
        people.append(tr("From {sender}", sender=item.hit.sender[:200]))
    if item.hit and item.hit.recipients:
        people.append(tr("To {recipients}", recipients=", ".join(item.hit.recipients)[:600]))
    return [display.one_line(each) for each in people]


def _facts(item: FileItem, roots: list[str]) -> str:
    hit = item.hit
    if hit is None or item.is_folder:
        return item.location(roots)
    facts = [
        display.day(hit.modified),
        display.size(hit.size),
        trn("{n} word", "{n} words", hit.length) if hit.length else "",
        display.language_name(hit.language) if hit.language else "",
        "" if hit.sender else display.one_line(hit.author[:100]),
    ]
    return "  ·  ".join(filter(None, facts))
