"""How to search. Importing this is quick, so the command line can list the choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self, TypedDict, get_args

from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.queries import QueryFailure
from desktop_search.ranking import DEFAULT_FORMULA, FORMULAS, FormulaName
from desktop_search.search.filters import Filter
from desktop_search.vectors.choices import require_choice

MatchMode = Literal["best", "all", "any"]
SortOrder = Literal["score", "date", "name", "size"]
MATCHES: tuple[MatchMode, ...] = get_args(MatchMode)
SORTS: tuple[SortOrder, ...] = get_args(SortOrder)


class SearchOptions(TypedDict, total=False):
    """The keyword arguments of every method that takes a query. Each method uses those that apply to it."""

    limit: int
    offset: int
    formula: FormulaName
    match: MatchMode
    exact: bool
    """No other forms of a word."""
    sort: SortOrder
    filters: Sequence[Filter]
    """They hold as if they stood in the query."""
    typing: bool
    """The last word may be unfinished, and a query that finds nothing gives way to its suggestion."""
    suggest: bool
    """Look for a suggestion even if there are hits."""
    snippets: bool
    fold_copies: bool
    """List files with the same text as one hit."""
    within: Sequence[int] | None
    """Only the hits with these ids."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckedOptions:
    """`SearchOptions` that are valid, with the defaults filled in."""

    limit: int = 20
    offset: int = 0
    formula: FormulaName = DEFAULT_FORMULA
    match: MatchMode = "best"
    exact: bool = False
    sort: SortOrder = "score"
    filters: Sequence[Filter] = ()
    typing: bool = False
    suggest: bool = True
    snippets: bool = True
    fold_copies: bool = False
    within: Sequence[int] | None = None

    @classmethod
    def of(cls, options: SearchOptions) -> Self:
        for name in options:
            require_choice(name, SearchOptions.__annotations__, QueryFailure.UNKNOWN_OPTION)
        return cls(**options)

    def __post_init__(self) -> None:
        require_choice(self.formula, FORMULAS, QueryFailure.UNKNOWN_FORMULA)
        require_choice(self.match, MATCHES, QueryFailure.UNKNOWN_MATCH)
        require_choice(self.sort, SORTS, QueryFailure.UNKNOWN_SORT)
        if self.limit < 0 or self.offset < 0:
            raise DesktopSearchError(Message(QueryFailure.NEGATIVE_RANGE))
        if not (
            isinstance(self.filters, Sequence) and all(isinstance(each, Filter) for each in self.filters)
        ):
            raise DesktopSearchError(Message(QueryFailure.NOT_FILTERS, value=repr(self.filters)))
