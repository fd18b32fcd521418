"""What extraction yields. A *document* is a file, an archive member, a message or an attachment."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass

from desktop_search.messages import Message

PAGE_BREAK = "\f"


class UnreadableError(Exception):
    """A file or member cannot be read."""

    def __init__(self, problem: Message) -> None:
        super().__init__(problem)
        self.problem = problem


@dataclass(frozen=True, slots=True)
class Options:
    """How to read one file."""

    ocr: bool = False
    """Run Tesseract now. Otherwise a scan only sets `Document.awaits_ocr`."""
    pictures: bool = False
    """Treat pictures as scans."""
    known: Container[int] = frozenset()
    """Fingerprints of the mailbox messages that the index already holds."""
    is_excluded: Callable[[str], bool] = lambda path: False
    """Whether to leave a member out, given its path as `rule_paths` has it."""
    on_bug: Callable[[BaseException], None] = lambda error: None
    """Is given each exception that is reported as a fault of this program."""


@dataclass(frozen=True, slots=True)
class Envelope:
    """Who sent a message to whom, and when."""

    sender: str
    recipients: tuple[str, ...]
    """The lines To, Cc and Bcc, any of which may name several people."""
    sent: float | None


@dataclass(slots=True)
class Document:
    """One searchable part of a file. Use up `text` before asking for the next document.

    Reading `text` may still set the other fields, so look at them afterwards.
    """

    text: Iterable[str] = ()
    """Pieces of at most a few megabytes, to be joined with nothing between them."""
    member: str | None = None
    """The part's name inside the file, with `/` between levels; None for the file itself."""
    named_by_subject: bool = False
    """It is a message inside a mailbox or another message, so its name is no file name."""
    format: str = ""
    """The row of the format table that read it; empty if none did."""
    kind: str = "other"
    """One of `KINDS`."""
    title: str = ""
    author: str = ""
    date: float | None = None
    """When it was written or sent, in seconds since the epoch."""
    envelope: Envelope | None = None
    """Of the message that this is, or is attached to. A `Mailroom` sets it."""
    size: int | None = None
    """A member's size in bytes."""
    paged: bool = False
    """Whether `PAGE_BREAK` stands between the pages, slides or sheets of `text`."""
    problem: Message | None = None
    """Why some or all of the text is missing: a code of `Unreadable`."""
    withheld: Message | None = None
    """What was kept out of the text on purpose: a code of `Withheld`."""
    awaits_ocr: bool = False
    """It has scans that were not read. Its members answer for themselves."""
    fingerprint: int = 0
    """Names the mailbox message that this is, or is attached to: a signed 64-bit hash, else 0."""
    unchanged: bool = False
    """The message is in `Options.known`, so neither it nor its attachments were read."""


# The index stores a kind as its place in this list: add new ones at the end.
KINDS = (
    "other",
    "text",
    "code",
    "web",
    "pdf",
    "document",
    "spreadsheet",
    "presentation",
    "book",
    "mail",
    "archive",
    "picture",
    "audio",
    "video",
)
