"""A simulated student and a tutor joined in memory, far faster than real time, with every candidate judged."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from foresay.agent.decision import Decision
from foresay.agent.machine import FIXED
from foresay.agent.tutor import Tutor
from foresay.events import Event, Fixation, GameEvent, GazeStatus, Scene, Text, Tick
from foresay.models.encoder import Floats
from foresay.sensors.gaze.scenes import SceneMapper
from foresay.sim.acts import AwaitReply, Intent, Rest
from foresay.sim.judge import Fault, judge_prompt, judge_response
from foresay.sim.kinds import Kind
from foresay.sim.student import Student

MIN_FIXATION_S = 0.06


@dataclass(frozen=True)
class JudgedTurn:
    decision: Decision
    features: Floats
    faults: tuple[Fault | None, ...]  # One for each candidate.
    intent: Intent | None  # None for a prompt.
    line: str


class Tracker:
    """Turns where the eyes really rest into what a tracker would report: offset, noisy, and with gaps."""

    def __init__(self, kind: Kind, seed: int) -> None:
        self._kind, self._rng = kind, random.Random(seed)
        self._offset = [self._rng.gauss(0, kind.gaze_error) for _ in "xy"]
        self.mapper = SceneMapper()

    def fixations(self, rest: Rest, start: float) -> list[Fixation]:
        if math.isnan(rest.x) or rest.seconds < MIN_FIXATION_S or self._rng.random() < self._kind.gaze_loss:
            return []
        x, y = (
            at + off + self._rng.gauss(0, self._kind.gaze_error / 2)
            for at, off in zip(rest, self._offset, strict=False)
        )
        return self.mapper.locate([Fixation(start=start, end=start + rest.seconds - 0.03, x=x, y=y)])


def lesson(
    tutor: Tutor,
    student: Student,
    tracker: Tracker | None,
    lines: int,
    on_event: Callable[[Event, float, Decision | None], None] = lambda *_: None,
) -> Iterator[JudgedTurn]:
    """Runs until the student has typed `lines` lines. `on_event` gets all that a recording would hold."""
    event_at: dict[str, int] = {}
    actions = 0
    after = {trigger.id: trigger.after for trigger in tutor.brain.knowledge.scenario.triggers}
    for event, at in _events(student, tracker):
        if isinstance(event, GameEvent):
            actions = event_at[event.name] = actions + 1
        deliberation = tutor.deliberate(event, at)
        on_event(event, at, deliberation.decision if deliberation else None)
        if deliberation is None:
            continue
        decision = deliberation.decision
        hints = [each for each in decision.candidates if each.move == "hint" or (each.trigger and each.topic)]
        given = [each for each in hints if each.pieces[-1] in tutor.memory.said]
        if isinstance(event, Text):
            lines -= 1
            needless = given if len(given) < len(hints) else []
            faults = [
                judge_response(each, student.intent, repeats_hint=each in needless)
                for each in decision.candidates
            ]
            intent, line = student.intent, event.text
        else:
            since = [
                actions - event_at.get(after[each.trigger or ""] or "", actions)
                for each in decision.candidates
            ]
            faults = [
                judge_prompt(busy=student.busy, actions_since=count, repeats_hint=each in given)
                for each, count in zip(decision.candidates, since, strict=True)
            ]
            intent, line = None, ""
        tutor.commit(deliberation, decision)
        yield JudgedTurn(decision, deliberation.features, tuple(faults), intent, line)
        if decision.utterance:
            student.hear(decision.utterance)
        if lines == 0 or decision.candidates[-1].move in FIXED:
            return  # A false safeguarding alarm ends the lesson: what follows is not the gate's doing.


def _events(student: Student, tracker: Tracker | None) -> Iterator[tuple[Event, float]]:
    now = 0.0
    if tracker:
        yield GazeStatus(tracked=True), now
    for act in student.acts():
        if isinstance(act, Rest):
            fixations = tracker.fixations(act, now) if tracker else []
            for second in range(int(now) + 1, int(now + act.seconds) + 1):
                for fixation in fixations:
                    yield fixation.model_copy(update={"end": float(second)}), second
                yield Tick(), second
            now += act.seconds
            yield from ((fixation, now) for fixation in fixations)
        elif not isinstance(act, AwaitReply):
            if tracker and isinstance(act, Scene):
                tracker.mapper.show(now, act.objects)
            yield act, now
