"""Jupyter notebooks: cells and what they printed, without encoded images."""

import json
import re
from collections.abc import Iterator
from typing import Any

from desktop_search.extract.decoding import decode
from desktop_search.extract.document import UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.problems import DAMAGED
from desktop_search.extract.readers.html import shown_text

_NOISE = re.compile(r"data:[\w/+.-]+;base64,[A-Za-z0-9+/=]+|\x1b\[[\d;]*m")


def read(source: Source) -> Parts:
    notebook = _object(json.loads(decode(source.stream.read())))
    source.document.title = str(_object(notebook.get("metadata", {})).get("title", ""))
    # Notebooks from before version 4 have worksheets, and call a code cell's source its input.
    for sheet in _objects(notebook.get("worksheets", [notebook])):
        for cell in _objects(sheet.get("cells")):
            outputs = map(_shown, _objects(cell.get("outputs", [])))
            texts = [_joined(cell.get("source") or cell.get("input")), *outputs]
            yield _NOISE.sub("", "\n".join(texts)) + "\n"


def _shown(output: dict[str, Any]) -> str:
    """One of the forms in which an output is stored."""
    forms = _object(output.get("data", output))
    if page := forms.get("text/html"):
        return shown_text(_joined(page))
    if "ename" in output:
        return f"{output['ename']}: {output.get('evalue', '')}"
    text_forms = ("text/markdown", "text/latex", "text/plain", "text")
    return next((_joined(forms[form]) for form in text_forms if form in forms), "")


def _object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise UnreadableError(DAMAGED)
    return value


def _objects(value: object) -> Iterator[dict[str, Any]]:
    if not isinstance(value, list):
        raise UnreadableError(DAMAGED)
    return map(_object, value)


def _joined(lines: object) -> str:
    """Text is stored whole or as a list of lines."""
    if not lines or isinstance(lines, str):
        return str(lines or "")
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise UnreadableError(DAMAGED)
    return "".join(lines)
