"""PDF: pages, form values, annotations, attachments and scans."""

import ctypes
import io
import math
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from desktop_search.extract.dates import pdf_date
from desktop_search.extract.document import PAGE_BREAK, UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.limits import MAX_PAGES
from desktop_search.extract.members import Member, one_level
from desktop_search.extract.ocr import read_scan
from desktop_search.extract.problems import LOCKED
from desktop_search.extract.readers.typesetting import repair
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable

# Tesseract reads best at this resolution.
_SCAN_DPI = 300
# An A2 sheet at that resolution. Larger pages are scaled down, to bound memory.
_MAX_SCAN_PIXELS = 36_000_000
# A scanner or a court may stamp a line of real text on a scanned page.
_MAX_STAMP_LENGTH = 120
# Smaller pictures are icons and rules, with no room for a line of text.
_MIN_SCAN_PIXELS = 20_000
# A scan fills its page but for the margins; a figure with a caption takes less.
_MIN_SCAN_COVER = 0.7
_SILENT_ANNOTATIONS = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)


def read(source: Source) -> Parts:
    document = source.document
    with closing(_open(source)) as pdf:
        if len(pdf) > MAX_PAGES:
            raise UnreadableError(Message(Unreadable.TOO_MANY_PAGES, limit=MAX_PAGES))
        document.title = _string(raw.FPDF_GetMetaText, pdf, b"Title").strip()
        document.author = _string(raw.FPDF_GetMetaText, pdf, b"Author").strip()
        document.date = pdf_date(_string(raw.FPDF_GetMetaText, pdf, b"CreationDate")) or document.date
        forms = _form_reader(pdf)
        attachments: list[Member] = []
        for number in range(len(pdf)):
            try:
                with closing(pdf[number]) as page:
                    text = _page_text(page, source) + "".join(_annotations(page, forms, attachments))
            except pdfium.PdfiumError:
                text = ""
                document.problem = document.problem or Message(Unreadable.DAMAGED_PAGE, page=number + 1)
            yield (PAGE_BREAK if number else "") + text.replace(PAGE_BREAK, "\n")
        for number in range(pdf.count_attachments()):
            yield _attached(raw.FPDFDoc_GetAttachment(pdf, number))
        yield from attachments


def _open(source: Source) -> pdfium.PdfDocument:
    stream = source.stream
    try:
        return pdfium.PdfDocument(stream.getvalue() if isinstance(stream, io.BytesIO) else stream)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise UnreadableError(LOCKED) from error
        raise


def _form_reader(pdf: pdfium.PdfDocument) -> object:
    """PDFium's handle for the values of form fields, or None if the document has no form."""
    if pdf.get_formtype() != raw.FORMTYPE_NONE:
        pdf.init_forms(raw.FPDF_FORMFILLINFO(version=2))
    return pdf.formenv


def _page_text(page: pdfium.PdfPage, source: Source) -> str:
    with closing(page.get_textpage()) as text_page:
        text: str = repair(text_page.get_text_range())
    stamp = text.strip()
    if len(stamp) <= _MAX_STAMP_LENGTH and _is_scan(page, stamped=bool(stamp)):
        scanned = read_scan(partial(_render, page), source.document, source.options)
        # The stamp is in the rendered page too, and must not count twice.
        return (
            scanned
            if stamp and " ".join(stamp.split()) in " ".join(scanned.split())
            else f"{text}\n{scanned}"
        )
    return text


def _is_scan(page: pdfium.PdfPage, *, stamped: bool) -> bool:
    images = list(page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))
    if not stamped:
        return sum(math.prod(image.get_px_size()) for image in images) >= _MIN_SCAN_PIXELS
    boxes = (image.get_bounds() for image in images)
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered >= _MIN_SCAN_COVER * math.prod(page.get_size()))


def _render(page: pdfium.PdfPage) -> bytes:
    """The page as a PGM picture, which needs no imaging library."""
    scale = min(_SCAN_DPI / 72, math.sqrt(_MAX_SCAN_PIXELS / math.prod(page.get_size())))
    with closing(page.render(scale=scale, grayscale=True, draw_annots=False)) as bitmap:
        return b"P5 %d %d 255\n" % (bitmap.stride, bitmap.height) + bytes(bitmap.buffer)


def _annotations(page: pdfium.PdfPage, forms: object, attachments: list[Member]) -> Iterator[str]:
    """The text of comments and form fields. Files pinned to the page are added to `attachments`."""
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page.raw, number)
        try:
            subtype = raw.FPDFAnnot_GetSubtype(annotation)
            if subtype == raw.FPDF_ANNOT_WIDGET:
                yield "\n" + _field_value(annotation, forms)
            elif subtype not in _SILENT_ANNOTATIONS:
                yield "\n" + _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
            if subtype == raw.FPDF_ANNOT_FILEATTACHMENT:
                attachments.append(_attached(raw.FPDFAnnot_GetFileAttachment(annotation)))
        finally:
            raw.FPDFPage_CloseAnnot(annotation)


def _field_value(annotation: object, forms: object) -> str:
    if forms is None:
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"V")
    field_type = raw.FPDFAnnot_GetFormFieldType(forms, annotation)
    if field_type in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
        return ""  # Their values, such as "Off", are not shown.
    return _string(raw.FPDFAnnot_GetFormFieldValue, forms, annotation)


def _attached(handle: object) -> Member:
    name = one_level(_string(raw.FPDFAttachment_GetName, handle))
    return Member(name, lambda: io.BytesIO(pdfium.PdfAttachment(handle, None).get_data()))


def _string(function: Callable[..., int], *arguments: object) -> str:
    """Call one of PDFium's functions that tell a string's size first and then fill a buffer."""
    size = function(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2 + 1))()
    function(*arguments, buffer, size)
    return bytes(buffer).decode("utf-16-le", errors="replace").rstrip("\0")
