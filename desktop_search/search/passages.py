"""Chooses and cuts the passages that show why a document matched. Positions say which words to highlight."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.chunks import chunk_count
from desktop_search.index.layout import CHUNK_WORDS
from desktop_search.index.snapshot import Snapshot
from desktop_search.search.results import Highlight, Preview, Snippet
from desktop_search.search.sources import Occurrences
from desktop_search.text.boundaries import Words
from desktop_search.text.ranges import run_starts

_PASSAGE_WORDS, _MATCH_WORDS, _LEAD_WORDS = 32, 24, 8
_MOST_ANCHORS = 200
_LONGEST_STRETCH = 300
_SHIFTS = np.array([[0], [_MATCH_WORDS // 2], [_MATCH_WORDS - 1]])
_SENTENCE_END = re.compile(rb"[.!?]\s|\n\s*\n|\f|\xe3\x80\x82")
_CLOSING = re.compile(r"""(?:[.!?,;:)\]"'%]|”|»|…|。|！|？|」)*""".encode())
# Rules drawn with one character say nothing.
_FILLER = re.compile(r"[-=_*~#.]{5,}|[\x00-\x08\x0e-\x1b]")

_Match = tuple[int, int, str]
"""A match's first and last word, and its term."""


class Places(NamedTuple):
    """Where one term stands in one document, counted in words from its start."""

    term: str
    idf: float
    firsts: np.ndarray
    lasts: np.ndarray

    @staticmethod
    def of(term: str, idf: float, found: list[Occurrences], start: int) -> "Places":
        firsts = np.concatenate([each.firsts for each in found], dtype=np.int64) - start
        if all(each.key for each in found):
            if len(found) > 1:
                firsts.sort()
            return Places(term, idf, firsts, firsts)
        lasts = np.concatenate([each.lasts for each in found], dtype=np.int64) - start
        order = firsts.argsort()
        return Places(term, idf, firsts[order], lasts[order])


def _marks(places: list[Places], first: int, end: int, reach: int = 0) -> list[_Match]:
    """The matches that start among those words. Where they overlap, the earlier and longer one wins.

    A phrase is cut off `reach` words after the end.
    """
    found: list[_Match] = []
    for term, _, firsts, lasts in places:
        low, high = firsts.searchsorted((first, end)).tolist()
        found += zip(firsts[low:high].tolist(), lasts[low:high].tolist(), [term] * (high - low), strict=True)
    marks: list[_Match] = []
    for start, last, term in sorted(found, key=lambda mark: (mark[0], -mark[1])):
        start = max(start, marks[-1][1] + 1) if marks else start
        last = min(last, end + reach - 1)
        if start <= last:
            marks.append((start, last, term))
    return marks


def _best_start(places: list[Places]) -> int:
    """The stretch with the most distinct terms; then the rarest, the most matches, the earliest."""
    if len(places) == 1:
        firsts = places[0].firsts[:_MOST_ANCHORS]
        crowds = firsts.searchsorted(firsts + _MATCH_WORDS) - np.arange(len(firsts))
        return int(firsts[np.minimum(crowds, 3).argmax()])
    starts = (np.concatenate([each.firsts[:_MOST_ANCHORS] for each in places]) - _SHIFTS).ravel()
    starts.sort()
    ends, worth = starts + _MATCH_WORDS, np.zeros(len(starts))
    for each in places:
        inside = each.firsts.searchsorted(ends) - each.firsts.searchsorted(starts)
        worth += np.array([0, 100 + each.idf, 100.01 + each.idf]).take(inside, mode="clip")
    return int(starts[worth.argmax()])


def _page(entry: StoredEntry, word: int) -> int | None:
    starts = entry.page_starts()
    return None if starts is None else int(starts.searchsorted(word, "right")) + 1


@dataclass(slots=True)
class _Passage:
    owner: int
    entry: StoredEntry
    first: int
    end: int
    marks: list[_Match]


