"""Readers of gaze files, one for each format. Each describes its samples as a live stream would."""

import logging
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from foresay.errors import ForesayError
from foresay.sensors.gaze.description import Description
from foresay.sensors.gaze.fixations import CLOCK_STEP_S
from foresay.sensors.gaze.profiles import Floats, Layout, Profile
from foresay.sensors.gaze.screen import DESKTOP, Screen

LISTED_RECORDINGS = 12

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Recording:
    description: Description
    layout: Layout
    times: Floats  # Seconds from the first sample.
    samples: NDArray[Any]  # A row for each time, in the stream's own channels.
    format: str = ""

    @property
    def seconds(self) -> float:
        return float(self.elapsed()[-1])

    def elapsed(self) -> Floats:
        """The times in order: never before the one before, and straight on where the clock was reset."""
        intervals = np.diff(self.times, prepend=self.times[0])
        resets = np.where(intervals < -CLOCK_STEP_S, intervals, 0).cumsum()
        return np.maximum.accumulate(self.times - resets)

    def gaze(self) -> tuple[Floats, Floats, Floats]:
        """t, x and y as FixationDetector.push takes them."""
        return self.elapsed(), *self.layout.positions(self.samples)

    def counts(self) -> tuple[int, int]:
        """The valid samples, and those that the tracker calls valid but are too far off the screen."""
        boundless = replace(self.layout, extent=(math.inf, math.inf))
        with np.errstate(invalid="ignore"):
            valid, tracked = (
                np.isfinite(each.positions(self.samples)[0]).sum() for each in (self.layout, boundless)
            )
        return int(valid), int(tracked - valid)


@dataclass(frozen=True)
class Request:
    """A file, and what the user has said about it."""

    path: Path
    screen: Screen = DESKTOP
    recording: str | None = None
    profiles: Sequence[Profile] = ()

    def resolution(self, stated: tuple[float, float] | None = None) -> tuple[float, float]:
        """The screen in pixels. The file's own word wins, since its positions were measured against that."""
        if stated is None:
            if self.screen.pixels is None:
                raise ForesayError(
                    f"{self.path} gives positions in pixels, and not the size of the screen. Give that to "
                    "`foresay gaze`, as in --screen 1920x1080. Adding --csv COPY.csv writes a copy that "
                    "needs no options."
                )
            return self.screen.pixels
        if min(stated) < 1:
            raise ForesayError(f"{self.path} says that its screen is {stated[0]:g}x{stated[1]:g} pixels.")
        if self.screen.pixels not in (None, stated):
            log.warning("%s says that its screen is %gx%g, so --screen is not used.", self.path, *stated)
        return stated

    def choose(self, found: Mapping[str, T], kind: str = "recordings") -> T:
        """The file's only recording, or the one that was asked for by name."""
        if self.recording is None and len(found) == 1:
            return next(iter(found.values()))
        if self.recording is not None and self.recording in found:
            return found[self.recording]
        if len(found) == 1:
            raise ForesayError(
                f"{self.path} holds one recording, not {self.recording!r}. Leave --recording out."
            )
        names = ", ".join(repr(name[:80]) for name in list(found)[:LISTED_RECORDINGS])
        more = f" and {len(found) - LISTED_RECORDINGS} more" if len(found) > LISTED_RECORDINGS else ""
        absent = "" if self.recording is None else f", and none is {self.recording!r}"
        raise ForesayError(
            f"{self.path} holds several {kind}: {names}{more}{absent}. Name one to `foresay gaze` with "
            "--recording."
        )
