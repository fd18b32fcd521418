"""Small files of every format, made from given words. `SAMPLES` lists one maker per suffix.

Makers of paged formats take one text per page. A text's lines become paragraphs or rows.
"""

import bz2
import gzip
import io
import json
import lzma
import struct
import tarfile
import zipfile
import zlib
from email.message import EmailMessage
from html import escape

from tests import binary_samples

OOXML = "http://schemas.openxmlformats.org"
OFFICE_NAMESPACES = (
    f'xmlns:w="{OOXML}/wordprocessingml/2006/main" xmlns:a="{OOXML}/drawingml/2006/main" '
    f'xmlns:p="{OOXML}/presentationml/2006/main" xmlns="{OOXML}/spreadsheetml/2006/main" '
    f'xmlns:r="{OOXML}/officeDocument/2006/relationships" xmlns:mc="{OOXML}/markup-compatibility/2006"'
)
OPENDOCUMENT_NAMESPACES = 'xmlns:dc="http://purl.org/dc/elements/1.1/" ' + " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix.replace("draw", "drawing")}:1.0"'
    for prefix in ("office", "text", "table", "draw", "style")
)


def each_line(template, text):
    return "".join(template.format(escape(line)) for line in text.splitlines())


def plain(text):
    return text.encode()


def html(text):
    return f'<!doctype html><meta charset="utf-8"><body>{each_line("<p>{}</p>", text)}</body>'.encode()


def xml(text):
    return f'<?xml version="1.0"?><notes>{each_line("<note>{}</note>", text)}</notes>'.encode()


def svg(text):
    return f'<svg xmlns="http://www.w3.org/2000/svg">{each_line("<text>{}</text>", text)}</svg>'.encode()


def notebook(text, outputs=()):
    cell = {"cell_type": "code", "source": text.splitlines(keepends=True), "outputs": list(outputs)}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4}).encode()


def rtf(text):
    units = struct.iter_unpack("<h", text.encode("utf-16-le"))
    body = "".join(chr(n) if 0 < n < 128 and chr(n) not in "\\{}" else f"\\u{n}?" for (n,) in units)
    return ("{\\rtf1\\ansi " + body.replace("\n", "\\par ") + "}").encode()


def pdf_stream(data, entries=b""):
    return b"<<%s/Length %d>>stream\n%s\nendstream" % (entries, len(data), data)


def pdf_of(contents, *, catalog=b"", page=b"", resources=b"", trailer=b"", objects=()):
    """A page per content stream. `objects` are numbered from 3, and the other arguments add entries."""
    first_page = 3 + len(objects)
    kids = b" ".join(b"%d 0 R" % (first_page + 2 * number) for number in range(len(contents)))
    font = b"/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>"
    bodies = [
        b"<</Type/Catalog/Pages 2 0 R%s>>" % catalog,
        b"<</Type/Pages/Kids[%s]/Count %d>>" % (kids, len(contents)),
        *objects,
    ]
    for content in contents:
        entries = b"/Resources<<%s%s>>/Contents %d 0 R%s" % (font, resources, len(bodies) + 2, page)
        bodies += b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]%s>>" % entries, pdf_stream(content)
    data, table = bytearray(b"%PDF-1.4\n"), bytearray(b"0000000000 65535 f \n")
    for number, body in enumerate(bodies, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(bodies) + 1
    end = b"xref\n0 %d\n%strailer\n<</Size %d/Root 1 0 R%s>>\n" % (size, table, size, trailer)
    return bytes(data + end + b"startxref\n%d\n%%%%EOF\n" % len(data))


def pdf(*pages, **extras):
    """The font has the letters of Western Europe only."""

    def content(text):
        lines = (line.encode("cp1252", "replace").hex().encode() for line in text.splitlines())
        return b"BT /F 12 Tf 14 TL 72 720 Td %s ET" % b" T* ".join(b"<%s> Tj" % line for line in lines)

    return pdf_of([content(text) for text in pages], **extras)


def _grey_rows(text):
    import pypdfium2

    with pypdfium2.PdfDocument(pdf(text)) as document:
        bitmap = document[0].render(scale=2, grayscale=True)
        pixels = bytes(bitmap.buffer)
        return [pixels[row * bitmap.stride :][: bitmap.width] for row in range(bitmap.height)]


def scanned_pdf(text):
    rows = _grey_rows(text)
    entries = b"/Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/FlateDecode/Width %d/Height %d"
    image = pdf_stream(zlib.compress(b"".join(rows)), entries % (len(rows[0]), len(rows)))
    return pdf_of([b"612 0 0 792 0 0 cm /I Do"], resources=b"/XObject<</I 3 0 R>>", objects=[image])


def png(text):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = _grey_rows(text)
    header = b"IHDR" + struct.pack(">IIB4x", len(rows[0]), len(rows), 8)
    pixels = b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def zip_of(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            method = zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name, (2024, 3, 5, 10, 30, 0)), content, method)
    return buffer.getvalue()


