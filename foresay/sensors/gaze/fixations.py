"""Streaming fixation detection: samples become bins (bins.py), and bins become segments (segments.py).

Pursuit comes out as an unbroken chain of fixations, since following an object is looking at it.
"""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from foresay.events import Fixation
from foresay.sensors.gaze.bins import Binner
from foresay.sensors.gaze.motion import TUNED, Tuning
from foresay.sensors.gaze.screen import DESKTOP, Screen
from foresay.sensors.gaze.segments import Segment, Segmenter

MAX_GAP_S = (
    0.3  # A blink: the longest that a working tracker sends nothing while a student watches the screen.
)
CLOCK_STEP_S = 0.1  # Real stamps run backwards by up to 80 ms. More than that is a new clock.
MAX_STAMP_S = 1e12  # Far beyond Unix time.


class FixationDetector:
    """Push samples in chunks of any size: the fixations are the same.

    Whether a moment belongs to a fixation is final once a sample 100 ms later, lost or not, has been pushed.
    """

    def __init__(self, screen: Screen = DESKTOP, tuning: Tuning = TUNED) -> None:
        self._screen, self._tuning = screen, tuning
        self._width_deg, self._height_deg = screen.degrees
        self._stamp = -math.inf  # The last stamp as given.
        self._binner, self._segmenter = Binner(screen), Segmenter(tuning)

    def push(self, t: ArrayLike, x: ArrayLike, y: ArrayLike) -> list[Fixation]:
        """Takes seconds and screen fractions (NaN when lost), and returns the fixations that have ended."""
        samples = np.array((t, x, y), dtype=np.float64)
        if not (stamped := np.abs(samples[0]) < MAX_STAMP_S).all():
            samples = samples[:, stamped]
        stamps = np.concatenate(((self._stamp,), samples[0]))
        self._stamp = float(stamps[-1])
        first, ended = 0, []
        for step in (stamps[:-1] - stamps[1:] > CLOCK_STEP_S).nonzero()[0].tolist():
            ended += self._take(samples[:, first:step]) + self.finish()
            first, self._binner, self._segmenter = step, Binner(self._screen), Segmenter(self._tuning)
        return ended + self._take(samples[:, first:])

    def open_fixation(self) -> Fixation | None:
        """The fixation in progress. It will be returned again when it ends, with the same start."""
        return self._fixation(self._segmenter.open) if self._segmenter.open else None

    def finish(self) -> list[Fixation]:
        """Ends the fixation in progress, because the samples have stopped. More may be pushed later."""
        self._segmenter.add(self._binner.finish())
        self._segmenter.finish()
        return self._ended()

    def _take(self, samples: NDArray[np.float64]) -> list[Fixation]:
        self._segmenter.add(self._binner.push(samples))
        self._segmenter.advance(self._binner.done_until)
        return self._ended()

    def _ended(self) -> list[Fixation]:
        ended, self._segmenter.ended = self._segmenter.ended, []
        return [self._fixation(segment) for segment in ended]

    def _fixation(self, segment: Segment) -> Fixation:
        x, y = segment.centre.real / self._width_deg, segment.centre.imag / self._height_deg
        return Fixation(start=segment.start, end=segment.end, x=x, y=y)
