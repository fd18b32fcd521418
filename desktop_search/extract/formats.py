"""The table of formats.

A *reader* is a generator that takes a `Source`. It fills in `source.document`, yields the file's own
text in pieces, and after that its members. It may raise anything: what it yielded until then is kept.
"""

import importlib
from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple

from desktop_search.extract.document import Document, Options
from desktop_search.extract.limits import GB, MAX_MESSAGE_SIZE, MAX_TEXT_SIZE, MB, Budget
from desktop_search.extract.members import Member


class Source(NamedTuple):
    """What a reader is given."""

    name: str
    stream: BinaryIO
    document: Document
    options: Options
    budget: Budget
    rule_path: str | None = None
    """What the paths of its members start with, for `Options.is_excluded`."""


Parts = Iterator[str | Member]


class Format(NamedTuple):
    name: str
    version: int
    """Raise it when the reader finds more, to have the files of this format read again."""
    reader: str
    """`module.function` inside the `readers` package."""
    kind: str
    suffixes: str = ""
    magic: bytes = b""
    """A pattern for the first bytes that settles the format, whatever the file is called."""
    opening: bytes = b""
    """A pattern for the start of a text format, for files whose suffix names no other."""
    entries: tuple[str, ...] = ()
    """Any of these names inside a zip file, or after `ole:` inside an OLE container, settles the format."""
    max_size: int | None = None
    paged: bool = False

    @property
    def is_binary(self) -> bool:
        return bool(self.magic or self.entries)

    @property
    def module(self) -> str:
        return f"desktop_search.extract.readers.{self.reader.partition('.')[0]}"

    def read(self, source: Source) -> Parts:
        reader: Callable[[Source], Parts]
        reader = getattr(importlib.import_module(self.module), self.reader.partition(".")[2])
        return reader(source)


HEADER_LINE = rb"(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)"
# A line of a message's body may begin with "From" too, but no header follows that.
MBOX_SEPARATOR = rb"From (?:.{0,200}\d:\d\d.{0,50}|\S{0,200}[ \r]{0,9})\n(?=>?From |[!-9;-~]{1,99}:)"

# fmt: off
FORMATS = (
    Format("text", 1, "plain.read", "text", max_size=MAX_TEXT_SIZE),
    Format("html", 1, "html.read", "web", "html htm xhtml shtml", max_size=250 * MB,
           opening=rb"\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?s:.*?)-->\s*)?"
                   rb"<(?:!doctype\s+html|html|head|body|meta|table)[\s>]"),
    Format("xml", 2, "xml.read", "text", "xml fb2 gpx kml rss atom opml xlf xliff", max_size=MAX_TEXT_SIZE,
           opening=rb"\s*<\?xml\s"),
    Format("svg", 1, "xml.read_drawing", "picture", "svg", max_size=MAX_TEXT_SIZE),
    Format("notebook", 1, "notebook.read", "code", "ipynb", max_size=400 * MB,
           opening=rb'\{\s*"cells":\s*\[\s*\{\s*"(?:cell_type|attachments|id)"'),
    Format("pdf", 1, "pdf.read", "pdf", "pdf", magic=rb"\s*%PDF-\d", paged=True),
    Format("rtf", 1, "rtf.read", "document", "rtf", magic=rb"\s*\{\\rtf", max_size=400 * MB),
    Format("docx", 1, "docx.read", "document", "docx docm dotx dotm",
           entries=("word/document.xml", "word/document2.xml")),
    Format("xlsx", 1, "xlsx.read", "spreadsheet", "xlsx xlsm xltx xltm",
           entries=("xl/workbook.xml",), paged=True),
    Format("xlsb", 1, "xlsb.read", "spreadsheet", "xlsb", entries=("xl/workbook.bin",), paged=True),
    Format("pptx", 1, "pptx.read", "presentation", "pptx pptm ppsx ppsm potx",
           entries=("ppt/presentation.xml",), paged=True),
    Format("doc", 1, "legacy_office.read_document", "document", "doc",
           entries=("ole:worddocument",), max_size=500 * MB),
    Format("xls", 1, "legacy_office.read_workbook", "spreadsheet", "xls xlt",
           entries=("ole:workbook", "ole:book"), max_size=500 * MB, paged=True),
    Format("ppt", 1, "ppt.read", "presentation", "ppt pps",
           entries=("ole:powerpoint document",), max_size=500 * MB, paged=True),
    Format("locked office", 1, "ole.read_locked", "document", entries=("ole:encryptedpackage",)),
    Format("odt", 1, "opendocument.read", "document", "odt ott odm sxw",
           entries=("application/vnd.oasis.opendocument.text", "application/vnd.sun.xml.writer")),
    Format("ods", 1, "opendocument.read", "spreadsheet", "ods ots",
           entries=("application/vnd.oasis.opendocument.spreadsheet",), paged=True),
    Format("odp", 1, "opendocument.read", "presentation", "odp otp odg", paged=True,
           entries=("application/vnd.oasis.opendocument.presentation",
                    "application/vnd.oasis.opendocument.graphics")),
    Format("flat opendocument", 1, "opendocument.read_flat", "document", "fodt fods fodp"),
    Format("epub", 1, "epub.read", "book", "epub", entries=("meta-inf/container.xml",)),
    Format("mbox", 1, "mailbox.read", "mail", "mbox mbx", opening=MBOX_SEPARATOR),
    Format("eml", 1, "mail.read", "mail", "eml emlx", max_size=MAX_MESSAGE_SIZE,
           opening=HEADER_LINE + rb"*?(?:received|message-id|mime-version|return-path|delivered-to):"),
    Format("mhtml", 1, "mail.read", "web", "mht mhtml", max_size=MAX_MESSAGE_SIZE),
    Format("msg", 2, "outlook.read", "mail", "msg oft",
           entries=("ole:__properties_version1.0",), max_size=500 * MB),
    Format("embedded object", 1, "ole.read_object", "archive",
           entries=("ole:\x01ole10native", "ole:package", "ole:contents"), max_size=500 * MB),
    Format("zip", 1, "archives.read_zip", "archive", "zip", magic=rb"PK\x03\x04|PK\x05\x06"),
    Format("tar", 1, "archives.read_tar", "archive", "tar", magic=rb"(?s:.{257})ustar(?:\x00|  \x00)"),
    Format("compressed", 2, "archives.read_compressed", "archive", "gz tgz bz2 tbz tbz2 xz txz",
           magic=rb"\x1f\x8b\x08|BZh[1-9](?:1AY&SY|\x17rE8P)|\xfd7zXZ\x00"),
    Format("picture", 1, "picture.read", "picture", "png jpg jpeg tif tiff gif bmp webp", max_size=GB // 2,
           magic=rb"\x89PNG\r\n|\xff\xd8\xff|II\*\x00|MM\x00\*|(?s:GIF8[79]a.{0,800}?\x00|BM.{4}\x00{4}|RIFF.{4}WEBP)"),
)
# fmt: on

FORMAT_NAMED = {row.name: row for row in FORMATS}

FORMAT_VERSIONS = {"": 1} | {row.name: row.version for row in FORMATS}
"""The entry "" is the version of the sniffing, for the files that no format took."""

READER_MODULES = sorted({row.module for row in FORMATS})
"""Imported by name, so a frozen build has to list them as hidden imports."""
