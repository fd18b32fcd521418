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


def describe(progress: Progress, status: Status | None, *, is_current: bool = True) -> str:
    """`is_current` is False while the status may be older than the progress."""
    counts = {"done": display.whole(progress.done), "total": display.whole(progress.total)}
    if progress.state in ("upgrading", "rebuilding"):
        is_upgrade = progress.state == "upgrading"
        doing = tr("Upgrading the index…") if is_upgrade else tr("Rebuilding the index…")
        return f"{doing}  ·  {100 * progress.done // progress.total}%" if progress.total else doing
    if progress.state == "failed":
        return tr("Indexing has stopped and will be tried again")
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
    parts = _activity(progress, status) or _shortfalls(progress, status)
    if not parts:
        parts = [tr("Up to date") if is_current else tr("Looking for changes…")]
    return "  ·  ".join([display.files(status.documents), *parts])


def _activity(progress: Progress, status: Status) -> list[str]:
    if progress.state == "erasing" or status.erasing:
        return [tr("Erasing from the index…")]
    states = {
        "scanning": tr("Looking for changes…"),
        "tidying": tr("Tidying the index…"),
        "paused": tr("Indexing is paused"),
        "standby": tr("Another process keeps the index up to date"),
    }
    state = states.get("paused" if status.paused else progress.state)
    return [state] if state else []


def _shortfalls(progress: Progress, status: Status) -> list[str]:
    """All that keeps an index at rest from being up to date."""
    parts = []
    if offline := sum(1 if folder.offline else len(folder.offline_paths) for folder in status.folders):
        parts.append(trn("{n} folder is offline", "{n} folders are offline", offline))
    if paused := sum(folder.paused for folder in status.folders):
        parts.append(trn("{n} folder is paused", "{n} folders are paused", paused))
    if status.unread:
        parts.append(trn("{n} file is not read yet", "{n} files are not read yet", status.unread))
    if progress.state == "waiting":
        parts.append(
            trn(
                "{n} file keeps changing and will be read again soon",
                "{n} files keep changing and will be read again soon",
                max(1, progress.resting),
            )
        )
    return parts


class StatusBar(QStatusBar):
    """Signals: `problems_wanted()`, `withheld_wanted()`, `report_wanted()`."""

    problems_wanted = Signal()
    withheld_wanted = Signal()
    report_wanted = Signal()

    def __init__(self, engine: Engine, pause: QAction) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self._engine = engine
        self.label = ElidedLabel("muted")
        self.bar = progress_bar(tr("Indexing"), 120)
        self.pause = tool_button(tr("Pause"), pause.trigger, role="link")
        self.problems = tool_button("", self.problems_wanted.emit, "warning", "warning")
        self.withheld = tool_button("", self.withheld_wanted.emit, "lock", "quiet")
        self.report = tool_button(tr("Bug report") + "…", self.report_wanted.emit, role="link")
        line = frame(
            "",
            row(
                self.bar,
                self.label,
                self.pause,
                self.report,
                self.withheld,
                self.problems,
                margins=(14, 0, 6, 0),
                spacing=10,
                grow=self.label,
            ),
        )
        line.setFixedHeight(self.fontMetrics().height() + 6)
        self.addWidget(line, 1)
        engine.progress_changed.connect(self._update)
        engine.polled.connect(self._update)
        engine.fault_changed.connect(self._update)
        self._update()

    def _update(self) -> None:
        progress, status = self._engine.progress, self._engine.status
        fault = self._engine.fault
        state = describe(progress, status, is_current=self._engine.status_is_current)
        news = "" if progress.state == "upgrading" else worded(progress.message)
        if fault and progress.state not in ("upgrading", "rebuilding", "failed"):
            state, news = tr("The index cannot be opened"), fault
        self.label.setText("  ·  ".join(filter(None, (state, news))))
        self.report.setVisible(bool(fault) or progress.state == "failed")
        self.label.setToolTip(display.tooltip(news) if news else "")
        show_progress(self.bar, progress.done, progress.total)
        self.bar.setVisible(self._engine.working)
        paused = bool(status and status.paused)
        self.pause.setText(tr("Resume") if paused else tr("Pause"))
        self.pause.setVisible(paused or progress.state in ("scanning", "indexing", "ocr", "tidying"))
        count = len(status.problems) if status else 0
        self.problems.setText(trn("{n} file could not be read", "{n} files could not be read", count))
        self.problems.setVisible(count > 0)
        count = len(status.withheld) if status else 0
        self.withheld.setText(trn("Secrets kept out of {n} file", "Secrets kept out of {n} files", count))
        self.withheld.setVisible(count > 0)
