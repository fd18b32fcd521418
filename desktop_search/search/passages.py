"""Chooses and cuts the passages that show why a document matched. Positions say which words to highlight."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from desktop_search.index.catalogue import StoredEntry
from desktop_search.index.chunks import chunk_count
from desktop_search.index.layout import CHUNK_WORDS
from desktop_search.index.snapshot import Snapshot
from desktop_search.search.lines import has_lines, line_at
from desktop_search.search.results import Highlight, Preview, Snippet
from desktop_search.search.sources import Occurrences
from desktop_search.text.boundaries import Words, find_words
from desktop_search.text.ranges import run_starts
from desktop_search.text.values import EMOJI

_PASSAGE_WORDS, _MATCH_WORDS, _LEAD_WORDS = 32, 24, 8
"""About two lines of a result: the stretch that holds the matches, and the words that lead up to it."""
_ENOUGH_REPEATS = 3
"""More of one term make no better passage, and would favour an index or a table."""
_SAME_RARITY = 0.01
"""Sums of idfs this close are equal to a reader."""
_MOST_ANCHORS = 200
"""Only a term's first matches are tried, so that a huge file costs no more than a long one."""
_LONGEST_STRETCH = 300
"""Characters between two matches. More is encoded data or a drawing, and is cut in the middle."""
_SHIFTS = np.array([[0], [_MATCH_WORDS // 2], [_MATCH_WORDS - 1]])
"""A match is tried at the start, in the middle and at the end of a stretch."""
_EDGES = np.array([[0], [_MATCH_WORDS]])
_SENTENCE_END = re.compile(rb"[.!?]\s|\n\s*\n|\f|\xe3\x80\x82")
_CLOSING = re.compile(r"""(?:[.!?,;:)\]"'%]|”|»|…|。|！|？|」)*""".encode())
# Rules drawn with one character say nothing.
_FILLER = re.compile(r"[-=_*~#.]{5,}|[\x00-\x08\x0e-\x1b]")
_EMOJI_STYLE = rb"(?:\xef\xb8\x8f|\xf0\x9f\x8f[\xbb-\xbf])*"
"""The mark that asks for colour, and skin tones."""
NO_PREVIEW = Preview("", [], 0, 0, [], 0, 0, None)


class _Match(NamedTuple):
    """Counted in words."""

    first: int
    last: int
    term: str


class _ByteSpan(NamedTuple):
    start: int
    end: int
    term: str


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


def _matches(places: list[Places], first: int, end: int, reach: int = 0) -> list[_Match]:
    """The matches that start among those words. Where they overlap, the earlier and longer one wins.

    A phrase is cut off `reach` words after the end.
    """
    found: list[_Match] = []
    for term, _, firsts, lasts in places:
        low, high = firsts.searchsorted((first, end)).tolist()
        if low < high:
            found += map(_Match, firsts[low:high].tolist(), lasts[low:high].tolist(), [term] * (high - low))
    found.sort(key=lambda match: (match.first, -match.last))
    matches: list[_Match] = []
    free, limit = first, end + reach - 1
    for match in found:
        if EMOJI.fullmatch(match.term):
            matches.append(match)
            continue
        if match.first < free or match.last > limit:
            match = _Match(max(match.first, free), min(match.last, limit), match.term)
        if match.first <= match.last:
            matches.append(match)
            free = match.last + 1
    return matches


def _best_start(places: list[Places]) -> int:
    """The stretch with the most distinct terms; then the rarest, the most repeated, the earliest."""
    if len(places) == 1:
        firsts = places[0].firsts[:_MOST_ANCHORS]
        counts = firsts.searchsorted(firsts + _MATCH_WORDS) - np.arange(len(firsts))
        return int(firsts[np.minimum(counts, _ENOUGH_REPEATS).argmax()])
    starts = (np.concatenate([each.firsts[:_MOST_ANCHORS] for each in places]) - _SHIFTS).ravel()
    starts.sort()
    bounds = starts + _EDGES
    before = np.array([each.firsts.searchsorted(bounds) for each in places])
    counts = before[:, 1] - before[:, 0]  # A row for each term, and a column for each stretch.
    ones, idfs = np.ones(len(places)), np.array([each.idf for each in places])
    shown = counts > 0
    distinct, rarity, repeated = ones.dot(shown), idfs.dot(shown), ones.dot(counts > 1)
    # Each step rules out, with -1, the stretches that lost the one before.
    rarity[distinct < distinct.max()] = -1
    repeated[rarity < rarity.max() - _SAME_RARITY] = -1
    return int(starts[repeated.argmax()])


def _page(entry: StoredEntry, word: int) -> int | None:
    starts = entry.page_starts()
    return None if starts is None else int(starts.searchsorted(word, "right")) + 1


@dataclass(slots=True)
class _Passage:
    owner: int
    entry: StoredEntry
    first: int
    end: int
    matches: list[_Match]


def _choose(owner: int, entry: StoredEntry, places: list[Places]) -> list[_Passage]:
    """A second passage is added only to show terms that the first lacks."""
    if not places:
        return [_Passage(owner, entry, 0, min(_PASSAGE_WORDS, entry.length), [])] if entry.length else []
    passages: list[_Passage] = []
    unseen = places
    while unseen and len(passages) < 2:
        start = _best_start(unseen)
        core = _matches(unseen, start, start + _MATCH_WORDS, reach=_PASSAGE_WORDS)
        low, high = core[0].first, max(match.last for match in core)
        lead = min(_LEAD_WORDS, max(_PASSAGE_WORDS - (high - low + 1), 2) // 2)
        first = 0 if low < lead + _LEAD_WORDS // 2 else low - lead
        end = min(max(first + _PASSAGE_WORDS, high + 2), entry.length)
        for other in passages:
            if low >= other.end:
                first = max(first, other.end)
            else:
                end = min(end, other.first)
        if first >= end:
            break
        passages.append(_Passage(owner, entry, first, end, _matches(places, first, end)))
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
    data: bytes, start: int, end: int, spans: list[_ByteSpan], *, tidy: bool
) -> tuple[str, list[Highlight]]:
    pieces: list[str] = []
    highlights, length = [], 0
    for low, high, term in [*spans, _ByteSpan(end, end, "")]:
        before, match = data[start:low].decode(), data[low:high].decode()
        if tidy:
            before, match = _readable(before), _readable(match)
        if term:
            highlights.append(Highlight(length + len(before), length + len(before) + len(match), term))
        pieces += before, match
        length += len(before) + len(match)
        start = high
    return "".join(pieces), highlights


def _byte_spans(matches: list[_Match], first: int, starts: list[int], ends: list[int]) -> list[_ByteSpan]:
    """`starts` and `ends` are those of the words from `first` on. A match beyond them is left out.

    An index made under another version of Unicode may count a few more words than are found now.
    """
    return [
        _ByteSpan(starts[match.first - first], ends[min(match.last - first, len(ends) - 1)], match.term)
        for match in matches
        if match.first - first < len(starts) and not EMOJI.fullmatch(match.term)
    ]


def _with_emoji(spans: list[_ByteSpan], matches: list[_Match], data: bytes, within: range) -> list[_ByteSpan]:
    """An emoji stands between words, so its position says only where to look."""
    found = [
        _ByteSpan(*place.span(), term)
        for term in {match.term for match in matches if EMOJI.fullmatch(match.term)}
        for place in re.compile(term.encode() + _EMOJI_STYLE).finditer(data, within.start, within.stop)
    ]
    if not found:
        return spans
    apart: list[_ByteSpan] = []
    for span in sorted(spans + found):
        if not apart or span.start >= apart[-1].end:
            apart.append(span)
    return apart


def _snippet(
    passage: _Passage, data: bytes, starts: list[int], ends: list[int], within: range
) -> tuple[Snippet, int]:
    """`starts` and `ends` are those of the passage's words in `data`. Also returns where its match starts.

    `within` also takes in what stands between those words and their neighbours.
    """
    spans = _with_emoji(
        _byte_spans(passage.matches, passage.first, starts, ends), passage.matches, data, within
    )
    closing = _CLOSING.match(data, ends[-1])
    start, end = starts[0], closing.end() if closing else ends[-1]
    if spans:
        # Begin with the match's own sentence, if that starts within the lead.
        for stop in _SENTENCE_END.finditer(data, start, spans[0].start):
            start = next((at for at in starts if stop.end() <= at <= spans[0].start), start)
        start, end = min(start, spans[0].start), max(end, spans[-1].end)
    text, highlights = _highlighted(data, start, end, spans, tidy=True)
    if not passage.matches:
        return Snippet(text, highlights, _page(passage.entry, passage.first)), start
    position = passage.matches[0].first
    snippet = Snippet(text, highlights, _page(passage.entry, position), position=position)
    return snippet, spans[0].start if spans else start


def snippets(snapshot: Snapshot, hits: list[tuple[StoredEntry, list[Places]]]) -> list[list[Snippet]]:
    passages = [passage for owner, hit in enumerate(hits) for passage in _choose(owner, *hit)]
    stretches = [snapshot.text(passage.entry, passage.first, passage.end) for passage in passages]
    words = Words([text for _, text in stretches])
    found: list[list[Snippet]] = [[] for _ in hits]
    bounds = pairwise(words.firsts.tolist())
    for passage, (base, stretch), (low, high), offset in zip(
        passages, stretches, bounds, words.bounds.tolist(), strict=False
    ):
        # A stretch may hold fewer words than the index counted, and the next one's are another file's.
        end = min(low + passage.end - base, high)
        first = low + passage.first - base
        if first >= end:
            first = max(low, end - _PASSAGE_WORDS)
            passage.matches = []
        if first < end:
            starts, ends = words.starts[first:end].tolist(), words.ends[first:end].tolist()
            before = int(words.ends[first - 1]) if first > low else offset
            after = int(words.starts[end]) if end < high else offset + len(stretch)
            snippet, at = _snippet(passage, words.text, starts, ends, range(before, after))
            if has_lines(snapshot, passage.entry):
                breaks = words.text.count(b"\n", offset, at)
                snippet = replace(snippet, line=line_at(snapshot, passage.entry, base, breaks))
            found[passage.owner].append(snippet)
    return found


def preview(
    snapshot: Snapshot, entry: StoredEntry, places: list[Places], part: int | None, position: int | None
) -> Preview:
    """The given part, else the one with the word at `position`, else the one with the first match."""
    parts = chunk_count(entry.length)
    if not parts:
        return NO_PREVIEW
    # Matches that overlap an earlier one show as one, so only their distinct starts count.
    firsts = np.sort(np.concatenate([np.zeros(0, np.int64), *(each.firsts for each in places)]))
    firsts = firsts[run_starts(firsts)]
    in_parts = firsts // CHUNK_WORDS
    matching = in_parts[run_starts(in_parts)].tolist()
    if position is None:
        position = int(firsts[0]) if len(firsts) else 0
    part = max(0, min(parts - 1, position // CHUNK_WORDS if part is None else part))
    first, end = part * CHUNK_WORDS, min((part + 1) * CHUNK_WORDS, entry.length)
    _, data = snapshot.text(entry, first, end)
    starts, ends = find_words(data)
    matches = _matches(places, first, end)
    spans = _byte_spans(matches, first, starts.tolist(), ends.tolist())
    spans = _with_emoji(spans, matches, data, range(len(data)))
    wanted = int(starts.take(max(position - first, 0), mode="clip")) if len(starts) else 0
    text, highlights = _highlighted(data, 0, len(data), spans, tidy=False)
    return Preview(
        text=text,
        highlights=highlights,
        part=part,
        parts=parts,
        matching_parts=matching,
        matches=len(firsts),
        matches_before=int(firsts.searchsorted(first)),
        page=_page(entry, first if part else -1),
        first_match=next((at for at, span in enumerate(spans) if span.end > wanted and position < end), 0),
    )
