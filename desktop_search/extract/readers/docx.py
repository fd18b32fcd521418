"""Word documents."""

from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.readers.ooxml import OfficePackage


def read(source: Source) -> Parts:
    package = OfficePackage(source, "word/document.xml")
    yield from package.text_with_extras(package.main)
    yield from package.embedded_files()
