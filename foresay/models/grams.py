"""Words and runs of letters as sparse vectors: the evidence that a sentence encoder blurs."""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from foresay.models.encoder import Floats

REMEMBERED_WORDS = 16_384


@functools.lru_cache(REMEMBERED_WORDS)
def _letter_runs(word: str) -> tuple[str, ...]:
    padded = f"<{word[:30]}>"
    return tuple(padded[at : at + 4] for at in range(len(padded) - 3))


@functools.lru_cache(4)  # The screen and the matcher each ask about the same line.
def grams(words: tuple[str, ...]) -> list[str]:
    """Words, pairs of words and runs of four letters, each once."""
    edged = ["^", *words, "$"]
    pairs = [f"{first} {second}" for first, second in itertools.pairwise(edged)]
    runs = [run for word in words for run in _letter_runs(word)]
    return list(dict.fromkeys([*(f" {word}" for word in words), *pairs, *runs]))


class Grams:
    """TF-IDF over `grams`. Unknown grams count towards a line's length, so they weaken every match."""

    def __init__(self, names: Sequence[str], idf: Floats) -> None:
        self.names = names
        self.idf = idf
        self.index = {name: at for at, name in enumerate(names)}
        self.rarest = float(idf.max())

    @classmethod
    def fit(cls, lines: Sequence[Sequence[str]], at_least: int = 1) -> Self:
        counts = Counter(gram for words in lines for gram in grams(tuple(words)))
        names = sorted(gram for gram, count in counts.items() if count >= at_least)
        return cls(
            names, (1 + np.log(len(lines) / np.array([counts[name] for name in names]))).astype(np.float32)
        )

    def vector(self, words: Sequence[str]) -> tuple[NDArray[np.intp], Floats]:
        """The positions and values of a line's unit vector."""
        found = grams(tuple(words))
        known = np.array([at for at in map(self.index.get, found) if at is not None], np.intp)
        weights = self.idf[known]
        length = math.sqrt(weights @ weights + (len(found) - len(known)) * self.rarest**2)
        return known, weights / length

    def matrix(self, lines: Sequence[Sequence[str]]) -> Any:
        from scipy.sparse import csr_array

        columns, values = zip(*map(self.vector, lines), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        return csr_array(
            (np.concatenate(values), np.concatenate(columns), starts), (len(lines), len(self.names))
        )
