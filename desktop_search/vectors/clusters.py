"""Groups documents into topics, each with a label and a place on a map."""

import numpy as np

from desktop_search.errors import DesktopSearchError
from desktop_search.index.snapshot import Snapshot
from desktop_search.messages import Message
from desktop_search.messages.queries import QueryFailure
from desktop_search.vectors import METRICS
from desktop_search.vectors.choices import require_choice
from desktop_search.vectors.listing import by_path
from desktop_search.vectors.partition import centres_of, evenly_spaced, membership, nearest, partition
from desktop_search.vectors.progress import ProgressRange, StepCallback
from desktop_search.vectors.results import Cluster, Clusters
from desktop_search.vectors.topic_map import TopicLayout
from desktop_search.vectors.topic_space import TopicSpace

MOST_TOPICS = 1000
"""Laying out the map compares every pair of topics."""
SAMPLE_DOCUMENTS = 20_000
"""Topics are learnt from at most so many documents. The others then join the nearest topic."""
_LABEL_WORDS = 6
"""Three for a name, and three more for a second line."""
_PLACE_DECIMALS = 4
"""Finer than a pixel on any screen, and keeps the JSON short."""


def cluster(
    snapshot: Snapshot, docs: np.ndarray, k: int | None, metric: str, progress: StepCallback | None = None
) -> Clusters:
    """The largest topic comes first. Documents with the same words are never parted to reach `k`."""
    require_choice(metric, METRICS, QueryFailure.NO_SUCH_METRIC)
    if k is not None and (k < 1 or min(k, len(docs)) > MOST_TOPICS):
        raise DesktopSearchError(Message(QueryFailure.TOPIC_COUNT, most=str(MOST_TOPICS), asked=str(k)))
    if not len(docs):
        return Clusters([])
    stage = ProgressRange(progress)
    listing = by_path(snapshot, docs, stage.part(0, 0.02))
    sampled = evenly_spaced(len(docs), SAMPLE_DOCUMENTS)
    others = np.delete(np.arange(len(docs)), sampled)
    learnt = 0.02 + 0.98 * len(sampled) / (len(sampled) + len(others) / 2)
    learning = stage.part(0.02, learnt)

    space = TopicSpace(snapshot, listing.docs[sampled], learning.part(0, 0.8))
    found = partition(space.points, k, metric, learning.part(0.8, 1))
    layout, centres = TopicLayout(space.points, found), centres_of(space.points, found, metric)
    topics, places = np.empty(len(docs), np.intp), np.empty((len(docs), 2))
    topics[sampled], places[sampled] = found, layout.place(space.points, found)
    for points in space.locate(listing.docs[others], stage.part(learnt, 1)):
        rows, others = others[: len(points)], others[len(points) :]
        topics[rows] = nearest(points, centres, metric)
        places[rows] = layout.place(points, topics[rows])

    clusters = []
    for topic, label in enumerate(_labels(space, found)):
        rows = np.flatnonzero(topics == topic)
        spots = [(x, y) for x, y in places[rows].round(_PLACE_DECIMALS).tolist()]
        clusters.append(Cluster(label, *listing.names(rows), spots))
    stage.report(1)
    return Clusters(sorted(clusters, key=lambda each: (-len(each.ids), each.paths[0])))


def _labels(space: TopicSpace, topics: np.ndarray) -> list[list[str]]:
    """For each topic, the words whose mean weight in it most exceeds their mean weight outside it."""
    sums, totals = membership(topics) @ space.matrix, space.matrix.sum(axis=0)
    labels = []
    for topic, size in enumerate(np.bincount(topics)):
        row = slice(*sums.indptr[topic : topic + 2])
        features, inside = sums.indices[row], sums.data[row]
        leads = inside / size - (totals[features] - inside) / max(len(topics) - size, 1)
        fitting = space.is_content_word[features] & (leads > 0)
        if fitting.any():
            features, leads = features[fitting], leads[fitting]
        labels.append([space.words[at] for at in features[np.lexsort((features, -leads))[:_LABEL_WORDS]]])
    return labels
