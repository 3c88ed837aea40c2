"""How gaze is moving: the tracker's noise, whether the eye has landed, and whether it has left.

Each limit joins, in quadrature, what an eye does and a multiple of the measured noise. So clean data is judged
by velocity and noisy data by averages, with nothing to switch. Positions are degrees, as x + iy.
"""

import math
from dataclasses import dataclass

from foresay.sensors.gaze.bins import BINS_PER_S, Bin

NOISE_MEMORY_S = 0.3
MAX_NOISE_DEG = 3.0
MAX_INTERVAL_S = 0.05  # A longer step spans a loss, and says nothing about noise.
MAX_STEP_S = 0.012  # Speed limits stop growing here, or a slow tracker's small saccades would pass them.
STRAY_NOISES = 1.1
LEAVE_NOISES = 2.3
LANDING_NOISES = 2.0
TREND_NOISES = 1.2
LANDING_S = 0.02
MIN_SACCADE_DEG = 0.3
DRIFT_DEG_S = 5.0  # How wrong the tracked velocity may be.
USUAL_PURSUIT_DEG_S = 10.0
MAX_PURSUIT_DEG_S = 25.0
POSITION_MEMORY_S = 0.08
VELOCITY_MEMORY_S = 0.1
SACCADE_S_PER_DEG = 0.002  # The main sequence.
MAX_SACCADE_DEG = 15.0
ONSET_SHARE = 0.15  # Gaze that has come less of the way than this may not have set off yet.


@dataclass(frozen=True)
class Tuning:
    """The settings chosen on Lund's images. benchmarks/fixations.py cross-validates the choice."""

    leaving_deg_s: float = 20
    landing_deg_s: float = 10
    saccade_s: float = 0.03  # The shortest saccade, with the wobble that follows it.


TUNED = Tuning()


class Noise:
    """The usual step from one bin to the next, in degrees and in seconds."""

    def __init__(self) -> None:
        self.step_deg = 0.3
        self.step_s = 1 / BINS_PER_S
        self._count = 1
        self._time = -math.inf
        self._position = 0j

    def measure(self, time: float, position: complex) -> None:
        interval = time - self._time
        if interval < MAX_INTERVAL_S:
            self._count += 1
            early = 1 / self._count
            # Clipped so that saccades hardly count; the constant lets it rise again after a still mouse.
            step = min(abs(position - self._position), 2 * self.step_deg + 0.02, MAX_NOISE_DEG)
            self.step_deg += (step - self.step_deg) * max(interval / NOISE_MEMORY_S, early)
            self.step_s += (interval - self.step_s) * max(0.1, early)
        self._time, self._position = time, position


def has_landed(bins: list[Bin], noise: Noise, tuning: Tuning) -> bool:
    """Whether the first bin is already at rest, and those after it move no faster than pursuit."""
    _, time, first = bins[0]
    for _, later, position in bins[1 : 1 + max(1, round(LANDING_S / noise.step_s))]:
        drift = tuning.landing_deg_s * min(later - time, max(MAX_STEP_S, noise.step_s))
        if abs(position - first) > math.hypot(LANDING_NOISES * noise.step_deg, drift):
            return False
    velocity, error = _trend(bins, noise)
    return abs(velocity) <= math.hypot(TREND_NOISES * error, MAX_PURSUIT_DEG_S)


class Track:
    """An alpha-beta filter on an eye that has landed. It follows drift and pursuit, but not saccades."""

    time: float

    def __init__(self, bins: list[Bin], noise: Noise, tuning: Tuning, last: "Track | None") -> None:
        self._noise, self._tuning = noise, tuning
        # Pursuit carries on through a catch-up saccade.
        expected = last._velocity if last and bins[0][0] - last.time < VELOCITY_MEMORY_S else 0j
        velocity, error = _trend(bins, noise)
        self._velocity: complex = expected + (velocity - expected) / (
            1 + (2 * error / USUAL_PURSUIT_DEG_S) ** 2
        )
        self._count = len(bins)
        self.time = bins[-1][1]
        self.position = mean(bins) + self._velocity * (self.time - bins[0][0]) / 2

    def follow(self, time: float, position: complex) -> bool:
        """Moves on to the bin if it lies about where expected, and says whether it did."""
        elapsed = time - self.time
        expected = self.position + self._velocity * elapsed
        miss = position - expected
        move, limit = self._step_limits()
        if abs(miss) > limit:
            return False
        self._count += 1
        step_s = self._noise.step_s
        gain = min(1, max(1 / self._count, step_s / POSITION_MEMORY_S, (move / limit) ** 2))
        self._velocity += miss * min(gain * gain / (2 - gain) / step_s, 1 / VELOCITY_MEMORY_S)
        self.time, self.position = time, expected + miss * gain
        return True

    def has_left(self, strays: list[Bin]) -> bool:
        """Whether the bins that it could not follow lie, taken together, somewhere else."""
        error = self._noise.step_deg * math.sqrt(1 / len(strays) + 1 / min(self._count, 12))
        drift = DRIFT_DEG_S * (strays[-1][1] - strays[0][0])
        return abs(self._miss(strays)) > math.hypot(LEAVE_NOISES * error, MIN_SACCADE_DEG + drift)

    def absorb(self, strays: list[Bin]) -> None:
        correction = self._miss(strays) * len(strays) / (len(strays) + 2)
        self.position += self._velocity * (strays[-1][1] - self.time) + correction
        self._velocity += correction / VELOCITY_MEMORY_S
        self.time = strays[-1][1]

    def before_saccade(self, strays: list[Bin]) -> int:
        """How many of the strays were only noise, found by walking back from the fastest step."""
        path = [0j, *(position - self.position for _, _, position in strays)]
        steps = [abs(path[index + 1] - path[index]) for index in range(len(strays))]
        count = steps.index(max(steps))
        _, limit = self._step_limits()
        while count and (steps[count - 1] > limit or abs(path[count]) > ONSET_SHARE * abs(path[-1])):
            count -= 1
        return count

    def flight_s(self, target: complex) -> float:
        """The least time from the last sample here to the first at rest there. Noise hides a saccade's tail."""
        size = min(abs(target - self.position), MAX_SACCADE_DEG)
        return self._tuning.saccade_s + SACCADE_S_PER_DEG * size + self._noise.step_s / 2

    def _step_limits(self) -> tuple[float, float]:
        """How far a resting eye may move in a bin, without noise and with it."""
        move = self._tuning.leaving_deg_s * min(self._noise.step_s, MAX_STEP_S)
        return move, math.hypot(move, STRAY_NOISES * self._noise.step_deg)

    def _miss(self, bins: list[Bin]) -> complex:
        return mean(bins) - self.position - self._velocity * ((bins[0][1] + bins[-1][1]) / 2 - self.time)


def mean(bins: list[Bin]) -> complex:
    return sum([position for _, _, position in bins]) / len(bins)


def _trend(bins: list[Bin], noise: Noise) -> tuple[complex, float]:
    """The velocity from the first half of the bins to the second, and the size that noise alone gives it."""
    half = len(bins) // 2
    apart_s = (bins[-1][1] - bins[0][0]) / 2
    error = noise.step_deg * math.sqrt(1 / half + 1 / (len(bins) - half))
    return (mean(bins[half:]) - mean(bins[:half])) / apart_s, error / apart_s
