"""The messages between the indexer and its workers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from desktop_search.index.catalogue import EntryRow, FileKey, FileRow
from desktop_search.index.segment_writer import NewSegment, Row


class FileJob(NamedTuple):
    directory: int
    name: bytes
    parent: bytes
    size: int
    pictures: bool

    @property
    def key(self) -> FileKey:
        return self.directory, self.name


@dataclass(slots=True)
class ReadTask:
    """Read files from the front of the list until the time or the room is used up."""

    files: list[FileJob]
    batch: int = 0
    seconds: float = 3.0
    text_bytes: int = 16_000_000
    urgent: bool = False
    ocr: bool = False
    retry: bool = False
    """A worker has died on these files."""
    failure: str = ""
    """Do not open the files: list them by name, with this problem."""


@dataclass(slots=True)
class MergeTask:
    segments: list[int]
    batch: int = 0


Task = ReadTask | MergeTask


@dataclass(slots=True)
class Staged:
    rows: dict[str, list[Row]]


@dataclass(slots=True)
class Done:
    segment: NewSegment | None = None
    entries: list[EntryRow] = field(default_factory=list)
    files: list[FileRow] = field(default_factory=list)
    replaced: dict[FileKey, frozenset[int]] = field(default_factory=dict)
    """Files whose old entries go, but for the messages with these fingerprints."""
    vanished: list[FileKey] = field(default_factory=list)
    taken: int = 0
    """How many of the task's files were dealt with."""
    seconds: float = 0.0


@dataclass(slots=True)
class Lost:
    """The worker is gone, and its task with it."""

    reason: str
    certain: bool = False
    """The file at hand is to blame, so trying it again would only waste time."""


@dataclass(slots=True)
class Ready:
    """The worker has started."""
