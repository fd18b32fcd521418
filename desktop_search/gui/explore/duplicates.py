"""The Duplicates view: groups of identical files and near copies. It offers no way to delete."""

from typing import NamedTuple

from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.explore.page import ExplorePage
from desktop_search.gui.item import FileItem
from desktop_search.gui.language import tr, trn
from desktop_search.gui.widgets.controls import ChoiceMenu, ElidedLabel, row
from desktop_search.gui.widgets.row_list import ListRow, RowList
from desktop_search.vectors.progress import StepCallback


class _GroupRows(NamedTuple):
    identical: bool
    rows: list[ListRow]
    """From the heading on."""


class DuplicatesPage(ExplorePage):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, RowList(tr("Duplicates")), "duplicates")
        self._groups: list[_GroupRows] | None = None
        self.title = ElidedLabel(scale=1.0)
        kinds = {"all": tr("All groups"), "identical": tr("Identical"), "near": tr("Near copies")}
        self.kind = ChoiceMenu(tr("Show"), kinds, self)
        self.kind.chosen.connect(self._narrow)
        self.arrange(row(self.title, self.kind.button(), grow=self.title), self.list)

    def compute(self) -> None:
        self._groups = None
        self.title.setText(tr("Duplicates"))
        self.start(tr("Looking for copies…"), self._find, self._show)

    def _find(self, report: StepCallback) -> list[_GroupRows]:
        """Makes the rows too, as there can be very many."""
        groups = []
        for group in self.engine.collection.duplicates(progress=report).groups:
            heading = tr("Identical") if group.identical else tr("Near copies")
            rows = [ListRow(f"{heading}  ·  {display.files(len(group.ids))}", heading=True)]
            for item in map(FileItem, group.ids, group.paths, group.members):
                rows.append(
                    ListRow(
                        item.name,
                        (item.subtitle(self.engine.roots),),
                        icon=item.icon,
                        tip=item.location(),
                        value=item,
                    )
                )
            groups.append(_GroupRows(group.identical, rows))
        return groups

    def _show(self, groups: list[_GroupRows]) -> None:
        self._groups = groups
        unwanted = {"identical": False, "near": True}.get(self.kind.value)
        shown = [group.rows for group in groups if group.identical is not unwanted]
        self.title.setText(trn("{n} group of copies", "{n} groups of copies", len(shown)))
        self.list.set_rows([each for rows in shown for each in rows])
        if not shown:
            self.say_empty(tr("No duplicates"), tr("No two files have the same, or nearly the same, text."))

    def _narrow(self) -> None:
        if self._groups is not None:
            self.finish(self._show, self._groups)
