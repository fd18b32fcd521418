"""Starts the application and runs it until the user quits."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from desktop_search import __version__
from desktop_search.errors import DesktopSearchError
from desktop_search.gui import language
from desktop_search.gui.language import tr, worded
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.resources import icon
from desktop_search.gui.system.instance import Instance
from desktop_search.gui.widgets.controls import message_box
from desktop_search.messages.causes import cause_of

_QUIT_WHEN_READY = "DESKTOP_SEARCH_QUIT_WHEN_READY"
_FAILURE_SHOWN_MS = 15_000
"""Long enough to read. A start at login must not wait for a click for ever."""
SWITCH_SECONDS = 0.0005
"""Painting calls into Python many times, and each call may wait this long for a busy thread."""


class Application(QApplication):
    """Signals: `opened(paths)` for what is dropped on the app's icon in macOS."""

    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__(["desktop-search"])
        self.setApplicationName("desktop-search")
        self.setApplicationDisplayName("Desktop Search")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("desktop-search")
        self.setWindowIcon(icon("desktop-search"))
        self.setQuitOnLastWindowClosed(False)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.opened.emit([os.path.normpath(event.file())])
            return True
        return super().event(event)


def run(index_dir: Path, folders: list[str], background: bool = False) -> int:
    """Opens the window, or raises the one that is open. In the `background` it starts out of sight."""
    app = Application()
    try:
        return _run(app, index_dir.absolute(), [os.path.abspath(folder) for folder in folders], background)
    except DesktopSearchError as error:
        # Started from an icon, the program has no terminal to fail in.
        if _QUIT_WHEN_READY not in os.environ and not (sys.stderr and sys.stderr.isatty()):
            box = message_box(None, worded(error.message))
            QTimer.singleShot(_FAILURE_SHOWN_MS, box.reject)
            box.exec()
        raise


def _run(app: Application, index_dir: Path, folders: list[str], background: bool) -> int:
    preferences = Preferences(index_dir)
    language.install(app, preferences.get("language", "system"))
    try:
        index_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        reason = worded(cause_of(error))
        text = tr("Cannot make the index folder {path}: {reason}", path=index_dir, reason=reason)
        raise DesktopSearchError(text) from error
    instance = Instance(index_dir)
    if not instance.claim(folders):
        return 0
    try:
        # Imported late, so that a launch that only raises the window is quick.
        from desktop_search.collection import Collection
        from desktop_search.gui.window import MainWindow

        window = MainWindow(Collection(index_dir), preferences)
        instance.summoned.connect(window.summon)
        app.opened.connect(window.summon)
        if sys.platform == "darwin":
            # A click on the Dock icon starts no second process.
            active = Qt.ApplicationState.ApplicationActive
            app.applicationStateChanged.connect(
                lambda state: window.summon() if state == active and window.isHidden() else None
            )
        app.aboutToQuit.connect(window.quit)
        window.finished.connect(app.exit, Qt.ConnectionType.QueuedConnection)
        if os.environ.get(_QUIT_WHEN_READY) == "1":
            window.ready.connect(window.quit)
            window.engine.fault_changed.connect(_give_up)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: QTimer.singleShot(0, window.quit))
        keep_responsive()
        if not background:
            window.show()
        elif not window.settings.in_tray:
            window.showMinimized()
        window.folders.take(folders)
        with window.bugs.installed():
            return app.exec()
    finally:
        instance.release()


def _give_up(message: str) -> None:
    print(message, file=sys.stderr)
    QApplication.exit(1)


def keep_responsive() -> None:
    """Call once the window is built."""
    sys.setswitchinterval(SWITCH_SECONDS)
    # A full garbage collection stops every thread, so make it short and rare.
    gc.freeze()
    gc.set_threshold(2000, 10, 200)
