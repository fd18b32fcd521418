"""OpenDocument texts, spreadsheets, presentations and drawings."""

from desktop_search.extract.document import UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.problems import LOCKED
from desktop_search.extract.readers.markup import Attributes, Role, TextCollector, Vocabulary
from desktop_search.extract.readers.package import Package

_MANIFEST = "META-INF/manifest.xml"
_VOCABULARY: Vocabulary = {
    **dict.fromkeys(["p", "h", "header-decl", "footer-decl", "svg:title", "svg:desc"], Role.TEXT_PARAGRAPH),
    **dict.fromkeys(["note", "footnote", "endnote", "annotation", "ruby-text"], Role.ASIDE),
    **dict.fromkeys(["frame", "custom-shape", "rect", "ellipse", "line", "g"], Role.ASIDE),
    **dict.fromkeys(
        [
            *[
                "note-citation",
                "footnote-citation",
                "tracked-changes",
                "binary-data",
                "dc:creator",
                "dc:date",
            ],
            *[
                "creator-initials",
                "sender-initials",
                "date-string",
                "page-number",
                "page-count",
                "sheet-name",
            ],
        ],
        Role.SKIPPED,
    ),
    "s": " ",
    "tab": "\t",
    "tab-stop": "\t",
    "line-break": "\n",
}
_PAGE_ELEMENT_OF_KIND = {"spreadsheet": "table:table", "presentation": "draw:page"}
_PROMPTS = {"title", "subtitle", "outline", "notes"}


def read(source: Source) -> Parts:
    package = Package(source)
    if _MANIFEST in package and b"encryption-data" in package.whole(_MANIFEST):
        raise UnreadableError(LOCKED)
    package.describe("meta.xml")
    page_element = _PAGE_ELEMENT_OF_KIND.get(source.document.kind, "")
    yield from package.text("content.xml", _Content({**_VOCABULARY, page_element: Role.PAGE}))
    if "styles.xml" in package:
        yield from package.text("styles.xml", _PageTemplates(_VOCABULARY))
    for part in package:
        if part.endswith("/content.xml"):  # A chart or another embedded document.
            yield from package.text(part, TextCollector(_VOCABULARY))


class _Content(TextCollector):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self._has_sheets = "table:table" in vocabulary

    def start(self, name: str, attributes: Attributes) -> None:
        super().start(name, attributes)
        if name == "table:table" and self._has_sheets:
            self.pieces += (attributes.get("table:name", ""), "\n")
        elif "form:current-value" in attributes:
            self.pieces += (attributes["form:current-value"], "\n")


class _PageTemplates(TextCollector):
    """Headers, footers and master slides, without what is switched off or only prompts for text."""

    def start(self, name: str, attributes: Attributes) -> None:
        is_hidden = (
            attributes.get("style:display") == "false" or attributes.get("presentation:class") in _PROMPTS
        )
        if is_hidden or name == "office:styles":
            self.skip()
        else:
            super().start(name, attributes)
