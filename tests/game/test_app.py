import math
import os
import subprocess
import sys

import pygame
import pytest

from foresay.errors import ForesayError
from foresay.events import Bye, GazeSource, Hello, News
from foresay.game import app
from foresay.game.viewport import Viewport
from foresay.sensors.gaze.outlet import GazeOutlet
from tests.game.sitting import FakeClient


class ScriptedClient(FakeClient):
    """Posts one event each frame, as the game asks for its replies."""

    def __init__(self, *events: pygame.Event) -> None:
        super().__init__()
        self._events = [*events, pygame.Event(pygame.QUIT)]

    def receive(self, timeout_s: float = 0.0) -> list[News]:
        self.viewport = Viewport.current()
        if self._events:
            pygame.event.post(self._events.pop(0))
        return []


def test_the_mouse_stands_in_for_a_tracker(monkeypatch: pytest.MonkeyPatch) -> None:
    pushed: list[tuple[str, float, float]] = []

    class WatchedOutlet(GazeOutlet):
        def push(self, x: float = math.nan, y: float = math.nan) -> None:
            pushed.append((self.source_id, x, y))
            super().push(x, y)

    monkeypatch.setattr(app, "GazeOutlet", WatchedOutlet)
    client = ScriptedClient(pygame.Event(pygame.MOUSEMOTION, pos=(100, 50)), pygame.Event(pygame.WINDOWLEAVE))
    app.play(client, student="s017", seed=1)
    hello, (left, top), (width, height) = (
        client.all(Hello)[0],
        client.viewport.position,
        client.viewport.screen,
    )
    assert hello.gaze and client.sent[0] == hello and client.sent[-1] == Bye()
    assert pushed[1] == (hello.gaze.source_id, (left + 100) / width, (top + 50) / height)
    assert math.isnan(pushed[0][1]) and math.isnan(pushed[2][1])


def test_a_real_tracker_is_named_and_the_game_ends_on_time(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delattr(app, "GazeOutlet")
    client, tracker = FakeClient(), GazeSource(source_id="tracker-7")
    app.play(client, student="s017", seed=1, gaze=tracker, seconds=0.1)
    assert client.sent[0] == Hello(student="s017", gaze=tracker)
    assert client.sent[-1] == Bye()


def test_no_window_is_a_clear_error(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_VIDEODRIVER", "absent")
    with pytest.raises(ForesayError, match="cannot open a window"):
        app.play(FakeClient(), student="s017", seed=1)


@pytest.mark.parametrize("driver", ["dummy", "offscreen", "absent"])
def test_there_is_no_display_and_nothing_is_printed(driver: str) -> None:
    env = {**os.environ, "SDL_VIDEODRIVER": driver}
    env.pop("PYGAME_HIDE_SUPPORT_PROMPT", None)
    code = "from foresay.game.display import has_display; print(has_display())"
    result = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True, check=True)
    assert (result.stdout, result.stderr) == ("False\n", "")
