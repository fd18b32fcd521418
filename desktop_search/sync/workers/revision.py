"""A *revision* applies today's rules to a segment's stored text, so offline folders gain them too.

Under new rules for terms every file is indexed again, and otherwise only those that come out differently.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby

from desktop_search.extract import Document, screen, without_secrets
from desktop_search.index import catalogue
from desktop_search.index.builder import SegmentBuilder
from desktop_search.index.catalogue import FileKey, StoredEntry
from desktop_search.index.chunks import stored_text
from desktop_search.index.layout import CHUNK_WORDS, shown_name
from desktop_search.index.segment import Segment, text_version_of
from desktop_search.sync.text_version import has_current_terms
from desktop_search.sync.workers.entries import FileEntries, document_of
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


def _lost_secrets(entry: StoredEntry, document: Document) -> bool:
    """Screening sets a new message, and only when it takes something out."""
    is_cut = document.withheld is not entry.withheld and bool(entry.length or entry.title or entry.author)
    return is_cut or document.member != entry.member


def _is_affected(db: sqlite3.Connection, entry: StoredEntry) -> bool:
    miscounts = []

    def counted() -> Iterator[str]:
        """Another version of Unicode may take other characters for letters, which shifts every position."""
        for number, chunk in enumerate(stored_text(db, entry)):
            words = min(entry.length - number * CHUNK_WORDS, CHUNK_WORDS)
            if not chunk.isascii() and len(find_words(chunk.encode())[0]) != words:
                miscounts.append(number)
            yield chunk

    document = screened(entry, counted())
    for _ in document.text:
        pass
    return bool(miscounts) or _lost_secrets(entry, document)


def _entries_of(db: sqlite3.Connection, segment: Segment) -> Iterator[StoredEntry]:
    ids = segment.column("id")[segment.live].tolist()
    for start in range(0, len(ids), _ENTRIES_PER_READ):
        yield from catalogue.entries_by_id(db, ids[start : start + _ENTRIES_PER_READ])


def revise(db: sqlite3.Connection, segment: Segment, builder: SegmentBuilder) -> Done:
    """An entry that is deleted meanwhile may come out cut short, and the writer then drops it."""
    done = Done(is_unread=segment.unread)
    has_old_terms = not has_current_terms(text_version_of(db, segment.id))
    for key, group in groupby(_entries_of(db, segment), lambda entry: FileKey(entry.directory, entry.name)):
        entries, file = list(group), catalogue.file_row(db, *key)
        if file is None or not (has_old_terms or any(_is_affected(db, entry) for entry in entries)):
            continue
        adding = FileEntries(builder, key, file.size, file.mtime)
        for entry in entries:
            document = screened(entry, stored_text(db, entry))
            adding.add(document)
            done.revised.append(entry.id)
            done.found_secrets |= _lost_secrets(entry, document)
    done.segment, done.entries = builder.finish()
    return done
