"""How soon a saved file is found, and at what cost: `python -m tests.benchmarks.freshness BULK_FOLDER`.

BULK_FOLDER is the load: it should take a minute or so to index. It is only read.
"""

import argparse
import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from desktop_search import Collection
from desktop_search.sync.workers.pool import IDLE_SECONDS
from tests.benchmarks.measure import COMMAND

SAVES = 40
_CPU_SECONDS = 20


def time_save(collection, path, word):
    """Saves as editors do, through a temporary file."""
    draft = path.with_suffix(".tmp")
    draft.write_text(f"{word} " + "some ordinary words of a note " * 300)
    started = time.perf_counter()
    os.replace(draft, path)
    while not collection.search(word, exact=True, suggest=False).total:
        if time.perf_counter() - started > 60:
            raise TimeoutError(f"{path} was not found within a minute.")
        time.sleep(0.005)
    return 1000 * (time.perf_counter() - started)


def time_saves(collection, folder, label, go_on):
    times, pauses = [], random.Random(0)
    while go_on(times):
        time.sleep(pauses.uniform(0.2, 0.5))
        times.append(time_save(collection, folder / f"{len(times) % 10}.txt", f"zq{label}{len(times)}"))
    p50, p95 = statistics.median(times), sorted(times)[int(0.95 * len(times))]
    print(
        f"save to searchable, {label}: p50 {p50:.0f} ms, p95 {p95:.0f} ms, worst {max(times):.0f} ms", end=""
    )
    print(f" ({len(times)} saves)")


def cpu_share(process, meanwhile):
    """Percent of one core, workers included."""

    def used():
        return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children()))

    before, started = used(), time.monotonic()
    while time.monotonic() < started + _CPU_SECONDS:
        meanwhile()
    return 100 * (used() - before) / (time.monotonic() - started)


def measure(collection, watcher, folder, bulk):
    time_save(collection, folder / "first.txt", "zqfirst")
    time_saves(collection, folder, "idle", lambda times: len(times) < SAVES)

    update = psutil.Popen(
        [*COMMAND, "--index", collection.index_dir, "index", bulk], stdout=subprocess.DEVNULL
    )
    time_saves(collection, folder, "loaded", lambda times: not times or update.poll() is None)

    with open(folder / "busy.log", "wb", buffering=0) as log:
        log.write(b"a line of a log that was already long\n" * 500_000)
        share = cpu_share(watcher, lambda: (log.write(b"one more line\n"), time.sleep(0.001)))
    print(f"CPU while a 19 MB log grows all the time: {share:.1f}% of a core")

    collection.update()
    time.sleep(IDLE_SECONDS + 2)
    share = cpu_share(watcher, lambda: time.sleep(1))
    print(f"CPU when idle: {share:.2f}% of a core, with {len(watcher.children())} workers left")
    print(f"first save after the workers left: {time_save(collection, folder / 'last.txt', 'zqlast'):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bulk_folder", type=Path)
    bulk = parser.parse_args().bulk_folder
    with tempfile.TemporaryDirectory() as base, Collection(Path(base, "index")) as collection:
        folder = Path(base, "files")
        folder.mkdir()
        collection.add_folder(folder)
        watcher = psutil.Popen([*COMMAND, "--index", collection.index_dir, "watch"])
        try:
            measure(collection, watcher, folder, bulk)
        finally:
            watcher.terminate()
            watcher.wait()


if __name__ == "__main__":
    main()
