"""The conversation with the agent, and where its parts sit in the chat box."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

from foresay.events import Error, Text, Typing, Utterance
from foresay.game.art.lettering import wrap
from foresay.game.editor import LineEditor, printable
from foresay.game.seat import Client
from foresay.sim.island.layout import Box, grid
from foresay.sim.island.panels import Button

KEPT_BUBBLES = 300  # More than a lesson's talk. The runtime keeps the full record.
MAX_CHOICES = 6  # More would crowd out the question.
TEXT_SIZE, LINE_HEIGHT, TEXT_WIDTH = 16, 21, 244
BUBBLE_GAP = 8
INPUT = Box(972, 636, 296, 72)
LOG_TOP = 72


@dataclass(frozen=True)
class Bubble:
    speaker: str  # student, agent, teacher or error
    text: str

    @cached_property
    def lines(self) -> tuple[str, ...]:
        return wrap(self.text, TEXT_SIZE, TEXT_WIDTH)

    @property
    def height(self) -> float:
        return len(self.lines) * LINE_HEIGHT + 18


class Chat:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._announced = False
        self._unanswered: set[str | None] = set()
        self.editor = LineEditor()
        self.bubbles: deque[Bubble] = deque(maxlen=KEPT_BUBBLES)
        self.choices: tuple[str, ...] = ()
        self.focused = False
        self.scroll = 0.0  # How far back from the newest line.

    @property
    def waiting(self) -> bool:
        return bool(self._unanswered)

    def buttons(self) -> list[Button]:
        count = len(self.choices)
        cells = grid(Box(INPUT.x, INPUT.y - 2 - 42 * count, INPUT.w, 0), count, 1, 36, gap=6)
        return [
            Button(choice, printable(choice), cell, choice == self.editor.text)
            for choice, cell in zip(self.choices, cells, strict=True)
        ]

    def log_box(self) -> Box:
        return Box(960, LOG_TOP, 320, INPUT.y - 6 - 42 * len(self.choices) - LOG_TOP)

    def hidden_height(self) -> float:
        return max(
            sum(bubble.height + BUBBLE_GAP for bubble in self.bubbles) + BUBBLE_GAP - self.log_box().h, 0
        )

    def scroll_by(self, distance: float) -> None:
        self.scroll = min(max(self.scroll + distance, 0), self.hidden_height())

    def edited(self) -> None:
        """Tells the runtime of a line's first keystroke."""
        if self.editor.text or self.editor.composition:
            self.announce()
        else:
            self._announced = False

    def announce(self) -> None:
        if not self._announced:
            self._client.send(Typing())
        self._announced = True

    def cycle_choice(self, step: int) -> None:
        """Puts the next choice in the line, unless the student has words of their own there."""
        ring = ("", *self.choices)
        if self.editor.text in ring:
            self.editor.replace(ring[(ring.index(self.editor.text) + step) % len(ring)])

    def submit(self) -> None:
        if text := self.editor.text.strip():
            self.editor.replace("")
            self.say(text)

    def say(self, text: str) -> None:
        self._unanswered.add(self._client.send(Text(text=text)))
        self.choices = ()
        self._add(Bubble("student", printable(text)))

    def hear(self, reply: Utterance | Error) -> None:
        self._unanswered.discard(reply.reply_to)
        if isinstance(reply, Error):
            self._add(Bubble("error", printable(reply.message)))
            return
        self.choices = reply.choices[:MAX_CHOICES]
        speaker, lead = ("teacher", "Teacher: ") if reply.kind == "teacher" else ("agent", "")
        self._add(Bubble(speaker, lead + printable(reply.text)))

    def _add(self, bubble: Bubble) -> None:
        self.bubbles.append(bubble)
        self.scroll = 0
