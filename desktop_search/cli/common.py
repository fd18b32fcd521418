"""What all commands share: the index option, and safe output."""

import functools
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from desktop_search import journal
from desktop_search.collection import Collection
from desktop_search.ranking import FORMULAS
from desktop_search.sync.status import Progress, ProgressCallback

# Control characters could move the cursor or retitle the terminal; direction overrides disguise names.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class UnexaminedPath(click.Path):
    """Click would examine the path, which hangs if its share does."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return str(value)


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


@contextmanager
def _reporting() -> Iterator[ProgressCallback]:
    """Prints each new message, and on a terminal a progress bar once there is work."""
    bars: list[Any] = []
    told = ""

    def report(progress: Progress) -> None:
        nonlocal told
        if not bars and sys.stderr.isatty():
            from tqdm import tqdm

            bars.append(tqdm(unit="", leave=False, dynamic_ncols=True))
        if progress.message and progress.message != told:
            (bars[0].write if bars else print)(plain(progress.message), file=sys.stderr)
        told = progress.message
        for bar in bars:
            if progress.state != "idle" or bar.desc != "up to date":
                bar.total, bar.n = progress.total, progress.done
                bar.set_description_str("up to date" if progress.state == "idle" else progress.state)
            if progress.state == "idle" and click.get_current_context().command.name != "watch":
                bar.clear()

    try:
        yield report
    finally:
        for bar in bars:
            bar.close()


def with_collection(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--index`, and passes the open collection as the first argument."""

    @index_option
    @functools.wraps(command)
    def run(index_dir: Path | None, **options: Any) -> None:
        chosen = index_dir or click.get_current_context().obj
        with _reporting() as report, Collection(chosen, report=report) as collection:
            try:
                command(collection, **options)
            except (click.ClickException, click.Abort, OSError, MemoryError):
                raise
            except Exception as error:
                raise journal.as_failure(collection.index_dir, error) from None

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