def tar_of(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def office_part(root, body):
    return f"<{root} {OFFICE_NAMESPACES}>{body}</{root}>"


def office_links(*links):
    """A part's relationships from (type, target) pairs. Their ids are r0, r1 and so on."""
    types = f"{OOXML}/officeDocument/2006/relationships"
    rows = "".join(
        f'<Relationship Id="r{number}" Type="{types}/{kind}" Target="{to}"/>'
        for number, (kind, to) in enumerate(links)
    )
    return f'<Relationships xmlns="{OOXML}/package/2006/relationships">{rows}</Relationships>'


def office_package(main, main_type, parts):
    types = (
        f'<Types xmlns="{OOXML}/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Override PartName="/{main}" '
        f'ContentType="application/vnd.openxmlformats-officedocument.{main_type}.main+xml"/></Types>'
    )
    return zip_of(
        {"[Content_Types].xml": types, "_rels/.rels": office_links(("officeDocument", main))} | parts
    )


def docx_of(body, parts=None):
    document = {"word/document.xml": office_part("w:document", f"<w:body>{body}</w:body>")}
    return office_package("word/document.xml", "wordprocessingml.document", document | (parts or {}))


def docx(text):
    return docx_of(each_line("<w:p><w:r><w:t>{}</w:t></w:r></w:p>", text))


def xlsx_of(sheets, parts=None):
    """From each sheet's XML. The sheets are named 1, 2 and so on."""
    numbers = range(len(sheets))
    listing = "".join(f'<sheet name="{n + 1}" sheetId="{n + 1}" r:id="r{n}"/>' for n in numbers)
    links = [("worksheet", f"worksheets/sheet{n}.xml") for n in numbers]
    links += [
        (name, f"{name}.xml") for name in ("sharedStrings", "styles") if f"xl/{name}.xml" in (parts or {})
    ]
    files = {
        "xl/workbook.xml": office_part("workbook", f"<sheets>{listing}</sheets>"),
        "xl/_rels/workbook.xml.rels": office_links(*links),
        **{f"xl/worksheets/sheet{n}.xml": office_part("worksheet", sheets[n]) for n in numbers},
    }
    return office_package("xl/workbook.xml", "spreadsheetml.sheet", files | (parts or {}))


def xlsx(*sheets):
    row = '<row><c t="inlineStr"><is><t>{}</t></is></c></row>'
    return xlsx_of([f"<sheetData>{each_line(row, text)}</sheetData>" for text in sheets])


def slide_part(text):
    paragraphs = each_line("<a:p><a:r><a:t>{}</a:t></a:r></a:p>", text)
    shape = f"<p:sp><p:txBody>{paragraphs}</p:txBody></p:sp>"
    return office_part("p:sld", f"<p:cSld><p:spTree>{shape}</p:spTree></p:cSld>")


def pptx(*slides, parts=None):
    numbers = range(len(slides))
    listing = "".join(f'<p:sldId id="{256 + n}" r:id="r{n}"/>' for n in numbers)
    files = {
        "ppt/presentation.xml": office_part("p:presentation", f"<p:sldIdLst>{listing}</p:sldIdLst>"),
        "ppt/_rels/presentation.xml.rels": office_links(
            *[("slide", f"slides/slide{n}.xml") for n in numbers]
        ),
        **{f"ppt/slides/slide{n}.xml": slide_part(slides[n]) for n in numbers},
    }
    return office_package("ppt/presentation.xml", "presentationml.presentation", files | (parts or {}))


def xlsb(*sheets):
    numbers = range(len(sheets))
    links = office_links(*[("worksheet", f"worksheets/sheet{n}.bin") for n in numbers])
    files = {f"xl/worksheets/sheet{n}.bin": binary_samples.xlsb_sheet(sheets[n]) for n in numbers}
    workbook = {
        "xl/workbook.bin": binary_samples.xlsb_workbook(len(sheets)),
        "xl/_rels/workbook.bin.rels": links,
    }
    return zip_of({"_rels/.rels": office_links(("officeDocument", "xl/workbook.bin"))} | workbook | files)


def opendocument_part(body, root="office:document-content"):
    return f"<{root} {OPENDOCUMENT_NAMESPACES}>{body}</{root}>"


def opendocument_of(kind, body, parts=None):
    content = opendocument_part(f"<office:body><office:{kind}>{body}</office:{kind}></office:body>")
    files = {"mimetype": f"application/vnd.oasis.opendocument.{kind}", "content.xml": content}
    return zip_of(files | (parts or {}))


def odt(text):
    return opendocument_of("text", each_line("<text:p>{}</text:p>", text))


def fodt(text):
    body = f"<office:body><office:text>{each_line('<text:p>{}</text:p>', text)}</office:text></office:body>"
    return opendocument_part(body, "office:document").encode()


def ods(*sheets):
    row = "<table:table-row><table:table-cell><text:p>{}</text:p></table:table-cell></table:table-row>"
    tables = (
        f'<table:table table:name="{number}">{each_line(row, text)}</table:table>'
        for number, text in enumerate(sheets, 1)
    )
    return opendocument_of("spreadsheet", "".join(tables))


def odp(*slides):
    page = "<draw:page><draw:frame><draw:text-box>{}</draw:text-box></draw:frame></draw:page>"
    pages = (page.format(each_line("<text:p>{}</text:p>", text)) for text in slides)
    return opendocument_of("presentation", "".join(pages))


def epub(*chapters, parts=None):
    numbers = range(len(chapters))
    items = "".join(
        f'<item id="c{n}" href="part%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in numbers
    )
    index = '<rootfile full-path="book/a.opf"/>'
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    page = '<html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>{}</body></html>'
    files = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": f"<container><rootfiles>{index}</rootfiles></container>",
        "book/a.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
        **{f"book/part {n}.xhtml": page.format(each_line("<p>{}</p>", chapters[n])) for n in numbers},
    }
    return zip_of(files | (parts or {}))


