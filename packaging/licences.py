"""Gathers the licences of exactly what the standalone app holds, and refuses what is under the GPL alone."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

import product

_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors|\.cdx\.json$", re.IGNORECASE)
_BOOTLOADER = "pyinstaller"
"""Under the GPL, with an exception for the programs that it builds."""

_PREFACE = """\
Desktop Search includes the software below. Each has a folder here with its licence and notices.

Qt and PySide6 are used under the GNU LGPL, version 3. They are unmodified shared libraries, which you may
replace with your own builds. Their source code is at https://download.qt.io/official_releases/.
The .cdx.json files in their folders list the third-party code within them, with its copyright holders.

"""


def _licence_of(package: metadata.Distribution) -> str:
    fields = package.metadata
    classifiers = [line for line in fields.get_all("Classifier", []) if line.startswith("License ::")]
    stated = [
        *fields.get_all("License-Expression", []),
        " OR ".join(line.rpartition(" :: ")[2] for line in classifiers),
        *fields.get_all("License", []),
    ]
    return next(filter(None, stated), "see its folder").splitlines()[0]


def is_gpl_only(licence: str) -> bool:
    return all(re.search(r"\bA?GPL", choice) for choice in licence.split(" OR "))


def _notices_of(package: metadata.Distribution) -> dict[str, Path]:
    notices = {
        "/".join(file.parts[1:]): Path(file.locate())
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _NOTICE.search(str(file))
    }
    if "LGPL-3.0" in _licence_of(package):
        # Qt's wheels name their licence and do not hold its text.
        for name in ("LGPL-3.0.txt", "GPL-3.0.txt"):
            notices[name] = Path(str(metadata.distribution("spdx").locate_file(f"spdx/data/{name}")))
    return notices


def _python_licence() -> Path:
    places = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return next(place for place in places if place.exists())


def _debian_packages(libraries: Iterable[str]) -> set[str]:
    """Patterns, because dpkg may know a file under /lib or under /usr/lib."""
    patterns = [f"*/{os.path.basename(library)}" for library in libraries]
    if not patterns:
        return set()
    if not shutil.which("dpkg-query"):
        print("Without dpkg, the licences of these are left out:", *patterns, file=sys.stderr)
        return set()
    owners = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True)
    return {line.partition(":")[0] for line in owners.splitlines() if "diversion" not in line}


def gather(sources: Iterable[str], target: Path) -> None:
    """`sources` are the files of this machine that went into the app."""
    bundled = set(map(os.path.normpath, sources))
    components = [("Python", platform.python_version(), "PSF-2.0", {"LICENSE.txt": _python_licence()})]
    for package in metadata.distributions():
        files = {os.path.normpath(file.locate()) for file in package.files or ()}
        if package.name != product.NAME and not bundled.isdisjoint(files):
            licence = _licence_of(package)
            if package.name == _BOOTLOADER:
                licence = "GPL-2.0-or-later WITH Bootloader-exception"
            elif is_gpl_only(licence):
                sys.exit(f"{package.name} is under {licence}, and must not be bundled.")
            components.append((package.name, package.version, licence, _notices_of(package)))
    for name in _debian_packages(filter(re.compile(r"(/usr)?/lib/[^/]+/lib[^/]+$").match, bundled)):
        copyright_file = Path("/usr/share/doc", name, "copyright")
        components.append((name, "", "see its folder", {"copyright": copyright_file}))

    shutil.rmtree(target, ignore_errors=True)
    lines = []
    for name, version, licence, notices in components:
        if not notices:
            sys.exit(f"{name} is bundled, and its licence text was not found.")
        for place, notice in notices.items():
            (target / name / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notice, target / name / place)
        lines.append(f"{name:24}{version:14}{licence}\n")
    (target / "README.txt").write_text(_PREFACE + "".join(sorted(lines, key=str.lower)), "utf-8")
