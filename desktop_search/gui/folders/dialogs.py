"""The lists of indexed folders, of files that could not be read, and of those with parts kept out."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QDialog, QWidget

from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.file_actions import FileActions
from desktop_search.gui.folders.actions import FolderActions, folder_state
from desktop_search.gui.item import FileItem, folder_name, home_path
from desktop_search.gui.language import tr, trn, worded
from desktop_search.gui.widgets.controls import STRETCH, Label, button, column, frame, replace_widgets, row
from desktop_search.gui.widgets.row_list import ListRow, RowList
from desktop_search.sync.status import Problem, Status

MOST_PROBLEMS = 2000
"""The rows are made on the GUI thread at each change. `status` lists them all."""


class FoldersDialog(QDialog):
    def __init__(self, engine: Engine, actions: FolderActions, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Folders"))
        self._engine = engine
        self._actions = actions
        self._shown: object = None
        self.list = RowList(tr("Folders"), lines=2)
        self._summary = Label(role="muted")
        self._controls = column(spacing=6)
        card = frame("card", column(self.list, margins=(1, 4, 1, 4)))
        body = row(card, column(self._controls, STRETCH), spacing=12, grow=card)
        add = button(actions.add.text(), actions.add.trigger, "primary")
        footer = row(
            add,
            button(tr("Exclusions for all…"), actions.exclusions.trigger),
            STRETCH,
            button(tr("Close"), self.accept),
        )
        heading = row(Label(tr("Folders"), scale=1.15), STRETCH, self._summary)
        self.setLayout(column(heading, body, footer, margins=(20, 16, 20, 16), spacing=12, grow=body))
        self.resize(720, 420)
        self.list.selected.connect(self._show_controls)
        engine.status_changed.connect(self._show_status)
        if engine.status:
            self._show_status(engine.status)

    def _show_status(self, status: Status) -> None:
        rows = []
        for folder in status.folders:
            icon_name, state = folder_state(folder, status)
            note = "  ·  ".join(filter(None, (state, display.files(folder.documents))))
            rows.append(
                ListRow(
                    folder_name(folder.path),
                    (home_path(folder.path),),
                    note,
                    icon_name,
                    tip=folder.path,
                    value=folder.path,
                )
            )
        self.list.set_rows(rows, keep_place=True)
        if self.list.current_value is None:
            self.list.go_to_first()
        self._summary.setText(tr("The index takes {size}", size=display.size(status.size)))
        self._show_controls()

    def _show_controls(self) -> None:
        folders = self._engine.status.folders if self._engine.status else []
        folder = next((each for each in folders if each.path == self.list.current_value), None)
        shown = folder and (folder.path, folder.paused, folder.pictures, folder.gitignore)
        if shown != self._shown:
            self._shown = shown
            commands = self._actions.for_folder(folder, self) if folder else []
            replace_widgets(self._controls, [_control(command) for command in commands])


def _control(command: QAction) -> QAbstractButton:
    if not command.isCheckable():
        return button(command.text(), command.trigger)
    box = QCheckBox(command.text())
    box.setChecked(command.isChecked())
    box.clicked.connect(command.trigger)
    return box


class _ReasonsDialog(QDialog):
    """Lists files, each with a reason."""

    def __init__(
        self, engine: Engine, actions: FileActions, parent: QWidget, title: str, advice: str
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._engine = engine
        self._actions = actions
        self.list = RowList(title, lines=2)
        self._heading = Label(scale=1.15)
        note = Label(advice, "muted", wrap=True)
        card = frame("card", column(self.list, margins=(1, 4, 1, 4)))
        footer = row(button(actions.reveal.text(), self._reveal), STRETCH, button(tr("Close"), self.accept))
        self.setLayout(
            column(self._heading, note, 4, card, 6, footer, margins=(20, 16, 20, 16), spacing=6, grow=card)
        )
        self.resize(720, 480)
        self.list.opened.connect(self._reveal)
        engine.status_changed.connect(self._show_status)
        if engine.status:
            self._show_status(engine.status)
        self.list.go_to_first()

    def _show_status(self, status: Status) -> None:
        raise NotImplementedError

    def _fill(self, heading: str, problems: list[Problem], icon_name: str) -> None:
        count = len(problems)
        self._heading.setText(heading)
        rows = []
        for problem in problems[:MOST_PROBLEMS]:
            item = FileItem(-1, problem.path, problem.member)
            reason = worded(problem.reason)
            tip = f"{item.location()}\n{reason}"
            rows.append(
                ListRow(item.location(self._engine.roots), (reason,), icon=icon_name, tip=tip, value=item)
            )
        if count > MOST_PROBLEMS:
            rows.append(
                ListRow(tr("and {number} more", number=display.whole(count - MOST_PROBLEMS)), heading=True)
            )
        self.list.set_rows(rows, keep_place=True)

    def _reveal(self) -> None:
        if item := self.list.current_value:
            self._actions.reveal_path(item.path)


class ProblemsDialog(_ReasonsDialog):
    def __init__(self, engine: Engine, actions: FileActions, parent: QWidget) -> None:
        advice = tr("They are still found by name, and are read again when they change.")
        super().__init__(engine, actions, parent, tr("Unreadable files"), advice)

    def _show_status(self, status: Status) -> None:
        heading = trn("{n} file could not be read", "{n} files could not be read", len(status.problems))
        self._fill(heading, status.problems, "warning")


class WithheldDialog(_ReasonsDialog):
    def __init__(self, engine: Engine, actions: FileActions, parent: QWidget) -> None:
        advice = tr("Keys, passwords and what you excluded stay out of the index. The files are unchanged.")
        super().__init__(engine, actions, parent, tr("What was kept out"), advice)

    def _show_status(self, status: Status) -> None:
        heading = trn("Secrets kept out of {n} file", "Secrets kept out of {n} files", len(status.withheld))
        self._fill(heading, status.withheld, "lock")
