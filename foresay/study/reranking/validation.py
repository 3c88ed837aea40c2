"""Scoring rated candidates with detectors, and regression weights, that never saw them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from foresay.errors import ForesayError
from foresay.models.detector import Detector, Ensemble
from foresay.models.dialogues import Dialogue, Job
from foresay.models.inputs import Layout
from foresay.models.kinds import KINDS
from foresay.models.rerankers import Regression, Reranker, fit_regression
from foresay.study.folds import assign_folds, students
from foresay.study.progress import Progress, silent
from foresay.study.reranking.rated import Ranking, Rated, rankings

FOLDS = 10
LEAST_GROUPS = 5
SHARES = (0.1, 0.25, 0.5, 0.75, 1.0)  # Of the training folds' groups.
REGRESSION_SHARE = 0.75  # This detector's scores on the rest of the training folds fit the regression.

Positions = NDArray[np.intp]


class Run(NamedTuple):
    """Every context, scored by detectors that had one amount of training."""

    labels: float  # Trained on, as a mean over folds.
    rankings: list[Ranking]


@dataclass(frozen=True)
class Validation:
    items: Sequence[Rated]
    dialogues: Sequence[Dialogue]
    layout: Layout
    detectors: Sequence[str]
    seed: int = 0

    def splits(self, among: Positions, count: int = FOLDS) -> list[tuple[Positions, Positions]]:
        """Training and test positions. No group, and no context, is on both sides."""
        folds = assign_folds([self.items[at].conversation for at in among], count, self.seed)
        return [(among[folds != fold], among[folds == fold]) for fold in np.unique(folds)]

    def fit(self, train: Positions) -> Detector:
        """Each kind has its default setting, so nothing is chosen on this data."""
        job = Job([self.dialogues[at] for at in train], [], self.layout, self.seed)
        return Ensemble([KINDS[kind].fit(job, KINDS[kind].SETTINGS[0]) for kind in self.detectors])

    def score(
        self, detector: Detector, test: Positions, regression: Regression = Reranker.regression
    ) -> list[Ranking]:
        return [
            each for at in test for each in rankings(self.items[at], self.dialogues[at], detector, regression)
        ]

    def runs(self, progress: Progress = silent) -> list[Run]:
        """One for each of SHARES. All list the contexts in the same order."""
        if (groups := students([item.conversation for item in self.items]).max() + 1) < LEAST_GROUPS:
            raise ForesayError(
                f"Cross-validation needs at least {LEAST_GROUPS} separate contexts or groups, and there are {groups}."
            )
        splits, folds = self.splits(np.arange(len(self.items))), []
        progress("Folds", 0, len(splits))
        jobs = (delayed(self._fold)(*split) for split in splits)
        with threadpool_limits(1, "blas"):  # The folds already fill the cores.
            for fold in Parallel(2, prefer="threads", return_as="generator")(jobs):
                folds.append(fold)
                progress("Folds", len(folds), len(splits))
        return [
            Run(float(np.mean([run.labels for run in runs])), [each for run in runs for each in run.rankings])
            for runs in zip(*folds, strict=True)
        ]

    def _fold(self, train: Positions, test: Positions) -> list[Run]:
        group = students([self.items[at].conversation for at in train])
        place = np.random.default_rng(self.seed).permutation(group.max() + 1)[group]
        used = {share: place < max(int(share * (group.max() + 1)), 1) for share in SHARES}
        detectors = {share: self.fit(train[mask]) for share, mask in used.items()}
        held = self.score(detectors[REGRESSION_SHARE], train[~used[REGRESSION_SHARE]])
        regression = fit_regression(
            np.concatenate([each.probabilities for each in held]),
            np.concatenate([each.features for each in held]),
            np.concatenate([each.shares for each in held]),
        )
        return [
            Run(
                sum(int(self.dialogues[at].labelled.sum()) for at in train[used[share]]),
                self.score(detector, test, regression),
            )
            for share, detector in detectors.items()
        ]
