"""Renders a page of a PDF, and finds the matched words on it."""

import re
from dataclasses import dataclass

from PySide6.QtCore import QEventLoop, QRectF, QSize
from PySide6.QtGui import QImage
from PySide6.QtPdf import QPdfDocument, QPdfPageRenderer

from desktop_search.gui.display import qt_offsets

MOST_MARKS = 300
"""Each costs a call into the PDF library, and more could not be told apart."""
MOST_PIXELS = 4000
"""On the longer side, which holds the image of a poster to 64 MB."""
# Scripts written without spaces have no word edges to look for.
_SPACED_LETTER = r"[^\W_\u0e00-\u0e7f\u2e80-\ud7ff]"


@dataclass(frozen=True, slots=True)
class PageMatch:
    """One match. Its boxes are in fractions of the page, a box for each line that it is on."""

    boxes: list[QRectF]
    term: str


@dataclass(frozen=True, slots=True)
class RenderedPage:
    image: QImage
    marks: list[PageMatch]
    pages: int


def render(path: str, number: int, width: int, spellings: dict[str, str]) -> RenderedPage | None:
    """`spellings` maps matched text to its term. None if the file cannot be shown.

    The file is open only meanwhile, so that its owner can still replace or delete it.
    """
    document = QPdfDocument()
    try:
        if document.load(path) != QPdfDocument.Error.None_ or not 0 < number <= document.pageCount():
            return None
        page = number - 1
        size = document.pagePointSize(page)
        if size.isEmpty():
            return None
        scale = min(width / size.width(), MOST_PIXELS / max(size.width(), size.height()))
        image = _draw(document, page, QSize(round(size.width() * scale), round(size.height() * scale)))
        text = document.getAllText(page).text() if spellings else ""
        offset = qt_offsets(text)
        marks = []
        for start, end, term in _occurrences(text, spellings)[:MOST_MARKS]:
            outlines = document.getSelectionAtIndex(page, offset(start), offset(end) - offset(start)).bounds()
            boxes = [outline.boundingRect().adjusted(-1, -1.5, 1, 1.5) for outline in outlines]
            across, down = size.width(), size.height()
            boxes = [
                QRectF(box.x() / across, box.y() / down, box.width() / across, box.height() / down)
                for box in boxes
            ]
            marks.append(PageMatch(boxes, term))
        return None if image.isNull() else RenderedPage(image, marks, document.pageCount())
    finally:
        document.close()


def _draw(document: QPdfDocument, page: int, size: QSize) -> QImage:
    """`QPdfDocument.render` would hold Python's lock, and freeze the window while it draws a scan."""
    loop = QEventLoop()
    images: list[QImage] = []
    renderer = QPdfPageRenderer()
    renderer.setRenderMode(QPdfPageRenderer.RenderMode.MultiThreaded)
    renderer.setDocument(document)
    renderer.pageRendered.connect(lambda number, size, image, *_: images.append(QImage(image)))
    renderer.pageRendered.connect(loop.quit)
    if renderer.requestPage(page, size):
        loop.exec()
    return images[0] if images else QImage()


def _occurrences(text: str, spellings: dict[str, str]) -> list[tuple[int, int, str]]:
    """The page's own text may break lines and words where the stored text does not."""
    found = []
    for spelling, term in spellings.items():
        words = ("[\x02\ufffe\xad]?".join(map(re.escape, word)) for word in spelling.split())
        pattern = f"(?<!{_SPACED_LETTER})" + r"\s+".join(words) + f"(?!{_SPACED_LETTER})"
        found += [(match.start(), match.end(), term) for match in re.finditer(pattern, text)]
    return sorted(found)
