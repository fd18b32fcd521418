"""HTML as a browser shows it."""

import re

from selectolax.lexbor import LexborHTMLParser

from desktop_search.extract.dates import iso_date
from desktop_search.extract.decoding import decode_stream
from desktop_search.extract.document import Document
from desktop_search.extract.formats import Parts, Source

_UNSHOWN = ["script", "style", "title", "iframe", "noembed", "noframes", "rp", "rt", "datalist"]

# A line break written before these tags keeps neighbouring cells and paragraphs apart, while a word
# split by any other tag stays whole. This is quicker than visiting the parsed nodes.
# The last line finds footnote marks: links in superscript.
_BOX_TAG = re.compile(
    rb"""<(?=/?(?:a(?:ddress|rticle|side)|b(?:r|lockquote|utton)|c(?:aption|enter)|d(?:iv|[dtl]|etails|ialog)
    |f(?:ieldset|igcaption|igure|ooter|orm)|h(?:[1-6r]|eader)|i(?:mg|nput)|l(?:i|abel|egend)|main|nav
    |o(?:l|ption)|p(?:re)?|s(?:ection|elect|ummary|vg)|t(?:able|ext(?:area)?)|ul)[\s/>]|/?t[dh][\s/>]
    |sup[^<>]*><a\s|a\s[^<>]*+><sup)""",
    re.IGNORECASE | re.VERBOSE,
)
# XHTML allows `<title/>`, which to an HTML parser swallows the rest of the page.
_EMPTY_RAW_TAG = re.compile(rb"<(?:title|script|style|textarea|iframe)\b[^<>]*/>")

# A parsed page takes up to twenty times its size in memory, so a huge one is parsed in slices.
_SLICE_LENGTH = 16_000_000
_PLACE_TO_CUT = re.compile(r"</(?:tr|p|div|li)>|<br\s*/?>", re.IGNORECASE)


def read(source: Source) -> Parts:
    markup = "".join(decode_stream(source.stream))
    start = 0
    while start < len(markup):
        end = _end_of_slice(markup, start)
        yield shown_text(markup[start:end], None if start else source.document) + "\n"
        start = end


def _end_of_slice(markup: str, start: int) -> int:
    """The end of a row or paragraph outside any script, a slice's length after `start`."""
    position = start + _SLICE_LENGTH
    while cut := _PLACE_TO_CUT.search(markup, position):
        if markup.rfind("<script", start, cut.end()) <= markup.rfind("</script", start, cut.end()):
            return cut.end()
        if (position := markup.find("</script", cut.end())) < 0:
            break
    return len(markup)


def shown_text(markup: str, document: Document | None = None) -> str:
    """The text of a page. Its title, author and date go to `document`."""
    data = _EMPTY_RAW_TAG.sub(b"", markup.encode(errors="replace"))
    page = LexborHTMLParser(_BOX_TAG.sub(b"\n<", data))
    if document is not None:
        _describe(page, document)
    page.strip_tags(_UNSHOWN)
    return page.body.text() if page.body else ""


def _describe(page: LexborHTMLParser, document: Document) -> None:
    if page.head is None:
        return
    for node in page.head.css("title, meta[name=author i], meta[name=date i]"):
        if node.tag == "title":
            document.title = " ".join(node.text().split())
        elif (node.attributes["name"] or "").lower() == "author":
            document.author = node.attributes.get("content") or ""
        else:
            document.date = iso_date(node.attributes.get("content") or "")
