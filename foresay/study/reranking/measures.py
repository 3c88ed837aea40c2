"""The paper's measures of an ordering, with 95% intervals from resampling contexts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from foresay.study.report.parts import Estimate
from foresay.study.reranking.chats import words_of

RESAMPLES = 1000

Numbers = NDArray[np.float64]


class Vocabulary(NamedTuple):
    tokens: Numbers  # In each draw.
    types: Numbers


def average_precisions(correct: NDArray[np.bool_], depth: int) -> Numbers:
    """For each n up to `depth`: the precisions at the correct ones among the top n, over the most there could be."""
    hits, n = np.pad(correct, (0, depth))[:depth], np.arange(1, depth + 1)
    return np.asarray(np.cumsum(hits * np.cumsum(hits) / n) / np.minimum(n, max(int(correct.sum()), 1)))


class Draws:
    """The same draws serve every ordering, so differences between orderings are paired."""

    def __init__(self, contexts: int, seed: int = 0) -> None:
        drawn = np.random.default_rng(seed).multinomial(contexts, np.full(contexts, 1 / contexts), RESAMPLES)
        self._counts = np.vstack([np.ones(contexts), drawn])

    def mean(self, values: NDArray[np.generic] | Sequence[float]) -> Estimate:
        return _estimate(self._counts @ np.asarray(values, float) / self._counts.shape[1])

    def vocabulary(self, replies: Sequence[str]) -> Vocabulary:
        """Of one reply for each context."""
        words = [words_of(reply) for reply in replies]
        lengths = [len(each) for each in words]
        names, columns = np.unique([word for each in words for word in each], return_inverse=True)
        rows = np.repeat(np.arange(len(words)), lengths)
        used = csr_array((np.ones(len(rows)), (columns, rows)), shape=(len(names), len(words)))
        return Vocabulary(self._counts @ lengths, ((used @ self._counts.T) > 0).sum(axis=0))


def change(after: Numbers, before: Numbers) -> Estimate:
    """As a share of `before`."""
    return _estimate((after - before) / np.maximum(before, 1))


def _estimate(draws: Numbers) -> Estimate:
    """The first draw is the data as it is."""
    return Estimate(*np.round([draws[0], *np.quantile(draws[1:], [0.025, 0.975])], 4).tolist())
