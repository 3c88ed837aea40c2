"""Microbes and other emblems, each about 80 across and around the origin."""

import math
import random

from foresay.game.art.pen import GOLD, INK, NAVY, PAPER, RED, TEAL, WHITE, Pen

_EMBLEMS = {
    "book_salmonellosis": "bacteria",
    "book_influenza": "virus",
    "book_ecoli": "bacteria",
    "book_norovirus": "virus",
    "book_botulism": "bacteria",
    "book_giardiasis": "parasite",
    "book_microbes": "lens",
    "book_defences": "shield",
    "poster_symptoms": "thermometer",
    "poster_handwashing": "soap",
    "poster_microbes": "virus",
    "poster_method": "lens",
    "poster_food_safety": "shield",
}


def emblem(pen: Pen, reading: str) -> None:
    _DRAWINGS[_EMBLEMS[reading]](pen)


def bacterium(pen: Pen, angle: float = -0.5) -> None:
    dx, dy = 20 * math.cos(angle), 20 * math.sin(angle)
    tail = [
        (dx * t / 6 - dy * math.sin(t * 1.6) / 6, dy * t / 6 + dx * math.sin(t * 1.6) / 6)
        for t in range(8, 16)
    ]
    pen.line(INK, 2, *tail)
    pen.line(INK, 30, (-dx, -dy), (dx, dy))
    pen.line("#e86a9a", 26, (-dx, -dy), (dx, dy))
    for along in (-0.8, 0, 0.8):
        pen.dot("#fbc4d8", dx * along, dy * along + 3 * math.cos(along * 4), 3.5)


def virus(pen: Pen) -> None:
    for spike in range(10):
        tip = 33 * math.cos(spike * math.tau / 10), 33 * math.sin(spike * math.tau / 10)
        pen.line(INK, 3, (0, 0), tip)
        pen.dot(GOLD, *tip, 3.5, INK)
    pen.dot("#7cc96a", 0, 0, 23, INK)
    for x, y, r in ((-8, -7, 5), (9, -2, 4), (-2, 11, 4)):
        pen.dot("#4b9a48", x, y, r)


def parasite(pen: Pen) -> None:
    for side in (-1, 1):
        for y in (0, 12, 24):
            pen.line(INK, 1.8, (0, y), (side * (26 - y / 2), y + 6), (side * (32 - y), y + 18))
    pen.poly("#a98be0", (-21, -5), (21, -5), (0, 32), edge=INK)
    pen.dot("#a98be0", 0, -13, 22, INK)
    pen.poly("#a98be0", (-20, -5), (20, -5), (0, 30))
    for x in (-9, 9):
        pen.oval("#efe6ff", x - 6, -22, 12, 16)
        pen.dot("#5b3fa0", x, -14, 3)


def lens(pen: Pen) -> None:
    pen.line(INK, 11, (8, 8), (29, 29))
    pen.dot(GOLD, -8, -8, 26, INK)
    pen.dot("#d9f3fb", -8, -8, 19, INK)
    pen.arc(WHITE, 3, -8, -8, 13, 190, 260)


def _shield(pen: Pen) -> None:
    pen.poly(TEAL, (0, -34), (28, -24), (25, 12), (0, 35), (-25, 12), (-28, -24), edge=INK)
    pen.line(WHITE, 7, (-12, 0), (-3, 10), (13, -12))


def _thermometer(pen: Pen) -> None:
    pen.dot(RED, 0, 22, 13, INK)
    pen.box(WHITE, -7, -36, 14, 48, 7, INK)
    pen.line(RED, 7, (0, -16), (0, 20))
    for y in (-26, -16, -6):
        pen.line(INK, 2, (14, y), (22, y))


def _soap(pen: Pen) -> None:
    pen.box("#f7a6c4", -30, 2, 60, 30, 12, INK)
    pen.box("#fbd0e0", -20, 8, 40, 12, 6)
    for x, y, r in ((-16, -12, 10), (10, -22, 13), (27, -5, 6), (-10, -32, 5)):
        pen.dot("#d9f3fb", x, y, r, TEAL)


def slide(pen: Pen, microbe: str | None, lit: bool) -> None:
    """The view down the microscope, with a radius of 150. A virus is too small to show."""
    pen.dot(NAVY, 0, 0, 160)
    pen.dot("#f4f6dd" if lit else "#3a4763", 0, 0, 150)
    if not lit:
        return
    rng = random.Random(4)
    for _ in range(36):
        pen.dot(
            rng.choice(("#dfe3b8", "#e8dcb4")),
            *_polar(rng.uniform(10, 134), rng.uniform(0, 7)),
            rng.uniform(3, 12),
        )
    if microbe == "bacteria":
        for index in range(22):
            bacterium(pen.at(*_polar(27 * math.sqrt(index + 0.4), index * 2.4), 0.42), rng.uniform(0, 7))
    elif microbe == "parasite":
        for index in range(5):
            parasite(pen.at(*_polar(88 if index else 0, index * 1.57 + 0.6), 0.95))
    pen.arc(PAPER, 4, 0, 0, 141, 200, 240)


def _polar(radius: float, angle: float) -> tuple[float, float]:
    return radius * math.cos(angle), radius * math.sin(angle)


_DRAWINGS = {
    "bacteria": lambda pen: bacterium(pen.at(-4, 2)),
    "virus": virus,
    "parasite": parasite,
    "lens": lens,
    "shield": _shield,
    "thermometer": _thermometer,
    "soap": _soap,
}
