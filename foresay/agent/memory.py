"""All that a tutor knows of one session. It is plain data, so it can be saved and restored."""

import math
from dataclasses import dataclass, field
from typing import Self

from pydantic import ConfigDict, TypeAdapter

from foresay.agent.attention import Attention
from foresay.agent.decision import Candidate
from foresay.agent.machine import State
from foresay.agent.task import TaskState
from foresay.models.features import Spoken

NEVER = -math.inf


@dataclass(frozen=True)
class Waiting:
    """A line whose answer waits for a language model."""

    id: str
    text: str
    at: float


@dataclass
class Memory:
    __pydantic_config__ = ConfigDict(ser_json_inf_nan="constants")

    seed: int = 0
    now: float = 0
    task: TaskState = field(default_factory=TaskState)
    attention: Attention = field(default_factory=Attention)

    state: State = "listening"
    detector_state: list[float] = field(default_factory=list)
    utterances: int = 0
    last: Candidate | None = None
    last_at: float = NEVER
    repairs: int = 0  # In a row.
    said: dict[str, int] = field(default_factory=dict)  # Authored text, and the utterance it was last in.

    exchange: list[Spoken] = field(default_factory=list)
    lines: int = 0
    line: str = ""  # The student's last line, normalised.
    line_at: float = NEVER
    mood: float = 0
    question: str = ""  # The last line that asked something, rather than commenting on a reply.
    rejected: list[str] = field(default_factory=list)  # Topics and objects that `question` was not about.
    focus: Candidate | None = None  # The last real answer: what "it" and "why?" refer to.
    focus_at: float = NEVER
    waiting: Waiting | None = None

    quiet: bool = False  # The student asked for no prompts.
    paused: bool = False  # A disclosure stopped prompts for the rest of the session.
    prompts: dict[str, int] = field(default_factory=dict)
    prompt_at: float = NEVER
    held_at: float = NEVER
    due: dict[str, tuple[float, int]] = field(
        default_factory=dict
    )  # Trigger, and its event's time and number.

    def to_json(self) -> bytes:
        return _ADAPTER.dump_json(self)

    @classmethod
    def from_json(cls, data: bytes | str) -> "Memory":
        return _ADAPTER.validate_json(data)

    def carried_over(self, seed: int, *, new_day: bool) -> Self:
        """What the same student's next session starts from."""
        task = TaskState(day=self.task.day + new_day, facts=dict(self.task.facts))
        seen = {name: None for name, seconds in self.attention.unseen_s.items() if seconds is None}
        return type(self)(seed=seed, task=task, attention=Attention(unseen_s=dict(seen)))


_ADAPTER = TypeAdapter(Memory)
