"""What the tutor weighed and what it chose. These are recorded, so they are part of the session format."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from foresay.agent.machine import State
from foresay.events import Considered, Insight, Utterance
from foresay.models.features import Evidence, Gaze, Move

SourceName = Literal["examples", "neural", "generative"]  # Beside the authored replies, which are always on.
Reason = Literal["unsafe", "malformed", "leak", "ungrounded", "stale"]


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    topic: str | None = None
    object: str | None = None


@dataclass(frozen=True, slots=True)
class Candidate:
    """One thing the tutor could say, with all that saying it would change."""

    move: Move
    text: str
    pieces: tuple[str, ...] = ()  # The authored texts that it is made of, the main one last.
    topic: str | None = None  # What the student asked.
    subject: str | None = None  # The topic that "it" would mean afterwards.
    aspect: str | None = None
    object: str | None = None
    trigger: str | None = None
    choices: tuple[Choice, ...] = ()
    asks: bool = False  # It ends in a question that the scenario expects answers to.
    part: int = 0  # 1 or 2 if it answers one of two questions in a line.
    source: Literal["authored"] | SourceName = "authored"


@dataclass(frozen=True, slots=True)
class Rejected:
    """A generated text that never reached the gate."""

    text: str
    reason: Reason
    detail: str


class Proposal(NamedTuple):
    candidate: Candidate
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Decision:
    candidates: tuple[Candidate, ...]
    probabilities: tuple[tuple[float, float, float], ...]  # NB, PB and B for each candidate.
    spoken: tuple[int, ...]  # Empty when an initiative is held back; two for two questions.
    utterance: Utterance | None
    state: State  # The state it was made in.
    gaze: Gaze
    looked_at: str | None
    rejected: tuple[Rejected, ...] = ()

    @property
    def alert(self) -> bool:
        return any(self.candidates[index].move == "safety" for index in self.spoken)

    def insight(self) -> Insight:
        considered = (
            Considered(
                text=each.text,
                move=each.move,
                topic=each.topic,
                p_breakdown=pb + b,
                spoken=at in self.spoken,
                source=each.source,
            )
            for at, (each, (_, pb, b)) in enumerate(zip(self.candidates, self.probabilities, strict=True))
        )
        utterance = self.utterance.id if self.utterance else None
        return Insight(
            utterance=utterance, state=self.state, looked_at=self.looked_at, candidates=tuple(considered)
        )
