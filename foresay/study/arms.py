"""Comparing gates on simulated students. Every arm has the same candidates, repairs and timing rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from foresay.agent.brain import Brain
from foresay.agent.machine import FIXED, REPAIRS
from foresay.models.detector import Detector
from foresay.sim.kinds import Kind, Wording
from foresay.sim.lesson import JudgedTurn
from foresay.study.simulate import play_island

BISECTIONS = 7
CLOSE_ENOUGH = 0.002
RESAMPLES = 2000

Counts = NDArray[np.float64]  # One for each student.


@dataclass(frozen=True)
class Outcome:
    max_risk: float
    students: Sequence[Counter[str]]
    spoken: Sequence[tuple[float, bool]]  # Each answer's and prompt's risk, and whether it broke down.

    def counts(self, name: str) -> Counts:
        return np.array([student[name] for student in self.students], float)

    def share(self, part: str, whole: str) -> tuple[float, float, float]:
        """The ratio of two counts, and its 95% interval over students."""
        return _with_interval(self.counts(part), self.counts(whole))

    @property
    def right(self) -> float:
        return float(self.counts("right").sum() / self.counts("answerable").sum())

    def breakdowns_against(self, other: "Outcome") -> tuple[float, float, float]:
        """This arm's breakdown rate as a share of the other's. The same students meet both, so it is paired."""
        ours, theirs = (each.counts("breakdowns") / each.counts("utterances").sum() for each in (self, other))
        return _with_interval(ours, theirs)


@dataclass(frozen=True)
class Trial:
    brain: Brain
    wording: Wording
    kinds: Mapping[str, Kind]
    students: int
    lines: int = 40

    def run(self, detector: Detector, max_risk: float) -> Outcome:
        brain = replace(self.brain, detector=detector, max_risk=max_risk)
        students: list[Counter[str]] = []
        spoken: list[tuple[float, bool]] = []
        for seed in range(self.students):
            students.append(Counter())
            for turn in play_island(brain, self.wording, self.kinds, seed, self.lines):
                outcome = counts_of(turn)
                students[-1].update(outcome)
                if turn.decision.utterance and "repairs" not in outcome and outcome:
                    spoken.append((turn.decision.utterance.p_breakdown, "breakdowns" in outcome))
        return Outcome(max_risk, students, spoken)

    def matched(self, detector: Detector, right: float) -> Outcome:
        """The arm at whichever limit on risk brings its share of right answers nearest to `right`."""
        low, high = 0.0, 1.0
        tried: list[Outcome] = []
        while len(tried) < BISECTIONS and (not tried or abs(tried[-1].right - right) > CLOSE_ENOUGH):
            tried.append(self.run(detector, (low + high) / 2))
            low, high = (tried[-1].max_risk, high) if tried[-1].right < right else (low, tried[-1].max_risk)
        return min(tried, key=lambda outcome: abs(outcome.right - right))


def counts_of(turn: JudgedTurn) -> list[str]:
    """The counts that a turn adds to. A repair is neither a right answer nor a breakdown."""
    decision, intent = turn.decision, turn.intent
    if not decision.spoken or (move := decision.candidates[decision.spoken[0]].move) in FIXED:
        return []
    names = ["utterances", *["answerable"] * bool(intent and (intent.topics or intent.act == "explain"))]
    if move in REPAIRS:
        return [*names, "repairs"]
    if fault := next(filter(None, (turn.faults[at] for at in decision.spoken)), None):
        return [*names, "breakdowns", fault]
    return [*names, "right" if intent else "good prompts"]


def _with_interval(parts: Counts, wholes: Counts) -> tuple[float, float, float]:
    drawn = np.random.default_rng(0).integers(len(parts), size=(RESAMPLES, len(parts)))
    low, high = np.quantile(parts[drawn].sum(axis=1) / wholes[drawn].sum(axis=1), [0.025, 0.975])
    return float(parts.sum() / wholes.sum()), float(low), float(high)
