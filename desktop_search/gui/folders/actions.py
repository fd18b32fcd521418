"""Adding, pausing and removing folders, for the sidebar, the menus and the Folders dialog alike."""

import os
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from desktop_search.errors import DesktopSearchError
from desktop_search.gui.display import menu_text
from desktop_search.gui.engine import Engine
from desktop_search.gui.folders.erasing import ErasingActions
from desktop_search.gui.folders.exclusions import ExclusionsDialog
from desktop_search.gui.item import FileItem, folder_name
from desktop_search.gui.language import tr, trn, worded
from desktop_search.gui.widgets.controls import action, message_box, switch
from desktop_search.gui.widgets.messages import Toast
from desktop_search.sync.status import FolderStatus, Status, Verdict


def folder_state(folder: FolderStatus, status: Status) -> tuple[str, str]:
    """The icon for a folder's state, and its name unless it is the usual one."""
    if folder.offline:
        return "offline", tr("offline")
    return ("pause", tr("paused")) if folder.paused or status.paused else ("folder", "")


class FolderActions(QObject):
    """Signals: `similar_wanted(FileItem)` for a dropped file, `removed(path)`."""

    similar_wanted = Signal(object)
    removed = Signal(object)

    def __init__(self, engine: Engine, erasing: ErasingActions, toast: Toast, window: QWidget) -> None:
        super().__init__(window)
        self.erasing = erasing
        self._engine = engine
        self._collection = engine.collection
        self._toast = toast
        self._window = window
        self.add = action(self, tr("Add folder…"), self._choose_folder, "Ctrl+N")
        self.pause = switch(
            self,
            tr("Pause indexing"),
            False,
            lambda on: self._change(partial(self._collection.set_paused, on)),
        )
        self.rescan = action(self, tr("Rescan all folders"), partial(self._rescan, None), "F5")
        self.exclusions = action(self, tr("Exclusions…"), partial(self._edit_exclusions, None))
        self.why = action(self, tr("Check a file…"), self._choose_file)
        self.check = action(self, tr("Verify the index"), self._check)
        engine.status_changed.connect(lambda status: self.pause.setChecked(status.paused))

    def for_folder(self, folder: FolderStatus, parent: QObject) -> list[QAction]:
        collection, path = self._collection, folder.path
        pause = partial(self._change, partial(collection.set_paused, not folder.paused, path))
        return [
            action(parent, tr("Rescan"), partial(self._rescan, path)),
            action(parent, tr("Resume") if folder.paused else tr("Pause"), pause),
            action(parent, tr("Exclusions…"), partial(self._edit_exclusions, path)),
            switch(
                parent,
                tr("Read text in pictures"),
                folder.pictures,
                lambda on: self._change(partial(collection.set_pictures, path, on)),
            ),
            switch(
                parent,
                tr("Obey .gitignore files"),
                folder.gitignore,
                partial(self.erasing.set_gitignore, [path]),
            ),
            action(parent, tr("Remove…"), partial(self._confirm_removal, path)),
        ]

    def to_leave_out(self, path: str, parent: QObject, *, is_folder: bool) -> QAction:
        """Excludes a file or folder. A folder that was added is removed instead."""
        name = menu_text(folder_name(path), 40)
        if path in self._engine.roots:
            text = tr("Remove the folder “{name}”…", name=name)
            return action(parent, text, partial(self._confirm_removal, path))
        text = (
            tr("Exclude the folder “{name}”", name=name) if is_folder else tr("Exclude “{name}”", name=name)
        )
        return action(parent, text, partial(self.erasing.exclude, path))

    def take(self, paths: list[str]) -> None:
        """Adds the folders among these. For a file, it offers what can be done with one."""

        def add(path: str) -> bool:
            if os.path.isfile(path):
                return False
            if not os.path.exists(path):
                raise DesktopSearchError(tr("There is no folder or file at {path}", path=path))
            self._collection.add_folder(path)
            return True

        for path in paths:
            self._engine.disks.submit(partial(add, path), partial(self._taken, path))

    def explain(self, path: str) -> None:
        self._engine.errands.submit(partial(self._collection.why, path), self._show_verdict)

    def _taken(self, path: str, added: bool) -> None:
        if added:
            self._engine.reload_status()
            return
        offers = [
            (tr("Similar files"), partial(self.similar_wanted.emit, FileItem(-1, path))),
            (tr("Is it indexed?"), partial(self.explain, path)),
        ]
        if not self._engine.roots:
            offers = [(tr("Add its folder"), partial(self.take, [os.path.dirname(path)]))]
        self._toast.say(tr("{name} is a file, not a folder.", name=folder_name(path)), offers)

    def _change(self, work: Callable[[], object]) -> None:
        self._engine.switches.submit(work, lambda _: self._engine.reload_status())

    def _dialog_parent(self) -> QWidget:
        return QApplication.activeModalWidget() or self._window

    def _choose_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self._dialog_parent(), tr("Choose a folder to search")):
            self.take([os.path.normpath(path)])

    def _choose_file(self) -> None:
        path, _ = QFileDialog.getOpenFileName(
            self._window, tr("Choose a file to learn whether it is indexed")
        )
        if path:
            self.explain(os.path.normpath(path))

    def _show_verdict(self, verdict: Verdict) -> None:
        name = folder_name(verdict.path)
        text = (
            tr("{name} is in the index.", name=name)
            if verdict.indexed
            else tr("{name} is not in the index.", name=name)
        )
        message_box(self._window, text, worded(verdict.reason)).open()

    def _rescan(self, path: str | None) -> None:
        self._toast.say(tr("Looking for changes…"))
        self._engine.disks.submit(partial(self._collection.rescan, path))

    def _edit_exclusions(self, path: str | None) -> None:
        if self._engine.status:
            ExclusionsDialog(self._engine, self._engine.status, path, self._dialog_parent()).open()

    def _confirm_removal(self, path: str) -> None:
        question = tr("Stop searching {name}?", name=folder_name(path))
        box = message_box(
            self._dialog_parent(),
            question,
            tr("Its text is erased from the index. The folder and its files stay as they are."),
        )
        remove = box.addButton(tr("Remove"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        remove.clicked.connect(lambda: self._remove(path))
        box.open()

    def _remove(self, path: str) -> None:
        def removed(_: object) -> None:
            self._toast.say(tr("{name} was removed from the index.", name=folder_name(path)))
            self._engine.reload_status()
            self.removed.emit(path)

        self._toast.say(tr("Erasing {name} from the index…", name=folder_name(path)), busy=True)
        self._engine.removals.submit(partial(self._collection.remove_folder, path), removed)

    def _check(self) -> None:
        def checked(faults: list[str]) -> None:
            if faults:
                self._toast.hide()
                text = trn("The index has {n} fault.", "The index has {n} faults.", len(faults))
                message_box(self._window, text, "\n".join(map(worded, faults[:10]))).open()
            else:
                self._toast.say(tr("The index is sound."))

        self._toast.say(tr("Verifying the index…"), busy=True)
        self._engine.changes.submit(self._collection.check, checked, key="check")
