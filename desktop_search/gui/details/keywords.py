"""The Keywords tab: a file's highest tf-idf words, as bars."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop_search.gui.display import decimal, whole
from desktop_search.gui.engine import Engine
from desktop_search.gui.item import FileItem
from desktop_search.gui.language import tr
from desktop_search.gui.widgets.controls import Label, column, row
from desktop_search.gui.widgets.messages import Placeholder
from desktop_search.gui.widgets.row_list import ListRow, RowList
from desktop_search.vectors.results import Keywords

LIMIT = 30
"""About a pane full."""


class KeywordsTab(QWidget):
    """Signals: `chosen(word)`."""

    chosen = Signal(object)

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine
        self._shown: int | None = None
        self.list = RowList(tr("Keywords"))
        self.placeholder = Placeholder()
        self._body = QStackedLayout()
        self._body.addWidget(self.list)
        self._body.addWidget(self.placeholder)
        hint = Label(
            tr("Frequent here and rare elsewhere. Double-click a word to search for it."), "muted", wrap=True
        )
        self.setLayout(column(row(hint, margins=(16, 10, 16, 6)), self._body, grow=self._body))
        self.list.opened.connect(lambda place: self.chosen.emit(self.list.value_at(place)))

    def show_item(self, item: FileItem) -> None:
        if item.id != self._shown:
            self._shown = item.id
            self.list.set_rows([])
            if item.is_folder:
                self._engine.previews.cancel("keywords")
                self._say_none(tr("A folder has no text of its own."))
                return
            work = partial(self._engine.collection.keywords, item.path, item.member, limit=LIMIT)
            self._engine.previews.submit(work, self._show, self._say_none, key="keywords")

    def _show(self, keywords: Keywords) -> None:
        if not keywords.terms:
            self._say_none(tr("No word sets this file apart from the others."))
            return
        top = keywords.terms[0].weight or 1.0
        rows = [
            ListRow(
                word.term,
                (f"tf {decimal(word.tf)} × idf {decimal(word.idf)}",),
                decimal(word.weight),
                share=word.weight / top,
                tip=f"{word.term}: {tr('count')} {whole(word.count)}, df {whole(word.df)}",
                value=word.term,
            )
            for word in keywords.terms
        ]
        self.list.set_rows(rows)
        self._body.setCurrentWidget(self.list)

    def _say_none(self, message: str) -> None:
        self.placeholder.say("", "", message)
        self._body.setCurrentWidget(self.placeholder)
