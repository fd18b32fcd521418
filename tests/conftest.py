import json
import os
import subprocess
import sys
import time

import pytest

from desktop_search import Collection

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def wait_until(read, expected=True, seconds=30):
    deadline = time.monotonic() + seconds
    while (value := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.02)
    assert value == expected


class Shelf:
    """A real folder with a real index."""

    def __init__(self, base):
        self.folder = base.resolve() / "files"
        self.folder.mkdir()
        self.index_dir = base.resolve() / "index"
        self.collection = Collection(self.index_dir)
        self.collection.add_folder(self.folder)

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def index(self, files=None):
        self.write(files or {})
        return self.collection.update()

    def search(self, query, **options):
        return self.collection.search(query, **{"limit": 10_000, **options})

    def name(self, path):
        return os.path.relpath(path, self.folder).replace(os.sep, "/")

    def ranked(self, query, **options):
        return [self.name(hit.path) for hit in self.search(query, **options).hits]

    def found(self, query, **options):
        return sorted(self.ranked(query, **options))

    def until(self, query, expected):
        wait_until(lambda: self.found(query), expected)

    def command(self, *arguments):
        return [sys.executable, "-m", "desktop_search", "--index", str(self.index_dir), *map(str, arguments)]

    def run(self, *arguments, status=0):
        done = subprocess.run(self.command(*arguments), capture_output=True, encoding="utf-8", timeout=120)
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    def json(self, command, *arguments):
        return json.loads(self.run(command, "--json", *arguments).stdout)


@pytest.fixture
def shelf(tmp_path):
    shelf = Shelf(tmp_path)
    with shelf.collection:
        yield shelf


@pytest.fixture(scope="module")
def module_shelf(tmp_path_factory):
    shelf = Shelf(tmp_path_factory.mktemp("shelf"))
    with shelf.collection:
        yield shelf
