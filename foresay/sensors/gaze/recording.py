"""Reads a gaze file, and plays it over LSL as the tracker sent it."""

import threading
from pathlib import Path
from typing import Any, Self

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.fixations import CLOCK_STEP_S
from foresay.sensors.gaze.formats import Recording
from foresay.sensors.gaze.formats.table import read_table
from foresay.sensors.gaze.formats.xdf import read_xdf
from foresay.sensors.gaze.lsl import load_pylsl
from foresay.sensors.gaze.outlet import open_outlet
from foresay.sensors.gaze.profiles import Floats

__all__ = ["Recording", "RecordingPlayer", "read_recording"]

READERS = {".xdf": read_xdf}
TICK_S = 0.01  # Samples that fall due within one tick go together, each with its own stamp.


def read_recording(path: str | Path) -> Recording:
    path = Path(path)
    try:
        return READERS.get(path.suffix.lower(), read_table)(path)
    except OSError as error:
        raise ForesayError(f"Cannot read the gaze file {path}: {error.strerror}.") from error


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
        due = _schedule(self._recording.times)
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


def _schedule(times: Floats) -> Floats:
    """When each sample is due: never before the one before it, and straight on where the clock was reset."""
    intervals = np.diff(times, prepend=times[0])
    return np.maximum.accumulate(np.where(intervals < -CLOCK_STEP_S, 0, intervals).cumsum())
