"""Breakdown detectors, behind one interface. Each gives the probabilities of NB, PB and B, in that order."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from foresay.models.encoder import Floats, open_network
from foresay.models.features import CHANNELS, NAMES

NB, PB, B = range(3)


class Detector(Protocol):
    def start(self) -> Floats:
        """The state before the first turn."""

    def score(self, state: Floats, features: Floats) -> tuple[Floats, Floats]:
        """Each candidate's probabilities, and the state to advance to if it is the one spoken."""


def p_breakdown(probabilities: Floats) -> Floats:
    return 1 - probabilities[..., NB]


class LstmDetector:
    """The trained network. All candidates take one step together, from the same state."""

    def __init__(self, network: bytes) -> None:
        self._network = open_network(network)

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


class MatchScore(Memoryless):
    """The usual gate: trust each candidate as far as its source does."""

    def probabilities(self, features: Floats) -> Floats:
        confidence = features[:, NAMES.index("match.confidence")]
        return np.stack([confidence, np.zeros_like(confidence), 1 - confidence], axis=1)


@dataclass(frozen=True)
class Without:
    """A detector with one channel masked."""

    channel: str
    detector: Detector

    def start(self) -> Floats:
        return self.detector.start()

    def score(self, state: Floats, features: Floats) -> tuple[Floats, Floats]:
        return self.detector.score(state, features * (self.channel != CHANNELS))
