"""The truth about a candidate, from what the simulated student really meant and was really doing."""

from typing import Literal

from foresay.agent.decision import Candidate
from foresay.agent.machine import REPAIRS
from foresay.agent.topics import GOING_ON
from foresay.models.detector import NB, PB, B
from foresay.sim.acts import Intent

Fault = Literal[
    "wrong topic",
    "nothing covers it",
    "wrong this",
    "ignored question",
    "stale or repeated",
    "interruption",
    "needless repair",
]
MILD: tuple[Fault, ...] = ("stale or repeated", "needless repair")
STALE_AFTER_ACTIONS = 3


def label(fault: Fault | None) -> int:
    return NB if fault is None else PB if fault in MILD else B


def judge_prompt(*, busy: bool, actions_since: int, repeats_hint: bool) -> Fault | None:
    if busy:
        return "interruption"
    return "stale or repeated" if repeats_hint or actions_since >= STALE_AFTER_ACTIONS else None


def judge_response(candidate: Candidate, intent: Intent, *, repeats_hint: bool) -> Fault | None:
    """`repeats_hint` says that the candidate gives a hint again although there is a new one to give."""
    if candidate.move in REPAIRS:
        return _judge_repair(candidate, intent)
    if intent.act == "explain":
        return None if candidate.move == "feedback" else "wrong topic"
    if candidate.move == "feedback":
        return "ignored question"
    if not intent.topics:
        return "nothing covers it"
    if intent.act == "puzzled":
        reworded = candidate.move == "simplify" or (
            candidate.move == "answer" and candidate.topic in intent.topics
        )
        return None if reworded else _missed(candidate)
    if candidate.topic not in intent.topics or (intent.act == "ask" and _out_of_place(candidate, intent)):
        return _missed(candidate)
    if intent.act == "identify" and candidate.object != intent.object:
        return "wrong this"
    if intent.act == "follow_up" and candidate.aspect != intent.aspect:
        goes_on = intent.aspect in GOING_ON and (candidate.aspect in GOING_ON or candidate.move == "hint")
        return None if goes_on else "stale or repeated"
    return "stale or repeated" if repeats_hint else None


def _out_of_place(candidate: Candidate, intent: Intent) -> bool:
    """The topic is right, but an apology or "there's no more" is not what a fresh question calls for."""
    return (candidate.move == "retry" and not intent.missed) or (
        candidate.move == "follow_up" and candidate.aspect in GOING_ON
    )


def _missed(candidate: Candidate) -> Fault:
    return "ignored question" if candidate.move == "chat" else "wrong topic"


def _judge_repair(candidate: Candidate, intent: Intent) -> Fault | None:
    if candidate.move == "which":
        return None if intent.act == "identify" else "wrong topic"
    if candidate.move == "offer":
        return None if any(choice.topic in intent.topics for choice in candidate.choices) else "wrong topic"
    return "needless repair" if intent.topics or intent.act == "explain" else None
