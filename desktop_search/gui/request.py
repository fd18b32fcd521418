"""A *request* is all that decides which hits are listed: the text, the filters and the options."""

from dataclasses import dataclass, field, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from desktop_search.gui.preferences import Preferences
from desktop_search.ranking import DEFAULT_FORMULA, FORMULAS, FormulaName
from desktop_search.search.filters import Filter, FilterField
from desktop_search.search.options import MATCHES, SORTS, MatchMode, SearchOptions, SortOrder

_REMEMBERED = ("formula", "match", "sort", "exact", "fold_copies")


@dataclass(frozen=True, slots=True)
class FilterChoice:
    """A filter that the sidebar offers, under its name for people."""

    filter: Filter
    label: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class Topic:
    label: str
    ids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Request:
    text: str = ""
    filters: tuple[FilterChoice, ...] = ()
    topic: Topic | None = None
    formula: FormulaName = DEFAULT_FORMULA
    match: MatchMode = "best"
    sort: SortOrder = "score"
    exact: bool = False
    fold_copies: bool = True

    @property
    def narrowed(self) -> bool:
        return bool(self.filters or self.topic)

    @property
    def empty(self) -> bool:
        return not (self.text.strip() or self.narrowed)

    @property
    def as_text(self) -> str:
        """With its filters as they would be typed, which is how the history keeps it."""
        return " ".join([*(chosen.filter.text for chosen in self.filters), self.text]).strip()

    @property
    def matching(self) -> SearchOptions:
        """The options that decide which files match, whatever their order."""
        return SearchOptions(
            filters=[chosen.filter for chosen in self.filters],
            match=self.match,
            exact=self.exact,
            typing=True,
            within=self.topic.ids if self.topic else None,
        )

    @property
    def options(self) -> SearchOptions:
        """For `Collection.search` and `Collection.export_results`."""
        return self.matching | SearchOptions(
            formula=self.formula, sort=self.sort, fold_copies=self.fold_copies
        )

    def filters_on(self, field: FilterField) -> list[FilterChoice]:
        return [chosen for chosen in self.filters if chosen.filter.field == field]

    def without(self, field: FilterField) -> "Request":
        return replace(self, filters=tuple(other for other in self.filters if other.filter.field != field))


class CurrentRequest(QObject):
    """The request on show. Every control changes it here, and every view follows it from here.

    Signals: `changed(Request)`.
    """

    changed = Signal(object)

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.value = Request(
            formula=preferences.choice("formula", [DEFAULT_FORMULA, *FORMULAS]),
            match=preferences.choice("match", MATCHES),
            sort=preferences.choice("sort", SORTS),
            exact=preferences.get("exact", False),
            fold_copies=preferences.get("fold_copies", True),
        )

    def change(self, **changes: Any) -> None:
        request = replace(self.value, **changes)
        if request != self.value:
            self.value = request
            for name in _REMEMBERED:
                self._preferences.set(name, getattr(request, name))
            self.changed.emit(request)

    def search_for(self, text: str) -> None:
        """The closing space marks the last word as finished."""
        self.change(text=text.strip() + " ")

    def toggle(self, chosen: FilterChoice) -> None:
        filters = self.value.filters
        if chosen in filters:
            self.change(filters=tuple(other for other in filters if other != chosen))
            return
        # Dates and folders hold one another, so a second would change nothing.
        if chosen.filter.field in ("modified", "in"):
            filters = self.value.without(chosen.filter.field).filters
        self.change(filters=(*filters, chosen))

    def clear_filters(self) -> None:
        self.change(filters=(), topic=None)
