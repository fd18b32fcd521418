"""Where a secret stands in a text."""

from typing import NamedTuple

from desktop_search.messages.withheld import Withheld


class Cut(NamedTuple):
    start: int
    end: int


class FoundSecret(NamedTuple):
    cut: Cut
    code: Withheld
