"""The `evaluate` command: how well each formula ranks a collection that people have judged."""

import csv
import json
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

import click

from desktop_search.cli.common import index_option, json_option, print_json
from desktop_search.collection import Collection
from desktop_search.errors import DesktopSearchError
from desktop_search.ranking import FORMULAS
from desktop_search.text.boundaries import plain_words

_DEPTH = 100
"""Hits judged for each query: the usual depth for MAP and recall."""
_MEASURES = {"nDCG@10": "nDCG@10", "MAP": f"AP@{_DEPTH}", f"recall@{_DEPTH}": f"R@{_DEPTH}"}


def _read_lines(path: Path) -> list[dict[str, Any]]:
    records = []
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    record = json.loads(line)
                    records.append({**record, "_id": str(record["_id"]), "text": str(record["text"])})
            except (ValueError, KeyError, TypeError) as error:
                raise DesktopSearchError(
                    f"{path}, line {number}: expected a JSON object with _id and text."
                ) from error
    return records


def _read_grades(path: Path) -> dict[str, dict[str, int]]:
    grades: defaultdict[str, dict[str, int]] = defaultdict(dict)
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as lines:
        for number, row in enumerate(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE), 1):
            try:
                if any(row):
                    query, document, grade = (cell.strip() for cell in row)
                    grades[query][document] = int(grade)
            except ValueError as error:
                if number > 1:
                    raise DesktopSearchError(
                        f"{path}, line {number}: expected a query id, a document id and a grade."
                    ) from error
    return grades


def _measure(source: Path, most_queries: int | None) -> dict[str, dict[str, float]]:
    try:
        import ir_measures
    except ImportError as error:
        raise DesktopSearchError(
            "This needs the ir-measures package: install the 'evaluate' extra."
        ) from error
    corpus, grades = _read_lines(source / "corpus.jsonl"), _read_grades(source / "qrels.tsv")
    queries = [query for query in _read_lines(source / "queries.jsonl") if query["_id"] in grades][
        :most_queries
    ]
    if not queries:
        raise DesktopSearchError(f"No query in {source} has a judgement in qrels.tsv.")
    measures = {name: ir_measures.parse_measure(text) for name, text in _MEASURES.items()}
    judged = {query["_id"]: grades[query["_id"]] for query in queries}
    table: dict[str, dict[str, float]] = {}
    with tempfile.TemporaryDirectory() as scratch, Collection(Path(scratch, "index")) as collection:
        folder = Path(scratch, "files")
        folder.mkdir()
        for number, document in enumerate(corpus):
            # No query should match these names.
            text = f"{document.get('title') or ''}\n{document['text']}"
            (folder / f"x{number}x").write_text(text, "utf-8", "replace")
        collection.add_folder(folder)
        collection.update()
        for formula in FORMULAS:
            run = {}
            for query in queries:
                words = plain_words(query["text"])
                hits = collection.search(
                    words, formula=formula, limit=_DEPTH, snippets=False, suggest=False
                ).hits
                # Ranks, not scores: complete matches come first whatever they score.
                run[query["_id"]] = {
                    corpus[int(Path(hit.path).name[1:-1])]["_id"]: -rank for rank, hit in enumerate(hits)
                }
            means = ir_measures.calc_aggregate(list(measures.values()), judged, run)
            table[formula] = {name: means[measure] for name, measure in measures.items()}
    return table


@click.command()
@click.argument("source", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--queries", type=click.IntRange(1), help="Use only the first so many queries.")
@json_option
@index_option
def evaluate(source: Path, queries: int | None, as_json: bool, index_dir: Path | None) -> None:
    """Score every formula on corpus.jsonl, queries.jsonl and qrels.tsv in DIR, in an index of its own."""
    table = _measure(source, queries)
    if as_json:
        return print_json(table)
    click.echo(f"{'formula':<10}" + "".join(f"{name:>12}" for name in _MEASURES))
    for formula, means in table.items():
        click.echo(f"{formula:<10}" + "".join(f"{mean:>12.3f}" for mean in means.values()))


COMMANDS = (evaluate,)
