"""Logistic regression on the detector's features: the baseline with no memory and no interactions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from foresay.models.detector import Memoryless
from foresay.models.dialogues import Dialogue
from foresay.models.encoder import Floats
from foresay.models.matcher import softmax


@dataclass(frozen=True)
class LinearDetector(Memoryless):
    weights: Floats
    bias: Floats

    @classmethod
    def fit(cls, dialogues: Sequence[Dialogue]) -> Self:
        from sklearn.linear_model import LogisticRegression

        rows = np.concatenate([each.features for each in dialogues])
        labels = np.concatenate([each.labels for each in dialogues]).argmax(axis=1)
        mean, scale = rows.mean(axis=0), rows.std(axis=0) + 0.05
        fitted = LogisticRegression(max_iter=300).fit((rows - mean) / scale, labels)
        weights = fitted.coef_.T / scale[:, None]
        return cls(weights.astype(np.float32), (fitted.intercept_ - mean @ weights).astype(np.float32))

    def probabilities(self, features: Floats) -> Floats:
        return softmax(features @ self.weights + self.bias)
