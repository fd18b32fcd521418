"""Lays topics out on a plane: a disc for each, near the topics it resembles, with its documents inside."""

import numpy as np

from desktop_search.vectors.topic_space import principal_axes, unit_rows

_GAP = 1.12
"""Between two discs' centres, as a multiple of the distance at which they would touch."""
_ROUNDS = 150
"""Half draw the discs together, and half let them settle."""
_PAIRS_IN_ALL_ROUNDS = 10_000_000
"""Bounds the time: hundreds of topics get fewer rounds."""
_PULL = 0.97
"""Gentle enough for overlaps to be pushed out in the same round."""
_MARGIN = 0.02
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


def _main_axes(points: np.ndarray) -> np.ndarray:
    """The two directions in which points vary most, as columns, scaled to a spread of 1."""
    axes = principal_axes((points - points.mean(axis=0)) / np.sqrt(len(points)), 2)
    return np.pad(axes, ((0, 0), (0, 2 - axes.shape[1])))


def _separate(places: np.ndarray, radii: np.ndarray) -> np.ndarray:
    """Draws discs together while pushing overlapping ones apart. Places are complex numbers."""
    # A nudge in a different direction for each parts discs that start on one spot.
    places = places + 0.05 * np.exp(1j * _GOLDEN_ANGLE * np.arange(len(places)))
    wanted = _GAP * (radii[:, None] + radii)
    rounds = min(_ROUNDS, _PAIRS_IN_ALL_ROUNDS // wanted.size)
    for done in range(rounds):
        if done < rounds // 2:
            places *= _PULL
        between = places[:, None] - places
        lengths = np.maximum(np.abs(between), 1e-9)
        places += (between / lengths * np.maximum(wanted - lengths, 0)).sum(axis=1) / 2
    return places


class TopicLayout:
    def __init__(self, points: np.ndarray, topics: np.ndarray) -> None:
        groups = [points[topics == topic] for topic in range(topics.max() + 1)]
        self._means = np.array([group.mean(axis=0) for group in groups])
        self._axes = [_main_axes(group) for group in groups]
        self._radii = np.sqrt(np.bincount(topics) / len(topics))
        directions = unit_rows(self._means)
        flat = (directions - directions.mean(axis=0)) @ _main_axes(directions)
        places = _separate(flat[:, 0] + 1j * flat[:, 1], self._radii)
        centres = np.c_[places.real, places.imag]

        low, high = (centres - self._radii[:, None]).min(axis=0), (centres + self._radii[:, None]).max(axis=0)
        scale = (1 - 2 * _MARGIN) / (high - low).max()
        self._centres = 0.5 + (centres - (low + high) / 2) * scale
        self._radii *= scale

    def place(self, points: np.ndarray, topics: np.ndarray) -> np.ndarray:
        """Each point's place, with both coordinates between 0 and 1."""
        offsets = np.zeros((len(points), 2))
        for topic in np.unique(topics):
            offsets[topics == topic] = (points[topics == topic] - self._means[topic]) @ self._axes[topic]
        # This spreads a normally distributed cloud evenly over a disc.
        reach = np.sqrt(1 - np.exp(-(offsets * offsets).sum(axis=1) / 2)) * self._radii[topics]
        return self._centres[topics] + unit_rows(offsets) * reach[:, None]
