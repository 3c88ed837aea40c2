"""The dock, the path and the four buildings."""

import random

from foresay.game.art import props
from foresay.game.art.pen import GOLD, INK, PAPER, SHADOW, WHITE, Pen
from foresay.game.art.people import cross
from foresay.game.art.props import DARK_WOOD, WOOD
from foresay.sim.island.layout import PLACES

_PAINT = {  # Wall, roof, door
    "infirmary": (WHITE, "#dfe9ee", "#4cb88a"),
    "lab": ("#dfeaf7", "#3f82d1", "#2f5f9c"),
    "kitchen": ("#fdebcd", "#d9534a", "#a8433c"),
    "library": (WOOD, GOLD, "#6e4426"),
}


def dock(pen: Pen) -> None:
    _sky(pen)
    _land(pen)
    for x, y, zoom in ((250, 350, 1), (712, 345, 1.05), (12, 380, 0.9), (946, 385, 0.95)):
        _palm(pen.at(x, y, zoom))
    for place in _PAINT:
        _building(pen.at(*PLACES["dock"][f"door_{place}"][:2]), place)
    _pier(pen)
    props.signpost(pen.at(*PLACES["dock"]["signpost"][:2]))
    props.boat(pen.at(*PLACES["dock"]["boat"][:2]))


def _sky(pen: Pen) -> None:
    pen.fade("#62bdf0", "#dff5fb", 0, 0, 960, 300)
    pen.dot("#fff6c860", 850, 116, 52)
    pen.dot("#ffe680", 850, 116, 34)
    for x, y, zoom in ((110, 118, 1), (640, 100, 0.8), (330, 92, 0.55)):
        cloud = pen.at(x, y, zoom)
        cloud.box(WHITE, -60, 0, 130, 26, 13)
        cloud.dot(WHITE, -16, 2, 22)
        cloud.dot(WHITE, 20, -2, 27)
    pen.poly("#7fa9b8", (250, 300), (450, 96), (478, 106), (506, 94), (740, 300))
    pen.poly("#6c97a9", (478, 106), (506, 94), (740, 300), (540, 300))
    for x, y, w in ((-160, 206, 560), (560, 196, 600), (220, 236, 520)):
        pen.oval("#5aab6b", x, y, w, 260)


def _land(pen: Pen) -> None:
    rng = random.Random(1)
    pen.fade("#7cc66e", "#9ad678", 0, 300, 960, 220)
    pen.fade("#43c3d6", "#1f78b8", 0, 520, 960, 200)
    for color, drop in (("#a5e8ec", 20), (WHITE, 8), ("#f5dfa6", 0)):
        for index, x in enumerate(range(-70, 960, 130)):
            pen.oval(color, x, 486 + drop + index % 2 * 6, 220, 66)
    for x in range(-40, 960, 80):
        pen.oval("#9ad678", x, 464, 130, 40)
    pen.box("#ecd49c", -20, 404, 1000, 48)
    pen.poly("#ecd49c", (392, 440), (458, 440), (476, 520), (374, 520))
    for place in _PAINT:
        box = PLACES["dock"][f"door_{place}"]
        pen.box("#ecd49c", box.x + 65, box.y + 190, 60, 50)
    for _ in range(44):
        pen.oval("#d9bd80", rng.uniform(0, 960), rng.uniform(410, 442), rng.uniform(6, 13), 4)
    _flowers(pen, rng)


def _flowers(pen: Pen, rng: random.Random) -> None:
    for _ in range(46):
        x, y = rng.uniform(0, 960), rng.uniform(464, 490)
        if not 365 < x < 485:
            pen.line("#4f9e55", 2, (x, y), (x, y + 7))
            pen.dot(rng.choice((WHITE, GOLD, "#ff8fa8")), x, y, 3.5)


def _palm(pen: Pen) -> None:
    pen.line(DARK_WOOD, 12, (0, 0), (-4, -70), (0, -130), (6, -170))
    crown = pen.at(6, -172)
    for dx, dy in ((-62, 20), (62, 22), (-54, -16), (56, -14), (-22, -42), (26, -40)):
        crown.poly(
            "#2f8f52", (0, 0), (dx * 0.5, dy * 0.5 - 17), (dx, dy), (dx * 0.55, dy * 0.5 + 5), edge="#2f8f52"
        )
    for x in (-6, 6):
        crown.dot("#6e4426", x, 6, 6)


def _building(pen: Pen, place: str) -> None:
    wall, roof, door = _PAINT[place]
    pen.oval(SHADOW, -6, 186, 202, 24)
    pen.box(wall, 12, 76, 166, 122, 3, INK)
    if place == "library":
        for y in range(92, 198, 15):
            pen.line("#a47040", 1.5, (13, y), (177, y))
    if place == "kitchen":
        pen.box("#9b6a5a", 134, 4, 24, 50, 2, INK)
    pen.poly(roof, (0, 80), (36, 16), (154, 16), (190, 80), edge=INK)
    pen.box("#1c2b4522", 12, 82, 166, 8)
    _roof_mark(pen.at(95, 47), place)
    for x in (24, 132):
        pen.box("#a9e0f5", x, 134, 34, 34, 4, INK)
        pen.line(WHITE, 2, (x + 17, 135), (x + 17, 167))
        pen.line(WHITE, 2, (x + 1, 151), (x + 33, 151))
        pen.box("#4f9e55", x - 3, 169, 40, 8, 4, INK)
    pen.box(door, 72, 130, 46, 68, 6, INK)
    pen.dot(GOLD, 109, 167, 3.5)
    pen.box(PAPER, 42, 94, 106, 26, 6, INK)
    pen.text(place.capitalize(), 95, 107, 17, INK, 0.5)


def _roof_mark(pen: Pen, place: str) -> None:
    pen.dot(WHITE, 0, 0, 23, INK)
    match place:
        case "infirmary":
            cross(pen.at(0, 0, 0.8))
        case "lab":
            pen.poly("#6fd9c8", (-4, -14), (4, -14), (4, -4), (12, 12), (-12, 12), (-4, -4), edge=INK)
        case "kitchen":
            pen.line(INK, 3, (-17, -3), (17, -3))
            pen.box("#ff8a3d", -11, -4, 22, 15, 4, INK)
            pen.dot(INK, 0, -8, 3)
        case _:
            for side in (-1, 1):
                pen.poly("#ffe9a8", (0, -6), (side * 14, -10), (side * 14, 8), (0, 12), edge=INK)


def _pier(pen: Pen) -> None:
    pen.box(SHADOW, 392, 560, 88, 130)
    pen.box(WOOD, 382, 512, 86, 168, 3, INK)
    for y in range(528, 680, 17):
        pen.line(DARK_WOOD, 2, (383, y), (467, y))
    for x, y in ((376, 560), (462, 560), (376, 656), (462, 656)):
        pen.box(DARK_WOOD, x, y, 12, 32, 5, INK)
    pen.line(PAPER, 2.5, (362, 642), (370, 662), (382, 664))
