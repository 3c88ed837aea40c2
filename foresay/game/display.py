"""Whether there is a screen to play on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


def has_display() -> bool:
    if pygame.display.get_init():
        return pygame.display.get_driver() not in _UNSEEN_DRIVERS
    try:
        with _native_errors_hidden():
            pygame.display.init()
        return pygame.display.get_driver() not in _UNSEEN_DRIVERS
    except pygame.error:
        return False
    finally:
        pygame.display.quit()


@contextmanager
def _native_errors_hidden() -> Iterator[None]:
    """X11 and Wayland complain straight to file descriptor 2 while SDL tries each in turn."""
    original = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(original, 2)
        os.close(original)
