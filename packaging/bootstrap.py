"""Sets up what a task needs, in .venv and on the system, and runs the task.

    python3 packaging/bootstrap.py app [ARGUMENTS]    open the window, or run a command
    python3 packaging/bootstrap.py test [ARGUMENTS]   run the tests; pytest gets the arguments
    python3 packaging/bootstrap.py lint               check style, types, layers and translations
    python3 packaging/bootstrap.py build              make the standalone app in dist/, and try it

On Linux, missing system packages are installed with sudo. Later runs find everything in place.
"""

# This file and system_packages.py also load on Pythons too old for the app, to find a newer one.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
SUPPORTED_PYTHONS = ("3.13", "3.12", "3.11")

CHECKS = {
    "test": [["python", "-m", "pytest"]],
    "lint": [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        *(["mypy", "--platform", platform] for platform in ("linux", "win32", "darwin")),
        ["lint-imports"],
        ["python", "packaging/translations.py", "--check"],
    ],
    "build": [["python", "packaging/build.py"]],
}
"""The commands of each task but `app`. Its Python packages are the extra of the same name."""


def rerun_on_supported_python() -> int:
    for version in SUPPORTED_PYTHONS:
        python = shutil.which(f"python{version}")
        # pyenv leaves a stub for each version, which fails unless that version is chosen.
        if python and subprocess.run([python, "--version"], capture_output=True).returncode == 0:
            return subprocess.call([python, *sys.argv])
    sys.exit(f"Desktop Search needs Python {SUPPORTED_PYTHONS[-1]} or later, not {sys.version.split()[0]}.")


def set_up(task: str) -> None:
    stamp = ENVIRONMENT / f"{task}.ready"
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    is_ready = PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted

    needs = system_packages.TO_RUN + (system_packages.TO_BUILD if task == "build" else [])
    # Tesseract is optional, so someone who declined it is not asked at every start.
    system_packages.provide(needs if is_ready else needs + system_packages.TO_READ_SCANS)
    if is_ready:
        return

    print(f"Installing Python packages into {ENVIRONMENT}. This is needed once.", file=sys.stderr)
    if not PYTHON.exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", "--without-pip", ENVIRONMENT], check=True)
    if not any(PROGRAMS.glob("pip3*")):
        subprocess.run([PYTHON, "-m", "ensurepip"], stdout=sys.stderr, check=True)
    target = "." if task == "app" else f".[{task}]"
    install = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--editable", target]
    subprocess.run(install, cwd=ROOT, stdout=sys.stderr, check=True)
    # pip compiles no editable package, and where Python may not cache bytecode every start would be slow.
    subprocess.run(
        [PYTHON, "-m", "compileall", "-q", ROOT / "desktop_search"], stdout=sys.stderr, check=False
    )
    stamp.write_text(wanted)


def run_app(arguments: list[str]) -> int:
    command = [str(PYTHON), "-P", "-m", "desktop_search", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def run_checks(task: str, arguments: list[str]) -> int:
    """Runs every command, so that one pass shows all that is wrong."""
    statuses = []
    for program, *options in CHECKS[task]:
        print("+", program, *options, *arguments, file=sys.stderr)
        statuses.append(subprocess.call([PROGRAMS / program, *options, *arguments], cwd=ROOT))
    return next(filter(None, statuses), 0)


def main() -> int:
    task, *arguments = sys.argv[1:] or [""]
    if task != "app" and task not in CHECKS:
        print(__doc__)
        return 0 if task in ("-h", "--help") else 2
    if sys.version_info < tuple(map(int, SUPPORTED_PYTHONS[-1].split("."))):
        return rerun_on_supported_python()
    try:
        set_up(task)
    except subprocess.CalledProcessError:
        sys.exit("Set-up failed, for the reason above. Run the same command again to resume it.")
    return run_app(arguments) if task == "app" else run_checks(task, arguments)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
