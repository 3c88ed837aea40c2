"""Indexes for two of Inaba and Takahashi's sources: BM25 over examples, and encoder similarity over replies."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from foresay.agent.knowledge import Knowledge, Line
from foresay.agent.scenario.schema import Reply
from foresay.models.bm25 import Bm25
from foresay.models.spelling import expand

HALF_SURE = 10.0  # BM25 has no ceiling. This score, about two rare words in common, becomes 0.5.


class ExampleIndex:
    """Each example is paired with its topic's replies."""

    def __init__(self, knowledge: Knowledge) -> None:
        scenario = knowledge.scenario
        examples = {name: topic.examples for name, topic in scenario.topics.items() if topic.examples}
        self._topics = list(examples)
        self._starts = np.cumsum([0, *map(len, examples.values())])[:-1]
        self._index = Bm25([expand(each, scenario.slang) for group in examples.values() for each in group])

    def best(self, line: Line, count: int) -> list[tuple[str, float]]:
        """The topics of the best examples, with scores from 0 to 1."""
        scores = np.maximum.reduceat(self._index.scores(line.words), self._starts)
        order = np.argsort(-scores, kind="stable")[:count].tolist()
        return [
            (self._topics[at], float(scores[at] / (scores[at] + HALF_SURE))) for at in order if scores[at]
        ]


class Indexed(NamedTuple):
    topic: str
    reply: Reply
    aspect: str | None = None
    reading: str | None = None  # The title of the reading that it is a passage of.


class ReplyIndex:
    def __init__(self, knowledge: Knowledge) -> None:
        self._entries = [each for name in knowledge.scenario.topics for each in texts_on(knowledge, name)]
        self._vectors = np.stack([knowledge.text_vectors[each.reply.say] for each in self._entries])

    def ranked(self, line: Line) -> Iterator[tuple[Indexed, float]]:
        """Every reply and passage with a positive cosine to the line, nearest first."""
        cosines = self._vectors @ line.vector
        for at in np.argsort(-cosines, kind="stable")[: np.count_nonzero(cosines > 0)]:
            yield self._entries[at], cosines.item(at)


def texts_on(knowledge: Knowledge, name: str) -> Iterator[Indexed]:
    """All that the scenario has to say on a topic."""
    topic = knowledge.scenario.topics[name]
    yield from (Indexed(name, reply) for reply in (*topic.replies, topic.simple) if reply)
    yield from (Indexed(name, reply, aspect) for aspect, reply in topic.follow_ups.items())
    for title, text in knowledge.passages.get(name, ()):
        yield Indexed(name, Reply(say=text), reading=title)
