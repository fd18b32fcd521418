"""A *filter* keeps only some files, and adds nothing to a score.

To add one, name it in `FilterField`, and give it a row in `conditions.READERS`. One that looks for words
has a row in `WORD_FILTERS` instead.
"""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, get_args

from desktop_search.errors import DesktopSearchError
from desktop_search.messages import Message
from desktop_search.messages.queries import QueryFailure
from desktop_search.vectors.choices import require_choice

FilterField = Literal[
    "name", "title", "author", "from", "to", "subject", "has", "ext", "type", "lang", "in", "size", "modified"
]
FILTER_FIELDS: tuple[FilterField, ...] = get_args(FilterField)
WORD_FILTERS = {
    "name": ("name", "name piece", "name part", "name form"),
    "title": ("title", "title part", "title form"),
    "author": ("author",),
    "from": ("sender",),
    "to": ("recipients",),
    "subject": ("subject",),
}
"""Where each looks."""
PEOPLE_FILTERS = ("from", "to")
QUOTES = '"“”„«»'
_ENDS_A_VALUE = re.compile(rf"[\s(){QUOTES}]")


@dataclass(frozen=True, slots=True)
class Filter:
    """What `field:value` means in a query, with no need for quotes: `Filter("type", "pdf")`.

    The disk is never asked about the path of an `in` filter, so give it as hits and `status` do.
    """

    field: FilterField
    value: str

    def __post_init__(self) -> None:
        require_choice(self.field, FILTER_FIELDS, QueryFailure.UNKNOWN_FILTER)
        if not isinstance(self.value, str):
            raise DesktopSearchError(Message(QueryFailure.NOT_FILTERS, value=repr(self)))

    @property
    def quoted(self) -> bool:
        """Whether its text has quotes, which make the words of a name, title or author a phrase."""
        return self.field == "in" or bool(_ENDS_A_VALUE.search(self.value))

    @property
    def text(self) -> str:
        """As it is typed in a query."""
        if self.quoted:
            return '{}:"{}"'.format(self.field, self.value.replace('"', '""'))
        return f"{self.field}:{self.value}"


# What other programs and languages call these filters.
_OTHER_NAMES = {
    **dict.fromkeys(("kind", "is", "tipo"), "type"),
    **dict.fromkeys(("filetype", "extension", "format"), "ext"),
    **dict.fromkeys(("date", "before", "after", "since", "year", "created", "data", "fecha"), "modified"),
    **dict.fromkeys(("folder", "path", "dir", "cartella", "carpeta"), "in"),
    **dict.fromkeys(("cc", "bcc", "recipient", "para", "an"), "to"),
    **dict.fromkeys(("sender", "da", "de", "von", "mittente"), "from"),
    **dict.fromkeys(("oggetto", "asunto", "betreff"), "subject"),
    "filename": "name",
    "language": "lang",
}


def nearest_filter(name: str) -> str:
    known = {field: field for field in FILTER_FIELDS} | _OTHER_NAMES
    for field in FILTER_FIELDS:
        if sorted(field) == sorted(name.lower()):
            return field
    return known[get_close_matches(name.lower(), known, 1, cutoff=0)[0]]
