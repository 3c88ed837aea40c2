"""What the runtime has told a presenter's seat. On a student's seat it stays empty."""

import math

from foresay.events import Focus, Insight
from foresay.game.viewport import Point, Viewport

GLIDE_S = 0.05  # The runtime reports a few times a second, and a ring that jumps is hard to follow.
STALE_S = 2.5  # It reports at least each second, so by then it is away.


class Presenter:
    def __init__(self) -> None:
        self.insight: Insight | None = None
        self.focus: Focus | None = None
        self.gaze: Point | None = None  # On the grid.
        self.shown = False
        self._age_s = 0.0

    @property
    def looked_at(self) -> str | None:
        return self.focus.object if self.focus and self.gaze else None

    @property
    def state(self) -> str:
        latest = self.focus or self.insight
        return latest.state if latest else ""

    def toggle(self) -> None:
        self.shown = not self.shown and bool(self.focus or self.insight)

    def hear(self, news: Insight | Focus) -> None:
        if isinstance(news, Insight):
            self.insight = news
        else:
            self.focus, self._age_s = news, 0.0

    def advance(self, elapsed_s: float, viewport: Viewport) -> None:
        self._age_s += elapsed_s
        focus = self.focus
        if focus is None or focus.x is None or focus.y is None or self._age_s > STALE_S:
            self.gaze = None
            return
        x, y = viewport.to_grid(*viewport.from_screen(focus.x, focus.y))
        was, left = self.gaze or (x, y), math.exp(-elapsed_s / GLIDE_S)
        self.gaze = x + (was[0] - x) * left, y + (was[1] - y) * left
