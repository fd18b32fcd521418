"""Divides points into topics: Ward's tree proposes the groups, and k-means settles them.

Nothing here is random, and the tree shows every number of topics at once, so choosing one costs little.
"""

import math

import numpy as np
from scipy import sparse
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist, squareform

from desktop_search.vectors.progress import ProgressRange
from desktop_search.vectors.topic_space import unit_rows

_TREE_POINTS = 2500
"""The tree compares all pairs, so it is grown on a sample."""
_MOST_CHOSEN_TOPICS = 20
"""A map with more cannot be read at a glance. More can be asked for."""
_NEARLY_BEST = 0.9
"""Merit is a rough figure, so a tenth less is as good."""
_MOST_ROUNDS = 30
"""Only a guard: from Ward's groups, k-means has little left to move."""
_SETTLED_SHARE = 0.001
"""The last few points can change sides for many rounds, to no visible effect."""
_SAME_POINT = 0.005
"""Rounding in single precision can put copies nearly this far apart."""
_POINTS_AT_ONCE = 2000
"""Bounds the table of distances to 16 MB with the most topics."""


def evenly_spaced(size: int, most: int) -> np.ndarray:
    taken = min(size, most)
    return np.arange(taken) * size // taken


def membership(topics: np.ndarray) -> sparse.csr_array:
    """Multiplying by this sums rows by topic."""
    return sparse.csr_array((np.ones(len(topics), np.float32), (topics, np.arange(len(topics)))))


def nearest(points: np.ndarray, centres: np.ndarray, metric: str) -> np.ndarray:
    if metric in ("cosine", "euclidean"):
        return (points @ centres.T - (centres * centres).sum(axis=1) / 2).argmax(axis=1)
    if metric == "chebyshev":
        # One direction decides this distance, so the weak ones, which do not tell topics apart, are left out.
        points, centres = points[:, : len(centres)], centres[:, : len(centres)]
    name = "cityblock" if metric == "manhattan" else metric
    parts = np.split(points, range(_POINTS_AT_ONCE, len(points), _POINTS_AT_ONCE))
    return np.concatenate([cdist(part, centres, name).argmin(axis=1) for part in parts])


def centres_of(points: np.ndarray, topics: np.ndarray, metric: str) -> np.ndarray:
    if metric == "manhattan":
        return np.array([np.median(points[topics == topic], axis=0) for topic in range(topics.max() + 1)])
    means = membership(topics) @ points / np.bincount(topics)[:, None].astype(np.float32)
    return unit_rows(means) if metric == "cosine" else means


def partition(points: np.ndarray, k: int | None, metric: str, stage: ProgressRange) -> np.ndarray:
    """Each point's topic. There are fewer than `k` only if there are fewer different points."""
    if len(points) == 1:
        return np.zeros(1, np.intp)
    sampled = evenly_spaced(len(points), _TREE_POINTS)
    sample = points[sampled]
    tree = _grow_tree(sample)
    different = 1 + int(np.count_nonzero(tree[:, 2] > _SAME_POINT))
    proposed = _cut(tree, min(k, different) if k else _best_count(sample, tree, different))

    topics = nearest(points, centres_of(sample, proposed, metric), metric)
    topics[sampled] = proposed
    for done in range(_MOST_ROUNDS):
        stage.report(done, _MOST_ROUNDS)
        moved = nearest(points, centres_of(points, topics, metric), metric)
        if np.count_nonzero(np.bincount(moved)) <= topics.max():
            break
        changes, topics = np.count_nonzero(moved != topics), moved
        if changes <= _SETTLED_SHARE * len(points):
            break
    return topics


def _grow_tree(points: np.ndarray) -> np.ndarray:
    # One matrix product is many times faster than `pdist`.
    products = squareform(points @ points.T, checks=False)
    return hierarchy.ward(np.sqrt(np.maximum(2 - 2 * products, 0)))


def _cut(tree: np.ndarray, count: int) -> np.ndarray:
    # Cutting by the order of the merges, not by their heights, gives `count` groups even where heights tie.
    order = np.arange(1.0, len(tree) + 1)
    return hierarchy.fcluster(tree, len(tree) + 1.5 - count, "monocrit", monocrit=order).astype(np.intp) - 1


def _best_count(points: np.ndarray, tree: np.ndarray, different: int) -> int:
    """The cut with distinct, even groups, below which the tree's merges turn much cheaper."""
    heights = np.maximum(tree[::-1, 2], _SAME_POINT)
    most = min(_MOST_CHOSEN_TOPICS, different, len(points) // 2, math.isqrt(len(points)) + 2)

    def merit(count: int) -> float:
        topics = _cut(tree, count)
        shares = np.bincount(topics) / len(topics)
        evenness = -(shares * np.log(shares)).sum() / np.log(count)
        return _silhouette(points, topics) * evenness * heights[count - 2] / heights[count - 1]

    merits = {count: merit(count) for count in range(2, most + 1)}
    # Of cuts that are about as good, the finest tells a person most.
    enough = _NEARLY_BEST * max(merits.values(), default=0)
    return max((count for count in merits if merits[count] >= enough), default=1)


def _silhouette(points: np.ndarray, topics: np.ndarray) -> float:
    """Rousseeuw's measure under cosine distance, for which sums by topic replace all pairs."""
    sizes, own = np.bincount(topics), (np.arange(len(points)), topics)
    totals = sizes - points @ (membership(topics) @ points).T
    inside = totals[own] / np.maximum(sizes[topics] - 1, 1)
    totals[own] = np.inf
    outside = (totals / sizes).min(axis=1)
    widths = (outside - inside) / np.maximum(np.maximum(inside, outside), _SAME_POINT)
    return float(np.mean(np.where(sizes[topics] > 1, widths, 0)))
