"""One student's tutor: an event in, a decision out. It does no I/O, and time reaches it only with events."""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from foresay.agent import gate, generative, machine
from foresay.agent.brain import Brain
from foresay.agent.context import context_of
from foresay.agent.decision import Candidate, Decision, Proposal
from foresay.agent.initiatives import may_speak_up, propose_initiatives
from foresay.agent.machine import FIXED, REPAIRS, kind_of
from foresay.agent.memory import Memory, Waiting
from foresay.agent.repairs import propose_repairs
from foresay.agent.responses import propose_responses
from foresay.agent.retrieved import propose_retrieved
from foresay.agent.scenario.schema import SAFETY_TOPIC, WordingName
from foresay.agent.turn import Turn
from foresay.agent.voice import Voice
from foresay.events import (
    Event,
    Fixation,
    GameEvent,
    GazeStatus,
    Generated,
    Look,
    Reading,
    Scene,
    Text,
    Tick,
    Typing,
    Utterance,
)
from foresay.models import features
from foresay.models.encoder import Floats
from foresay.models.features import Match, Move, Spoken
from foresay.models.sentiment import sentiment

LAPSE_S = 90.0  # After this long, a question that the agent asked is no longer open.
MAX_SAID = 500  # More utterances than a lesson holds.


@dataclass(frozen=True)
class Deliberation:
    """A decision that has not yet changed the tutor, with what the detector saw and gave."""

    decision: Decision
    context: features.Context
    evidence: Sequence[features.Evidence]
    features: Floats
    states: Floats


