"""One seat's gaze as fixations and changes of status, read without blocking."""

import math

import numpy as np

from foresay.events import Fixation, GazeStatus
from foresay.sensors.gaze.fixations import MAX_GAP_S, FixationDetector
from foresay.sensors.gaze.inlet import GazeInlet
from foresay.sensors.gaze.link import Link
from foresay.sensors.gaze.screen import Screen

SILENCE_S = 2.0

TRACKED = GazeStatus(tracked=True)
ANCHORED = GazeStatus(
    tracked=True,
    detail="The tracker's stamps are not on the LSL clock, or its clock has stepped, so gaze is timed by its "
    "arrival. For exact times, have the connector stamp samples with local_clock().",
)
SILENT = GazeStatus(
    tracked=False,
    detail=f"The gaze stream has been silent for {SILENCE_S:g} s. Check that the tracker is plugged in, "
    "calibrated and sending, and that the student is in front of it.",
)
NO_VALID_SAMPLES = GazeStatus(
    tracked=False,
    detail=f"The gaze stream has sent no valid samples for {SILENCE_S:g} s. Check that the student faces the "
    "screen, that the tracker is calibrated, and that its units and the screen's size are those in the settings.",
)


class GazeFeed:
    """Made by GazeHub.attach. Use it from one thread."""

    def __init__(self, link: Link, screen: Screen) -> None:
        self._link = link
        self.screen = screen  # The desk's own, once its stream has been found.
        self._detector = FixationDetector(screen)
        self._inlet: GazeInlet | None = None
        self._status: GazeStatus | None = None
        self._opened_at = self._heard_at = self._valid_at = -math.inf
        self._closed = False

    def poll(self, now: float, flush: bool = False) -> list[Fixation | GazeStatus]:
        """What is new, on the clock that reads `now` at this instant. `flush` adds the open fixation."""
        if self._closed:
            return []
        state = self._link.state
        fixations = self._switch(state if isinstance(state, GazeInlet) else None, now)
        if self._inlet is not None:
            fixations += self._read(self._inlet, now)
            status = self._judge(self._inlet, now)
        else:
            status = self._trouble(state) if isinstance(state, str) else None
        if flush and (fixation := self._detector.open_fixation()):
            fixations.append(fixation)
        if status is None or status is self._status:
            return [*fixations]
        self._status = status
        return [status, *fixations] if status.tracked else [*fixations, status]

    def close(self) -> None:
        """Returns at once, and frees the stream for another feed."""
        self._closed = True
        self._link.close()

    def _switch(self, inlet: GazeInlet | None, now: float) -> list[Fixation]:
        if inlet is self._inlet:
            return []
        self._inlet = inlet
        self._opened_at = self._heard_at = now
        self._valid_at = -math.inf
        ended = self._detector.finish()
        if inlet is not None and inlet.screen != self.screen:
            self.screen, self._detector = inlet.screen, FixationDetector(inlet.screen)
        return ended

    def _read(self, inlet: GazeInlet, now: float) -> list[Fixation]:
        samples = inlet.pull(now)
        if inlet.lost:
            self._link.wake()
        if samples is None:
            # Twice a blink: some trackers send nothing while the eyes are shut, and delivery can lag.
            return self._detector.finish() if now - self._heard_at > 2 * MAX_GAP_S else []
        self._heard_at = now
        x = samples[1]
        if not math.isnan(x[-1]) or not np.isnan(x).all():
            self._valid_at = now
        return self._detector.push(*samples)

    def _judge(self, inlet: GazeInlet, now: float) -> GazeStatus | None:
        self._link.silent = now - self._heard_at >= SILENCE_S
        if self._link.silent:
            return SILENT
        if now - self._valid_at < SILENCE_S:
            return ANCHORED if inlet.clock.anchored else TRACKED
        return NO_VALID_SAMPLES if now - self._opened_at >= SILENCE_S else None

    def _trouble(self, detail: str) -> GazeStatus:
        if self._status is not None and self._status.detail == detail:
            return self._status
        return GazeStatus(tracked=False, detail=detail)
