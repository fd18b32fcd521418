"""Jupyter notebooks: cells and what they printed, without encoded images."""

import json
import re
from typing import Any

from desktop_search.extract.decoding import decode
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.readers.html import shown_text

_NOISE = re.compile(r"data:[\w/+.-]+;base64,[A-Za-z0-9+/=]+|\x1b\[[\d;]*m")


def read(source: Source) -> Parts:
    notebook = json.loads(decode(source.stream.read()))
    source.document.title = str(notebook.get("metadata", {}).get("title", ""))
    # Notebooks from before version 4 have worksheets, and call a code cell's source its input.
    for sheet in notebook.get("worksheets", [notebook]):
        for cell in sheet["cells"]:
            texts = [_joined(cell.get("source") or cell.get("input")), *map(_shown, cell.get("outputs", []))]
            yield _NOISE.sub("", "\n".join(texts)) + "\n"


def _shown(output: dict[str, Any]) -> str:
    """One of the forms in which an output is stored."""
    forms = output.get("data", output)
    if page := forms.get("text/html"):
        return shown_text(_joined(page))
    if "ename" in output:
        return f"{output['ename']}: {output.get('evalue', '')}"
    text_forms = ("text/markdown", "text/latex", "text/plain", "text")
    return next((_joined(forms[form]) for form in text_forms if form in forms), "")


def _joined(lines: str | list[str] | None) -> str:
    return "".join(lines or "")
