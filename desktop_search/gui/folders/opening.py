"""The screen that stands in for the others until the index can be read."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from desktop_search.gui.engine import Engine
from desktop_search.gui.language import tr, worded
from desktop_search.gui.widgets.messages import Placeholder

QUIET_MS = 400
"""Most starts are over by then, and need no words."""


class OpeningScreen(Placeholder):
    def __init__(self, engine: Engine, show_report: Callable[[], object]) -> None:
        super().__init__()
        self._engine = engine
        self._show_report = show_report
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self._update)
        self._quiet.start()
        engine.progress_changed.connect(self._update)
        engine.fault_changed.connect(self._update)

    def _update(self) -> None:
        progress = self._engine.progress
        failure = worded(progress.message) if progress.state == "failed" else self._engine.fault
        if progress.state == "upgrading":
            detail = tr("This release needs that once. Your folders and settings are kept.")
            self.say("clock", tr("Upgrading the index…"), detail)
        elif progress.state == "rebuilding":
            detail = tr("It was damaged. Whatever can still be read is kept.")
            self.say("clock", tr("Rebuilding the index…"), detail)
        elif failure:
            offer = (tr("Bug report") + "…", self._show_report)
            self.say("warning", tr("The index cannot be opened"), failure, [offer])
            return
        elif self._quiet.isActive():
            return
        else:
            self.say("clock", tr("Opening the index…"))
        self.show_progress(progress.done, progress.total)
