import importlib
import subprocess
import sys

import pytest

from desktop_search.extract import (
    FORMAT_VERSIONS,
    KINDS,
    READER_MODULES,
    Options,
    holds_text,
    kind_of,
)
from desktop_search.extract.formats import FORMATS
from tests import binary_samples, samples
from tests.extract.reading import pages_of, read, read_all, words
from tests.samples import SAMPLES

TEXT = "La città è bella\nwalrus & seal"
WORDS = "La città è bella walrus seal"


@pytest.mark.parametrize("suffix", SAMPLES)
@pytest.mark.parametrize("naming", ["a.{}", "A.{}", "a", "a.doc"])
def test_content_decides_the_format(suffix, naming):
    name = naming.format(suffix.upper() if naming[0] == "A" else suffix)
    if suffix in ("svg", "fodt") and "{}" not in naming:
        pytest.skip("known by suffix only")
    data = SAMPLES[suffix](TEXT)
    documents = read_all(name, data).values()
    assert [document.problem for document in documents] == [None] * len(documents)
    assert words(list(documents)[-1].text).endswith(WORDS)
    assert holds_text(name, data[:8192], Options())


def test_every_format_has_a_sample_a_kind_and_a_reader():
    read_as = {read(f"a.{suffix}", make(TEXT)).format for suffix, make in SAMPLES.items()}
    assert set(FORMAT_VERSIONS) - read_as == {"", "picture", "locked office", "embedded object"}
    assert {row.kind for row in FORMATS} <= set(KINDS)
    assert all(map(importlib.import_module, READER_MODULES))


@pytest.mark.parametrize("suffix", ["pdf", "pptx", "ppt", "odp"])
def test_pages_and_slides_keep_their_numbers(suffix):
    assert pages_of(f"a.{suffix}", SAMPLES[suffix]("one", "", "three")) == ["one", "", "three"]


@pytest.mark.parametrize("suffix", ["xlsx", "xlsb", "xls", "ods"])
def test_sheets_are_pages_that_start_with_their_names(suffix):
    assert pages_of(f"a.{suffix}", SAMPLES[suffix]("one", "", "three")) == ["1 one", "2", "3 three"]


@pytest.mark.parametrize(
    "suffix",
    [
        "pdf",
        "rtf",
        "docx",
        "xlsx",
        "pptx",
        "doc",
        "xls",
        "ppt",
        "odt",
        "epub",
        "msg",
        "zip",
        "tar.gz",
        "txt.xz",
        "ipynb",
    ],
)
def test_half_written_file_is_reported(suffix):
    data = SAMPLES[suffix](TEXT)
    problems = {document.problem for document in read_all(f"a.{suffix}", data[: len(data) // 2]).values()}
    assert problems - {None} == {"It is damaged or incomplete."}


@pytest.mark.parametrize("name", ["a.pdf", "a.docx", "a.txt", "a.html"])
def test_file_of_zeros_is_reported_and_an_empty_one_is_not(name):
    assert "damaged" in read(name, bytes(5000)).problem
    assert read(name, b"").problem is None


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.docx", binary_samples.ole({"EncryptionInfo": b"1", "EncryptedPackage": b"2"})),
        ("a.doc", binary_samples.doc("walrus", locked=True)),
        (
            "a.odt",
            samples.opendocument_of("text", "", {"META-INF/manifest.xml": "<m><encryption-data/></m>"}),
        ),
        (
            "a.pdf",
            samples.pdf(
                "walrus",
                trailer=b"/Encrypt 3 0 R/ID[<00><00>]",
                objects=[b"<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>" % (b"o" * 32, b"u" * 32)],
            ),
        ),
        (
            "a.epub",
            samples.epub(
                "walrus",
                parts={"META-INF/encryption.xml": '<e><CipherReference URI="book/part%200.xhtml"/></e>'},
            ),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_locked_file_says_password(name, data):
    document = read(name, data)
    assert "password" in document.problem
    assert (document.text, document.kind) == ("", kind_of(name))


@pytest.mark.parametrize(
    ("name", "kind"), [("a.bin", "other"), ("a.MP4", "video"), ("a.jpg", "picture"), ("a.7z", "archive")]
)
def test_other_files_have_no_text_and_no_problem(name, kind):
    data = bytes(range(256)) * 8
    document = read(name, data)
    assert (document.text, document.problem, document.format, document.kind) == ("", None, "", kind)
    assert not holds_text(name, data, Options())


def test_import_loads_no_format_library():
    code = "import sys, desktop_search.extract; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"chardet", "pypdfium2", "selectolax", "olefile", "email", "tarfile", "numpy"} & set(
        loaded.split()
    )
