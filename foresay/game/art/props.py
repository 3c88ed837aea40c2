"""Things that can be used. Each is drawn from the top left of its box in the layout."""

from foresay.game.art.microbes import emblem
from foresay.game.art.pen import GOLD, GREEN, INK, NAVY, PAPER, RED, SHADOW, TEAL, WHITE, Pen
from foresay.game.art.people import cross
from foresay.game.readings import articles
from foresay.sim.island.layout import BOOKS, Box

WOOD, DARK_WOOD, STEEL = "#c08a54", "#8a5a33", "#b7c4d3"
_COVERS = ("#b8433f", "#3470b5", "#2a8055", "#7c52ad", "#b05f1e", "#12808a", "#ad3f78", "#44548a")


def cover_color(reading: str) -> str:
    return _COVERS[BOOKS.index(reading)] if reading in BOOKS else TEAL


def book(pen: Pen, reading: str) -> None:
    pen.box(PAPER, 6, 4, 104, 132, 5, INK)
    pen.box(cover_color(reading), 2, 2, 103, 134, 5, INK)
    pen.box("#00000030", 2, 2, 7, 134, 3)
    pen.dot(PAPER, 56, 92, 32)
    emblem(pen.at(56, 92, 0.68), reading)
    pen.paragraph(articles()[reading].title, Box(9, 5, 96, 54), 13, WHITE, centered=True)


def poster(pen: Pen, reading: str, w: float, h: float) -> None:
    pen.box(SHADOW, 4, 6, w, h, 4)
    pen.box(PAPER, 0, 0, w, h, 3, INK)
    pen.box(TEAL, 0, 0, w, 50, 3)
    pen.paragraph(articles()[reading].title, Box(6, 2, w - 12, 46), 15, WHITE, centered=True)
    emblem(pen.at(w / 2, h - 64, 0.92), reading)
    for y, inset in ((h - 20, 16), (h - 11, 30)):
        pen.box("#c9c3b4", inset, y, w - 2 * inset, 4, 2)


def exit_door(pen: Pen) -> None:
    pen.box(DARK_WOOD, 0, 0, 100, 200, 4, INK)
    pen.box(WOOD, 9, 9, 82, 191, 3, INK)
    pen.box("#a9e0f5", 24, 62, 52, 46, 5, INK)
    pen.box("#ad7846", 24, 134, 52, 50, 4)
    pen.dot(GOLD, 81, 121, 5, INK)
    pen.box(GREEN, 20, 20, 60, 26, 5, INK)
    pen.text("Exit", 50, 33, 17, WHITE, 0.5)


def medicine_cabinet(pen: Pen) -> None:
    pen.box(WHITE, 0, 0, 130, 140, 8, INK)
    cross(pen.at(65, 19, 0.6))
    pen.box("#d7f0f7", 10, 38, 110, 92, 4, INK)
    for index, color in enumerate((RED, GOLD, TEAL, "#a78bda", GREEN, "#ff8a3d")):
        x, y = 22 + 33 * (index % 3), 54 + 46 * (index // 3)
        pen.box(WHITE, x + 4, y - 6, 12, 6, 1, INK)
        pen.box(color, x, y, 20, 27, 4, INK)
        pen.box(WHITE, x + 3, y + 9, 14, 9)
    pen.line(INK, 3, (10, 84), (120, 84))


def scanner(pen: Pen, glow: str = "#6ff3e0") -> None:
    pen.box("#e9eff6", 2, 4, 186, 144, 18, INK)
    pen.box(NAVY, 16, 20, 108, 104, 10, INK)
    pen.poly("#2d5a70", (58, 26), (82, 26), (116, 114), (24, 114))
    pen.box(glow, 52, 22, 36, 7, 3)
    pen.box(STEEL, 26, 112, 88, 8, 3)
    pen.box(NAVY, 136, 22, 40, 34, 5)
    pen.line(glow, 2, (140, 40), (148, 40), (153, 29), (159, 50), (164, 40), (172, 40))
    for index, color in enumerate((GREEN, GOLD, RED)):
        pen.dot(color, 156, 73 + index * 21, 6, INK)
    pen.text("SCANNER", 70, 137, 12, INK, 0.5)


def microscope(pen: Pen) -> None:
    pen.arc(INK, 20, 58, 92, 42, -75, 85)
    pen.arc("#e9eff6", 16, 58, 92, 42, -75, 85)
    pen.box(NAVY, 10, 140, 100, 18, 8, INK)
    pen.line(INK, 14, (76, 10), (44, 90))
    pen.line(STEEL, 10, (76, 10), (44, 90))
    pen.line(INK, 27, (68, 31), (53, 68))
    pen.line(TEAL, 23, (68, 31), (53, 68))
    pen.box(NAVY, 14, 108, 76, 8, 3, INK)
    pen.box("#a9e0f5", 24, 103, 36, 3)
    pen.dot(GOLD, 42, 131, 7, INK)
    pen.dot(GOLD, 99, 96, 9, INK)


def boat(pen: Pen) -> None:
    pen.oval("#ffffff50", -6, 112, 252, 28)
    pen.line(INK, 3, (70, 72), (70, 8))
    pen.poly(GOLD, (70, 8), (38, 18), (70, 29), edge=INK)
    pen.box(WHITE, 98, 32, 92, 50, 8, INK)
    pen.box(TEAL, 90, 24, 108, 12, 5, INK)
    for x in (110, 150):
        pen.box("#a9e0f5", x, 45, 28, 20, 4, INK)
    pen.poly("#d9534a", (4, 72), (236, 78), (218, 126), (46, 126), edge=INK)
    pen.poly(WHITE, (11, 82), (232, 87), (228, 96), (18, 91))
    pen.dot(WHITE, 176, 104, 13, INK)
    pen.dot("#d9534a", 176, 104, 5, INK)


def signpost(pen: Pen) -> None:
    pen.oval(SHADOW, 22, 100, 46, 13)
    pen.box(DARK_WOOD, 40, 2, 10, 104, 3, INK)
    for index, color in enumerate((WHITE, "#6aa9e9", "#ea7468", GOLD)):
        y, tip, back = 8 + index * 20, *((2, 72) if index < 2 else (88, 18))
        neck = tip + (11 if index < 2 else -11)
        pen.poly(color, (tip, y + 7), (neck, y), (back, y), (back, y + 14), (neck, y + 14), edge=INK)
        pen.text(("Infirmary", "Lab", "Kitchen", "Library")[index], (neck + back) / 2, y + 7, 11, INK, 0.5)


def backpack(pen: Pen) -> None:
    """An icon around the origin, as are the rest."""
    pen.arc(INK, 2, 0, -10, 5, 180, 360)
    pen.box(GOLD, -10, -10, 20, 22, 6, INK)
    pen.box("#ff8a3d", -6, 2, 12, 7, 2)


def clipboard(pen: Pen) -> None:
    pen.box(WHITE, -9, -11, 18, 23, 2, INK)
    pen.box(GOLD, -4, -13, 8, 4, 1, INK)
    for y in (-3, 2, 7):
        pen.line(TEAL, 1.6, (-5, y), (5, y))


def tick(pen: Pen) -> None:
    pen.dot(GREEN, 0, 0, 11, WHITE)
    pen.line(WHITE, 3, (-5, 0), (-1, 4), (5, -4))
