"""Our own bugs: catches them for the journal, and shows the report that helps to mend them."""

import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QWidget

from desktop_search import journal
from desktop_search.gui.display import many_lines
from desktop_search.gui.engine import Engine
from desktop_search.gui.language import tr
from desktop_search.gui.tasks import bug_text
from desktop_search.gui.widgets.controls import STRETCH, Label, button, column, row

QUIET_SECONDS = 60.0
"""A bug in painting comes back with each frame, and is told once."""


class BugCatcher(QObject):
    """Signals: `caught(message)` once a bug is in the journal."""

    caught = Signal(object)
    _raised = Signal(object)

    def __init__(self, engine: Engine, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self._quiet_until: dict[tuple[str, ...], float] = {}
        self._raised.connect(self._record, Qt.ConnectionType.QueuedConnection)

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Catches what slots and threads raise. The earlier hooks still print it."""
        slot_hook, thread_hook = sys.excepthook, threading.excepthook

        def in_slot(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
            self._raised.emit(error)
            slot_hook(kind, error, trace)

        def in_thread(details: threading.ExceptHookArgs) -> None:
            self._raised.emit(details.exc_value)
            thread_hook(details)

        sys.excepthook, threading.excepthook = in_slot, in_thread
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook = slot_hook, thread_hook

    def _record(self, error: BaseException | None) -> None:
        if not isinstance(error, Exception):
            return
        frames = traceback.walk_tb(error.__traceback__)
        place = tuple(f"{frame.f_code.co_filename}:{line}" for frame, line in frames)
        if time.monotonic() >= self._quiet_until.get(place, 0.0):
            self._quiet_until[place] = time.monotonic() + QUIET_SECONDS
            record = partial(journal.record, self._engine.collection.index_dir, error)
            self._engine.reports.submit(record, lambda _: self.caught.emit(bug_text(error)))


class BugReportDialog(QDialog):
    def __init__(self, engine: Engine, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Bug report"))
        self._engine = engine
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setObjectName("rules")
        self.text.setAccessibleName(tr("Bug report"))
        self.text.setPlaceholderText(tr("Writing the report…"))
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.names = QCheckBox(tr("Include the names of folders and unreadable files"))
        self.copy = button(tr("Copy"), self._copy, "primary")
        heading = Label(tr("Bug report"), scale=1.15)
        note = Label(
            tr("Versions, counts and recent errors, with no text from your files. Nothing is sent."),
            "muted",
            wrap=True,
        )
        footer = row(self.names, STRETCH, button(tr("Close"), self.accept), self.copy)
        self.setLayout(
            column(
                heading, note, 4, self.text, 6, footer, margins=(20, 16, 20, 16), spacing=6, grow=self.text
            )
        )
        self.resize(720, 520)
        self.names.toggled.connect(self._fetch)
        self.finished.connect(lambda: engine.reports.cancel("report"))
        self._fetch()

    def _fetch(self) -> None:
        self._show("")  # Names that were just turned off must not be copied.
        write = partial(self._engine.collection.bug_report, names=self.names.isChecked())
        self._engine.reports.submit(write, self._show, self._show, key="report")

    def _show(self, report: str) -> None:
        self.text.setPlainText(many_lines(report))
        self.copy.setText(tr("Copy"))
        self.copy.setEnabled(bool(report))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.text.toPlainText())
        self.copy.setText(tr("Copied"))
