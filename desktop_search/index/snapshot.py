"""A *snapshot* is the index at one moment. It numbers the entries of all segments in one row of *docs*."""

import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from desktop_search.index import catalogue, database, storage
from desktop_search.index.cache import Cache
from desktop_search.index.catalogue import Directory, Meta, StoredEntry
from desktop_search.index.chunks import cut_chunk
from desktop_search.index.layout import CHUNK_WORDS, COLUMNS
from desktop_search.index.segment import Segment, SegmentState, list_segments
from desktop_search.messages.failures import Damage
from desktop_search.text.languages import LANGUAGES, members_of

T = TypeVar("T")
_CACHE_BYTES = 96_000_000


class HiddenIds(NamedTuple):
    entries: list[int]
    directories: frozenset[int]


class Snapshot:
    def __init__(self, db: sqlite3.Connection, cache: Cache, shared: dict[Hashable, Any], meta: Meta) -> None:
        self.db = db
        self.cache = cache
        """Outlives this snapshot: keep in it only what is true of a segment for ever."""
        self.meta = meta
        self._shared = shared

    @cached_property
    def segments(self) -> list[Segment]:
        states = self.remember("segments", lambda: list_segments(self.db))
        return [Segment(self.db, self.cache, state) for state in states]

    def without(self, key: Hashable, find: Callable[[], HiddenIds]) -> "Snapshot":
        """As if what has those ids were deleted. `key` names the choice, which is worked out once."""

        def hide() -> dict[Hashable, Any]:
            ids, directories = find()
            states = [
                SegmentState(part.id, part.live & ~np.isin(part.column("id"), ids), part.base, part.unread)
                for part in self.segments
            ]
            return {"segments": states, "hidden_directories": directories}

        return Snapshot(self.db, self.cache, self.remember(("without", key), hide), self.meta)

    @property
    def hidden_directories(self) -> frozenset[int]:
        return self.remember("hidden_directories", frozenset[int])

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Work something out once for all snapshots of the same state of the index."""
        if key not in self._shared:
            self._shared[key] = compute()
        return self._shared[key]

    def __len__(self) -> int:
        return len(self.live)

    @property
    def live(self) -> np.ndarray:
        return self.remember(
            "live", lambda: np.concatenate([np.zeros(0, bool), *(s.live for s in self.segments)])
        )

    @property
    def has_dead(self) -> bool:
        return self.remember("has_dead", lambda: not self.live.all())

    @property
    def is_unread(self) -> np.ndarray:
        """Whether each doc is a file that is listed by its name until it is read."""

        def compute() -> np.ndarray:
            flags = np.array([segment.unread for segment in self.segments], bool)
            return flags.repeat([len(segment) for segment in self.segments])

        return self.remember("is_unread", compute)

    def column(self, name: str) -> np.ndarray:
        empty = np.zeros(0, COLUMNS[name])
        return self.remember(name, lambda: np.concatenate([empty, *(s.column(name) for s in self.segments)]))

    def count_blocks(self, low: bytes, high: bytes) -> int:
        """What reading the text's words from `low` up to `high` would cost."""
        return sum(len(blocks) for part in self.segments for blocks in part.block_ranges("text", low, high))

    def by_segment(self, docs: np.ndarray) -> Iterator[tuple[Segment, np.ndarray]]:
        """Each segment that holds some of the sorted `docs`, with their numbers in it."""
        cuts = docs.searchsorted([*(segment.base for segment in self.segments), len(self)]).tolist()
        for segment, start, end in zip(self.segments, cuts, cuts[1:], strict=False):
            if start < end:
                yield segment, docs[start:end] - segment.base

    def values(self, name: str, docs: np.ndarray) -> np.ndarray:
        """`column(name)[docs]`, without joining the column for the sake of a few."""
        if name in self._shared or len(docs) > 1000 or len(self) < 200_000:
            return self.column(name).take(docs)
        order = docs.argsort()
        values = np.empty(len(docs), COLUMNS[name])
        if len(docs):
            values[order] = np.concatenate(
                [part.column(name)[local] for part, local in self.by_segment(docs[order])]
            )
        return values

    @property
    def is_document(self) -> np.ndarray:
        return self.remember("is_document", lambda: self.live & (self.column("length") > 0))

    @property
    def documents(self) -> int:
        return self.remember("documents", lambda: int(np.count_nonzero(self.is_document)))

    @property
    def mean_length(self) -> float:
        def compute() -> float:
            return int((self.column("length") * self.live).sum(dtype=np.int64)) / max(self.documents, 1)

        return self.remember("mean_length", compute)

    @property
    def languages(self) -> np.ndarray:
        """Each doc's place in `LANGUAGES`."""
        return self.remember("resolved_languages", self._resolve_languages)

    def _resolve_languages(self) -> np.ndarray:
        """Where a text does not tell, the commonest fitting language of its directory, then of the index.

        This is settled when searching, so that it does not depend on the order in which files came.
        """
        masks = self.column("languages")
        resolved = np.bitwise_count(masks - np.uint64(1))
        certain = np.bitwise_count(masks) == 1
        open_docs = np.flatnonzero(~certain)
        if not len(open_docs):
            return resolved
        directories = self.column("directory")
        voters = np.flatnonzero(certain & self.live)
        width = len(LANGUAGES)
        votes = directories[voters].astype(np.intp) * width + resolved[voters]
        in_index = np.bincount(resolved[voters], minlength=width)
        open_masks, mask_of = np.unique(masks[open_docs], return_inverse=True)
        cases, case_of = np.unique(
            directories[open_docs].astype(np.int64) << 32 | mask_of, return_inverse=True
        )
        in_directory = np.bincount(votes, minlength=(int(directories.max()) + 1) * width).reshape(-1, width)
        support = 1 + in_directory[cases >> 32] + in_index / (len(voters) + 1)
        resolved[open_docs] = (support * members_of(open_masks[cases.astype(np.uint32)])).argmax(axis=1)[
            case_of
        ]
        return resolved

    def directories(self) -> list[Directory]:
        def load() -> tuple[list[Directory], int]:
            found = catalogue.all_directories(self.db)
            return found, 100 * len(found)

        return self.cache.get(("directories", self.meta["directory_generation"]), load)

    def entries(self, docs: np.ndarray) -> list[StoredEntry]:
        found = catalogue.entries_by_id(self.db, self.values("id", docs).tolist())
        if len(found) != len(docs):
            raise database.damaged(Damage.CATALOGUE)
        return found

    def docs_of(self, ids: list[int]) -> np.ndarray:
        """The live docs with those entry ids, in rising order."""
        return np.flatnonzero(np.isin(self.column("id"), ids) & self.live)

    def text(self, entry: StoredEntry, first: int, end: int) -> tuple[int, bytes]:
        """Stored text that holds at least the words from `first` up to `end`, and its own first word."""
        end = min(end, entry.length)
        stretches = []
        for chunk in range(first // CHUNK_WORDS, (end - 1) // CHUNK_WORDS + 1):
            row = self.db.execute(
                "SELECT marks, data FROM chunks WHERE id = ?", (entry.first_chunk + chunk,)
            ).fetchone()
            if row is None:
                raise database.damaged(Damage.MISSING_PART)
            base = chunk * CHUNK_WORDS
            word, text = cut_chunk(row[0], row[1], max(first - base, 0), end - base)
            stretches.append((base + word, text))
        return (stretches[0][0], b"".join(text for _, text in stretches)) if stretches else (0, b"")


class Reader:
    """Hands out snapshots to any thread, and follows the database when it is created or rebuilt."""

    def __init__(self, index_dir: Path, cache_bytes: int = _CACHE_BYTES) -> None:
        self._index_dir = index_dir
        self._cache_bytes = cache_bytes
        self._lock = threading.Lock()
        self._idle: list[sqlite3.Connection] = []
        self._inode: int | None = None
        self._identity: int | None = None
        self._generation: int | None = None
        self._cache = Cache(cache_bytes)
        self._shared: dict[Hashable, Any] = {}

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        """A connection outside any transaction."""
        inode = storage.file_identity(self._index_dir)
        if inode != self._inode:
            self.close()
        with self._lock:
            self._inode = inode
            db = self._idle.pop() if self._idle else None
        with database.explained():
            db = db or database.open_for_reading(self._index_dir)
            reusable = not isinstance(db, database.SingleUse)
            try:
                yield db
                db.rollback()
            except BaseException:
                reusable = False
                raise
            finally:
                with self._lock:
                    if reusable and inode == self._inode:
                        self._idle.append(db)
                    else:
                        db.close()

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        with self.connection() as db:
            db.execute("BEGIN")
            meta = catalogue.meta(db)
            with self._lock:
                if meta["identity"] != self._identity:
                    self._identity, self._generation, self._cache = (
                        meta["identity"],
                        None,
                        Cache(self._cache_bytes),
                    )
                if meta["generation"] != self._generation:
                    self._generation, self._shared = meta["generation"], {}
                cache, shared = self._cache, self._shared
            yield Snapshot(db, cache, shared, meta)

    def close(self) -> None:
        with self._lock:
            self._inode = None
            while self._idle:
                self._idle.pop().close()
