import random
from itertools import combinations

import numpy as np
import pytest

from desktop_search.errors import CancelledError, DesktopSearchError
from desktop_search.vectors import METRICS, clusters
from desktop_search.vectors.clusters import cluster
from tests.vectors.helpers import documents, fill, names, prose, snapshot_of

THEMES = {
    "farm": "cow cows barn tractor harvest meadow fence plough wheat goat",
    "sea": "sail anchor harbour tide mast rudder wave keel buoy deck",
    "food": "purée oven flour butter simmer garlic ladle dough spice broth",
    "sky": "orbit comet nebula planet lens eclipse quasar moon galaxy star",
}


def article(theme, number):
    rng = random.Random(f"{theme}{number}")
    words = rng.choices(THEMES[theme].split(), k=25) + rng.choices(["the", "of", "and", "2024"], k=30)
    return " ".join([*words, prose(rng.random(), 30)] * (40 if number == 0 else 1))


FILES = {f"{theme}-{number}.txt": article(theme, number) for theme in THEMES for number in range(30)}
TRUTH = {frozenset(name for name in FILES if name.startswith(theme)) for theme in THEMES}


def grouping(found):
    return {frozenset(names(topic.paths)) for topic in found.clusters}


@pytest.fixture(scope="module")
def snapshot(module_shelf):
    with snapshot_of(fill(module_shelf, FILES)) as snapshot:
        yield snapshot


@pytest.mark.parametrize("k", [4, None])
@pytest.mark.parametrize("metric", METRICS)
def test_themes_are_found_and_named(snapshot, metric, k):
    found = cluster(snapshot, documents(snapshot), k, metric)
    assert grouping(found) == TRUTH
    for topic in found.clusters:
        assert len(topic.label) == 6
        assert set(topic.label) <= set(THEMES[names(topic.paths)[0].split("-")[0]].split())
        assert not {"cow", "cows"} <= set(topic.label)


def test_topics_do_not_overlap_on_the_map(snapshot):
    clouds = [
        np.array(topic.points) for topic in cluster(snapshot, documents(snapshot), 4, "cosine").clusters
    ]
    for cloud in clouds:
        assert cloud.shape == (30, 2) and cloud.min() >= 0 and cloud.max() <= 1
        assert cloud.std(axis=0).min() > 0.03
    for one, other in combinations(clouds, 2):
        between = other.mean(axis=0) - one.mean(axis=0)
        assert (one @ between).max() < (other @ between).min()


def test_the_answer_does_not_depend_on_the_order_of_indexing(snapshot, indexed):
    items = random.Random(1).sample(sorted(FILES.items()), len(FILES))
    answers = [
        [(t.label, names(t.paths), t.points) for t in cluster(each, documents(each), 7, "cosine").clusters]
        for each in (snapshot, indexed(dict(items[:50]), dict(items[50:])))
    ]
    assert answers[0] == answers[1] and len(answers[0]) == 7


def test_only_the_chosen_documents_are_grouped(snapshot):
    docs = documents(snapshot)
    chosen = docs[[entry.name.startswith(b"s") for entry in snapshot.entries(docs)]]
    assert grouping(cluster(snapshot, chosen, None, "cosine")) == {g for g in TRUTH if min(g).startswith("s")}


def test_documents_beyond_the_sample_join_the_nearest_topic(snapshot, monkeypatch):
    monkeypatch.setattr(clusters, "SAMPLE_DOCUMENTS", 50)
    shares = []
    found = cluster(
        snapshot, documents(snapshot), 4, "cosine", lambda done, total: shares.append(done / total)
    )
    assert grouping(found) == TRUTH
    assert shares == sorted(shares) and shares[-1] == 1


def test_cancelling(snapshot):
    def cancel(done, total):
        if done > total / 2:
            raise CancelledError

    with pytest.raises(CancelledError):
        cluster(snapshot, documents(snapshot), None, "cosine", cancel)


@pytest.mark.parametrize(
    ("texts", "k", "sizes"),
    [
        ([], 3, []),
        (["alone"], None, [1]),
        (["the"], 5, [1]),
        (["same words"] * 5, 3, [5]),
        (["same words"] * 5, None, [5]),
        (["red", "green", "blue"], 5000, [1, 1, 1]),
        (["red", "green", "blue"], 2, [2, 1]),
        (["red", "green", "blue"], 1, [3]),
        (["1 2", "1 2 3", "7 8", "7 8 9"], None, [2, 2]),
    ],
)
def test_tiny_collections(indexed, texts, k, sizes):
    snapshot = indexed({f"{number}.txt": text for number, text in enumerate(texts)})
    for metric in METRICS:
        found = cluster(snapshot, documents(snapshot), k, metric).clusters
        assert [len(topic.paths) for topic in found] == sizes
        assert all(topic.label for topic in found)
        assert all(0 <= value <= 1 for topic in found for point in topic.points for value in point)


def test_no_topics_is_refused(snapshot):
    with pytest.raises(DesktopSearchError, match="from 1 to 1000, not 0"):
        cluster(snapshot, documents(snapshot), 0, "cosine")
