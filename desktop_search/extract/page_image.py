"""A drawn page of a PDF, as a worker hands it over."""

from dataclasses import dataclass
from typing import NamedTuple


class PageBox(NamedTuple):
    """In fractions of the page, from its top left corner."""

    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class PageMatch:
    term: str
    boxes: list[PageBox]
    """One for each line that it is on."""


@dataclass(frozen=True, slots=True)
class PageImage:
    width: int
    height: int
    pixels: bytes
    """Four bytes each, row by row: red, green, blue and one unused."""
    matches: list[PageMatch]
    pages: int
    """In the whole document."""
