"""Puts gaze on LSL, for the mouse, simulated students and recordings."""

import math
from typing import Any, Self
from xml.etree import ElementTree

from foresay.errors import ForesayError
from foresay.sensors.gaze.description import SCREEN_FRACTIONS, Description
from foresay.sensors.gaze.lsl import load_pylsl

BUFFER_S = 10  # For a reader that stalls; older gaze is of no use. At no declared rate, 1,000 samples.


def open_outlet(description: Description, source_id: str) -> Any:
    """A pylsl outlet, which stays on LSL for as long as it is referred to."""
    lsl = load_pylsl()
    info = lsl.StreamInfo(
        description.name or "untitled",
        description.type,
        description.channel_count,
        description.rate_hz,
        description.format,
        source_id,
    )
    _copy(ElementTree.fromstring(description.desc), info.desc())
    try:
        return lsl.StreamOutlet(info, max_buffered=BUFFER_S)
    except RuntimeError as error:
        raise ForesayError(
            f"The gaze stream {source_id!r} could not be put on LSL. Close some other streams, or raise "
            "the limit on open files."
        ) from error


def _copy(source: ElementTree.Element, target: Any) -> None:
    for child in source:
        if len(child):
            _copy(child, target.append_child(child.tag))
        else:
            target.append_child_value(child.tag, child.text or "")


class GazeOutlet:
    """A stream of two channels, x and y, in fractions of the screen."""

    def __init__(self, source_id: str) -> None:
        self.source_id = source_id
        self._outlet = open_outlet(SCREEN_FRACTIONS, source_id)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def push(self, x: float = math.nan, y: float = math.nan) -> None:
        """Sends one sample, stamped now; NaN when gaze is lost. Keep sending while gaze is still."""
        if (outlet := self._outlet) is not None:
            outlet.push_sample((x, y))

    def have_consumers(self) -> bool:
        outlet = self._outlet
        return outlet is not None and bool(outlet.have_consumers())

    def close(self) -> None:
        self._outlet = None
