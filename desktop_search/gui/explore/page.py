"""What the exploring views share: long work that shows its progress and can be cancelled."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from desktop_search.gui.engine import Engine
from desktop_search.gui.item import FileItem
from desktop_search.gui.language import tr
from desktop_search.gui.widgets.controls import ChoiceMenu, column
from desktop_search.gui.widgets.messages import Notice, Placeholder
from desktop_search.gui.widgets.row_list import RowList
from desktop_search.vectors import METRICS, Metric
from desktop_search.vectors.progress import StepCallback

T = TypeVar("T")


def metric_menu(parent: QWidget) -> ChoiceMenu:
    metrics = {
        "cosine": tr("Cosine") + "\t" + tr("same subject, whatever the length"),
        "euclidean": tr("Euclidean") + "\t" + tr("straight-line distance"),
        "manhattan": tr("Manhattan") + "\t" + tr("all differences added up"),
        "chebyshev": tr("Chebyshev") + "\t" + tr("the largest difference"),
    }
    return ChoiceMenu(tr("Distance"), metrics, parent)


def chosen_metric(menu: ChoiceMenu) -> Metric:
    return next(metric for metric in METRICS if metric == menu.value)


class ExplorePage(QWidget):
    """Works only while it is on show. A change of the index is offered, so that nothing shifts unasked.

    Signals: `items_changed()`.
    """

    items_changed = Signal()

    def __init__(self, engine: Engine, rows: RowList, icon_name: str) -> None:
        super().__init__()
        self.engine = engine
        self.list = rows
        self.placeholder = Placeholder()
        self.notice = Notice()
        self._icon = icon_name
        self._body = QStackedLayout()
        self._body.addWidget(self.placeholder)
        self._due = True
        self._running = False
        rows.selected.connect(self.items_changed)
        engine.index_changed.connect(self._index_changed)
        engine.erased.connect(self._forget)

    @property
    def items(self) -> list[FileItem]:
        value = self.list.current_value
        return [value] if isinstance(value, FileItem) else []

    def compute(self) -> None:
        """Calls `start` with the page's work."""
        raise NotImplementedError

    def arrange(self, header: QLayout, content: QWidget) -> None:
        self._body.addWidget(content)
        self.setLayout(
            column(
                column(header, self.notice, margins=(16, 6, 10, 6), spacing=5), self._body, grow=self._body
            )
        )

    def reload(self) -> None:
        self._due = not self.isVisible()
        if not self._due:
            self.compute()

    def start(self, title: str, work: Callable[[StepCallback], T], show: Callable[[T], object]) -> None:
        self._running = True
        self.notice.say("")
        self.list.set_rows([])
        self.items_changed.emit()
        self.placeholder.say(self._icon, title, "", [(tr("Cancel"), self._cancel)])
        self.placeholder.show_progress(0, 0)
        self._body.setCurrentIndex(0)
        self.engine.vectors.submit_long(
            work, partial(self.finish, show), self._fail, self.placeholder.show_progress, key=self._icon
        )

    def finish(self, show: Callable[[T], object], result: T) -> None:
        self._running = False
        self._body.setCurrentIndex(1)
        show(result)
        self.list.go_to_first()
        self.items_changed.emit()

    def say_empty(self, title: str, detail: str) -> None:
        self.placeholder.say(self._icon, title, detail)
        self._body.setCurrentIndex(0)

    def showEvent(self, event: QShowEvent) -> None:
        if self._due:
            self.reload()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._running and not event.spontaneous():
            self._cancel()
            self._due = True

    def _forget(self) -> None:
        """What was erased must not stay on show until an update is asked for."""
        self.list.set_rows([])
        self.reload()

    def _index_changed(self) -> None:
        if not self.isVisible():
            self._due = True
        elif self.notice.isHidden():
            self.notice.say(tr("Some files have changed."), [(tr("Update"), self.reload)])

    def _cancel(self) -> None:
        self.engine.vectors.cancel(self._icon)
        self._fail("", tr("Cancelled"))

    def _fail(self, message: str, title: str = "") -> None:
        self._running = False
        self.placeholder.say(self._icon, title, message, [(tr("Try again"), self.reload)])
        self._body.setCurrentIndex(0)
