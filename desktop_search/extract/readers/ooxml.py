"""What docx, xlsx and pptx share: parts that link to each other, and their words for text."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from desktop_search.extract.document import UnreadableError
from desktop_search.extract.formats import Source
from desktop_search.extract.limits import MAX_STRUCTURE_DEPTH
from desktop_search.extract.members import Member
from desktop_search.extract.problems import DAMAGED
from desktop_search.extract.readers.markup import Attributes, Role, TextCollector, Vocabulary
from desktop_search.extract.readers.package import Package, resolve

_VOCABULARY: Vocabulary = {
    "t": Role.TEXT,
    "p": Role.PARAGRAPH,
    "br": "\n",
    "cr": "\n",
    "tab": "\t",
    "ptab": "\t",
    "noBreakHyphen": "-",
    "tabs": Role.SKIPPED,
    "tabLst": Role.SKIPPED,
    "txbxContent": Role.ASIDE,
    "drawing": Role.ASIDE,
    "rt": Role.ASIDE,  # Ruby.
    "rPh": Role.SKIPPED,  # The pronunciation that Excel keeps but does not show.
    "Fallback": Role.SKIPPED,  # The same content again, for older programs.
    "moveFrom": Role.SKIPPED,
    "text": Role.TEXT_PARAGRAPH,  # Comments on cells and slides.
    "c:v": Role.TEXT_PARAGRAPH,  # Labels in charts.
    "cx:pt": Role.TEXT_PARAGRAPH,
    "c:numCache": Role.SKIPPED,
    "cx:numDim": Role.SKIPPED,
}

_TEXT_LINKS = {
    "header", "footer", "footnotes", "endnotes", "comments", "threadedComment", "notesSlide",
    "drawing", "chart", "chartEx", "chartUserShapes", "diagramData",
}  # fmt: skip
_EMBEDDING_LINKS = {"package", "oleObject", "aFChunk"}


class Link(NamedTuple):
    type: str
    part: str


class _OfficeText(TextCollector):
    def start(self, name: str, attributes: Attributes) -> None:
        super().start(name, attributes)
        if name == "v:textpath":  # WordArt and watermarks.
            self.add_aside(attributes.get("string", ""))


class OfficePackage(Package):
    def __init__(self, source: Source, usual_main: str) -> None:
        super().__init__(source)
        top = {link.type: link.part for link in self.links("").values()}
        self.main = top.get("officeDocument", usual_main)
        if self.main not in self:
            raise UnreadableError(DAMAGED)
        self.describe(top.get("core-properties", "docProps/core.xml"))
        self._seen: set[str] = set()
        self._embedded: list[str] = []

    def links(self, part: str) -> dict[str, Link]:
        """A part's links to other parts, by id. Links to anything outside the file are left out."""
        folder, name = posixpath.split(part)
        return {
            link.get("Id", ""): Link(
                posixpath.basename(link.get("Type", "")), resolve(part, link.get("Target", ""))
            )
            for link in self.tree(posixpath.join(folder, "_rels", f"{name}.rels"))
            if link.get("TargetMode") != "External"
        }

    def linked(self, part: str, link_type: str) -> list[str]:
        return [
            link.part for link in self.links(part).values() if link.type == link_type and link.part in self
        ]

    def listed(self, tag: str) -> Iterator[tuple[Element, str]]:
        """The sheets or slides that the main part lists, in order, each with its part."""
        links = self.links(self.main)
        for element in self.tree(self.main).iterfind(f"*/{{*}}{tag}"):
            link_id = next((value for key, value in element.items() if key.endswith("}id")), "")
            if link_id in links:
                yield element, links[link_id].part

    def first_visit(self, part: str) -> bool:
        is_new = part not in self._seen
        self._seen.add(part)
        return is_new

    def text_with_extras(
        self, part: str, collector: TextCollector | None = None, depth: int = 0
    ) -> Iterator[str]:
        """A part's text, then that of its headers, notes, comments, drawings and charts."""
        if depth > MAX_STRUCTURE_DEPTH:
            raise UnreadableError(DAMAGED)
        yield from self.text(part, collector or _OfficeText(_VOCABULARY))
        links = [link for link in self.links(part).values() if link.part in self]
        for link in links:
            if link.type in _TEXT_LINKS and self.first_visit(link.part):
                yield from self.text_with_extras(link.part, depth=depth + 1)
            # The workbook behind a chart only repeats the chart.
            elif link.type in _EMBEDDING_LINKS and "/charts/" not in part and self.first_visit(link.part):
                self._embedded.append(link.part)

    def embedded_files(self) -> Iterator[Member]:
        """The files embedded in the parts read so far."""
        return map(self.member, self._embedded)
