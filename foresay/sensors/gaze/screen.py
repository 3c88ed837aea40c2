"""The screen's size as the eye sees it, which turns screen fractions into degrees."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import ConfigDict, Field, PositiveInt, with_config

Centimetres = Annotated[float, Field(ge=1, le=1000)]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Screen:
    """The default is a 24-inch monitor at a tracker's usual working distance."""

    width_cm: Centimetres = 53
    height_cm: Centimetres = 30
    distance_cm: Centimetres = 65
    pixels: tuple[PositiveInt, PositiveInt] | None = None  # Never guessed: a wrong size gives wrong objects.

    @property
    def degrees(self) -> tuple[float, float]:
        return self._angle(self.width_cm), self._angle(self.height_cm)

    def _angle(self, size_cm: float) -> float:
        return math.degrees(2 * math.atan(size_cm / 2 / self.distance_cm))


DESKTOP = Screen()
