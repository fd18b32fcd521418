"""Pictures, which are read like scans in the folders where the user asks for that."""

from desktop_search.extract.document import PAGE_BREAK
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.ocr import read_scan


def read(source: Source) -> Parts:
    if source.options.pictures:
        text = read_scan(source.stream.read, source.document, source.options)
        source.document.paged = PAGE_BREAK in text  # A TIFF may have several pages.
        yield text
