"""Which class of examples a line belongs with. The last class is "none of them"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foresay.models.encoder import Floats
from foresay.models.grams import Grams

SHORTLIST = 4  # Only the classes with the best scores have their examples searched.


class Matches(NamedTuple):
    """Each has an entry for every class."""

    probabilities: Floats
    scores: Floats  # By ridge regression.
    lexical: Floats  # The part of `scores` that comes from grams.
    nearest: Floats  # Cosine to the nearest example. Off the shortlist, `centre` stands in.
    centre: Floats
    odds: Floats  # By logistic regression: a tenth of the logit.


class Arrays(NamedTuple):
    vectors: Floats  # Examples, grouped by class.
    starts: NDArray[np.int64]  # The first row of each class.
    vector_weights: Floats
    bias: Floats
    odds_weights: Floats
    gram_weights: Floats
    gram_idf: Floats
    gram_seen: NDArray[np.bool_]  # Whether a class's examples have the gram.
    centres: Floats
    typical: Floats  # How near a class's examples are to their nearest classmate.
    blend: Floats  # Rows: each class's weight on its score, nearest example, centre and odds, and a constant.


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
        self.examples = np.split(self.arrays.vectors, self.arrays.starts[1:])
        centres = self.arrays.centres
        self.crowding: list[float] = (
            (centres @ centres[:-1].T - np.eye(len(centres))[:, :-1]).max(axis=1).tolist()
        )

    def match(self, words: Sequence[str], vector: Floats) -> Matches:
        arrays = self.arrays
        known, values = self.grams.vector(words)
        lexical = values @ arrays.gram_weights[known]
        scores = vector @ arrays.vector_weights + arrays.bias + lexical
        centre = arrays.centres @ vector
        nearest = centre.copy()
        for label in np.argsort(-scores, kind="stable")[:SHORTLIST].tolist():
            nearest[label] = (self.examples[label] @ vector).max()
        odds = vector @ arrays.odds_weights[:-1] + arrays.odds_weights[-1]
        logits = np.einsum("ij,ij->j", arrays.blend[:-1], [scores, nearest, centre, odds]) + arrays.blend[-1]
        return Matches(softmax(logits), scores, lexical, nearest, centre, odds)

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
