"""Which conversations a fold fits on, chooses on and is tested on, and the up-sampling of the first."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foresay.errors import ForesayError
from foresay.models.dialogues import Dialogue
from foresay.study.corpus.conversation import Conversation
from foresay.study.detection.utterances import is_breakdown
from foresay.study.folds import assign_folds
from foresay.study.training import HELD_OUT_FOLDS

Positions = NDArray[np.intp]


class Split(NamedTuple):
    """Positions among the conversations. No student is in two of the three."""

    fitting: Positions
    choosing: Positions
    test: Positions


def make_splits(conversations: Sequence[Conversation], count: int, seed: int) -> list[Split]:
    """With fewer students than `count`, each is a fold."""
    folds = assign_folds(conversations, count, seed)
    return [
        divide(conversations, np.flatnonzero(folds != fold), np.flatnonzero(folds == fold), seed)
        for fold in np.unique(folds)
    ]


def divide(conversations: Sequence[Conversation], training: Positions, test: Positions, seed: int) -> Split:
    theirs = [conversations[at] for at in training]
    held = assign_folds(theirs, HELD_OUT_FOLDS, seed) == 0 if theirs else np.ones(0, bool)
    if held.all():
        systems = ", ".join(sorted({conversations[at].system for at in test}))
        raise ForesayError(
            f"Too few students have labels ({systems}). Outside each test fold there must be one to fit on and "
            "another to choose settings on. Label more students, or ask for more folds."
        )
    return Split(training[~held], training[held], test)


def up_sampled(dialogues: Sequence[Dialogue], seed: int) -> list[Dialogue]:
    """Draws rows of the rarer class at random until the two are even.

    A row drawn again gains weight where it stands, since a copy would change the dialogue around it.
    """
    labels = np.concatenate([each.labels for each in dialogues])
    rows = np.flatnonzero(labels.any(axis=1))
    breakdown = is_breakdown(labels[rows])
    rare, common = sorted((rows[breakdown], rows[~breakdown]), key=len)
    if len(rare):
        drawn = np.random.default_rng(seed).choice(rare, len(common) - len(rare))
        labels *= 1 + np.bincount(drawn, minlength=len(labels))[:, None]
    parts = np.split(labels, np.cumsum([len(each.labels) for each in dialogues])[:-1])
    return [each._replace(labels=part) for each, part in zip(dialogues, parts, strict=True)]
