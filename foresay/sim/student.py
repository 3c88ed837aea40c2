"""A simulated student: plays the island by its real rules, and talks to the agent as they go."""

import random
from collections import deque

from foresay.agent.scenario.schema import Scenario
from foresay.events import Reading, Scene, SceneObject, Utterance
from foresay.sim.acts import Acts, Intent
from foresay.sim.body import Body, Setup
from foresay.sim.island.player import next_click
from foresay.sim.island.rules import CHAT_OBJECT, Island
from foresay.sim.kinds import Kind, Wording
from foresay.sim.talk import Talk

ASKS_ABOUT_A_THING = 0.2
LONG_PAUSE = 0.08
FULL_SETUP = Setup()


class Student:
    """Iterate over `acts`, and pass every utterance to `hear`. With no island, they only chat."""

    def __init__(
        self,
        scenario: Scenario,
        wording: Wording,
        kind: Kind,
        seed: int,
        island: Island | None = None,
        setup: Setup = FULL_SETUP,
    ) -> None:
        self.island = island
        self._scenario, self._kind, self._setup = scenario, kind, setup
        self._rng = random.Random(seed)
        self._body = Body(kind, setup, CHAT_OBJECT, self._rng)
        self._unread: deque[Utterance] = deque()
        self._talk = Talk(scenario, wording, kind, self._body, self._rng)

    @property
    def intent(self) -> Intent:
        """What their last line meant."""
        return self._talk.intent

    @property
    def busy(self) -> bool:
        return self._body.busy

    def hear(self, utterance: Utterance) -> None:
        if utterance.reply_to is None:
            self._unread.append(utterance)
        else:
            self._talk.reply = utterance

    def acts(self) -> Acts:
        if self.island:
            yield from self.island.start()
            yield Scene(objects=self.island.scene())
            if self._setup.speaks_first:
                yield from self._speak(self.island)
        yield from self._settle_in()
        while True:
            while self._unread:
                yield from self._talk.take_prompt(self._unread.popleft())
            if self.island is None:
                yield from self._talk.start()
                mean_s = 150 if self._rng.random() < LONG_PAUSE else 15 * self._setup.pace
                yield from self._body.look_away(self._rng.expovariate(1) * mean_s)
            elif self._rng.random() < self._kind.drifts:
                yield from self._body.look_away(self._rng.uniform(30, 170))
            elif self._rng.random() < self._kind.talks * (0.3 if self.island.panel else 1):
                yield from self._speak(self.island)
            else:
                yield from self._play(self.island)

    def _settle_in(self) -> Acts:
        if self._rng.random() < 0.6 * self._setup.pace:
            yield from self._glance_about(self.island, 6) if self.island else ()
            yield from self._body.look_away(self._rng.expovariate(1 / 8))

    def _things(self, island: Island) -> list[SceneObject]:
        return [] if island.panel else [each for each in island.scene() if each.role == "thing"]

    def _glance_about(self, island: Island, times: int) -> Acts:
        things = self._things(island)
        for thing in self._rng.sample(things, min(times, len(things))):
            yield from self._body.look(thing, self._rng.uniform(0.15, 0.6))

    def _speak(self, island: Island) -> Acts:
        rng = self._rng
        known = [each for each in self._things(island) if each.id in self._scenario.objects]
        yield from self._glance_about(island, rng.randrange(3))
        if known and rng.random() < ASKS_ABOUT_A_THING:
            thing = rng.choice(known)
            yield from self._body.look(thing, rng.uniform(0.5, 2.5))
            yield from self._glance_about(island, rng.random() < 0.25)
            yield from self._talk.ask_about(thing)
        else:
            yield from self._talk.start()

    def _play(self, island: Island) -> Acts:
        rng = self._rng
        target = next_click(island, rng, self._kind.care)
        yield from self._glance_about(island, rng.randrange(3))
        scene, panel, was_reading = island.scene(), island.panel, island.reading
        yield from self._body.look(next(each for each in scene if each.id == target), rng.uniform(0.6, 2))
        yield from island.click(target)
        if island.scene() != scene:
            yield Scene(objects=island.scene())
        if island.reading != was_reading and self._setup.says_reading:
            yield Reading(active=island.reading)
        if island.reading and island.panel != panel:
            page = next(each for each in island.scene() if each.id == "panel")
            is_book = island.panel is not None and island.panel.kind == "reading"
            yield from self._body.read(page, rng.randrange(150, 600) if is_book else rng.randrange(40, 140))
