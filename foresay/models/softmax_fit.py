"""Multinomial logistic regression on sentence vectors, with every class counting equally."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from foresay.models.encoder import Floats
from foresay.models.matcher import softmax

PENALTY = 1 / 30
STEPS = 40  # The scores hardly move after this, and building a scenario must be quick.


def fit_softmax(vectors: Floats, labels: NDArray[np.int64]) -> Floats:
    """A column of weights for each class; the last row is its constant."""
    sizes = np.bincount(labels)
    weights = (np.median(sizes) / sizes)[labels].astype(np.float32)
    mean = vectors.mean(axis=0)
    inputs, rows = (
        np.column_stack([vectors - mean, np.full(len(labels), 0.3, np.float32)]),
        np.arange(len(labels)),
    )

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        errors = softmax(inputs @ flat.astype(np.float32).reshape(-1, len(sizes)))
        value = -weights @ np.log(errors[rows, labels].astype(float) + 1e-30) + PENALTY * (flat @ flat) / 2
        errors[rows, labels] -= 1
        return value, (inputs.T @ (errors * weights[:, None])).ravel() + PENALTY * flat

    start = np.zeros(inputs.shape[1] * len(sizes))
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS, "maxcor": 5}).x
    slopes, constant = np.split(fitted.reshape(-1, len(sizes)), [-1])
    return np.vstack([slopes, 0.3 * constant - mean @ slopes]).astype(np.float32)
