"""Simulated lessons, and the labelled dialogues that they give."""

import random
from collections.abc import Mapping, Sequence

import numpy as np

from foresay.agent.brain import Brain
from foresay.agent.machine import FIXED
from foresay.agent.memory import Memory
from foresay.agent.task import TaskState
from foresay.agent.tutor import Tutor
from foresay.models.dialogues import Dialogue, LabelledTurn
from foresay.sim.body import Setup
from foresay.sim.island.rules import Island
from foresay.sim.judge import label
from foresay.sim.kinds import Kind, Wording
from foresay.sim.lesson import JudgedTurn, Tracker, lesson
from foresay.sim.student import Student


def play_island(
    brain: Brain, wording: Wording, kinds: Mapping[str, Kind], seed: int, lines: int
) -> list[JudgedTurn]:
    student, tracker = island_student(brain, wording, kinds, seed)
    return list(lesson(Tutor(brain, Memory(seed)), student, tracker, lines))


def island_student(
    brain: Brain, wording: Wording, kinds: Mapping[str, Kind], seed: int
) -> tuple[Student, Tracker | None]:
    """Seats vary as real ones do: no tracker, a mouse, or a game that reports little."""
    rng = random.Random(seed)
    kind = rng.choice(list(kinds.values()))
    setup = Setup(says_typing=rng.random() < 0.7, says_reading=rng.random() < 0.6, steady=rng.random() < 0.2)
    if setup.steady and rng.random() < 0.5:
        setup = Setup(says_typing=False, says_reading=False, steady=True, pace=rng.choice([0, 0.2]))
    island = Island(seed)
    if rng.random() < 0.25:
        island = Island.from_json(island.to_json(), new_day=True)
    tracker = Tracker(kind, seed) if rng.random() < 0.8 else None
    return Student(brain.knowledge.scenario, wording, kind, seed, island, setup), tracker


def chat(
    brain: Brain, wording: Wording, kinds: Mapping[str, Kind], seed: int, lines: int
) -> list[JudgedTurn]:
    """A conversation with no game and no gaze, at a person's pace or a script's."""
    rng = random.Random(seed)
    setup = Setup(says_typing=rng.random() < 0.3, pace=rng.choice([0, 0, 0.3, 1, 1]))
    student = Student(brain.knowledge.scenario, wording, rng.choice(list(kinds.values())), seed, None, setup)
    memory = Memory(seed, task=TaskState(day=rng.choice([1, 1, 1, 2, 3])))
    return list(lesson(Tutor(brain, memory), student, None, lines))


def as_dialogue(turns: Sequence[JudgedTurn]) -> Dialogue | None:
    gated = [
        LabelledTurn(
            turn.features,
            np.eye(3, dtype=np.float32)[[label(fault) for fault in turn.faults]],
            turn.decision.spoken[-1] if turn.decision.spoken else None,
        )
        for turn in turns
        if turn.decision.candidates[-1].move not in FIXED
    ]
    return Dialogue.of(gated) if any(turn.spoken is not None for turn in gated) else None
