"""Okapi BM25 over an inverted index: a query touches only the documents that share a word with it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

# Lucene's defaults, since Inaba and Takahashi retrieve with Lucene.
SATURATION = 1.2
LENGTH_WEIGHT = 0.75


class Bm25:
    def __init__(self, documents: Sequence[Sequence[str]]) -> None:
        self._size = len(documents)
        self._ids: dict[str, int] = {}
        postings = [
            (self._ids.setdefault(word, len(self._ids)), index, count)
            for index, document in enumerate(documents)
            for word, count in Counter(document).items()
        ]
        table = np.array(postings, dtype=np.intp).reshape(-1, 3)
        words, self._documents, counts = table[np.argsort(table[:, 0], kind="stable")].T.copy()
        holding = np.bincount(words, minlength=len(self._ids))
        self._starts = [0, *np.cumsum(holding).tolist()]
        rarity = np.log1p((self._size - holding + 0.5) / (holding + 0.5))
        lengths = np.array([len(document) for document in documents], dtype=np.float64)
        relative = lengths[self._documents] * self._size / max(lengths.sum(), 1)
        damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * relative)
        self._weights = rarity[words] * counts * (SATURATION + 1) / (counts + damping)

    def scores(self, words: Sequence[str]) -> NDArray[np.float64]:
        """One score a document, in their order; 0 where no word is shared. A repeated word counts each time."""
        scores = np.zeros(self._size)
        for word in words:
            if (at := self._ids.get(word)) is not None:
                span = slice(self._starts[at], self._starts[at + 1])
                scores[self._documents[span]] += self._weights[span]
        return scores
