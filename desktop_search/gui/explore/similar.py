"""The Similar files view: a file's nearest neighbours, and the words they share with it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence

from desktop_search.gui.display import decimal
from desktop_search.gui.engine import Engine
from desktop_search.gui.explore.page import ExplorePage, chosen_metric, metric_menu
from desktop_search.gui.item import FileItem
from desktop_search.gui.language import tr
from desktop_search.gui.widgets.controls import ElidedLabel, action, action_button, row
from desktop_search.gui.widgets.row_list import ListRow, RowList
from desktop_search.vectors.results import Neighbour, Similar

LIMIT = 50
"""A few screens. Farther neighbours share little."""


class SimilarPage(ExplorePage):
    """Signals: `left()` when Back is used on the first file of the trail."""

    left = Signal()

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, RowList(tr("Similar files"), lines=3), "similar")
        self._trail: list[FileItem] = []
        self.back = action(self, tr("Back"), self._go_back, QKeySequence.StandardKey.Back, icon_name="back")
        self.title = ElidedLabel(scale=1.0, middle=True)
        self.distance = metric_menu(self)
        self.distance.chosen.connect(self.reload)
        self.arrange(
            row(action_button(self.back), self.title, self.distance.button(), grow=self.title), self.list
        )

    def visit(self, item: FileItem) -> None:
        self._trail = [*self._trail, item] if self.isVisible() else [item]
        self.reload()

    def compute(self) -> None:
        item, metric, similar = self._trail[-1], chosen_metric(self.distance), self.engine.collection.similar
        self.title.setText(tr("Similar to {name}", name=item.name))
        self.start(
            tr("Comparing files…"),
            lambda report: similar(item.path, item.member, metric=metric, limit=LIMIT, progress=report),
            self._show,
        )

    def _go_back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
            self.reload()
        else:
            self.left.emit()

    def _show(self, similar: Similar) -> None:
        self.list.set_rows([self._row(neighbour) for neighbour in similar.hits])
        if not similar.hits:
            self.say_empty(tr("No similar files"), tr("No other file shares a telling word with this one."))

    def _row(self, neighbour: Neighbour) -> ListRow:
        item = FileItem(neighbour.id, neighbour.path, neighbour.member, own_title=neighbour.title)
        shared = tr("Shares: {words}", words=", ".join(neighbour.shared)) if neighbour.shared else ""
        distance = tr("distance {value}", value=decimal(round(neighbour.distance, 4)))
        details = (item.subtitle(self.engine.roots), shared)
        return ListRow(
            item.title, details, distance, item.icon, tip=f"{item.location()}\n{shared}", value=item
        )
