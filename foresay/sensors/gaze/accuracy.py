"""The accuracy check: how far a tracker is off, from the fixations on targets whose places are known."""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foresay.events import Accuracy, Correction, Fixation, Target, Verdict
from foresay.sensors.gaze.screen import DESKTOP, Screen

SETTLE_S = 0.5  # For a child to notice a target, reach it and make a corrective saccade.
MIN_GAZE_S = 0.2
MIN_TARGETS = 3
MIN_SHARE_WITH_GAZE = 0.6
MIN_SHARE_AGREEING = 0.75  # One target in five may have been missed.
AGREE_DEG = 1.5
MIN_OFFSET_DEG = 0.3  # Less is within the check's own noise.
MAX_OFFSET_DEG = 10.0  # More is a wrong screen or a failed calibration, which no shift mends.
MAX_TARGETS = 64  # Vendors' longest validations have 13.
MAX_FIXATIONS = 512  # Over two minutes, which is how late a target's `t` may be.

Floats = NDArray[np.float64]


class _Shown(NamedTuple):
    at: float
    x: float
    y: float


class GazeCorrector:
    """For one student at one tracker. It measures on fixations as sensed, so corrections never pile up."""

    def __init__(self, screen: Screen = DESKTOP) -> None:
        self.correction = Correction()
        self.screen = screen  # It may be set later, once the desk is known.
        self._shown: deque[_Shown] = deque(maxlen=MAX_TARGETS)
        self._sensed: dict[float, Fixation] = {}

    @property
    def _degrees(self) -> Floats:
        return np.array(self.screen.degrees)

    def correct(self, sensed: Fixation) -> Fixation:
        self._sensed[sensed.start] = sensed
        if len(self._sensed) > MAX_FIXATIONS:
            del self._sensed[next(iter(self._sensed))]
        dx, dy = self.correction.shift
        return sensed.model_copy(update={"x": sensed.x + dx, "y": sensed.y + dy}) if dx or dy else sensed

    def show(self, at: float, target: Target) -> None:
        if target.x is not None and target.y is not None:
            self._shown.append(_Shown(at, target.x, target.y))

    def adopt(self, correction: Correction) -> None:
        """Ends any check that is under way."""
        self.correction = correction
        self._shown.clear()

    def measure(self, ended: float, reply_to: str) -> Correction:
        """What the targets shown so far call for. Nothing changes until it is adopted."""
        ends = [*(shown.at for shown in self._shown), ended][1:]
        found = (self._error(shown, end) for shown, end in zip(self._shown, ends, strict=True))
        errors = np.array([error for error in found if error is not None]).reshape(-1, 2)
        verdict = _judge(errors, len(self._shown))
        # With too little gaze nothing is known against the last correction, so it stays.
        shift = self.correction.shift if verdict == "too_few" else (0.0, 0.0)
        after = errors + self._degrees * shift
        if verdict == "corrected":
            dx, dy = (-np.median(errors, axis=0) / self._degrees).round(5).tolist()
            shift, after = (dx, dy), _left_out(errors)
        report = Accuracy(
            reply_to=reply_to,
            verdict=verdict,
            targets=len(self._shown),
            with_gaze=len(errors),
            before_deg=_typical(errors),
            after_deg=_typical(after),
            correcting=any(shift),
        )
        return Correction(shift=shift, report=report)

    def _error(self, shown: _Shown, end: float) -> Floats | None:
        """From the target to the most central of the fixations on it, weighed by time, in degrees."""
        sensed = np.array([(f.start, f.end, f.x, f.y) for f in self._sensed.values()]).reshape(-1, 4)
        spans_s = np.minimum(sensed[:, 1], end) - np.maximum(sensed[:, 0], shown.at + SETTLE_S)
        points, spans_s = sensed[spans_s > 0, 2:], spans_s[spans_s > 0]
        if spans_s.sum() < MIN_GAZE_S:
            return None
        errors: Floats = (points - (shown.x, shown.y)) * self._degrees
        central: Floats = errors[(np.linalg.norm(errors[:, None] - errors, axis=2) @ spans_s).argmin()]
        return central


def _judge(errors: Floats, shown: int) -> Verdict:
    if len(errors) < max(MIN_TARGETS, MIN_SHARE_WITH_GAZE * shown):
        return "too_few"
    offset = np.median(errors, axis=0)
    if np.mean(np.linalg.norm(errors - offset, axis=1) <= AGREE_DEG) < MIN_SHARE_AGREEING:
        return "disagree"
    size_deg = np.linalg.norm(offset)
    if size_deg > MAX_OFFSET_DEG:
        return "too_far"
    return "accurate" if size_deg < MIN_OFFSET_DEG else "corrected"


def _left_out(errors: Floats) -> Floats:
    """Each target's error once corrected by the others alone, so that the fit does not mark its own work."""
    offsets = [np.median(np.delete(errors, at, axis=0), axis=0) for at in range(len(errors))]
    return errors - np.array(offsets, dtype=np.float64)


def _typical(errors: Floats) -> float | None:
    return round(float(np.median(np.linalg.norm(errors, axis=1))), 2) if len(errors) else None
