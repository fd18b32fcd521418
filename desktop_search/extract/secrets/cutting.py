"""Cuts the secrets out of a stretch of text. One pass finds all anchors, and most text has none."""

import re
from collections.abc import Iterator

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from desktop_search.extract.secrets.cuts import Cut, FoundSecret
from desktop_search.extract.secrets.seeds import seed_phrases
from desktop_search.extract.secrets.shapes import SHAPES, Shape
from desktop_search.messages.withheld import Withheld

MAX_ANCHORS = 64
"""With more in one search, it does without SIMD and takes several times as long."""
# The search sifts by as many first characters as its shortest anchor has, up to four. By three it takes
# five times as long for many anchors, so the few short ones have a search of their own.
_SIFTED_LENGTH = 4

# A cut can lay a neighbour bare. Only text made for the purpose goes on doing so.
_MAX_ROUNDS = 8

_ALL_BUT_BREAKS = re.compile(r"[^\n\r\f]+")
_SHAPE_OF_ANCHOR = {
    anchor.encode(): number for number, shape in enumerate(SHAPES) for anchor in shape.anchors
}
ANCHOR_SETS = (
    [anchor for anchor in _SHAPE_OF_ANCHOR if len(anchor) >= _SIFTED_LENGTH],
    [anchor for anchor in _SHAPE_OF_ANCHOR if len(anchor) < _SIFTED_LENGTH],
)
_SEARCHES = [BytesAhoCorasick(anchors, matchkind=MatchKind.LeftmostFirst) for anchors in ANCHOR_SETS]


def cut_secrets(text: str, findings: list[FoundSecret], *, is_program: bool = False) -> str:
    """The text with spaces for its secrets, which are added to `findings`.

    Everything else keeps its place, so a cut never brings two things together that then look like a secret.
    """
    for _ in range(_MAX_ROUNDS):
        found = _find(text, is_program)
        if not found:
            break
        findings += found
        text = _blanked(text, sorted(finding.cut for finding in found))
    return text


def _find(text: str, is_program: bool) -> list[FoundSecret]:
    found: list[FoundSecret] = []
    # One byte for each character, so that positions agree.
    data = text.encode("latin-1", "replace")
    places: dict[int, list[int]] = {}
    for search in _SEARCHES:
        for _, start, end in search.find_matches_as_indexes(data):
            places.setdefault(_SHAPE_OF_ANCHOR[data[start:end]], []).append(start)
    for number, positions in places.items():
        shape = SHAPES[number]
        found += (FoundSecret(cut, shape.code) for cut in _around(shape, text, sorted(positions)))
    # A phrase has no anchor of its own. But a program names its strings, so there a label is required.
    if not is_program:
        found += (FoundSecret(cut, Withheld.SEED_PHRASE) for cut in seed_phrases(text, 0, len(text)))
    return found


def _around(shape: Shape, text: str, positions: list[int]) -> Iterator[Cut]:
    """Surroundings that overlap are searched as one, so no crowd of anchors has any text searched twice."""
    start = end = max(positions[0] - shape.before, 0)
    for position in positions:
        if position - shape.before > end:
            for cut in shape.find(text, start, end):
                end = max(end, cut.end)
                yield cut
            start = max(position - shape.before, end)
        end = max(end, position + shape.after)
    yield from shape.find(text, start, end)


def _blanked(text: str, cuts: list[Cut]) -> str:
    pieces = []
    done = 0
    for cut in cuts:
        if cut.end > done:
            start = max(cut.start, done)
            blank = _ALL_BUT_BREAKS.sub(lambda line: " " * len(line[0]), text[start : cut.end])
            pieces += [text[done:start], blank]
            done = cut.end
    return "".join([*pieces, text[done:]])
