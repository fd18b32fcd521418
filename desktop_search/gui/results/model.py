"""The hits of one request, fetched a page at a time as they scroll into view."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, Qt, Signal

from desktop_search.gui import display
from desktop_search.gui.engine import Engine
from desktop_search.gui.item import FileItem, ItemKey
from desktop_search.gui.language import tr, trn
from desktop_search.gui.request import Request
from desktop_search.gui.widgets.list_view import ROOT, Index
from desktop_search.search.options import SearchOptions
from desktop_search.search.results import Hit, QueryTerm, Results

PAGE = 10
"""About a screenful, as passages are much of the cost of a search."""
PAGES_KEPT = 200
"""Bounds memory in a long scroll. A dropped page is fetched again."""
FOLLOW_PAGES = 15
"""How far a hit is followed, up and down, when a change of the index moves it."""

_NOTHING = Results(0, 0, [])


@dataclass(frozen=True)
class Answer:
    """A request with its results: what the explanation and the preview of a hit need to know."""

    request: Request
    results: Results

    @property
    def query(self) -> str:
        """The text that these results are of."""
        return (self.results.corrected and self.results.suggestion) or self.request.text

    @cached_property
    def terms(self) -> list[QueryTerm]:
        """In the order typed, but stop words last, so that the words that count get the clearest colours."""
        return sorted(self.results.terms, key=lambda term: term.stop_word)

    @cached_property
    def minor(self) -> list[str]:
        """The stop words of a question, which share one grey so as not to drown its other words."""
        words = [term.term for term in self.terms if term.stop_word]
        return words if 1 < len(words) < len(self.terms) else []

    def order(self, term: str) -> int:
        return next((place for place, each in enumerate(self.terms) if each.term == term), len(self.terms))

    def place(self, term: str) -> int:
        """A term's place in the palette; -1 is grey."""
        return -1 if term in self.minor else self.order(term)


class Badge(NamedTuple):
    text: str
    is_warning: bool


def badges(hit: Hit, answer: Answer) -> list[Badge]:
    """What sets a hit apart."""
    found = []
    if missing := [term for term in hit.missing if term not in answer.minor]:
        found.append(
            Badge(tr("missing: {words}", words=display.one_line(", ".join(missing))), is_warning=True)
        )
    if hit.offline:
        found.append(Badge(tr("offline"), is_warning=True))
    if hit.unread:
        found.append(Badge(tr("not read yet"), is_warning=False))
    if hit.copies:
        found.append(Badge(trn("+{n} copy", "+{n} copies", len(hit.copies)), is_warning=False))
    return found


