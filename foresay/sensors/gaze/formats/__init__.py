"""Readers of gaze files, one for each format. Each describes its samples as a live stream would."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from foresay.sensors.gaze.description import Description
from foresay.sensors.gaze.profiles import Floats, Layout


@dataclass(frozen=True, eq=False)
class Recording:
    description: Description
    layout: Layout
    times: Floats  # Seconds from the first sample.
    samples: NDArray[Any]  # A row for each time, in the stream's own channels.

    @property
    def seconds(self) -> float:
        return float(self.times.max())

    def gaze(self) -> tuple[Floats, Floats, Floats]:
        """t, x and y as FixationDetector.push takes them."""
        return self.times, *self.layout.positions(self.samples)
