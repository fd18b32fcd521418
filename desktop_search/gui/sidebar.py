"""The pane on the left: folders and filters, with the number of hits that each would leave."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QMenu

from desktop_search.collection import Collection
from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.folders.actions import FolderActions, folder_state
from desktop_search.gui.item import folder_name
from desktop_search.gui.language import tr
from desktop_search.gui.request import CurrentRequest, FilterChoice, Request
from desktop_search.gui.widgets.controls import STRETCH, column, row, tool_button
from desktop_search.gui.widgets.row_list import ListRow, RowList
from desktop_search.paths import is_within
from desktop_search.search.filters import Filter, FilterField
from desktop_search.search.results import Facet, Facets

SETTLE_MS = 150
"""Counting waits for a pause in typing, so that it slows no search."""
MOST_IN_GROUP = 8
MOST_SUBFOLDERS = 5
"""With these, all groups fit the pane."""
ADD_BUTTON_LINES = 6
"""The room for its text in a pane of the usual width, in line heights."""
_FIELDS: tuple[FilterField, ...] = ("in", "type", "modified", "lang")


def folder_filter(path: str) -> FilterChoice:
    return FilterChoice(Filter("in", path), folder_name(path))


@dataclass(frozen=True, slots=True)
class _Counts:
    shown: Facets
    """Of the hits on show."""
    by_field: dict[FilterField, Facets]
    """Each without that field's own filters, so that its other choices stay on offer."""

    def hits_in(self, root: str) -> int | None:
        """The facets name only the fullest folders at one level, so this is not always known."""
        facets = self.by_field["in"]
        total = sum(facet.count for facet in facets.types)
        for facet in facets.folders:
            if is_within(facet.value, root):
                return facet.count if facet.value == root else total
            if is_within(root, facet.value):
                return None
        elsewhere = sum(facet.count for facet in facets.folders)
        return 0 if elsewhere == total or len(facets.folders) <= MOST_IN_GROUP else None


def _count(collection: Collection, request: Request) -> _Counts:
    shown = collection.facets(request.text, **request.matching)
    by_field = dict.fromkeys(_FIELDS, shown)
    for field in _FIELDS:
        if request.filters_on(field):
            by_field[field] = collection.facets(request.text, **request.without(field).matching)
    return _Counts(shown, by_field)


class Sidebar(QFrame):
    """Signals: `manage_wanted()`."""

    manage_wanted = Signal()

    def __init__(self, engine: Engine, request: CurrentRequest, actions: FolderActions) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self._engine = engine
        self._request = request
        self._actions = actions
        nothing = Facets([], [], [], [])
        self._counts = _Counts(nothing, dict.fromkeys(_FIELDS, nothing))
        self.list = RowList(tr("Folders and filters"))
        metrics = self.fontMetrics()
        fits = metrics.horizontalAdvance(actions.add.text()) <= ADD_BUTTON_LINES * metrics.height()
        add = tool_button(
            " " + (actions.add.text() if fits else tr("Add…")), actions.add.trigger, "add", "plain"
        )
        manage = tool_button(tr("Manage folders…"), self.manage_wanted.emit, "options")
        footer = row(add, STRETCH, manage, margins=(10, 4, 8, 6), spacing=0)
        self.setLayout(column(self.list, footer, margins=(0, 2, 0, 0)))

        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._timer.timeout.connect(self._recount)
        self.list.clicked.connect(lambda index: self._toggle(index.row()))
        self.list.opened.connect(self._toggle)
        self.list.customContextMenuRequested.connect(self._show_menu)
        request.changed.connect(self._request_changed)
        engine.index_changed.connect(self._timer.start)
        engine.status_changed.connect(self._fill)

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def _request_changed(self) -> None:
        self._timer.start()
        if {each.value for each in self.list.rows if each.checked} != set(self._request.value.filters):
            self._fill()

    def _recount(self) -> None:
        if self.isVisible():
            work = partial(_count, self._engine.collection, self._request.value)
            self._engine.hints.submit(work, self._counted, key="facets")

    def _counted(self, counts: _Counts) -> None:
        self._counts = counts
        self._fill()

    def _fill(self) -> None:
        facets = self._counts.by_field
        rows = [
            ListRow(tr("Folders"), heading=True),
            *self._folder_rows(),
            *self._group_rows(tr("Type"), "type", facets["type"].types, display.kind_name, "kind-{}"),
            *self._group_rows(
                tr("Modified"), "modified", facets["modified"].dates, display.span_name, "clock"
            ),
            *self._group_rows(
                tr("Language"), "lang", facets["lang"].languages, display.language_name, "language"
            ),
        ]
        self.list.set_rows(rows, keep_place=True)

    def _group_rows(
        self,
        heading: str,
        field: FilterField,
        facets: list[Facet],
        name: Callable[[str], str],
        icon_name: str,
    ) -> list[ListRow]:
        counts = {
            FilterChoice(facet.as_filter, name(facet.value)): facet.count
            for facet in facets
            if facet.count and facet.value
        }
        choices = dict.fromkeys([*list(counts)[:MOST_IN_GROUP], *self._request.value.filters_on(field)])
        rows = [self._row(each, counts.get(each, 0), icon_name.format(each.filter.value)) for each in choices]
        return [ListRow(heading, heading=True), *rows] if rows else []

    def _folder_rows(self) -> list[ListRow]:
        """Under the folder that holds every hit come the subfolders that hold the most."""
        status, shown = self._engine.status, self._counts.shown
        if status is None:
            return []
        inner: dict[FilterChoice, int] = dict.fromkeys(
            self._request.value.filters_on("in"), sum(facet.count for facet in shown.types)
        )
        if len(shown.folders) > 1:
            inner |= {folder_filter(facet.value): facet.count for facet in shown.folders[:MOST_SUBFOLDERS]}
        inner = {
            choice: count for choice, count in inner.items() if choice.filter.value not in self._engine.roots
        }
        rows = []
        for folder in status.folders:
            icon_name, state = folder_state(folder, status)
            known = self._request.value.empty and not self._counts.shown.types
            plain = self._row(
                folder_filter(folder.path),
                folder.documents if known else self._counts.hits_in(folder.path),
                icon_name,
            )
            rows.append(replace(plain, note=" · ".join(filter(None, (state, plain.note)))))
            for choice in [each for each in inner if is_within(each.filter.value, folder.path)]:
                rows.append(replace(self._row(choice, inner.pop(choice), "folder"), indented=True))
        return rows

    def _row(self, choice: FilterChoice, count: int | None, icon_name: str) -> ListRow:
        note = "" if count is None else display.whole(count)
        tip = choice.filter.value if choice.filter.field == "in" else choice.filter.text
        chosen = choice in self._request.value.filters
        return ListRow(choice.label, note=note, icon=icon_name, checked=chosen, tip=tip, value=choice)

    def _toggle(self, place: int) -> None:
        if choice := self.list.value_at(place):
            self._request.toggle(choice)

    def _show_menu(self, point: QPoint) -> None:
        choice = self.list.current_value
        if self._engine.status is None or choice is None or choice.filter.field != "in":
            return
        path = choice.filter.value
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if added := next((each for each in self._engine.status.folders if each.path == path), None):
            menu.addActions(self._actions.for_folder(added, menu))
        else:
            menu.addAction(self._actions.to_leave_out(path, menu, is_folder=True))
        menu.popup(self.list.viewport().mapToGlobal(point))