class ResultsModel(QAbstractListModel):
    """Signals: `answered()` when a new request's hits are in, `failed(message)` if they cannot be had,
    `about_to_refresh()` and `refreshed()` around an update of the same request, `loaded()` for more pages.
    """

    answered = Signal()
    failed = Signal(object)
    about_to_refresh = Signal()
    refreshed = Signal()
    loaded = Signal()

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine
        self.answer = Answer(Request(), _NOTHING)
        self.searching = False
        self.refreshing = False
        self.best_score = 0.0
        self._rows = 0
        self._pages: dict[int, list[Hit]] = {}
        self._wanted: list[int] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        hit = self.hit(index.row())
        if hit is None:
            return None
        item = FileItem.of(hit)
        if role == Qt.ItemDataRole.DisplayRole:
            return item.title
        if role == Qt.ItemDataRole.ToolTipRole:
            copies = zip(hit.copies[:10], hit.copy_members, strict=False)
            places = (FileItem(-1, path, member).location() for path, member in copies)
            return display.tooltip(item.location(), *(f"= {place}" for place in places))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            parts = [
                item.title,
                item.subtitle(self._engine.roots) if hit.sender else item.location(self._engine.roots),
                *(badge.text for badge in badges(hit, self.answer)),
            ]
            parts.append(tr("score {score}", score=display.decimal(hit.score)))
            return display.one_line(", ".join(parts + [snippet.text[:400] for snippet in hit.snippets[:1]]))
        return None

    def hit(self, row: int) -> Hit | None:
        """None until its page has arrived."""
        page = self._pages.get(row // PAGE, ())
        return page[row % PAGE] if row % PAGE < len(page) else None

    def row_of(self, key: ItemKey) -> int | None:
        for number, page in self._pages.items():
            for place, hit in enumerate(page):
                if ItemKey(hit.path, hit.member) == key:
                    return number * PAGE + place
        return None

    def search(self, request: Request) -> None:
        self._engine.searches.cancel("search", "pages")
        self._wanted = []
        self.refreshing = False
        self.searching = not request.empty
        if request.empty:
            self._start(Answer(request, _NOTHING))
            return
        self._engine.searches.submit(
            lambda: Answer(request, self._fetch(request, 0)), self._start, self._fail, key="search"
        )

    def load(self, rows: Iterable[int]) -> None:
        """Fetches the pages of these rows, in place of any that are still awaited."""
        wanted = sorted({row // PAGE for row in rows if 0 <= row < self._rows} - self._pages.keys())
        if not wanted or wanted == self._wanted or self.searching:
            return
        self._wanted = wanted
        request = self.answer.request
        self._engine.searches.submit(
            lambda: {page: self._fetch(request, page).hits for page in wanted}, self._add, key="pages"
        )

    def refresh(self, rows: Iterable[int], follow: ItemKey | None) -> None:
        """Fetches the pages of these rows anew, and those nearby until the hit `follow` turns up."""
        request = self.answer.request
        needed = sorted({0, *(row // PAGE for row in rows if row >= 0)})
        home = ((follow and self.row_of(follow)) or 0) // PAGE
        nearby = [home + side * step for step in range(1, FOLLOW_PAGES) for side in (1, -1)]

        def fetch() -> tuple[Results, dict[int, list[Hit]]]:
            first = self._fetch(request, 0)
            pages = {page: self._fetch(request, page).hits if page else first.hits for page in needed}
            if follow is None:
                return first, pages
            for page in nearby:
                if any(ItemKey(hit.path, hit.member) == follow for hits in pages.values() for hit in hits):
                    break
                if page not in pages and 0 <= page * PAGE < first.total:
                    pages[page] = self._fetch(request, page).hits
            return first, pages

        self.refreshing = True
        self._engine.searches.submit(fetch, lambda fresh: self._update(*fresh), self._fail, key="search")

    def _fetch(self, request: Request, page: int) -> Results:
        options = request.options | SearchOptions(limit=PAGE, offset=page * PAGE, suggest=False)
        return self._engine.collection.search(request.text, **options)

    def _start(self, answer: Answer) -> None:
        self.beginResetModel()
        self.answer = answer
        self.searching = False
        self._rows = answer.results.total
        self._pages, self.best_score = {}, 0.0
        self._keep({0: answer.results.hits})
        self.endResetModel()
        self.answered.emit()

    def _fail(self, message: str) -> None:
        self.searching = self.refreshing = False
        self.failed.emit(message)

    def _add(self, pages: dict[int, list[Hit]]) -> None:
        self._wanted = []
        self._keep(pages)
        self._announce_change()
        self.loaded.emit()

    def _update(self, results: Results, pages: dict[int, list[Hit]]) -> None:
        """Rows come and go at the end rather than by a reset, which would lose the scroll position."""
        self._engine.searches.cancel("pages")
        self._wanted = []
        self.about_to_refresh.emit()
        self.answer = Answer(self.answer.request, results)
        self._pages, self.best_score = {}, 0.0
        self._keep(pages)
        if results.total > self._rows:
            self.beginInsertRows(ROOT, self._rows, results.total - 1)
            self._rows = results.total
            self.endInsertRows()
        elif results.total < self._rows:
            self.beginRemoveRows(ROOT, results.total, self._rows - 1)
            self._rows = results.total
            self.endRemoveRows()
        self.refreshing = False
        self._announce_change()
        self.refreshed.emit()

    def _keep(self, pages: dict[int, list[Hit]]) -> None:
        self._pages |= pages
        for oldest in list(self._pages)[:-PAGES_KEPT]:
            del self._pages[oldest]
        self.best_score = max([self.best_score, *(hit.score for hits in pages.values() for hit in hits)])

    def _announce_change(self) -> None:
        if self._rows:
            self.dataChanged.emit(self.index(0), self.index(self._rows - 1))
