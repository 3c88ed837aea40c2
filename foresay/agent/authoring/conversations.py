"""Conversations written as data, and played through the real tutor."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field, JsonValue

from foresay.agent.brain import Brain
from foresay.agent.scenario.document import Document
from foresay.agent.scenario.schema import Many, Sentence, Strict
from foresay.agent.scenario.source import read_text, yaml_files
from foresay.agent.tutor import Tutor
from foresay.errors import ForesayError
from foresay.events import (
    Event,
    GameEvent,
    GazeStatus,
    Kind,
    Look,
    Name,
    Reading,
    Scene,
    SceneObject,
    Text,
    Tick,
    Utterance,
)

LOOK_S = 1.5
TYPING_S = 6.0


class Expectation(Strict):
    topic: Many[str] = ()  # Any one of them.
    kind: Kind | None = None
    has: Many[str] = ()
    lacks: Many[str] = ()
    silent: bool = False


class Turn(Strict):
    """The parts of a turn happen in this order."""

    scene: Many[Name] | None = None
    event: Name | None = None
    data: dict[str, str] = Field(default_factory=dict)
    reading: bool | None = None
    look: Many[Name] = ()
    say: Sentence | None = None
    wait: Annotated[int, Field(ge=0, le=3600)] = 0
    expect: Expectation | None = None


class Conversation(Strict):
    name: Sentence
    turns: Annotated[Many[Turn], Field(min_length=1)]


class TestFile(Strict):
    conversations: Many[Conversation]


class Result(NamedTuple):
    name: str
    failure: str | None


def run_tests(folder: Path, brain: Brain) -> Iterator[Result]:
    documents = [Document(f"tests/{path.name}", read_text(path)) for path in yaml_files(folder / "tests")]
    files = [(document, document.read(TestFile)) for document in documents]
    if not any(file.conversations for _, file in files):
        raise ForesayError(
            f"There are no conversations to test. Write some in a .yaml file in {folder / 'tests'}."
        )
    for document, file in files:
        for number, conversation in enumerate(file.conversations):
            failed = _play(conversation, Tutor(brain))
            failure = failed and document.mistake(("conversations", number, "turns", failed[0]), failed[1])
            yield Result(conversation.name, failure)


def _play(conversation: Conversation, tutor: Tutor) -> tuple[int, str] | None:
    if not any(turn.expect and turn.expect != Expectation() for turn in conversation.turns):
        return 0, "no turn has an `expect`, so this conversation tests nothing."
    now = 0.0
    for number, turn in enumerate(conversation.turns):
        said: list[Utterance] = []
        for seconds, event in _events(turn):
            now += seconds
            decision = tutor.handle(event, now)
            if decision and decision.utterance:
                said.append(decision.utterance)
                if isinstance(event, Tick) and turn.expect and not _unmet(turn.expect, said):
                    break  # What was being waited for has come.
        if turn.expect and (unmet := _unmet(turn.expect, said)):
            return number, unmet
    return None


def _events(turn: Turn) -> Iterator[tuple[float, Event]]:
    """Each with the seconds that pass before it."""
    if turn.scene is not None:
        yield 0, Scene(objects=tuple(SceneObject(id=name, rect=(0, 0, 0, 0)) for name in turn.scene))
    if turn.event:
        yield 1, GameEvent(name=turn.event, data={key: _value(text) for key, text in turn.data.items()})
    if turn.reading is not None:
        yield 0, Reading(active=turn.reading)
    for name in turn.look:
        yield 0, GazeStatus(tracked=True)
        yield LOOK_S, Look(object=name, dwell_s=LOOK_S)
    if turn.say:
        yield TYPING_S, Text(text=turn.say)
    for _ in range(turn.wait):
        for name in turn.look[-1:]:
            yield 0, Look(object=name, dwell_s=1)
        yield 1, Tick()


def _value(text: str) -> JsonValue:
    return (
        int(text)
        if re.fullmatch(r"-?\d{1,15}", text)
        else float(text)
        if re.fullmatch(r"-?\d{1,15}\.\d+", text)
        else text
    )


def _unmet(expect: Expectation, said: list[Utterance]) -> str | None:
    if not said:
        return None if expect.silent else "the agent said nothing."
    last = said[-1]
    text = last.text.casefold()
    wanted = [
        *["silence"] * expect.silent,
        *[f"topic {' or '.join(expect.topic)}"] * bool(expect.topic and last.topic not in expect.topic),
        *[f"kind {expect.kind}"] * bool(expect.kind and last.kind != expect.kind),
        *(f"the words {words!r}" for words in expect.has if words.casefold() not in text),
        *(f"no {words!r}" for words in expect.lacks if words.casefold() in text),
    ]
    got = f"kind {last.kind}, topic {last.topic or 'none'}"
    return f"expected {', '.join(wanted)}, but the agent said {last.text!r} ({got})." if wanted else None
