"""One open LSL stream. Opening, clock correction and closing block; `pull` does not."""

import contextlib
import math
import threading
from collections.abc import Callable
from typing import Any, TypeVar
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from foresay.errors import ForesayError
from foresay.sensors.gaze.clock import SessionOffset, StreamClock
from foresay.sensors.gaze.description import Description
from foresay.sensors.gaze.directory import Listing
from foresay.sensors.gaze.equipment import Equipment
from foresay.sensors.gaze.lsl import load_pylsl
from foresay.sensors.gaze.profiles import Floats, recognise

BUFFER_SAMPLES = 4096  # Two seconds at 2000 Hz. If polling stalls for longer, liblsl drops the oldest.
WAIT_S = 0.1  # A call into liblsl cannot be cancelled, so none waits longer than this.
PATIENCE_S = 3.0

T = TypeVar("T")


class StreamGoneError(Exception):
    """The stream was listed but does not answer, or nobody wants it any more."""


class GazeInlet:
    def __init__(self, listing: Listing, equipment: Equipment, cancelled: threading.Event) -> None:
        info = listing.info
        self._lsl = load_pylsl()
        self._cancelled = cancelled
        self._lock = threading.Lock()
        self.uid: str = info.uid()
        self.lost = False
        # Recovery would reconnect to any machine with the same source_id, and chunks of one keep it prompt.
        buffer_s = math.ceil(BUFFER_SAMPLES / max(info.nominal_srate() or 100, 1))
        self._inlet = self._lsl.StreamInlet(info, max_buflen=buffer_s, max_chunklen=1, recover=False)
        description = self._describe()
        self.screen = equipment.screen_at(listing.hostname, listing.source_id)
        self.layout = recognise(description, equipment.profiles, self.screen)
        self._count = math.nan  # The last value of the layout's counter.
        self._rows = np.empty((BUFFER_SAMPLES, description.channel_count), dtype=self._inlet.value_type)
        self.clock = StreamClock()
        self._session = SessionOffset()
        self._correction_s = 0.0
        with contextlib.suppress(StreamGoneError):  # Without it, samples are timed by their arrival.
            self._correction_s = self._wait(self._inlet.time_correction, patience_s=1.0)
        self._pulled_at: float = self._lsl.local_clock()
        self._wait(self._inlet.open_stream)

    @property
    def clock_offset_s(self) -> float:
        """The clock of the sender's stamps minus this machine's LSL clock."""
        return -(self._correction_s + self.clock.shift_s)

    def pull(self, now: float) -> tuple[Floats, Floats, Floats] | None:
        """The waiting samples as t, x and y, with t on the clock that reads `now` at this instant."""
        offset_s = self._session.update(now, self._lsl.local_clock())
        stamps = self._drain()
        since, self._pulled_at = self._pulled_at, self._lsl.local_clock()
        if not stamps:
            return None
        times = self.clock.align(np.array(stamps) + self._correction_s, since, self._pulled_at)
        times, rows = self._without_repeats(times, self._rows[: len(stamps)])
        return (np.minimum(times + offset_s, now), *self.layout.positions(rows)) if len(rows) else None

    def correct_clock(self) -> None:
        """Takes liblsl's latest estimate of the sender's clock, which drifts."""
        with contextlib.suppress(self._lsl.util.TimeoutError, self._lsl.util.LostError):
            self._correction_s = self._inlet.time_correction(WAIT_S)

    def close(self) -> None:
        with self._lock:
            inlet, self._inlet = self._inlet, None
        del inlet  # This joins liblsl's threads, so it happens here and outside the lock.

    def _drain(self) -> list[float]:
        with self._lock:
            if self._inlet is None or self.lost:
                return []
            try:
                stamps: list[float] = self._inlet.pull_chunk(0.0, BUFFER_SAMPLES, self._rows)[1]
            except self._lsl.util.LostError:
                self.lost = True
                return []
        return stamps

    def _without_repeats(self, times: Floats, rows: NDArray[Any]) -> tuple[Floats, NDArray[Any]]:
        """A connector that polls a stalled tracker sends its last sample for ever, which looks like a stare."""
        if self.layout.counter is None:
            return times, rows
        counts = np.concatenate(((self._count,), rows[:, self.layout.counter]))
        self._count = float(counts[-1])
        new = (counts[1:] != counts[:-1]) | (counts[1:] == 0)  # At 0 the channel is not in use.
        return times[new], rows[new]

    def _describe(self) -> Description:
        info = self._wait(self._inlet.info)
        if info.uid() != self.uid:  # Another stream has taken over the port.
            raise StreamGoneError
        try:
            return Description.from_xml(ElementTree.fromstring(info.as_xml()))
        except (ElementTree.ParseError, ValueError) as error:
            raise ForesayError(
                f"The stream {info.name()!r} is refused: its description is not valid XML ({error}). "
                "Mend the connector's meta-data."
            ) from error

    def _wait(self, call: Callable[[float], T], patience_s: float = PATIENCE_S) -> T:
        for _ in range(round(patience_s / WAIT_S)):
            if self._cancelled.is_set():
                break
            try:
                return call(WAIT_S)
            except self._lsl.util.TimeoutError:
                continue
            except self._lsl.util.LostError:
                break
        raise StreamGoneError
