"""The `search` command. Each term has a colour and a pattern, in the bars and in the snippets."""

import io
import re
import sys
from itertools import accumulate, cycle
from typing import NamedTuple, Unpack

import click

from desktop_search.cli.common import (
    counted,
    formula_option,
    json_option,
    place,
    plain,
    print_json,
    with_collection,
)
from desktop_search.collection import Collection
from desktop_search.ranking import DEFAULT_FORMULA
from desktop_search.search.options import MATCHES, SORTS, SearchOptions
from desktop_search.search.results import Facets, Hit, Results, Snippet, TermScore

_BAR_WIDTH = 24


class _TermStyle(NamedTuple):
    colour: str
    block: str


_STYLES = tuple(map(_TermStyle, ("blue", "yellow", "green", "magenta", "cyan", "red"), "█▓▒░▚▄"))

Styles = dict[str, _TermStyle]


def _bar(hit: Hit, top: float, styles: Styles) -> str:
    shares = (row.contribution / top * _BAR_WIDTH if top else 0 for row in hit.terms)
    ends = [0, *map(round, accumulate(shares))]
    parts = [
        (styles[row.term], end - start) for row, start, end in zip(hit.terms, ends, ends[1:], strict=False)
    ]
    return "".join(click.style(block * width, colour) for (colour, block), width in parts) + "·" * (
        _BAR_WIDTH - ends[-1]
    )


def _snippet(snippet: Snippet, styles: Styles) -> str:
    text, done = plain(snippet.text), 0
    pieces: list[str] = []
    for each in snippet.highlights:
        pieces += (
            text[done : each.start],
            click.style(text[each.start : each.end], styles[each.term].colour, bold=True),
        )
        done = each.end
    return (f"p. {snippet.page}: " if snippet.page else "") + "".join(pieces) + text[done:]


def _working(row: TermScore, length: int) -> str:
    forms = ", ".join(f"{form} {count}" for form, count in row.forms.items())
    numbers = f"tf {row.tf:.4g} × idf {row.idf:.4g} × weight {row.weight:.3g} = {row.contribution:.4g}"
    count = f"count {row.count}" + (f" ({plain(forms)})" if forms else "")
    return f"{count}, length {length}, df {row.df}; {numbers}"


def _print_hit(rank: int, hit: Hit, top: float, styles: Styles, explain: bool) -> None:
    offline = " (offline)" if hit.offline else ""
    click.echo(f"\n{rank:>3}. {click.style(place(hit.path, hit.member), bold=True)}{offline}")
    labels = [
        click.style(
            plain(row.term if row.field == "text" else f"{row.term} in {row.field}"), styles[row.term].colour
        )
        for row in hit.terms
    ]
    parts = " + ".join(
        f"{label} {row.contribution:.3g}" for label, row in zip(labels, hit.terms, strict=True)
    )
    missing = f"  missing: {plain(', '.join(hit.missing))}" if hit.missing else ""
    score = f"{hit.score:.3g} = {parts}" if parts else f"{hit.score:.3g}"
    click.echo(f"     {_bar(hit, top, styles)} {score}{missing}")
    if explain:
        for label, row in zip(labels, hit.terms, strict=True):
            click.echo(f"       {label}: {_working(row, hit.length)}")
    for snippet in hit.snippets:
        click.echo(f"     {_snippet(snippet, styles)}")
    for copy in hit.copies:
        click.echo(f"     copy: {plain(copy)}")


def _print_results(results: Results, offset: int, explain: bool) -> None:
    styles = dict(zip((term.term for term in results.terms), cycle(_STYLES)))
    click.echo(f"{counted(results.total, 'result')} in {counted(results.documents, 'document')}.")
    for term in results.terms:
        colour, block = styles[term.term]
        click.echo(
            f"  {click.style(f'{block} {plain(term.term)}', colour)}: df {term.df:,}, idf {term.idf:.3g}"
        )
    if results.suggestion:
        click.echo(f"Did you mean: {plain(results.suggestion)}")
    top = max((hit.score for hit in results.hits), default=0)
    for rank, hit in enumerate(results.hits, offset + 1):
        _print_hit(rank, hit, top, styles, explain)


def _print_facets(facets: Facets) -> None:
    for group in (facets.types, facets.folders, facets.dates, facets.languages):
        for facet in group:
            click.echo(f"{facet.count:>9,}  {plain(facet.filter)}")


class _SearchCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`-horse` is part of the query. A leading space keeps Click from reading it as options."""
        shielded = [
            f" {each}" if re.match(r"-[^-].", each) and before != "--index" else each
            for before, each in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, shielded)


@click.command(cls=_SearchCommand)
@click.argument("query", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(0), default=20, show_default=True)
@click.option("--offset", type=click.IntRange(0), default=0, help="Skip this many hits.")
@formula_option(DEFAULT_FORMULA)
@click.option("--match", type=click.Choice(MATCHES), default=MATCHES[0], show_default=True)
@click.option("--exact", is_flag=True, help="Do not match other forms of a word.")
@click.option("--sort", type=click.Choice(SORTS), default=SORTS[0], show_default=True)
@click.option("--fold-copies", is_flag=True, help="List files with the same text as one hit.")
@click.option("--explain", is_flag=True, help="Show the numbers behind each contribution.")
@click.option("--facets", is_flag=True, help="Count the hits by type, folder, date and language instead.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@json_option
@with_collection
def search(
    collection: Collection,
    query: tuple[str, ...],
    explain: bool,
    facets: bool,
    as_csv: bool,
    as_json: bool,
    **options: Unpack[SearchOptions],
) -> None:
    """Rank the files that match QUERY."""
    if as_csv and (as_json or facets):
        raise click.UsageError("--csv goes with neither --json nor --facets.")
    text = " ".join(each.strip() for each in query)
    if facets:
        return (print_json if as_json else _print_facets)(collection.facets(text, **options))
    results = collection.search(text, **options)
    if as_json:
        return print_json(results)
    for warning in results.warnings:
        click.echo(plain(warning), err=True)
    if as_csv:
        from desktop_search.search.export import write_csv

        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        write_csv(results, sys.stdout, options["offset"] + 1)
    else:
        _print_results(results, options["offset"], explain)


COMMANDS = (search,)
