"""The benchmark command: `python -m tests.benchmarks NAME ...`. docs/performance.md has the results."""

import runpy
import sys

BENCHMARKS = {
    "compare": "FOLDER...     beside Recoll, Whoosh, SQLite FTS5 and tantivy",
    "million": "SCRATCH       a million generated documents",
    "features": "FOLDER       every kind of query and command, and an index after many edits",
    "shapes": "SCRATCH        each format, one huge file, many tiny ones, other scripts",
    "freshness": "FOLDER      from a save to a search that finds it",
    "vectors": "INDEX         similar files, topics and duplicates",
    "window": "INDEX          launch, keystrokes and stalls",
    "soak": "                 random changes and kills, then a comparison with a fresh index",
}

if len(sys.argv) < 2 or sys.argv[1] not in BENCHMARKS:
    sys.exit("\n".join(["usage: python -m tests.benchmarks", *(f"  {k} {v}" for k, v in BENCHMARKS.items())]))
runpy.run_module(f"tests.benchmarks.{sys.argv.pop(1)}", run_name="__main__", alter_sys=True)
