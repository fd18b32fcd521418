"""What passes between a worker and its parent. A *task* is what a worker does in one go."""

from dataclasses import dataclass, field
from typing import NamedTuple

from desktop_search.index.catalogue import EntryRow, FileKey, FileRow
from desktop_search.index.segment_writer import NewSegment, StagedRow
from desktop_search.messages import Message
from desktop_search.sync.workers.reader_versions import ReadingTerms


class Blame(NamedTuple):
    """What a file did to a worker, while it had this size and time."""

    problem: Message
    size: int
    mtime: int


class FileJob(NamedTuple):
    directory: int
    name: bytes
    parent: bytes
    terms: ReadingTerms
    blame: Blame | None
    """If there is one, the file is not opened, but listed by name with its problem."""

    @property
    def key(self) -> FileKey:
        return FileKey(self.directory, self.name)


class FileName(NamedTuple):
    directory: int
    name: bytes
    size: int
    mtime: int


@dataclass(frozen=True, slots=True)
class ReadTask:
    """Read files from the front of the list until the time or the room is used up."""

    batch: int
    files: list[FileJob]
    seconds: float
    text_bytes: int
    ocr: bool


@dataclass(frozen=True, slots=True)
class NameTask:
    """List files by their names, without touching them."""

    batch: int
    files: list[FileName]


@dataclass(frozen=True, slots=True)
class MergeTask:
    batch: int
    segments: list[int]


@dataclass(frozen=True, slots=True)
class ReviseTask:
    batch: int
    segments: list[int]


@dataclass(frozen=True, slots=True)
class VerifyTask:
    """Answers with `DamagedIndexError` if the index is damaged."""


@dataclass(frozen=True, slots=True)
class TextTask:
    """Answers with each `Piece` of a file's or a member's text, and then with None."""

    path: str
    member: str | None


@dataclass(frozen=True, slots=True)
class CopyTask:
    """Unpacks a member to `target`, and answers with a file name for it."""

    path: str
    member: str
    target: str


@dataclass(frozen=True, slots=True)
class PageTask:
    """Answers with a `PageImage`."""

    path: str
    number: int
    width: int
    marked: dict[str, str]


Task = ReadTask | NameTask | MergeTask | ReviseTask | VerifyTask | TextTask | CopyTask | PageTask


@dataclass(slots=True)
class Piece:
    text: str


@dataclass(slots=True)
class Staged:
    rows: dict[str, list[StagedRow]]


@dataclass(slots=True)
class Done:
    segment: NewSegment | None = None
    entries: list[EntryRow] = field(default_factory=list)
    files: list[FileRow] = field(default_factory=list)
    replaced: dict[FileKey, frozenset[int]] = field(default_factory=dict)
    """Files whose old entries go, but for the messages with these fingerprints."""
    revised: list[int] = field(default_factory=list)
    """After a revision, the id of the entry that each of `entries` replaces."""
    found_secrets: bool = False
    is_unread: bool = False
    vanished: list[FileKey] = field(default_factory=list)
    """They are gone, or no longer what was blamed, and need another look."""
    taken: int = 0
    """How many of the task's files were dealt with."""
    seconds: float = 0.0
    stored_bytes: int = 0


@dataclass(slots=True)
class Lost:
    """The worker is gone, and its task with it."""

    problem: Message
    certain: bool = False
    """The file at hand is to blame, so trying it again would only waste time."""


@dataclass(slots=True)
class Ready:
    """The worker has started."""
