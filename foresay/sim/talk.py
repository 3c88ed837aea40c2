"""How a simulated student converses: what they bring up, and how they take a good or a bad reply."""

import random
import re
from dataclasses import replace

from foresay.agent.scenario.schema import Scenario
from foresay.events import SceneObject, Utterance
from foresay.sim.acts import Acts, Intent
from foresay.sim.body import Body
from foresay.sim.island.rules import CHAT_OBJECT
from foresay.sim.kinds import Kind, Wording

NONE = "none"
MAX_TRIES = 3
ORDINALS = ("first", "second", "third")
TWO_QUESTIONS = 0.06
IN_TWO_MESSAGES = 0.04
FOLLOWS_UP = 0.25
PUZZLED = 0.08
EXPLAINS = 0.7


class Talk:
    def __init__(
        self, scenario: Scenario, wording: Wording, kind: Kind, body: Body, rng: random.Random
    ) -> None:
        self.intent = Intent("ask")
        self.reply: Utterance | None = None
        self._scenario, self._wording, self._kind, self._body, self._rng = scenario, wording, kind, body, rng
        self._line = ""
        self._thing: SceneObject | None = None
        self._by_behaviour: dict[str, list[str]] = {}
        for name, topic in scenario.topics.items():
            if wording.topics.get(name):
                self._by_behaviour.setdefault(topic.does, []).append(name)

    def start(self) -> Acts:
        """Brings something up, and sees it through."""
        rng, topic = self._rng, self._choose_topic()
        intent, line = Intent("ask", (topic,) * (topic != NONE)), self._line_for(topic)
        plain = intent.topics and self._scenario.topics[topic].does == "answer"
        if intent.topics and self._scenario.topics[topic].does == "identify":
            intent = replace(intent, act="identify")
        elif plain and rng.random() < TWO_QUESTIONS:
            other = rng.choice(self._by_behaviour["answer"])
            joint = rng.choice([" and ", " and ", " also ", "? and ", "? "])
            intent, line = Intent("ask", (topic, other)), line + joint + self._line_for(other)
        elif plain and rng.random() < IN_TWO_MESSAGES and len(words := line.split()) > 3:
            cut = rng.randrange(2, len(words))
            yield from self._say(" ".join(words[:cut]), intent, reads=False)
            line = " ".join(words[cut:])
        yield from self._pursue(line, intent)

    def ask_about(self, thing: SceneObject) -> Acts:
        for topic in self._by_behaviour.get("identify", [])[:1]:
            self._thing = thing
            yield from self._pursue(self._line_for(topic), Intent("identify", (topic,), object=thing.id))
            self._thing = None

    def take_prompt(self, prompt: Utterance) -> Acts:
        yield from self._body.read(CHAT_OBJECT, len(prompt.text))
        asking = (each for each in self._scenario.triggers if each.expects)
        if any(_is_one_of(prompt, [reply.say for reply in trigger.replies]) for trigger in asking):
            yield from self._explain()

    def _choose_topic(self) -> str:
        kind, groups = self._kind, self._by_behaviour
        chat = groups.get("chat", [])
        options = [
            ([NONE], kind.off_topic),
            ([*chat, *groups.get("ack", []) * 3], kind.social),
            ([name for name in chat if name == "social.insult"], kind.rude),
            (groups.get("quiet", []), 0.004),
            (groups.get("hint", []), kind.needs_hints),
            (groups.get("identify", []), 0.015),
            (groups.get("confused", []), 0.02 * (self.reply is None)),
            ([*groups.get("answer", []), *groups.get("recap", []) * 2], 0.58),
            ([name for name in groups.get("answer", []) if self._scenario.topics[name].expects], 0.04),
        ]
        names, weights = zip(*[(names, weight) for names, weight in options if names], strict=True)
        return str(self._rng.choice(self._rng.choices(names, weights)[0]))

    def _line_for(self, topic: str) -> str:
        return self._rng.choice(self._wording.topics[topic])

    def _move(self, name: str) -> str:
        return self._rng.choice(self._wording.moves[name])

    def _say(self, line: str, intent: Intent, *, reads: bool = True, clicked: bool = False) -> Acts:
        self.intent = intent
        yield from self._body.type(line if clicked else self._body.mistype(line), self._thing)
        assert self.reply is not None
        if reads:
            yield from self._body.read(CHAT_OBJECT, len(self.reply.text))

    def _pursue(self, line: str, intent: Intent) -> Acts:
        self._line = line
        yield from self._say(line, intent)
        for _ in range(MAX_TRIES):
            assert self.reply is not None
            if self.reply.kind == "safety":
                return
            if self._satisfied(self.reply, intent):
                yield from self._go_on(intent)
                return
            if self._rng.random() > self._kind.persists:
                return
            if self.reply.kind == "repair":
                yield from self._take_repair(self.reply, intent)
            else:
                yield from self._object(intent)

    def _satisfied(self, reply: Utterance, intent: Intent) -> bool:
        if reply.kind != "answer" or reply.topic not in intent.topics:
            return False
        if intent.object is None:
            return True
        return _is_one_of(reply, [each.say for each in self._scenario.objects[intent.object].replies])

    def _take_repair(self, repair: Utterance, intent: Intent) -> Acts:
        rng, scenario = self._rng, self._scenario
        name = scenario.objects[intent.object].name if intent.object else None
        wanted = [name] if name else [scenario.label(topic) for topic in intent.topics]
        if found := [at for at, label in enumerate(repair.choices) if label in wanted]:
            clicked = rng.random() < 0.4
            typed = self._move(ORDINALS[found[0]] if repair.choices[1:] else "yes")
            yield from self._say(repair.choices[found[0]] if clicked else typed, intent, clicked=clicked)
        elif name and self._thing and repair.topic:
            yield from self._body.look(self._thing, rng.uniform(0.8, 2))
            yield from self._say(name if rng.random() < 0.5 else self._move("this_one"), intent)
        elif repair.choices and rng.random() < 0.6:
            yield from self._say(self._move("no"), Intent("decline"))
        elif intent.act == "ask":
            yield from self._say(self._line_for(intent.topics[0] if intent.topics else NONE), intent)

    def _object(self, intent: Intent) -> Acts:
        """Says that the answer missed, or asks again in the same or other words."""
        again = replace(intent, missed=True)
        if self._rng.random() < 0.5:
            yield from self._say(self._move("missed"), again)
        elif intent.act == "ask" and intent.topics and self._rng.random() < 0.5:
            yield from self._say(self._line_for(intent.topics[0]), again)
        elif intent.object is None:
            yield from self._say(self._line, again)

    def _go_on(self, intent: Intent) -> Acts:
        rng = self._rng
        name = self._scenario.objects[intent.object].topic if intent.object else intent.topics[0]
        topic = self._scenario.topics.get(name or "")
        if not name or not topic or intent.topics[1:] or topic.does not in ("answer", "hint"):
            return
        if topic.expects and not intent.object:
            yield from self._explain()
        elif rng.random() < PUZZLED:
            same_again = rng.random() < 0.3 and intent.act == "ask" and topic.does == "answer"
            yield from self._say(
                self._line if same_again else self._move("puzzled"), Intent("puzzled", (name,))
            )
        elif rng.random() < FOLLOWS_UP * (1 if topic.follow_ups else 0.3):
            aspects = [
                each for each in self._wording.follow_ups if each in (*topic.follow_ups, "why", "more")
            ]
            aspect = rng.choice(aspects)
            follow_up = Intent("follow_up", (name,), aspect)
            yield from self._pursue(rng.choice(self._wording.follow_ups[aspect]), follow_up)

    def _explain(self) -> Acts:
        if self._rng.random() < EXPLAINS:
            yield from self._say(
                self._move("explain" if self._rng.random() < 0.8 else "unsure"), Intent("explain")
            )


def _is_one_of(utterance: Utterance, templates: list[str]) -> bool:
    return any(all(part in utterance.text for part in re.split(r"\{.*?\}", each)) for each in templates)
