"""A linear-chain conditional random field over the labels of a dialogue's utterances.

A candidate's score is the last marginal of the chain that ends with it: forward filtering, with no backward pass, so
no later turn is seen. Training maximises the likelihood of those same marginals rather than of whole sequences. That
lets labels be soft, weighted or missing, and lets a candidate that was never spoken hang off the chain.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

from foresay.models.detector import InArrays
from foresay.models.dialogues import Dialogue, Job, standardiser
from foresay.models.encoder import Floats
from foresay.models.matcher import softmax

OPENING = np.array([0, 0, 0, 1], np.float32)  # A state is the chances of NB, PB, B, and of nothing said yet.
TRANSITION_PENALTY = 1.0
MAX_STEPS = 100


class CRF(InArrays):
    SETTINGS = (30, 3, 300)  # The penalty on the features' weights.

    @classmethod
    def fit(cls, job: Job, setting: float) -> Self:
        from scipy.optimize import minimize

        features = np.concatenate([each.features for each in job.train])
        mean, scale = standardiser(features, job.layout)
        varying = np.ptp(features, axis=0) > 0
        chains = Chains(job.train, ((features - mean) / scale)[:, varying].astype(np.float32), setting)
        start = np.zeros((len(OPENING) + varying.sum()) * 3)
        best = minimize(chains.loss, start, jac=True, method="L-BFGS-B", options={"maxiter": MAX_STEPS}).x
        transitions, slopes = _split(best)
        weights = np.zeros((len(mean), 3), np.float32)
        weights[varying] = slopes / scale[varying, None]
        return cls({"weights": weights, "bias": -mean @ weights, "transitions": np.exp(transitions)})

    def start(self) -> Floats:
        return OPENING.copy()

    def score(self, state: Floats, features: Floats) -> tuple[Floats, Floats]:
        emissions = features @ self.arrays["weights"] + self.arrays["bias"]
        probabilities = _filtered(emissions, state @ self.arrays["transitions"])
        return probabilities, np.pad(probabilities, ((0, 0), (0, 1)))


class Chains:
    """All dialogues at once. Each row follows the row that was spoken before it, or else the opening."""

    def __init__(self, dialogues: Sequence[Dialogue], features: Floats, penalty: float) -> None:
        self._features = features
        self._labels = np.concatenate([each.labels for each in dialogues])
        self._penalties = np.array(
            [TRANSITION_PENALTY] * len(OPENING) + [penalty] * features.shape[1], np.float32
        )
        offsets = np.cumsum([0, *(len(each.features) for each in dialogues)])
        self._follows = np.concatenate(
            [
                np.append(-1, each.spoken + at)[each.after]
                for each, at in zip(dialogues, offsets, strict=False)
            ]
        )
        after = np.concatenate([each.after for each in dialogues])
        self._turns = [np.flatnonzero(after == turn) for turn in range(after.max() + 1)]

    def loss(self, parameters: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        """The penalised cross-entropy for each label, and its gradient."""
        transitions, slopes = _split(parameters)
        moves, emissions = np.exp(transitions), self._features @ slopes
        states = np.zeros((len(emissions) + 1, len(OPENING)), np.float32)
        states[-1] = OPENING
        expected = np.empty_like(emissions)
        for rows in self._turns:
            expected[rows] = states[self._follows[rows]] @ moves
            states[rows, :3] = _filtered(emissions[rows], expected[rows])
        by_logit = self._backward(states[:-1, :3], expected, moves)
        by_move = states[self._follows].T @ (by_logit / expected)
        table = np.vstack([transitions, slopes])
        shrinking = self._penalties[:, None] * table
        gradient = np.vstack([moves * by_move, self._features.T @ by_logit]) + shrinking
        surprise = -(self._labels * np.log(states[:-1, :3].clip(1e-30))).sum(dtype=float)
        count = float(self._labels.sum())
        return float(surprise + (shrinking * table).sum() / 2) / count, gradient.ravel().astype(float) / count

    def _backward(self, probabilities: Floats, expected: Floats, moves: Floats) -> Floats:
        """The gradient by each row's logits: from its own label, and through the rows that follow it."""
        by_logit: Floats = probabilities * self._labels.sum(axis=1, keepdims=True) - self._labels
        by_state = np.zeros((len(by_logit) + 1, 3), np.float32)
        for rows in reversed(self._turns):
            later = by_state[rows] * probabilities[rows]
            by_logit[rows] += later - probabilities[rows] * later.sum(axis=1, keepdims=True)
            np.add.at(by_state, self._follows[rows], (by_logit[rows] / expected[rows]) @ moves[:3].T)
        return by_logit


def _filtered(emissions: Floats, expected: Floats) -> Floats:
    return softmax(emissions + np.log(expected))


def _split(parameters: NDArray[np.float64]) -> tuple[Floats, Floats]:
    table = parameters.reshape(-1, 3).astype(np.float32)
    return table[: len(OPENING)], table[len(OPENING) :]
