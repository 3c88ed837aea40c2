"""Candidates that the retrieval sources add to the authored ones."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from foresay.agent import topics
from foresay.agent.brain import Brain
from foresay.agent.decision import Proposal, SourceName
from foresay.agent.responses import match_in_context
from foresay.agent.retrieval import ExampleIndex, Indexed, ReplyIndex
from foresay.agent.turn import Turn
from foresay.agent.voice import Said
from foresay.models.features import Match

EACH = 3  # From a source, as many as the matcher's topics.


def propose_retrieved(turn: Turn, brain: Brain, authored: Sequence[Proposal]) -> list[Proposal]:
    """A wording that is already a candidate stays with the source that proposed it first."""
    found: list[Proposal] = []
    if turn.repeats:  # Retrieval would only bring back the answer that has just failed.
        return found
    if brain.examples:
        found += _from("examples", _by_example(turn, brain.examples))
    if brain.replies:
        found += _from("neural", _by_similarity(turn, brain.replies))
    known = {each.candidate.text for each in authored} if found else set()
    fresh = []
    for each in found:
        if each.candidate.text not in known:
            known.add(each.candidate.text)
            fresh.append(each)
    return fresh


def _from(source: SourceName, proposals: Iterable[Proposal]) -> list[Proposal]:
    return [
        Proposal(replace(candidate, source=source), evidence)
        for candidate, evidence in itertools.islice(proposals, EACH)
    ]


def _by_example(turn: Turn, index: ExampleIndex) -> Iterator[Proposal]:
    for name, score in index.best(turn.line, EACH):
        match = match_in_context(turn, turn.line, name, confidence=score)
        yield from itertools.islice(topics.on_topic(turn, name, turn.line, match), 1)


def _by_similarity(turn: Turn, index: ReplyIndex) -> Iterator[Proposal]:
    for found, cosine in index.ranked(turn.line):
        match = match_in_context(turn, turn.line, found.topic, confidence=cosine)
        if turn.voice.scenario.topics[found.topic].is_plain:
            yield from _as_it_stands(turn, found, match)
        else:  # A hint, a recap or a question is only right when its topic says so.
            yield from itertools.islice(topics.on_topic(turn, found.topic, turn.line, match), 1)


def _as_it_stands(turn: Turn, found: Indexed, match: Match) -> Iterator[Proposal]:
    voice, name, text = turn.voice, found.topic, found.reply.say
    options = (
        [voice.phrase("quote", reading=found.reading).then(Said((text,), text))]
        if found.reading
        else [voice.owned_if_repeated(said) for said in voice.usable([found.reply])]
    )
    for said in options:
        yield voice.propose("answer", said, match, turn.line, topic=name, subject=name, aspect=found.aspect)
