"""Keeps the runtime told of what is on screen."""

from typing import Protocol

from foresay.events import News, Reading, Scene, SceneObject, SeatMessage
from foresay.game.viewport import Viewport

MOVE_REPORT_S = 0.1  # A dragged window moves every frame, and a seat may send only 100 messages a second.


class Client(Protocol):
    """The part of `SeatClient` that the game uses."""

    @property
    def online(self) -> bool: ...

    def send(self, message: SeatMessage) -> str: ...

    def receive(self, timeout_s: float = 0.0) -> list[News]: ...


class SceneReporter:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._objects: tuple[SceneObject, ...] | None = None
        self._viewport: Viewport | None = None
        self._sent_s = 0.0
        self._reading = False

    def report(
        self, objects: tuple[SceneObject, ...], reading: bool, viewport: Viewport, now_s: float
    ) -> None:
        moved = viewport != self._viewport and now_s - self._sent_s >= MOVE_REPORT_S
        if moved or objects != self._objects:
            self._objects, self._viewport, self._sent_s = objects, viewport, now_s
            self._client.send(Scene(objects=tuple(map(viewport.on_screen, objects))))
        if reading != self._reading:
            self._reading = reading
            self._client.send(Reading(active=reading))
