"""The commands that keep the index and tell of its state."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import click

from desktop_search.cli.common import counted, json_option, place, plain, print_json, with_collection
from desktop_search.collection import DEFAULT_EXCLUSIONS, Collection
from desktop_search.errors import DesktopSearchError
from desktop_search.sync.status import Progress

_folders = click.argument("folders", nargs=-1, type=click.Path())
_one_folder = click.option("--folder", type=click.Path(), help="For this folder only.")


@contextmanager
def _reporting() -> Iterator[Callable[[Progress], None]]:
    """Prints each new message, and on a terminal a progress bar."""
    bar, told = None, ""
    if sys.stderr.isatty():
        from tqdm import tqdm

        bar = tqdm(unit=" files", leave=False, dynamic_ncols=True)

    def report(progress: Progress) -> None:
        nonlocal told
        if progress.message and progress.message != told:
            (bar.write if bar is not None else print)(plain(progress.message), file=sys.stderr)
        told = progress.message
        if bar is not None and (progress.state != "idle" or bar.desc != "up to date"):
            bar.total, bar.n = progress.total, progress.done
            bar.set_description_str("up to date" if progress.state == "idle" else progress.state)

    try:
        yield report
    finally:
        if bar is not None:
            bar.close()


def _add(collection: Collection, folders: tuple[str, ...]) -> list[str]:
    """Returns the reasons for those that cannot be added; the others go ahead."""
    refusals = []
    for folder in folders:
        try:
            collection.add_folder(folder)
        except DesktopSearchError as error:
            refusals.append(str(error))
    return refusals


@click.command()
@_folders
@click.option("--pictures/--no-pictures", default=None, help="Read the pictures in FOLDERS with Tesseract.")
@with_collection
def index(collection: Collection, folders: tuple[str, ...], pictures: bool | None) -> None:
    """Add folders, and bring every folder up to date."""
    refusals = _add(collection, folders)
    for folder in folders if pictures is not None else ():
        with suppress(DesktopSearchError):
            collection.set_pictures(folder, bool(pictures))
    with _reporting() as report:
        progress = collection.update(report)
    if refusals:
        raise DesktopSearchError(" ".join(refusals))
    state = collection.status()
    read = f" Read {counted(progress.done, 'file')}." if progress.done else ""
    click.echo(f"{counted(state.documents, 'document')} in {counted(len(state.folders), 'folder')}.{read}")
    for each in state.folders:
        if each.offline or each.paused:
            click.echo(
                f"{plain(each.path)} is {'offline' if each.offline else 'paused'}; its results are kept."
            )
    if state.problems:
        click.echo(
            f"{counted(len(state.problems), 'file')} could not be read; 'desktop-search status' says why."
        )


@click.command()
@_folders
@with_collection
def watch(collection: Collection, folders: tuple[str, ...]) -> None:
    """Do what 'index' does, then stay current until interrupted."""
    refusals = _add(collection, folders)
    if refusals and len(refusals) == len(folders):
        raise DesktopSearchError(" ".join(refusals))
    for refusal in refusals:
        click.echo(plain(refusal), err=True)
    with suppress(KeyboardInterrupt), _reporting() as report:
        collection.watch(report)


@click.command()
@click.argument("folder", type=click.Path())
@with_collection
def remove(collection: Collection, folder: str) -> None:
    """Forget a folder, and erase its text from the index's files."""
    collection.remove_folder(folder)
    if collection.why(folder).indexed:
        click.echo(
            f"{plain(folder)} is still indexed, as part of another folder. 'exclude' can leave it out."
        )
    else:
        click.echo(f"Erased {plain(folder)} from the index. Its files are untouched.")


@click.command()
@click.argument("patterns", nargs=-1)
@_one_folder
@click.option("--remove", "removing", is_flag=True, help="Drop these rules instead.")
@with_collection
def exclude(collection: Collection, patterns: tuple[str, ...], folder: str | None, removing: bool) -> None:
    """Leave out, and erase, what matches gitignore PATTERNS. Without any, list the rules."""
    rules = collection.exclusions(folder)
    if not patterns:
        for rule in (*(() if folder else ("# built in", *DEFAULT_EXCLUSIONS, "# yours")), *rules):
            click.echo(plain(rule))
        return
    if removing and (unknown := set(patterns) - set(rules)):
        raise DesktopSearchError(
            f"{min(unknown)} is not one of your rules. A rule that starts with ! overrides a built-in one."
        )
    kept = [rule for rule in rules if rule not in patterns]
    collection.set_exclusions(kept if removing else [*kept, *patterns], folder)
    click.echo("The rules are in force. Files that they no longer hide are read at the next update.")


@click.command()
@_one_folder
@with_collection
def pause(collection: Collection, folder: str | None) -> None:
    """Stop indexing in the background until 'resume'."""
    collection.set_paused(True, folder)


@click.command()
@_one_folder
@with_collection
def resume(collection: Collection, folder: str | None) -> None:
    """Go on indexing after 'pause'."""
    collection.set_paused(False, folder)


@click.command()
@json_option
@with_collection
def status(collection: Collection, as_json: bool) -> None:
    """List the folders, and the files that could not be read."""
    state = collection.status()
    if as_json:
        return print_json(state)
    paused = " Indexing is paused." if state.paused else ""
    size = f"{state.size / 1e6:,.1f} MB in {plain(str(collection.index_dir))}"
    click.echo(f"{counted(state.documents, 'document')}, {size}.{paused}")
    if not state.folders:
        click.echo("No folders yet. Add one with 'desktop-search index FOLDER'.")
    for each in state.folders:
        marks = [mark for mark in ("offline", "paused", "pictures") if getattr(each, mark)]
        click.echo(f"  {plain(each.path)}: {', '.join([counted(each.documents, 'document'), *marks])}")
    if state.problems:
        click.echo(f"{counted(len(state.problems), 'problem')}:")
    for problem in state.problems:
        click.echo(f"  {place(problem.path, problem.member)}: {plain(problem.reason)}")


@click.command()
@click.argument("file", type=click.Path())
@json_option
@with_collection
def why(collection: Collection, file: str, as_json: bool) -> None:
    """Say whether a file is indexed and, if not, what kept it out."""
    verdict = collection.why(file)
    if as_json:
        return print_json(verdict)
    click.echo(plain(f"{verdict.path}: {'' if verdict.indexed else 'Not indexed. '}{verdict.reason}"))


@click.command()
@with_collection
def check(collection: Collection) -> None:
    """Verify the index. Exit with 1 if it is damaged."""
    if faults := collection.check():
        raise DesktopSearchError(" ".join(faults))
    click.echo("The index is sound.")


COMMANDS = (index, watch, remove, exclude, pause, resume, status, why, check)
