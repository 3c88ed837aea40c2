"""What a scenario's files may hold. docs/scenarios.md explains each field to authors."""

import re
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from foresay.agent.scenario.conditions import parse_condition
from foresay.events import MAX_TEXT_CHARS

FORMAT = 1
SAFETY_TOPIC = "safety.concern"

Behaviour = Literal["answer", "chat", "ack", "hint", "recap", "identify", "confused", "quiet", "resume"]
Act = Literal["yes", "no", "first", "second", "third", "last", "missed", "puzzled", "unsure", "pointing"]
WordingName = Literal[
    "offer_one",
    "offer_many",
    "rephrase",
    "redirect",
    "ask_teacher",
    "which",
    "which_of",
    "unknown_object",
    "sorry",
    "again",
    "reminder",
    "also",
    "quote",
    "no_more",
    "unsure",
    "safety",
    "safety_follow_up",
]


def _as_list(value: object) -> object:
    """One item may stand without a dash, and a heading with nothing under it is an empty list."""
    return [] if value == "" else [value] if isinstance(value, str | dict) else value


def _checked_condition(text: str) -> str:
    parse_condition(text)
    return text


T = TypeVar("T")
Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
Sentence = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_CHARS)]
Conditions = Many[Annotated[str, AfterValidator(_checked_condition)]]


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)


class Reply(Strict):
    say: Sentence
    when: Conditions = ()

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        return {"say": value} if isinstance(value, str) else value


class ExpectedAnswer(Strict):
    examples: Annotated[Many[Sentence], Field(min_length=1)]
    replies: Annotated[Many[Reply], Field(min_length=1)]


class Expects(Strict):
    answers: Many[ExpectedAnswer] = ()
    otherwise: Annotated[Many[Reply], Field(min_length=1)]


class Topic(Strict):
    label: str = ""
    examples: Many[Sentence] = ()
    replies: Many[Reply] = ()
    simple: Reply | None = None
    follow_ups: dict[str, Reply] = Field(default_factory=dict)
    does: Behaviour = "answer"
    expects: Expects | None = None

    @property
    def is_plain(self) -> bool:
        return self.does == "answer" and self.expects is None


class Thing(Strict):
    name: Sentence
    aliases: Many[Sentence] = ()
    replies: Annotated[Many[Reply], Field(min_length=1)]
    topic: str | None = None


class Passage(Strict):
    topic: str
    text: Sentence


class Reading(Strict):
    title: Sentence
    passages: Many[Passage]


class Fact(Strict):
    event: Annotated[Many[Sentence], Field(min_length=1)]
    where: dict[str, Many[str]] = Field(default_factory=dict)
    collect: str | None = None
    latest: str | None = None


class Step(Strict):
    id: Sentence
    done_when: Annotated[Conditions, Field(min_length=1)]
    hints: Annotated[Many[Reply], Field(min_length=1)]


class Trigger(Strict):
    id: Sentence
    after: str | None = None
    when: Conditions = ()
    replies: Many[Reply] = ()
    hint: bool = False
    times: Annotated[int, Field(ge=0)] = 1
    expects: Expects | None = None


class Solution(Strict):
    """What a generated reply must not give away."""

    topics: Many[str] = ()
    terms: Many[Sentence] = ()
    cues: Many[Sentence] = ()


class Scenario(Strict):
    """One file of a scenario, or all of them merged."""

    format: int = FORMAT
    title: Sentence = "this lesson"
    agent: Sentence = "Pip"
    suggestions: Many[str] = ()
    without: Many[str] = ()
    topics: dict[str, Topic] = Field(default_factory=dict)
    off_topic: Many[Sentence] = ()
    aspects: dict[str, Many[Sentence]] = Field(default_factory=dict)
    acts: dict[Act, Many[Sentence]] = Field(default_factory=dict)
    slang: dict[str, str] = Field(default_factory=dict)
    wording: dict[WordingName, Annotated[Many[Reply], Field(min_length=1)]] = Field(default_factory=dict)
    objects: dict[str, Thing] = Field(default_factory=dict)
    readings: dict[str, Reading] = Field(default_factory=dict)
    facts: dict[str, Fact] = Field(default_factory=dict)
    steps: Many[Step] = ()
    triggers: Many[Trigger] = ()
    solution: Solution = Solution()

    def label(self, topic: str) -> str:
        return self.topics[topic].label or re.sub(r"[_.\s]+", " ", topic)


Path = tuple[str | int, ...]


def walk(node: object, path: Path = ()) -> list[tuple[Path, Strict]]:
    """Every entry under `node`, with the keys and positions that lead to it."""
    if isinstance(node, Strict):
        return [(path, node), *(found for name, value in node for found in walk(value, (*path, name)))]
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, tuple) else ()
    return [
        found for key, value in children if not isinstance(value, str) for found in walk(value, (*path, key))
    ]
