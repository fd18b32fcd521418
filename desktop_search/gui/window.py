"""The main window: puts the parts together, takes drops, and opens and closes."""

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from desktop_search.collection import Collection
from desktop_search.gui.bugs import BugCatcher, BugReportDialog
from desktop_search.gui.engine import Engine
from desktop_search.gui.exports import Exports
from desktop_search.gui.file_actions import FileActions
from desktop_search.gui.folders.actions import FolderActions
from desktop_search.gui.folders.dialogs import FoldersDialog, ProblemsDialog, WithheldDialog
from desktop_search.gui.folders.erasing import ErasingActions
from desktop_search.gui.folders.opening import OpeningScreen
from desktop_search.gui.folders.status_bar import StatusBar
from desktop_search.gui.folders.welcome import DropHint, Welcome
from desktop_search.gui.language import tr, worded
from desktop_search.gui.menus import fill_menu_bar
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.resources import icon
from desktop_search.gui.settings import WindowSettings
from desktop_search.gui.system.urls import path_of
from desktop_search.gui.theme import APPEARANCES, Theme
from desktop_search.gui.widgets.controls import action
from desktop_search.gui.widgets.messages import Toast
from desktop_search.gui.workspace import Workspace
from desktop_search.sync.status import Progress, Status

FIRST_SIZE = QSize(1280, 800)


