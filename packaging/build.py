"""Builds the standalone app for this system, tries it, and packs it into dist/.

Run it with `python3 packaging/bootstrap.py build`, which installs what it needs.
"""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import PyInstaller.__main__

import deb
import product

HERE = Path(__file__).resolve().parent
MOST_MEGABYTES = 350


def freeze() -> None:
    places = ["--workpath", str(product.WORK), "--distpath", str(product.DIST)]
    spec = str(HERE / f"{product.NAME}.spec")
    PyInstaller.__main__.run([spec, *places, "--noconfirm", "--clean", "--log-level", "WARN"])
    megabytes = sum(os.lstat(path).st_size for path in product.APP.rglob("*")) / 1e6
    print(f"{product.APP}: {megabytes:.0f} MB", flush=True)
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB. See packaging/trimming.py.")


def smoke_test() -> None:
    display = ["xvfb-run", "--auto-servernum"] if sys.platform == "linux" else []
    if subprocess.call([*display, sys.executable, "-m", "pytest", HERE / "smoke.py"], cwd=product.ROOT):
        sys.exit("The app failed its smoke test, so it was not packed.")


def _owned_by_root(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = "root"
    return entry


def archive() -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = product.DIST / f"{product.NAME}-{product.VERSION}-{system}-{platform.machine().lower()}"
    if sys.platform == "win32":
        target = shutil.make_archive(str(stem), "zip", product.DIST, product.APP.name)
    elif sys.platform == "darwin":
        # ditto keeps the links and the signature of a bundle.
        target = f"{stem}.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", product.APP, target], check=True)
    else:
        target = f"{stem}.tar.gz"
        with tarfile.open(target, "w:gz", compresslevel=6) as tar:
            tar.add(product.APP, product.APP.name, filter=_owned_by_root)
    return Path(target)


def main() -> None:
    freeze()
    smoke_test()
    packages = [archive()]
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        packages.append(deb.build())
    for package in packages:
        print(f"{package}: {package.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
