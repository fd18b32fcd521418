"""Documents as tf-idf vectors: keywords, similar files, topics, duplicates and the exported matrix."""

from desktop_search.errors import DesktopSearchError

METRICS = ("cosine", "euclidean", "manhattan", "chebyshev")
DEFAULT_METRIC = "cosine"
DEFAULT_FORMULA = "log"


def check_metric(metric: str) -> None:
    if metric not in METRICS:
        raise DesktopSearchError(f"There is no metric {metric!r}. Choose one of {', '.join(METRICS)}.")
