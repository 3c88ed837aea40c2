"""Splitting a corpus so that no student, and no dialogue, is on both sides."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from foresay.study.corpus.conversation import Conversation


def students(conversations: Sequence[Conversation]) -> NDArray[np.intp]:
    """A number for each conversation's student. Two who share a copy of one dialogue count as one."""
    names = [*(each.student for each in conversations), *(each.digest for each in conversations)]
    nodes = np.unique(names, return_inverse=True)[1].reshape(2, -1)
    links = coo_array((np.ones(len(conversations)), tuple(nodes)), shape=(nodes.max() + 1,) * 2)
    return np.unique(connected_components(links, directed=False)[1][nodes[0]], return_inverse=True)[1]


def assign_folds(conversations: Sequence[Conversation], count: int, seed: int) -> NDArray[np.intp]:
    """Each conversation's fold. Students are dealt out at random; with too few, some folds stay empty."""
    student = students(conversations)
    return np.asarray(np.random.default_rng(seed).permutation(student.max() + 1)[student] % count)
