"""Ridge regression on a line's sentence vector and its grams.

It is linear so that a turn reads kilobytes of weights, not megabytes of examples. An RBF kernel was hardly more
accurate, and took nearly as long as the encoder.
"""

from typing import Any

import numpy as np
import scipy.linalg

from foresay.models.encoder import Floats

VECTOR_WEIGHT = 0.5
BIAS_WEIGHT = 0.2
RIDGE = 0.2
BLOCK = 256  # Rows of the sparse product made dense at once.


def fit_ridge(
    vectors: Floats, grams: Any, gram_weight: float, targets: Floats
) -> tuple[Floats, Floats, Floats]:
    """The weights on the vector and on grams, and the bias. Solved in the dual: there are fewer lines than grams."""
    kernel = vectors @ vectors.T
    kernel *= VECTOR_WEIGHT
    kernel += BIAS_WEIGHT
    dual = solve_dual(kernel, grams, gram_weight, targets)
    gram_weights = np.ascontiguousarray(gram_weight * (grams.T @ dual), np.float32)
    return VECTOR_WEIGHT * (vectors.T @ dual), gram_weights, BIAS_WEIGHT * dual.sum(axis=0)


def solve_dual(kernel: Floats, grams: Any, gram_weight: float, targets: Floats) -> Floats:
    """Each line's weights, with the grams' own kernel added. `kernel` is used up as working space."""
    for start in range(0, len(kernel), BLOCK):
        block = grams[start : start + BLOCK].T.toarray(order="C")
        kernel[start:, start : start + BLOCK] += gram_weight * (grams[start:] @ block)
    kernel[np.diag_indices_from(kernel)] += RIDGE
    factor = scipy.linalg.cho_factor(kernel.T, overwrite_a=True, check_finite=False)
    dual: Floats = scipy.linalg.cho_solve(factor, targets, check_finite=False)
    return dual
