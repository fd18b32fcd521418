"""What the index holds and what the indexer is doing. Attribute names are the keys of the commands' JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

IndexerState = Literal[
    "idle", "waiting", "scanning", "indexing", "ocr", "tidying", "erasing", "upgrading", "rebuilding",
    "paused", "standby", "failed",
]  # fmt: skip
"""`waiting`: only resting files are left. `standby`: another process writes. `failed`: it will try again."""


@dataclass(frozen=True, slots=True)
class FolderStatus:
    path: str
    offline: bool
    paused: bool
    pictures: bool
    """Whether its pictures are read with Tesseract."""
    documents: int
    exclusions: list[str]
    offline_paths: list[str]
    """The folders inside it that are offline, such as an unplugged drive."""
    gitignore: bool
    """Whether it obeys its `.gitignore` files."""
    has_working_tree: bool
    """Whether it holds one of Git's."""


@dataclass(frozen=True, slots=True)
class Problem:
    path: str
    member: str | None
    reason: str
    code: str
    """Names the reason for programs."""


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
    unread: int
    """Files that are found by their names only until they are read."""
    withheld: list[Problem]
    """The files whose secrets were kept out."""
    erasing: bool
    """An erasure is under way, or was interrupted. Searches already leave its files out."""
    erasures: int
    """How many have finished."""


@dataclass(frozen=True, slots=True)
class Progress:
    """Counts cover the work since the indexer was last idle."""

    state: IndexerState = "idle"
    done: int = 0
    total: int = 0
    rate: float = 0.0
    """Files a second."""
    seconds_left: float | None = None
    message: str = ""
    """The last thing worth telling, such as a full disk or a rebuilt index."""
    resting: int = 0
    """Files that change too often to be read each time."""


ProgressCallback = Callable[[Progress], None]
"""Told now and then what the indexer is doing."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a file is in the index, and why or why not."""

    path: str
    indexed: bool
    reason: str


@dataclass(frozen=True, slots=True)
class Exclusion:
    """What came of excluding one pattern or path."""

    given: str
    files: int
    """How many files and members it erased."""
    is_new: bool
