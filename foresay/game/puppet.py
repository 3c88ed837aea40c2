"""A simulated student at the real window: their clicks, words and gaze go through the game like anyone's."""

import math
from collections import deque
from collections.abc import Callable, Iterator

from foresay.events import GameEvent, News, Text, Typing
from foresay.game.game import Game
from foresay.game.viewport import Point
from foresay.sim.acts import Acts, AwaitReply, Rest
from foresay.sim.island.layout import HEIGHT, WIDTH
from foresay.sim.island.rules import Island

TITLE_S = 2.0
KEY_S = 0.04


class ShadowIsland(Island):
    """The student's own copy of the game. It notes each click, for the window to repeat."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.clicks: deque[str] = deque()

    def click(self, object_id: str) -> list[GameEvent]:
        self.clicks.append(object_id)
        return super().click(object_id)


class Puppet:
    def __init__(
        self,
        acts: Acts,
        island: ShadowIsland,
        on_act: Callable[[Text | GameEvent], None],
        hear: Callable[[News], None],
    ) -> None:
        self._acts, self._island, self._on_act, self._hear = acts, island, on_act, hear
        self._frames: Iterator[None] | None = None
        self.eyes: Point = (math.nan, math.nan)  # On the grid.

    def step(self, game: Game, arrived: list[News]) -> None:
        """Once a frame, with what the runtime has just said."""
        for news in arrived:
            self._hear(news)
        self._frames = self._frames or self._perform(game)
        next(self._frames, None)

    def _perform(self, game: Game) -> Iterator[None]:
        yield from _pause(game, TITLE_S)
        game.dismiss()
        for act in self._acts:  # The game reports its own scenes and events, so theirs are not sent.
            while self._island.clicks:
                game.approach(self._island.clicks.popleft())
                while game.avatar.errand:
                    yield
            if game.island.solved and not isinstance(act, GameEvent):
                return  # The ending stays on show.
            if isinstance(act, Text | GameEvent):
                self._on_act(act)
            if isinstance(act, Rest):
                self.eyes = act.x * WIDTH, act.y * HEIGHT
                yield from _pause(game, act.seconds)
            elif isinstance(act, Text):
                yield from _type(game, act.text)
            elif isinstance(act, Typing):
                game.chat.announce()
            while isinstance(act, AwaitReply) and game.chat.waiting:
                yield


def _pause(game: Game, seconds: float) -> Iterator[None]:
    until_s = game.now_s + seconds
    while game.now_s < until_s:
        yield


def _type(game: Game, text: str) -> Iterator[None]:
    for char in text:
        game.chat.editor.insert(char)
        yield from _pause(game, KEY_S)
    game.chat.submit()
    game.chat.edited()
