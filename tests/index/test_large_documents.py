"""A document too large to invert at once goes through temporary runs, and must come out the same."""

import math
import random
from collections import Counter

import pytest
from pytest import approx

from tests.samples import pdf


@pytest.fixture(scope="module")
def counts(module_shelf):
    chance = random.Random(1)
    lines = [f"tick tock {chance.randrange(50_000)}x perché" for _ in range(900_000)]
    lines[800_000] = "the lost walrus"
    module_shelf.index({"a.txt": "tick before", "huge.log": "\n".join(lines), "z.txt": "tick after"})
    return Counter(" ".join(lines).split())


def test_counts_are_exact(module_shelf, counts):
    (hit,) = module_shelf.search("tock").hits
    assert (hit.length, hit.max_count, hit.terms[0].count) == (counts.total(), 899_999, 899_999)
    assert hit.norm == approx(math.hypot(*(1 + math.log(count) for count in counts.values())))
    assert module_shelf.found("tick") == ["a.txt", "huge.log", "z.txt"]
    assert module_shelf.collection.check() == []


def test_no_phrase_is_lost_between_parts(module_shelf, counts):
    assert module_shelf.search('"perche tick tock"').hits[0].terms[0].count == 899_997
    assert module_shelf.search('"tick perche"~3').hits[0].terms[0].count == 899_999


def test_a_deep_match_has_its_passage_and_preview(module_shelf, counts):
    (hit,) = module_shelf.search("walrus tock", match="all").hits
    snippet = hit.snippets[0]
    assert {snippet.text[each.start : each.end] for each in snippet.highlights} == {"walrus", "tock"}
    assert module_shelf.search("walrus").hits[0].line == 800_001
    preview = module_shelf.collection.preview(hit.id, "walrus")
    assert [preview.text[each.start : each.end] for each in preview.highlights] == ["walrus"]
    assert (preview.matching_parts, preview.matches) == ([preview.part], 1) and preview.part > 1500


def test_it_survives_a_merge_that_drops_its_neighbours(module_shelf, counts):
    module_shelf.collection.set_exclusions(["a.txt"])
    hits = module_shelf.search("tick").hits
    assert {module_shelf.name(hit.path): hit.terms[0].count for hit in hits} == {
        "huge.log": 899_999,
        "z.txt": 1,
    }
    assert module_shelf.collection.check() == []


def test_pages_far_into_a_document(shelf):
    shelf.index({"book.pdf": pdf(*(f"page{number}x " + "filler " * 9 for number in range(1, 601)))})
    assert [shelf.search(f"page{number}x").hits[0].page for number in (1, 2, 599)] == [1, 2, 599]
