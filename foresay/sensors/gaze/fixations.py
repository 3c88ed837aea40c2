"""Streaming fixation detection.

Samples are averaged into 10 ms bins with array operations, so the work that follows does not grow with the
tracker's rate. A fixation is a run of bins that stay near their own centre. How near follows the measured
noise. Slow pursuit comes out as a chain of fixations, since following an object is looking at it.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from foresay.events import Fixation
from foresay.sensors.gaze.screen import DESKTOP, Screen

BINS_PER_S = 100
MIN_FIXATION_S = 0.08
MIN_FIXATION_BINS = 3  # Two samples either side of a gap are not a fixation.
MAX_GAP_S = 0.3  # A blink. Gaze that comes back to the same place within it has not moved.
LEAVE_S = 0.04  # Gaze that strays for less than this is noise.
CLOCK_STEP_S = 0.1  # Real stamps run backwards by up to 80 ms. More than that is a new clock.
MIN_RADIUS_DEG = 0.8
MAX_RADIUS_DEG = 2.5
RADIUS_PER_NOISE = 1.8  # Times the typical step between bins: about three standard deviations.
NOISE_GAIN = 0.05
# Positions are summed as whole numbers of these, so that no rounding depends on where a chunk ends.
UNITS_PER_SCREEN = 1e6


@dataclass(slots=True)
class _Span:
    """Samples or bins taken together: the times of the first and last, and the sums of their positions."""

    start: float
    end: float
    x: float
    y: float
    count: float = 1

    def add(self, other: "_Span") -> None:
        self.start = min(self.start, other.start)
        self.end = max(self.end, other.end)
        self.x += other.x
        self.y += other.y
        self.count += other.count

    def distance(self, point: "_Span") -> float:
        return math.hypot(self.x / self.count - point.x, self.y / self.count - point.y)


class FixationDetector:
    """Push samples in chunks of any size: the fixations are the same."""

    def __init__(self, screen: Screen = DESKTOP) -> None:
        self._width_deg, self._height_deg = screen.degrees
        self._stamp = -math.inf  # The last stamp as given.
        self._time = -math.inf  # The latest since the last clock step.
        self._bin: _Span | None = None  # Still filling.
        self._run: _Span | None = None
        self._strays: list[_Span] = []  # At most LEAVE_S of bins, and two more.
        self._previous = (0.0, 0.0)
        self._noise_deg = MIN_RADIUS_DEG / RADIUS_PER_NOISE
        self._ended: list[Fixation] = []  # Emptied by every call.

    def push(self, t: ArrayLike, x: ArrayLike, y: ArrayLike) -> list[Fixation]:
        """Takes seconds and screen fractions (NaN when lost), and returns the fixations that have ended."""
        samples = np.array((t, x, y), dtype=np.float64)
        if not math.isfinite(samples[0].sum()):
            samples = samples[:, np.isfinite(samples[0])]
        stamps = np.concatenate(((self._stamp,), samples[0]))
        self._stamp = float(stamps[-1])
        first = 0
        for step in (stamps[:-1] - stamps[1:] > CLOCK_STEP_S).nonzero()[0].tolist():
            self._take(samples[:, first:step])
            self._break()
            first, self._time = step, -math.inf
        self._take(samples[:, first:])
        ended, self._ended = self._ended, []
        return ended

    def open_fixation(self) -> Fixation | None:
        """The fixation in progress. It will be returned again when it ends, with the same start."""
        run = self._run
        if run is None or run.count < MIN_FIXATION_BINS or run.end - run.start < MIN_FIXATION_S:
            return None
        x, y = run.x / run.count / self._width_deg, run.y / run.count / self._height_deg
        return Fixation(start=run.start, end=run.end, x=x, y=y)

    def finish(self) -> list[Fixation]:
        """Ends the fixation in progress, because the samples have stopped. More may be pushed later."""
        self._break()
        ended, self._ended = self._ended, []
        return ended

    def _take(self, samples: NDArray[np.float64]) -> None:
        if not samples.size:
            return
        samples[0, 0] = max(samples[0, 0], self._time)
        np.maximum.accumulate(samples[0], out=samples[0])
        self._time = float(samples[0, -1])
        if not math.isfinite(samples.sum()):
            samples = samples[:, np.isfinite(samples).all(axis=0)]
        for new in _bins(samples):
            self._fill(new)
        if self._bin is not None and self._time - self._bin.end > MAX_GAP_S:
            self._break()

    def _fill(self, new: _Span) -> None:
        filling = self._bin
        if filling is None:
            self._bin = new
        elif math.floor(filling.start * BINS_PER_S) == math.floor(new.start * BINS_PER_S):
            filling.add(new)
        else:
            if new.start - filling.end > MAX_GAP_S:
                self._break()
            else:
                self._step(filling)
            self._bin = new

    def _step(self, full: _Span) -> None:
        scale = full.count * UNITS_PER_SCREEN
        x, y = full.x / scale * self._width_deg, full.y / scale * self._height_deg
        point = _Span(full.start, full.end, x, y)
        radius = self._radius(x, y)
        if self._run is None:
            self._run = point
        elif self._run.distance(point) <= radius:
            self._run.add(point)
            self._strays.clear()
        elif self._strays and point.end - self._strays[0].start >= LEAVE_S:
            self._move_to(point, radius)
        else:
            self._strays.append(point)

    def _radius(self, x: float, y: float) -> float:
        """Updates the noise estimate, and returns how far from its centre a fixation may reach."""
        step = math.hypot(x - self._previous[0], y - self._previous[1])
        self._previous = x, y
        # Clipped so that saccades hardly count; the constant lets it rise again after a still mouse.
        self._noise_deg += NOISE_GAIN * (min(step, 2 * self._noise_deg + 0.2) - self._noise_deg)
        return min(max(RADIUS_PER_NOISE * self._noise_deg, MIN_RADIUS_DEG), MAX_RADIUS_DEG)

    def _move_to(self, point: _Span, radius: float) -> None:
        """Starts a new run at the point, reaching back over the strays that had already landed there."""
        while self._strays and point.distance(self._strays[-1]) <= radius:
            point.add(self._strays.pop())
        self._end_run()
        self._run = point

    def _break(self) -> None:
        if self._bin is not None:
            self._step(self._bin)
            self._bin = None
        self._end_run()

    def _end_run(self) -> None:
        if fixation := self.open_fixation():
            self._ended.append(fixation)
        self._run = None
        self._strays.clear()


def _bins(samples: NDArray[np.float64]) -> list[_Span]:
    if not samples.size:
        return []
    times = samples[0]
    keys = np.floor(times * BINS_PER_S)
    firsts = [0, *((keys[1:] != keys[:-1]).nonzero()[0] + 1).tolist()]
    xs, ys = np.add.reduceat(np.rint(samples[1:] * UNITS_PER_SCREEN), firsts, axis=1).tolist()
    t = times.tolist()
    return [
        _Span(t[first], t[stop - 1], x, y, stop - first)
        for first, stop, x, y in zip(firsts, [*firsts[1:], len(t)], xs, ys, strict=True)
    ]
