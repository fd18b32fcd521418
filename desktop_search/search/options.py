"""How to search. Importing this is quick, so the command line can list the choices."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from desktop_search.errors import DesktopSearchError
from desktop_search.ranking import DEFAULT_FORMULA, FORMULAS

MATCHES = ("best", "all", "any")
SORTS = ("score", "date", "name", "size")


def _require_choice(name: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise DesktopSearchError(f"Unknown {name} {value!r}: choose from {', '.join(choices)}.")


@dataclass(frozen=True, slots=True, kw_only=True)
class SearchOptions:
    limit: int = 20
    offset: int = 0
    formula: str = DEFAULT_FORMULA
    match: str = "best"
    exact: bool = False
    sort: str = "score"
    typing: bool = False
    """The last word may be unfinished, and a query that finds nothing gives way to its suggestion."""
    suggest: bool = True
    """Look for a suggestion even if there are hits."""
    snippets: bool = True
    fold_copies: bool = False
    """List files with the same text as one hit."""
    within: Sequence[int] | None = None
    """Only the hits with these ids."""

    def __post_init__(self) -> None:
        _require_choice("formula", self.formula, FORMULAS)
        _require_choice("match", self.match, MATCHES)
        _require_choice("sort", self.sort, SORTS)
        if self.limit < 0 or self.offset < 0:
            raise DesktopSearchError("The limit and the offset cannot be negative.")
