"""What the scheduler is told, and what it answers."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from desktop_search.index.catalogue import FileKey
from desktop_search.messages import Message
from desktop_search.sync.scheduling.backlog import PendingFile
from desktop_search.sync.scheduling.work import Work


class Need(Enum):
    """Why a file has to be read."""

    NEW = auto()
    CHANGED = auto()
    AGAIN = auto()
    """It is as it was, but a reader is better now, or what went wrong may have passed."""
    OCR = auto()


class Difference(NamedTuple):
    """A file whose row in the catalogue is missing or out of date."""

    name: bytes
    size: int
    mtime: int
    need: Need


class Conditions(NamedTuple):
    cores: int
    free_workers: int
    scanning: bool = False
    """A scan may still bring many files."""
    erasing: bool = False


class Outcome(NamedTuple):
    """Of a task that a worker has finished."""

    seconds: float = 0.0
    stored_bytes: int = 0
    vanished: frozenset[FileKey] = frozenset()
    awaiting_ocr: frozenset[FileKey] = frozenset()


@dataclass(eq=False, slots=True)
class Assignment:
    """A command: give a free worker this work. It then stands for the task until that ends."""

    work: Work
    started: float
    files: list[PendingFile] = field(default_factory=list)
    segments: list[int] = field(default_factory=list)
    volume: bytes = b""
    seconds: float = 0.0
    text_bytes: int = 0
    weight: int = 0
    is_stalled: bool = False
    """Its worker waits for a disk, so it takes no core."""


@dataclass(frozen=True, slots=True)
class Hire:
    """Have this many workers."""

    workers: int


@dataclass(frozen=True, slots=True)
class Hurry:
    """Ask its worker to hand back the files that it has not started."""

    assignment: Assignment


@dataclass(frozen=True, slots=True)
class Cancel:
    """Stop its worker. The scheduler has already forgotten it."""

    assignment: Assignment


@dataclass(frozen=True, slots=True)
class Look:
    """Compare these files with the disk again."""

    files: list[FileKey]


@dataclass(frozen=True, slots=True)
class GiveUpOcr:
    file: FileKey
    problem: Message


Command = Assignment | Hire | Hurry | Cancel | Look | GiveUpOcr
