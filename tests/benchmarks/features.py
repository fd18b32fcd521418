"""Times each kind of query, formula and command on a folder, or queries after many single edits."""

import argparse
import random
import shutil
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from desktop_search import Collection
from desktop_search.ranking import FORMULAS
from tests.benchmarks import measure, remembered


def _misspelled(word):
    return word[:2] + word[3] + word[2] + word[4:]


def _first_preview(collection, query):
    hits = collection.search(query, limit=1).hits
    return measure.milliseconds(collection.preview, hits[0].id, query)


def time_queries(index_dir):
    seeds = iter(range(100))

    def sample(**options):
        return measure.sample_words(index_dir, 40, next(seeds), **options)

    def words():
        return sample(sizes=(1,), shortest=6)

    with Collection(index_dir) as collection:
        search = collection.search
        search("warm up~")
        kinds = {
            "words": (search, sample()),
            "a question of 8 words": (search, sample(sizes=(8,), shortest=1)),
            "phrase": (search, [f'"{each}"' for each in sample(sizes=(2, 3), shortest=1)]),
            "proximity": (search, [f'"{each}"~5' for each in sample(sizes=(2,))]),
            "prefix": (search, [f"{each[:4]}*" for each in words()]),
            **{kind: (search, each) for kind, each in remembered.queries(index_dir, 40).items()},
            "near spelling": (search, [f"{_misspelled(each)}~" for each in words()]),
            "filter": (search, [f"{each} size:>2kb modified:>2001 in:doc" for each in sample()]),
            "suggestion": (search, [f"{_misspelled(each)}q" for each in words()]),
            "typing": (partial(search, typing=True), [q[:n] for q in sample()[:8] for n in range(1, len(q))]),
            "completion": (collection.complete, [each[:3] for each in words()]),
            "facets": (collection.facets, sample()),
            "folded copies": (partial(search, fold_copies=True), sample()),
            "page 50": (partial(search, offset=1000), sample()),
            **{f"sort {by}": (partial(search, sort=by), sample()) for by in ("date", "name", "size")},
            **{f"formula {name}": (partial(search, formula=name), sample()) for name in FORMULAS},
        }
        for kind, (action, queries) in kinds.items():
            print(f"{kind}: {measure.spread([measure.milliseconds(action, query) for query in queries])}")
        print(f"preview: {measure.spread([_first_preview(collection, query) for query in sample()])}")


def _median_queries(first_dir, second_dir, queries):
    """Each query goes to both indexes in turn, so that both meet the same noise."""
    with Collection(first_dir) as first, Collection(second_dir) as second:
        pairs = [[measure.milliseconds(each.search, query) for each in (first, second)] for query in queries]
    return map(statistics.median, zip(*pairs, strict=True))


def time_after_edits(folder, scratch, edits):
    """Each edit is committed by itself before the next is made."""
    copy, chance = shutil.copytree(folder, scratch / "edited", symlinks=True), random.Random(1)
    files = [path for path in measure.files_in(copy) if path.endswith((".txt", ".c", ".h", ".html"))]
    with Collection(scratch / "worn") as collection:
        collection.add_folder(copy)
        collection.update()
        collection.start_watching()
        for number in range(edits):
            with open(chance.choice(files), "a") as file:
                file.write(f"\nedit{number}x\n")
            while not collection.search(f"edit{number}x", limit=0).total:
                time.sleep(0.005)
        collection.update()
    measure.ours(scratch / "fresh", "index", copy)
    queries = measure.sample_words(scratch / "fresh", 200)
    worn, fresh = _median_queries(scratch / "worn", scratch / "fresh", queries)
    sizes = measure.megabytes_in(scratch / "worn") / measure.megabytes_in(scratch / "fresh")
    print(f"{edits:,} edits: {worn:.1f} ms against {fresh:.1f} ms ({worn / fresh:.2f}×), size {sizes:.2f}×")


def main(folder, scratch, edits):
    if edits:
        return time_after_edits(folder, scratch, edits)
    index_dir = scratch / "index"
    measure.ours(index_dir, "index", folder)
    time_queries(index_dir)
    some_file = measure.files_in(folder)[-1]
    for command in (["status"], ["why", some_file], ["check"], ["exclude", "*index*"], ["remove", folder]):
        print(f"desktop-search {command[0]}: {measure.ours(index_dir, *command).seconds:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--edits", type=int, default=0, help="only time queries after so many single edits")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as place:
        main(arguments.folder.resolve(), Path(place), arguments.edits)
