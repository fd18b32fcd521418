"""The commands that treat files as vectors: `keywords`, `similar`, `cluster`, `duplicates` and `export`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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
from desktop_search.ranking import FormulaName
from desktop_search.vectors import DEFAULT_FORMULA, DEFAULT_METRIC, METRICS, Metric
from desktop_search.vectors.progress import STEPS, StepCallback

_BAR_WIDTH = 24
_QUIET_SECONDS = 0.4
"""Quicker work would only flash a bar."""

_file_argument = click.argument("file", type=click.Path(path_type=Path))
_member_option = click.option("--member", metavar="NAME", help="A part inside FILE, as search names it.")
_limit_option = click.option("--limit", type=click.IntRange(0), default=20, show_default=True)
_metric_option = click.option(
    "--metric", type=click.Choice(METRICS), default=DEFAULT_METRIC, show_default=True
)


@contextmanager
def _progress_bar(title: str) -> Iterator[StepCallback | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    layout = "{desc} {percentage:3.0f}% |{bar}| {elapsed}"
    with tqdm(desc=title, total=STEPS, bar_format=layout, delay=_QUIET_SECONDS, leave=False) as bar:

        def show(done: int, total: int) -> None:
            bar.update(done - bar.n)

        yield show


def _print_group(heading: str, paths: list[str], members: list[str | None], limit: int | None = None) -> None:
    shown = [f"  {place(path, member)}" for path, member in zip(paths[:limit], members, strict=False)]
    if 0 < len(shown) < len(paths):
        shown.append(f"  … and {len(paths) - len(shown):,} more")
    click.echo("\n".join(["", click.style(heading, bold=True), *shown]))


@click.command()
@_file_argument
@_member_option
@_limit_option
@formula_option(DEFAULT_FORMULA)
@json_option
@with_collection
def keywords(
    collection: Collection, file: Path, member: str | None, limit: int, formula: FormulaName, as_json: bool
) -> None:
    """List the words that weigh most in FILE, which need not be indexed."""
    found = collection.keywords(file, member, formula=formula, limit=limit)
    if as_json:
        return print_json(found)
    if not found.terms:
        return click.echo("No keywords. Only words that the index holds can be weighed.")
    top = found.terms[0].weight or 1.0
    click.echo(f"{'weight':>9} {'tf':>9} {'idf':>7} {'count':>9} {'df':>9}")
    for word in found.terms:
        bar = ("█" * round(_BAR_WIDTH * word.weight / top)).ljust(_BAR_WIDTH, "·")
        figures = f"{word.weight:>9.4g} {word.tf:>9.4g} {word.idf:>7.3f} {word.count:>9,} {word.df:>9,}"
        click.echo(f"{figures}  {click.style(bar, 'blue')} {click.style(plain(word.term), bold=True)}")


@click.command()
@_file_argument
@_member_option
@_limit_option
@_metric_option
@formula_option(DEFAULT_FORMULA)
@json_option
@with_collection
def similar(
    collection: Collection,
    file: Path,
    member: str | None,
    limit: int,
    metric: Metric,
    formula: FormulaName,
    as_json: bool,
) -> None:
    """List the files nearest to FILE, which need not be indexed, and the words they share with it."""
    with _progress_bar("Comparing") as progress:
        found = collection.similar(
            file, member, metric=metric, formula=formula, limit=limit, progress=progress
        )
    if as_json:
        return print_json(found)
    click.echo(f"{counted(len(found.hits), 'similar file')}, by {metric} distance.")
    for rank, hit in enumerate(found.hits, 1):
        shared = f"; shares {plain(', '.join(hit.shared))}" if hit.shared else ""
        click.echo(f"\n{rank:>3}. {click.style(place(hit.path, hit.member), bold=True)}")
        click.echo(f"     distance {hit.distance:.4g}{shared}")


@click.command()
@click.argument("query", nargs=-1)
@click.option("--k", type=click.IntRange(1), help="The number of topics [default: chosen from the files].")
@_metric_option
@click.option(
    "--limit",
    type=click.IntRange(0),
    default=5,
    show_default=True,
    help="Files to list for each topic. JSON lists them all.",
)
@json_option
@with_collection
def cluster(
    collection: Collection, query: tuple[str, ...], k: int | None, metric: Metric, limit: int, as_json: bool
) -> None:
    """Group the files that match QUERY, or all files, into topics. 'in:FOLDER' picks a folder."""
    with _progress_bar("Grouping") as progress:
        found = collection.cluster(" ".join(query), k=k, metric=metric, progress=progress)
    if as_json:
        return print_json(found)
    documents = sum(len(topic.paths) for topic in found.clusters)
    click.echo(f"{counted(len(found.clusters), 'topic')} in {counted(documents, 'document')}.")
    for topic in found.clusters:
        heading = f"{plain(', '.join(topic.label))} ({counted(len(topic.paths), 'document')})"
        _print_group(heading, topic.paths, topic.members, limit)


@click.command()
@json_option
@with_collection
def duplicates(collection: Collection, as_json: bool) -> None:
    """List identical files and near copies. Nothing is deleted."""
    with _progress_bar("Looking for copies") as progress:
        found = collection.duplicates(progress=progress)
    if as_json:
        return print_json(found)
    identical = sum(group.identical for group in found.groups)
    near = len(found.groups) - identical
    click.echo(f"{counted(identical, 'group')} of identical files, {counted(near, 'group')} of near copies.")
    for group in found.groups:
        _print_group("Identical" if group.identical else "Near copies", group.paths, group.members)


@click.command()
@click.argument("directory", metavar="DIR", type=click.Path(path_type=Path))
@formula_option(DEFAULT_FORMULA)
@json_option
@with_collection
def export(collection: Collection, directory: Path, formula: FormulaName, as_json: bool) -> None:
    """Write the tf-idf matrix of documents by words into DIR, for SciPy and scikit-learn."""
    from desktop_search.vectors.export import NAMES

    with _progress_bar("Exporting") as progress:
        collection.export(directory, formula=formula, progress=progress)
    written = [os.path.abspath(directory / name) for name in NAMES]
    if as_json:
        return print_json({"files": written})
    click.echo("\n".join(f"Wrote {plain(path)}" for path in written))


COMMANDS = (keywords, similar, cluster, duplicates, export)
