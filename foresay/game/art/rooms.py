"""The insides of the four buildings, with all that stands in them."""

import random

from foresay.game.art import people, props
from foresay.game.art.foods import food
from foresay.game.art.pen import GOLD, INK, PAPER, RED, SHADOW, TEAL, WHITE, Pen
from foresay.game.art.props import DARK_WOOD, STEEL, WOOD
from foresay.sim.island.layout import PLACES, Box
from foresay.sim.island.mystery import FOODS, PATIENTS

_PAINT = {  # Upper wall, lower wall, and the floor's two tones
    "infirmary": ("#e6f6ef", "#b4e0d0", "#e9eef2", "#d8e2ea"),
    "lab": ("#e1ebf8", "#b3c9e8", "#c6d0de", "#b7c3d4"),
    "kitchen": ("#fdefd4", "#f4cf9c", "#f5e6cf", "#e0a78c"),
    "library": ("#f0dcb9", "#b98552", "#cf9d66", "#c5915a"),
}
_FIXTURES = {
    "exit": props.exit_door,
    "medicine_cabinet": props.medicine_cabinet,
    "scanner": props.scanner,
    "microscope": props.microscope,
}


def room(pen: Pen, place: str, solved: bool) -> None:
    _shell(pen, place)
    {"infirmary": _infirmary, "lab": _lab, "kitchen": _kitchen, "library": _library}[place](pen)
    for name, box in PLACES[place].items():
        _thing(pen.at(box.x, box.y), name, box, solved)


def _thing(pen: Pen, name: str, box: Box, solved: bool) -> None:
    if name in _FIXTURES:
        _FIXTURES[name](pen)
    elif name in FOODS:
        food(pen, name)
        pen.text(name.capitalize(), box.w / 2, box.h + 12, 15, WHITE, 0.5)
    elif name in PATIENTS:
        people.patient(pen, name, ill=not solved)
    elif name.startswith("book_"):
        props.book(pen, name)
    elif name.startswith("poster_"):
        props.poster(pen, name, box.w, box.h)
    else:
        people.figure(pen.at(box.w / 2, box.h - 3), name)


def _shell(pen: Pen, place: str) -> None:
    upper, lower, light, dark = _PAINT[place]
    pen.fade(upper, WHITE if place == "lab" else upper, 0, 0, 960, 340)
    pen.box(lower, 0, 330, 960, 122)
    pen.box("#ffffff90", 0, 326, 960, 8)
    pen.box(light, 0, 450, 960, 270)
    rows = (450, 488, 534, 588, 650, 720)
    for row in range(5):
        near, far = (1 + (rows[row + step] - 450) / 520 for step in (1, 0))
        for column in range(-6 + row % 2, 7, 2):
            left, right = column * 84, (column + 1) * 84
            top = (480 + left * far, rows[row]), (480 + right * far, rows[row])
            pen.poly(dark, *top, (480 + right * near, rows[row + 1]), (480 + left * near, rows[row + 1]))
    pen.box("#1c2b4540", 0, 440, 960, 11)
    pen.box("#1c2b4514", 0, 451, 960, 14)


def _window(pen: Pen, w: float, h: float) -> None:
    pen.box(WHITE, -7, -7, w + 14, h + 14, 5, INK)
    pen.fade("#7cc9f3", "#dff5fb", 0, 0, w, h * 0.66)
    pen.fade("#43c3d6", "#2b8fc4", 0, h * 0.65, w, h * 0.35)
    pen.dot("#ffe680", w * 0.76, h * 0.24, 13)
    pen.box(WHITE, w * 0.1, h * 0.3, w * 0.3, 11, 6)
    pen.box(WHITE, w / 2 - 3, 0, 6, h)


def _plant(pen: Pen) -> None:
    pen.oval(SHADOW, -30, -8, 60, 15)
    for dx, dy in ((-30, -78), (30, -80), (-14, -104), (14, -108)):
        pen.poly("#3fa060", (0, -36), (dx - 11, dy + 20), (dx, dy), (dx + 11, dy + 20), edge=INK)
    pen.poly("#d9774f", (-22, -40), (22, -40), (16, 0), (-16, 0), edge=INK)


def _counter(pen: Pen, x: float, w: float, top: str, front: str) -> None:
    pen.box(SHADOW, x - 4, 486, w + 8, 14, 7)
    pen.box(front, x + 6, 420, w - 12, 70, 3, INK)
    door = (w - 24) / 4
    for index in range(4):
        pen.box("#ffffff40", x + 16 + index * door, 432, door - 8, 50, 4)
        pen.box(INK, x + index * door + door / 2, 440, 24, 4, 2)
    pen.box(top, x, 400, w, 24, 4, INK)


def _infirmary(pen: Pen) -> None:
    _window(pen.at(560, 130), 160, 130)
    for x in (540, 716):
        pen.box("#8fd3bf", x, 116, 24, 166, 8, INK)
    pen.line(INK, 4, (532, 114), (748, 114))
    for x in (537, 742):
        pen.line("#7f90a6", 3, (x, 480), (x, 318))
        pen.box("#c9ecfa", x - 9, 318, 18, 30, 6, INK)
    _plant(pen.at(915, 690))


def _lab(pen: Pen) -> None:
    _window(pen.at(780, 96), 140, 104)
    _counter(pen, 370, 560, "#44548a", "#dfe7f2")
    pen.box(STEEL, 380, 176, 180, 8, 3, INK)
    shelved = (408, 174, "#ff8fa8"), (468, 174, "#6fd9c8"), (528, 174, GOLD)
    for x, y, color in (*shelved, (660, 398, "#a78bda"), (892, 398, "#7cc96a")):
        flask = pen.at(x, y)
        flask.poly("#f2fbff", (-6, -56), (6, -56), (6, -34), (21, -1), (-21, -1), (-6, -34), edge=INK)
        flask.poly(color, (-11, -22), (11, -22), (20, -2), (-20, -2))


def _kitchen(pen: Pen) -> None:
    for y in range(110, 400, 36):
        for x in range(354, 930, 58):
            pen.box("#fffaf0", x + 2, y, 54, 32, 3)
    _counter(pen, 346, 598, DARK_WOOD, "#d9534a")
    pen.box(DARK_WOOD, 346, 240, 598, 24, 4, INK)
    pen.dot(WHITE, 74, 160, 34, INK)
    pen.arc(RED, 5, 74, 160, 31, 0, 360)
    pen.line(INK, 3, (74, 140), (74, 160), (88, 168))
    _plant(pen.at(915, 690))


def _library(pen: Pen) -> None:
    rng = random.Random(2)
    pen.oval("#a8433c", 270, 540, 540, 140, INK)
    pen.oval(GOLD, 296, 552, 488, 116)
    pen.oval("#b8524a", 302, 556, 476, 108)
    pen.box(DARK_WOOD, 160, 86, 736, 384, 8, INK)
    for y in (100, 266):
        pen.box("#54351f", 174, y, 708, 150, 3)
        pen.box(WOOD, 168, y + 150, 720, 10, 2)
        for x in (*range(178, 240, 18), *range(808, 870, 18)):
            height = rng.uniform(84, 122)
            pen.box(
                rng.choice(("#8f6a52", "#6f7f6a", "#7d6880", "#a08858")), x, y + 150 - height, 16, height, 2
            )
            pen.box("#d8c49a", x, y + 164 - height, 16, 3)
    pen.text("REFERENCE", 528, 448, 18, PAPER, 0.5)
    _window(pen.at(34, 104), 80, 100)
    pen.box(TEAL, 22, 208, 104, 8, 3, INK)
    _plant(pen.at(915, 690))
