"""Hands files to other programs, without ever running one. These functions may block."""

import contextlib
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from desktop_search.errors import DesktopSearchError
from desktop_search.extract.programs import user_environment
from desktop_search.gui.language import tr, worded
from desktop_search.messages.causes import cause_of

# A list of what is safe, as no list of what runs can be complete.
_DOCUMENT_SUFFIXES = frozenset(
    f".{suffix}"
    for family in (
        "txt text md markdown rst tex log csv tsv json xml yaml yml ics vcf srt html htm xhtml mht mhtml",
        "pdf doc docx dotx odt ott fodt rtf xls xlsx xlsb ods ots ppt pptx odp otp odg pages numbers key",
        "epub fb2 mobi djvu eml emlx msg mbox zip tar gz tgz bz2 xz zst 7z rar",
        "png jpg jpeg gif bmp tif tiff webp heic avif svg mp3 m4a flac ogg opus wav mp4 m4v mkv mov avi webm",
    )
    for suffix in family.split()
)
_PROGRAM_STARTS = (b"#!", b"\x7fELF", b"MZ\x90", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_FAILS_WITHIN_SECONDS = 0.6
"""An opener with no app says so at once, and the next errand waits meanwhile."""


def open_file(path: Path) -> bool:
    """Opens a document in its app and other text in an editor. False if neither is safe or possible."""
    real = path.resolve()
    if not real.is_file():
        return False
    with real.open("rb") as file:
        head = file.read(4096)
    runnable = head.startswith(_PROGRAM_STARTS) or b"[Desktop Entry]" in head
    if real.suffix.lower() in _DOCUMENT_SUFFIXES and not runnable:
        _open_with_default(real)
        return True
    is_text = b"\0" not in head or head.startswith((b"\xff\xfe", b"\xfe\xff"))
    return is_text and _edit_as_text(real)


def open_folder(path: Path) -> None:
    real = path.resolve()
    # On macOS a folder with a suffix may be an app, which opening would run.
    if not real.is_dir() or (sys.platform == "darwin" and real.suffix):
        show_in_folder(path)
    else:
        _open_with_default(real)


def show_in_folder(path: Path) -> None:
    if sys.platform == "win32":
        # Explorer parses its own command line, and reports failure even when it succeeds.
        subprocess.Popen(f'"{_windows_program("explorer.exe")}" /select,"{path}"', env=user_environment())
    elif sys.platform == "darwin":
        _launch("open", "-R", str(path))
    else:
        manager = "org.freedesktop.FileManager1"
        call = [f"--dest={manager}", "/org/freedesktop/FileManager1", f"{manager}.ShowItems"]
        if (
            _ask("dbus-send", "--session", "--print-reply", *call, f"array:string:{path.as_uri()}", "string:")
            is None
        ):
            _open_with_default(path.parent)


def _open_with_default(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        _launch("open" if sys.platform == "darwin" else "xdg-open", str(path))


def _edit_as_text(path: Path) -> bool:
    if sys.platform == "win32":
        _launch(_windows_program("notepad.exe"), str(path))
        return True
    if sys.platform == "darwin":
        _launch("open", "-t", str(path))
        return True
    editor = _ask("xdg-mime", "query", "default", "text/plain")
    if not editor:
        return False
    if shutil.which("gtk-launch"):
        _launch("gtk-launch", editor, str(path))
        return True
    home = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    for folder in (home, *shared.split(":")):
        entry = Path(folder, "applications", editor)
        if entry.is_file() and shutil.which("gio"):
            _launch("gio", "launch", str(entry), str(path))
            return True
    return False


def _windows_program(name: str) -> str:
    root = os.environ.get("SYSTEMROOT", r"C:\Windows")
    return os.path.join(root, name) if name == "explorer.exe" else os.path.join(root, "System32", name)


def _ask(*command: str) -> str | None:
    """A program's answer, or None if it has none."""
    try:
        finished = subprocess.run(command, capture_output=True, timeout=5, env=user_environment(), check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return os.fsdecode(finished.stdout).strip()


def _launch(*command: str) -> None:
    quiet = subprocess.DEVNULL
    try:
        process = subprocess.Popen(
            command, stdin=quiet, stdout=quiet, stderr=quiet, env=user_environment(), start_new_session=True
        )
    except OSError as error:
        raise DesktopSearchError(
            tr("Cannot start {program}: {reason}", program=command[0], reason=worded(cause_of(error)))
        ) from error
    # Some openers live as long as the app they start, so only an early failure can be told.
    with contextlib.suppress(subprocess.TimeoutExpired):
        if process.wait(_FAILS_WITHIN_SECONDS):
            raise DesktopSearchError(
                tr("No app is set up to open {name}.", name=os.path.basename(command[-1]))
            )
        return
    threading.Thread(target=process.wait, daemon=True).start()
