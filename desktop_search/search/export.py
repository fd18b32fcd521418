"""Writes results as JSON or CSV."""

import csv
import json
import re
from dataclasses import fields
from datetime import datetime, timedelta
from functools import cache
from typing import Any, TextIO

from desktop_search.search.results import NOT_IN_JSON, Results

_EARLIEST, _LATEST = -6e10, 2.5e11
"""Seconds that stay within the years 1 to 9999, which are all that `datetime` has."""
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
"""CSV ends up on terminals, also through a pipe. Tabs and line breaks are safe within quotes."""
_COLUMNS = (
    "rank",
    "path",
    "member",
    "page",
    "title",
    "score",
    "modified",
    "size",
    "terms",
    "missing",
    "snippet",
)


def write_json(result: Any, target: TextIO) -> None:
    """ASCII only, so that names that are not UTF-8 and control characters travel as escapes."""
    target.write(json.dumps(result, default=_fields) + "\n")


def _fields(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _keys_of(value.__class__)}


@cache
def _keys_of(result_type: type) -> list[str]:
    return [each.name for each in fields(result_type) if each.metadata != NOT_IN_JSON]


def _escape_formula(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or text[:1] in ("\t", "\r") else text


def write_csv(results: Results, target: TextIO, first_rank: int = 1) -> None:
    # Quoting all text keeps it in one cell where a spreadsheet splits at semicolons.
    table = csv.writer(target, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(_COLUMNS)
    for rank, hit in enumerate(results.hits, first_rank):
        modified = datetime(1970, 1, 1) + timedelta(seconds=max(_EARLIEST, min(hit.modified, _LATEST)))
        terms = ", ".join(f"{row.term} ({row.field}) {row.contribution:.4g}" for row in hit.terms)
        snippet = " … ".join(snippet.text for snippet in hit.snippets)
        row = (
            rank,
            hit.path,
            hit.member,
            hit.page,
            hit.title,
            hit.score,
            f"{modified.isoformat()}Z",
            hit.size,
        )
        cells = (*row, terms, ", ".join(hit.missing), snippet)
        table.writerow(
            [
                _escape_formula(_CONTROLS.sub("\ufffd", cell)) if isinstance(cell, str) else cell
                for cell in cells
            ]
        )
