"""Inaba and Takahashi's detector: extra trees that regress the distribution of labels."""

from typing import Self

import numpy as np

from foresay.models.detector import InArrays
from foresay.models.dialogues import Job, Rows
from foresay.models.encoder import Floats

TREES = 200
REPLY_AXES, LINE_AXES = 24, 12  # Trees split on one column at a time, so word vectors are first compressed.
MAX_ROWS = 30_000  # More would make a model of hundreds of megabytes.


class ExtraTrees(InArrays):
    SETTINGS = (3, 10)  # The fewest examples in a leaf.

    @classmethod
    def fit(cls, job: Job, setting: float) -> Self:
        from sklearn.ensemble import ExtraTreesRegressor

        features, shares, weights = Rows.of(job.train, MAX_ROWS, job.seed)
        columns = np.eye(features.shape[1], dtype=np.float32)
        varying = np.flatnonzero(features[:, job.layout.plain].std(axis=0) > 0)
        axes = [columns[:, varying if len(varying) else [0]]]
        for block, count in ((job.layout.reply, REPLY_AXES), (job.layout.line, LINE_AXES)):
            centred = features[:, block] - features[:, block].mean(axis=0)
            axes.append(columns[:, block] @ np.linalg.eigh(centred.T @ centred)[1][:, -count:])
        projection = np.hstack(axes)
        forest = ExtraTreesRegressor(
            TREES, min_samples_leaf=int(setting), max_features=0.3, random_state=job.seed
        )
        trees = [each.tree_ for each in forest.fit(features @ projection, shares, weights).estimators_]
        roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
        children = [np.column_stack([tree.children_left, tree.children_right]) for tree in trees]
        # A leaf leads to itself, so that all trees can be walked together.
        onward = [
            root + np.where(each < 0, np.arange(len(each))[:, None], each)
            for root, each in zip(roots, children, strict=True)
        ]
        return cls(
            {
                "projection": projection,
                "roots": roots,
                "children": np.concatenate(onward).astype(np.int32),
                "column": np.concatenate([tree.feature for tree in trees]).clip(0).astype(np.int16),
                "threshold": np.concatenate([tree.threshold for tree in trees]).astype(np.float32),
                "shares": np.concatenate([tree.value[:, :, 0] for tree in trees]).astype(np.float16),
            }
        )

    def probabilities(self, features: Floats) -> Floats:
        arrays = self.arrays
        values = features @ arrays["projection"]
        nodes, before = np.tile(arrays["roots"], (len(values), 1)), None
        while before is None or (nodes != before).any():
            goes_right = (
                np.take_along_axis(values, arrays["column"][nodes], axis=1) > arrays["threshold"][nodes]
            )
            nodes, before = arrays["children"][nodes, goes_right.view(np.int8)], nodes
        shares: Floats = arrays["shares"][nodes].mean(axis=1, dtype=np.float32)
        shares /= shares.sum(axis=1, keepdims=True)
        return shares
