"""The numbers behind a rank, said in plain words."""

from desktop_search.gui.display import whole
from desktop_search.gui.language import tr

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


def field_name(field: str) -> str:
    return {"name": tr("in the name"), "title": tr("in the title")}.get(field) or tr("in the text")
