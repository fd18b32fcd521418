"""Our shortcuts with gitignore patterns, against plain pathspec."""

import itertools
import random

import pytest
from pathspec import GitIgnoreSpec

from desktop_search.sync.rules.patterns import Patterns, fault_in, lifted, literal, rebased

NAMES = ["a", "b", "ab", "A", "a.b", "[a]", "#a", "!a", "a ", " a", "a*", "é", "a]"]
PIECES = [
    "a",
    "a",
    "b",
    ".b",
    "*",
    "*",
    "?",
    "[ab]",
    "[!a]",
    "[]a]",
    r"\[a\]",
    r"\#",
    r"\!",
    r"\ ",
    r"\*",
    "é",
    " ",
]


def random_pattern(rng):
    while True:
        levels = [
            "**" if rng.random() < 0.2 else "".join(rng.choices(PIECES, k=rng.randint(1, 2)))
            for _ in range(rng.choice([1, 1, 2, 3]))
        ]
        pattern = rng.choice(["", "", "/"]) + "/".join(levels) + rng.choice(["", "", "/"])
        if pattern.strip(" /") and not fault_in(pattern):
            return pattern


def steps(path):
    for depth, name in enumerate(path):
        yield "".join(f"{level}/" for level in path[:depth]), name, depth < len(path) - 1


def hides(patterns, path):
    """As a scan does it: from the top down."""
    places = (patterns.deciding(*step) for step in steps(path))
    return any(place is not None and patterns.excludes(place) for place in places)


def random_paths(rng):
    return [rng.choices(NAMES, k=rng.randint(1, 3)) for _ in range(40)]


@pytest.mark.parametrize("seed", range(3))
def test_the_quick_test_of_names_misses_nothing(seed):
    rng = random.Random(seed)
    for _ in range(300):
        lines = [random_pattern(rng) for _ in range(rng.randint(1, 2))]
        if any("[!" in line or line.rstrip().endswith("**/") for line in lines):
            continue  # Unlike Git, pathspec lets these match a slash, or no level at all.
        patterns, spec = Patterns(lines), GitIgnoreSpec.from_lines(lines)
        for path in random_paths(rng):
            plain = any(spec.match_file(way + name + "/" * is_folder) for way, name, is_folder in steps(path))
            assert hides(patterns, path) == plain, (lines, path)


@pytest.mark.parametrize("seed", range(3))
def test_a_pattern_says_the_same_from_inside_a_folder(seed):
    rng = random.Random(seed)
    for _ in range(300):
        pattern, folder = random_pattern(rng), rng.choices(NAMES, k=rng.randint(1, 2))
        outside, inside = Patterns([pattern]), Patterns(rebased(pattern, folder))
        if not hides(outside, [*folder, "zz"]):
            for path in random_paths(rng):
                assert hides(inside, path) == hides(outside, folder + path), (pattern, folder, path)


@pytest.mark.parametrize("seed", range(3))
def test_a_pattern_says_the_same_from_outside_its_folder(seed):
    rng = random.Random(seed)
    for _ in range(300):
        pattern, folder = random_pattern(rng), rng.choices(NAMES, k=rng.randint(1, 2))
        inside, outside = Patterns([pattern]), Patterns([lifted(pattern, "/".join(folder))])
        if not hides(inside, ["zz", "zz"]):
            for path in random_paths(rng):
                assert hides(inside, path) == hides(outside, folder + path), (pattern, folder, path)
                assert not hides(outside, ["zz", *path])


@pytest.mark.parametrize(
    ("lines", "path", "expected"),
    [
        (["a[!b]"], "ac", True),
        (["/a[!b]"], "a/c", False),
        (["a/**/"], "a/c", False),
        (["a/**/"], "a/b/c", True),
        (["a/**", "!a/c"], "a/c", False),
        (["/", "!"], "a", False),
    ],
)
def test_where_pathspec_differs_from_git(lines, path, expected):
    assert hides(Patterns(lines), path.split("/")) == expected


def test_a_literal_matches_its_own_path_alone():
    paths = list(itertools.product(NAMES, repeat=2))
    for path in paths:
        patterns = Patterns([literal("/".join(path))])
        assert [other for other in paths if hides(patterns, other)] == [path]
