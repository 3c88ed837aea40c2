"""The screen's size as the eye sees it, which turns screen fractions into degrees."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Screen:
    """The default is a 24-inch monitor at a tracker's usual working distance."""

    width_cm: float = 53
    height_cm: float = 30
    distance_cm: float = 65

    @property
    def degrees(self) -> tuple[float, float]:
        return self._angle(self.width_cm), self._angle(self.height_cm)

    def _angle(self, size_cm: float) -> float:
        return math.degrees(2 * math.atan(size_cm / 2 / self.distance_cm))


DESKTOP = Screen()
