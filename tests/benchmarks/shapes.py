"""Indexes generated folders of unusual shape: each format, one huge file, many tiny ones, other scripts."""

import argparse
import random
import shutil
import time
from pathlib import Path

from desktop_search import Collection
from tests.benchmarks import measure
from tests.samples import SAMPLES

_ALPHABETS = {
    "Russian": ("абвгдежзиклмнопрстуфхцчшыэюя", " ", 7),
    "Hindi": ([c + v for c in "कखगचजटडतदनपबमयरलवसह" for v in ("", "ा", "ि", "ी", "ु", "े")], " ", 3),
    "Chinese": ([chr(0x4E00 + at) for at in range(3000)], "", 2),
}


def prose(chance, letters="abcdefghiklmnoprstuw", space=" ", size=7):
    words = ["".join(chance.choices(letters, k=chance.randint(1, size + 2))) for _ in range(30_000)]
    odds = [0.0]
    for rank in range(1, len(words) + 1):
        odds.append(odds[-1] + 1 / rank)
    return lambda lines: "\n".join(
        space.join(chance.choices(words, cum_weights=odds[1:], k=12)) for _ in range(lines)
    )


def _log_lines(chance, first):
    for number in range(first, first + 10_000):
        clock = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(1.8e9 + number // 20))
        request = f"{chance.getrandbits(48):012x}"
        yield f"{clock} INFO worker-{number % 16} GET /api/items/{number % 9973} 200 request={request}\n"


def shapes(chance):
    """Each shape's name, and its files as names with pieces of content."""
    text = prose(chance)
    texts = [text(100) for _ in range(1000)]
    for suffix, make in SAMPLES.items():
        yield suffix, ((f"{at}.{suffix}", [make(each)]) for at, each in enumerate(texts))
    lines = ("".join(_log_lines(chance, first)).encode() for first in range(0, 6_600_000, 10_000))
    yield "one huge log", [("server.log", lines)]
    yield (
        "tiny files",
        ((f"{at // 1000}/{at}.txt", [texts[at % 1000][at // 20 :][:60].encode()]) for at in range(100_000)),
    )
    for name, alphabet in _ALPHABETS.items():
        text = prose(chance, *alphabet)
        texts = [text(100) for _ in range(300)]
        yield name, ((f"{at}.txt", [f"{at} {texts[at % 300]}".encode()]) for at in range(3000))


def main(scratch, only):
    for name, files in shapes(random.Random(1)):
        if only and name not in only:
            continue
        base = scratch / "shape"
        for file_name, pieces in files:
            path = base / "files" / file_name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                file.writelines(pieces)
        count, size = len(measure.files_in(base)), measure.megabytes_in(base)
        built = measure.ours(base / "index", "index", base / "files")
        with Collection(base / "index") as collection:
            queries = measure.sample_words(base / "index", 20, shortest=1)
            times = [measure.milliseconds(collection.search, query) for query in queries]
        print(
            f"{name}: {count:,} files, {size:.0f} MB in {built.seconds:.1f} s",
            f"({count / built.seconds:,.0f} files/s),",
            f"largest process {built.largest_megabytes:.0f} MB; search {measure.spread(times)}",
            flush=True,
        )
        shutil.rmtree(base)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--only", nargs="*", help="names of shapes")
    arguments = parser.parse_args()
    main(arguments.scratch.resolve(), arguments.only)
