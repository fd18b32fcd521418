"""A *request* is all that decides which hits are listed: the text, the filters and the options."""

from dataclasses import dataclass, field, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from desktop_search.gui.preferences import Preferences
from desktop_search.ranking import DEFAULT_FORMULA, FORMULAS

MATCHES = ["best", "all", "any"]
SORTS = ["score", "date", "name", "size"]
_REMEMBERED = ("formula", "match", "sort", "exact", "fold_copies")


@dataclass(frozen=True, slots=True)
class FilterChoice:
    group: str
    """The attribute of `Facets` that lists it."""
    text: str
    label: str = field(compare=False)
    value: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Topic:
    label: str
    ids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Request:
    text: str = ""
    filters: tuple[FilterChoice, ...] = ()
    topic: Topic | None = None
    formula: str = DEFAULT_FORMULA
    match: str = "best"
    sort: str = "score"
    exact: bool = False
    fold_copies: bool = True

    @property
    def narrowed(self) -> bool:
        return bool(self.filters or self.topic)

    @property
    def empty(self) -> bool:
        return not (self.text.strip() or self.narrowed)

    @property
    def query(self) -> str:
        """Filters go first, so that the last word typed stays last and can be a prefix."""
        return self._filter_text + self.text

    @property
    def options(self) -> dict[str, Any]:
        """For `Collection.search` and `Collection.export_results`."""
        within = self.topic.ids if self.topic else None
        return {name: getattr(self, name) for name in _REMEMBERED} | {"typing": True, "within": within}

    @property
    def matching(self) -> dict[str, Any]:
        """The options that decide which files match, whatever their order."""
        return {name: self.options[name] for name in ("match", "exact", "typing", "within")}

    def typed_part(self, query: str) -> str:
        """Takes the filters off a respelling of `query`."""
        return query.removeprefix(self._filter_text)

    def without(self, group: str) -> "Request":
        return replace(self, filters=tuple(other for other in self.filters if other.group != group))

    @property
    def _filter_text(self) -> str:
        return "".join(f"{chosen.text} " for chosen in self.filters)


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
        if chosen.group in ("dates", "folders"):  # These hold one another, so a second would change nothing.
            filters = self.value.without(chosen.group).filters
        self.change(filters=(*filters, chosen))

    def clear_filters(self) -> None:
        self.change(filters=(), topic=None)
