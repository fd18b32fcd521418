"""Times the vector features on an existing index: `python -m tests.benchmarks.vectors INDEX_DIR`.

Each figure is taken in a process of its own, so that its peak memory is its own too. The index is only read.
"""

import argparse
import multiprocessing
import os
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

import numpy as np
import psutil

from desktop_search.index.chunks import stored_text
from desktop_search.index.snapshot import Reader
from desktop_search.vectors.duplicates import duplicates
from desktop_search.vectors.similar import similar
from desktop_search.vectors.subject import from_index

SUBJECTS = 40
RESULTS = 1000
TOPICS = 20


def timed(work, *arguments):
    started = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - started, result


def some_documents(snapshot, count, seed=0):
    docs = np.flatnonzero(snapshot.is_document)
    return np.sort(np.random.default_rng(seed).permutation(docs)[:count])


def time_similar(snapshot):
    def neighbours(doc):
        return similar(snapshot, from_index(snapshot, doc), "cosine", "log", 20)

    first, *rest = (1000 * timed(neighbours, doc)[0] for doc in some_documents(snapshot, 1 + SUBJECTS))
    return (
        f"similar by cosine: first {first:.0f} ms; then over {len(rest)} other files "
        f"median {np.median(rest):.0f} ms, p95 {np.percentile(rest, 95):.0f} ms, max {max(rest):.0f} ms"
    )


def time_results(snapshot):
    loading, clusters = timed(import_module, "desktop_search.vectors.clusters")
    samples = [some_documents(snapshot, RESULTS, seed) for seed in range(5)]
    times = [timed(clusters.cluster, snapshot, docs, None, "cosine")[0] for docs in samples]
    return (
        f"{len(samples[0])} documents clustered: median {np.median(times):.2f} s, "
        f"max {max(times):.2f} s, after {loading:.2f} s to load SciPy"
    )


def time_everything(snapshot):
    from desktop_search.vectors.clusters import cluster

    seconds, found = timed(cluster, snapshot, np.flatnonzero(snapshot.is_document), TOPICS, "cosine")
    return f"all {snapshot.documents} documents in {len(found.clusters)} topics: {seconds:.2f} s"


def time_scikit_learn(snapshot):
    from sklearn.cluster import KMeans
    from sklearn.feature_extraction.text import TfidfVectorizer

    entries = snapshot.entries(np.flatnonzero(snapshot.is_document))
    texts = ["".join(stored_text(snapshot.db, entry)) for entry in entries]
    weighing, matrix = timed(TfidfVectorizer().fit_transform, texts)
    grouping, _ = timed(KMeans(min(TOPICS, len(texts)), random_state=0).fit, matrix)
    return (
        f"scikit-learn: {weighing + grouping:.2f} s (TfidfVectorizer {weighing:.2f}, KMeans {grouping:.2f})"
    )


def time_duplicates(snapshot):
    seconds, found = timed(duplicates, snapshot)
    identical = sum(group.identical for group in found.groups)
    return (
        f"duplicates: {seconds:.1f} s, {identical} identical and {len(found.groups) - identical} near groups"
    )


FIGURES = {
    "similar": time_similar,
    "results": time_results,
    "everything": time_everything,
    "scikit-learn": time_scikit_learn,
    "duplicates": time_duplicates,
}


def measure(figure, index_dir):
    process, peak = psutil.Process(), 0

    def watch_memory():
        nonlocal peak
        while True:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)

    threading.Thread(target=watch_memory, daemon=True).start()
    with Reader(index_dir).snapshot() as snapshot:
        line = FIGURES[figure](snapshot) if snapshot.documents > 1 else f"{figure}: too few documents"
    return f"{line}; peak {peak / 1e6:.0f} MB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index_dir", type=Path)
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=list(FIGURES))
    options = parser.parse_args()
    for figure in options.only:
        # The app runs BLAS on one thread. scikit-learn keeps its default, every core.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        if figure == "scikit-learn":
            del os.environ["OPENBLAS_NUM_THREADS"]
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            print(pool.submit(measure, figure, options.index_dir).result(), flush=True)


if __name__ == "__main__":
    main()
