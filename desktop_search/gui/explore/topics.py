"""The Topics view: the results, or the whole index, grouped by subject on a map and in a list."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.explore.page import ExplorePage, chosen_metric, metric_menu
from desktop_search.gui.explore.topic_map import TopicMap
from desktop_search.gui.language import tr, trn
from desktop_search.gui.request import CurrentRequest, Request, Topic
from desktop_search.gui.widgets.controls import ChoiceMenu, ElidedLabel, frame, row
from desktop_search.gui.widgets.row_list import ListRow, RowList
from desktop_search.vectors.results import Clusters

COUNTS = (2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30)
TYPING_PAUSE_MS = 350
"""Grouping is slow, so it waits for longer than the gap between two keys."""


def _subject(request: Request) -> Request:
    """What is grouped: the results in any order, as they would be with no topic chosen."""
    return Request(request.text, request.filters, match=request.match, exact=request.exact)


class TopicsPage(ExplorePage):
    """Signals: `chosen(Topic)`."""

    chosen = Signal(object)

    def __init__(self, engine: Engine, request: CurrentRequest) -> None:
        super().__init__(engine, RowList(tr("Topics"), lines=2), "topics")
        self._subject = _subject(request.value)
        self.title = ElidedLabel(scale=1.0)
        self.map = TopicMap()
        counts = {str(count): trn("{n} topic", "{n} topics", count) for count in COUNTS}
        self.count = ChoiceMenu(tr("Number of topics"), {"auto": tr("Automatic"), **counts}, self)
        self.distance = metric_menu(self)
        self._content = row(self.map, self.list, spacing=0)
        self._content.setStretch(0, 5)
        self._content.setStretch(1, 3)
        header = row(self.title, self.count.button(), self.distance.button(), spacing=2, grow=self.title)
        self.arrange(header, frame("", self._content))

        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.reload)
        request.changed.connect(self._follow)
        self.count.chosen.connect(self.reload)
        self.distance.chosen.connect(self.reload)
        self.map.chosen.connect(self._choose)
        self.map.pointed.connect(self.list.go_to)
        self.list.opened.connect(self._choose)
        self.list.clicked.connect(lambda index: self._choose(index.row()))
        self.list.entered.connect(lambda index: self.map.emphasise(index.row()))
        self.list.selected.connect(self._emphasise_current)

    def compute(self) -> None:
        subject, metric = self._subject, chosen_metric(self.distance)
        cluster = partial(self.engine.collection.cluster, subject.text, metric=metric, **subject.matching)
        count = None if self.count.value == "auto" else int(self.count.value)
        self.title.setText(tr("Topics"))
        self.start(
            tr("Grouping files by topic…"),
            lambda report: cluster(k=count, progress=report),
            self._show,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() > max(600, self.height())
        self._content.setDirection(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        )
        self.list.setMaximumWidth(26 * self.fontMetrics().height() if wide else self.maximumWidth())

    def _follow(self, request: Request) -> None:
        if _subject(request) != self._subject:
            self._subject = _subject(request)
            if self.isVisible():
                self._pause.start()
            else:
                self.reload()

    def _show(self, clusters: Clusters) -> None:
        topics = [topic for topic in clusters.clusters if topic.ids]
        if not topics:
            self.say_empty(
                tr("Nothing to group"), tr("Clear the search to see the topics of all your files.")
            )
            return
        files = display.files(sum(len(topic.ids) for topic in topics))
        self.title.setText(trn("{n} topic in {files}", "{n} topics in {files}", len(topics), files=files))
        rows = []
        for place, topic in enumerate(topics):
            name = ", ".join(topic.label[:3]) or tr("Other")
            details = (
                "  ·  ".join(filter(None, (display.files(len(topic.ids)), ", ".join(topic.label[3:])))),
            )
            rows.append(
                ListRow(
                    name,
                    details,
                    colour=place,
                    tip=", ".join(topic.label),
                    value=Topic(name, tuple(topic.ids)),
                )
            )
        self.list.set_rows(rows)
        self.map.set_topics(topics)

    def _emphasise_current(self) -> None:
        if self.list.hasFocus():
            self.map.emphasise(self.list.currentIndex().row())

    def _choose(self, place: int) -> None:
        self.map.emphasise(-1)
        self.chosen.emit(self.list.value_at(place))
