"""An *item* is a document as the window shows it, whichever view listed it."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from desktop_search.extract import kind_of
from desktop_search.gui.display import one_line
from desktop_search.gui.language import tr
from desktop_search.paths import is_within
from desktop_search.search.results import Hit


def folder_name(path: str) -> str:
    return one_line(os.path.basename(path) or path)


def short_path(path: str, roots: Iterable[str]) -> str:
    """The path from the name of its indexed folder on."""
    for root in sorted(roots, key=len):
        if is_within(path, root):
            return one_line(path[len(os.path.join(os.path.dirname(root), "")) :] or path)
    return home_path(path)


def home_path(path: str) -> str:
    home = os.path.join(os.path.expanduser("~"), "")
    return one_line("~" + os.sep + path[len(home) :] if path.startswith(home) else path)


def person_name(person: str) -> str:
    """The name in `Ann Lee <ann@example.org>`, or the address if there is none."""
    return one_line(person.partition("<")[0].strip(' "') or person.strip("<> "))[:100]


class ItemKey(NamedTuple):
    """Unlike an id, this stays the same when the file is edited."""

    path: str
    member: str | None


@dataclass(frozen=True, slots=True)
class FileItem:
    id: int
    path: str
    member: str | None = None
    hit: Hit | None = None
    """Set when a search found it."""
    own_title: str = ""

    @classmethod
    def of(cls, hit: Hit) -> "FileItem":
        return cls(hit.id, hit.path, hit.member, hit, hit.title)

    @property
    def key(self) -> ItemKey:
        return ItemKey(self.path, self.member)

    @property
    def name(self) -> str:
        return one_line(self.member.rsplit("/", 1)[-1] if self.member else os.path.basename(self.path))

    @property
    def title(self) -> str:
        if title := one_line(self.own_title[:300]).strip():
            return title
        # In a mailbox, a message's name is only a hash.
        is_message = self.member and self.hit and self.hit.sender and self.kind == "mail"
        return tr("(no subject)") if is_message else self.name

    @property
    def is_folder(self) -> bool:
        return self.kind == "folder"

    @property
    def kind(self) -> str:
        return self.hit.kind if self.hit else kind_of(self.name)

    @property
    def icon(self) -> str:
        return "folder" if self.is_folder else f"kind-{self.kind}"

    def location(self, roots: Iterable[str] | None = None) -> str:
        """Where it is: in short if the indexed folders are given, else in full."""
        path = one_line(self.path) if roots is None else short_path(self.path, roots)
        return f"{path} › {one_line(self.member)}" if self.member else path

    def subtitle(self, roots: Iterable[str]) -> str:
        """The short location, without the name if the title already gives it. Mail names its sender."""
        if self.hit and self.hit.sender:
            place = short_path(self.path, roots)
            if message := self.hit.attached_to:
                steps = (place, one_line(message.title[:100]), "" if self.title == self.name else self.name)
                place = " › ".join(filter(None, steps))
            return f"{person_name(self.hit.sender)}  ·  {place}"
        location = self.location(roots)
        return location.removesuffix(self.name).rstrip("/\\ ›") if self.title == self.name else location
