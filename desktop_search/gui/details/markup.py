"""Pieces of Qt rich text. Functions named for text escape it; `line` and `table` take markup."""

from collections.abc import Iterable

from desktop_search.gui.display import escaped
from desktop_search.gui.theme import colours


def muted(text: str) -> str:
    return f'<span style="color:{colours().muted}">{escaped(text)}</span>'


def strong(text: str, size: str = "medium") -> str:
    return f'<span style="font-weight:600; font-size:{size}">{escaped(text)}</span>'


def term(text: str, place: int) -> str:
    return f'<span style="background:{colours().marker(place).name()}">&nbsp;{strong(text)}&nbsp;</span>'


def line(markup: str, above: int = 4) -> str:
    return f'<p style="margin-top:{above}px; margin-bottom:0">{markup}</p>'


def cell(markup: str, attributes: str = "") -> str:
    return f"<td {attributes}>{markup}</td>"


def table(rows: Iterable[Iterable[str]], above: int = 4, padding: int = 0) -> str:
    body = "".join(f"<tr>{''.join(cells)}</tr>" for cells in rows)
    spacing = f'cellspacing="0" cellpadding="{padding}" style="margin-top:{above}px"'
    return f'<table width="100%" {spacing}>{body}</table>'


def spread(left: str, right: str, above: int) -> str:
    return table([[cell(left, 'valign="bottom"'), cell(right, 'align="right" valign="bottom"')]], above)


def bar(parts: Iterable[tuple[float, int]], above: int = 5) -> str:
    """A stacked bar of (share of the width, place in the palette)."""
    lengths = [(max(0.3, 100 * share), colours().term(place).name()) for share, place in parts if share > 0]
    rest = 100 - sum(length for length, _ in lengths)
    if rest > 0.5:
        lengths.append((rest, colours().line))
    cells = [
        cell("&nbsp;", f'width="{length:.2f}%" bgcolor="{colour}" style="font-size:4px"')
        for length, colour in lengths
    ]
    return table([cells], above)
