"""The `search` command. Each term has a colour and a pattern, in the bars and in the snippets."""

import io
import os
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
from desktop_search.cli.completion import complete_query
from desktop_search.collection import Collection
from desktop_search.ranking import DEFAULT_FORMULA
from desktop_search.search.options import MATCHES, SORTS, SearchOptions
from desktop_search.search.results import Facets, Hit, MatchingLine, Results, Snippet, TermScore

_BAR_WIDTH = 24
_MOST_FOLDERS_SHOWN = 5
"""More would push the files off the screen."""
_LONGEST_PEOPLE = 160
"""Two lines of a terminal."""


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
    where = f"p. {snippet.page}: " if snippet.page else f"line {snippet.line}: " if snippet.line else ""
    return where + "".join(pieces) + text[done:]


def _working(row: TermScore, length: int) -> str:
    forms = ", ".join(f"{form} {count}" for form, count in row.forms.items())
    numbers = f"tf {row.tf:.4g} × idf {row.idf:.4g} × weight {row.weight:.3g} = {row.contribution:.4g}"
    count = f"count {row.count}" + (f" ({plain(forms)})" if forms else "")
    return f"{count}, length {length}, df {row.df}; {numbers}"


def _label(row: TermScore) -> str:
    if row.match == "whole":
        return "the whole name"
    how = "" if row.match == "word" else f" as a {row.match}"
    return row.term + how + ("" if row.field == "text" else f" in {row.field}")


def _print_hit(rank: int, hit: Hit, top: float, styles: Styles, explain: bool) -> None:
    notes = "".join(
        note for note, holds in ((" (offline)", hit.offline), (" (not read yet)", hit.unread)) if holds
    )
    click.echo(f"\n{rank:>3}. {click.style(place(hit.path, hit.member), bold=True)}{notes}")
    if hit.sender:
        to = f" to {', '.join(hit.recipients)}" if hit.recipients else ""
        click.echo(
            plain(
                f"     {'attached to a message ' if hit.attached_to else ''}from {hit.sender}{to}"[
                    :_LONGEST_PEOPLE
                ]
            )
        )
    labels = [click.style(plain(_label(row)), styles[row.term].colour) for row in hit.terms]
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
    for path, member in zip(hit.copies, hit.copy_members, strict=True):
        click.echo(f"     copy: {place(path, member)}")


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
    for folder in results.folders[:_MOST_FOLDERS_SHOWN]:
        click.echo(f"Folder: {plain(folder.path)}")
    top = max((hit.score for hit in results.hits), default=0)
    for rank, hit in enumerate(results.hits, offset + 1):
        _print_hit(rank, hit, top, styles, explain)


def _print_facets(facets: Facets) -> None:
    for group in (facets.types, facets.folders, facets.dates, facets.languages):
        for facet in group:
            click.echo(f"{facet.count:>9,}  {plain(facet.filter)}")


def _write_for_programs(text: str, ending: str) -> None:
    """A name goes out as the bytes that it has. With a line break for an ending, it must hold no control."""
    is_raw = ending == "\0" or not (sys.stdout.isatty() or re.search("[\x00-\x1f\x7f-\x9f]", text))
    sys.stdout.buffer.write((os.fsencode(text) if is_raw else plain(text).encode()) + ending.encode())


def _print_lines(collection: Collection, hits: list[Hit], query: str, exact: bool) -> None:
    """Other files than plain text have no lines, so each gives its best passage."""
    for hit in hits:
        lines = [] if hit.member else collection.matching_lines(hit.id, query, exact=exact)
        matched = (each.text for each in hit.snippets[:1] if each.highlights)
        passage = " ".join(filter(None, [hit.member and f"{hit.member}:", *matched]))
        for line in lines or [MatchingLine(1, passage)]:
            _write_for_programs(hit.path, ":")
            sys.stdout.buffer.write(f"{line.number}:{plain(line.text.expandtabs(4))}\n".encode())


class _SearchCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`-horse` is part of the query. A leading space keeps Click from reading it as options."""
        shielded = [
            f" {each}" if re.match(r"-[^-].", each) and before != "--index" else each
            for before, each in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, shielded)


@click.command(cls=_SearchCommand)
@click.argument("query", nargs=-1, required=True, shell_complete=complete_query)
@click.option(
    "--limit", type=click.IntRange(0), default=20, help="How many hits [default: 20, or all with --paths]."
)
@click.option("--offset", type=click.IntRange(0), default=0, help="Skip this many hits.")
@formula_option(DEFAULT_FORMULA)
@click.option("--match", type=click.Choice(MATCHES), default=MATCHES[0], show_default=True)
@click.option("--exact", is_flag=True, help="Do not match other forms of a word.")
@click.option("--sort", type=click.Choice(SORTS), default=SORTS[0], show_default=True)
@click.option("--fold-copies", is_flag=True, help="List files with the same text as one hit.")
@click.option("--explain", is_flag=True, help="Show the numbers behind each contribution.")
@click.option("--facets", is_flag=True, help="Count the hits by type, folder, date and language instead.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@click.option("--paths", is_flag=True, help="Print only the paths, each file once.")
@click.option("-0", "nul", is_flag=True, help="Print only the paths, and end each with NUL.")
@click.option("--lines", is_flag=True, help="Print path:line:text for each matching line, as grep -n does.")
@json_option
@with_collection
def search(
    collection: Collection,
    query: tuple[str, ...],
    explain: bool,
    facets: bool,
    as_csv: bool,
    paths: bool,
    nul: bool,
    lines: bool,
    as_json: bool,
    **options: Unpack[SearchOptions],
) -> None:
    """Rank the files that match QUERY."""
    if as_csv and (as_json or facets):
        raise click.UsageError("--csv goes with neither --json nor --facets.")
    paths |= nul
    if (paths or lines) and sum((paths, lines, as_csv, as_json, facets)) > 1:
        raise click.UsageError("--paths, --lines, --csv, --json and --facets each go alone.")
    if paths:
        options["snippets"] = False
        if click.get_current_context().get_parameter_source("limit") is click.core.ParameterSource.DEFAULT:
            options["limit"] = sys.maxsize
    text = " ".join(each.strip() for each in query)
    if facets:
        return (print_json if as_json else _print_facets)(collection.facets(text, **options))
    results = collection.search(text, **options)
    if as_json:
        return print_json(results)
    for warning in results.warnings:
        click.echo(plain(warning), err=True)
    if paths:
        for path in dict.fromkeys(hit.path for hit in results.hits):
            _write_for_programs(path, "\0" if nul else "\n")
    elif lines:
        _print_lines(collection, results.hits, text, options["exact"])
    elif as_csv:
        from desktop_search.search.export import write_csv

        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        write_csv(results, sys.stdout, options["offset"] + 1)
    else:
        _print_results(results, options["offset"], explain)


COMMANDS = (search,)
