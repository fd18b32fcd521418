"""Recent and saved searches."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop_search.gui.display import menu_text
from desktop_search.gui.language import tr
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.request import CurrentRequest
from desktop_search.gui.widgets.controls import action, switch
from desktop_search.settings import RECENT_SEARCHES

RECENT_LIMIT = 12
"""A menu that needs no scrolling."""


class History(QObject):
    """A search is kept as query text, filters included. It counts as recent once a result is used.

    Signals: `changed()`.
    """

    changed = Signal()

    def __init__(self, preferences: Preferences, request: CurrentRequest, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._request = request
        self.save = switch(self, tr("Save this search"), False, self._set_saved, "Ctrl+S")
        self.forget = action(self, tr("Clear recent searches"), partial(self._store, RECENT_SEARCHES, []))
        self.menu = QMenu(tr("Recent and saved searches"), parent)
        self.menu.aboutToShow.connect(self._fill_menu)
        request.changed.connect(self._follow)
        self._fill_menu()
        self._follow()

    @property
    def saved(self) -> list[str]:
        return self._preferences.texts("saved")

    @property
    def recent(self) -> list[str]:
        return [query for query in self._preferences.texts(RECENT_SEARCHES) if query not in self.saved]

    def remember(self) -> None:
        if query := self._query:
            older = [other for other in self._preferences.texts(RECENT_SEARCHES) if other != query]
            self._store(RECENT_SEARCHES, [query, *older][:RECENT_LIMIT])

    def recall(self, query: str) -> None:
        self._request.change(text=query + " ", filters=(), topic=None)

    @property
    def _query(self) -> str:
        return self._request.value.as_text

    def _follow(self) -> None:
        self.save.setEnabled(bool(self._query))
        self.save.setChecked(self._query in self.saved)

    def _set_saved(self, on: bool) -> None:
        others = [other for other in self.saved if other != self._query]
        self._store("saved", [*others, self._query] if on else others)

    def _store(self, name: str, queries: list[str]) -> None:
        self._preferences.set(name, queries)
        self.changed.emit()

    def _fill_menu(self) -> None:
        self.menu.clear()
        self.menu.addAction(self.save)
        for heading, queries in ((tr("Saved"), self.saved), (tr("Recent"), self.recent)):
            if queries:
                self.menu.addSeparator()
                self.menu.addAction(heading).setEnabled(False)
            for query in queries:
                self.menu.addAction(action(self.menu, menu_text(query), partial(self.recall, query)))
        if self.recent:
            self.menu.addSeparator()
            self.menu.addAction(self.forget)
