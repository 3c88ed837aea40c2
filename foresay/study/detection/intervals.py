"""95% intervals from resampling whole students, whose utterances are not independent of each other."""

import numpy as np
from numpy.typing import NDArray

from foresay.study.metrics import Ratio
from foresay.study.report.parts import Estimate

RESAMPLES = 2000


class Bootstrap:
    """Every measure meets the same resamples, so differences between them are paired."""

    def __init__(self, students: NDArray[np.intp], seed: int) -> None:
        self._student = np.unique(students, return_inverse=True)[1]
        self.students = count = int(self._student.max()) + 1
        draws = np.random.default_rng(seed).multinomial(count, np.full(count, 1 / count), RESAMPLES)
        self._draws = draws.astype(float)

    def estimate(self, ratio: Ratio) -> Estimate | float:
        return self._around(ratio.value, self._resampled(ratio))

    def difference(self, one: Ratio, other: Ratio) -> Estimate | float:
        return self._around(one.value - other.value, self._resampled(one) - self._resampled(other))

    def _resampled(self, ratio: Ratio) -> NDArray[np.float64]:
        above, below = (self._draws @ np.bincount(self._student, each) for each in ratio)
        return np.asarray(above / np.maximum(below, 1))

    def _around(self, value: float, resampled: NDArray[np.float64]) -> Estimate | float:
        """One student gives no interval."""
        return (
            Estimate(value, *np.quantile(resampled, (0.025, 0.975)).tolist()) if self.students > 1 else value
        )
