"""What a recording holds: how good its samples are, and its fixations."""

from dataclasses import dataclass

import numpy as np

from foresay.events import Fixation
from foresay.sensors.gaze.fixations import FixationDetector
from foresay.sensors.gaze.formats import Recording
from foresay.sensors.gaze.formats.samples import typical_interval
from foresay.sensors.gaze.profiles import Floats
from foresay.sensors.gaze.screen import Screen

CHUNK_SAMPLES = 100_000  # Bounds the detector's working memory; its result does not depend on this.
GAP_INTERVALS = 2.5  # Valid samples further apart than this many usual intervals have a gap between them.


@dataclass(frozen=True)
class Quality:
    format: str
    samples: int
    valid: int
    off_screen: int  # Tracked, but counted as lost.
    seconds: float
    rate_hz: float | None  # Measured, outside gaps.
    longest_gap_s: float  # Without a valid sample.
    precision_deg: float | None  # The root mean square of the steps between samples, in a typical fixation.
    fixations: list[Fixation]


def assess(recording: Recording, screen: Screen) -> Quality:
    t, x, y = recording.gaze()
    detector = FixationDetector(screen)
    fixations = []
    for first in range(0, len(t), CHUNK_SAMPLES):
        chunk = slice(first, first + CHUNK_SAMPLES)
        fixations += detector.push(t[chunk], x[chunk], y[chunk])
    fixations += detector.finish()
    valid, off_screen = recording.counts()
    return Quality(
        format=recording.format,
        samples=len(t),
        valid=valid,
        off_screen=off_screen,
        seconds=float(t[-1]),
        rate_hz=_rate_hz(t),
        longest_gap_s=float(np.diff(t[np.isfinite(x)], prepend=0, append=t[-1]).max()),
        precision_deg=_precision_deg(t, np.array((x, y)).T * screen.degrees, fixations),
        fixations=fixations,
    )


def _rate_hz(t: Floats) -> float | None:
    """From the mean interval, since stamps in whole milliseconds would make 300 Hz a median of 333."""
    if (usual := typical_interval(t)) is None:
        return None
    intervals = np.diff(t)
    return float(1 / intervals[intervals <= GAP_INTERVALS * usual].mean())


def _precision_deg(t: Floats, degrees: Floats, fixations: list[Fixation]) -> float | None:
    squares = (np.diff(degrees, axis=0) ** 2).sum(axis=1)
    spans = t.searchsorted([(fixation.start, fixation.end) for fixation in fixations]).tolist()
    steps = (squares[first:last] for first, last in spans)
    means = [np.nanmean(each) for each in steps if np.isfinite(each).any()]
    return float(np.sqrt(np.median(means))) if means else None
