"""EPUB books."""

from xml.etree import ElementTree

from desktop_search.extract.decoding import decode
from desktop_search.extract.document import UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.problems import DAMAGED
from desktop_search.extract.readers.html import shown_text
from desktop_search.extract.readers.package import Package, resolve
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable


def read(source: Source) -> Parts:
    package = Package(source)
    root_file = package.tree("META-INF/container.xml").find(".//{*}rootfile[@full-path]")
    if root_file is None:
        raise UnreadableError(DAMAGED)
    index = root_file.attrib["full-path"]
    package.describe(index)
    # Many books encrypt only their fonts.
    encrypted = {
        resolve("", reference.get("URI", ""))
        for reference in package.tree("META-INF/encryption.xml").iterfind(".//{*}CipherReference")
    }
    for chapter in _chapters(package, index):
        if chapter in encrypted:
            raise UnreadableError(Message(Unreadable.COPY_PROTECTED))
        if chapter in package:
            yield shown_text(decode(package.whole(chapter))) + "\n"
        else:
            source.document.problem = DAMAGED


def _chapters(package: Package, index: str) -> list[str]:
    """The pages in reading order, then those outside it, such as notes."""
    tree = ElementTree.fromstring(package.whole(index))
    items = {item.get("id"): item for item in tree.iterfind(".//{*}item")}
    order = [reference.get("idref") for reference in tree.iterfind(".//{*}itemref")]
    order += [
        key
        for key, item in items.items()
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "")
    ]
    listed = [items[key] for key in dict.fromkeys(order) if key in items]
    pages = [item for item in listed if item.get("media-type", "").endswith(("xml", "html"))]
    return [resolve(index, item.get("href", "")) for item in pages]
