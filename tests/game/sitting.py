"""Drives the real game through SDL's event queue, with time passed in."""

from pathlib import Path
from typing import TypeVar

import pygame

from foresay.events import GameEvent, News, Scene, SeatMessage, Utterance
from foresay.game.controls import Controls
from foresay.game.game import Game
from foresay.game.saves import SaveFile
from foresay.game.viewport import Viewport
from foresay.game.views.window import WindowView

M = TypeVar("M")


class FakeClient:
    def __init__(self) -> None:
        self.online = True
        self.sent: list[SeatMessage] = []
        self.inbox: list[News] = []

    def send(self, message: SeatMessage) -> str:
        message.model_dump_json()
        self.sent.append(message)
        return str(len(self.sent))

    def receive(self, timeout_s: float = 0.0) -> list[News]:
        arrived, self.inbox = self.inbox, []
        return arrived

    def all(self, kind: type[M]) -> list[M]:
        return [message for message in self.sent if isinstance(message, kind)]


def open_window(size: tuple[int, int] = (640, 360)) -> None:
    pygame.display.init()
    pygame.display.set_mode(size, pygame.RESIZABLE)


def key_event(key: int, mod: int = 0) -> pygame.Event:
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod)


def utterance(text: str, choices: tuple[str, ...] = ()) -> Utterance:
    return Utterance(
        id="u", reply_to=None, text=text, kind="answer", topic=None, p_breakdown=0, choices=choices
    )


class Sitting:
    def __init__(self, seed: int = 1, save: Path | None = None) -> None:
        self.client = FakeClient()
        self.game = Game(self.client, SaveFile(save), seed, Viewport.current())
        self.controls = Controls(self.game)
        self._view = WindowView()

    def frame(self, *events: pygame.Event, elapsed_s: float = 0.05) -> None:
        for event in events:
            pygame.event.post(event)
        self.controls.handle(pygame.event.get())
        self.game.advance(self.controls.heading, elapsed_s)

    def pixels(self) -> bytes:
        surface = pygame.display.get_surface()
        assert surface is not None
        self._view.draw(surface, self.game)
        return pygame.image.tobytes(surface, "RGB")

    def click(self, object_id: str) -> None:
        """Clicks where the runtime was told that the object is, and waits for the avatar to get there."""
        x, y, w, h = next(thing.rect for thing in self.client.all(Scene)[-1].objects if thing.id == object_id)
        (left, top), (width, height) = self.game.viewport.position, self.game.viewport.screen
        self.click_window((x + w / 2) * width - left, (y + h / 2) * height - top)
        while self.game.avatar.errand:
            self.frame()

    def click_window(self, x: float, y: float) -> None:
        self.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(round(x), round(y)), button=1))

    def press(self, *keys: int, mod: int = 0) -> None:
        for key in keys:
            self.frame(key_event(key, mod), pygame.Event(pygame.KEYUP, key=key))

    def type(self, text: str) -> None:
        self.frame(*(pygame.Event(pygame.TEXTINPUT, text=char) for char in text))

    def last_event(self) -> tuple[str, object]:
        event = self.client.all(GameEvent)[-1]
        return event.name, event.data
