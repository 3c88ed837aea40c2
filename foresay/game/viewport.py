"""From the island's grid to the window, and from the window to the screen."""

from dataclasses import dataclass
from typing import Self

import pygame

from foresay.events import SceneObject
from foresay.sim.island.layout import HEIGHT, WIDTH

Point = tuple[float, float]


@dataclass(frozen=True)
class Viewport:
    """The grid, as large as fits and centered.

    SDL gives all three fields and the mouse in the same desktop units, so display scaling cancels out.
    """

    window: tuple[int, int]
    position: tuple[int, int] = (0, 0)
    screen: tuple[int, int] = (WIDTH, HEIGHT)

    @classmethod
    def current(cls) -> Self:
        display = pygame.display
        return cls(display.get_window_size(), display.get_window_position(), display.get_desktop_sizes()[0])

    @property
    def scale(self) -> float:
        return max(min(self.window[0] / WIDTH, self.window[1] / HEIGHT), 0.05)

    def to_window(self, x: float, y: float) -> Point:
        scale = self.scale
        return self.window[0] / 2 + (x - WIDTH / 2) * scale, self.window[1] / 2 + (y - HEIGHT / 2) * scale

    def to_grid(self, x: float, y: float) -> Point:
        left, top = self.to_window(0, 0)
        return (x - left) / self.scale, (y - top) / self.scale

    def to_screen(self, x: float, y: float) -> Point:
        """A point in the window, as fractions of the screen."""
        return (self.position[0] + x) / self.screen[0], (self.position[1] + y) / self.screen[1]

    def from_screen(self, x: float, y: float) -> Point:
        return x * self.screen[0] - self.position[0], y * self.screen[1] - self.position[1]

    def on_screen(self, thing: SceneObject) -> SceneObject:
        x, y, w, h = thing.rect
        left, top = self.to_screen(*self.to_window(x * WIDTH, y * HEIGHT))
        size = w * WIDTH * self.scale / self.screen[0], h * HEIGHT * self.scale / self.screen[1]
        return thing.model_copy(update={"rect": tuple(round(value, 5) for value in (left, top, *size))})
