"""What detectors are measured on: the utterances that were both spoken and labelled."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foresay.errors import ForesayError
from foresay.models.detector import p_breakdown
from foresay.models.encoder import Floats
from foresay.study.corpus.conversation import Conversation
from foresay.study.detection.intervals import Bootstrap
from foresay.study.folds import students
from foresay.study.metrics import Flags, Ratio, dbdc_ratios, flag_ratios

GATED_NOTE = (
    "In these conversations a detector was choosing what to say. It held back the breakdowns that it could see, "
    "so those that remain are fewer and harder, and these figures cannot be compared with the others."
)


class Utterance(NamedTuple):
    conversation: int
    row: int  # In that conversation's dialogue.
    name: str
    line: str
    text: str


def is_breakdown(shares: Floats) -> Flags:
    """PB and B together have more than half. This goes for labels and for predictions alike."""
    return p_breakdown(shares).round(5) > 0.5


class Utterances:
    def __init__(self, conversations: Sequence[Conversation]) -> None:
        self.conversations = conversations
        self.each: list[Utterance] = []
        labels = []
        for at, conversation in enumerate(conversations):
            for moment, row in conversation.spoken_rows():
                assert moment.spoken is not None
                if moment.labels[moment.spoken].any():
                    text = moment.candidates[moment.spoken].text
                    self.each.append(Utterance(at, row, moment.name, moment.context.line, text))
                    labels.append(moment.labels[moment.spoken])
        if not labels:
            raise ForesayError("Nothing that the agent said has a label, so there is nothing to measure on.")
        self.truth: Floats = np.stack(labels)
        self.conversation = np.array([each.conversation for each in self.each])
        self.student: NDArray[np.intp] = students(conversations)[self.conversation]
        self.system = np.array([each.system for each in conversations])[self.conversation]
        self.gated = np.array([each.gated for each in conversations])[self.conversation]

    @property
    def has_distributions(self) -> bool:
        return bool((self.truth.max(axis=1) < 1).any())

    def picked(self, scored: Sequence[Floats]) -> Floats:
        """Their rows, out of those of every candidate of each conversation."""
        return np.stack([scored[each.conversation][each.row] for each in self.each])

    def groups(self, seed: int) -> Iterator[tuple[bool, "Group"]]:
        """Those said with no gate, then those said with one. They are never measured together."""
        for gated in (False, True):
            if (self.gated == gated).any():
                yield gated, Group(self, np.flatnonzero(self.gated == gated), seed)


class Group:
    """Some utterances that are measured together. Its methods take the probabilities of all utterances."""

    def __init__(self, utterances: Utterances, members: NDArray[np.intp], seed: int) -> None:
        self.utterances, self.members, self._seed = utterances, members, seed
        self.truth = utterances.truth[members]
        self.breakdown = is_breakdown(self.truth)
        self.bootstrap = Bootstrap(utterances.student[members], seed)

    @property
    def summary(self) -> str:
        conversations = len(set(self.utterances.conversation[self.members]))
        return (
            f"{len(self.members):,} labelled utterances, {self.breakdown.mean():.1%} of them breakdowns, in "
            f"{conversations:,} conversations with {self.bootstrap.students:,} students. "
            "Brackets hold 95% intervals, from resampling students."
        )

    def binary(self, probabilities: Floats) -> dict[str, Ratio]:
        return flag_ratios(self.breakdown, is_breakdown(probabilities[self.members]))

    def dbdc(self, probabilities: Floats) -> dict[str, Ratio]:
        return dbdc_ratios(self.truth, probabilities[self.members])

    def always(self, shares: Floats) -> Floats:
        """The probabilities of a baseline that gives one answer to everything."""
        return np.broadcast_to(shares, self.utterances.truth.shape)

    def by_system(self) -> dict[str, "Group"]:
        system = self.utterances.system[self.members]
        return {
            str(name): Group(self.utterances, self.members[system == name], self._seed)
            for name in np.unique(system)
        }
