"""Kernel ridge regression of the distribution of labels.

Its kernel multiplies likeness of candidates, of students' lines and of all other features, so it learns that a kind
of reply suits a kind of line. With a few thousand labels, that is more than a network can find for itself.
"""

from typing import Self

import numpy as np

from foresay.models.detector import InArrays
from foresay.models.dialogues import Job, Rows, standardiser
from foresay.models.encoder import Floats

MAX_ROWS = 8000  # Fitting takes memory in the square of this: about 1 GB.
PLAIN_SHARPNESS = 0.4
WORDS_SHARPNESS = 1.5
LEAST_SHARE = 0.02


class KernelRidge(InArrays):
    SETTINGS = (3, 10)  # The ridge.

    @classmethod
    def fit(cls, job: Job, setting: float) -> Self:
        from scipy.linalg import solve

        features, shares, weights = Rows.of(job.train, MAX_ROWS, job.seed)
        mean, scale = (each[job.layout.plain] for each in standardiser(features, job.layout))
        spread = ((features[:, job.layout.plain] - mean) / scale).var(axis=0).sum()
        prior = np.average(shares, axis=0, weights=weights)
        arrays = {
            "examples": features.astype(np.float16),
            "edges": np.array([job.layout.reply.start, job.layout.line.start]),
            "mean": mean,
            "scale": scale * np.float32(np.sqrt(max(spread, 1e-6) / PLAIN_SHARPNESS)),
            "prior": prior,
        }
        kernel = cls(arrays).kernel(arrays["examples"].astype(np.float32))
        kernel[np.diag_indices_from(kernel)] += setting / weights
        return cls(arrays | {"weights": solve(kernel, shares - prior, assume_a="pos", overwrite_a=True)})

    def __post_init__(self) -> None:
        self._examples = self._parts(self.arrays["examples"].astype(np.float32))
        self._lengths = np.square(self._examples[0]).sum(axis=1)

    def probabilities(self, features: Floats) -> Floats:
        shares: Floats = (self.arrays["prior"] + self.kernel(features) @ self.arrays["weights"]).clip(
            LEAST_SHARE
        )
        shares /= shares.sum(axis=1, keepdims=True)
        return shares

    def kernel(self, features: Floats) -> Floats:
        parts = self._parts(features)
        plain, reply, line = (part @ examples.T for part, examples in zip(parts, self._examples, strict=True))
        plain = np.exp(2 * plain - np.square(parts[0]).sum(axis=1)[:, None] - self._lengths)
        reply, line = (np.exp(WORDS_SHARPNESS * (each - 1)) for each in (reply, line))
        kernel: Floats = plain * (1 + reply + line) + reply * (0.5 + line) + 0.25 * line
        return kernel

    def _parts(self, features: Floats) -> list[Floats]:
        plain, reply, line = np.split(features, self.arrays["edges"], axis=1)
        return [(plain - self.arrays["mean"]) / self.arrays["scale"], reply.copy(), line.copy()]
