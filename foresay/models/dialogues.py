"""Labelled dialogues, as the arrays that detectors learn from."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from foresay.models.encoder import Floats
from foresay.models.inputs import Layout


class LabelledTurn(NamedTuple):
    features: Floats  # A row for each candidate.
    labels: Floats  # For each candidate, its shares of NB, PB and B; zeros where it has no label.
    spoken: int | None


class Dialogue(NamedTuple):
    """Every candidate of every turn is a row."""

    features: Floats
    labels: Floats  # A row's sum is its weight: 0 with no label, and more than 1 if it has been up-sampled.
    spoken: NDArray[np.int64]  # The rows that were spoken, in order.
    after: NDArray[np.int64]  # For each row, how many utterances came before it.

    @classmethod
    def of(cls, turns: Sequence[LabelledTurn]) -> Self:
        sizes = [len(turn.features) for turn in turns]
        starts = np.cumsum([0, *sizes])
        spoken = [
            start + turn.spoken for turn, start in zip(turns, starts, strict=False) if turn.spoken is not None
        ]
        before = np.cumsum([0, *(turn.spoken is not None for turn in turns[:-1])])
        return cls(
            np.concatenate([turn.features for turn in turns]),
            np.concatenate([turn.labels for turn in turns]),
            np.array(spoken, np.int64),
            np.repeat(before, sizes),
        )

    @property
    def labelled(self) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = self.labels.sum(axis=1) > 0
        return found


class Job(NamedTuple):
    """What fitting any detector takes."""

    train: Sequence[Dialogue]
    held_out: Sequence[Dialogue]  # Other students' dialogues, to calibrate on. It may be empty.
    layout: Layout
    seed: int = 0


class Rows(NamedTuple):
    """The labelled rows of some dialogues, for detectors with no memory."""

    features: Floats
    shares: Floats
    weights: Floats

    @classmethod
    def of(cls, dialogues: Sequence[Dialogue], at_most: int | None = None, seed: int = 0) -> Self:
        features = np.concatenate([each.features[each.labelled] for each in dialogues])
        labels = np.concatenate([each.labels[each.labelled] for each in dialogues])
        if at_most and len(labels) > at_most:
            kept = np.random.default_rng(seed).choice(len(labels), at_most, replace=False)
            features, labels = features[kept], labels[kept]
        weights = labels.sum(axis=1)
        return cls(features, labels / weights[:, None], weights)


def standardiser(features: Floats, layout: Layout) -> tuple[Floats, Floats]:
    """Each column's mean and scale. A vector of words is scaled as a whole, or its columns would drown the rest."""
    mean, scale = features.mean(axis=0), features.std(axis=0) + 0.05
    scale[layout.reply.start :] = 0.2
    return mean, scale
