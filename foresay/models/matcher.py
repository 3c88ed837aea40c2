"""Which class of examples a line belongs with. The last class is "none of them".

Kernel ridge regression on the sentence vector and on grams does best with many examples; a class's centre does
best with few. The two are blended, with weights that each scenario fits for itself (see `matcher_fit`).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foresay.models.encoder import Floats
from foresay.models.grams import Grams

SHARPNESS = 1.5  # Of the kernel on cosines.


class Matches(NamedTuple):
    """Each has an entry for every class."""

    probabilities: Floats
    scores: Floats
    lexical: Floats  # The part of `scores` that comes from grams.
    nearest: Floats
    centre: Floats


class Arrays(NamedTuple):
    vectors: Floats  # Examples, grouped by class.
    starts: NDArray[np.int64]  # The first row of each class.
    example_weights: Floats
    gram_weights: Floats
    gram_idf: Floats
    gram_seen: NDArray[np.bool_]  # Whether a class's examples have the gram.
    centres: Floats
    typical: Floats  # How near a class's examples are to their nearest classmate.
    blend: Floats


def kernel(cosines: Floats) -> Floats:
    """Turns cosines into the kernel, in place."""
    cosines -= 1
    cosines *= SHARPNESS
    np.exp(cosines, out=cosines)
    return cosines


def signals(scores: Floats, nearest: Floats, centre: Floats, sizes: NDArray[np.int64]) -> Floats:
    """What is blended, along a new last axis. "None" has no centre, so it gets a constant instead."""
    stacked = np.zeros((*scores.shape, 5), np.float32)
    stacked[..., 0], stacked[..., 1], stacked[..., :-1, 2] = scores, nearest, centre[..., :-1]
    stacked[..., :-1, 3], stacked[..., -1, 4] = np.log(sizes[:-1] / 10) / 10, 1
    return stacked


def softmax(logits: Floats) -> Floats:
    shifted: Floats = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shifted /= shifted.sum(axis=-1, keepdims=True)
    return shifted


@dataclass
class Matcher:
    arrays: Arrays
    gram_names: Sequence[str]

    def __post_init__(self) -> None:
        self.grams = Grams(self.gram_names, self.arrays.gram_idf)
        self.sizes = np.diff(self.arrays.starts, append=len(self.arrays.vectors))

    def match(self, words: Sequence[str], vector: Floats) -> Matches:
        arrays = self.arrays
        cosines = arrays.vectors @ vector
        nearest = np.maximum.reduceat(cosines, arrays.starts)
        known, values = self.grams.vector(words)
        lexical = values @ arrays.gram_weights[known]
        scores = kernel(cosines) @ arrays.example_weights + lexical
        centre = arrays.centres @ vector
        probabilities = softmax(signals(scores, nearest, centre, self.sizes) @ arrays.blend)
        return Matches(probabilities, scores, lexical, nearest, centre)

    def coverage(self, words: Sequence[str], label: int) -> tuple[float, float]:
        """The share of the line, by rarity, that the class's examples use; and the rarest word that they lack."""
        total = used = missing = 0.0
        for word in words:
            at = self.grams.index.get(f" {word}")
            rarity = 1.0 if at is None else (self.grams.idf.item(at) / self.grams.rarest) ** 2
            total += rarity
            if at is not None and self.arrays.gram_seen.item(at, label):
                used += rarity
            else:
                missing = max(missing, rarity)
        return used / max(total, 1e-6), missing
