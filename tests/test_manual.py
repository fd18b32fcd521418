"""Runs the manual's examples in a home folder of their own."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.samples import docx, pdf, zip_of

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These two never end, and the last needs a judged collection. Each has tests of its own.
NOT_RUN = re.compile(r"desktop-search($| ~| watch| evaluate| --background)")


def examples(page):
    for language, code in re.findall(r"```(\w+)\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        if language == "python" and re.search(r"^from (desktop_search import|scipy)", code, re.MULTILINE):
            yield ["-c", code]
        for line in code.splitlines() if language == "sh" else ():
            if line.startswith("desktop-search") and not NOT_RUN.match(line):
                yield ["-m", "desktop_search", *shlex.split(line, comments=True)[1:]]


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_examples_run(shelf, page):
    home = shelf.folder
    files = {
        "thesis.pdf": pdf("la mucca marrone"),
        "backup.zip": zip_of({"drafts/letter.docx": docx("mucca")}),
    }
    files |= {f"taxes/{number}.txt": f"budget of year{number % 3}" for number in range(9)}
    shelf.index(files | {f"Documents/{name}": content for name, content in files.items()})
    for name in ("Documents", "code"):
        (home / name).mkdir(exist_ok=True)
        shelf.collection.add_folder(home / name)
    environment = os.environ | {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "DESKTOP_SEARCH_INDEX": str(shelf.index_dir),
    }
    for example in examples(page):
        arguments = [re.sub(r"^~(?=/)", lambda _: str(home), argument) for argument in example]
        done = subprocess.run([sys.executable, *arguments], cwd=home, env=environment, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b""), example


def test_documented_queries_are_understood(shelf, monkeypatch):
    rows = re.findall(
        r"^\| (`.*?`) \|", (ROOT / "docs/searching.md").read_text("utf-8").split("## Which")[0], re.M
    )
    queries = [query for row in rows for query in re.findall("`(.*?)`", row)]
    assert len(queries) > 30
    shelf.index({"taxes/2024/a.txt": "a", "My Documents/b.txt": "b"})
    monkeypatch.setenv("HOME", str(shelf.folder))
    monkeypatch.setenv("USERPROFILE", str(shelf.folder))
    assert {query: warnings for query in queries if (warnings := shelf.search(query).warnings)} == {}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
