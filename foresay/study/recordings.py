"""Simulated students' lessons as real session files with labels, for trying the tools with no data."""

import itertools
import random
import time
from importlib.metadata import version
from pathlib import Path

from foresay.agent.brain import Brain, Recipe, TutorSettings
from foresay.agent.decision import Decision
from foresay.agent.machine import FIXED
from foresay.agent.memory import Memory
from foresay.agent.tutor import Tutor
from foresay.errors import ForesayError
from foresay.events import Event
from foresay.replay import assets
from foresay.replay.labels import Label, write_labels
from foresay.replay.record import SUFFIX, Entry, Header
from foresay.replay.writer import SessionWriter
from foresay.sim.judge import label
from foresay.sim.kinds import built_in_kinds, built_in_wording
from foresay.sim.lesson import lesson
from foresay.study.progress import Progress, silent
from foresay.study.simulate import island_student

SIMULATED = "simulated"  # Their class's name, and who labelled them.
UTTERANCES = 13  # Min et al. have 1,179 from 92 students.


def record_students(
    out: Path, students: int, *, utterances: int = UTTERANCES, seed: int = 0, progress: Progress = silent
) -> list[Label]:
    """A session for each student, with the gate not acting, until the agent has spoken `utterances` times."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise ForesayError(
            f"{out} already has files in it. Choose a new folder, so that simulated students stay apart."
        )
    recipe = Recipe.of(TutorSettings(max_risk=1, reranker="none"))
    brain = recipe.load()
    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    assets.keep(out, recipe)
    labels = []
    for number in range(1, students + 1):
        header = _header(f"{SIMULATED}-{seed}-{number:04}", recipe, brain)
        labels += _record(out / f"{header.id}{SUFFIX}", header, brain, utterances)
        progress("Students", number, students)
    return labels


def _header(name: str, recipe: Recipe, brain: Brain) -> Header:
    return Header(
        id=name,
        started=time.time(),
        classroom=SIMULATED,
        seat=name,
        student=name,
        title=brain.knowledge.scenario.title,
        scenario=recipe.source.digest,
        model=recipe.model.digest,
        policy=recipe.policy,
        version=version("foresay"),
    )


def _record(path: Path, header: Header, brain: Brain, utterances: int) -> list[Label]:
    seed = random.Random(header.id).getrandbits(32)
    student, tracker = island_student(brain, built_in_wording(), built_in_kinds(), seed)
    tutor = Tutor(brain, Memory(seed))
    entries: list[Entry] = []

    def note(event: Event, at: float, decision: Decision | None) -> None:
        entries.append(Entry(at, at, event, decision))

    spoken = (turn for turn in lesson(tutor, student, tracker, utterances, note) if turn.decision.utterance)
    labels = [
        Label(turn.decision.utterance.id, label(turn.faults[turn.decision.spoken[-1]]), SIMULATED)
        for turn in itertools.islice(spoken, utterances)
        if turn.decision.utterance and turn.decision.candidates[-1].move not in FIXED
    ]
    writer = SessionWriter.create(path, header, Memory(seed))
    try:
        writer.append(entries)
        writer.save(tutor.memory, ended="bye")
    finally:
        writer.close()
    write_labels(path, labels)
    return labels
