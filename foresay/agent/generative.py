"""The generative source, without its I/O: when to ask a language model, what to ask, and what to make of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from foresay.agent.decision import Candidate, Decision, Proposal, Rejected
from foresay.agent.retrieval import texts_on
from foresay.agent.screening import CONTACT, Screening, tidy
from foresay.agent.turn import Turn
from foresay.agent.voice import Said
from foresay.events import Generated
from foresay.models.features import information, length
from foresay.models.screen import Screen

NOTES = (
    2  # In a prompt, beside the authored reply. More only slow a small model, and lead it off the question.
)
MAY_BE_ABOUT_THE_CASE = 0.1  # A line with this chance of being a guess or a plea for help is not sent.
INSTRUCTION = "You are a science tutor for children. Answer in one short sentence, using only these facts:"


class Request(NamedTuple):
    """All that may reach the endpoint is in `instruction` and `prompt`: the scenario's own text, and one line."""

    reply_to: str
    topic: str
    instruction: str
    prompt: str


def open_to_rewording(turn: Turn, decision: Decision) -> Candidate | None:
    """The chosen candidate, if it is a plain answer to a plain question."""
    scenario, line = turn.voice.scenario, turn.line
    if len(decision.spoken) != 1 or turn.memory.paused or CONTACT.search(turn.text):
        return None
    chosen = decision.candidates[decision.spoken[0]]
    if chosen.move != "answer" or chosen.topic is None or chosen.topic != line.best:
        return None

    def about_the_case(name: str) -> bool:
        topic = scenario.topics[name]
        return name in scenario.solution.topics or topic.does in ("hint", "recap") or bool(topic.expects)

    doubt = sum(chance for name, chance, _ in line.ranked if about_the_case(name))
    return None if about_the_case(chosen.topic) or doubt >= MAY_BE_ABOUT_THE_CASE else chosen


def request_for(turn: Turn, chosen: Candidate, reply_to: str) -> Request:
    assert chosen.topic is not None
    others = [said for said in _material(turn, chosen.topic) if said.pieces[-1] != chosen.pieces[-1]]
    others.sort(key=lambda said: -turn.knowledge.similarity(turn.line, said.template))
    notes = "\n".join([chosen.pieces[-1], *(said.pieces[-1] for said in others[:NOTES])])
    return Request(reply_to, chosen.topic, f"{INSTRUCTION}\n{notes}", " ".join(turn.text.split()))


def propose_generated(
    turn: Turn, screen: Screen, generated: Generated, authored: Decision, proposals: Sequence[Proposal]
) -> tuple[list[Proposal], tuple[Rejected, ...]]:
    """Each text that passes the screens stands in for the authored answer, and keeps that answer's match."""
    chosen = open_to_rewording(turn, authored)
    if chosen is None or chosen.topic != generated.topic:
        return [], tuple(Rejected(text, "stale", "the answer has changed") for text in generated.texts)
    evidence = proposals[authored.spoken[0]].evidence
    material = [said.pieces[-1] for said in _material(turn, generated.topic)]
    screening = Screening(turn.knowledge, screen, material, _wordings(turn, chosen), turn.line.text)
    passed, rejected = [], []
    for text in dict.fromkeys(map(tidy, generated.texts)):
        if fault := screening.fault_in(text):
            rejected.append(Rejected(text, *fault))
            continue
        match = evidence.match._replace(
            length=length(text),
            information=information(text),
            reply_similarity=float(turn.line.vector @ screening.vector(text)),
        )
        candidate = replace(chosen, text=text, source="generative")
        passed.append(Proposal(candidate, evidence._replace(match=match, text=text)))
    return passed, tuple(rejected)


def _wordings(turn: Turn, chosen: Candidate) -> list[str]:
    """The chosen answer and, if it is a main reply, the other wordings of that."""
    assert chosen.topic is not None
    main = [said.pieces[-1] for said in turn.voice.usable(turn.voice.scenario.topics[chosen.topic].replies)]
    return main if chosen.pieces[-1] in main else [chosen.pieces[-1]]


def _material(turn: Turn, name: str) -> list[Said]:
    """The topic's passages, and those of its replies that may be said just now."""
    return [
        said
        for _, reply, _, reading in texts_on(turn.knowledge, name)
        for said in ([Said((reply.say,), reply.say)] if reading else turn.voice.usable([reply]))
    ]
