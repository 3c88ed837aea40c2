"""The post-processing step, P. Min et al. do not describe theirs, so this one is ours.

It moves the decision threshold, which up-sampling has put out of place. Then, where the training folds hold the same
line answered by the same utterance, it shrinks the prediction towards the labels that those had.
"""

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from foresay.models.encoder import Floats
from foresay.models.spelling import tokens
from foresay.study.corpus.conversation import Conversation

Key = tuple[str, str]  # A line and a candidate, normalised.

# What changes least comes first, and so wins a tie.
THRESHOLDS = sorted((step / 20 for step in range(2, 19)), key=lambda each: abs(each - 0.5))
TRUSTS = (math.inf, 8, 4, 2, 1, 0.5)


class Post(NamedTuple):
    threshold: float = 0.5  # The risk that becomes one half.
    trust: float = math.inf  # How many remembered labels the detector's own opinion is worth.

    def apply(self, probabilities: Floats, votes: Floats) -> Floats:
        moved = probabilities * np.array([self.threshold, 1 - self.threshold, 1 - self.threshold], np.float32)
        blended: Floats = moved / moved.sum(axis=1, keepdims=True) + votes / self.trust
        blended /= blended.sum(axis=1, keepdims=True)
        return blended


def choose_post(probabilities: Floats, votes: Floats, truth: Floats) -> Post:
    """By squared error, which on a few students is far steadier than accuracy."""
    tried = itertools.starmap(Post, itertools.product(THRESHOLDS, TRUSTS))
    return min(
        tried, key=lambda post: round(float(np.square(post.apply(probabilities, votes) - truth).mean()), 7)
    )


def keys_of(conversation: Conversation) -> list[Key]:
    """One for each row of its dialogue."""
    return [
        (" ".join(tokens(moment.context.line)), " ".join(tokens(candidate.text)))
        for moment in conversation.moments
        for candidate in moment.candidates
    ]


class Remembered:
    """The labels that each line and utterance have had together."""

    def __init__(self, labelled: Iterable[tuple[Sequence[Key], Floats]]) -> None:
        self._votes: dict[Key, Floats] = {}
        for keys, labels in labelled:
            for key, shares in zip(keys, labels, strict=True):
                self._votes[key] = self._votes.get(key, 0) + shares

    def votes(self, keys: Iterable[Key]) -> Floats:
        return np.array([self._votes.get(key, (0, 0, 0)) for key in keys], np.float32)
