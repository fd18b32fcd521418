"""Every release must open what earlier ones stored. Never remake a folder in `released/`: add one.

`format-1` holds the index of `/example`, which had `cows.txt`, `pluto.pdf` (two pages), `old/notes.zip` (with
`note.txt`) and `photo.jpg`; `gone.txt` was indexed and deleted, and `*.bak` is excluded.
"""

import math
from pathlib import Path

import pytest
from pytest import approx

from desktop_search import Collection
from tests.index.stored import install


@pytest.mark.parametrize("version", [1])
def test_a_released_index_opens_whole(tmp_path, version):
    index_dir, example = tmp_path / "index", tmp_path.resolve() / "example"
    install(f"format-{version}", index_dir, example)
    with Collection(index_dir) as collection:
        for offline in (False, True):
            assert collection.check() == []
            status = collection.status()
            assert (status.documents, status.exclusions, status.problems) == (3, ["*.bak"], [])
            assert [(each.path, each.offline) for each in status.folders] == [(str(example), offline)]

            (hit,) = collection.search("mucca citta", formula="classic").hits
            assert [(row.forms, row.df) for row in hit.terms] == [({"mucche": 1}, 1), ({"città": 1}, 1)]
            assert (hit.language, hit.length, hit.score) == ("it", 8, approx(2 / 8 * math.log10(3)))
            (hit,) = collection.search('"pluto sleeps"').hits
            assert (hit.page, hit.snippets[0].highlights[0].term) == (2, "pluto sleeps")
            assert [hit.member for hit in collection.search("walurs~ in:old").hits] == ["note.txt"]
            assert [Path(hit.path).name for hit in collection.search("photo").hits] == ["photo.jpg"]
            assert collection.search("vanished").total == 0
            assert collection.update().message == ""
