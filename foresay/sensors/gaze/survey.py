"""Listens to streams for a few seconds, as a seat would, and measures what arrives."""

import contextlib
import math
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.choice import unanswered
from foresay.sensors.gaze.directory import Listing
from foresay.sensors.gaze.equipment import Equipment
from foresay.sensors.gaze.inlet import GazeInlet, StreamGoneError
from foresay.sensors.gaze.profiles import Profile

POLL_S = 0.05
MAX_AT_ONCE = 128  # Each takes a thread and a few sockets. Any more wait their turn.


@dataclass(frozen=True)
class Measurement:
    profile: Profile
    samples: int
    valid: int
    rate_hz: float | None
    clock_offset_s: float
    anchored: bool
    lost: bool


def survey(
    listings: Sequence[Listing], equipment: Equipment, seconds: float
) -> list[Measurement | ForesayError]:
    """For each stream, its measurement or why it cannot be read."""
    stop = threading.Event()
    with ThreadPoolExecutor(MAX_AT_ONCE, "survey") as pool:
        try:
            return list(pool.map(lambda listing: _survey_one(listing, equipment, seconds, stop), listings))
        finally:
            stop.set()


def _survey_one(
    listing: Listing, equipment: Equipment, seconds: float, stop: threading.Event
) -> Measurement | ForesayError:
    try:
        inlet = GazeInlet(listing, equipment, stop)
    except StreamGoneError:
        return ForesayError(unanswered(listing))
    except ForesayError as refusal:
        return refusal
    with contextlib.closing(inlet):
        return _measure(inlet, seconds, stop)


def _measure(inlet: GazeInlet, seconds: float, stop: threading.Event) -> Measurement:
    samples, valid, first, last = 0, 0, math.inf, -math.inf
    deadline = time.perf_counter() + seconds
    while time.perf_counter() < deadline and not inlet.lost and not stop.wait(POLL_S):
        if pulled := inlet.pull(time.perf_counter()):
            times, x, _ = pulled
            samples += len(times)
            valid += int(np.isfinite(x).sum())
            first, last = np.fmin.reduce(times, initial=first), np.fmax.reduce(times, initial=last)
    rate_hz = float((samples - 1) / (last - first)) if last > first else None
    return Measurement(
        inlet.layout.profile, samples, valid, rate_hz, inlet.clock_offset_s, inlet.clock.anchored, inlet.lost
    )
