from collections.abc import Iterator

import pygame
import pytest

from tests.game.sitting import Sitting, open_window


@pytest.fixture(autouse=True)
def no_screen(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    yield
    pygame.display.quit()


@pytest.fixture
def sitting() -> Sitting:
    """A game just past its title card."""
    open_window()
    started = Sitting()
    started.click("begin")
    return started
