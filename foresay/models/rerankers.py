"""Choosing among scored candidates: Inaba and Takahashi's five rerankers, and ours."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from foresay.models.detector import NB, PB, B
from foresay.models.encoder import Floats
from foresay.models.features import NAMES

RerankerName = Literal["none", "class-b", "class-pb-b", "prob-nb", "prob-nb-pb", "regression", "informative"]
RERANKERS: tuple[RerankerName, ...] = get_args(RerankerName)
DEFAULT_RERANKER: RerankerName = "informative"

Regression = tuple[float, float, float, float]  # Weights on P(NB), P(PB), P(B) and the source's score.

# Ranking by risk alone favours short, empty replies (their table 4). These weights are small enough to decide only
# between candidates of about the same risk.
REPETITION_COST = 0.15
INFORMATION_GAIN = 0.05
RELEVANCE_GAIN = 0.05
# `information` is full at twenty distinct words, so among longer replies it tells none apart. There, length counts.
# It scales P(NB), so that length alone cannot lift a likely breakdown. benchmarks/length_gain.py chooses it.
LENGTH_GAIN = 0.15

SCORE = NAMES.index("match.confidence")
_COLUMNS = [NAMES.index(f"match.{name}") for name in ("repetition", "information", "reply_similarity")]
_LENGTH = NAMES.index("match.length")
_WEIGHTS = np.array([-REPETITION_COST, INFORMATION_GAIN, RELEVANCE_GAIN], np.float32)


@dataclass(frozen=True)
class Reranker:
    name: RerankerName = DEFAULT_RERANKER
    regression: Regression = (1, 0, 0, 0)
    length_gain: float = LENGTH_GAIN

    def order(self, probabilities: Floats, features: Floats) -> NDArray[np.intp]:
        """Positions from best to worst. Ties keep the order given."""
        return np.argsort(-self._scores(probabilities, features), kind="stable")

    def _scores(self, probabilities: Floats, features: Floats) -> Floats:
        score = features[:, SCORE]  # The source's own, from 0 to 1.
        match self.name:
            case "none":
                return score
            case "class-b":
                return np.where(probabilities.argmax(axis=1) == B, score - 2, score)
            case "class-pb-b":
                return np.where(probabilities.argmax(axis=1) != NB, score - 2, score)
            case "prob-nb":
                return score * probabilities[:, NB]
            case "prob-nb-pb":
                return score * (probabilities[:, NB] + probabilities[:, PB])
            case "regression":
                return _regressors(probabilities, features) @ np.array(self.regression, np.float32)
            case "informative":
                fuller = 1 + self.length_gain * features[:, _LENGTH]
                return probabilities[:, NB] * fuller + features[:, _COLUMNS] @ _WEIGHTS


def fit_regression(probabilities: Floats, features: Floats, shares: Floats) -> Regression:
    """Least squares towards 1 for a candidate that half or more of its labels call NB, and 0 for the rest.

    The probabilities must come from a detector that was not trained on these candidates.
    """
    regressors = _regressors(probabilities, features).astype(float)
    shrunk = regressors.T @ regressors + 1e-3 * np.eye(4)  # The columns can be collinear.
    nb, pb, b, score = np.linalg.solve(shrunk, regressors.T @ (shares[:, NB] >= 0.5)).round(4).tolist()
    return nb, pb, b, score


def _regressors(probabilities: Floats, features: Floats) -> Floats:
    return np.column_stack([probabilities, features[:, SCORE]])
