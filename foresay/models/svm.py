"""Support vector machines with a radial basis function, and Platt's scaling to give probabilities.

One machine parts NB from the rest, and another B from the rest. A soft label counts for the side that has most of it,
weighted by its lead, which within the margin is the same loss as giving it to both sides by their shares.
"""

from typing import Self

import numpy as np

from foresay.models.detector import NB, B, InArrays
from foresay.models.dialogues import Dialogue, Job, Rows, standardiser
from foresay.models.encoder import Floats
from foresay.models.inputs import Layout
from foresay.models.linear import Logistic

MAX_ROWS = 6000  # Fitting takes memory in the square of this: about 600 MB.
SCALING_FOLDS = 3
SCALING_SETTING = 10


class SVM(InArrays):
    SETTINGS = (1, 10)  # C, the cost of an example inside the margin.

    @classmethod
    def fit(cls, job: Job, setting: float) -> Self:
        shuffled = [job.train[at] for at in np.random.default_rng(job.seed).permutation(len(job.train))]
        features, shares, weights = Rows.of(shuffled, MAX_ROWS, job.seed)
        mean, scale = standardiser(features, job.layout)
        scale *= np.sqrt(max(((features - mean) / scale).var(axis=0).sum(), 1e-6))
        points = (features - mean) / scale
        kernel = _kernel(points, points, np.square(points).sum(axis=1))
        leads = (2 * shares[:, [NB, B]] - 1) * weights[:, None]
        duals, offsets = _machines(kernel, leads, setting)
        scaling = _scaling(_unseen_margins(kernel, leads, setting), shares * weights[:, None])
        support = duals.any(axis=1)
        arrays = {"support": points[support].astype(np.float16), "duals": duals[support], "offsets": offsets}
        return cls(arrays | {"mean": mean, "scale": scale} | scaling.arrays)

    def __post_init__(self) -> None:
        self._support = self.arrays["support"].astype(np.float32)
        self._lengths = np.square(self._support).sum(axis=1)

    def probabilities(self, features: Floats) -> Floats:
        arrays = self.arrays
        kernel = _kernel((features - arrays["mean"]) / arrays["scale"], self._support, self._lengths)
        return Logistic(arrays).probabilities(kernel @ arrays["duals"] + arrays["offsets"])


def _kernel(points: Floats, others: Floats, their_lengths: Floats) -> Floats:
    """One matrix product, which is many times quicker than libsvm's own loop."""
    kernel: Floats = 2 * points @ others.T
    kernel -= np.square(points).sum(axis=1)[:, None]
    kernel -= their_lengths
    np.exp(kernel, out=kernel)
    return kernel


def _machines(kernel: Floats, leads: Floats, cost: float) -> tuple[Floats, Floats]:
    """Each machine's dual coefficients and offset. One that is shown only one side stays at zero."""
    from sklearn.svm import SVC

    duals, offsets = np.zeros_like(leads), np.zeros(leads.shape[1], np.float32)
    for at, lead in enumerate(leads.T):
        rows = np.flatnonzero(np.abs(lead) > 1e-4)
        if len(set(lead[rows] > 0)) == 2:
            machine = SVC(C=cost, kernel="precomputed")
            machine.fit(kernel[rows].take(rows, axis=1), lead[rows] > 0, np.abs(lead[rows]))
            duals[rows[machine.support_], at], offsets[at] = machine.dual_coef_[0], machine.intercept_[0]
    return duals, offsets


def _unseen_margins(kernel: Floats, leads: Floats, cost: float) -> Floats:
    """Each row's margins from machines that never saw it, since those that did are too sure."""
    margins = np.zeros_like(leads)
    for rows in np.array_split(np.arange(len(leads)), SCALING_FOLDS):
        others = leads.copy()
        others[rows] = 0
        duals, offsets = _machines(kernel, others, cost)
        margins[rows] = kernel[rows] @ duals + offsets
    return margins


def _scaling(margins: Floats, labels: Floats) -> Logistic:
    rows, width = np.arange(len(margins), dtype=np.int64), margins.shape[1]
    layout = Layout(np.array(["margin"] * width), slice(width, width), slice(width, width))
    return Logistic.fit(Job([Dialogue(margins, labels, rows, rows)], [], layout), SCALING_SETTING)
