"""Choosing among scored candidates."""

import numpy as np
from numpy.typing import NDArray

from foresay.models.detector import NB
from foresay.models.encoder import Floats
from foresay.models.features import NAMES

# Ranking by risk alone favours short, empty replies (Inaba and Takahashi, table 4). These weights are small
# enough to decide only between candidates of about the same risk.
REPETITION_COST = 0.15
INFORMATION_GAIN = 0.05
RELEVANCE_GAIN = 0.05

_COLUMNS = [NAMES.index(f"match.{name}") for name in ("repetition", "information", "reply_similarity")]
_WEIGHTS = np.array([-REPETITION_COST, INFORMATION_GAIN, RELEVANCE_GAIN], np.float32)


def rerank(probabilities: Floats, features: Floats) -> NDArray[np.intp]:
    """Positions from best to worst. Ties keep the source's own order."""
    return np.argsort(-(probabilities[:, NB] + features[:, _COLUMNS] @ _WEIGHTS), kind="stable")
