"""Scenarios for the detector to practise in, each with student lines that its matcher has never seen.

A detector must meet the agent's real mistakes, in scenarios of every size. So most worlds keep only a few examples
of each topic and hand the rest to the students, and leave whole topics out, whose lines then have no answer.
"""

import functools
import random
from dataclasses import dataclass
from pathlib import Path

from foresay.agent.scenario.schema import Reply, Scenario, Topic
from foresay.agent.scenario.source import Source
from foresay.sim.kinds import Wording, built_in_wording
from foresay.sim.talk import NONE

PRACTICE = Path(__file__).parent / "practice"


@dataclass(frozen=True)
class World:
    common: Scenario
    own: Scenario
    wording: Wording
    has_island: bool


@functools.cache
def island() -> World:
    return World(*Source.find("island").layers(), built_in_wording(), has_island=True)


@functools.cache
def practice(name: str) -> World:
    """Many topics with ten examples each, as a stranger might write. `campus` is hard, and `homework` easy."""
    common, own = Source.find(PRACTICE / name).layers()
    lines = Wording.parse((PRACTICE / f"{name}_wording.yaml").read_text("utf-8")).topics
    small_talk = {topic: each for topic, each in built_in_wording().topics.items() if topic in common.topics}
    return World(common, own, built_in_wording().model_copy(update={"topics": small_talk | lines}), False)


def make_world(number: int, rng: random.Random) -> World:
    match number % 8:
        case 0:
            return _cut(island(), rng, keep=0.97, examples=rng.choice([30, 60, 200]), reshuffle=False)
        case 1:
            return _cut(
                island(), rng, keep=0.9, examples=rng.choice([20, 35, 60]), reshuffle=rng.random() < 0.5
            )
        case 2:
            return _cut(
                island(), rng, keep=rng.uniform(0.7, 0.9), examples=rng.choice([5, 8, 10, 14]), bare=True
            )
        case 3 | 4:
            return _cut(practice("campus"), rng, keep=rng.uniform(0.25, 1), examples=rng.choice([6, 10, 14]))
        case 5 | 6:
            return _cut(
                practice("homework"), rng, keep=rng.uniform(0.5, 1), examples=rng.choice([3, 5, 8, 12])
            )
    whole = rng.choice([island(), practice("campus"), practice("homework")])
    return _cut(whole, rng, rng.uniform(0.03, 0.25), rng.choice([1, 2, 3, 5, 10]), bare=True)


def _cut(
    world: World,
    rng: random.Random,
    keep: float,
    examples: int,
    *,
    reshuffle: bool = True,
    bare: bool = False,
) -> World:
    """A `bare` world has only what a table gives: examples and a reply, with no game and no off-topic lines."""
    names = sorted(world.own.topics)
    kept = rng.sample(names, max(2, round(keep * len(names))))
    lines = dict(world.wording.topics)
    topics: dict[str, Topic] = {}
    for name in sorted(kept):
        topic = world.own.topics[name]
        pool = [*topic.examples, *lines.get(name, [])] if reshuffle else list(topic.examples)
        rng.shuffle(pool)
        count = min(examples, len(pool) - 5 * reshuffle)
        if reshuffle:
            lines[name] = pool[count:]
        plain = Topic(
            label=topic.label,
            replies=tuple(each for each in topic.replies if not each.when)[:1] or (Reply(say="Done."),),
        )
        topics[name] = (plain if bare else topic).model_copy(update={"examples": tuple(pool[:count])})
    left_out = [line for name in names if name not in topics for line in lines.pop(name, [])]
    lines[NONE] = [*lines[NONE], *rng.sample(left_out, min(len(left_out), len(lines[NONE]) // 3))]
    own = Scenario(topics=topics) if bare else _with_only(world.own, topics)
    wording = world.wording.model_copy(update={"topics": lines})
    return World(world.common, own, wording, world.has_island and not bare)


def _with_only(own: Scenario, topics: dict[str, Topic]) -> Scenario:
    objects = {
        name: thing if thing.topic in topics else thing.model_copy(update={"topic": None})
        for name, thing in own.objects.items()
    }
    suggestions = tuple(name for name in own.suggestions if name in topics)
    return own.model_copy(update={"topics": topics, "objects": objects, "suggestions": suggestions})
