"""Smooth shapes and text in grid units, at any scale."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import pygame

from foresay.game.art.lettering import measure, wrap, write
from foresay.game.viewport import Point
from foresay.sim.island.layout import Box

INK = "#26324a"
NAVY = "#1c2b45"
PAPER = "#fffaf0"
WHITE = "#ffffff"
GREY = "#5f6b80"
TEAL = "#12808a"
GOLD = "#ffc845"
RED = "#cf3f3f"
GREEN = "#268a52"
SHADOW = "#1c2b4530"

LINE_SPACING = 1.34


@dataclass(frozen=True)
class Pen:
    """Colors are hex strings. Those of `box` and `oval` may have an alpha."""

    surface: pygame.Surface
    scale: float
    left: float
    top: float

    def at(self, x: float, y: float, zoom: float = 1) -> Self:
        left, top = self._point(x, y)
        return replace(self, scale=self.scale * zoom, left=left, top=top)

    def box(self, color: str, x: float, y: float, w: float, h: float, r: float = 0, edge: str = "") -> None:
        if edge:
            self.box(edge, x - 2, y - 2, w + 4, h + 4, r + 2)
        with self._layer(color, x, y, w, h) as (surface, rect):
            pygame.draw.rect(surface, color, rect, border_radius=round(r * self.scale))

    def frame(self, color: str, x: float, y: float, w: float, h: float, r: float, width: float) -> None:
        pygame.draw.rect(self.surface, color, self._rect(x, y, w, h), self._px(width), self._px(r))

    def oval(self, color: str, x: float, y: float, w: float, h: float, edge: str = "") -> None:
        if edge:
            self.oval(edge, x - 2, y - 2, w + 4, h + 4)
        with self._layer(color, x, y, w, h) as (surface, rect):
            pygame.draw.ellipse(surface, color, rect)

    def dot(self, color: str, x: float, y: float, r: float, edge: str = "") -> None:
        self.oval(color, x - r, y - r, 2 * r, 2 * r, edge)

    def poly(self, color: str, *points: Point, edge: str = "") -> None:
        if edge:
            self.line(edge, 4, *points, points[0])
        pygame.draw.polygon(self.surface, color, [self._point(*point) for point in points])

    def line(self, color: str, width: float, *points: Point) -> None:
        for start, end in pairwise(points):
            angle = math.atan2(end[1] - start[1], end[0] - start[0])
            side = pygame.Vector2(-math.sin(angle), math.cos(angle)) * width / 2
            corners = (start + side, end + side, end - side, start - side)
            self.poly(color, *((corner.x, corner.y) for corner in corners))
        for point in points:
            self.dot(color, *point, width / 2)

    def arc(self, color: str, width: float, x: float, y: float, r: float, start: float, end: float) -> None:
        """Angles are in degrees, clockwise from the right."""
        angles = [math.radians(start + (end - start) * step / 14) for step in range(15)]
        self.line(color, width, *((x + r * math.cos(angle), y + r * math.sin(angle)) for angle in angles))

    def fade(self, upper: str, lower: str, x: float, y: float, w: float, h: float) -> None:
        rect = self._rect(x, y, w, h)
        for row in range(rect.h):
            self.surface.fill(
                pygame.Color(upper).lerp(lower, row / rect.h), (rect.x, rect.y + row, rect.w, 1)
            )

    def text(self, words: str, x: float, y: float, size: float, color: str = INK, align: float = 0) -> None:
        """One line, with its middle at y. `align` is 0 for left, 0.5 for center and 1 for right."""
        left, baseline = self._point(x - align * measure(words, size), y + 0.36 * size)
        write(self.surface, words, left, baseline, size * self.scale, color)

    def paragraph(self, words: str, box: Box, size: float, color: str = INK, centered: bool = False) -> float:
        """Wraps the words, smaller if they must be to fit. Returns the height used."""
        while len(lines := wrap(words, size, box.w)) * size * LINE_SPACING > box.h and size > 9:
            size -= 1
        step = size * LINE_SPACING
        top = box.y + (box.h - step * len(lines)) / 2 if centered else box.y
        align = 0.5 if centered else 0
        for index, line in enumerate(lines):
            self.text(line.rstrip(), box.x + box.w * align, top + step * (index + 0.5), size, color, align)
        return step * len(lines)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self._rect(*box).clip(before))
        yield
        self.surface.set_clip(before)

    @contextmanager
    def _layer(self, color: str, *area: float) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        """pygame's shapes overwrite alpha, so a see-through one is drawn aside and blended in."""
        rect = self._rect(*area)
        if pygame.Color(color).a == 255:
            yield self.surface, rect
            return
        layer = pygame.Surface(rect.size, pygame.SRCALPHA)
        yield layer, layer.get_rect()
        self.surface.blit(layer, rect)

    def _point(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.top + y * self.scale

    def _px(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def _rect(self, *area: float) -> pygame.Rect:
        x, y, w, h = area
        left, top = self._point(x, y)
        return pygame.Rect(round(left), round(top), self._px(w), self._px(h))


def picture(box: Box, scale: float, draw: Callable[[Pen], None]) -> pygame.Surface:
    """That part of the grid as an image, drawn oversize and shrunk to smooth its edges."""
    size = max(math.ceil(box.w * scale), 1), max(math.ceil(box.h * scale), 1)
    oversize = 2 if scale < 2 else 1
    surface = pygame.Surface((size[0] * oversize, size[1] * oversize), pygame.SRCALPHA)
    fine = scale * oversize
    draw(Pen(surface, fine, -box.x * fine, -box.y * fine))
    return pygame.transform.smoothscale(surface, size) if oversize > 1 else surface
