"""Sorted words with their positions (a *run*), or with their entries and counts (*postings*)."""

from dataclasses import dataclass
from itertools import chain

import numpy as np

from desktop_search.index.layout import SLOT_BITS
from desktop_search.text.folding import SPELLING_MARK, folded_of
from desktop_search.text.ranges import look_up, offsets_of, run_sizes, spread, sum_by
from desktop_search.text.vocabulary import sort_keys

NO_NUMBERS = np.zeros(0, np.uint32)


@dataclass(frozen=True, slots=True)
class Postings:
    """`keys[i]` owns the next `dfs[i]` items of `docs` and `counts`."""

    keys: list[bytes]
    dfs: np.ndarray
    docs: np.ndarray
    counts: np.ndarray

    def split(self, at: int) -> tuple["Postings", "Postings"]:
        cut = int(self.dfs[:at].sum())
        return (
            Postings(self.keys[:at], self.dfs[:at], self.docs[:cut], self.counts[:cut]),
            Postings(self.keys[at:], self.dfs[at:], self.docs[cut:], self.counts[cut:]),
        )

    def select(self, numbers: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each posting of those keys: the key's place in `numbers`, the entry and the count."""
        sizes = self.dfs[numbers]
        picked = spread(offsets_of(self.dfs)[numbers], sizes)
        return np.repeat(np.arange(len(numbers)), sizes), self.docs[picked], self.counts[picked]

    def by_word(self) -> "Postings":
        """One list for each folded word, which goes by the key of its first spelling."""
        keys, mark = self.keys, SPELLING_MARK[0]
        accented = [at for at, key in enumerate(keys) if mark in key and at]
        followers = [at for at in accented if folded_of(keys[at]) == folded_of(keys[at - 1])]
        if not followers:
            return self
        leads = np.ones(len(keys), bool)
        leads[followers] = False
        words = np.repeat(np.cumsum(leads) - 1, self.dfs)
        pairs, counts = sum_by(words << 32 | self.docs, self.counts)
        kept = [keys[at] for at in np.flatnonzero(leads).tolist()]
        return Postings(kept, np.bincount(pairs >> 32, minlength=len(kept)), pairs.astype(np.uint32), counts)


NO_POSTINGS = Postings([], np.zeros(0, np.int64), NO_NUMBERS, NO_NUMBERS)


def join_postings(parts: list[Postings]) -> Postings:
    return Postings(
        list(chain.from_iterable(part.keys for part in parts)),
        np.concatenate([part.dfs for part in parts]),
        np.concatenate([part.docs for part in parts]),
        np.concatenate([part.counts for part in parts]),
    )


class WordJoiner:
    """Applies `by_word` to a stream of postings, in which a word's spellings may straddle two items."""

    def __init__(self) -> None:
        self._held = NO_POSTINGS

    def push(self, postings: Postings) -> Postings:
        joined = join_postings([self._held, postings]).by_word()
        ready, self._held = joined.split(max(len(joined.keys) - 1, 0))
        return ready

    def finish(self) -> Postings:
        return self._held


@dataclass(frozen=True, slots=True)
class Run:
    """`keys[i]` owns the next `sizes[i]` items of `positions`, which rise.

    Two entries, "b a b" and "a", start at positions 0 and 16. Their run has keys [a, b], sizes [2, 2] and
    positions [1, 16, 0, 2]. Its postings have dfs [2, 1], docs [0, 1, 0] and counts [1, 1, 2].
    """

    keys: list[bytes]
    sizes: np.ndarray
    positions: np.ndarray

    @staticmethod
    def invert(keys: list[bytes], numbers: np.ndarray, positions: np.ndarray) -> "Run":
        """From each word's place among `keys` and its position, in reading order."""
        pairs = np.empty((len(numbers), 2), "<u4")
        pairs[:, 0], pairs[:, 1] = positions, numbers
        packed = pairs.view("<u8").ravel()
        packed.sort()
        starts = packed.searchsorted(np.arange(len(keys), dtype=np.uint64) << np.uint64(32))
        return Run(keys, run_sizes(starts, len(packed)), packed.astype(np.uint32))

    def split(self, at: int) -> tuple["Run", "Run"]:
        cut = int(self.sizes[:at].sum())
        return (
            Run(self.keys[:at], self.sizes[:at], self.positions[:cut]),
            Run(self.keys[at:], self.sizes[at:], self.positions[cut:]),
        )

    def postings(self, owners: np.ndarray) -> Postings:
        docs = look_up(owners, self.positions, SLOT_BITS)
        offsets = offsets_of(self.sizes)
        opens = np.empty(len(docs) + 1, bool)
        np.not_equal(docs[1:], docs[:-1], out=opens[1:-1])
        opens[offsets] = True
        starts = np.flatnonzero(opens)
        counts = np.diff(starts).astype(np.uint32)
        return Postings(self.keys, np.diff(starts.searchsorted(offsets)), docs.take(starts[:-1]), counts)

    def keep(self, wanted: np.ndarray) -> "Run":
        """Without the unwanted positions, and the words that had no others."""
        if wanted.all():
            return self
        sizes = np.add.reduceat(wanted, offsets_of(self.sizes)[:-1], dtype=np.int64)
        left = np.flatnonzero(sizes)
        return Run([self.keys[at] for at in left.tolist()], sizes[left], self.positions[wanted])


NO_RUN = Run([], np.zeros(0, np.int64), NO_NUMBERS)


def join_runs(runs: list[Run]) -> Run:
    return Run(
        list(chain.from_iterable(run.keys for run in runs)),
        np.concatenate([run.sizes for run in runs]),
        np.concatenate([run.positions for run in runs]),
    )


def interleave(runs: list[Run]) -> Run:
    """One run from several, where each one's positions all come after those of the one before."""
    runs = [run for run in runs if run.keys]
    if len(runs) < 2:
        return runs[0] if runs else NO_RUN
    joined = join_runs(runs)
    keys, order, is_new = sort_keys(joined.keys)
    sizes = joined.sizes[order]
    positions = look_up(joined.positions, spread(offsets_of(joined.sizes)[order], sizes, np.int32))
    return Run(keys, np.add.reduceat(sizes, np.flatnonzero(is_new)), positions)
