import io

import pytest

from desktop_search.extract import Options, read_documents
from desktop_search.extract.limits import PIECE_SIZE
from desktop_search.extract.readers import html
from tests import samples
from tests.extract.reading import read, words, words_of

ITALIAN = "Perché la città è così bella? La mucca marrone è già lì, più in là del caffè.\r\n"
RUSSIAN = "Съешь же ещё этих мягких французских булок, да выпей чаю.\n"
JAPANESE = "名前,年齢,住所\n佐藤太郎,30,東京\n三木英子,25,大阪\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(ITALIAN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")],
        *[(RUSSIAN, name) for name in ("cp1251", "koi8-r", "utf-16-le")],
        (JAPANESE, "cp932"),
        (JAPANESE, "iso2022_jp"),
        ("C++AGE- x+AGE-y ~{ab~}", "ascii"),
    ],
)
def test_encodings(text, encoding):
    assert read("a.txt", text.encode(encoding)).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_first_accent_comes_after_several_pieces(encoding):
    text = "plain line of words\n" * (PIECE_SIZE // 9) + "perché città\n"
    assert read("a.log", text.encode(encoding)).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_pieces_are_bounded_and_split_no_character(encoding):
    text = "x" + "日本語" * (PIECE_SIZE // 3)
    (document,) = (list(d.text) for d in read_documents("a", io.BytesIO(text.encode(encoding)), Options()))
    assert "".join(document) == text
    assert max(map(len, document)) <= PIECE_SIZE


def test_terminal_colours_are_left_out():
    assert read("a.log", b"\x1b[1;31merror\x1b[0m: no disk\n").text == "error: no disk\n"


@pytest.mark.parametrize(
    ("name", "kind"), [("README", "text"), ("a.py", "code"), ("a.csv", "spreadsheet"), ("a.mp3", "text")]
)
def test_kind_of_plain_text(name, kind):
    document = read(name, b"walrus")
    assert (document.format, document.kind, document.title) == ("text", kind, "")


def test_source_code_and_notes_are_not_taken_for_markup_or_mail():
    for name, text in [("a.php", "<html><?php echo $walrus ?>"), ("a.txt", "From: a@b.c\nWhere: here\n\nHi")]:
        assert read(name, text.encode()).text == text


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<script>var hidden</script><style>p {}</style><!-- no --><template>no</template>yes", "yes"),
        ("<TABLE><TR><TD>left<TD>right</TABLE>after", "left right after"),
        (
            "<p>light<b>house</b> caf&eacute;<br>one<li>two<h2 id=a>three</h2>four",
            "lighthouse café one two three four",
        ),
        ("H<sub>2</sub>O boils<sup><a href=#n>1</a></sup>", "H2O boils 1"),
        ("<a title='<p>'>one</a><wbr>word", "oneword"),
        ("<head><title/><script src='a.js'/></head><body>shown</body>", "shown"),
    ],
)
def test_html_is_read_as_shown(markup, expected):
    assert words_of("a.html", markup.encode()) == expected


def test_huge_page_is_cut_outside_scripts(monkeypatch):
    monkeypatch.setattr(html, "_SLICE_LENGTH", 20)
    page = (
        b"<table>"
        + b"<tr><td>a</td><td>b</td></tr>" * 3
        + b"<script>write('<p>x</p>' + hidden)</script><p>c</p>d"
    )
    assert words_of("a.html", page) == "a b a b a b c d"


def test_html_title_author_and_declared_encoding():
    page = '<meta charset="koi8-r"><title>Чай\n пить</title><meta NAME="Author" content="Ада"><p>булок'
    document = read("a.html", page.encode("koi8-r"))
    assert (document.title, document.author, words(document.text)) == ("Чай пить", "Ада", "булок")


def test_xml_gives_text_and_attribute_values_but_no_tag_names():
    data = b"""<?xml version="1.0"?><log xmlns="urn:x"><a>one</a><b>caf&#233; &amp; AT&T</b>
        <sms body="see you"/><c><![CDATA[x < y]]></c><picture>%s</picture>""" % (b"QUJD" * 100)
    assert words_of("a.xml", data) == "one café AT T x y see you"


def test_xml_tag_across_pieces():
    data = b"<a>" + b" " * (PIECE_SIZE - 6) + b"<element>walrus</element></a>"
    assert words_of("a.xml", data) == "walrus"


def test_no_document_makes_us_read_another_file(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("private")
    declaration = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{other.as_uri()}">]>'
    part = declaration + samples.office_part("w:document", "<w:t>walrus &e;</w:t>")
    assert "private" not in read("a.xml", f"{declaration}<a>&e;</a>".encode()).text
    assert words(read("a.docx", samples.docx_of("", {"word/document.xml": part})).text) == "walrus"


def test_notebook_has_outputs_but_no_images():
    outputs = [
        {"output_type": "stream", "text": ["printed\n"]},
        {"output_type": "display_data", "data": {"image/png": "iVBORw0KGgo", "text/plain": "figure"}},
        {"output_type": "execute_result", "data": {"text/html": ["<td>cell</td>"], "text/plain": "cell"}},
    ]
    data = samples.notebook("![](data:image/png;base64,iVBORw0KGgo=) source", outputs)
    assert words_of("a.ipynb", data) == "source printed figure cell"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (rb"light{\b house}\par left\cell right\row op\-tional", "lighthouse left right optional"),
        (
            rb"{\header top}one{\footnote note} two{\*\annotation remark}\par end",
            "one two top note remark end",
        ),
        (rb"{\shp{\*\shpinst{\sp{\sn fill}{\sv 1}}{\shptxt box}}{\shprslt box}}", "box"),
        (rb"{\field{\*\fldinst HYPERLINK x}{\fldrslt link}} {\pict\bin3 }}}}{\*\unknown no} end", "link end"),
        (
            rb"{\fonttbl{\f1\fcharset204 A;}{\f2\fcharset128 B;}}caf\'e9 \f1\'e4\'e0 \f2\'93\\\'93\'fa",
            "café да 貼日",
        ),
        (rb"\uc2\u1078\'3f\'3f\uc1\u1091?k \u-10240?\u-8398?", "жуk 𐌲"),
    ],
)
def test_rtf(body, expected):
    assert words_of("a.rtf", rb"{\rtf1\ansi " + body + b"}") == expected


def test_rtf_title_and_author():
    document = read("a.rtf", rb"{\rtf1\ansicpg1251{\info{\title \'d7\'e0\'e9}{\author Ada}}body}")
    assert (document.title, document.author, words(document.text)) == ("Чай", "Ada", "body")
