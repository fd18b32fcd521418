"""What the index holds and what the indexer is doing. Attribute names are the keys of `status --json`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FolderStatus:
    path: str
    offline: bool
    paused: bool
    pictures: bool
    """Whether its pictures are read with Tesseract."""
    documents: int
    exclusions: list[str]


@dataclass(frozen=True, slots=True)
class Problem:
    path: str
    member: str | None
    reason: str


@dataclass(frozen=True, slots=True)
class Status:
    documents: int
    folders: list[FolderStatus]
    problems: list[Problem]
    exclusions: list[str]
    """The rules for all folders, without the built-in ones."""
    paused: bool
    size: int
    """Of the index, in bytes."""


@dataclass(frozen=True, slots=True)
class Progress:
    """Counts cover the work since the indexer was last idle."""

    state: str = "idle"
    """`idle`, `scanning`, `indexing`, `ocr`, `tidying`, `paused`, or `standby`: another process writes."""
    done: int = 0
    total: int = 0
    rate: float = 0.0
    """Files a second."""
    seconds_left: float | None = None
    message: str = ""
    """The last thing worth telling, such as a full disk or a rebuilt index."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a file is in the index, and why or why not."""

    path: str
    indexed: bool
    reason: str
