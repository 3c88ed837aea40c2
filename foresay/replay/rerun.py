"""Running a recorded session through the tutor again, and comparing each decision with the record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from foresay.agent import gate
from foresay.agent.brain import Brain, Policy
from foresay.agent.decision import Decision
from foresay.agent.tutor import Deliberation, Tutor
from foresay.errors import ForesayError
from foresay.events import Text
from foresay.replay.assets import recipe_of
from foresay.replay.reader import SessionReader, open_session
from foresay.replay.record import Entry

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
        if tutor.brain.generative and isinstance(entry.event, Text) and entry.decision is None:
            tutor.hold(entry.event, entry.at)
            yield entry, None
            continue
        deliberation = tutor.deliberate(entry.event, entry.at)
        if entry.decision:
            tutor.commit(deliberation, entry.decision)
        yield entry, deliberation


class Brains:
    """Makes the Brain that a session ran with. Sessions come in order of time, so only the last is kept."""

    def __init__(self, encoder: str | None = None) -> None:
        self._encoder = encoder
        self._last: dict[tuple[str, str, Policy], Brain] = {}

    def tutor_for(self, session: SessionReader) -> Tutor:
        header = session.header
        key = (header.scenario, header.model, header.policy)
        if key not in self._last:
            self._last = {key: recipe_of(session.path, header).load(self._encoder)}
        return Tutor(self._last[key], session.start())


def replay(paths: Iterable[Path], encoder: str | None = None) -> Report:
    report, brains = Report(), Brains(encoder)
    for path in paths:
        try:
            with open_session(path) as session:
                tutor = brains.tutor_for(session)
                for entry, deliberation in follow(tutor, session.entries()):
                    _compare(report, path.name, tutor.brain, entry, deliberation)
            report.sessions += 1
        except ForesayError as error:
            report.unreadable.append(str(error))
    return report


def _compare(report: Report, name: str, brain: Brain, entry: Entry, now: Deliberation | None) -> None:
    recorded, replayed = entry.decision, now.decision if now else None
    report.turns += bool(recorded and recorded.utterance)
    drift = _drift(recorded, replayed)
    report.largest_drift = max(report.largest_drift, drift or 0)
    if _said(recorded) == _said(replayed):
        return
    close = drift is not None and drift <= TOLERANCE
    if close and recorded and now and _near_tie(recorded, now, brain):
        report.near_ties += 1
        return
    line = entry.event.text if isinstance(entry.event, Text) else (now and now.context.line) or None
    report.changes.append(Change(name, entry.at, line, _said(recorded)[0], _said(replayed)[0]))


def _near_tie(recorded: Decision, now: Deliberation, brain: Brain) -> bool:
    """The choice differs, but the recorded scores would still lead to the recorded one."""
    by_record = gate.choose(recorded.candidates, recorded.probabilities, now.features, brain)
    return recorded.spoken == by_record != now.decision.spoken


def _drift(recorded: Decision | None, replayed: Decision | None) -> float | None:
    if recorded is None or replayed is None or recorded.candidates != replayed.candidates:
        return None
    return float(np.abs(np.subtract(recorded.probabilities, replayed.probabilities)).max())


def _said(decision: Decision | None) -> tuple[str | None, ...]:
    utterance = decision.utterance if decision else None
    return (utterance.text, utterance.kind, utterance.topic) if utterance else (None,)
