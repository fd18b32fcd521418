"""The pane on the left: folders and filters, with the number of hits that each would leave."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QMenu

from desktop_search.collection import Collection
from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.folders.actions import FolderActions, folder_state
from desktop_search.gui.item import folder_name, is_inside
from desktop_search.gui.language import tr
from desktop_search.gui.request import CurrentRequest, FilterChoice, Request
from desktop_search.gui.widgets.controls import STRETCH, column, row, tool_button
from desktop_search.gui.widgets.row_list import ListRow, RowList
from desktop_search.search.results import Facets

SETTLE_MS = 150
MOST_IN_GROUP = 8
MOST_SUBFOLDERS = 5
_GROUPS = ("folders", "types", "dates", "languages")
_EVERYTHING = "size:>=0"


def folder_filter(path: str) -> FilterChoice:
    return FilterChoice("folders", 'in:"{}"'.format(path.replace('"', '""')), folder_name(path), path)


@dataclass(frozen=True, slots=True)
class _Counts:
    shown: Facets
    """Of the hits on show."""
    by_group: dict[str, Facets]
    """Each without that group's own filters, so that its other choices stay on offer."""

    def hits_in(self, root: str) -> int | None:
        """The facets name only the fullest folders at one level, so this is not always known."""
        facets = self.by_group["folders"]
        total = sum(facet.count for facet in facets.types)
        for facet in facets.folders:
            if is_inside(facet.value, root):
                return facet.count if facet.value == root else total
            if is_inside(root, facet.value):
                return None
        elsewhere = sum(facet.count for facet in facets.folders)
        return 0 if elsewhere == total or len(facets.folders) <= MOST_IN_GROUP else None


def _count(collection: Collection, request: Request) -> _Counts:
    def facets(request: Request) -> Facets:
        return collection.facets(request.query if request.query.strip() else _EVERYTHING, **request.matching)

    shown = facets(request)
    filtered = {chosen.group for chosen in request.filters}
    return _Counts(
        shown, {group: facets(request.without(group)) if group in filtered else shown for group in _GROUPS}
    )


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
        self._counts = _Counts(nothing, dict.fromkeys(_GROUPS, nothing))
        self.list = RowList(tr("Folders and filters"))
        add = tool_button(" " + actions.add.text(), actions.add.trigger, "add", "plain")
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
        rows = [ListRow(tr("Folders"), heading=True), *self._folder_rows()]
        for group, heading, name, icon_name in (
            ("types", tr("Type"), display.kind_name, "kind-{}"),
            ("dates", tr("Modified"), display.span_name, "clock"),
            ("languages", tr("Language"), display.language_name, "language"),
        ):
            facets = [
                facet for facet in getattr(self._counts.by_group[group], group) if facet.count and facet.value
            ]
            counts = {
                FilterChoice(group, facet.filter, name(facet.value), facet.value): facet.count
                for facet in facets
            }
            choices = dict.fromkeys([*list(counts)[:MOST_IN_GROUP], *self._chosen(group)])
            if choices:
                rows.append(ListRow(heading, heading=True))
                rows += [
                    self._row(each, counts.get(each, 0), icon_name.format(each.value)) for each in choices
                ]
        self.list.set_rows(rows, keep_place=True)

    def _folder_rows(self) -> list[ListRow]:
        """Under the folder that holds every hit come the subfolders that hold the most."""
        status, shown = self._engine.status, self._counts.shown
        if status is None:
            return []
        inner: dict[FilterChoice, int] = dict.fromkeys(
            self._chosen("folders"), sum(facet.count for facet in shown.types)
        )
        if len(shown.folders) > 1:
            inner |= {folder_filter(facet.value): facet.count for facet in shown.folders[:MOST_SUBFOLDERS]}
        inner = {choice: count for choice, count in inner.items() if choice.value not in self._engine.roots}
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
            for choice in [each for each in inner if is_inside(each.value, folder.path)]:
                rows.append(replace(self._row(choice, inner.pop(choice), "folder"), indented=True))
        return rows

    def _chosen(self, group: str) -> list[FilterChoice]:
        return [chosen for chosen in self._request.value.filters if chosen.group == group]

    def _row(self, choice: FilterChoice, count: int | None, icon_name: str) -> ListRow:
        note = "" if count is None else display.whole(count)
        tip = choice.value if choice.group == "folders" else choice.text
        chosen = choice in self._request.value.filters
        return ListRow(choice.label, note=note, icon=icon_name, checked=chosen, tip=tip, value=choice)

    def _toggle(self, place: int) -> None:
        if choice := self.list.value_at(place):
            self._request.toggle(choice)

    def _show_menu(self, point: QPoint) -> None:
        choice = self.list.current_value
        for folder in self._engine.status.folders if self._engine.status else ():
            if folder_filter(folder.path) == choice:
                menu = QMenu(self)
                menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
                menu.addActions(self._actions.for_folder(folder, menu))
                menu.popup(self.list.viewport().mapToGlobal(point))
