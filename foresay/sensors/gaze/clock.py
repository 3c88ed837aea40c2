"""From a sender's stamps, whatever its clock does, to this machine's LSL clock, and on to the session's."""

import math
from itertools import pairwise

import numpy as np

from foresay.sensors.gaze.fixations import CLOCK_STEP_S
from foresay.sensors.gaze.profiles import Floats

MAX_EARLY_S = 0.1  # No sample arrives before it is taken; this allows for error in LSL's correction.
MAX_LATE_S = 1.0  # Longer than a working connector and network hold a sample back.
MAX_DRIFT = 0.001  # Seconds a second between two clocks of one machine: twice the most that NTP slews.


class StreamClock:
    """Trusts corrected stamps while they agree with when samples arrive, and anchors them to that if not."""

    def __init__(self) -> None:
        self._shift_s = 0.0
        self._last = -math.inf

    @property
    def shift_s(self) -> float:
        """What is being added to the stamps."""
        return self._shift_s

    @property
    def anchored(self) -> bool:
        return self._shift_s != 0

    def align(self, stamps: Floats, since: float, now: float) -> Floats:
        """Local times of samples that arrived between `since` and `now`. NaN where there is no telling."""
        steps = (~(np.abs(stamps[1:] - stamps[:-1]) <= CLOCK_STEP_S)).nonzero()[0].tolist()
        times = np.empty_like(stamps)
        for first, stop in pairwise([0, *(step + 1 for step in steps), len(stamps)]):
            oldest, newest = float(stamps[first]), float(stamps[stop - 1])
            if stop == len(stamps) and math.isfinite(newest):
                self._follow(oldest, newest, since, now)
            elif not self._fits(self._shift_s, oldest, newest, since, now):
                times[first:stop] = np.nan
                continue
            times[first:stop] = stamps[first:stop] + self._shift_s
            self._last = min(newest + self._shift_s, now)
        return np.minimum(times, now)

    def _follow(self, oldest: float, newest: float, since: float, now: float) -> None:
        # A return to the true clock must be plain, or a step of under MAX_LATE_S would be undone.
        plain = not self.anchored or newest >= since - CLOCK_STEP_S
        if plain and self._fits(0, oldest, newest, since, now):
            self._shift_s = 0
        elif self.anchored and self._fits(self._shift_s, oldest, newest, since, now):
            self._shift_s = min(self._shift_s, now - newest)  # The promptest sample is the best anchor.
        else:
            self._shift_s = now - newest

    def _fits(self, shift_s: float, oldest: float, newest: float, since: float, now: float) -> bool:
        timely = since - MAX_LATE_S <= newest + shift_s <= now + MAX_EARLY_S
        return timely and oldest + shift_s >= self._last - CLOCK_STEP_S


class SessionOffset:
    """The session's clock minus LSL's. The session's is read first, so a delay only ever lowers a reading."""

    def __init__(self) -> None:
        self._offset_s = -math.inf
        self._read_at = 0.0

    def update(self, session_now: float, lsl_now: float) -> float:
        reading = session_now - lsl_now
        held = self._offset_s - MAX_DRIFT * (lsl_now - self._read_at)
        self._offset_s = held if reading < held < reading + MAX_LATE_S else reading
        self._read_at = lsl_now
        return self._offset_s
