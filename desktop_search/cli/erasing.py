"""The commands that take things out of the index."""

import click

from desktop_search.cli.common import UnexaminedPath, counted, plain, with_collection
from desktop_search.cli.indexing import one_folder, tell_of_unreached_folders
from desktop_search.collection import DEFAULT_EXCLUSIONS, Collection
from desktop_search.paths import is_within
from desktop_search.sync.status import Exclusion


@click.command()
@click.argument("folder", type=UnexaminedPath())
@with_collection
def remove(collection: Collection, folder: str) -> None:
    """Forget a folder, and erase its text from the index's files."""
    removed = collection.remove_folder(folder)
    left = [each.path for each in collection.status().folders]
    if not removed:
        click.echo("Finished the erasure that was interrupted.")
    elif any(is_within(path, outer) and collection.why(path).indexed for path in removed for outer in left):
        click.echo(
            f"{plain(folder)} is still indexed, as part of another folder. 'exclude' can leave it out."
        )
    else:
        click.echo(f"Erased {plain(folder)} from the index. Its files are untouched.")
        for inner in left:
            if any(is_within(inner, path) for path in removed):
                click.echo(f"{plain(inner)} stays, as it was added by itself.")


def _list_rules(collection: Collection, folder: str | None) -> None:
    lines = collection.exclusions(folder)
    if folder is None:
        lines = ["# built in", *DEFAULT_EXCLUSIONS, "# yours", *lines]
        for each in collection.status().folders:
            if each.exclusions:
                lines += [f"# yours, in {each.path}", *each.exclusions]
    for line in lines:
        click.echo(plain(line))


def _outcome(exclusion: Exclusion) -> str:
    if exclusion.given.startswith("!"):
        return (
            "Files that it uncovers are read at the next update. "
            "It cannot uncover secrets, or anything inside a folder that is still excluded."
        )
    if exclusion.files:
        return f"Erased {counted(exclusion.files, 'file')} from the index."
    if not exclusion.is_new:
        return "That was excluded already, and the index holds no trace of it."
    return "It matches no indexed file. The rule is kept, for files that match later."


@click.command()
@click.argument("items", metavar="[PATTERN | PATH]...", nargs=-1, type=UnexaminedPath())
@one_folder
@click.option("--remove", "removing", is_flag=True, help="Drop these rules instead.")
@with_collection
def exclude(collection: Collection, items: tuple[str, ...], folder: str | None, removing: bool) -> None:
    """Leave out, and erase, what gitignore patterns or real paths name. Without any, list the rules."""
    if not items:
        _list_rules(collection, folder)
    elif removing:
        collection.drop_exclusions(items, folder)
        click.echo("Dropped. Files that are no longer hidden are read at the next update.")
    else:
        for exclusion in collection.exclude(items, folder):
            click.echo(f"{plain(exclusion.given)}: {_outcome(exclusion)}")


@click.command()
@with_collection
def erase(collection: Collection) -> None:
    """Bring the index up to date, and leave no trace of anything deleted, removed or excluded."""
    collection.erase()
    state = collection.status()
    is_partial = any(each.offline or each.paused or each.offline_paths for each in state.folders)
    ending = ", but for files deleted in these folders:" if is_partial else "."
    click.echo(f"The index holds no trace of what was deleted, removed or excluded{ending}")
    tell_of_unreached_folders(state)


COMMANDS = (remove, exclude, erase)
