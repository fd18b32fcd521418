"""Chooses the command, and turns every failure into one line and an exit status."""

import importlib
import io
import os
import signal
import sys
from pathlib import Path

import click

from desktop_search import __version__
from desktop_search.cli.common import index_option, plain
from desktop_search.errors import DesktopSearchError
from desktop_search.settings import default_index_dir

_MODULES = ("searching", "indexing", "erasing", "explore", "evaluate", "completion")
_INTERRUPTED = 130


@click.command("window")
@click.argument("folders", nargs=-1, type=click.Path())
@click.option("--background", is_flag=True, help="Start in the tray, or minimised.")
@index_option
def window(folders: tuple[str, ...], background: bool, index_dir: Path | None) -> None:
    """Open the window, and add any folders given. This is what runs without a command."""
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise DesktopSearchError(
            "There is no display to open the window on. 'desktop-search --help' lists the commands."
        )
    try:
        from desktop_search.gui import app
    except ImportError as error:
        raise DesktopSearchError(
            f"The window cannot start: {error}. The README lists what Qt needs."
        ) from error
    chosen = index_dir or click.get_current_context().obj or default_index_dir()
    sys.exit(app.run(chosen.expanduser().absolute(), list(folders), background=background))


class _Commands(click.Group):
    """Loads commands until it has the one asked for, and takes a folder in a command's place."""

    def _load(self, wanted: str | None) -> None:
        for module in _MODULES:
            if wanted not in self.commands:
                for command in importlib.import_module(f"desktop_search.cli.{module}").COMMANDS:
                    self.add_command(command)

    def list_commands(self, ctx: click.Context) -> list[str]:
        self._load(None)
        return super().list_commands(ctx)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        self._load(cmd_name)
        return super().get_command(ctx, cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        is_path = os.path.exists(args[0]) or os.path.dirname(args[0])
        if is_path and not self.get_command(ctx, args[0]):
            return window.name, window, args
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Commands, commands=[window], invoke_without_command=True, subcommand_metavar="[COMMAND | FOLDER...]"
)
@click.version_option(__version__, prog_name="Desktop Search", message="%(prog)s %(version)s")
@click.option("--background", is_flag=True, hidden=True)
@index_option
@click.pass_context
def main(context: click.Context, index_dir: Path | None, background: bool) -> None:
    """Search your folders, and see why each file ranks where it does."""
    context.obj = index_dir
    if context.invoked_subcommand is None:
        context.invoke(window, background=background)


def _fail(message: str, status: int) -> int:
    click.echo(f"desktop-search: {plain(' '.join(message.split()))}", err=True)
    return status


def run(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected stream in a code page that lacks most scripts.
            is_legacy = sys.platform == "win32" and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if is_legacy else None, errors="replace", newline="")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return main(arguments, "desktop-search", standalone_mode=False, windows_expand_args=False) or 0
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        return _INTERRUPTED
    except DesktopSearchError as error:
        return _fail(str(error), 1)
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error), 1)
    except MemoryError:
        return _fail("There is not enough memory for that.", 1)
