"""A *package* is a zip file of XML parts that make one document: Office, OpenDocument or EPUB."""

import posixpath
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import IO
from urllib.parse import unquote
from xml.etree import ElementTree

from desktop_search.extract.dates import iso_date
from desktop_search.extract.document import UnreadableError
from desktop_search.extract.formats import Source
from desktop_search.extract.limits import MAX_WHOLE_PART_SIZE, PIECE_SIZE, check_size
from desktop_search.extract.members import Member
from desktop_search.extract.problems import DAMAGED, LOCKED, shows_damage
from desktop_search.extract.readers.markup import TextCollector, local_name
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable


def open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    if is_locked(entry):
        raise UnreadableError(LOCKED)
    try:
        return archive.open(entry)
    except NotImplementedError:
        raise UnreadableError(Message(Unreadable.UNKNOWN_COMPRESSION)) from None


def is_locked(entry: zipfile.ZipInfo) -> bool:
    return bool(entry.flag_bits & 1)


def resolve(base: str, link: str) -> str:
    """The part that `link` points to from the part `base`."""
    link = unquote(link.partition("#")[0]).replace("\\", "/")
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(base), link)).lstrip("/")


class Package:
    """Part names are compared without case."""

    def __init__(self, source: Source) -> None:
        self.document = source.document
        self._budget = source.budget
        self._archive = zipfile.ZipFile(source.stream)
        self._entries = {entry.filename.lower().replace("\\", "/"): entry for entry in self._archive.filelist}

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def _entry(self, part: str) -> zipfile.ZipInfo:
        if part not in self:
            raise UnreadableError(DAMAGED)
        return self._entries[part.lower()]

    def blocks(self, part: str) -> Iterator[bytes]:
        entry = self._entry(part)
        self._budget.spend(size=entry.file_size)
        with open_entry(self._archive, entry) as stream:
            yield from iter(partial(stream.read, PIECE_SIZE), b"")

    def whole(self, part: str) -> bytes:
        check_size(self._entry(part).file_size, MAX_WHOLE_PART_SIZE)
        return b"".join(self.blocks(part))

    def tree(self, part: str) -> ElementTree.Element:
        """A small part as a tree; an empty one if the part is missing."""
        return ElementTree.fromstring(self.whole(part) if part in self else b"<missing/>")

    def text(self, part: str, collector: TextCollector) -> Iterator[str]:
        """A part's text. A damaged part is noted, and does not stop the others from being read."""
        try:
            yield from collector.read(self.blocks(part))
        except Exception as error:
            if not shows_damage(error):
                raise
            self.document.problem = DAMAGED
            yield "\n"

    def member(self, part: str) -> Member:
        entry = self._entry(part)
        return Member(posixpath.basename(part), partial(open_entry, self._archive, entry), entry.file_size)

    def describe(self, part: str) -> None:
        """Take the title, author and date from a part with Dublin Core elements."""
        try:
            elements = list(self.tree(part).iter())
        except ElementTree.ParseError:
            return
        fields = {local_name(element.tag): (element.text or "").strip() for element in reversed(elements)}
        self.document.title = fields.get("title", "")
        self.document.author = fields.get("initial-creator") or fields.get("creator", "")
        written = fields.get("created") or fields.get("creation-date") or fields.get("date", "")
        self.document.date = iso_date(written) or self.document.date