def _choose(owner: int, entry: StoredEntry, places: list[Places]) -> list[_Passage]:
    """A second passage is added only to show terms that the first lacks."""
    if not places:
        return [_Passage(owner, entry, 0, min(_PASSAGE_WORDS, entry.length), [])] if entry.length else []
    passages: list[_Passage] = []
    unseen = places
    while unseen and len(passages) < 2:
        start = _best_start(unseen)
        core = _marks(unseen, start, start + _MATCH_WORDS, reach=_PASSAGE_WORDS)
        lead = min(_LEAD_WORDS, max(_PASSAGE_WORDS - (core[-1][1] - core[0][0] + 1), 2) // 2)
        first = 0 if core[0][0] < lead + _LEAD_WORDS // 2 else core[0][0] - lead
        end = min(max(first + _PASSAGE_WORDS, core[-1][1] + 2), entry.length)
        for other in passages:
            first, end = (
                (max(first, other.end), end) if core[0][0] >= other.end else (first, min(end, other.first))
            )
        if first >= end:
            break
        passages.append(_Passage(owner, entry, first, end, _marks(places, first, end)))
        unseen = [each for each in unseen if np.ptp(each.firsts.searchsorted((first, end))) == 0]
    return passages


def _readable(text: str) -> str:
    """On one line, and of bounded length. A space at either end stays."""
    if text.isalnum() and len(text) < _LONGEST_STRETCH:
        return text
    if len(text) > 8 * _LONGEST_STRETCH:
        text = f"{text[: 4 * _LONGEST_STRETCH]}…{text[-4 * _LONGEST_STRETCH :]}"
    text = " ".join(f"[{_FILLER.sub(' ', text)}]".split())[1:-1]
    return (
        text
        if len(text) <= _LONGEST_STRETCH
        else f"{text[: _LONGEST_STRETCH // 2]}…{text[-_LONGEST_STRETCH // 2 :]}"
    )


def _highlighted(
    data: bytes, start: int, end: int, marks: list[_Match], *, tidy: bool
) -> tuple[str, list[Highlight]]:
    """`marks` hold byte offsets here."""
    pieces: list[str] = []
    highlights, length = [], 0
    for low, high, term in [*marks, (end, end, "")]:
        before, match = data[start:low].decode(), data[low:high].decode()
        if tidy:
            before, match = _readable(before), _readable(match)
        if term:
            highlights.append(Highlight(length + len(before), length + len(before) + len(match), term))
        pieces += before, match
        length += len(before) + len(match)
        start = high
    return "".join(pieces), highlights


def snippets(snapshot: Snapshot, hits: list[tuple[StoredEntry, list[Places]]]) -> list[list[Snippet]]:
    passages = [passage for owner, hit in enumerate(hits) for passage in _choose(owner, *hit)]
    stretches = [snapshot.text(passage.entry, passage.first, passage.end) for passage in passages]
    words = Words([text for _, text in stretches])
    found: list[list[Snippet]] = [[] for _ in hits]
    for passage, (base, _), offset in zip(passages, stretches, words.firsts.tolist(), strict=False):
        shown = slice(offset + passage.first - base, offset + passage.end - base)
        starts, ends = words.starts[shown].tolist(), words.ends[shown].tolist()
        marks = [
            (starts[low - passage.first], ends[high - passage.first], term)
            for low, high, term in passage.marks
        ]
        start = starts[0]
        # Begin with the match's own sentence, if that starts within the lead.
        for stop in _SENTENCE_END.finditer(words.text, start, marks[0][0]) if marks else ():
            start = next(at for at in starts if at >= stop.end())
        closing = _CLOSING.match(words.text, ends[-1])
        text, highlights = _highlighted(
            words.text, start, closing.end() if closing else ends[-1], marks, tidy=True
        )
        page = _page(passage.entry, passage.marks[0][0] if passage.marks else passage.first)
        found[passage.owner].append(Snippet(text, highlights, page))
    return found


def preview(snapshot: Snapshot, entry: StoredEntry, places: list[Places], part: int | None) -> Preview:
    parts = chunk_count(entry.length)
    if not parts:
        return Preview("", [], 0, 0, [], 0, 0, None)
    # Matches that overlap an earlier one show as one, so only their distinct starts count.
    firsts = np.sort(np.concatenate([np.zeros(0, np.int64), *(each.firsts for each in places)]))
    firsts = firsts[run_starts(firsts)]
    in_parts = firsts // CHUNK_WORDS
    matching = in_parts[run_starts(in_parts)].tolist()
    part = max(0, min(parts - 1, (matching[0] if matching else 0) if part is None else part))
    first, end = part * CHUNK_WORDS, min((part + 1) * CHUNK_WORDS, entry.length)
    words = Words([snapshot.text(entry, first, end)[1]])
    starts, ends = words.starts.tolist(), words.ends.tolist()
    marks = [
        (starts[low - first], ends[high - first], term) for low, high, term in _marks(places, first, end)
    ]
    text, highlights = _highlighted(words.text, 0, len(words.text), marks, tidy=False)
    page = _page(entry, first if part else -1)
    return Preview(
        text, highlights, part, parts, matching, len(firsts), int(firsts.searchsorted(first)), page
    )
