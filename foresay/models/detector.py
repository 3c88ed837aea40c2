"""Breakdown detectors, behind one interface. Each gives the probabilities of NB, PB and B, in that order."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from foresay.models.arrays import pack, unpack
from foresay.models.dialogues import Dialogue, Job
from foresay.models.encoder import Floats, open_network
from foresay.models.features import NAMES

NB, PB, B = range(3)
LABELS = ("NB", "PB", "B")


class Detector(Protocol):
    def start(self) -> Floats:
        """The state before the first turn."""

    def score(self, state: Floats, features: Floats) -> tuple[Floats, Floats]:
        """Each candidate's probabilities, and the state to advance to if it is the one spoken."""


class Fitted(Detector, Protocol):
    def to_bytes(self) -> bytes: ...


class Kind(Protocol):
    """A class of detector that can be trained, and kept in a model's folder."""

    @property
    def SETTINGS(self) -> Sequence[float]:
        """Values of its one setting that are worth trying, the default first."""

    def fit(self, job: Job, setting: float) -> Fitted: ...

    def from_bytes(self, data: bytes) -> Detector: ...


def p_breakdown(probabilities: Floats) -> Floats:
    return 1 - probabilities[..., NB]


def score_dialogue(detector: Detector, dialogue: Dialogue) -> Floats:
    """Every row's probabilities, turn by turn as in live use, so that no score can depend on a later turn."""
    state = detector.start()
    if not len(state):
        return detector.score(state, dialogue.features)[0]
    scored: list[Floats] = []
    starts = np.searchsorted(dialogue.after, np.arange(dialogue.after[-1] + 2))
    for turn, (start, end) in enumerate(itertools.pairwise(starts)):
        probabilities, states = detector.score(state, dialogue.features[start:end])
        scored.append(probabilities)
        state = states[dialogue.spoken[turn] - start] if turn < len(dialogue.spoken) else state
    return np.concatenate(scored)


class LstmDetector:
    """The trained network. All candidates take one step together, from the same state."""

    SETTINGS = (14, 6, 30)  # Epochs.

    def __init__(self, network: bytes) -> None:
        self._network = open_network(network)

    @classmethod
    def fit(cls, job: Job, setting: float) -> Fitted:
        from foresay.models import lstm

        return lstm.train(job, int(setting))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(data)

    def start(self) -> Floats:
        return np.zeros(self._network.get_inputs()[1].shape[-1], np.float32)

    def score(self, state: Floats, features: Floats) -> tuple[Floats, Floats]:
        probabilities, states = self._network.run(None, {"features": features, "state": state[None]})
        return probabilities, states


class Memoryless:
    """The base of detectors that judge each turn alone."""

    def start(self) -> Floats:
        return np.zeros(0, np.float32)

    def score(self, state: Floats, features: Floats) -> tuple[Floats, Floats]:
        return self.probabilities(features), np.zeros((len(features), 0), np.float32)

    def probabilities(self, features: Floats) -> Floats:
        raise NotImplementedError


@dataclass(eq=False)
class InArrays(Memoryless):
    """The base of detectors that are wholly described by named arrays."""

    SETTINGS: ClassVar[Sequence[float]]
    arrays: dict[str, Any]

    def __post_init__(self) -> None:
        """For a subclass to derive what it needs from the arrays."""

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(unpack(data)[0])

    def to_bytes(self) -> bytes:
        return pack(self.arrays, {})


class MatchScore(Memoryless):
    """The usual gate: trust each candidate as far as its source does."""

    def probabilities(self, features: Floats) -> Floats:
        confidence = features[:, NAMES.index("match.confidence")]
        return np.stack([confidence, np.zeros_like(confidence), 1 - confidence], axis=1)


class Ensemble:
    """The mean of several detectors. Its state is theirs, end to end."""

    def __init__(self, members: Sequence[Detector]) -> None:
        self._members = members
        self._edges = np.cumsum([len(member.start()) for member in members])[:-1]

    def start(self) -> Floats:
        return np.concatenate([member.start() for member in self._members])

    def score(self, state: Floats, features: Floats) -> tuple[Floats, Floats]:
        parts = zip(self._members, np.split(state, self._edges), strict=True)
        probabilities, states = zip(*(member.score(part, features) for member, part in parts), strict=True)
        return np.mean(probabilities, axis=0), np.hstack(states)


@dataclass(frozen=True)
class Masked:
    """A detector that sees zeros in place of the columns that are not `kept`."""

    detector: Detector
    kept: NDArray[np.bool_]

    def start(self) -> Floats:
        return self.detector.start()

    def score(self, state: Floats, features: Floats) -> tuple[Floats, Floats]:
        return self.detector.score(state, features * self.kept)
