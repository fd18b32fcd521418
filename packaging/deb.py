"""Wraps the Linux build in a Debian package, with a desktop entry, icons and AppStream data."""

import os
import platform
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path
from string import Template

import icons
import product
from system_packages import QT_LIBRARIES

_TEMPLATES = product.ROOT / "packaging" / "linux"
_HOME = Path("usr", "lib", product.NAME)
_ICON_SIZES = (48, 128, 256)
_OTHER_DEPENDENCIES = ["libbrotli1", "libfreetype6", "libstdc++6", "libzstd1", "zlib1g", "xkb-data"]
# AppStream 1.0 and later ask for a web site, and the product has none to name.
_ACCEPTED_FAULT = "url-homepage-missing"


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _add_desktop_files(share: Path) -> None:
    entry = f"{product.NAME}.desktop"
    installed = shutil.copyfile(_TEMPLATES / entry, _place(share / "applications" / entry))
    subprocess.run(["desktop-file-validate", installed], check=True)

    theme = share / "icons" / "hicolor"
    shutil.copyfile(product.ICON, _place(theme / "scalable" / "apps" / product.ICON.name))
    for size in _ICON_SIZES:
        icons.draw(theme / f"{size}x{size}" / "apps" / f"{product.NAME}.png", size)

    metainfo = _place(share / "metainfo" / f"{product.IDENTIFIER}.metainfo.xml")
    template = Template((_TEMPLATES / "metainfo.xml").read_text("utf-8"))
    metainfo.write_text(
        template.substitute(identifier=product.IDENTIFIER, version=product.VERSION, date=date.today()),
        "utf-8",
    )
    report = subprocess.run(
        ["appstreamcli", "validate", "--no-net", metainfo], capture_output=True, text=True
    )
    faults = [line for line in report.stdout.splitlines() if line.startswith(("E:", "W:"))]
    if report.returncode and not (faults and all(_ACCEPTED_FAULT in line for line in faults)):
        sys.exit(report.stdout + report.stderr)


def _control(architecture: str, size: int) -> str:
    from_system = [package for soname, package in QT_LIBRARIES.items() if not any(product.APP.rglob(soname))]
    libc = f"libc6 (>= {platform.libc_ver()[1]})"
    fields = {
        "Package": product.NAME,
        "Version": product.VERSION,
        "Architecture": architecture,
        "Maintainer": product.TITLE,
        "Installed-Size": size // 1024,
        "Depends": ", ".join([libc, *sorted(from_system + _OTHER_DEPENDENCIES)]),
        "Recommends": "xdg-utils",
        "Suggests": "tesseract-ocr",
        "Section": "utils",
        "Priority": "optional",
        "Description": f"ranked full-text search of your folders\n {product.SUMMARY}",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def build() -> Path:
    tree = product.WORK / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(product.APP, tree / _HOME, symlinks=True)
    _place(tree / "usr" / "bin" / product.NAME).symlink_to(f"../lib/{product.NAME}/{product.COMMAND.name}")
    share = tree / "usr" / "share"
    _place(share / "doc" / product.NAME / "copyright").write_text(
        f"The licences of the software included in {product.TITLE} are in /{_HOME}/licences.\n"
    )
    _add_desktop_files(share)

    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    size = sum(os.lstat(path).st_size for path in tree.rglob("*"))
    _place(tree / "DEBIAN" / "control").write_text(_control(architecture, size))
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == tree / _HOME / product.COMMAND.name else 0o644)
    package = product.DIST / f"{product.NAME}_{product.VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", tree, package], check=True)
    return package
