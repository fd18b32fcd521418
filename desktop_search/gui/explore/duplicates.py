"""The Duplicates view: groups of identical files and near copies. It offers no way to delete."""

from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.explore.page import ExplorePage
from desktop_search.gui.item import Item
from desktop_search.gui.language import tr, trn
from desktop_search.gui.tasks import Report
from desktop_search.gui.widgets.controls import ChoiceMenu, ElidedLabel, row
from desktop_search.gui.widgets.row_list import Row, RowList

Group = tuple[bool, list[Row]]
"""Whether its files are identical, and its rows from the heading on."""


class DuplicatesPage(ExplorePage):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, RowList(tr("Duplicates")), "duplicates")
        self._groups: list[Group] | None = None
        self.title = ElidedLabel(scale=1.0)
        kinds = {"all": tr("All groups"), "identical": tr("Identical"), "near": tr("Near copies")}
        self.kind = ChoiceMenu(tr("Show"), kinds, self)
        self.kind.chosen.connect(self._narrow)
        self.arrange(row(self.title, self.kind.button(), grow=self.title), self.list)

    def compute(self) -> None:
        self._groups = None
        self.title.setText(tr("Duplicates"))
        self.start(tr("Looking for copies…"), self._find, self._show)

    def _find(self, report: Report) -> list[Group]:
        """Makes the rows too, as there can be very many."""
        groups = []
        for group in self.engine.collection.duplicates(progress=report).groups:
            heading = tr("Identical") if group.identical else tr("Near copies")
            rows = [Row(f"{heading}  ·  {display.files(len(group.ids))}", heading=True)]
            for item in map(Item, group.ids, group.paths, group.members):
                rows.append(
                    Row(
                        item.name,
                        (item.subtitle(self.engine.roots),),
                        icon=item.icon,
                        tip=item.location(),
                        value=item,
                    )
                )
            groups.append((group.identical, rows))
        return groups

    def _show(self, groups: list[Group]) -> None:
        self._groups = groups
        unwanted = {"identical": False, "near": True}.get(self.kind.value)
        shown = [rows for identical, rows in groups if identical is not unwanted]
        self.title.setText(trn("{n} group of copies", "{n} groups of copies", len(shown)))
        self.list.set_rows([each for rows in shown for each in rows])
        if not shown:
            self.say_empty(tr("No duplicates"), tr("No two files have the same, or nearly the same, text."))

    def _narrow(self) -> None:
        if self._groups is not None:
            self.finish(self._show, self._groups)
