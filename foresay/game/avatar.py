"""The student's figure: where it may walk, and what it can reach."""

import math

from foresay.game.viewport import Point
from foresay.sim.island.layout import PLACES, Box

SPEED = 400  # Grid units a second: across a room in two seconds.
REACH = 85

_GROUND = Box(40, 412, 880, 118)
_FLOOR = Box(60, 520, 860, 170)
_DOORWAY = (130, 600)
_SPOTS = {"signpost": (535, 520), "boat": (425, 530), "exit": (74, 530)}
_STANDING = ("nurse", "cook", "scientist")


def spot(place: str, thing: str) -> Point:
    """Where to stand to use a thing. Things high on the wall are used from the back of the floor."""
    box = PLACES[place][thing]
    if thing in _SPOTS:
        return _SPOTS[thing]
    if thing in _STANDING:
        return box.x + box.w + 50, 545
    if place == "dock":
        return box.x + box.w / 2, 425
    return box.x + box.w / 2, 530 if box.y + box.h < 300 else 585


class Avatar:
    def __init__(self, place: str) -> None:
        self.place = place
        start: Point = spot(place, "boat") if place == "dock" else _DOORWAY
        self.x, self.y = start
        self.facing = 1
        self.walked = 0.0  # Since it last stood still; this drives the legs.
        self.errand: str | None = None
        self._goal: Point | None = None

    def enter(self, place: str) -> None:
        self.x, self.y = spot(place, f"door_{self.place}") if place == "dock" else _DOORWAY
        self.place, self.facing = place, 1
        self.stop()

    def walk_to(self, point: Point, errand: str | None = None) -> None:
        self._goal, self.errand = self._on_foot(*point), errand

    def stop(self) -> None:
        self._goal, self.errand, self.walked = None, None, 0.0

    def advance(self, heading: Point, elapsed_s: float) -> str | None:
        """Walks by the keys' heading, or else toward the goal. Returns the errand on arriving."""
        stride = SPEED * elapsed_s
        if heading != (0, 0):
            self._goal = self.errand = None
            self._step(*heading, stride)
        elif self._goal and math.dist(self._goal, (self.x, self.y)) > stride:
            self._step(self._goal[0] - self.x, self._goal[1] - self.y, stride)
        else:
            self.x, self.y = self._goal or (self.x, self.y)
            errand = self.errand
            self.facing = -1 if errand in _STANDING else self.facing
            self.stop()
            return errand
        return None

    def beside(self) -> str | None:
        distances = {
            thing: math.dist(spot(self.place, thing), (self.x, self.y)) for thing in PLACES[self.place]
        }
        nearest = min(distances, key=distances.__getitem__)
        return nearest if distances[nearest] <= REACH else None

    def _step(self, dx: float, dy: float, stride: float) -> None:
        length = math.hypot(dx, dy)
        self.x, self.y = self._on_foot(self.x + dx / length * stride, self.y + dy / length * stride)
        self.walked += stride
        if dx:
            self.facing = 1 if dx > 0 else -1

    def _on_foot(self, x: float, y: float) -> Point:
        area = _GROUND if self.place == "dock" else _FLOOR
        return min(max(x, area.x), area.x + area.w), min(max(y, area.y), area.y + area.h)
