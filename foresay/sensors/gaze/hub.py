"""The runtime's way in to live gaze: one feed for each seat."""

import time
from typing import Self

from foresay.events import GazeSource
from foresay.sensors.gaze.directory import Directory
from foresay.sensors.gaze.equipment import Equipment
from foresay.sensors.gaze.feed import GazeFeed
from foresay.sensors.gaze.link import Link

__all__ = ["GazeFeed", "GazeHub"]

CLOSE_S = 0.5  # Links notice within a tenth of a second. One that is stuck in liblsl is left behind.


class GazeHub:
    """Loads LSL only once a feed is attached. If it cannot be loaded, each feed's status says why."""

    def __init__(self, equipment: Equipment | None = None) -> None:
        self.equipment = equipment or Equipment()
        self._directory = Directory()
        self._links: list[Link] = []  # Those whose threads were running at the last attachment.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def attach(self, source: GazeSource) -> GazeFeed:
        """Returns at once. The stream is found and opened in the background, and again if it is lost."""
        if self._directory.closed.is_set():
            raise RuntimeError("The gaze hub is closed.")
        link = Link(source, self._directory, self.equipment)
        self._links = [*(other for other in self._links if other.thread.is_alive()), link]
        return GazeFeed(link, self.equipment.screen_at(source.hostname or "", source.source_id))

    def close(self) -> None:
        deadline = time.monotonic() + CLOSE_S
        for link in self._links:
            link.close()
        self._directory.closed.set()
        for link in self._links:
            link.thread.join(max(deadline - time.monotonic(), 0))
        self._links = []
