"""Fitting a matcher."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from foresay.models.encoder import Floats
from foresay.models.grams import Grams
from foresay.models.matcher import Arrays, Matcher
from foresay.models.ridge import fit_ridge
from foresay.models.softmax_fit import fit_softmax

# Grams are worth more the more examples there are.
GRAM_WEIGHT_PER_EXAMPLE = 0.01
GRAM_WEIGHT_RANGE = (0.2, 0.6)
# Weights on a class's score, nearest example, centre and odds, and a constant: where topics have ten examples, and
# their change with the log of that number. benchmarks/blend.py fits them in the practice worlds. That beats fitting
# each scenario's own by leave-one-out, because authors avoid writing two examples alike.
TOPIC_BLEND = ((3.6, 3.9, 3.9, 8.2, -3.4), (-0.7, 0.6, -3.0, 1.9, -0.6))
NONE_BLEND = ((2.6, 1.4, -5.1, -0.4, 3.5), (-0.9, 0.8, -0.5, 1.4, 0.6))
LARGER_TOPIC = (
    -2.0
)  # Added for each unit of log size above the usual, since many examples match more by chance.
FITTED_SIZES = (2, 70)

Labels = NDArray[np.int64]


def fit_matcher(
    lines: Sequence[Sequence[str]], vectors: Floats, labels: Labels, usual_size: float
) -> Matcher:
    """`labels` are sorted, and use every class. `usual_size` is how many examples the author gives a topic."""
    sizes = np.bincount(labels)
    starts = np.cumsum(sizes) - sizes
    targets = np.eye(len(sizes), dtype=np.float32)[labels]
    grams = Grams.fit(lines)
    sparse = grams.matrix(lines)
    gram_weight = float(np.clip(GRAM_WEIGHT_PER_EXAMPLE * usual_size, *GRAM_WEIGHT_RANGE))
    vector_weights, gram_weights, bias = fit_ridge(vectors, sparse, gram_weight, targets)
    arrays = Arrays(
        vectors=vectors,
        starts=starts,
        vector_weights=vector_weights,
        bias=bias,
        odds_weights=fit_softmax(vectors, labels) / np.float32(10),
        gram_weights=gram_weights,
        gram_idf=grams.idf,
        gram_seen=np.ascontiguousarray(sparse.T @ targets > 0),
        centres=centres_held_out(vectors, labels)[0],
        typical=np.array([_typical(group) for group in np.split(vectors, starts[1:])], np.float32),
        blend=_blend(sizes, usual_size),
    )
    return Matcher(arrays, grams.names)


def centres_held_out(vectors: Floats, labels: Labels) -> tuple[Floats, Floats]:
    """Each class's unit centre, and each example's cosine to its own class's centre made without it."""
    sums = np.add.reduceat(vectors, np.searchsorted(labels, np.unique(labels)))
    others = sums[labels] - vectors
    cosines = np.einsum("ij,ij->i", vectors, others) / np.maximum(np.linalg.norm(others, axis=1), 1e-3)
    return sums / np.linalg.norm(sums, axis=1, keepdims=True), cosines


def _typical(examples: Floats) -> float:
    cosines = examples @ examples.T
    np.fill_diagonal(cosines, 0)
    return float(cosines.max(axis=1).mean())


def _blend(sizes: Labels, usual_size: float) -> Floats:
    growth = np.log(np.clip(usual_size, *FITTED_SIZES) / 10)
    topic, none = (np.array(base) + np.array(change) * growth for base, change in (TOPIC_BLEND, NONE_BLEND))
    blend = np.column_stack([*[topic] * (len(sizes) - 1), none])
    blend[-1, :-1] += LARGER_TOPIC * np.log(sizes[:-1] / usual_size)
    return blend.astype(np.float32)
