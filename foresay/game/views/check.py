"""The accuracy check's card and its target."""

from foresay.game.art.pen import GOLD, INK, WHITE, Pen
from foresay.game.views.widgets import card
from foresay.sim.island.layout import Box
from foresay.sim.island.panels import Panel
from foresay.sim.island.progress import Progress

TARGET_BOX = Box(-40, -40, 80, 80)
SHRINK_STEPS = 12
_FIELD = "#c3cedc"  # About as bright as the game, since a change of pupil size moves a tracker's estimate.


def sheet(pen: Pen, panel: Panel, _: Progress) -> None:
    x, y, w, _h = panel.box
    if not panel.words:
        pen.box(_FIELD, *panel.box)
        return
    card(pen, panel)
    target(pen.at(x + w / 2, y + 122), 0)
    pen.paragraph(panel.words, Box(x + 36, y + 162, w - 72, 122), 21, centered=True)


def target(pen: Pen, step: int) -> None:
    """It shrinks, which draws the eyes to its middle."""
    pen.dot(GOLD, 0, 0, 32 - 20 * step / SHRINK_STEPS, INK)
    pen.dot(INK, 0, 0, 6)
    pen.dot(WHITE, 0, 0, 2)
