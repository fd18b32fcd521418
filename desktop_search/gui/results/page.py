"""The Results view: the count and the options, the query's chips, advice, and the list."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop_search.gui import display
from desktop_search.gui.details.sentences import rarity
from desktop_search.gui.engine import Engine
from desktop_search.gui.language import tr, trn, worded
from desktop_search.gui.request import CurrentRequest
from desktop_search.gui.results.chips import Chip, Chips
from desktop_search.gui.results.folder_line import FolderLine
from desktop_search.gui.results.model import ResultsModel
from desktop_search.gui.results.options import OptionMenus
from desktop_search.gui.results.view import ResultsView
from desktop_search.gui.widgets.controls import ElidedLabel, column, frame, menu_button, row
from desktop_search.gui.widgets.messages import Notice, Offer, Placeholder

SUGGESTION_DELAY_MS = 250
"""Longer than the gap between keys, as a half-typed word always looks misspelt."""


class ResultsPage(QWidget):
    """Signals: `help_wanted()`, `why_wanted()` to learn why some file is not found."""

    help_wanted = Signal()
    why_wanted = Signal()

    def __init__(self, engine: Engine, request: CurrentRequest) -> None:
        super().__init__()
        self._engine = engine
        self._request = request
        self._suggestion: str | None = None
        self.model = ResultsModel(engine)
        self.list = ResultsView(self.model, engine)
        self.options = OptionMenus(request, self)
        self.count = ElidedLabel(scale=1.0)
        self.chips = Chips()
        self.folders = FolderLine()
        self.notice = Notice()
        self.placeholder = Placeholder()

        more = menu_button(self.options.more, tr("Search options"), "options")
        controls = row(
            self.count,
            self.options.sort.button(),
            self.options.formula.button(),
            more,
            spacing=2,
            grow=self.count,
        )
        self._header = frame(
            "", column(controls, self.chips, self.notice, self.folders, margins=(16, 6, 10, 6), spacing=5)
        )
        self._body = QStackedLayout()
        self._body.addWidget(self.placeholder)
        self._body.addWidget(self.list)
        self.setLayout(column(self._header, self._body, grow=self._body))

        self._suggestion_timer = QTimer(self, singleShot=True, interval=SUGGESTION_DELAY_MS)
        self._suggestion_timer.timeout.connect(self._fetch_suggestion)
        request.changed.connect(self.model.search)
        self.model.answered.connect(self._answered)
        self.model.refreshed.connect(self._show_answer)
        self.model.failed.connect(self._show_failure)

    def _answered(self) -> None:
        self._suggestion = None
        self._engine.hints.cancel("suggestion")
        self._suggestion_timer.start()
        self._show_answer()

    def _show_answer(self) -> None:
        results = self.model.answer.results
        self.count.setText(trn("{n} result", "{n} results", results.total))
        self.chips.set_chips(self._make_chips())
        self.folders.show_folders(results.folders)
        self._advise()
        if not results.total and not self.model.answer.request.empty:
            self._explain_emptiness()
        self._body.setCurrentWidget(self.list if results.total else self.placeholder)

    def _show_failure(self, message: str) -> None:
        again = (tr("Try again"), lambda: self.model.search(self._request.value))
        self.placeholder.say("warning", tr("The search could not be done"), message, [again])
        self._body.setCurrentWidget(self.placeholder)

    def _make_chips(self) -> list[Chip]:
        answer, request = self.model.answer, self.model.answer.request
        tip = tr("Click to remove this filter")
        chips = [
            Chip(each.label, tip=tip, remove=partial(self._request.toggle, each)) for each in request.filters
        ]
        if request.topic:
            chips.append(Chip(request.topic.label, tip=tip, remove=partial(self._request.change, topic=None)))
        minor_tips = []
        for term in answer.terms:
            figures = f"df {display.whole(term.df)} · idf {display.decimal(term.idf)}"
            if not term.df:  # Those figures count texts, and say nothing of names.
                is_found = any(term.term not in hit.missing for hit in answer.results.hits)
                figures = tr("in names only") if is_found else tr("in no text")
            if term.term in answer.minor:
                minor_tips.append(f"{term.term}: {figures}")
            else:
                tip = rarity(term.term, term.df, answer.results.documents)
                chips.append(Chip(term.term, figures, answer.place(term.term), tip))
        if answer.minor:
            chips.append(Chip(" ".join(answer.minor), tr("common words"), tip="\n".join(minor_tips)))
        return chips

    def _advise(self) -> None:
        request, results = self.model.answer.request, self.model.answer.results
        lines = [worded(warning) for warning in results.warnings]
        offers: list[Offer] = []
        if suggestion := (results.suggestion or self._suggestion or "").strip():
            accept = partial(self._request.search_for, suggestion)
            if results.corrected:
                text = tr(
                    "Nothing matches “{typed}”. Showing “{meant}”.",
                    typed=request.text.strip()[:80],
                    meant=suggestion[:80],
                )
                offers = [(tr("Use it"), accept)]
            else:
                text, offers = tr("Did you mean:"), [(suggestion, accept)]
            lines.append(text)
        self.notice.say("\n".join(lines[-3:]), offers)

    def _fetch_suggestion(self) -> None:
        answer = self.model.answer
        if (
            answer.results.total
            and not answer.results.suggestion
            and any(not t.df for t in answer.results.terms)
        ):
            work = partial(self._engine.collection.suggest, answer.query, **answer.request.matching)
            self._engine.hints.submit(work, self._suggest, key="suggestion")

    def _suggest(self, suggestion: str | None) -> None:
        self._suggestion = suggestion
        self._advise()

    def _explain_emptiness(self) -> None:
        if self.model.answer.results.folders:
            self.placeholder.say(
                "folder", tr("Only folders match"), tr("Click one to open it or search in it.")
            )
            return
        request = self.model.answer.request
        offers: list[Offer]
        if request.narrowed:
            advice = tr("The filters may be hiding what you are looking for.")
            offers = [(tr("Clear filters"), self._request.clear_filters)]
        elif request.match == "all" or request.exact:
            advice = tr("Your search options ask for every word, or for exact forms.")
            offers = [(tr("Search more widely"), partial(self._request.change, match="best", exact=False))]
        else:
            advice = tr("Try fewer or different words, or only the start of a word.")
            offers = [(tr("Search tips"), self.help_wanted.emit), (tr("Check a file…"), self.why_wanted.emit)]
        if self._engine.working:
            advice += "\n" + tr("Indexing is under way. New results will appear by themselves.")
        self.placeholder.say("search", tr("Nothing found"), advice, offers)
