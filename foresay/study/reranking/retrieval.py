"""The paper's example-based system on a scenario: the candidates answer the examples that BM25 finds."""

import hashlib
import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from foresay.agent.brain import Brain
from foresay.agent.machine import FIXED
from foresay.agent.memory import Memory
from foresay.agent.topics import on_topic
from foresay.agent.turn import Turn
from foresay.agent.tutor import Tutor
from foresay.agent.voice import Voice
from foresay.errors import ForesayError
from foresay.events import Text
from foresay.models.bm25 import Bm25
from foresay.models.detector import NB, B
from foresay.models.features import Evidence
from foresay.study.corpus.conversation import Conversation, Moment
from foresay.study.progress import Progress, silent
from foresay.study.reranking.chats import words_of
from foresay.study.reranking.rated import Rated, RatedSet, as_shares_of_best
from foresay.tables import read_table

TOP = 10
MAX_CHARS = 2000  # The protocol's limit.
OUT_OF_SCOPE = "none"


class Asked(NamedTuple):
    text: str
    topics: Collection[str]  # Those whose replies are right. Empty if the line is out of scope.


def read_lines(path: Path, known: Collection[str]) -> list[Asked]:
    lines = []
    for place, cells in read_table(path, {"text": ("line",), "topics": ()}):
        if not 0 < len(cells["text"]) <= MAX_CHARS:
            raise ForesayError(f"{place}: the text must have from 1 to {MAX_CHARS:,} characters.")
        lines.append(Asked(cells["text"], set(re.findall(r"[\w.\-]+", cells["topics"])) - {OUT_OF_SCOPE}))
    if not any(topic in known for line in lines for topic in line.topics):
        raise ForesayError(f"{path} names none of the scenario's topics. Is --scenario the right one?")
    return lines


def retrieved(lines: Sequence[Asked], brain: Brain, progress: Progress = silent) -> RatedSet:
    """Each line is the first of a fresh session."""
    topics = brain.knowledge.scenario.topics
    names = [name for name, topic in topics.items() if topic.examples]
    index = Bm25([words_of(example) for name in names for example in topics[name].examples])
    starts = np.cumsum([0, *(len(topics[name].examples) for name in names[:-1])])
    items = []
    for done, line in enumerate(lines, 1):
        best = as_shares_of_best(np.maximum.reduceat(index.scores(words_of(line.text)), starts))
        ranked = {names[at]: best.item(at) for at in np.argsort(-best, kind="stable")}
        if item := _rated(line, ranked, brain):
            items.append(item)
        progress("Retrieving", done, len(lines))
    notes = []
    if skipped := len(lines) - len(items):
        notes.append(f"Lines left out because safeguarding answers them or no reply applies: {skipped:,}.")
    if unknown := sorted({topic for line in lines for topic in line.topics} - set(topics)):
        notes.append(f"The scenario lacks {len(unknown):,} of the topics named, such as {unknown[0]}.")
    return RatedSet(items, "scenario", f"BM25 over the scenario's examples, top {TOP} topics", tuple(notes))


def _rated(line: Asked, ranked: dict[str, float], brain: Brain) -> Rated | None:
    seen = Tutor(brain).deliberate(Text(id="1", text=line.text), 0)
    if seen is None or seen.decision.candidates[-1].move in FIXED:
        return None
    turn = Turn(Voice(brain.knowledge, Memory()), line.text, 0)
    replies = dict(itertools.islice(_replies(turn, ranked), TOP))
    if not replies:
        return None
    shares = np.eye(3, dtype=np.float32)[[NB if name in line.topics else B for name in replies]]
    digest = hashlib.sha256(line.text.encode()).hexdigest()[:16]
    moment = Moment("1", seen.context, list(replies.values()), shares, None)
    conversation = Conversation(digest, digest, f"line {digest}", "", False, [moment])
    return Rated(conversation, np.array([ranked[name] for name in replies], np.float32))


def _replies(turn: Turn, names: Collection[str]) -> Iterator[tuple[str, Evidence]]:
    for name in names:
        if proposal := next(on_topic(turn, name, turn.line, turn.knowledge.match(turn.line, name)), None):
            yield name, proposal.evidence
