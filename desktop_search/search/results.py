"""What a search returns. Attribute names are the keys of `search --json`."""

from dataclasses import dataclass, field

from desktop_search.ranking import DEFAULT_FORMULA, FormulaName
from desktop_search.search.filters import Filter

NOT_IN_JSON = {"json": False}
"""The metadata of an attribute that is only of use for passing back to `Collection`."""


@dataclass(frozen=True, slots=True)
class Highlight:
    """A match in a piece of text, in code points."""

    start: int
    end: int
    term: str


@dataclass(frozen=True, slots=True)
class Snippet:
    text: str
    highlights: list[Highlight]
    page: int | None = None
    line: int | None = None
    """Of its first match, from 1, in plain text."""
    position: int | None = field(default=None, metadata=NOT_IN_JSON)
    """Of its first match, in words from the document's start. `preview` opens there."""


@dataclass(frozen=True, slots=True)
class TermScore:
    """One row of a hit's explanation: `contribution` is `tf * idf * weight`."""

    term: str
    field: str
    """`text`, `name`, `title` or `folder`."""
    count: int
    df: int
    tf: float
    idf: float
    weight: float
    contribution: float
    forms: dict[str, int]
    """The spellings that matched, with their counts. Empty for a phrase."""
    match: str = "word"
    """How: as the `word` or a form of it, as a `part` of a word, in a doubtful `form`,
    as a `piece` of a name, or as the `whole` of one."""


@dataclass(frozen=True, slots=True)
class Hit:
    id: int
    """Names this version of the document for `preview`. It changes when the file does."""
    path: str
    member: str | None
    page: int | None
    offline: bool
    score: float
    length: int
    missing: list[str]
    terms: list[TermScore]
    snippets: list[Snippet]
    title: str
    author: str
    kind: str
    language: str
    modified: int
    """Seconds since the epoch: when the file was saved, or a message sent."""
    date: int | None
    """The date that the document gives itself."""
    size: int
    max_count: int
    """The count of the document's most frequent word."""
    norm: float
    """The length of the document's vector under `cosine`."""
    copies: list[str] = field(default_factory=list)
    """The paths of hits with the same text, when `fold_copies` put them under this one."""
    copy_members: list[str | None] = field(default_factory=list)
    """For each of `copies`, the part inside that file."""
    line: int | None = None
    """That of the first snippet."""
    unread: bool = False
    """It is found by its name only, until its text has been read."""
    withheld: str = ""
    """What was kept out of its text as a secret, if anything."""
    sender: str = ""
    """Of the message that it is, or is attached to."""
    recipients: list[str] = field(default_factory=list)
    has_attachments: bool = False
    attached_to: "MailPart | None" = None


@dataclass(frozen=True, slots=True)
class MailPart:
    """A message or an attachment."""

    id: int
    path: str
    member: str | None
    title: str
    sender: str
    modified: int
    size: int


@dataclass(frozen=True, slots=True)
class Correspondence:
    message: MailPart | None
    """The hit itself, or the message that it is attached to. None for anything else."""
    attachments: list[MailPart]
    thread: list[MailPart]
    """The message with those that it answers and that answer it, oldest first."""


@dataclass(frozen=True, slots=True)
class FolderHit:
    path: str
    offline: bool


@dataclass(frozen=True, slots=True)
class MatchingLine:
    number: int
    text: str


@dataclass(frozen=True, slots=True)
class QueryTerm:
    term: str
    df: int
    idf: float
    stop_word: bool


@dataclass(frozen=True, slots=True)
class Results:
    documents: int
    total: int
    hits: list[Hit]
    terms: list[QueryTerm] = field(default_factory=list)
    """In the order typed; a term's place here picks its colour."""
    suggestion: str | None = None
    corrected: bool = False
    """The query found nothing, so these are the results of `suggestion`."""
    warnings: list[str] = field(default_factory=list)
    formula: FormulaName = DEFAULT_FORMULA
    mean_length: float = 0.0
    folders: list[FolderHit] = field(default_factory=list)
    """The best of those whose names match, on the first page."""


@dataclass(frozen=True, slots=True)
class Facet:
    value: str
    count: int
    filter: str
    """Query text that keeps only these hits, such as `type:pdf`."""
    as_filter: Filter = field(metadata=NOT_IN_JSON)
    """The same, for the option `filters`."""


@dataclass(frozen=True, slots=True)
class Facets:
    types: list[Facet]
    folders: list[Facet]
    dates: list[Facet]
    """Values are `today`, `week`, `month` and `year`: each is the last such span up to now."""
    languages: list[Facet]


@dataclass(frozen=True, slots=True)
class Preview:
    """One part of a document's stored text, at most a few screens long, with the query's matches."""

    text: str
    highlights: list[Highlight]
    part: int
    """Counts from 0."""
    parts: int
    matching_parts: list[int]
    matches: int
    """In the whole document."""
    matches_before: int
    """In earlier parts."""
    page: int | None
    """The page on which `text` starts. Each form feed in `text` starts the next."""
    first_match: int = 0
    """The place in `highlights` of the match at the position asked for."""
