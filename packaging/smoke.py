"""Tries the standalone app as someone without Python would: from another folder, in a bare environment.

build.py runs these tests. They need a display.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import pytest

import product
from desktop_search.vectors import METRICS
from tests import samples

TOPICS = ("orchard apple harvest cider blossom", "harbour sailor anchor voyage compass")
PATIENCE_SECONDS = 120
_KEPT = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "TMPDIR")
_NOT_OURS = {"PWD", "SHLVL", "_", "PYSIDE6_OPTION_PYTHON_ENUM"}
"""Set by the recording shell, and by PySide6 on import."""

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="puts shell scripts in place of programs")


class User:
    """A home folder with files in it, and a PATH that holds only what a test puts there."""

    def __init__(self, home: Path) -> None:
        self.home = home.resolve()
        self.files, self.programs = self.home / "Mis documentos é", self.home / "bin"
        self.files.mkdir()
        self.programs.mkdir()
        self.environment = {name: os.environ[name] for name in _KEPT if name in os.environ} | {
            "PATH": str(self.programs),
            "HOME": str(self.home),
            "USERPROFILE": str(self.home),
            "LANG": "C.UTF-8",
            "LD_LIBRARY_PATH": str(self.home / "lib"),
            "DESKTOP_SEARCH_INDEX": str(self.home / "index"),
        }

    def run(self, *arguments: str | Path, program: Path = product.COMMAND, **variables: str) -> str:
        done = subprocess.run(
            [program, *arguments],
            cwd=self.home,
            env=self.environment | variables,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
        assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
        return done.stdout

    def ask(self, command: str, *arguments: str | Path) -> Any:
        return json.loads(self.run(command, "--json", *arguments))

    def found(self, query: str) -> set[str]:
        return {Path(hit["path"]).name for hit in self.ask("search", "--limit", "999", query)["hits"]}

    def record(self, program: str, answer: str = "") -> Path:
        """Installs a program that writes its environment to the returned file."""
        log, script = self.home / f"{program}.log", self.programs / program
        dump = f"/usr/bin/env -0 > '{log}.new' && /bin/mv '{log}.new' '{log}'"
        script.write_text(f"#!/bin/sh\n{dump}\necho '{answer}'\n")
        script.chmod(0o755)
        return log


def recorded(log: Path) -> dict[str, str]:
    variables = (line.partition("=") for line in log.read_text("utf-8").split("\0") if line)
    return {name: value for name, _, value in variables if name not in _NOT_OURS}


@pytest.fixture(scope="module")
def user(tmp_path_factory: pytest.TempPathFactory) -> User:
    user = User(tmp_path_factory.mktemp("home"))
    for number, (suffix, make) in enumerate(samples.SAMPLES.items()):
        (user.files / f"sample.{suffix}").write_bytes(make(f"The quokka of the {TOPICS[number % 2]}"))
    russian = "Съешь же ещё этих мягких французских булок, да выпей чаю. " * 5
    (user.files / "legacy.txt").write_bytes(russian.encode("cp1251"))
    user.run("index", user.files)
    return user


def test_workers_read_every_format(user: User) -> None:
    assert user.ask("status")["problems"] == []
    assert user.found("quokka") == {f"sample.{suffix}" for suffix in samples.SAMPLES}


def test_encodings_stems_and_spelling_have_their_data(user: User) -> None:
    assert user.found("французских") == {"legacy.txt"}
    assert "sample.txt" in user.found("harvesting")
    assert user.ask("search", "orchrad")["suggestion"] == "orchard"


def test_seed_words_are_bundled(tmp_path: Path) -> None:
    user = User(tmp_path)
    (user.files / "note.txt").write_text(
        "quokka: legal winner thank year wave sausage worth useful legal winner thank yellow"
    )
    user.run("index", user.files)
    assert (user.found("quokka"), user.found("sausage")) == ({"note.txt"}, set())


@pytest.mark.parametrize("metric", METRICS)
def test_clusters(user: User, metric: str) -> None:
    assert len(user.ask("cluster", "--k", "2", "--metric", metric)["clusters"]) == 2


def test_the_other_commands(user: User) -> None:
    sample = user.files / "sample.pdf"
    assert product.VERSION in user.run("--version")
    assert "cluster" in user.run("--help")
    assert user.ask("keywords", sample)["terms"]
    assert user.ask("similar", sample)["hits"]
    outside = user.files.with_name("outside.pdf")
    outside.write_bytes(sample.read_bytes())
    assert user.ask("similar", outside)["hits"]
    user.ask("duplicates")
    user.run("export", "matrix")
    user.run("exclude", "*.bak")
    user.run("check")
    user.run("erase")
    assert "No recent tracebacks" in user.run("report")
    assert user.run("completion", "bash")


def test_the_window_opens(user: User) -> None:
    user.run(program=product.WINDOW, DESKTOP_SEARCH_QUIT_WHEN_READY="1")


def test_the_windowed_program_has_workers_too(tmp_path: Path) -> None:
    user = User(tmp_path)
    (user.files / "note.txt").write_text("quokka")
    user.run("index", user.files, program=product.WINDOW)
    assert user.found("quokka") == {"note.txt"}


@linux_only
def test_tesseract_loads_none_of_our_libraries(tmp_path: Path) -> None:
    user = User(tmp_path)
    log = user.record("tesseract", "quokka")
    (user.files / "scan.pdf").write_bytes(samples.scanned_pdf("quokka"))
    user.run("index", user.files)
    assert user.found("quokka") == {"scan.pdf"}
    given = recorded(log)
    assert given.items() >= user.environment.items()
    assert [name for name, value in given.items() if str(product.APP) in value] == []


@linux_only
def test_a_file_opens_in_the_users_own_environment(user: User) -> None:
    log = user.record("xdg-open")
    deadline = time.monotonic() + PATIENCE_SECONDS
    with subprocess.Popen([product.WINDOW, user.files], cwd=user.home, env=user.environment) as window:
        try:
            while not log.exists() and window.poll() is None and time.monotonic() < deadline:
                focus = ["search", "--onlyvisible", "--name", product.TITLE, "windowfocus"]
                if subprocess.call(["xdotool", *focus, "key", "ctrl+l", "ctrl+a"]) == 0:
                    subprocess.call(["xdotool", "type", "quokka ext:pdf"])
                    subprocess.call(["xdotool", "sleep", "1", "key", "Return"])
                time.sleep(0.5)
            window.terminate()
            assert window.wait(PATIENCE_SECONDS) == 0
        finally:
            window.kill()
    assert recorded(log) == user.environment
