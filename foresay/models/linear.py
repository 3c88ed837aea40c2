"""Logistic regression: the baseline with no memory and no interactions."""

from typing import Self

import numpy as np

from foresay.models.detector import InArrays
from foresay.models.dialogues import Job, Rows, standardiser
from foresay.models.encoder import Floats
from foresay.models.matcher import softmax


class Logistic(InArrays):
    SETTINGS = (1, 0.02)  # The inverse of the penalty.

    @classmethod
    def fit(cls, job: Job, setting: float) -> Self:
        from sklearn.linear_model import LogisticRegression

        features, shares, weights = Rows.of(job.train)
        mean, scale = standardiser(features, job.layout)
        # A shared label is a weighted example of each class. The first row stands in for a class that never occurs.
        shares[0] += 1e-6
        rows, classes = np.nonzero(shares)
        model = LogisticRegression(C=setting, max_iter=300)
        model.fit((features[rows] - mean) / scale, classes, shares[rows, classes] * weights[rows])
        slopes = (model.coef_.T / scale[:, None]).astype(np.float32)
        return cls({"weights": slopes, "bias": (model.intercept_ - mean @ slopes).astype(np.float32)})

    def probabilities(self, features: Floats) -> Floats:
        return softmax(features @ self.arrays["weights"] + self.arrays["bias"])
