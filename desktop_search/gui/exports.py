"""Saving results and the tf-idf matrix to places that the user picks."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from desktop_search.gui.engine import Engine
from desktop_search.gui.language import tr
from desktop_search.gui.results.model import Answer
from desktop_search.gui.widgets.messages import Toast, show_progress
from desktop_search.search.options import SearchOptions
from desktop_search.vectors.progress import StepCallback

MOST_WITH_PASSAGES = 5000
"""Passages are most of the work of an export."""


class Exports:
    def __init__(self, engine: Engine, toast: Toast, window: QWidget) -> None:
        self._engine = engine
        self._toast = toast
        self._window = window

    def choose_results_file(self, answer: Answer) -> None:
        dialog = QFileDialog(
            self._window, tr("Export results"), str(Path.home()), "CSV (*.csv);;JSON (*.json)"
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        dialog.selectFile(tr("results"))
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(name.split()[0].lower()))
        dialog.fileSelected.connect(partial(self.write_results, answer))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def write_results(self, answer: Answer, target: str) -> None:
        self._toast.say(tr("Exporting…"), busy=True)
        options = answer.request.options | SearchOptions(snippets=answer.results.total <= MOST_WITH_PASSAGES)
        work = partial(self._engine.collection.export_results, answer.query, target, **options)
        self._engine.disks.submit(work, lambda _: self._say_done(target))

    def choose_matrix_folder(self) -> None:
        if parent := QFileDialog.getExistingDirectory(self._window, tr("Export the tf-idf matrix")):
            self.write_matrix(parent)

    def write_matrix(self, parent: str) -> None:
        """Writes into a new folder, so that no file of the user's is replaced."""

        def fresh_folder() -> str:
            names = ("tf-idf" if number == 1 else f"tf-idf {number}" for number in range(1, 10_000))
            return next(path for name in names if not os.path.lexists(path := os.path.join(parent, name)))

        def work(report: StepCallback) -> str:
            target = fresh_folder()
            self._engine.collection.export(target, progress=report)
            return target

        lane = self._engine.vectors
        self._toast.say(tr("Exporting…"), [(tr("Cancel"), partial(lane.cancel, "export"))], busy=True)
        lane.submit_long(
            work, self._say_done, self._toast.say, partial(show_progress, self._toast.bar), key="export"
        )

    def _say_done(self, target: str) -> None:
        self._toast.say(tr("Exported to {name}", name=os.path.basename(target)))
