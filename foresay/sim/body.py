"""A simulated student's eyes and hands: looking, reading and typing, in plausible time."""

import math
import random
from dataclasses import dataclass

from foresay.events import SceneObject, Text, Typing
from foresay.sim.acts import Acts, AwaitReply, Rest
from foresay.sim.kinds import Kind

READING_CHARS_PER_S = (9, 28)
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


@dataclass(frozen=True)
class Setup:
    """What the game at this seat reports. Simple games leave some of it out."""

    says_typing: bool = True
    says_reading: bool = True
    pace: float = 1.0  # A factor on the time that typing and reading replies take: scripts take none.
    steady: bool = False  # Gaze comes from a mouse or a script, so it rests rather than darts.
    speaks_first: bool = False


class Body:
    def __init__(self, kind: Kind, setup: Setup, chat: SceneObject, rng: random.Random) -> None:
        self.busy = False  # Reading or typing: a prompt now would interrupt.
        self._kind, self._setup, self._chat, self._rng = kind, setup, chat, rng

    def look(self, thing: SceneObject, seconds: float) -> Acts:
        x, y, width, height = thing.rect
        rng = self._rng
        while seconds > 0:
            rest_s = seconds if self._setup.steady else min(rng.lognormvariate(-1.2, 0.35), seconds + 0.1)
            yield Rest(x + width * rng.betavariate(4, 4), y + height * rng.betavariate(4, 4), rest_s)
            seconds -= rest_s

    def look_away(self, seconds: float) -> Acts:
        yield Rest(math.nan, math.nan, seconds)

    def read(self, thing: SceneObject, chars: int) -> Acts:
        """Left to right and down, a fixation every word or so."""
        x, y, width, height = thing.rect
        seconds = chars / self._rng.uniform(*READING_CHARS_PER_S) * self._setup.pace
        self.busy, word = True, 0
        while seconds > 0:
            rest_s = min(self._rng.lognormvariate(-1.4, 0.25), seconds)
            row, column = divmod(word, 6)
            yield Rest(x + width * (0.15 + 0.14 * column), y + height * (0.3 + 0.06 * (row % 8)), rest_s)
            seconds, word = seconds - rest_s, word + 1
        self.busy = False

    def type(self, text: str, about: SceneObject | None = None) -> Acts:
        """Eyes go between the chat box and the keyboard, and now and then back to what the line is about."""
        rng = self._rng
        self.busy = True
        if self._setup.says_typing:
            yield Typing()
        seconds = len(text) / self._kind.chars_per_s * rng.uniform(0.6, 1.3) * self._setup.pace
        while seconds > 0:
            spell_s = min(rng.uniform(0.5, 2), seconds)
            if about and rng.random() < 0.12:
                yield from self.look(about, spell_s / 3)
            yield from self.look_away(spell_s) if rng.random() < 0.3 else self.look(self._chat, spell_s)
            seconds -= spell_s
        self.busy = False
        yield Text(text=text)
        yield AwaitReply()

    def mistype(self, line: str) -> str:
        rng = self._rng
        words = [self._slip(word) if rng.random() < self._kind.typos else word for word in line.split()]
        ending = rng.choice(["?", "?", "??", "!"]) if rng.random() < 0.2 else ""
        return " ".join(words) + ending

    def _slip(self, word: str) -> str:
        if len(word) < 4:
            return word
        at = self._rng.randrange(1, len(word) - 1)
        row = next((row for row in KEYBOARD if word[at] in row), word[at])
        beside = row[max(row.index(word[at]) - 1, 0) : row.index(word[at]) + 2]
        middles = ["", word[at] * 2, self._rng.choice(beside)]
        swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        return self._rng.choice([swapped, *(word[:at] + middle + word[at + 1 :] for middle in middles)])
