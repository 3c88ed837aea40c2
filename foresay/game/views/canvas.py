"""Puts pictures on the window, and draws one again only when what it shows has changed."""

from collections.abc import Callable, Hashable

import pygame

from foresay.game.art.pen import NAVY, Pen, picture
from foresay.game.viewport import Point, Viewport
from foresay.sim.island.layout import HEIGHT, WIDTH, Box


class Canvas:
    """Each slot holds its latest picture, so memory is bounded by the slots that the views name."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self._viewport = Viewport(surface.get_size())
        self._slots: dict[Hashable, tuple[Hashable, pygame.Surface]] = {}

    def begin(self, surface: pygame.Surface) -> None:
        before, self._viewport = self._viewport, Viewport(surface.get_size())
        if self._viewport.scale != before.scale:
            self._slots.clear()
        self._surface = surface
        surface.set_clip(None)
        surface.fill(NAVY)
        surface.set_clip(self._rect(Box(0, 0, WIDTH, HEIGHT)))

    def show(
        self,
        slot: Hashable,
        box: Box,
        draw: Callable[[Pen], None],
        state: Hashable = None,
        at: Point = (0, 0),
        opaque: bool = False,
    ) -> None:
        """`state` stands for all that the picture depends on. `at` moves it without a redraw."""
        if slot not in self._slots or self._slots[slot][0] != (box, state):
            image = picture(box, self._viewport.scale, draw)
            self._slots[slot] = (box, state), image.convert() if opaque else image.convert_alpha()
        self._surface.blit(self._slots[slot][1], self._rect(box._replace(x=box.x + at[0], y=box.y + at[1])))

    def darken(self, box: Box, share: float) -> None:
        size = self._rect(box).size
        if "veil" not in self._slots or self._slots["veil"][0] != size:
            self._slots["veil"] = size, pygame.Surface(size).convert()
        veil = self._slots["veil"][1]
        veil.set_alpha(round(255 * share))
        self._surface.blit(veil, self._rect(box))

    def _rect(self, box: Box) -> pygame.Rect:
        left, top = self._viewport.to_window(box.x, box.y)
        scale = self._viewport.scale
        return pygame.Rect(round(left), round(top), round(box.w * scale), round(box.h * scale))
