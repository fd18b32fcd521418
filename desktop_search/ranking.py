"""The tf-idf formulas: numbers in, numbers out.

Every function takes NumPy arrays or plain numbers, so the same code ranks a million documents, explains one
hit and builds vectors. A term's contribution is `tf * idf * weight`, and a score is the sum of those.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final, Literal, Protocol

import numpy as np
from numpy.typing import ArrayLike

# Robertson and Zaragoza, The Probabilistic Relevance Framework: BM25 and Beyond (2009).
_SATURATION = 1.2
_LENGTH_EFFECT = 0.75

STOP_WORD_WEIGHT = 0.1
"""Small, so that stop words break ties and no more."""
FIELD_WEIGHTS = {
    "name": 0.6,
    "title": 0.4,
    "folder": 0.4,
    "name part": 0.5,
    "name piece": 0.3,
    "name whole": 1.0,
}
"""Below the text's 1. A person chose the name. A title is often a template's, and a folder is shared."""

PART_WEIGHT = 0.3
"""Of a field's own weight, for a part of a word or a doubtful form. Many count less than one word."""


class Measures(Protocol):
    """What a formula may ask about the documents in which it weighs a count."""

    @property
    def length(self) -> ArrayLike: ...
    @property
    def mean_length(self) -> float: ...
    @property
    def max_count(self) -> ArrayLike: ...
    @property
    def norm(self) -> ArrayLike: ...


@dataclass(frozen=True, slots=True)
class Sizes:
    """`Measures` as plain values."""

    length: ArrayLike = 1
    mean_length: float = 1.0
    max_count: ArrayLike = 1
    norm: ArrayLike = 1.0


def damped(count: ArrayLike) -> np.ndarray:
    return 1 + np.log(count, dtype=np.float64)


def _share_of_length(count: ArrayLike, of: Measures) -> np.ndarray:
    return np.divide(count, of.length)


def _raw(count: ArrayLike, of: Measures) -> np.ndarray:
    return np.asarray(count, np.float64)


def _logarithmic(count: ArrayLike, of: Measures) -> np.ndarray:
    return damped(count)


def _share_of_most_frequent(count: ArrayLike, of: Measures) -> np.ndarray:
    return 0.5 + 0.5 * np.divide(count, np.maximum(count, of.max_count))


def _unit_length(count: ArrayLike, of: Measures) -> np.ndarray:
    return damped(count) / of.norm


def _saturating(count: ArrayLike, of: Measures) -> np.ndarray:
    denominator = np.multiply(of.length, _SATURATION * _LENGTH_EFFECT / of.mean_length)
    denominator += _SATURATION * (1 - _LENGTH_EFFECT)
    return np.multiply(count, _SATURATION + 1) / np.add(denominator, count)


def _textbook_idf(documents: int, df: ArrayLike) -> np.ndarray:
    return np.log10(np.divide(documents, df))


def _probabilistic_idf(documents: int, df: ArrayLike) -> np.ndarray:
    df = np.asarray(df, np.float64)
    return np.log1p((documents - df + 0.5) / (df + 0.5))


@dataclass(frozen=True, slots=True)
class Formula:
    """`tf` needs a count of at least 1, and `idf` a df of at least 1."""

    tf: Callable[[ArrayLike, Measures], np.ndarray]
    tf_text: str
    idf: Callable[[int, ArrayLike], np.ndarray] = _textbook_idf
    idf_text: str = "log10({N} / {df})"
    unit_query: bool = False
    """Scales the query's vector to length 1."""
    lowers_stop_words: bool = False
    scores_fields: bool = False
    """Matches in names and titles add to the score."""

    def weights(self, repeats: ArrayLike, idfs: ArrayLike, stop_words: ArrayLike) -> np.ndarray:
        """The weight of each term of a query. A term that the index lacks has an idf of 0."""
        weights = np.asarray(repeats, np.float64)
        if self.lowers_stop_words:
            weights = np.where(stop_words, weights * STOP_WORD_WEIGHT, weights)
        if self.unit_query:
            length = np.linalg.norm(np.multiply(weights, idfs))
            weights = weights / length if length else np.zeros_like(weights)
        return weights


_SATURATING_TEXT = "2.2 × {n} / ({n} + 1.2 × (0.25 + 0.75 × {L} / {avgL}))"

FormulaName = Literal["balanced", "classic", "raw", "log", "max", "cosine", "bm25"]
FORMULAS: dict[FormulaName, Formula] = {
    "balanced": Formula(_saturating, _SATURATING_TEXT, lowers_stop_words=True, scores_fields=True),
    "classic": Formula(_share_of_length, "{n} / {L}"),
    "raw": Formula(_raw, "{n}"),
    "log": Formula(_logarithmic, "1 + ln {n}"),
    "max": Formula(_share_of_most_frequent, "0.5 + 0.5 × {n} / {M}"),
    "cosine": Formula(_unit_length, "(1 + ln {n}) / {norm}", unit_query=True),
    "bm25": Formula(
        _saturating, _SATURATING_TEXT, _probabilistic_idf, "ln(1 + ({N} − {df} + 0.5) / ({df} + 0.5))"
    ),
}
DEFAULT_FORMULA: Final = "balanced"


def loose_weight(share: float, idf: float, typed_idfs: Iterable[float]) -> float:
    """Of a piece of a word. It may be rarer than the word as typed, but must not count for more."""
    least = min(typed_idfs, default=idf)
    return share * least / idf if least < idf else share


def contribution(tf: ArrayLike, idf: ArrayLike, weight: ArrayLike) -> np.ndarray:
    return np.multiply(tf, np.multiply(idf, weight))


def textbook_score(rows: Iterable[tuple[int, int]], length: int, documents: int) -> float:
    """The `classic` score of a document, from each matching term's count and df."""
    classic = FORMULAS["classic"]
    parts = (contribution(classic.tf(n, Sizes(length)), classic.idf(documents, df), 1) for n, df in rows)
    return float(sum(map(float, parts)))
