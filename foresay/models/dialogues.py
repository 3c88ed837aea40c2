"""Labelled dialogues, as the arrays that detectors learn from."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from foresay.models.encoder import Floats


class LabelledTurn(NamedTuple):
    features: Floats  # A row for each candidate.
    labels: Floats  # For each candidate, its shares of NB, PB and B.
    spoken: int | None


class Dialogue(NamedTuple):
    """Every candidate of every turn is a row."""

    features: Floats
    labels: Floats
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
