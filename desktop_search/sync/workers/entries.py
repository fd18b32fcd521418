"""Turns documents into the index's entries, and stored entries back into documents."""

import os
import unicodedata
from collections.abc import Iterable

from desktop_search.extract import KINDS, SECRETS_VERSION, Document, kind_of
from desktop_search.index.builder import Entry, SegmentBuilder
from desktop_search.index.catalogue import FileKey, FileRow, State, StoredEntry
from desktop_search.sync.workers.tasks import Done, NameTask

TEXT_VERSION = f"secrets {SECRETS_VERSION}, Unicode {unicodedata.unidata_version}"
"""What decides which words a stored text has. A segment that was made under another is revised."""
NOT_HASHED = 0


def entry_of(file: FileKey, size: int, mtime: int, document: Document) -> Entry:
    date = None if document.date is None else int(document.date)
    is_message = document.member is not None and (document.fingerprint or document.kind == "mail")
    return Entry(
        directory=file.directory,
        file_name=file.name,
        modified=date if is_message and date is not None else mtime // 1_000_000_000,
        size=size if document.member is None else document.size or 0,
        kind=KINDS.index(document.kind),
        member=document.member,
        title=document.title,
        author=document.author,
        date=date,
        problem=document.problem,
        fingerprint=document.fingerprint,
        paged=document.paged,
        withheld=document.withheld,
        awaits_ocr=document.awaits_ocr,
        named_by_subject=document.named_by_subject,
    )


def document_of(entry: StoredEntry, text: Iterable[str]) -> Document:
    return Document(
        text=text,
        member=entry.member,
        kind=KINDS[entry.kind],
        title=entry.title,
        author=entry.author,
        date=entry.date,
        size=entry.size,
        paged=entry.pages is not None,
        problem=entry.problem,
        fingerprint=entry.fingerprint,
        withheld=entry.withheld,
        awaits_ocr=entry.awaits_ocr,
        named_by_subject=entry.named_by_subject,
    )


def list_names(task: NameTask, builder: SegmentBuilder) -> Done:
    done = Done()
    for directory, name, size, mtime in task.files:
        builder.add_name(
            Entry(directory, name, mtime // 1_000_000_000, size, KINDS.index(kind_of(os.fsdecode(name))))
        )
        done.files.append(FileRow(directory, name, size, mtime, 0, 0, NOT_HASHED, "", State.UNREAD, False))
    done.segment, done.entries = builder.finish()
    return done
