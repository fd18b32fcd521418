"""The pane on the left: folders and filters, with the number of hits that each would leave."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QMenu

from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.folders.actions import FolderActions, folder_state
from desktop_search.gui.item import folder_name
from desktop_search.gui.language import tr
from desktop_search.gui.request import CurrentRequest, Filter
from desktop_search.gui.widgets.controls import STRETCH, column, row, tool_button
from desktop_search.gui.widgets.row_list import Row, RowList
from desktop_search.search.results import Facet, Facets

SETTLE_MS = 150
MOST_IN_GROUP = 8


def folder_filter(path: str) -> Filter:
    return Filter("folders", f'in:"{path}"', folder_name(path))


class Sidebar(QFrame):
    """Signals: `manage_wanted()`."""

    manage_wanted = Signal()

    def __init__(self, engine: Engine, request: CurrentRequest, actions: FolderActions) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self._engine = engine
        self._request = request
        self._actions = actions
        self._facets: Facets | None = None
        self.list = RowList(tr("Folders and filters"))
        add = tool_button(" " + actions.add.text(), actions.add.trigger, "add", "plain")
        manage = tool_button(tr("Manage folders…"), self.manage_wanted.emit, "options")
        self.setLayout(
            column(
                self.list, row(add, STRETCH, manage, margins=(10, 4, 8, 6), spacing=0), margins=(0, 2, 0, 0)
            )
        )

        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._timer.timeout.connect(self._count)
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

    def _count(self) -> None:
        if not self.isVisible():
            return
        request, collection = self._request.value, self._engine.collection

        def count(query: str) -> Facets:
            return collection.facets(query, match=request.match, exact=request.exact, typing=True)

        def work() -> Facets:
            # A group is counted without its own filters, so that its other choices stay on offer.
            groups = {chosen.group for chosen in request.filters}
            own = {group: getattr(count(request.without(group).query), group) for group in groups}
            return replace(count(request.query), **own)

        self._engine.hints.submit(work, self._counted, key="facets")

    def _counted(self, facets: Facets) -> None:
        self._facets = facets
        self._fill()

    def _fill(self) -> None:
        facets = self._facets or Facets([], [], [], [])
        rows = [Row(tr("Folders"), heading=True), *self._folder_rows(facets.folders)]
        for group, heading, name, found in (
            ("types", tr("Type"), display.kind_name, facets.types),
            ("dates", tr("Modified"), display.span_name, facets.dates),
            ("languages", tr("Language"), display.language_name, facets.languages),
        ):
            counts = {
                Filter(group, facet.filter, name(facet.value)): facet
                for facet in found[:MOST_IN_GROUP]
                if facet.count
            }
            icons = {"dates": "clock", "languages": "language"}
            listed = [
                self._row(choice, facet.count, icons.get(group, f"kind-{facet.value}"))
                for choice, facet in counts.items()
            ]
            listed += [
                self._row(choice, 0, "")
                for choice in self._request.value.filters
                if choice.group == group and choice not in counts
            ]
            if listed:
                rows += [Row(heading, heading=True), *listed]
        self.list.set_rows(rows, keep_place=True)

    def _folder_rows(self, facets: list[Facet]) -> list[Row]:
        status = self._engine.status
        if status is None:
            return []
        rows = []
        by_path = {facet.value: facet for facet in facets}
        for folder in status.folders:
            facet = by_path.pop(folder.path, None)
            icon_name, state = folder_state(folder, status)
            count = folder.documents if self._request.value.empty else facet.count if facet else 0
            plain = self._row(folder_filter(folder.path), count, icon_name)
            rows.append(replace(plain, note=" · ".join(filter(None, (state, plain.note))), tip=folder.path))
        return rows

    def _row(self, choice: Filter, count: int, icon_name: str) -> Row:
        chosen = choice in self._request.value.filters
        return Row(
            choice.label,
            note=display.whole(count),
            icon=icon_name,
            checked=chosen,
            tip=choice.text,
            value=choice,
        )

    def _toggle(self, place: int) -> None:
        if choice := self.list.value_at(place):
            self._request.toggle(choice)

    def _show_menu(self, point: QPoint) -> None:
        choice = self.list.value_at(self.list.indexAt(point).row())
        for folder in self._engine.status.folders if self._engine.status else ():
            if folder_filter(folder.path) == choice:
                menu = QMenu(self)
                menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
                menu.addActions(self._actions.for_folder(folder, menu))
                menu.popup(self.list.viewport().mapToGlobal(point))
