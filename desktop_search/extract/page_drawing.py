"""Draws a page of a PDF, and finds the matched words on it."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import closing
from typing import BinaryIO

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from desktop_search.extract.document import UnreadableError
from desktop_search.extract.page_image import PageBox, PageImage, PageMatch
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable

_MOST_MATCHES = 300
"""More could not be told apart."""
_MOST_PIXELS = 4000
"""On the longer side, which holds the image of a poster to 64 MB."""
_MARGIN_POINTS = 2
"""PDFium's boxes touch the letters."""
# Scripts written without spaces have no word edges to look for.
_SPACED_LETTER = r"[^\W_\u0e00-\u0e7f\u2e80-\ud7ff]"


def draw_page(stream: BinaryIO, number: int, width: int, marked: dict[str, str]) -> PageImage:
    """`number` counts from 1. `marked` maps the text of each match to its term."""
    try:
        with closing(pdfium.PdfDocument(stream)) as pdf:
            if pdf.get_formtype() != raw.FORMTYPE_NONE:
                pdf.init_forms(raw.FPDF_FORMFILLINFO(version=2))
            with closing(pdf[number - 1]) as page:
                scale = min((width - 0.01) / page.get_width(), _MOST_PIXELS / max(page.get_size()))
                with closing(
                    page.render(scale, rev_byteorder=True, force_bitmap_format=raw.FPDFBitmap_BGRx)
                ) as drawn:
                    matches = _find_matches(page, marked, drawn.width, drawn.height) if marked else []
                    return PageImage(drawn.width, drawn.height, bytes(drawn.buffer), matches, len(pdf))
    except (pdfium.PdfiumError, ZeroDivisionError) as error:
        raise UnreadableError(Message(Unreadable.DAMAGED_PAGE, page=number)) from error


def _find_matches(page: pdfium.PdfPage, marked: dict[str, str], width: int, height: int) -> list[PageMatch]:
    def on_image(x: float, y: float) -> tuple[float, float]:
        """The page may be turned or cropped."""
        across, down = ctypes.c_int(), ctypes.c_int()
        raw.FPDF_PageToDevice(page, 0, 0, width, height, 0, x, y, across, down)
        return across.value / width, down.value / height

    def box(left: float, bottom: float, right: float, top: float) -> PageBox:
        corners = (
            on_image(left - _MARGIN_POINTS, bottom - _MARGIN_POINTS),
            on_image(right + _MARGIN_POINTS, top + _MARGIN_POINTS),
        )
        (x1, x2), (y1, y2) = map(sorted, zip(*corners, strict=True))
        return PageBox(x1, y1, x2 - x1, y2 - y1)

    with closing(page.get_textpage()) as text_page:
        text = text_page.get_text_range()

        def character_at(offset: int) -> int:
            units = len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2
            return int(raw.FPDFText_GetCharIndexFromTextIndex(text_page, units))

        matches = []
        for start, end, term in sorted(_occurrences(text, marked))[:_MOST_MATCHES]:
            first = character_at(start)
            lines = text_page.count_rects(first, character_at(end - 1) + 1 - first)
            matches.append(PageMatch(term, [box(*text_page.get_rect(line)) for line in range(lines)]))
        return matches


def _occurrences(text: str, marked: dict[str, str]) -> Iterator[tuple[int, int, str]]:
    """The page's own text may break lines and words where the stored text does not."""
    for spelling, term in marked.items():
        words = ("[\x02\ufffe\xad]?".join(map(re.escape, word)) for word in spelling.split())
        pattern = f"(?<!{_SPACED_LETTER})" + r"\s+".join(words) + f"(?!{_SPACED_LETTER})"
        yield from ((match.start(), match.end(), term) for match in re.finditer(pattern, text))