def eml(text, subject="Note", attachments=None):
    message = EmailMessage()
    message["From"] = "Ada <ada@example.com>"
    message["Subject"] = subject
    message["Date"] = "Tue, 05 Mar 2024 10:30:00 +0000"
    message.set_content(text)
    for name, content in (attachments or {}).items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    return message.as_bytes()


def mbox_of(messages):
    separator = b"From ada@example.com Tue Mar  5 10:30:00 2024\n"
    return b"".join(separator + message.replace(b"\nFrom ", b"\n>From ") + b"\n" for message in messages)


SAMPLES = {
    "txt": plain,
    "csv": plain,
    "html": html,
    "xml": xml,
    "svg": svg,
    "ipynb": notebook,
    "pdf": pdf,
    "rtf": rtf,
    "docx": docx,
    "xlsx": xlsx,
    "xlsb": xlsb,
    "pptx": pptx,
    "doc": binary_samples.doc,
    "xls": binary_samples.xls,
    "ppt": binary_samples.ppt,
    "odt": odt,
    "fodt": fodt,
    "ods": ods,
    "odp": odp,
    "epub": epub,
    "eml": eml,
    "mht": eml,
    "mbox": lambda text: mbox_of([eml(text)]),
    "msg": binary_samples.msg,
    "zip": lambda text: zip_of({"note.txt": text}),
    "tar": lambda text: tar_of({"note.txt": text.encode()}),
    "tar.gz": lambda text: gzip.compress(tar_of({"note.txt": text.encode()})),
    "txt.gz": lambda text: gzip.compress(text.encode()),
    "txt.bz2": lambda text: bz2.compress(text.encode()),
    "txt.xz": lambda text: lzma.compress(text.encode()),
}
"""Suffix -> function from a text to the bytes of a file that holds it. None of these needs OCR."""
