"""Timing, memory and sample queries, for all benchmarks."""

import os
import random
import statistics
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from desktop_search.index.snapshot import Reader
from desktop_search.text.boundaries import split_words

COMMAND = [sys.executable, "-m", "desktop_search"]


@dataclass
class Run:
    seconds: float
    megabytes: float
    """The peak of all processes together."""
    largest_megabytes: float
    output: str


def run(*command, env=None, stdin=""):
    """Time a whole command, and sample the resident memory of its processes."""
    peaks, ended = [0, 0], threading.Event()

    def sample(pid):
        while not ended.wait(0.1):
            with suppress(psutil.Error):
                parent = psutil.Process(pid)
                sizes = [each.memory_info().rss for each in (parent, *parent.children(recursive=True))]
                peaks[:] = max(peaks[0], sum(sizes)), max(peaks[1], *sizes)

    started = time.perf_counter()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(list(map(str, command)), text=True, errors="replace", env=env, **pipes) as process:
        threading.Thread(target=sample, args=(process.pid,), daemon=True).start()
        output, errors = process.communicate(stdin)
    seconds = time.perf_counter() - started
    ended.set()
    if process.returncode:
        raise RuntimeError(f"{command} failed: {errors[-2000:]}")
    return Run(seconds, peaks[0] / 1e6, peaks[1] / 1e6, output)


def ours(index_dir, *arguments):
    """With no Tesseract on PATH, so that OCR is off."""
    return run(*COMMAND, "--index", index_dir, *arguments, env={**os.environ, "PATH": ""})


def milliseconds(action, *arguments, **options):
    started = time.perf_counter()
    action(*arguments, **options)
    return 1000 * (time.perf_counter() - started)


def spread(times):
    return f"median {statistics.median(times):.1f} ms, p95 {sorted(times)[int(0.95 * len(times))]:.1f} ms"


def files_in(folder):
    found, folders = [], [folder]
    while folders:
        for entry in os.scandir(folders.pop()):
            if entry.is_dir(follow_symlinks=False):
                folders.append(entry.path)
            elif entry.is_file(follow_symlinks=False):
                found.append(entry.path)
    return found


def megabytes_in(folder):
    return sum(map(os.path.getsize, files_in(folder))) / 1e6


def warm(folder):
    """Read every file once, so that whoever runs first does not pay for the disk."""

    def read(paths):
        for path in paths:
            with open(path, "rb", buffering=0) as file:
                while file.read(1 << 16):
                    pass

    paths = files_in(folder)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(read, (paths[at : at + 1000] for at in range(0, len(paths), 1000))))


def sample_words(index_dir, count, seed=1, sizes=(1, 2, 2, 3), shortest=3):
    """Distinct runs of neighbouring words from random places in random documents."""
    chance, found = random.Random(seed), {}
    reader = Reader(Path(index_dir))
    with reader.snapshot() as snapshot:
        docs = snapshot.is_document.nonzero()[0]
        for _ in range(200 * count):
            place = chance.randrange(len(docs))
            (entry,) = snapshot.entries(docs[place : place + 1])
            start, size = chance.randrange(entry.length), chance.choice(sizes)
            first, text = snapshot.text(entry, start, start + size)
            words = split_words(text.decode().lower())[start - first :][:size]
            if all(word.isalpha() and len(word) >= shortest for word in words):
                found[" ".join(words)] = None
            if len(found) == count:
                break
    reader.close()
    return list(found)
