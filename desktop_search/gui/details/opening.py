"""Finds where a preview should open: at the passage that the list shows, else at the first match."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache

from desktop_search.search.results import Preview, Snippet

MOST_PARTS_TRIED = 8
CONTEXT = 24


def opening(fetch: Callable[[int | None], Preview], passage: Snippet | None) -> tuple[Preview, int]:
    """The part to show, and the match in it. `fetch` reads a part, or that of the first match."""
    fetch = cache(fetch)
    first = fetch(None)
    if passage is None or not passage.highlights:
        return first, 0
    parts = first.matching_parts
    if page := passage.page:
        parts = parts[bisect_left(parts, page, key=lambda part: _last_page(fetch(part))) :]
    wanted = _surroundings(passage.text, passage.highlights[0].start)
    for part in parts[:MOST_PARTS_TRIED]:
        preview = first if part == first.part else fetch(part)
        for number, match in enumerate(preview.highlights):
            before, after = _surroundings(preview.text, match.start)
            if before.endswith(wanted[0]) and after.startswith(wanted[1]):
                return preview, number
    return first, 0


def _last_page(preview: Preview) -> int:
    return (preview.page or 0) + preview.text.count("\f")


def _surroundings(text: str, offset: int) -> tuple[str, str]:
    """What stands before and after a place, without the spacing, which a passage has tidied."""
    before, after = text[max(0, offset - 8 * CONTEXT) : offset], text[offset : offset + 8 * CONTEXT]
    return "".join(before.split())[-CONTEXT:].lstrip("…"), "".join(after.split())[:CONTEXT].rstrip("…")
