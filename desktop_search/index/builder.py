"""Builds one segment from the texts of a batch of entries. Runs in a worker."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

import numpy as np
import xxhash

from desktop_search.index import layout
from desktop_search.index.blocks import Block, encode_run
from desktop_search.index.catalogue import EntryRow, encode_member
from desktop_search.index.chunks import encode_chunks
from desktop_search.index.layout import CHUNK_WORDS, COLUMNS, MOST_POSITIONS, SLOT
from desktop_search.index.merge import Cursor, merge_field
from desktop_search.index.packing import gaps, pack
from desktop_search.index.postings import NO_NUMBERS, NO_POSTINGS, NO_RUN, Postings, Run
from desktop_search.index.segment_writer import NewSegment, SegmentWriter, Stage
from desktop_search.messages import Message
from desktop_search.messages.problems import encode_problem
from desktop_search.text import languages
from desktop_search.text.boundaries import Words, find_words
from desktop_search.text.parts import SHORTEST_NAME_PART, SHORTEST_PART, find_parts
from desktop_search.text.ranges import offsets_of, spread
from desktop_search.text.values import find_values
from desktop_search.text.vocabulary import number_words

RUN_BYTES = 20_000_000
"""Text that is inverted at once. A batch with more goes through a temporary file."""
_PART_BYTES = 8_000_000
"""A longer text is inverted in parts of this size, which bounds memory."""
_LONGEST_LABEL = 500
"""Some programs put a whole document into its title."""
_NO_LABELS = (b"",) * (len(layout.LABELS) - 1)


class TooManyWordsError(Exception):
    """A segment's positions must fit in 32 bits."""


@dataclass(slots=True)
class Entry:
    """What is known of an entry besides its text."""

    directory: int
    file_name: bytes
    modified: int
    size: int
    kind: int = 0
    member: str | None = None
    title: str = ""
    author: str = ""
    date: int | None = None
    problem: Message | None = None
    fingerprint: int = 0
    paged: bool = False
    withheld: Message | None = None
    awaits_ocr: bool = False
    named_by_subject: bool = False
    sender: str = ""
    recipients: str = ""
    """A line for each header."""
    has_attachments: bool = False


@dataclass(slots=True)
class _Draft:
    """An entry on its way into the segment."""

    entry: Entry = field(init=False)
    labels: tuple[bytes, ...] = ()
    """Its text in each of `layout.LABELS`; empty until all its own text has come."""
    text_hash: int = 0
    length: int = 0
    slots: int = 0
    languages: int = 0
    language_is_guessed: bool = False
    first_chunk: int = 0
    line: int = 1
    """The one in which the next part of a long text starts."""
    page_starts: list[np.ndarray] = field(default_factory=list)


def _tidy(label: str) -> str:
    return " ".join(label[:_LONGEST_LABEL].encode(errors="replace").decode().split()) if label else ""


def _invert(name: str, words: Words, first_positions: np.ndarray) -> dict[str, Run]:
    """The runs of a field, and of those that are derived from it."""
    keys, numbers = number_words(words.text, words.starts, words.ends)
    positions = spread(first_positions, words.counts, np.uint32)
    runs = {name: Run.invert(keys, numbers, positions)}
    if name in layout.SEARCHED:
        shortest = SHORTEST_NAME_PART if name == "name" else SHORTEST_PART
        derived = {
            layout.PARTS[name]: find_parts(words, keys, numbers, shortest),
            layout.VALUES[name]: find_values(words, keys, numbers),
        }
        for other, found in derived.items():
            runs[other] = Run.invert(found.keys, found.numbers, positions[found.words])
    return runs


