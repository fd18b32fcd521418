"""Gives the formulas what the index knows of some docs."""

from dataclasses import dataclass

import numpy as np

from desktop_search.index.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class StoredMeasures:
    """`ranking.Measures` that loads only the columns that a formula asks for."""

    snapshot: Snapshot
    docs: np.ndarray

    @property
    def length(self) -> np.ndarray:
        return self.snapshot.values("length", self.docs)

    @property
    def mean_length(self) -> float:
        return self.snapshot.mean_length

    @property
    def max_count(self) -> np.ndarray:
        return self.snapshot.values("max_count", self.docs)

    @property
    def norm(self) -> np.ndarray:
        return self.snapshot.values("norm", self.docs)
