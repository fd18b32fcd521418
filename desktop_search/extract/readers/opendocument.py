"""OpenDocument texts, spreadsheets, presentations and drawings."""

from functools import partial

from desktop_search.extract.document import UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.kinds import suffix_of
from desktop_search.extract.limits import PIECE_SIZE
from desktop_search.extract.problems import LOCKED
from desktop_search.extract.readers.markup import Attributes, Role, TextCollector, Vocabulary
from desktop_search.extract.readers.package import Package

_MANIFEST = "META-INF/manifest.xml"
_PARAGRAPHS = "p h header-decl footer-decl svg:title svg:desc"
_ASIDES = "note footnote endnote annotation ruby-text frame custom-shape rect ellipse line g"
_UNSHOWN = """note-citation footnote-citation tracked-changes binary-data dc:creator dc:date date-string
    creator-initials sender-initials page-number page-count sheet-name office:styles"""
_VOCABULARY: Vocabulary = {
    **dict.fromkeys(_PARAGRAPHS.split(), Role.TEXT_PARAGRAPH),
    **dict.fromkeys(_ASIDES.split(), Role.ASIDE),
    **dict.fromkeys(_UNSHOWN.split(), Role.SKIPPED),
    "s": " ",
    "tab": "\t",
    "tab-stop": "\t",
    "line-break": "\n",
}
_PAGE_ELEMENT_OF_KIND = {"spreadsheet": "table:table", "presentation": "draw:page"}
_KIND_OF_FLAT_SUFFIX = {"fods": "spreadsheet", "fodp": "presentation"}
_PROMPTS = {"title", "subtitle", "outline", "notes"}


def read(source: Source) -> Parts:
    package = Package(source)
    if _MANIFEST in package and b"encryption-data" in package.whole(_MANIFEST):
        raise UnreadableError(LOCKED)
    package.describe("meta.xml")
    content = _BodyText(source.document.kind)
    yield from package.text("content.xml", content)
    if "styles.xml" in package:
        yield from package.text("styles.xml", _PageTemplates(content.templates))
    for part in package:
        if part.endswith("/content.xml"):  # A chart or another embedded document.
            yield from package.text(part, TextCollector(_VOCABULARY))


def read_flat(source: Source) -> Parts:
    """The same content as one XML file."""
    document = source.document
    document.kind = _KIND_OF_FLAT_SUFFIX.get(suffix_of(source.name), "document")
    document.paged = document.kind in _PAGE_ELEMENT_OF_KIND
    return _BodyText(document.kind).read(iter(partial(source.stream.read, PIECE_SIZE), b""))


class _BodyText(TextCollector):
    def __init__(self, kind: str) -> None:
        self._page_element = _PAGE_ELEMENT_OF_KIND.get(kind, "")
        super().__init__({**_VOCABULARY, self._page_element: Role.PAGE})
        self.templates: set[str] = set()
        """The page templates in use. Texts also reach theirs through styles, so none are listed."""

    def start(self, name: str, attributes: Attributes) -> None:
        super().start(name, attributes)
        if name == "table:table" == self._page_element:
            self.pieces += (attributes.get("table:name", ""), "\n")
        elif "form:current-value" in attributes:
            self.add_aside(attributes["form:current-value"])
        elif name in ("style:style", "draw:page") and self._page_element:
            self.templates.update(
                value for key, value in attributes.items() if key.endswith(":master-page-name")
            )


class _PageTemplates(TextCollector):
    """Headers, footers and master slides, without what is unused, switched off or only a prompt."""

    def __init__(self, in_use: set[str]) -> None:
        super().__init__(_VOCABULARY)
        self._in_use = in_use

    def start(self, name: str, attributes: Attributes) -> None:
        if (
            attributes.get("style:display") == "false"
            or attributes.get("presentation:class") in _PROMPTS
            or (
                name == "style:master-page"
                and self._in_use
                and attributes.get("style:name") not in self._in_use
            )
        ):
            self.skip()
        else:
            super().start(name, attributes)
