"""The commands that keep the index and tell of its state."""

from contextlib import suppress

import click

from desktop_search.cli.common import (
    UnexaminedPath,
    counted,
    json_option,
    place,
    plain,
    print_json,
    with_collection,
)
from desktop_search.collection import Collection
from desktop_search.errors import DesktopSearchError
from desktop_search.sync.status import Problem, Status

_folders = click.argument("folders", nargs=-1, type=UnexaminedPath())
one_folder = click.option("--folder", type=UnexaminedPath(), help="For this folder only.")


def _add(collection: Collection, folders: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """Those that were added, and the reasons for the others."""
    added, refusals = [], []
    for folder in folders:
        try:
            collection.add_folder(folder)
            added.append(folder)
        except DesktopSearchError as error:
            refusals.append(str(error))
    return added, refusals


def tell_of_unreached_folders(state: Status) -> None:
    for each in state.folders:
        if each.offline or each.paused:
            click.echo(
                f"{plain(each.path)} is {'offline' if each.offline else 'paused'}; its results are kept."
            )
        for path in each.offline_paths:
            click.echo(f"{plain(path)} is offline; its results are kept.")


@click.command()
@_folders
@click.option("--pictures/--no-pictures", default=None, help="Read the pictures in FOLDERS with Tesseract.")
@click.option("--gitignore/--no-gitignore", default=None, help="Obey the .gitignore files in FOLDERS.")
@with_collection
def index(
    collection: Collection, folders: tuple[str, ...], pictures: bool | None, gitignore: bool | None
) -> None:
    """Add folders, and bring every folder up to date."""
    if not folders and gitignore is not None:
        raise click.UsageError("--gitignore and --no-gitignore need a folder.")
    added, refusals = _add(collection, folders)
    for folder in added:
        if pictures is not None:
            collection.set_pictures(folder, pictures)
        if gitignore is not None:
            collection.set_gitignore(folder, gitignore)
    progress = collection.update()
    if gitignore and added:
        collection.erase()
    if refusals:
        raise DesktopSearchError(" ".join(refusals))
    state = collection.status()
    read = f" Read {counted(progress.done, 'file')}." if progress.done else ""
    click.echo(f"{counted(state.documents, 'document')} in {counted(len(state.folders), 'folder')}.{read}")
    tell_of_unreached_folders(state)
    if state.problems:
        click.echo(
            f"{counted(len(state.problems), 'file')} could not be read; 'desktop-search status' says why."
        )


@click.command()
@_folders
@with_collection
def watch(collection: Collection, folders: tuple[str, ...]) -> None:
    """Do what 'index' does, then stay current until interrupted."""
    added, refusals = _add(collection, folders)
    if refusals and not added:
        raise DesktopSearchError(" ".join(refusals))
    for refusal in refusals:
        click.echo(plain(refusal), err=True)
    with suppress(KeyboardInterrupt):
        collection.watch()


def _tell_of_pauses(state: Status) -> None:
    if state.paused:
        click.echo("Indexing is paused.")
    for each in state.folders:
        if each.paused:
            click.echo(f"{plain(each.path)} is paused.")


@click.command()
@one_folder
@with_collection
def pause(collection: Collection, folder: str | None) -> None:
    """Stop indexing in the background until 'resume'."""
    collection.set_paused(True, folder)
    _tell_of_pauses(collection.status())


@click.command()
@one_folder
@with_collection
def resume(collection: Collection, folder: str | None) -> None:
    """Go on indexing after 'pause'."""
    collection.set_paused(False, folder)
    _tell_of_pauses(collection.status())


def _list(heading: str, problems: list[Problem]) -> None:
    if problems:
        click.echo(heading)
    for problem in problems:
        click.echo(f"  {place(problem.path, problem.member)}: {plain(problem.reason)}")


@click.command()
@json_option
@with_collection
def status(collection: Collection, as_json: bool) -> None:
    """List the folders, the files that could not be read, and those with secrets that were kept out."""
    state = collection.status()
    if as_json:
        return print_json(state)
    paused = " Indexing is paused." if state.paused else ""
    size = f"{state.size / 1e6:,.1f} MB in {plain(str(collection.index_dir))}"
    click.echo(f"{counted(state.documents, 'document')}, {size}.{paused}")
    if state.erasing:
        click.echo("An erasure is not finished. Its files are hidden; repeat the command, or run 'index'.")
    if state.unread:
        click.echo(f"Not read yet, and found by name only: {counted(state.unread, 'file')}.")
    if not state.folders:
        click.echo("No folders yet. Add one with 'desktop-search index FOLDER'.")
    for each in state.folders:
        marks = [mark for mark in ("offline", "paused", "pictures", "gitignore") if getattr(each, mark)]
        click.echo(f"  {plain(each.path)}: {', '.join([counted(each.documents, 'document'), *marks])}")
        for path in each.offline_paths:
            click.echo(f"    {plain(path)}: offline")
    _list(f"{counted(len(state.problems), 'problem')}:", state.problems)
    _list(f"Secrets were kept out of {counted(len(state.withheld), 'file')}:", state.withheld)


@click.command()
@click.argument("file", type=UnexaminedPath())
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


@click.command()
@click.option("--names", is_flag=True, help="Also name your folders, and the files that could not be read.")
@with_collection
def report(collection: Collection, names: bool) -> None:
    """Print what a bug report needs: versions, counts and recent tracebacks."""
    for line in collection.bug_report(names=names).splitlines():
        click.echo(plain(line))


COMMANDS = (index, watch, pause, resume, status, why, check, report)
