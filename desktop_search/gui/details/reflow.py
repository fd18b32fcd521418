"""Respaces stored text for reading in a narrow pane, and keeps track of where its characters went."""

import re
from bisect import bisect_right

from desktop_search.gui.display import many_lines

FULL_LINE = 50
"""A line this long was probably broken for lack of room."""
_GAPS = re.compile(r"\s{2,}|[\n\f\t]")


class Reflowed:
    """Code keeps its spacing. Prose loses runs of blank lines, and the breaks in mid-sentence."""

    def __init__(self, original: str, kind: str) -> None:
        self._ends = [0]
        self._shifts = [0]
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
            if line_start >= 0 and "\n" not in text[line_start : gap.start()]:
                return " "
        return "\n" * min(2, len(lines) - 1) + (lines[-1] if self._keep_columns else "")