class Tutor:
    def __init__(self, brain: Brain, memory: Memory | None = None) -> None:
        self.brain = brain
        self.memory = memory or Memory()
        self._scenario = brain.knowledge.scenario

    def handle(self, event: Event, at: float) -> Decision | None:
        """Take an event that happened `at` seconds into the session."""
        deliberation = self.deliberate(event, at)
        if deliberation is None:
            return None
        self.commit(deliberation, deliberation.decision)
        return deliberation.decision

    def deliberate(self, event: Event, at: float) -> Deliberation | None:
        """Take the event in, and decide without yet speaking. `commit` must follow."""
        self._observe(event, at)
        if isinstance(event, Text):
            return self._respond(event, at)
        if isinstance(event, Generated):
            return self._resume(event)
        if isinstance(event, Tick) and may_speak_up(self.memory):
            voice = Voice(self.brain.knowledge, self.memory)
            if proposals := list(propose_initiatives(voice)):
                return self._weigh(voice, proposals)
        return None

    def request_for(self, message: Text, at: float) -> generative.Request | None:
        """What to ask a language model about this line, if anything. It changes nothing."""
        trial = Tutor(self.brain, copy.deepcopy(self.memory))
        deliberation = trial.deliberate(message, at)
        if deliberation is None or deliberation.decision.alert:
            return None
        turn = Turn(Voice(self.brain.knowledge, self.memory), message.text, at)
        chosen = generative.open_to_rewording(turn, deliberation.decision)
        return generative.request_for(turn, chosen, message.id) if chosen else None

    def hold(self, message: Text, at: float) -> None:
        """Take a line in place of `handle`, and answer it on a `Generated`, which must precede the next line."""
        self._observe(message, at)
        self.memory.waiting = Waiting(message.id, message.text, at)

    def commit(self, deliberation: Deliberation | None, decision: Decision) -> None:
        """Say what `decision` says. In replay that is the recorded one, whatever was deliberated now."""
        memory = self.memory
        if decision.utterance is None:
            memory.held_at = memory.now
            return
        spoken = [decision.candidates[at] for at in decision.spoken]
        if (
            deliberation
            and spoken[-1].move not in FIXED
            and spoken[-1] in (own := deliberation.decision.candidates)
        ):
            memory.detector_state = deliberation.states[own.index(spoken[-1])].tolist()
        memory.utterances += 1
        memory.last_at = memory.now
        self._note(Spoken(False, decision.utterance.text))
        for candidate in spoken:
            self._remember(candidate)

    def _note(self, spoken: Spoken) -> None:
        self.memory.exchange = [*self.memory.exchange, spoken][-features.MAX_EXCHANGE :]

    def _observe(self, event: Event, at: float) -> None:
        memory, attention = self.memory, self.memory.attention
        elapsed_s = max(at - memory.now, 0)
        memory.now += elapsed_s
        attention.wait(elapsed_s, memory.now)
        if memory.state != "listening" and memory.now - memory.last_at > LAPSE_S and not attention.typing(at):
            machine.make(memory, "lapse")
        if isinstance(event, Typing | Reading) and event.type not in attention.reports:
            attention.reports.append(event.type)
        match event:
            case Fixation() | Look():
                attention.see(event, at, self._scenario)
            case GazeStatus():
                attention.tracked = event.tracked
            case Scene():
                attention.show(event, at, self._scenario)
            case Typing():
                attention.typing_at = memory.task.action_at = at
            case Reading():
                attention.panel_at, memory.task.action_at = at if event.active else None, memory.now
            case GameEvent():
                memory.task.take(event, self._scenario, memory.now)
                due = (trigger.id for trigger in self._scenario.triggers if trigger.after == event.name)
                memory.due |= dict.fromkeys(due, (memory.now, memory.task.actions))

    def _resume(self, generated: Generated) -> Deliberation | None:
        memory, attention = self.memory, self.memory.attention
        waiting, typing_at = memory.waiting, attention.typing_at
        if waiting is None or waiting.id != generated.reply_to:
            return None
        memory.waiting = None
        deliberation = self._respond(Text(id=waiting.id, text=waiting.text), waiting.at, generated)
        if typing_at is not None and typing_at > waiting.at:  # The next line has been begun meanwhile.
            attention.typing_at = typing_at
        return deliberation

    def _respond(self, message: Text, at: float, generated: Generated | None = None) -> Deliberation:
        memory = self.memory
        voice = Voice(self.brain.knowledge, memory)
        if self.brain.screen.concern_in(message.text) is not None:
            deliberation = self._weigh(voice, [_fixed(voice, "safety", "safety")], message.id)
            memory.line = memory.question = ""
        else:
            turn = Turn(voice, message.text, at)
            feeling = sentiment(message.text)
            memory.mood = features.mood_after(memory.mood, feeling)
            if not machine.allows(memory.state, "support"):  # What follows a disclosure may be more of it.
                self._note(Spoken(True, message.text))
            deliberation = self._answer(turn, message.id, feeling, generated)
            memory.line, memory.question, memory.rejected = turn.line.text, turn.question.text, turn.rejected
        memory.lines += 1
        memory.line_at, memory.attention.typing_at = at, None
        return deliberation

    def _answer(self, turn: Turn, reply_to: str, feeling: float, generated: Generated | None) -> Deliberation:
        voice, authored = turn.voice, list(propose_responses(turn))
        retrieved = propose_retrieved(turn, self.brain, authored)
        proposals = self._allowed([*authored, *retrieved, *propose_repairs(turn)], voice)
        deliberation = self._weigh(voice, proposals, reply_to, turn, feeling)
        if generated is None or not generated.texts:
            return deliberation
        passed, rejected = generative.propose_generated(
            turn, self.brain.screen, generated, deliberation.decision, proposals
        )
        if passed:  # They reword a move that the state machine has allowed.
            deliberation = self._weigh(voice, [*passed, *proposals], reply_to, turn, feeling)
        return replace(deliberation, decision=replace(deliberation.decision, rejected=rejected))

    def _allowed(self, proposals: Iterable[Proposal], voice: Voice) -> list[Proposal]:
        last = self.memory.last
        just_tried = last.move if last and last.move in REPAIRS else None
        allowed = [
            each
            for each in proposals
            if machine.allows(self.memory.state, each.candidate.move) and each.candidate.move != just_tried
        ]
        if machine.allows(self.memory.state, "support"):
            allowed.append(_fixed(voice, "support", "safety_follow_up"))
        return allowed

    def _weigh(
        self,
        voice: Voice,
        proposals: Sequence[Proposal],
        reply_to: str | None = None,
        turn: Turn | None = None,
        feeling: float = 0,
    ) -> Deliberation:
        candidates, evidence = zip(*proposals, strict=True)
        context = context_of(voice, turn, feeling)
        rows = self.brain.inputs.rows(context, evidence)
        state = np.array(self.memory.detector_state or self.brain.detector.start(), np.float32)
        probabilities, states = self.brain.detector.score(state, rows)
        if candidates[-1].move in FIXED:
            probabilities[-1] = (1, 0, 0)
        rounded = tuple(map(tuple, probabilities.astype(float).round(4).tolist()))
        spoken = gate.choose(candidates, rounded, rows, self.brain)
        risk = max((1 - rounded[at][0] for at in spoken), default=0)
        utterance = self._utter(voice, [candidates[at] for at in spoken], reply_to, risk) if spoken else None
        looked_at = next((each.object for each in candidates if each.object), None) or self._last_look()
        decision = Decision(
            candidates, rounded, spoken, utterance, self.memory.state, context.gaze, looked_at
        )
        return Deliberation(decision, context, evidence, rows, states)

    def _last_look(self) -> str | None:
        recent = reversed(self.memory.attention.glances[-20:])
        return next((each.object for each in recent if each.object and each.role != "chat"), None)

    def _utter(self, voice: Voice, spoken: list[Candidate], reply_to: str | None, risk: float) -> Utterance:
        first = spoken[0]
        return Utterance(
            id=f"{self.memory.seed % 2**32:x}-{self.memory.utterances + 1}",
            reply_to=reply_to,
            text=f"{first.text} {voice.phrase('also').pieces[0]} {spoken[1].text}"
            if spoken[1:]
            else first.text,
            kind=kind_of(first.move),
            topic=first.topic,
            p_breakdown=round(risk, 4),
            choices=tuple(choice.label for choice in first.choices),
        )

    def _remember(self, candidate: Candidate) -> None:
        memory, move = self.memory, candidate.move
        machine.make(memory, move)
        if candidate.asks:
            machine.make(memory, "ask")
        memory.last = candidate
        memory.repairs = memory.repairs + 1 if move in REPAIRS else 0
        memory.said |= dict.fromkeys(candidate.pieces, memory.utterances)
        while len(memory.said) > MAX_SAID:
            del memory.said[min(memory.said, key=memory.said.__getitem__)]
        if candidate.subject or candidate.object:
            memory.focus, memory.focus_at = candidate, memory.now
        if candidate.trigger:
            memory.prompts[candidate.trigger] = memory.prompts.get(candidate.trigger, 0) + 1
            memory.prompt_at = memory.now
            memory.due.clear()
        if move == "safety":
            memory.paused, memory.focus = True, None
        topic = self._scenario.topics.get(candidate.topic or "")
        if topic and topic.does in ("quiet", "resume"):
            memory.quiet = topic.does == "quiet"


def _fixed(voice: Voice, move: Move, wording: WordingName) -> Proposal:
    return voice.propose(move, voice.phrase(wording), Match(confidence=1), topic=SAFETY_TOPIC)
