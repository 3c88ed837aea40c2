"""Turning authored replies into proposals: conditions, facts put in, and what has been said already."""

import functools
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from foresay.agent.decision import Candidate, Proposal
from foresay.agent.knowledge import Knowledge, Line
from foresay.agent.memory import Memory
from foresay.agent.scenario.conditions import Value, all_hold, fill
from foresay.agent.scenario.references import UNSEEN
from foresay.agent.scenario.schema import Reply, Step, WordingName
from foresay.models.features import Evidence, Match, Move, Referent, Timeliness, information, length

NO_REFERENT = Referent()
ON_TIME = Timeliness()


class Said(NamedTuple):
    pieces: tuple[str, ...]
    template: str  # Of the last piece, as authored.

    def then(self, more: "Said") -> "Said":
        return Said(self.pieces + more.pieces, more.template)


class Voice:
    """A view of one moment of a session. It changes nothing."""

    def __init__(self, knowledge: Knowledge, memory: Memory) -> None:
        self.knowledge = knowledge
        self.scenario = knowledge.scenario
        self.memory = memory

    @functools.cached_property
    def open_steps(self) -> list[Step]:
        """The steps still to do. Once the last is done, any that were skipped no longer matter."""
        steps = [step for step in self.scenario.steps if not all_hold(step.done_when, self.fact)]
        return steps if steps and steps[-1] is self.scenario.steps[-1] else []

    @property
    def progress(self) -> float:
        return 1 - len(self.open_steps) / len(self.scenario.steps) if self.scenario.steps else 0

    def fact(self, name: str) -> Value:
        memory, task = self.memory, self.memory.task
        if name in self.scenario.facts:
            return task.value(name, self.scenario.facts[name])
        if name.startswith(UNSEEN):
            return memory.attention.unseen_s.get(name.removeprefix(UNSEEN)) or 0
        if name == "step":
            return self.open_steps[0].id if self.open_steps else None
        if name == "progress":
            return self.progress
        plain: dict[str, Value] = {
            "agent": self.scenario.agent,
            "title": self.scenario.title,
            "day": task.day,
            "lines": memory.lines,
            "session_s": memory.now,
            "idle_s": memory.now - max(task.action_at, memory.line_at),
            "stuck_s": memory.now - task.progress_at,
        }
        return plain.get(name)

    def usable(self, replies: Iterable[Reply | None], **given: Value) -> list[Said]:
        """The replies whose conditions hold and whose facts are known, in the author's order."""
        lookup = (lambda name: given[name] if name in given else self.fact(name)) if given else self.fact
        holding = (reply.say for reply in replies if reply and all_hold(reply.when, lookup))
        return [Said((text,), say) for say in holding if (text := fill(say, lookup))]

    def freshest(self, options: Iterable[Said]) -> list[Said]:
        """Unsaid ones first, in an order that the session's seed sets; then the longest ago."""
        said, seed = self.memory.said, self.memory.seed % 2**32
        return sorted(
            options, key=lambda o: (said.get(o.pieces[-1], 0), zlib.crc32(o.template.encode(), seed))
        )

    def phrase(self, name: WordingName, **given: Value) -> Said:
        """One of the scenario's wordings for `name`; if none holds just now, the first as it stands."""
        replies = self.scenario.wording[name]
        return next(
            iter(self.freshest(self.usable(replies, **given))), Said((replies[0].say,), replies[0].say)
        )

    def repetition(self, said: Said) -> float:
        """0 if it is new, 1 if it was in the last utterance, and towards a half as that recedes."""
        last = self.memory.said.get(said.pieces[-1])
        return 0 if last is None else 0.5 + 0.5 / (1 + self.memory.utterances - last)

    def owned_if_repeated(self, said: Said) -> Said:
        """Saying the same words again within a few turns is admitted to."""
        return self.phrase("reminder").then(said) if self.repetition(said) > 0.65 else said

    def next_hints(self) -> list[Said]:
        """The current step's next hint, and the one before it as a reminder."""
        hints = self.usable(self.open_steps[0].hints) if self.open_steps else []
        given = [at for at, hint in enumerate(hints) if self.repetition(hint)]
        if not given:
            return hints[:1]
        return [*hints[given[-1] + 1 : given[-1] + 2], self.phrase("reminder").then(hints[given[-1]])]

    def propose(
        self,
        move: Move,
        said: Said,
        match: Match,
        line: Line | None = None,
        referent: Referent = NO_REFERENT,
        timeliness: Timeliness = ON_TIME,
        **about: Any,
    ) -> Proposal:
        text = " ".join(said.pieces)
        match = match._replace(
            length=length(text),
            repetition=self.repetition(said),
            information=information(said.pieces[-1]),
            reply_similarity=self.knowledge.similarity(line, said.template) if line else 0,
        )
        return Proposal(
            Candidate(move, text, said.pieces, **about), Evidence(move, match, referent, timeliness, text)
        )