class SegmentBuilder:
    """For each entry call `add_text`, then `end_entry` once its title and the rest are known."""

    def __init__(self, batch: int, stage: Stage, scratch_folder: Path) -> None:
        self._batch = batch
        self._stage = stage
        self._scratch_folder = scratch_folder
        self._drafts: list[_Draft] = []
        self._settled = 0
        """Drafts before this one have all their positions."""
        self._texts: list[bytes] = []
        """One for each later draft."""
        self._waiting_bytes = 0
        self._next_slot = 0
        self._owners = NO_NUMBERS
        self._next_chunk = layout.first_row(batch)
        self._scratch: IO[bytes] | None = None
        self._spills: dict[str, list[list[int]]] = {name: [] for name in layout.FIELDS}
        self.text_bytes = 0

    def add_text(self, pieces: Iterable[str]) -> None:
        if self._waiting_bytes > RUN_BYTES:
            self._spill()
        draft = _Draft()
        self._drafts.append(draft)
        digest = xxhash.xxh3_64()
        held: list[bytes] = []
        size, limit = 0, _PART_BYTES
        for piece in pieces:
            data = piece.encode(errors="replace")
            digest.update(data)
            held.append(data)
            size += len(data)
            self.text_bytes += len(data)
            while size > limit:
                rest = self._spill_part(b"".join(held), limit)
                limit = _PART_BYTES if len(rest) < size else 2 * limit
                held, size = [rest], len(rest)
        self._texts.append(b"".join(held))
        self._waiting_bytes += size + SLOT * 8
        draft.text_hash = digest.intdigest()

    def add_name(self, entry: Entry) -> None:
        """An entry without text, title or author."""
        draft = _Draft(
            labels=(layout.shown_name(entry.file_name, None).encode(errors="replace"), *_NO_LABELS)
        )
        draft.entry = entry
        self._drafts.append(draft)
        self._texts.append(b"")

    def end_entry(self, entry: Entry) -> None:
        draft = self._drafts[-1]
        draft.entry = entry
        entry.title, entry.author = _tidy(entry.title), _tidy(entry.author)
        name = layout.shown_name(entry.file_name, entry.member)[:_LONGEST_LABEL]
        entry.sender, entry.recipients = (
            _tidy(entry.sender),
            entry.recipients.encode(errors="replace").decode(),
        )
        others = (entry.title, entry.author, entry.sender, entry.recipients)
        draft.labels = (name.encode(errors="replace"), *map(str.encode, others))

    def finish(self) -> tuple[NewSegment | None, list[EntryRow]]:
        if not self._drafts:
            return None, []
        if self._scratch is None:
            runs, postings = self._make_runs()
            writer = self._new_writer()
            for name, run in runs.items():
                writer.add(name, run, postings if name == "text" else None)
        else:
            self._spill()
            writer = self._new_writer()
            with self._scratch:
                for name, spills in self._spills.items():
                    merge_field(name, [Cursor(self._read_spill(offsets)) for offsets in spills], writer)
        return writer.finish(), list(self._rows())

    def _new_writer(self) -> SegmentWriter:
        names = [layout.searched_name(draft.labels[0].decode()) for draft in self._drafts]
        return SegmentWriter(self._batch, self._columns(names), names, self._stage)

    def _spill_part(self, text: bytes, limit: int) -> bytes:
        """Invert the whole chunks in the first `limit` bytes of an unfinished text. Returns the rest."""
        starts, _ = find_words(text[:limit].decode(errors="ignore").encode())
        words = (len(starts) - 1) // CHUNK_WORDS * CHUNK_WORDS
        if words <= 0:
            return text
        cut = int(starts[words])
        self._texts.append(text[:cut])
        self._spill()
        return text[cut:]

    def _make_runs(self) -> tuple[dict[str, Run], Postings]:
        """A run for each field of the waiting texts, and the postings of their text."""
        drafts = self._drafts[self._settled :]
        runs = dict.fromkeys(layout.FIELDS, NO_RUN)
        if not drafts:
            return runs, NO_POSTINGS
        words = Words(self._texts)
        self._texts, self._waiting_bytes = [], 0
        labels = [
            Words([d.labels[at] if d.labels else b"" for d in drafts]) for at in range(len(layout.LABELS))
        ]
        earlier = np.array([draft.length for draft in drafts])
        slots = layout.slots_for(
            np.max([earlier + words.counts, *(label.counts for label in labels)], axis=0)
        )
        starts = (offsets_of(slots) + self._next_slot) * SLOT
        if starts[-1] > MOST_POSITIONS:
            raise TooManyWordsError

        self._store_text(drafts, words)
        runs |= _invert("text", words, starts[:-1] + earlier)
        for name, label in zip(layout.LABELS, labels, strict=True):
            runs |= _invert(name, label, starts[:-1])
        self._owners = np.concatenate([np.zeros(self._next_slot, np.uint32), layout.owners_of(slots)])
        postings = runs["text"].postings(self._owners)
        masks, guessed = languages.detect(postings.keys, postings.select, words)
        for draft, count, taken, mask, is_guessed in zip(
            drafts, words.counts.tolist(), slots.tolist(), masks.tolist(), guessed.tolist(), strict=True
        ):
            draft.length += count
            draft.slots = taken
            if not draft.languages:
                draft.languages, draft.language_is_guessed = mask, is_guessed
        finished = len(drafts) - (not drafts[-1].labels)
        self._settled += finished
        self._next_slot += int(slots[:finished].sum())
        return runs, postings

    def _store_text(self, drafts: list[_Draft], words: Words) -> None:
        text, bounds, firsts = words.text, words.bounds.tolist(), words.firsts.tolist()
        for at, draft in enumerate(drafts):
            start, end = bounds[at], bounds[at + 1] - 1
            word_starts = words.starts[firsts[at] : firsts[at + 1]]
            draft.first_chunk = draft.first_chunk or self._next_chunk
            for chunk in encode_chunks(text, start, end, word_starts, draft.line):
                self._stage("chunks", (self._next_chunk, *chunk))
                self._next_chunk += 1
            if not draft.labels:
                draft.line += text.count(b"\n", start, end)
            if not draft.labels or draft.entry.paged:
                breaks = np.flatnonzero(np.frombuffer(text, np.uint8)[start:end] == ord("\f")) + start
                draft.page_starts.append(word_starts.searchsorted(breaks) + draft.length)

    def _spill(self) -> None:
        if self._scratch is None:
            self._scratch = tempfile.TemporaryFile(dir=self._scratch_folder)  # noqa: SIM115 (`finish` closes it)
        runs, text_postings = self._make_runs()
        for name, run in runs.items():
            if run.keys:
                offsets = []
                for _, block in encode_run(
                    run, text_postings if name == "text" else run.postings(self._owners)
                ):
                    offsets.append(self._scratch.tell())
                    pickle.dump(block, self._scratch)
                self._spills[name].append(offsets)

    def _read_spill(self, offsets: list[int]) -> Iterator[Block]:
        assert self._scratch
        for offset in offsets:
            self._scratch.seek(offset)
            yield pickle.load(self._scratch)

    def _columns(self, names: list[bytes]) -> layout.Columns:
        drafts = self._drafts
        entries = [draft.entry for draft in drafts]
        written = (draft.labels[0] for draft in drafts)
        extensions = [name.rpartition(b".")[2].decode() if b"." in name else "" for name in written]
        values = {
            "id": np.arange(len(drafts)) + layout.first_row(self._batch),
            "extension": list(map(layout.extension_code, extensions)),
            "name_order": np.array(names, "S8").view(">u8"),
            **{
                n: [getattr(d, n) for d in drafts]
                for n in ("slots", "length", "languages", "language_is_guessed", "text_hash")
            },
            **{
                n: [getattr(e, n) for e in entries]
                for n in ("directory", "kind", "modified", "size", "has_attachments")
            },
        }
        return {name: np.array(column, COLUMNS[name]) for name, column in values.items()}

    def _rows(self) -> Iterator[EntryRow]:
        for number, draft in enumerate(self._drafts, layout.first_row(self._batch)):
            entry = draft.entry
            pages = (
                pack(gaps(np.concatenate(draft.page_starts))) if entry.paged and draft.page_starts else None
            )
            yield EntryRow(
                id=number,
                directory=entry.directory,
                name=entry.file_name,
                member=encode_member(entry.member),
                kind=entry.kind,
                size=entry.size,
                title=entry.title,
                author=entry.author,
                date=entry.date,
                problem=encode_problem(entry.problem),
                fingerprint=entry.fingerprint,
                first_chunk=draft.first_chunk,
                length=draft.length,
                pages=pages,
                withheld=encode_problem(entry.withheld),
                awaits_ocr=entry.awaits_ocr,
                named_by_subject=entry.named_by_subject,
                sender=entry.sender,
                recipients=entry.recipients,
            )
