"""Shell completion: the command that prints its script, and the completions that come from the index."""

import os
from collections.abc import Callable
from contextlib import suppress

import click
from click.shell_completion import get_completion_class

from desktop_search.collection import Collection
from desktop_search.errors import DesktopSearchError
from desktop_search.extract import KINDS
from desktop_search.search.filters import FILTER_FIELDS

_SHELLS = [shell for shell in ("bash", "zsh", "fish", "powershell") if get_completion_class(shell)]
_FILTER_VALUES = {
    "type": (*KINDS, "folder"),
    "has": ("attachment",),
    "modified": ("today", "yesterday", "week", "month", "year"),
}


def _from_index(context: click.Context, read: Callable[[Collection], list[str]]) -> list[str]:
    chosen = context.params.get("index_dir") or context.find_root().params.get("index_dir")
    with suppress(DesktopSearchError), Collection(chosen) as collection:
        return read(collection)
    return []


def _values_of(field: str, start: str) -> list[str]:
    return [each for each in _FILTER_VALUES.get(field, ()) if each.startswith(start)]


def complete_query(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    field, colon, value = start.partition(":")
    # Bash makes a word of each colon, and replaces only what follows it.
    before, last = ["", "", *list(context.params.get("query") or [])][-2:]
    if start == ":" or last == ":":
        return _values_of(last, "") if start == ":" else _values_of(before, start)
    if colon:
        return [f"{field}:{each}" for each in _values_of(field, value)]
    filters = [f"{each}:" for each in FILTER_FIELDS if each.startswith(start)]
    words = _from_index(context, lambda collection: collection.complete(start)) if start.isalnum() else []
    return [*words, *filters]


def complete_folder(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    folders = _from_index(context, lambda collection: [each.path for each in collection.status().folders])
    return [path for path in folders if path.startswith(os.path.expanduser(start))]


@click.command()
@click.argument("shell", type=click.Choice(_SHELLS))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that makes SHELL complete commands, options, filters and words."""
    kind = get_completion_class(shell)
    assert kind
    click.echo(kind(context.find_root().command, {}, "desktop-search", "_DESKTOP_SEARCH_COMPLETE").source())


COMMANDS = (completion,)
