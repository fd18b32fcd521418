import sys

import pytest

from desktop_search.extract import Options, holds_text, ocr, ocr_available, user_environment
from desktop_search.extract.readers import pdf
from desktop_search.extract.readers.typesetting import repair
from tests import samples
from tests.extract.reading import members_of, read, saved, words, words_of

needs_tesseract = pytest.mark.skipif(not ocr_available(), reason="Tesseract is not installed")


def test_hyphens_at_the_end_of_a_line():
    data = samples.pdf("the light-\nhouse of an Anglo-\nSaxon well-\nknown as well-known")
    assert words_of("a.pdf", data) == "the lighthouse of an Anglo Saxon well known as well known"


@pytest.mark.parametrize(
    ("drawn", "meant"),
    [
        ("prote´ge´ and Luı´s", "protégé and Luís"),
        ("B¨ottcher, caf´e, voil`a", "Böttcher, café, voilà"),
        ("o\x1ece \x1cles", "office files"),
        ("don´t say `a word'", "don´t say `a word'"),
    ],
)
def test_typesetting_is_undone(drawn, meant):
    assert repair(drawn) == meant


def test_form_values_comments_and_attachments():
    objects = [
        b"<</Type/Annot/Subtype/Widget/FT/Tx/T(name)/V(Alice)/Rect[0 0 99 20]>>",
        b"<</Type/Annot/Subtype/Text/Contents(remark)/Rect[0 0 9 9]>>",
        b"<</Type/Filespec/F(memo.txt)/EF<</F 6 0 R>>>>",
        samples.pdf_stream(b"walrus"),
        b"<</Type/Annot/Subtype/FileAttachment/Rect[0 0 9 9]/FS<</F(pinned.txt)/EF<</F 6 0 R>>>>>>",
    ]
    catalog = b"/AcroForm<</Fields[3 0 R]>>/Names<</EmbeddedFiles<</Names[(memo.txt) 5 0 R]>>>>"
    data = samples.pdf("body", objects=objects, catalog=catalog, page=b"/Annots[3 0 R 4 0 R 7 0 R]")
    assert words_of("a.pdf", data) == "body Alice remark"
    assert members_of("a.pdf", data) == {"memo.txt": "walrus", "pinned.txt": "walrus"}
    assert saved("a.pdf", data, "pinned.txt") == ("pinned.txt", b"walrus")


def test_title_author_and_date():
    info = b"<</Title(Minutes)/Author(Ada)/CreationDate(D:20240305113000+01'00')>>"
    document = read("a.pdf", samples.pdf("body", objects=[info], trailer=b"/Info 3 0 R"))
    assert (document.title, document.author, document.date) == ("Minutes", "Ada", 1709634600)


def test_too_many_pages(monkeypatch):
    monkeypatch.setattr(pdf, "MAX_PAGES", 2)
    assert read("a.pdf", samples.pdf("a", "b", "c")).problem == "It has more than the limit of 2 pages."


def test_blank_page_is_no_scan():
    assert not read("a.pdf", samples.pdf("")).awaits_ocr


@needs_tesseract
@pytest.mark.parametrize(("name", "make"), [("a.pdf", samples.scanned_pdf), ("a.png", samples.png)])
def test_scan_waits_for_its_turn(name, make):
    data = make("The walrus sleeps")
    waiting, done = read(name, data, pictures=True), read(name, data, pictures=True, ocr=True)
    assert (words(waiting.text), waiting.awaits_ocr, waiting.problem) == ("", True, None)
    assert (words(done.text), done.awaits_ocr, done.problem) == ("The walrus sleeps", False, None)


def test_scan_without_tesseract_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(ocr, "_USUAL_FOLDERS", [])
    document = read("a.pdf", samples.scanned_pdf("walrus"))
    assert document.awaits_ocr and "install Tesseract" in document.problem
    assert not ocr_available()


def test_pictures_are_read_only_on_request():
    data = samples.png("walrus")
    assert not read("a.png", data, ocr=True).awaits_ocr
    assert [holds_text("a.png", data, Options(pictures=wanted)) for wanted in (False, True)] == [False, True]


def test_choice_of_languages():
    assert ocr.choose_languages(["deu", "eng", "ita", "osd"], "it_it") == ["ita", "eng", "deu"]
    assert ocr.choose_languages(["afr", "amh", "ara", "deu", "eng", "Latin"], "de_de") == ["deu", "eng"]


def test_other_programs_get_the_users_library_path(monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", "bundle")
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    assert user_environment()["LD_LIBRARY_PATH"] == "bundle"
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "LD_LIBRARY_PATH" not in user_environment()
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "own")
    assert user_environment()["LD_LIBRARY_PATH"] == "own"
