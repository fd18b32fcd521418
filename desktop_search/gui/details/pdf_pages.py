"""A page of a PDF as Qt paints it. A worker draws it, so this process never parses the file."""

from dataclasses import dataclass

from PySide6.QtGui import QImage

from desktop_search.extract.page_image import PageImage, PageMatch


@dataclass(frozen=True, slots=True)
class RenderedPage:
    image: QImage
    marks: list[PageMatch]
    pages: int

    @staticmethod
    def of(page: PageImage) -> "RenderedPage":
        borrowed = QImage(page.pixels, page.width, page.height, QImage.Format.Format_RGBX8888)
        return RenderedPage(borrowed.convertToFormat(QImage.Format.Format_RGB32), page.matches, page.pages)
