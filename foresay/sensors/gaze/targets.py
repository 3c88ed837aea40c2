"""Which of a scene's objects a point of gaze falls on."""

import numpy as np

from foresay.events import Role, SceneObject
from foresay.sensors.gaze.screen import Screen

TRACKER_ERROR_DEG = 1.0

Target = tuple[str | None, Role | None]
NOTHING: Target = (None, None)


class Targets:
    """One scene's objects, front first."""

    def __init__(self, objects: tuple[SceneObject, ...]) -> None:
        ordered = sorted(objects, key=lambda o: (o.depth, o.rect[2] * o.rect[3], o.id))
        self._names: list[Target] = [(o.id, o.role) for o in ordered]
        # Clipped far outside the screen, so that no size a game may send can overflow.
        rects = np.array([o.rect for o in ordered], dtype=np.float64).reshape(-1, 4).clip(-1e6, 2e6)
        self._low = rects[:, :2]
        self._high = self._low + rects[:, 2:]

    def same_as(self, other: "Targets") -> bool:
        return (
            self._names == other._names
            and np.array_equal(self._low, other._low)
            and np.array_equal(self._high, other._high)
        )

    def at(self, x: float, y: float, screen: Screen) -> Target:
        """The front object under the point, or else the nearest within the tracker's error."""
        if not self._names:
            return NOTHING
        point = np.array((x, y))
        outside = np.maximum(np.maximum(self._low - point, point - self._high), 0) * screen.degrees
        distance = np.hypot(outside[:, 0], outside[:, 1])
        best = int(distance.argmin())
        if distance[best] > TRACKER_ERROR_DEG:
            return NOTHING
        # A near miss of a thing that stands on a backdrop is a look at the thing, not at the backdrop.
        near = (distance[:best] <= TRACKER_ERROR_DEG).nonzero()[0].tolist()
        standing = [index for index in near if self._encloses(best, index)]
        return self._names[min(standing, key=lambda index: distance[index], default=best)]

    def _encloses(self, outer: int, inner: int) -> bool:
        return bool(np.all((self._low[outer] <= self._low[inner]) & (self._high[inner] <= self._high[outer])))
