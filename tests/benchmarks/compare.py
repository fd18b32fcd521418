"""Indexes and searches folders with Desktop Search and its peers in one run, and prints the ratios.

Needs Debian's recollcmd, python3-recoll and poppler-utils, and the `tantivy` package.
"""

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import measure

PEERS = ("recoll", "tantivy", "fts5", "whoosh")
_SCRIPT = Path(__file__).with_name("peers.py")
_COLUMNS = ("index s", "peak MB", "size MB", "query ms", "rescan s")


def _index(engine, folder, store):
    if engine == "ours":
        return measure.ours(store, "index", folder)
    if engine == "recoll":
        (store / "recoll.conf").write_text(f'topdirs = "{folder}"\nloglevel = 1\n')
        return measure.run("recollindex", "-c", store)
    return measure.run(sys.executable, "-P", _SCRIPT, engine, "index", folder, store)


def _query_times(engine, store, queries):
    python = "/usr/bin/python3" if engine == "recoll" else sys.executable
    return json.loads(
        measure.run(python, "-P", _SCRIPT, engine, "search", store, stdin=json.dumps(queries)).output
    )


def compare(folder, peers, scratch):
    measure.warm(folder)
    print(f"\n{folder.name}: {len(measure.files_in(folder)):,} files, {measure.megabytes_in(folder):,.0f} MB")
    print("A ratio is the peer's figure over ours, so above 1 we are ahead.")
    print(f"{'':<9}" + "".join(f"{name:>20}" for name in _COLUMNS))
    for engine in ("ours", *peers):
        store = scratch / engine
        store.mkdir()
        built = _index(engine, folder, store)
        size = measure.megabytes_in(store)
        rescans = (
            [_index(engine, folder, store).seconds for _ in range(3)] if engine in ("ours", "recoll") else []
        )
        if engine == "ours":
            queries = measure.sample_words(store, 100)
        query = statistics.median(_query_times(engine, store, queries))
        row = [
            built.seconds,
            built.megabytes,
            size,
            query,
            *([statistics.median(rescans)] if rescans else []),
        ]
        if engine == "ours":
            base = row
        cells = (f"{value:,.2f} ({value / own:.2f}×)" for value, own in zip(row, base, strict=False))
        print(f"{engine:<9}" + "".join(f"{cell:>20}" for cell in cells), flush=True)
    commands = [1000 * measure.ours(scratch / "ours", "search", query).seconds for query in queries[:20]]
    print(f"desktop-search search, whole command: {measure.spread(commands)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    arguments = parser.parse_args()
    for each in arguments.folders:
        with tempfile.TemporaryDirectory() as place:
            compare(each.resolve(), arguments.peers, Path(place))
