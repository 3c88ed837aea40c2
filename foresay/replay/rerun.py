"""Running a recorded session through the tutor again, and comparing each decision with the record."""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from foresay.agent import gate
from foresay.agent.brain import Brain
from foresay.agent.decision import Decision
from foresay.agent.tutor import Deliberation, Tutor
from foresay.errors import ForesayError
from foresay.events import Text
from foresay.replay.assets import recipe_of
from foresay.replay.reader import open_session
from foresay.replay.record import Entry, Header

TOLERANCE = 0.02  # Another CPU's rounding moves a probability by less than this.


@dataclass(frozen=True)
class Change:
    session: str
    at: float
    line: str | None
    recorded: str | None
    replayed: str | None


@dataclass
class Report:
    sessions: int = 0
    turns: int = 0
    near_ties: int = 0
    largest_drift: float = 0  # In any probability.
    changes: list[Change] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)


def follow(tutor: Tutor, entries: Iterable[Entry]) -> Iterator[tuple[Entry, Deliberation | None]]:
    """Each entry with what the tutor makes of it now. What was really said always becomes its history."""
    for entry in entries:
        deliberation = tutor.deliberate(entry.event, entry.at)
        if entry.decision:
            tutor.commit(deliberation, entry.decision)
        yield entry, deliberation


def replay(paths: Iterable[Path], encoder: str | None = None) -> Report:
    report = Report()
    brains: dict[tuple[str, str, float], Brain] = {}

    def brain_for(path: Path, header: Header) -> Brain:
        key = (header.scenario, header.model, header.max_risk)
        if key not in brains:
            brains.clear()  # Sessions come in order of time, so one at a time is enough.
            brains[key] = recipe_of(path, header).load(encoder)
        return brains[key]

    for path in paths:
        try:
            with open_session(path) as session:
                tutor = Tutor(brain_for(path, session.header), session.start())
                compare = functools.partial(_compare, report, path.name, tutor.brain.max_risk)
                for entry, deliberation in follow(tutor, session.entries()):
                    compare(entry, deliberation)
            report.sessions += 1
        except ForesayError as error:
            report.unreadable.append(str(error))
    return report


def _compare(report: Report, name: str, max_risk: float, entry: Entry, now: Deliberation | None) -> None:
    recorded, replayed = entry.decision, now.decision if now else None
    report.turns += bool(recorded and recorded.utterance)
    drift = _drift(recorded, replayed)
    report.largest_drift = max(report.largest_drift, drift or 0)
    if _said(recorded) == _said(replayed):
        return
    close = drift is not None and drift <= TOLERANCE
    if close and recorded and now and _near_tie(recorded, now, max_risk):
        report.near_ties += 1
        return
    line = entry.event.text if isinstance(entry.event, Text) else None
    report.changes.append(Change(name, entry.at, line, _said(recorded)[0], _said(replayed)[0]))


def _near_tie(recorded: Decision, now: Deliberation, max_risk: float) -> bool:
    """The choice differs, but the recorded scores would still lead to the recorded one."""
    by_record = gate.choose(recorded.candidates, recorded.probabilities, now.features, max_risk)
    return recorded.spoken == by_record != now.decision.spoken


def _drift(recorded: Decision | None, replayed: Decision | None) -> float | None:
    if recorded is None or replayed is None or recorded.candidates != replayed.candidates:
        return None
    return float(np.abs(np.subtract(recorded.probabilities, replayed.probabilities)).max())


def _said(decision: Decision | None) -> tuple[str | None, ...]:
    utterance = decision.utterance if decision else None
    return (utterance.text, utterance.kind, utterance.topic) if utterance else (None,)
