"""Random file operations under `watch`, with a searcher and kills: `python -m tests.benchmarks.soak`.

At the end every count and score must equal a fresh index's, and the index be at most 1.5 times its size.
"""

import argparse
import itertools
import math
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from desktop_search import Collection
from desktop_search.index.catalogue import State
from desktop_search.index.storage import DAMAGED_NAME, DATABASE_NAME, log_size, size_on_disk
from desktop_search.ranking import FORMULAS
from tests.benchmarks.churn import Churn

LARGEST_SIZE_RATIO = 1.5
_PATIENCE_SECONDS = 120
_BURST = 25


@dataclass
class Outcome:
    operations: int = 0
    kills: int = 0
    catch_ups: int = 0
    """Times that a watcher was seen to match the disk from events alone."""
    searches: int = 0
    documents: int = 0
    compared: int = 0
    """Hits whose counts and score were compared with a fresh index's."""
    size: int = 0
    fresh_size: int = 0


def _wait_for(condition, describe):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)


class Soak:
    def __init__(self, base, seed, files, words):
        self._base, self._folder, self._index_dir = base, base / "files", base / "index"
        for folder in (self._folder, base / "outside"):
            folder.mkdir()
        self._churn = Churn(self._folder, base / "outside", seed, files, words)
        self._random = random.Random(seed)
        self._collection = Collection(self._index_dir)
        self._collection.add_folder(self._folder)
        self._watcher = None
        self._outcome = Outcome()

    def run(self, operations, kills):
        over = threading.Event()
        with self._collection, ThreadPoolExecutor(1) as thread, open(self._base / "log", "wb") as self._log:
            searcher = thread.submit(self._search_until, over)
            try:
                for life in range(kills + 1):
                    self._live(
                        operations * (life + 1) // (kills + 1) - self._outcome.operations, life == kills
                    )
                    assert not searcher.done(), searcher.result()
                    if life < kills:
                        self._kill(with_workers=self._random.random() < 0.5)
                        self._outcome.kills += 1
                self._compare()
            finally:
                over.set()
                self._kill(with_workers=True)
            searcher.result()
        assert (self._base / "log").read_text() == ""
        assert not (self._index_dir / DAMAGED_NAME).exists()
        return self._outcome

    def _live(self, operations, is_last):
        command = [sys.executable, "-m", "desktop_search", "--index", self._index_dir, "watch"]
        self._watcher = psutil.Popen(command, stdout=self._log, stderr=subprocess.STDOUT)
        # Some watchers die as they start or recover, the others in the midst of following events.
        fate = 1 if is_last else self._random.random()
        if fate > 0.3:
            self._catch_up()
        for done in range(operations):
            self._churn.operate()
            self._outcome.operations += 1
            if done % _BURST == 0:
                time.sleep(self._random.uniform(0, 0.08))
        if fate > 0.8:
            self._catch_up()
            self._outcome.catch_ups += 1
        time.sleep(self._random.uniform(0, 0.2))
        assert self._watcher.poll() is None

    def _kill(self, with_workers):
        with suppress(psutil.NoSuchProcess):
            workers = self._watcher.children()
            self._watcher.kill()
            self._watcher.wait()
            for worker in workers if with_workers else ():
                worker.kill()

    def _search_until(self, over):
        words = random.Random(0)
        while not over.wait(0.02):
            results = self._collection.search(" ".join(words.sample(self._churn.words[:100], 2)))
            places = {(hit.path, hit.member) for hit in results.hits}
            assert len(places) == len(results.hits)
            assert all(math.isfinite(hit.score) and hit.score >= 0 for hit in results.hits)
            self._outcome.searches += 1

    def _on_disk(self):
        paths = (path for path in self._folder.rglob("f*.*") if "node_modules" not in path.parts)
        infos = {os.fsencode(path): path.stat() for path in paths if path.suffix != ".tmp"}
        return {(path, info.st_size, info.st_mtime_ns) for path, info in infos.items()}

    def _in_index(self):
        if not self._collection.generation():
            return set()
        query = "SELECT path, name, size, mtime FROM files JOIN directories ON directory = id"
        query += f" WHERE state != {State.UNREAD:d}"
        with closing(sqlite3.connect(self._index_dir / DATABASE_NAME)) as db:
            return {(os.path.join(path, name), *stamp) for path, name, *stamp in db.execute(query)}

    def _catch_up(self):
        """Unaided: asking for an update would hide a lost event."""
        expected = self._on_disk()
        _wait_for(lambda: self._in_index() == expected, lambda: sorted(self._in_index() ^ expected)[:10])

    def _compare(self):
        outcome = self._outcome
        with Collection(self._base / "fresh") as fresh:
            fresh.add_folder(self._folder)
            fresh.update()
            # A watcher empties its log once it has come to rest.
            _wait_for(lambda: not log_size(self._index_dir), lambda: "the watcher does not come to rest")
            assert self._collection.check() == []
            outcome.documents = fresh.status().documents
            assert self._collection.status().documents == outcome.documents
            assert self._collection.status().problems == fresh.status().problems
            everyday = itertools.product(self._churn.words[:8], FORMULAS)
            for word, formula in (*zip(self._churn.words, itertools.cycle(FORMULAS)), *everyday):
                ours, theirs = (_hits(each, word, formula) for each in (self._collection, fresh))
                assert ours.keys() == theirs.keys(), (word, ours.keys() ^ theirs.keys())
                for place, (counts, score) in ours.items():
                    assert counts == theirs[place][0], (word, place)
                    assert math.isclose(score, theirs[place][1], rel_tol=1e-6), (word, formula, place)
                outcome.compared += len(ours)
        outcome.size, outcome.fresh_size = size_on_disk(self._index_dir), size_on_disk(self._base / "fresh")


def _hits(collection, word, formula):
    hits = collection.search(word, formula=formula, limit=sys.maxsize, snippets=False).hits
    return {
        (hit.path, hit.member): ((hit.length, [(t.field, t.count, t.df) for t in hit.terms]), hit.score)
        for hit in hits
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for option, default in {"operations": 100_000, "kills": 200, "seed": 1, "files": 3000}.items():
        parser.add_argument(f"--{option}", type=int, default=default)
    chosen, started = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as base:
        soak = Soak(Path(base).resolve(), chosen.seed, chosen.files, words=2000)
        outcome = soak.run(chosen.operations, chosen.kills)
    ratio = outcome.size / outcome.fresh_size
    print(f"{outcome.operations:,} operations, {outcome.kills} kills, {outcome.searches:,} searches")
    print(f"in {time.monotonic() - started:.0f} s; caught up from events alone {outcome.catch_ups} times")
    print(f"{outcome.documents:,} documents; {outcome.compared:,} hits equal a fresh index's")
    print(f"size {outcome.size / 1e6:.2f} MB, {ratio:.2f} times a fresh index's")
    sys.exit(ratio > LARGEST_SIZE_RATIO)


if __name__ == "__main__":
    main()
