"""What all commands share: the index option, and safe output."""

import functools
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from desktop_search.collection import Collection
from desktop_search.ranking import FORMULAS

# Control characters could move the cursor or retitle the terminal; direction overrides disguise names.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

index_option = click.option(
    "--index",
    "index_dir",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The index folder [default: $DESKTOP_SEARCH_INDEX, else your user data folder].",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def formula_option(default: str) -> Callable[[Any], Any]:
    return click.option("--formula", type=click.Choice(list(FORMULAS)), default=default, show_default=True)


def with_collection(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--index`, and passes the open collection as the first argument."""

    @index_option
    @functools.wraps(command)
    def run(index_dir: Path | None, **options: Any) -> None:
        with Collection(index_dir or click.get_current_context().obj) as collection:
            command(collection, **options)

    return run


def plain(text: str) -> str:
    """A person's text, made safe to print on a terminal."""
    return _UNSAFE.sub("\ufffd", text)


def place(path: str, member: str | None) -> str:
    return plain(path if member is None else f"{path} › {member}")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_json(result: object) -> None:
    from desktop_search.search.export import write_json

    write_json(result, sys.stdout)
