"""Where a secret stands in a text."""

from typing import NamedTuple

from desktop_search.messages.withheld import Withheld


class Cut(NamedTuple):
    start: int
    end: int


class Finding(NamedTuple):
    cut: Cut
    code: Withheld
