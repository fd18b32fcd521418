"""Sets up an index that an earlier release stored."""

import gzip
import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).with_name("released")


def install(name, index_dir, example):
    """Its folders lay in `/example`, which is no absolute path on Windows, so they are put in `example`."""

    def moved(path):
        return str(example.joinpath(*path.split("/")[2:]))

    index_dir.mkdir(0o700, exist_ok=True)
    settings = json.loads((RELEASED / name / "settings.json").read_bytes())
    for folder in settings["folders"]:
        folder["path"] = moved(folder["path"])
    (index_dir / "settings.json").write_text(json.dumps(settings))
    database = index_dir / "index.sqlite"
    database.write_bytes(gzip.decompress((RELEASED / name / "index.sqlite.gz").read_bytes()))
    with closing(sqlite3.connect(database)) as db, db:
        db.create_function("moved", 1, lambda path: os.fsencode(moved(path.decode())))
        db.execute("UPDATE directories SET path = moved(path)")
        (stored,) = db.execute("SELECT value FROM meta WHERE key = 'coverage'").fetchone()
        coverage = {moved(path): rules for path, rules in json.loads(stored).items()}
        db.execute("UPDATE meta SET value = ? WHERE key = 'coverage'", (json.dumps(coverage),))
