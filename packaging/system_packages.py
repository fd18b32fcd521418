"""What the app needs from the operating system, and installing what is missing.

Each need is looked for by what it does, not by its package, so a machine that has it all is asked nothing.
"""

from __future__ import annotations

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Need(NamedTuple):
    name: str
    is_met: Callable[[], object]
    debian: str
    rpm: str = ""


def _can_load(soname: str) -> bool:
    try:
        ctypes.CDLL(soname)
    except OSError:
        return False
    return True


def _library(soname: str, debian: str) -> Need:
    return Need(soname, lambda: _can_load(soname), debian, f"{soname}()(64bit)")


def _program(name: str, debian: str, rpm: str = "") -> Need:
    return Need(name, lambda: shutil.which(name), debian, rpm or f"/usr/bin/{name}")


def _has_font() -> bool:
    folders = ("/usr/share/fonts", "/usr/local/share/fonts")
    return any(any(Path(folder).rglob("*.[ot]t[fc]")) for folder in folders)


def _has_shared_python() -> bool:
    folder, soname = sysconfig.get_config_vars("LIBDIR", "INSTSONAME")
    return bool(sysconfig.get_config_var("Py_ENABLE_SHARED")) and Path(folder, soname).exists()


QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
"""Each library that Qt's wheels link to and do not include, with its Debian package."""

_PYTHON = f"python3.{sys.version_info.minor}"

TO_RUN = [
    Need("Python's venv module", lambda: importlib.util.find_spec("ensurepip"), f"{_PYTHON}-venv"),
    Need("a font", _has_font, "fonts-dejavu-core", "font(dejavusans)"),
    *(_library(soname, package) for soname, package in QT_LIBRARIES.items()),
]
TO_READ_SCANS = [_program("tesseract", "tesseract-ocr")]
TO_BUILD = [
    Need("Python as a shared library", _has_shared_python, f"lib{_PYTHON}"),
    _program("objdump", "binutils"),
    _program("xvfb-run", "xvfb"),
    _program("xauth", "xauth"),
    _program("xdotool", "xdotool"),
    _program("desktop-file-validate", "desktop-file-utils"),
    _program("appstreamcli", "appstream"),
]


def _install_commands(needs: list[Need]) -> list[list[str]]:
    if shutil.which("apt-get"):
        install = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--no-install-recommends"]
        return [["apt-get", "update", "-q"], [*install, "-qy", *(need.debian for need in needs)]]
    manager = next(filter(shutil.which, ("dnf", "zypper")), None)
    capabilities = [need.rpm for need in needs if need.rpm]
    return [[manager, "install", "-y", *capabilities]] if manager and capabilities else []


def provide(needs: list[Need]) -> None:
    """A failure is only reported: the commands work without Qt, and the window without Tesseract."""
    if sys.platform != "linux":
        return
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return
    print("This system lacks:", ", ".join(need.name for need in missing), file=sys.stderr)
    commands = _install_commands(missing)
    if commands and os.geteuid() != 0:
        if not shutil.which("sudo"):
            print("As root, run:", " && ".join(map(shlex.join, commands)), file=sys.stderr)
            return
        print("Installing them needs sudo, which may ask for your password.", file=sys.stderr)
        commands = [["sudo", *command] for command in commands]
    for command in commands:
        print("+", shlex.join(command), file=sys.stderr)
        subprocess.run(command, stdout=sys.stderr, check=False)
    if left := [need.name for need in missing if not need.is_met()]:
        print("Going on without these. Install them by hand:", ", ".join(left), file=sys.stderr)
