"""Fitting a matcher. It is closed-form, so leave-one-out scores come free and set the blend."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import lapack
from scipy.optimize import minimize

from foresay.models.encoder import Floats
from foresay.models.grams import Grams
from foresay.models.matcher import Arrays, Matcher, kernel, signals, softmax

GRAM_WEIGHT = 0.25
RIDGE = 0.2
BLOCK = 256  # Rows of the sparse kernel made dense at once.
# The blend is drawn towards this, which matters only where there are too few examples to fit it.
USUAL_BLEND = np.array([11, 2, 14, -3, 6], np.float32)
BLEND_PULL = 0.5

Labels = NDArray[np.int64]


def fit_matcher(lines: Sequence[Sequence[str]], vectors: Floats, labels: Labels, priors: Floats) -> Matcher:
    """`labels` are sorted, and use every class. `priors` say how often each class is to be expected."""
    starts = np.searchsorted(labels, np.arange(len(priors)))
    targets = np.eye(len(priors), dtype=np.float32)[labels]
    grams = Grams.fit(lines)
    sparse = grams.matrix(lines)
    cosines = vectors @ vectors.T
    nearest = _nearest_other(cosines, starts)
    weights, held_out = solve_ridge(cosines, sparse, GRAM_WEIGHT, targets)
    centres, centre = centres_held_out(vectors, labels)
    sizes = np.bincount(labels)
    own_nearest = nearest[np.arange(len(labels)), labels]
    arrays = Arrays(
        vectors=vectors,
        starts=starts,
        example_weights=weights,
        gram_weights=np.ascontiguousarray(GRAM_WEIGHT * (sparse.T @ weights), np.float32),
        gram_idf=grams.idf,
        gram_seen=np.ascontiguousarray(sparse.T @ targets > 0),
        centres=centres,
        typical=np.where(sizes > 1, np.bincount(labels, own_nearest) / sizes, 0.7).astype(np.float32),
        blend=_fit_blend(
            signals(held_out, nearest, centre, sizes), labels, (priors / sizes * (sizes > 2))[labels]
        ),
    )
    return Matcher(arrays, grams.names)


def solve_ridge(cosines: Floats, sparse: Any, gram_weight: float, targets: Floats) -> tuple[Floats, Floats]:
    """Each example's weights, and its scores had it been left out. `cosines` is used up as working space."""
    gram = kernel(cosines)
    for start in range(0, len(gram), BLOCK):
        block = sparse[start : start + BLOCK].T.toarray(order="C")
        gram[start:, start : start + BLOCK] += gram_weight * (sparse[start:] @ block)
    gram[np.diag_indices_from(gram)] += RIDGE
    factor, _ = lapack.spotrf(gram.T, overwrite_a=True)
    weights, _ = lapack.spotrs(factor, targets)
    inverse, _ = lapack.strtri(factor, overwrite_c=True)
    return np.ascontiguousarray(weights), targets - weights / np.einsum("ij,ij->i", inverse, inverse)[:, None]


def centres_held_out(vectors: Floats, labels: Labels) -> tuple[Floats, Floats]:
    """Each class's unit centre, and each example's cosine to every centre made without it."""
    sums = np.add.reduceat(vectors, np.searchsorted(labels, np.unique(labels)))
    centres = sums / np.linalg.norm(sums, axis=1, keepdims=True)
    cosines, others = vectors @ centres.T, sums[labels] - vectors
    lengths = np.maximum(np.linalg.norm(others, axis=1), 1e-3)
    cosines[np.arange(len(labels)), labels] = np.einsum("ij,ij->i", vectors, others) / lengths
    return centres, cosines


def _nearest_other(cosines: Floats, starts: Labels) -> Floats:
    np.fill_diagonal(cosines, 0)
    nearest = np.maximum.reduceat(cosines, starts, axis=1)
    np.fill_diagonal(cosines, 1)
    return nearest


def _fit_blend(held_out: Floats, labels: Labels, weights: NDArray[np.float64]) -> Floats:
    rows = np.arange(len(labels))
    weights = weights * len(labels) / max(weights.sum(), 1e-9)
    flat = held_out.reshape(-1, len(USUAL_BLEND))

    def loss(blend: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        errors = softmax((flat @ blend.astype(np.float32)).reshape(len(labels), -1))
        value = -weights @ np.log(errors[rows, labels] + 1e-12) + BLEND_PULL * np.sum(
            (blend - USUAL_BLEND) ** 2
        )
        errors[rows, labels] -= 1
        errors *= weights[:, None]
        return value, errors.ravel() @ flat + 2 * BLEND_PULL * (blend - USUAL_BLEND)

    blend: Floats = minimize(loss, USUAL_BLEND, jac=True, method="BFGS", options={"gtol": 0.05}).x
    return blend.astype(np.float32)
