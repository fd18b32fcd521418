"""The editor of exclusion rules. It lists what the rules would hide before they take effect."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase, QTextCursor
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from desktop_search.collection import DEFAULT_EXCLUSIONS
from desktop_search.gui.display import many_lines, tooltip
from desktop_search.gui.engine import Engine
from desktop_search.gui.item import folder_name, short_path
from desktop_search.gui.language import tr, trn
from desktop_search.gui.widgets.controls import Label, column, frame
from desktop_search.gui.widgets.row_list import ListRow, RowList
from desktop_search.sync.status import Status

MOST_LISTED = 1000
"""The list is made again as the rules are typed. Its heading counts them all."""


class ExclusionsDialog(QDialog):
    """For one folder, or for all if `folder` is None."""

    def __init__(self, engine: Engine, status: Status, folder: str | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Exclusions"))
        self._engine = engine
        self._folder = folder
        rules = next((each.exclusions for each in status.folders if each.path == folder), status.exclusions)

        heading = (
            tr("Leave out of {name}", name=folder_name(folder)) if folder else tr("Leave out of all folders")
        )
        syntax = tr(
            "One rule a line, as in a .gitignore file:\n*.log for a kind of file, drafts/ for a folder, "
            "!keep.log for an exception."
        )
        self.rules = QPlainTextEdit(many_lines("\n".join(rules)))
        self.rules.setObjectName("rules")
        self.rules.setAccessibleName(tr("Rules"))
        self.rules.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.rules.setTabChangesFocus(True)
        self.rules.setFixedHeight(7 * self.fontMetrics().height())
        self.rules.moveCursor(QTextCursor.MoveOperation.End)
        built_in = Label(
            tr("Hidden files, caches and private keys are left out already."), "muted", wrap=True
        )
        built_in.setToolTip(tooltip("  ".join(DEFAULT_EXCLUSIONS)))
        self.summary = Label(scale=1.0, wrap=True)
        self.hidden = RowList(tr("Files that would be hidden"))
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.save = self.buttons.addButton(tr("Apply"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.save.setProperty("role", "primary")
        card = frame("card", column(self.hidden, margins=(1, 4, 1, 4)))
        parts = (
            Label(heading, scale=1.15, wrap=True),
            Label(syntax, "muted", wrap=True),
            self.rules,
            built_in,
            4,
            self.summary,
            card,
            4,
            self.buttons,
        )
        self.setLayout(column(*parts, margins=(20, 16, 20, 16), spacing=6, grow=card))
        self.resize(600, 540)

        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._try_rules)
        self.rules.textChanged.connect(self._pause.start)
        self.buttons.accepted.connect(self._apply)
        self.buttons.rejected.connect(self.reject)
        self.finished.connect(self._stop_trying)
        self._try_rules()

    def reject(self) -> None:
        if self.rules.isEnabled():  # Erasing cannot be called off, and its outcome belongs here.
            super().reject()

    @property
    def _patterns(self) -> list[str]:
        return [line for line in self.rules.toPlainText().splitlines() if line.strip()]

    def _try_rules(self) -> None:
        work = partial(self._engine.collection.hidden_by, self._patterns, self._folder)
        self._engine.errands.submit(work, self._show_hidden, self._show_fault, key="exclusions")

    def _stop_trying(self) -> None:
        self._pause.stop()
        self._engine.errands.cancel("exclusions")

    def _show_hidden(self, paths: list[str]) -> None:
        some = trn(
            "These rules would hide {n} indexed file", "These rules would hide {n} indexed files", len(paths)
        )
        self.summary.setText(some if paths else tr("These rules hide no indexed file"))
        self.hidden.set_rows(
            [ListRow(short_path(path, self._engine.roots), tip=path) for path in paths[:MOST_LISTED]]
        )

    def _show_fault(self, message: str) -> None:
        self._set_busy(False)
        self.summary.setText(message)
        self.hidden.set_rows([])

    def _apply(self) -> None:
        self._stop_trying()
        self._set_busy(True)
        self.summary.setText(tr("Applying the rules…"))
        work = partial(self._engine.collection.set_exclusions, self._patterns, self._folder)
        self._engine.changes.submit(work, self._applied, self._show_fault)

    def _applied(self, _: object) -> None:
        self._engine.reload_status()
        self.accept()

    def _set_busy(self, busy: bool) -> None:
        self.rules.setEnabled(not busy)
        self.buttons.setEnabled(not busy)
