"""Reads a gaze file, and plays it over LSL as the tracker sent it."""

import logging
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from foresay.errors import ForesayError
from foresay.sensors.gaze.formats import Recording, Request
from foresay.sensors.gaze.formats.detect import read_any
from foresay.sensors.gaze.lsl import load_pylsl
from foresay.sensors.gaze.outlet import open_outlet
from foresay.sensors.gaze.profiles import Profile
from foresay.sensors.gaze.screen import DESKTOP, Screen

__all__ = ["Recording", "RecordingPlayer", "read_recording"]

TICK_S = 0.01  # Samples that fall due within one tick go together, each with its own stamp.
MAX_OFF_SCREEN = 0.2  # More than this share of the gaze suggests the wrong screen size.

log = logging.getLogger(__name__)


def read_recording(
    path: str | Path, screen: Screen = DESKTOP, recording: str | None = None, profiles: Sequence[Profile] = ()
) -> Recording:
    """`screen.pixels` serves a file that does not give its own, `recording` picks one of several, and
    `profiles` are the user's own for the streams in an XDF file."""
    try:
        read = read_any(Request(Path(path), screen, recording, profiles))
    except OSError as error:
        raise ForesayError(f"Cannot read the gaze file {path}: {error.strerror}.") from error
    valid, off_screen = read.counts()
    if off_screen > MAX_OFF_SCREEN * (valid + off_screen):
        share = 100 * off_screen / (valid + off_screen)
        log.warning(
            "%s: %.0f%% of the gaze is off the screen. Check the screen's size and the units.", path, share
        )
    elif not valid:
        log.warning("%s has no valid gaze: every sample is empty or flagged as lost.", path)
    return read


class RecordingPlayer:
    """Streams at real speed, over and over, while it is entered."""

    def __init__(self, recording: Recording, source_id: str) -> None:
        self.source_id = source_id
        self._recording = recording
        self._outlet: Any = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._play, name=f"player {source_id}", daemon=True)

    def __enter__(self) -> Self:
        self._outlet = open_outlet(self._recording.description, self.source_id)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._thread.join()
        self._outlet = None

    def have_consumers(self) -> bool:
        return self._outlet is not None and bool(self._outlet.have_consumers())

    def _play(self) -> None:
        clock = load_pylsl().local_clock
        due = self._recording.elapsed()
        lap_s = max(float(due[-1]) * (1 + 1 / max(len(due) - 1, 1)), TICK_S)
        lap_start, sent = clock(), 0
        while not self._stopped.wait(TICK_S):
            stop = int(due.searchsorted(clock() - lap_start, side="right"))
            for row, at in zip(
                self._recording.samples[sent:stop].tolist(), due[sent:stop].tolist(), strict=True
            ):
                self._outlet.push_sample(row, lap_start + at)
            sent = stop
            if sent == len(due):
                lap_start, sent = lap_start + lap_s, 0
