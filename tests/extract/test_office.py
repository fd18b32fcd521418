import struct

from tests import binary_samples, samples
from tests.binary_samples import xls_record, xls_string
from tests.extract.reading import members_of, pages_of, read, words, words_of
from tests.samples import office_links, office_part


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def paragraph(*runs):
    return f"<w:p>{''.join(runs)}</w:p>"


def test_docx_runs_join_and_paragraphs_and_cells_do_not():
    cells = "".join(f"<w:tc>{paragraph(run(text))}</w:tc>" for text in ("left", "right"))
    deleted = "<w:del><w:r><w:delText>gone</w:delText></w:r></w:del>"
    body = paragraph(run("light"), deleted, run("house"), "<w:r><w:tab/></w:r>", run("keeper"))
    data = samples.docx_of(f"{body}<w:tbl><w:tr>{cells}</w:tr></w:tbl>")
    assert words_of("a.docx", data) == "lighthouse keeper left right"


def test_docx_text_box_counts_once_and_splits_no_phrase():
    box = f"<w:txbxContent>{paragraph(run('boxed'))}</w:txbxContent>"
    choice = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    assert (
        words_of("a.docx", samples.docx_of(paragraph(run("brown "), choice, run("cow")))) == "brown cow boxed"
    )


def test_docx_margins_notes_comments_and_embedded_files():
    kinds = ["header", "footer", "footnotes", "endnotes", "comments"]
    links = office_links(*[(kind, f"{kind}.xml") for kind in kinds], ("package", "embeddings/sums.xlsx"))
    parts = {f"word/{kind}.xml": office_part("w:part", paragraph(run(kind))) for kind in kinds}
    parts |= {"word/_rels/document.xml.rels": links, "word/embeddings/sums.xlsx": samples.xlsx("total")}
    data = samples.docx_of(paragraph(run("body")), parts)
    assert words_of("a.docx", data).split() == ["body", *kinds]
    assert members_of("a.docx", data) == {"sums.xlsx": "1 total"}


def test_damaged_part_is_reported_and_the_others_are_read():
    links = office_links(("header", "header.xml"), ("footer", "footer.xml"))
    parts = {
        "word/header.xml": "<w:hdr><w:p",
        "word/footer.xml": office_part("w:ftr", paragraph(run("foot"))),
    }
    document = read(
        "a.docx", samples.docx_of(paragraph(run("body")), parts | {"word/_rels/document.xml.rels": links})
    )
    assert (words(document.text), document.problem) == ("body foot", "It is damaged or incomplete.")


def test_title_author_and_date():
    core = "<c><title>Minutes</title><creator>Ada</creator><created>2024-03-05T10:30:00Z</created></c>"
    document = read("a.docx", samples.docx_of("", {"docProps/core.xml": core}))
    assert (document.title, document.author, document.date) == ("Minutes", "Ada", 1709634600)


def test_xlsx_cells_are_read_as_shown():
    strings = (
        "<si><r><t>light</t></r><r><t>house</t></r><rPh><t>no</t></rPh></si><si/><si><t>a_x000D_b</t></si>"
    )
    styles = (
        '<numFmts><numFmt numFmtId="164" formatCode="00000"/>'
        '<numFmt numFmtId="165" formatCode="0 &quot;days&quot;"/>'
        '</numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/>'
        '<xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>'
    )
    cells = (
        '<c t="s"><v>0</v></c><c t="s"><v>2</v></c><c><f>SUM(A1)</f><v>1.1000000000000001</v></c>'
        '<c s="1"><v>45356</v></c><c s="2"><v>123</v></c><c s="3"><v>7</v></c>'
        '<c r="XFD1048576"><v>12345678901</v></c>'
    )
    margins = '<oddHeader>&amp;L&amp;"Arial,Bold"&amp;12top&amp;Rright &amp;P</oddHeader>'
    parts = {
        "xl/sharedStrings.xml": office_part("sst", strings),
        "xl/styles.xml": office_part("styleSheet", styles),
        "xl/worksheets/_rels/sheet0.xml.rels": office_links(("comments", "../comments.xml")),
        "xl/comments.xml": office_part("comments", "<text><t>one</t></text><text><t>two</t></text>"),
    }
    data = samples.xlsx_of(
        [f"<sheetData><row>{cells}</row></sheetData><headerFooter>{margins}</headerFooter>"], parts
    )
    expected = "1 lighthouse a b 1.1 2024-03-05 00123 7 12345678901 top right one two"
    assert read("a.xlsx", data).text.split() == expected.split()


def test_pptx_notes_and_fixed_layout_text_stand_on_their_slide():
    prompt = "<p:sp><p:ph type='title'/><a:p><a:r><a:t>Click to edit</a:t></a:r></a:p></p:sp>"
    parts = {
        "ppt/slides/_rels/slide1.xml.rels": office_links(
            ("notesSlide", "../notes.xml"), ("slideLayout", "/ppt/layout.xml")
        ),
        "ppt/notes.xml": samples.slide_part("spoken"),
        "ppt/layout.xml": samples.slide_part("motto").replace("<p:sp>", f"{prompt}<p:sp>"),
    }
    assert pages_of("a.pptx", samples.pptx("one", "two", parts=parts)) == ["one", "two spoken motto"]


def test_ppt_notes_stand_on_their_slide():
    assert pages_of("a.ppt", binary_samples.ppt("one", "two", notes="spoken")) == ["one spoken", "two"]


def test_xls_headers_and_text_boxes_stand_on_their_sheet():
    box = xls_record(438, struct.pack("<10xH6x", 5)) + xls_record(60, b"\0box") + xls_record(60, b"\0ed")
    data = binary_samples.xls("one", "two", extra_records=xls_record(20, xls_string("&Ctop")) + box)
    assert pages_of("a.xls", data) == ["1 one top boxed", "2 two"]


def test_file_dropped_into_a_document():
    wrapper = (
        b"\0\0\0\0\2\0memo.txt\0C:\\memo.txt\0" + bytes(8) + b"C:\\tmp\0" + struct.pack("<I", 6) + b"walrus!!"
    )
    assert members_of("object.bin", binary_samples.ole({"\x01Ole10Native": wrapper})) == {
        "memo.txt": "walrus"
    }


def test_odt_notes_comments_and_margins():
    note = "<text:note><text:note-citation>1</text:note-citation><text:p>note</text:p></text:note>"
    comment = "<office:annotation><dc:creator>Ada</dc:creator><text:p>remark</text:p></office:annotation>"
    body = f"<text:p>light<text:span>house</text:span>{note}<text:s/>keeper{comment}</text:p>"
    body += "<text:h>next</text:h>"
    margins = (
        "<style:header><text:p>top</text:p></style:header>"
        '<style:footer style:display="false"><text:p>off</text:p></style:footer>'
    )
    data = samples.opendocument_of("text", body, {"styles.xml": samples.opendocument_part(margins)})
    assert words_of("a.odt", data) == "lighthouse keeper note remark next top"


def test_epub_chapters_come_in_order():
    assert words_of("a.epub", samples.epub("one", "two", "three")) == "one two three"
