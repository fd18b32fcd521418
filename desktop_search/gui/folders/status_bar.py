"""The foot of the window: what the indexer is doing, and the way to the files it could not read."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStatusBar

from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.language import tr, trn, worded
from desktop_search.gui.widgets.controls import ElidedLabel, frame, row, tool_button
from desktop_search.gui.widgets.messages import progress_bar, show_progress
from desktop_search.sync.status import Progress, Status


def describe(progress: Progress, status: Status | None) -> str:
    counts = {"done": display.whole(progress.done), "total": display.whole(progress.total)}
    if progress.state in ("indexing", "ocr"):
        parts = [
            tr("Reading scans: {done} of {total}", **counts)
            if progress.state == "ocr"
            else tr("Indexing: {done} of {total}", **counts)
        ]
        if progress.rate:
            rate = (
                display.whole(round(progress.rate))
                if progress.rate >= 10
                else display.decimal(round(progress.rate, 2))
            )
            parts.append(tr("{rate} files a second", rate=rate))
        if progress.seconds_left is not None:
            parts.append(display.time_left(progress.seconds_left))
        return "  ·  ".join(parts)
    if status is None or not status.folders:
        return ""
    states = {
        "scanning": tr("Looking for changes…"),
        "tidying": tr("Tidying the index…"),
        "paused": tr("Indexing is paused"),
        "standby": tr("Another process keeps the index up to date"),
    }
    state = states.get("paused" if status.paused else progress.state)
    offline = sum(folder.offline for folder in status.folders)
    paused = sum(folder.paused for folder in status.folders)
    if state is None and offline:
        state = trn("{n} folder is offline", "{n} folders are offline", offline)
    if state is None and paused:
        state = trn("{n} folder is paused", "{n} folders are paused", paused)
    return f"{display.files(status.documents)}  ·  {state or tr('Up to date')}"


class StatusBar(QStatusBar):
    """Signals: `problems_wanted()`."""

    problems_wanted = Signal()

    def __init__(self, engine: Engine, pause: QAction) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self._engine = engine
        self.label = ElidedLabel("muted")
        self.bar = progress_bar(tr("Indexing"), 120)
        self.pause = tool_button(tr("Pause"), pause.trigger, role="link")
        self.problems = tool_button("", self.problems_wanted.emit, "warning", "warning")
        line = frame(
            "",
            row(
                self.bar,
                self.label,
                self.pause,
                self.problems,
                margins=(14, 0, 6, 0),
                spacing=10,
                grow=self.label,
            ),
        )
        line.setFixedHeight(self.fontMetrics().height() + 6)
        self.addWidget(line, 1)
        engine.progress_changed.connect(self._update)
        engine.status_changed.connect(self._update)
        self._update()

    def _update(self) -> None:
        progress, status = self._engine.progress, self._engine.status
        news = worded(progress.message)
        self.label.setText("  ·  ".join(filter(None, (describe(progress, status), news))))
        self.label.setToolTip(display.tooltip(news) if news else "")
        show_progress(self.bar, progress.done, progress.total)
        self.bar.setVisible(self._engine.working)
        paused = bool(status and status.paused)
        self.pause.setText(tr("Resume") if paused else tr("Pause"))
        self.pause.setVisible(paused or self._engine.working)
        count = len(status.problems) if status else 0
        self.problems.setText(trn("{n} file could not be read", "{n} files could not be read", count))
        self.problems.setVisible(count > 0)
