"""Generates a million documents, indexes a tenth and all of them, and times searches and saves."""

import argparse
import json
import random
import shutil
import sys
import time
from pathlib import Path

import numpy as np

from desktop_search import Collection
from tests.benchmarks import measure, remembered

_COMMON = "the of and to a in is that for it as was with be by on not he this are or his from at which but"
_ENDINGS = ("", "s", "ed", "ing")
_STEMS, _PER_FOLDER, _TOPIC_WORDS = 500_000, 1000, 3000
_BILL_SHARE = 0.3


def vocabulary(chance):
    """English stop words, then invented words in four forms, longer the rarer they are."""
    syllables = np.array(
        [c + v for c in "bcdfghklmnprstvw" for v in ("a", "e", "i", "o", "u", "an", "er", "ol")]
    )
    picks = syllables[chance.integers(len(syllables), size=(_STEMS, 4))].tolist()
    stems = ["".join(row[: 2 + (rank > 2000) + (rank > 100_000)]) + "t" for rank, row in enumerate(picks)]
    return np.array([*_COMMON.split(), *(stem + ending for stem in stems for ending in _ENDINGS)], object)


def _bill(chance):
    amounts = " and ".join(remembered.some_amount(chance) for _ in range(chance.randint(1, 3)))
    return f" Parcel {chance.randrange(10**12):014} of {remembered.some_date(chance)} costs {amounts}."


def _name(chance, words, number):
    first, second, third = words[-3:]
    shapes = (
        f"{third}-{number}",
        f"{first}{second.title()}{third.title()}{number}",
        f"{second}{third}_{number}",
        f"{third.title()} {remembered.some_date(chance, '%Y%m%d')} ({number})",
    )
    return chance.choice(shapes) + ".txt"


def generate(folder, documents):
    """Zipf's law over two million words, a topic for each folder, and log-normal lengths around 150 words."""
    chance = np.random.default_rng(1)
    details = random.Random(1)
    words = vocabulary(chance)
    odds = np.cumsum((np.arange(len(words)) + 1.7) ** -1.1)
    for number in range(documents // _PER_FOLDER):
        lengths = np.maximum(chance.lognormal(4.5, 1.0, _PER_FOLDER), 3).astype(int)
        drawn = odds.searchsorted(chance.random(lengths.sum()) * odds[-1])
        topical = chance.random(len(drawn)) < 0.1
        drawn[topical] = chance.integers(100, 100_000) + drawn[topical] % _TOPIC_WORDS
        place = folder / f"part{number % 10}" / f"box{number}"
        place.mkdir(parents=True)
        for at, text in enumerate(np.split(words[drawn], lengths.cumsum()[:-1])):
            bill = _bill(details) if details.random() < _BILL_SHARE else ""
            (place / _name(details, text, at)).write_text(" ".join(text) + f".{bill}\n")


def _search(index_dir):
    """Runs in a process of its own, to measure its memory."""
    times = {}
    with Collection(index_dir) as collection:
        times["open and first search"] = [measure.milliseconds(collection.search, "the")]
        for kind, queries in json.load(sys.stdin).items():
            times[kind] = [measure.milliseconds(collection.search, query) for query in queries]
    print(json.dumps(times))


def _saves(index_dir, folder):
    times, note = [], folder / "part0" / "note.txt"
    with Collection(index_dir) as collection:
        collection.start_watching()
        while collection.progress.state != "scanning":
            time.sleep(0.01)
        while collection.progress.state != "idle":
            time.sleep(0.1)
        for number in range(20):
            started = time.perf_counter()
            note.write_text(word := f"saved{time.time_ns()}x{number}")
            while not collection.search(word).total:
                time.sleep(0.01)
            times.append(1000 * (time.perf_counter() - started))
            time.sleep(0.5)
    note.unlink()
    return times


def main(scratch, documents, keep_index):
    folder, index_dir = scratch / f"files-{documents}", scratch / "index"
    if not folder.exists():
        generate(folder, documents)
    for part in () if keep_index else (folder / "part0", folder):
        shutil.rmtree(index_dir, ignore_errors=True)
        measure.warm(part)
        built = measure.ours(index_dir, "index", part)
        size = measure.megabytes_in(index_dir)
        print(f"{part.name}: {built.seconds:.1f} s, peak {built.megabytes:.0f} MB, index {size:.0f} MB")
    common = _COMMON.split()
    queries = {
        "words": measure.sample_words(index_dir, 200, shortest=1),
        "phrases": [f'"{words}"' for words in measure.sample_words(index_dir, 100, 2, (2, 3), shortest=1)],
        "stop words only": [" ".join(common[at : at + 1 + at % 3]) for at in range(20)],
        "phrases of stop words": [f'"{common[at]} {common[at // 3]}"' for at in range(1, 21)],
        **remembered.queries(index_dir, 100),
    }
    done = measure.run(
        sys.executable, "-m", "tests.benchmarks.million", index_dir, "--search", stdin=json.dumps(queries)
    )
    times = json.loads(done.output)
    times["all queries"] = [each for kind in queries for each in times[kind]]
    for kind, taken in times.items():
        print(f"{kind}: {measure.spread(taken)}")
    print(f"the searching process: {done.megabytes:.0f} MB")
    print(f"desktop-search search, whole command: {measure.ours(index_dir, 'search', 'the').seconds:.2f} s")
    print(f"save to searchable: {measure.spread(_saves(index_dir, folder))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "scratch", type=Path, help="needs 6 GB; the generated files are kept for the next run"
    )
    parser.add_argument("--documents", type=int, default=1_000_000)
    parser.add_argument("--keep-index", action="store_true", help="search the index of the last run")
    parser.add_argument("--search", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.search:
        _search(arguments.scratch)
    else:
        main(arguments.scratch.resolve(), arguments.documents, arguments.keep_index)
