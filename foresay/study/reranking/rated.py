"""Candidates that people have rated, before and after a detector has scored them."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from foresay.models.detector import NB, Detector, score_dialogue
from foresay.models.dialogues import Dialogue
from foresay.models.encoder import Floats
from foresay.models.rerankers import SCORE, Regression, Reranker, RerankerName
from foresay.study.corpus.conversation import Conversation, Moment


class Rated(NamedTuple):
    conversation: Conversation
    # The source's score of every candidate, from 0 to 1. As in the paper, rerankers see it and the detector does not.
    scores: Floats


class RatedSet(NamedTuple):
    items: list[Rated]
    kind: Literal["chats", "sessions", "scenario"]
    source: str  # What the source's own order is, in words.
    notes: tuple[str, ...] = ()


class Ranking(NamedTuple):
    """One context's rated candidates, in the source's own order."""

    texts: Sequence[str]
    shares: Floats
    probabilities: Floats
    features: Floats  # With the source's score in the SCORE column.
    regression: Regression

    @property
    def correct(self) -> NDArray[np.bool_]:
        return self.shares[:, NB] >= 0.5

    def order(self, name: RerankerName) -> NDArray[np.intp]:
        return Reranker(name, self.regression).order(self.probabilities, self.features)


def contexts(conversation: Conversation) -> Iterator[tuple[Moment, int, NDArray[np.intp]]]:
    """Each moment with a choice to make, its first row in the dialogue, and the positions that are rated."""
    start = 0
    for moment in conversation.moments:
        if len(rated := np.flatnonzero(moment.labels.any(axis=1))) > 1:
            yield moment, start, rated
        start += len(moment.candidates)


def rankings(item: Rated, dialogue: Dialogue, detector: Detector, regression: Regression) -> list[Ranking]:
    probabilities, found = score_dialogue(detector, dialogue), []
    for moment, start, rated in contexts(item.conversation):
        ordered = rated[np.argsort(-item.scores[start + rated], kind="stable")]
        rows = start + ordered
        features = dialogue.features[rows]
        features[:, SCORE] = item.scores[rows]
        texts = [moment.candidates[at].text for at in ordered]
        found.append(Ranking(texts, moment.labels[ordered], probabilities[rows], features, regression))
    return found


def as_shares_of_best(scores: NDArray[np.float64]) -> Floats:
    """BM25 has no upper bound and grows with the query, so each context's best counts as 1."""
    return (scores / scores.max() if scores.max() > 0 else np.ones_like(scores)).astype(np.float32)
