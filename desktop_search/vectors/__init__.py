"""Documents as tf-idf vectors: keywords, similar files, topics, duplicates and the exported matrix."""

from typing import Final, Literal, get_args

Metric = Literal["cosine", "euclidean", "manhattan", "chebyshev"]
METRICS: tuple[Metric, ...] = get_args(Metric)
DEFAULT_METRIC: Final = "cosine"
DEFAULT_FORMULA: Final = "log"
