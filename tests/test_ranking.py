"""The formulas, with no index and no Qt."""

import math
import subprocess
import sys

import numpy as np
import pytest
from pytest import approx

from desktop_search.ranking import FORMULAS, Sizes, contribution, textbook_score


@pytest.mark.parametrize(
    ("count", "df", "documents", "tf", "idf", "score"),
    [(5, 10, 1000, 0.05, 2, 0.1), (3, 1000, 10_000_000, 0.03, 4, 0.12)],
    ids=["pluto", "liebre"],
)
def test_worked_examples(count, df, documents, tf, idf, score):
    classic = FORMULAS["classic"]
    assert (classic.tf(count, Sizes(length=100)), classic.idf(documents, df)) == approx((tf, idf))
    assert textbook_score([(count, df)], 100, documents) == approx(score)


@pytest.mark.parametrize(
    ("name", "tf", "idf"),
    [
        ("classic", 0.08, 1),
        ("raw", 4, 1),
        ("log", 1 + math.log(4), 1),
        ("max", 0.7, 1),
        ("cosine", (1 + math.log(4)) / 6, 1),
        ("bm25", 8.8 / 4.75, math.log(1 + 90.5 / 10.5)),
        ("balanced", 8.8 / 4.75, 1),
    ],
)
def test_each_formula_by_hand(name, tf, idf):
    formula = FORMULAS[name]
    sizes = Sizes(length=50, mean_length=100, max_count=10, norm=6)
    assert (formula.tf(4, sizes), formula.idf(100, 10)) == approx((tf, idf))


def test_a_phrase_more_frequent_than_any_word_sets_the_maximum():
    assert FORMULAS["max"].tf(12, Sizes(max_count=10)) == 1


def test_weights():
    repeats, idfs, stops = [2, 1, 1], [1.5, 4.0, 0.0], [False, True, False]
    assert list(FORMULAS["bm25"].weights(repeats, idfs, stops)) == [2, 1, 1]
    assert list(FORMULAS["balanced"].weights(repeats, idfs, stops)) == approx([2, 0.1, 1])
    assert list(FORMULAS["cosine"].weights(repeats, idfs, stops)) == approx([0.4, 0.2, 0.2])
    assert list(FORMULAS["cosine"].weights([1], [0.0], [False])) == [0]


@pytest.mark.parametrize("name", FORMULAS)
def test_scores_are_finite_never_fall_and_equal_their_explanation(name):
    formula, chance = FORMULAS[name], np.random.default_rng(1)
    lengths = (
        chance.integers(2, 2**31, 500, dtype=np.uint32) >> chance.integers(0, 29, 500, dtype=np.uint32) | 2
    )
    counts = chance.integers(1, lengths, dtype=np.uint32)
    sizes = Sizes(lengths, 300.0, chance.integers(1, lengths), chance.uniform(1, 99, 500))
    dfs = chance.integers(1, 1001, 500)
    scores = contribution(formula.tf(counts, sizes), formula.idf(1000, dfs), 2)
    assert np.isfinite(scores).all() and (scores >= 0).all()
    assert (contribution(formula.tf(counts + 1, sizes), formula.idf(1000, dfs), 2) >= scores).all()
    for at in range(50):
        one = Sizes(int(lengths[at]), 300.0, int(sizes.max_count[at]), float(sizes.norm[at]))
        assert formula.tf(int(counts[at]), one) * formula.idf(1000, int(dfs[at])) * 2 == approx(scores[at])


def test_ranking_needs_nothing_of_ours():
    code = "import sys, desktop_search.ranking; print(*sorted(sys.modules))"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert [name for name in loaded if name.startswith(("desktop_search.", "PySide"))] == [
        "desktop_search.errors",
        "desktop_search.ranking",
        "desktop_search.version",
    ]
