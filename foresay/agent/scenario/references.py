"""Mistakes that show only once a scenario's files are put together: names that lead nowhere, and gaps."""

from collections.abc import Collection, Iterator

from foresay.agent.scenario import schema
from foresay.agent.scenario.conditions import parse_condition, placeholders
from foresay.agent.scenario.document import Document, suggest
from foresay.agent.scenario.schema import Path, Scenario

# Fitting takes memory in the square of the examples: 1.2 GB at this limit.
MAX_EXAMPLES = 12_000
MAX_TOPICS = 500

UNSEEN = "unseen_s."
BUILT_IN_FACTS = ("agent", "title", "day", "session_s", "idle_s", "stuck_s", "lines", "step", "progress")
WORDING_FACTS = ("options", "reading")

Found = Iterator[tuple[Path, str]]


def find_mistakes(parts: list[tuple[Document, Scenario]], common: Scenario, whole: Scenario) -> list[str]:
    mistakes = [
        document.mistake(path, message)
        for document, part in parts
        for where, entry in schema.walk(part)
        for path, message in _check(where, entry, common, whole)
    ]
    examples = len(whole.off_topic) + sum(len(topic.examples) for topic in whole.topics.values())
    for count, limit, what in (
        (examples, MAX_EXAMPLES, "examples"),
        (len(whole.topics), MAX_TOPICS, "topics"),
    ):
        if count > limit:
            mistakes.append(
                f"scenario.yaml:1: {count:,} {what}, built-in ones included; the limit is {limit:,}."
            )
    return mistakes


def _check(path: Path, entry: schema.Strict, common: Scenario, whole: Scenario) -> Found:
    match entry:
        case Scenario():
            for index, name in enumerate(entry.suggestions):
                yield from _known(("suggestions", index), name, whole.topics, "topic")
            for index, name in enumerate(entry.without):
                yield from _known(("without", index), name, common.topics, "built-in topic")
        case schema.Solution():
            for index, name in enumerate(entry.topics):
                yield from _known((*path, "topics", index), name, whole.topics, "topic")
        case schema.Topic() if path[-1] in whole.topics:
            yield from _check_topic(path, entry, whole)
        case schema.Thing() | schema.Passage() if entry.topic:
            yield from _known((*path, "topic"), entry.topic, whole.topics, "topic")
        case schema.Reply():
            yield from _check_facts(path, entry.when, whole)
            for name in (name for part in entry.say.split("{{") for name in placeholders(part)):
                if path[0] != "wording" or name not in WORDING_FACTS:
                    yield from _check_fact(path, name, whole, " For a plain brace, write {{.")
        case schema.Fact():
            if entry.collect and entry.latest:
                yield path, "a fact takes `collect` or `latest`, not both."
            if path[-1] in BUILT_IN_FACTS:
                yield path, f"`{path[-1]}` is a built-in fact. Choose another name."
        case schema.Step():
            yield from _check_facts((*path, "done_when"), entry.done_when, whole)
            yield from _unique(path, entry.id, [step.id for step in whole.steps])
            if any(parse_condition(each).fact in ("step", "progress") for each in entry.done_when):
                yield (
                    (*path, "done_when"),
                    "`step` and `progress` come from `done_when`, so it cannot use them.",
                )
        case schema.Trigger():
            yield from _check_facts((*path, "when"), entry.when, whole)
            yield from _unique(path, entry.id, [trigger.id for trigger in whole.triggers])
            if entry.times and not entry.replies:
                yield path, f"trigger `{entry.id}` has no `replies`."


def _check_topic(path: Path, entry: schema.Topic, whole: Scenario) -> Found:
    name = str(path[-1])
    topic = whole.topics[name]
    if name == schema.SAFETY_TOPIC:
        yield (
            path,
            f"`{name}` is the safeguarding screen's. To change its words, set `safety` under `wording`.",
        )
    if not topic.examples:
        yield path, f"topic `{name}` has no `examples`. Add a few things that a student might type."
    if not topic.replies and topic.does != "identify":
        yield path, f"topic `{name}` has no `replies`."
    for aspect in entry.follow_ups:
        yield from _known((*path, "follow_ups", aspect), aspect, whole.aspects, "aspect")


def _check_facts(path: Path, conditions: tuple[str, ...], whole: Scenario) -> Found:
    for index, condition in enumerate(conditions):
        yield from _check_fact((*path, index), parse_condition(condition).fact, whole)


def _check_fact(path: Path, name: str, whole: Scenario, advice: str = "") -> Found:
    if name.startswith(UNSEEN):
        yield from _known(path, name.removeprefix(UNSEEN), whole.objects, "object")
    else:
        yield from _known(path, name, [*whole.facts, *BUILT_IN_FACTS], "fact", advice)


def _known(path: Path, name: str, known: Collection[str], what: str, advice: str = "") -> Found:
    if name not in known:
        yield path, f"there is no {what} `{name}`.{suggest(name, list(known)) or advice}"


def _unique(path: Path, name: str, names: list[str]) -> Found:
    if names.count(name) > 1:
        yield path, f"the id `{name}` is used more than once."