class MainWindow(QMainWindow):
    """It owns the collection, and closes it on quitting.

    Signals: `ready()` once it is painted and knows the index's status, `finished()` once it has quit.
    """

    ready = Signal()
    finished = Signal()

    def __init__(self, collection: Collection, preferences: Preferences) -> None:
        super().__init__()
        self.setWindowTitle("Desktop Search")
        self.setWindowIcon(icon("desktop-search"))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._preferences = preferences
        self._awaited = {"paint", "status"}
        self._closed = False
        self._told = ""

        self.theme = Theme(preferences.choice("appearance", APPEARANCES), self)
        self.engine = Engine(collection, self)
        self._screens = QStackedWidget()
        self.setCentralWidget(self._screens)
        self.toast = Toast(self)
        self.drop_hint = DropHint(self)
        self.bugs = BugCatcher(self.engine, self)
        erasing = ErasingActions(self.engine, preferences, self.toast, self)
        self.folders = FolderActions(self.engine, erasing, self.toast, self)
        self.files = FileActions(self.engine, self.toast, self)
        self.exports = Exports(self.engine, self.toast, self)
        self.quit_action = action(self, tr("Quit"), self.quit, QKeySequence.StandardKey.Quit, "Ctrl+Q")
        self.quit_action.setMenuRole(QAction.MenuRole.QuitRole)
        self.settings = WindowSettings(
            self.engine, preferences, self.theme, self.toast, [self.folders.pause, self.quit_action], self
        )
        self.workspace = Workspace(self.engine, preferences, self.files, self.folders)
        self.welcome = Welcome(self.engine, self.folders)
        self.opening = OpeningScreen(self.engine, self.show_report)
        self.status_bar = StatusBar(self.engine, self.folders.pause)
        self.setStatusBar(self.status_bar)
        self._screens.addWidget(self.workspace)
        self._screens.addWidget(self.welcome)
        self._screens.addWidget(self.opening)
        fill_menu_bar(self)

        self.engine.failed.connect(self.toast.say)
        self.engine.fault_changed.connect(self._show_fault)
        self.engine.status_changed.connect(self._status_changed)
        self.engine.progress_changed.connect(self._tell_news)
        self.bugs.caught.connect(self._offer_report)
        self.status_bar.report_wanted.connect(self.show_report)
        self.status_bar.withheld_wanted.connect(self.show_withheld)
        self.theme.changed.connect(self._restyle)
        self.status_bar.problems_wanted.connect(self.show_problems)
        self.workspace.sidebar.manage_wanted.connect(self.show_folders)
        self.workspace.history.changed.connect(self._save_preferences)
        self.settings.changed.connect(self._save_preferences)
        self.settings.summoned.connect(self.summon)

        # The guess spares a flash of the wrong screen while the status loads.
        self._show_screen(self.workspace if preferences.get("has_folders", False) else self.opening)
        if not self.restoreGeometry(
            QByteArray.fromHex(preferences.get("geometry", "").encode("ascii", "ignore"))
        ):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self.engine.start()

    def summon(self, paths: list[str] | None = None) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        if self.workspace.isVisible():
            self.workspace.focus_field()
        self.folders.take(paths or [])

    def show_folders(self) -> None:
        FoldersDialog(self.engine, self.folders, self).open()

    def show_problems(self) -> None:
        ProblemsDialog(self.engine, self.files, self).open()

    def show_withheld(self) -> None:
        WithheldDialog(self.engine, self.files, self).open()

    def show_report(self) -> None:
        BugReportDialog(self.engine, self).open()

    def quit(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._preferences.set("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        self.workspace.remember_layout()
        self.hide()
        self.engine.close()
        self._preferences.save()
        self.finished.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.settings.in_tray:
            self.quit()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate):
            self.engine.set_in_front(kind == QEvent.Type.WindowActivate)
        elif kind == QEvent.Type.Paint and "paint" in self._awaited:
            QTimer.singleShot(0, self, lambda: self._arrived("paint"))
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            _accept_without_moving(event)
            self.drop_hint.setGeometry(self._screens.geometry())
            self.drop_hint.show()
            self.drop_hint.raise_()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_without_moving(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.drop_hint.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self.drop_hint.hide()
        _accept_without_moving(event)
        paths = [path_of(url) for url in event.mimeData().urls()]
        if None in paths or not paths:
            self.toast.say(
                tr("Only folders and files on this computer can be dropped here, not links or text.")
            )
        self.folders.take([path for path in paths if path])

    def _status_changed(self, status: Status) -> None:
        self._preferences.set("has_folders", bool(status.folders))
        self._show_screen(self.workspace if status.folders else self.welcome)
        self._arrived("status")

    def _show_screen(self, screen: QWidget) -> None:
        if screen is not self._screens.currentWidget() or "status" in self._awaited:
            self._screens.setCurrentWidget(screen)
            self.status_bar.setVisible(screen is self.workspace)
            screen.setFocus()

    def _arrived(self, what: str) -> None:
        if what in self._awaited:
            self._awaited.remove(what)
            if not self._awaited:
                self.ready.emit()

    def _show_fault(self, message: str) -> None:
        if message and self.engine.status is None:
            self._show_screen(self.opening)
        elif message:
            self.toast.say(message, lasting=True)
        elif self._told:
            self.toast.say(self._told)
        else:
            self.toast.hide()

    def _tell_news(self, progress: Progress) -> None:
        if self.engine.status is None and progress.state in ("upgrading", "rebuilding"):
            self._show_screen(self.opening)
        news = "" if progress.state == "upgrading" else worded(progress.message)
        if news and news != self._told:
            if progress.state == "failed":
                self._offer_report(news)
            else:
                self.toast.say(news)
        self._told = news

    def _offer_report(self, message: str) -> None:
        self.toast.say(message, [(tr("Bug report") + "…", self.show_report)])

    def _restyle(self) -> None:
        self.workspace.results.list.delegate.forget_layouts()
        self.workspace.details.restyle()

    def _save_preferences(self) -> None:
        self.engine.errands.submit(self._preferences.save, key="preferences")


def _accept_without_moving(event: QDropEvent) -> None:
    """A file manager deletes what it is told was moved."""
    for harmless in (Qt.DropAction.CopyAction, Qt.DropAction.LinkAction):
        if event.possibleActions() & harmless:
            event.setDropAction(harmless)
            event.accept()
            return
    event.ignore()
