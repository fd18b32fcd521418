"""The numbers behind a rank, said in plain words."""

from PySide6.QtCore import QLocale

from desktop_search.gui.display import whole
from desktop_search.gui.language import tr
from desktop_search.search.results import Hit, TermScore

RARE = 0.02
COMMON = 0.25
"""Shares of all files: one in fifty reads as rare, and one in four as common."""


def rarity(term: str, df: int, documents: int) -> str:
    values = {"term": term, "df": whole(df), "total": whole(documents)}
    if df == 0:
        return tr("{term} is in the text of no file.", **values)
    if df >= documents:
        return tr("{term} is in every file, so it cannot tell them apart.", **values)
    if df <= RARE * documents or (df == 1 and documents > 4):
        return tr("{term} is rare: {df} of {total} files.", **values)
    if df < COMMON * documents:
        return tr("{term} is fairly common: {df} of {total} files.", **values)
    return tr("{term} is common: {df} of {total} files.", **values)


def match_name(row: TermScore) -> str:
    """Where and how a row matched. A way of matching that has no words here is named by its place alone."""
    ways = {
        ("name", "piece"): tr("as a piece of the name"),
        ("name", "whole"): tr("as the whole name"),
        ("folder", "piece"): tr("as a piece of a folder’s name"),
    }
    places = {
        "text": tr("in the text"),
        "name": tr("in the name"),
        "title": tr("in the title"),
        "folder": tr("in a folder’s name"),
    }
    place = places.get(row.field, row.field)
    if row.match == "word":
        return place
    if way := ways.get((row.field, row.match)):
        return way
    if row.match in ("piece", "part"):
        return tr("{place}, as part of a word", place=place)
    return tr("{place}, in another form", place=place)


def where_it_matches(hit: Hit) -> str:
    """For a hit with no match in its text."""
    ways = dict.fromkeys(match_name(row) for row in hit.terms)
    if not ways:
        return tr("The match is in the name, title or folder.")
    return tr("Found {ways}.", ways=QLocale().createSeparatedList(list(ways)))
