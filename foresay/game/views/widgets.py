"""The buttons and cards that panels and the chat box share."""

from foresay.game.art.pen import GOLD, INK, PAPER, TEAL, WHITE, Pen
from foresay.sim.island.layout import Box
from foresay.sim.island.panels import Button, Panel

TINT = "#e3f1f0"
_PRIMARY = ("begin", "hand_in")


def button(pen: Pen, shown: Button) -> None:
    x, y, w, h = shown.box
    primary = shown.id in _PRIMARY or (shown.id == "close" and h > 40)
    if shown.marked and shown.id.startswith("ask."):
        fill, ink = "#e6e2d8", "#5f6b80"
    else:
        fill, ink = (TEAL, WHITE) if shown.marked else (GOLD if primary else WHITE, INK)
    pen.box(INK, x, y + 2, w, h - 1, 10)
    pen.box(fill, x + 2, y + 2, w - 4, h - 5, 8, INK)
    size = 21 if primary else 17 if shown.id.startswith(("ask.", "answer.", "skip", "again")) else 16
    pen.paragraph(shown.label, Box(x + 6, y + 2, w - 12, h - 6), size, ink, centered=True)


def card(pen: Pen, panel: Panel, color: str = TEAL) -> None:
    """A sheet with its title in a colored band."""
    x, y, w, h = panel.box
    pen.box(PAPER, x, y, w, h, 16, INK)
    pen.box(color, x, y, w, 62, 16)
    pen.box(color, x, y + 40, w, 22)
    pen.text(panel.title, x + 26, y + 32, 26, WHITE)
