"""Respaces stored text for reading in a narrow pane, and keeps track of where its characters went."""

import re
from bisect import bisect_right
from dataclasses import replace

from desktop_search.gui.display import many_lines
from desktop_search.search.results import Highlight, Preview

MOST_CHARACTERS = 60_000
"""Several times an ordinary part. Much more would pause the window while it is laid out."""
FULL_LINE = 50
"""A line this long was probably broken for lack of room."""
_GAPS = re.compile(r"\s{2,}|[\n\f\t]")


def abridged(preview: Preview) -> Preview:
    """A part has a fixed number of words, but encoded data can make it megabytes long. This keeps
    every match and page break, with as much around each match as can be laid out without a pause.
    """
    text = preview.text
    if len(text) <= MOST_CHARACTERS:
        return preview
    keep = max(8, MOST_CHARACTERS // (8 * (len(preview.highlights) + 1)))

    def cut(piece: str) -> str:
        if len(piece) <= 2 * keep:
            return piece
        return piece[:keep] + "\f" * piece.count("\f", keep, -keep) + " […] " + piece[-keep:]

    shown, highlights, done = "", [], 0
    for match in preview.highlights:
        shown += cut(text[done : match.start])
        start = len(shown)
        shown += cut(text[match.start : match.end])
        highlights.append(Highlight(start, len(shown), match.term))
        done = match.end
    return replace(preview, text=shown + cut(text[done:]), highlights=highlights)


class Reflowed:
    """Code keeps its spacing. Prose loses runs of blank lines, and the breaks in mid-sentence."""

    def __init__(self, original: str, kind: str) -> None:
        self._ends = [0]
        self._shifts = [0]
        self._web = kind == "web"
        self._keep_columns = kind in ("text", "spreadsheet", "mail")
        self.text = many_lines(original if kind == "code" else _GAPS.sub(self._respace, original))

    def offset(self, original: int) -> int:
        """Where a letter of the original, or the end of a word, is now."""
        return original + self._shifts[bisect_right(self._ends, original) - 1]

    def _respace(self, gap: re.Match[str]) -> str:
        spacing = self._spacing(gap)
        if len(spacing) != len(gap[0]):
            self._ends.append(gap.end())
            self._shifts.append(self._shifts[-1] + len(spacing) - len(gap[0]))
        return spacing

    def _spacing(self, gap: re.Match[str]) -> str:
        text, lines = gap.string, gap[0].replace("\f", "\n\n").split("\n")
        if gap.start() == 0:
            return ""
        if len(lines) == 1:
            return gap[0] if self._keep_columns else " "
        if len(lines) == 2 and text[gap.end() : gap.end() + 1].islower():
            line_start = gap.start() - FULL_LINE
            if self._web or (line_start >= 0 and "\n" not in text[line_start : gap.start()]):
                return " "
        return "\n" * min(2, len(lines) - 1) + (lines[-1] if self._keep_columns else "")
