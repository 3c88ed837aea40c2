"""The game's window and its frame loop."""

import math
import os
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pygame

from foresay.errors import ForesayError
from foresay.events import Bye, GazeSource, Hello
from foresay.game.art.pen import picture
from foresay.game.art.people import pip
from foresay.game.controls import Controls
from foresay.game.game import Game
from foresay.game.puppet import Puppet
from foresay.game.saves import SaveFile
from foresay.game.seat import Client
from foresay.game.viewport import Viewport
from foresay.game.views.window import WindowView
from foresay.sensors.gaze.outlet import GazeOutlet
from foresay.sim.island.layout import HEIGHT, WIDTH, Box

FRAMES_PER_S = 60
LONGEST_STEP_S = 0.1  # After a stall the avatar walks on, and does not jump.


def play(
    client: Client,
    *,
    student: str,
    seed: int,
    gaze: GazeSource | None = None,
    save: Path | None = None,
    seconds: float | None = None,
    offer_check: bool = False,
    puppet: Puppet | None = None,
) -> None:
    """Runs until the window is closed or `seconds` have passed.

    With no `gaze`, the mouse is the tracker, or the eyes of the `puppet` if one is playing.
    """
    with ExitStack() as stack:
        stack.enter_context(_window())
        push_gaze = None
        if gaze is None:
            gaze = GazeSource(source_id=f"foresay-mouse-{uuid.uuid4().hex}")
            push_gaze = stack.enter_context(GazeOutlet(gaze.source_id)).push
        client.send(Hello(student=student, gaze=gaze))
        stack.callback(client.send, Bye())
        game = Game(client, SaveFile(save), seed, Viewport.current())
        game.watched = puppet is not None
        if offer_check:
            game.offer_check()
        _run(game, push_gaze, seconds, puppet)


@contextmanager
def _window() -> Iterator[None]:
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Frames are drawn in memory. Passing them through OpenGL costs a whole core without a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        screen_w, screen_h = pygame.display.get_desktop_sizes()[0]
        scale = min(0.94 * screen_w / WIDTH, 0.86 * screen_h / HEIGHT, 1.25)
        pygame.display.set_caption("The Island Mystery")
        pygame.display.set_icon(picture(Box(-32, -36, 64, 64), 1, pip))
        pygame.display.set_mode((round(WIDTH * scale), round(HEIGHT * scale)), pygame.RESIZABLE)
    except pygame.error as error:
        pygame.display.quit()
        raise ForesayError(
            f"The game cannot open a window ({error}). Try `foresay demo --headless`."
        ) from error
    try:
        yield
    finally:
        pygame.display.quit()


def _run(
    game: Game, push_gaze: Callable[[float, float], None] | None, seconds: float | None, puppet: Puppet | None
) -> None:
    controls, view, clock = Controls(game), WindowView(), pygame.Clock()
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    while not controls.quit and time.monotonic() < deadline:
        elapsed_s = min(clock.tick(FRAMES_PER_S) / 1000, LONGEST_STEP_S)
        events = pygame.event.get()
        game.viewport = Viewport.current()
        controls.handle(events)
        arrived = game.advance(controls.heading, elapsed_s)
        if puppet:
            puppet.step(game, arrived)
        if push_gaze:
            eyes = game.viewport.to_window(*puppet.eyes) if puppet else controls.mouse
            push_gaze(*(game.viewport.to_screen(*eyes) if eyes else (math.nan, math.nan)))
        if game.visible and (surface := pygame.display.get_surface()):
            view.draw(surface, game)
            pygame.display.flip()
