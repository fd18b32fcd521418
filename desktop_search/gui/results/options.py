"""The menus that say how to match, rank and sort. The menu bar and the Results view share them."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from desktop_search.gui.language import tr
from desktop_search.gui.request import CurrentRequest, Request
from desktop_search.gui.widgets.controls import ChoiceMenu, switch
from desktop_search.ranking import FORMULAS


class OptionMenus(QObject):
    def __init__(self, request: CurrentRequest, parent: QWidget) -> None:
        super().__init__(parent)
        hints = {
            "balanced": tr("best for everyday use"),
            "classic": tr("the textbook tf-idf"),
            "raw": tr("plain counts"),
            "log": tr("repeats count less and less"),
            "max": tr("relative to the commonest word"),
            "cosine": tr("the angle between vectors"),
            "bm25": tr("as in most search engines"),
        }
        self.formula = ChoiceMenu(
            tr("Formula"), {name: f"{name}\t{hints.get(name, '')}" for name in FORMULAS}, parent
        )
        sorts = {
            "score": tr("Best first"),
            "date": tr("Newest first"),
            "name": tr("By name"),
            "size": tr("Largest first"),
        }
        self.sort = ChoiceMenu(tr("Order"), sorts, parent)
        matches = {
            "best": tr("All words first, then some"),
            "all": tr("All words only"),
            "any": tr("Any word, by score"),
        }
        self.match = ChoiceMenu(tr("Match"), matches, parent)
        self.exact = switch(self, tr("Exact word forms"), False, lambda on: request.change(exact=on))
        self.fold = switch(
            self, tr("Fold copies into one row"), False, lambda on: request.change(fold_copies=on)
        )

        self.more = QMenu(parent)
        self.more.addActions(self.match.actions())
        self.more.addSeparator()
        self.more.addActions([self.exact, self.fold])

        self.formula.chosen.connect(lambda name: request.change(formula=name))
        self.sort.chosen.connect(lambda name: request.change(sort=name))
        self.match.chosen.connect(lambda name: request.change(match=name))
        request.changed.connect(self._follow)
        self._follow(request.value)

    def _follow(self, request: Request) -> None:
        self.formula.set_value(request.formula)
        self.sort.set_value(request.sort)
        self.match.set_value(request.match)
        self.exact.setChecked(request.exact)
        self.fold.setChecked(request.fold_copies)
