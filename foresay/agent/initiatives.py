"""Moves that the agent makes unasked, and the rules that ration them."""

from collections.abc import Iterator

from foresay.agent.decision import Proposal
from foresay.agent.memory import Memory
from foresay.agent.scenario.conditions import all_hold
from foresay.agent.scenario.schema import Trigger
from foresay.agent.voice import ON_TIME, Voice
from foresay.models.features import Match, Timeliness, age

MAX_PROMPTS = 15  # In a session: one every three minutes of a lesson.
GAP_S = 60.0  # Between prompts.
GAP_AFTER_EVENT_S = 20.0  # A prompt about what the student has just done cannot wait as long.
DUE_S = 40.0  # After this, such a prompt is dropped.
AFTER_UTTERANCE_S = 5.0
AFTER_HOLDING_S = 3.0  # Before the detector is asked again about a prompt that it held back.


def may_speak_up(memory: Memory) -> bool:
    now, attention = memory.now, memory.attention
    return not (
        memory.quiet
        or memory.paused
        or memory.waiting
        or memory.state != "listening"
        or now - memory.last_at < AFTER_UTTERANCE_S
        or now - memory.held_at < AFTER_HOLDING_S
        or now - memory.prompt_at < GAP_AFTER_EVENT_S
        or sum(memory.prompts.values()) >= MAX_PROMPTS
        or attention.typing(now)
        or attention.reading(now)
    )


def propose_initiatives(voice: Voice) -> Iterator[Proposal]:
    for trigger in voice.scenario.triggers:
        timeliness = _timeliness(voice.memory, trigger)
        if timeliness is not None and all_hold(trigger.when, voice.fact):
            yield from _prompts(voice, trigger, timeliness)


def _timeliness(memory: Memory, trigger: Trigger) -> Timeliness | None:
    """None if the ration does not allow this trigger now."""
    if memory.prompts.get(trigger.id, 0) >= trigger.times:
        return None
    if trigger.after is None:
        return ON_TIME if memory.now - memory.prompt_at >= GAP_S else None
    at, action = memory.due.get(trigger.id, (-DUE_S, 0))
    if memory.now - at >= DUE_S:
        return None
    return Timeliness(age(memory.now - at), min(memory.task.actions - action, 5) / 5)


def _prompts(voice: Voice, trigger: Trigger, timeliness: Timeliness) -> Iterator[Proposal]:
    options = voice.freshest(voice.usable(trigger.replies))[:1]
    topic = voice.knowledge.doing("hint") if trigger.hint else None
    if trigger.hint:
        options = [said.then(hint) for said in options for hint in voice.next_hints()]
    for said in options:
        yield voice.propose(
            "prompt",
            said,
            Match(confidence=1, cued=trigger.hint),
            timeliness=timeliness,
            topic=topic,
            subject=topic,
            trigger=trigger.id,
            asks=trigger.expects is not None,
        )
