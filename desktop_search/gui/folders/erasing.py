"""Keeping things out of the index: excluding a file or folder, `.gitignore` files, and erasing traces."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from desktop_search.gui.engine import Engine
from desktop_search.gui.item import folder_name
from desktop_search.gui.language import tr, trn
from desktop_search.gui.preferences import Preferences
from desktop_search.gui.widgets.controls import action, message_box
from desktop_search.gui.widgets.messages import Toast
from desktop_search.sync.status import Exclusion

_OFFERED = "gitignore_offered"


class ErasingActions(QObject):
    """Signals: `excluded(path)`."""

    excluded = Signal(object)

    def __init__(self, engine: Engine, preferences: Preferences, toast: Toast, window: QWidget) -> None:
        super().__init__(window)
        self._engine = engine
        self._collection = engine.collection
        self._preferences = preferences
        self._toast = toast
        self._window = window
        self.erase = action(self, tr("Erase all traces…"), self._confirm_erasure)
        engine.polled.connect(self._offer_gitignore)

    def exclude(self, path: str) -> None:
        def done(outcomes: list[Exclusion]) -> None:
            (outcome,) = outcomes
            text = trn(
                "{name} is excluded. {n} file was erased from the index.",
                "{name} is excluded. {n} files were erased from the index.",
                outcome.files,
                name=folder_name(path),
            )
            self._toast.say(text, [(tr("Undo"), partial(self._include, path))] if outcome.is_new else [])
            self._engine.reload_status()
            self.excluded.emit(path)

        self._toast.say(tr("Erasing {name} from the index…", name=folder_name(path)), busy=True)
        self._engine.changes.submit(partial(self._collection.exclude, [Path(path)]), done)

    def set_gitignore(self, folders: list[str], on: bool) -> None:
        def switch() -> None:
            for folder in folders:
                self._collection.set_gitignore(folder, on)

        def switched(_: None) -> None:
            self._engine.reload_status()
            if on:
                self._erase(tr("Files that Git ignores were erased from the index."))

        self._engine.switches.submit(switch, switched)

    def _include(self, path: str) -> None:
        def done(_: None) -> None:
            self._toast.say(tr("{name} is no longer excluded.", name=folder_name(path)))
            self._engine.reload_status()

        self._engine.changes.submit(partial(self._collection.drop_exclusions, [Path(path)]), done)

    def _offer_gitignore(self) -> None:
        """Once ever, and only when it can be seen and covers no other message."""
        status = self._engine.status
        is_seen = self._window.isVisible() and not self._window.isMinimized() and self._toast.isHidden()
        if status is None or not is_seen or self._preferences.get(_OFFERED, False):
            return
        if folders := [each.path for each in status.folders if each.has_working_tree and not each.gitignore]:
            self._preferences.set(_OFFERED, True)
            self._engine.errands.submit(self._preferences.save, key="preferences")
            text = tr(
                "There is a Git project in {name}. Leave out what Git ignores, such as build output?",
                name=", ".join(map(folder_name, folders)),
            )
            offer = (tr("Obey .gitignore files"), partial(self.set_gitignore, folders, True))
            self._toast.say(text, [offer], lasting=True)

    def _confirm_erasure(self) -> None:
        box = message_box(
            self._window,
            tr("Erase all traces of deleted files?"),
            tr(
                "Words from files that you deleted or changed can linger inside the index, though no search "
                "finds them. This brings the index up to date, wipes those words and clears your recent "
                "searches. Your files stay as they are."
            ),
        )
        erase = box.addButton(tr("Erase"), QMessageBox.ButtonRole.AcceptRole)
        box.addButton(QMessageBox.StandardButton.Cancel)
        erase.clicked.connect(lambda: self._erase(self._outcome_of_erasing()))
        box.open()

    def _outcome_of_erasing(self) -> str:
        status = self._engine.status
        unreached = [
            path
            for each in (status.folders if status else [])
            for path in ([each.path] if each.offline or each.paused else each.offline_paths)
        ]
        if not unreached:
            return tr("No trace of deleted files is left in the index.")
        return tr(
            "Traces were erased, but offline and paused folders keep their results: {names}.",
            names=", ".join(map(folder_name, unreached)),
        )

    def _erase(self, outcome: str) -> None:
        def done(_: None) -> None:
            self._toast.say(outcome)
            self._engine.reload_status()

        self._toast.say(tr("Erasing from the index…"), busy=True)
        self._engine.erasing.submit(self._collection.erase, done)
