"""What the Results view shows before anything is typed."""

from collections.abc import Callable

from desktop_search.gui.engine import Engine
from desktop_search.gui.history import History
from desktop_search.gui.language import tr, trn
from desktop_search.gui.widgets.controls import STRETCH, row
from desktop_search.gui.widgets.messages import Placeholder
from desktop_search.gui.widgets.row_list import ListRow, RowList

MOST_SEARCHES = 7
"""Rows that fit under the heading of a small window. The rest scroll."""


class StartPage(Placeholder):
    def __init__(self, engine: Engine, history: History, show_tips: Callable[[], object]) -> None:
        super().__init__()
        self._engine = engine
        self._history = history
        self._show_tips = show_tips
        self.list = RowList(history.menu.title())
        self.list.setFixedWidth(20 * self.fontMetrics().height())
        self.extra.addSpacing(14)
        self.extra.addLayout(row(STRETCH, self.list, STRETCH))
        self.list.opened.connect(self._recall)
        self.list.clicked.connect(lambda index: self._recall(index.row()))
        for signal in (engine.status_changed, engine.progress_changed, engine.fault_changed, history.changed):
            signal.connect(self._update)
        self._update()

    def _update(self) -> None:
        status = self._engine.status
        offers = [(tr("Search tips"), self._show_tips)]
        if self._engine.fault:
            self.say("warning", "", self._engine.fault)
        elif status and status.documents:
            title = trn("Search {n} file", "Search {n} files", status.documents)
            more = tr("More are on their way. You can start typing now.")
            self.say(
                "search",
                title,
                more if self._engine.working else tr("Type a few words, a name or a question."),
                offers,
            )
        elif status and self._engine.working:
            self.say("search", tr("Reading your files…"), tr("You can start typing now."), offers)
        elif status:
            self.say(
                "folder",
                tr("No text to search yet"),
                tr("Add a folder with documents, or put some in the ones you have."),
            )
        rows = [ListRow(query, icon="star", tip=query, value=query) for query in self._history.saved]
        rows += [ListRow(query, icon="clock", tip=query, value=query) for query in self._history.recent]
        self.list.set_rows(rows, keep_place=True)
        self.list.setFixedHeight(min(len(rows), MOST_SEARCHES) * self.list.row_height)
        self.list.setVisible(bool(rows))

    def _recall(self, place: int) -> None:
        self._history.recall(self.list.value_at(place))
