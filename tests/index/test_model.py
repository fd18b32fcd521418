"""After any changes, every number equals a plain count of the files, and that of an index built afresh."""

import math
import random
import shutil
from collections import Counter
from dataclasses import replace

import pytest
from pytest import approx

from desktop_search import Collection
from desktop_search.ranking import FORMULAS

WORDS = [f"w{number}x" for number in range(200)]
ODDS = [1 / rank for rank in range(1, len(WORDS) + 1)]
SENTENCES = [
    "Le mucche marroni bevono nel fiume con il contadino della città.",
    "La informacion de las liebres no llegó a los cazadores.",
    "La información y las informaciones que el cazador tenía.",
    "The cows were running to the rivers of the city.",
    "mucca",
    "rivers citta",
]


def change(chance, shelf, model, make_text):
    names, folder = sorted(model), shelf.folder
    action = (
        chance.choice(["write"] * 6 + ["delete", "move", "move folder", "delete folder"])
        if names
        else "write"
    )
    target = f"d{chance.randrange(5)}/f{chance.randrange(12)}.txt"
    if action == "write":
        model[target] = make_text()
        return shelf.write({target: model[target]})
    name = chance.choice(names)
    parent, other = name.split("/")[0], f"d{chance.randrange(9)}"
    inside = [each for each in names if each.startswith(f"{parent}/")]
    if action == "delete":
        (folder / name).unlink()
        del model[name]
    elif action == "move":
        (folder / target).parent.mkdir(exist_ok=True)
        (folder / name).replace(folder / target)
        model[target] = model.pop(name)
    elif action == "move folder" and not (folder / other).exists():
        (folder / parent).rename(folder / other)
        model.update({other + each[len(parent) :]: model.pop(each) for each in inside})
    elif action == "delete folder" and chance.random() < 0.3:
        shutil.rmtree(folder / parent)
        for each in inside:
            del model[each]


def comparable(results):
    hits = [replace(hit, id=0) for hit in sorted(results.hits, key=lambda hit: hit.path)]
    return replace(results, hits=hits)


def test_counts_follow_the_files(shelf):
    chance, model = random.Random(1), {}
    for _ in range(12):
        for _ in range(15):
            change(
                chance,
                shelf,
                model,
                lambda: " ".join(chance.choices(WORDS, ODDS, k=chance.choice([0, 5, 90, 9000]))),
            )
        shelf.index()
        counts = {name: Counter(text.split()) for name, text in model.items() if text}
        for word in ("w0x", "w7x", "w150x"):
            results = shelf.search(word)
            holders = {name: each for name, each in counts.items() if word in each}
            assert results.documents == len(counts)
            assert results.mean_length == approx(sum(each.total() for each in counts.values()) / len(counts))
            assert {
                shelf.name(hit.path): (
                    hit.terms[0].count,
                    hit.terms[0].df,
                    hit.length,
                    hit.max_count,
                    hit.norm,
                )
                for hit in results.hits
            } == {
                name: approx((c[word], len(holders), c.total(), max(c.values()), norm(c)))
                for name, c in holders.items()
            }
        pairs = {name: f" {text} ".replace(" ", "  ").count(" w0x  w1x ") for name, text in model.items()}
        found = {shelf.name(hit.path): hit.terms[0].count for hit in shelf.search('"w0x w1x"').hits}
        assert found == +Counter(pairs)
    assert shelf.collection.check() == []


def norm(counts):
    return math.hypot(*(1 + math.log(count) for count in counts.values()))


@pytest.mark.parametrize("seed", [2, 3])
def test_results_equal_those_of_a_fresh_index(shelf, tmp_path, seed):
    chance, model = random.Random(seed), {}
    for _ in range(10):
        for _ in range(12):
            change(
                chance,
                shelf,
                model,
                lambda: " ".join(chance.choices(SENTENCES, k=chance.choice([1, 1, 2, 30]))),
            )
        shelf.index()
    with Collection(tmp_path / "fresh") as fresh:
        fresh.add_folder(shelf.folder)
        fresh.update()
        for query in (
            "la mucca marrone",
            "informacion",
            "river città",
            '"las liebres" caza*',
            "fiune~ f3",
            "cuws",
        ):
            for formula in FORMULAS:
                options = {"formula": formula, "limit": 1000}
                assert comparable(shelf.search(query, **options)) == comparable(
                    fresh.search(query, **options)
                )


def test_only_changed_files_are_read_again(shelf):
    assert shelf.index({f"{number}.txt": f"word {number}" for number in range(30)}).done == 30
    shelf.index()  # A file that was read within a clock tick of its save gets one more look.
    ids = {hit.path: hit.id for hit in shelf.search("word").hits}
    assert shelf.index({"7.txt": "word again"}).done == 1
    assert [shelf.name(hit.path) for hit in shelf.search("word").hits if ids[hit.path] != hit.id] == ["7.txt"]


def test_spellings_of_a_word_count_as_one(shelf):
    shelf.index({"a.txt": "città citta CITTÀ cíttà sole", "b.txt": "luna"})
    (hit,) = shelf.search("citta").hits
    assert (hit.max_count, hit.norm) == approx((4, math.hypot(1 + math.log(4), 1)))
    assert hit.terms[0].forms == {"città": 2, "citta": 1, "cíttà": 1}
