"""A *revision* applies today's rules to a segment's stored text, so offline folders gain them too.

Only the entries that come out differently are indexed again.
"""

import sqlite3
from collections.abc import Iterable, Iterator

from desktop_search.extract import Document, screen, without_secrets
from desktop_search.index import catalogue
from desktop_search.index.builder import SegmentBuilder
from desktop_search.index.catalogue import FileKey, StoredEntry
from desktop_search.index.chunks import stored_text
from desktop_search.index.layout import CHUNK_WORDS, shown_name
from desktop_search.index.segment import Segment
from desktop_search.sync.workers.entries import document_of, entry_of
from desktop_search.sync.workers.tasks import Done
from desktop_search.text.boundaries import find_words

_ENTRIES_PER_READ = 2000
"""Few queries, and little memory."""


def screened(entry: StoredEntry, text: Iterable[str]) -> Document:
    """The entry as today's readers would give it. Use its text up before looking at the rest."""
    document = document_of(entry, text)
    # A message is named after its subject, and its attachments after it.
    document.member = entry.member and without_secrets(entry.member)
    document.text = screen(shown_name(entry.name, entry.member), document)
    return document


class _Inspection:
    """What is wrong with one entry."""

    def __init__(self, db: sqlite3.Connection, entry: StoredEntry) -> None:
        self.is_misaligned = False
        document = screened(entry, self._counted(stored_text(db, entry), entry.length))
        document.withheld = None
        for _ in document.text:
            pass
        is_cut = document.withheld is not None and bool(entry.length or entry.title or entry.author)
        self.has_secrets = is_cut or document.member != entry.member

    def _counted(self, chunks: Iterable[str], words: int) -> Iterator[str]:
        """Another version of Unicode may take other characters for letters, which shifts every position."""
        for chunk in chunks:
            if not chunk.isascii() and len(find_words(chunk.encode())[0]) != min(words, CHUNK_WORDS):
                self.is_misaligned = True
            words -= CHUNK_WORDS
            yield chunk


def revise(db: sqlite3.Connection, segments: list[Segment], builder: SegmentBuilder) -> Done:
    """An entry that is deleted meanwhile may come out cut short, and the writer then drops it."""
    done = Done()
    ids = [number for segment in segments for number in segment.column("id")[segment.live].tolist()]
    for start in range(0, len(ids), _ENTRIES_PER_READ):
        for entry in catalogue.entries_by_id(db, ids[start : start + _ENTRIES_PER_READ]):
            found = _Inspection(db, entry)
            if not (found.has_secrets or found.is_misaligned):
                continue
            file = catalogue.file_row(db, entry.directory, entry.name)
            document = screened(entry, stored_text(db, entry))
            builder.add_text(document.text)
            key = FileKey(entry.directory, entry.name)
            builder.end_entry(entry_of(key, entry.size, file.mtime if file else 0, document))
            done.revised.append(entry.id)
            done.found_secrets |= found.has_secrets
    done.segment, done.entries = builder.finish()
    return done
