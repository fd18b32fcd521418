"""Turns documents into the index's entries, and stored entries back into documents."""

import os
from collections.abc import Iterable

from desktop_search.extract import KINDS, Document, Mailroom, kind_of
from desktop_search.index.builder import Entry, SegmentBuilder
from desktop_search.index.catalogue import FileKey, FileRow, State, StoredEntry
from desktop_search.sync.workers.tasks import Done, NameTask

NOT_HASHED = 0


class FileEntries:
    """Adds one file's documents to a segment, in the order in which they were read."""

    def __init__(self, builder: SegmentBuilder, file: FileKey, size: int, mtime: int) -> None:
        self._builder = builder
        self._file = file
        self._size = size
        self._modified = mtime // 1_000_000_000
        self._mailroom = Mailroom()
        self._messages: dict[str | None, Entry] = {}

    def add(self, document: Document) -> None:
        self._builder.add_text(self._mailroom.text_of(document))
        entry = self._entry_of(document)
        self._builder.end_entry(entry)
        for member in self._mailroom.messages_around(document):
            if message := self._messages.get(member):
                message.has_attachments = True
        if document.kind == "mail":
            self._messages[document.member] = entry

    def _entry_of(self, document: Document) -> Entry:
        envelope, is_member = document.envelope, document.member is not None
        sent = envelope.sent if envelope else None
        return Entry(
            directory=self._file.directory,
            file_name=self._file.name,
            modified=self._modified if sent is None else int(sent),
            size=document.size or 0 if is_member else self._size,
            kind=KINDS.index(document.kind),
            member=document.member,
            title=document.title,
            author=document.author,
            date=None if document.date is None else int(document.date),
            problem=document.problem,
            fingerprint=document.fingerprint,
            paged=document.paged,
            withheld=document.withheld,
            awaits_ocr=document.awaits_ocr,
            named_by_subject=document.named_by_subject,
            sender=envelope.sender if envelope else "",
            recipients="\n".join(envelope.recipients) if envelope else "",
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
