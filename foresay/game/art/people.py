"""The islanders, the student and Pip. A standing figure has its feet at the origin and is 165 tall."""

import math
from dataclasses import dataclass

from foresay.game.art.pen import GOLD, GREEN, INK, NAVY, RED, SHADOW, TEAL, WHITE, Pen


@dataclass(frozen=True)
class Look:
    skin: str
    hair: str
    top: str
    legs: str = "#3b4a6b"
    long_hair: bool = False


LOOKS = {
    "student": Look("#d9a070", "#3a2a24", "#ff8a3d"),
    "nurse": Look("#a56c47", "#1f1a1c", "#5cc8b4", "#3fa08f", long_hair=True),
    "cook": Look("#f0be98", "#6b4226", WHITE, "#555c6e"),
    "scientist": Look("#e8b88a", "#b9bfd0", WHITE, "#6a55a3", long_hair=True),
    "patient_1": Look("#c68a5c", "#20222e", "#5aa9e6", long_hair=True),
    "patient_2": Look("#93603f", "#17151a", "#f2a65a"),
    "patient_3": Look("#f6d0b0", "#c8632b", "#a78bda"),
}


def head(pen: Pen, person: str, ill: bool = False, glance: float = 0) -> None:
    """Centered on the origin, with a radius of 26."""
    look = LOOKS[person]
    if look.long_hair:
        for left in (-36, 16):
            pen.oval(look.hair, left, -16, 20, 40, INK)
    pen.dot(look.hair, 0, -5, 27, INK)
    pen.oval(look.skin, -25, -18, 50, 45, INK)
    pen.oval(look.hair, -25, -27, 33, 19)
    pen.oval(look.hair, -2, -26, 27, 16)
    for side in (-1, 1):
        x = glance + side * 10
        pen.oval("#7fbf6a70" if ill else "#ff6b6b50", x + side * 5 - 5, 9, 10, 7)
        pen.oval(WHITE, x - 5, 0 if ill else -3, 10, 7 if ill else 11)
        pen.oval(INK, x - 3, 0 if ill else -1.5, 6, 6 if ill else 8)
        if ill:
            pen.line(INK, 2, (x - side * 4, -5), (x + side * 5, -2))
        else:
            pen.dot(WHITE, x + 1, 0.5, 1.2)
    pen.arc("#3a1618", 2.4, *((glance, 22, 6, 220, 320) if ill else (glance, 11, 7, 35, 145)))
    _headgear(pen, person, glance)


def _headgear(pen: Pen, person: str, glance: float) -> None:
    match person:
        case "nurse":
            pen.box(WHITE, -17, -39, 34, 18, 5, INK)
            cross(pen.at(0, -30, 0.3))
        case "cook":
            for x, y in ((-16, -38), (16, -38), (0, -44)):
                pen.dot(WHITE, x, y, 13, INK)
            pen.box(WHITE, -21, -28, 42, 13, 3, INK)
            pen.box(WHITE, -19, -42, 38, 18)
            pen.oval(LOOKS[person].hair, -11, 8, 22, 6)
        case "scientist":
            for x in (-11, 11):
                pen.arc("#6a55a3", 2.2, x, 3, 9, 0, 360)
        case "student":
            pen.box(TEAL, -24, -35, 48, 22, 11, INK)
            pen.box(TEAL, -22 + glance * 2.4, -18, 44, 6, 3, INK)
            pen.dot(GOLD, glance, -26, 4)


def cross(pen: Pen) -> None:
    pen.box(GREEN, -7, -20, 14, 40, 3)
    pen.box(GREEN, -20, -7, 40, 14, 3)


def figure(pen: Pen, person: str, stride: float = 0, facing: int = 0) -> None:
    """`stride` is the phase of the walk, from 0 to 1."""
    look, swing = LOOKS[person], math.sin(stride * math.tau)
    pen.oval(SHADOW, -34, -9, 68, 17)
    for side in (-1, 1):
        foot = side * 11 + side * swing * 9 * facing, -8 - max(side * swing, 0) * 8
        _limb(pen, look.legs, 14, (side * 10, -48), foot)
        pen.oval(NAVY, foot[0] - 11 + facing * 3, foot[1] - 3, 22, 12)
    pen = pen.at(0, -abs(swing) * 3)
    if person == "student":
        pen.box(GOLD, -13 - facing * 24, -100, 26, 44, 10, INK)
    for side in (-1, 1):
        hand = side * 31 - side * swing * 5, -56 + side * swing * 5
        _limb(pen, look.top, 12, (side * 21, -92), hand)
        pen.dot(look.skin, *hand, 6, INK)
    pen.box(look.top, -23, -104, 46, 70 if person == "scientist" else 60, 14, INK)
    _outfit(pen, person)
    head(pen.at(0, -126), person, glance=facing * 4)


def _limb(pen: Pen, color: str, width: float, start: tuple[float, float], end: tuple[float, float]) -> None:
    pen.line(INK, width + 4, start, end)
    pen.line(color, width, start, end)


def _outfit(pen: Pen, person: str) -> None:
    match person:
        case "nurse":
            pen.arc(INK, 2, 0, -96, 14, 0, 180)
            pen.dot(WHITE, 0, -78, 3.5, INK)
        case "cook":
            pen.box(RED, -17, -76, 34, 32, 5)
            pen.poly(RED, (-13, -100), (13, -100), (0, -85))
        case "scientist":
            pen.poly("#6a55a3", (-10, -102), (10, -102), (0, -76))
            pen.line(INK, 1.5, (0, -76), (0, -35))
            pen.box(TEAL, 8, -72, 10, 9, 2)
        case _:
            pen.box(WHITE, -23, -76, 46, 7)


def patient(pen: Pen, person: str, ill: bool) -> None:
    """Sitting up in bed, in a box of 170 by 150 from the origin."""
    look = LOOKS[person]
    pen.oval(SHADOW, -4, 136, 178, 22)
    pen.box("#9fb4c7", 12, 22, 146, 100, 18, INK)
    pen.box(WHITE, 36, 34, 98, 48, 18, INK)
    pen.box("#e8f1fb", 55, 60, 60, 44, 16, INK)
    head(pen.at(85, 38), person, ill)
    pen.box(look.top, 6, 88, 158, 46, 12, INK)
    pen.box(WHITE, 6, 86, 158, 13, 6, INK)
    for x in (52, 118):
        pen.dot(look.skin, x, 90, 7, INK)
    for x in (6, 154):
        pen.box("#9fb4c7", x, 116, 10, 32, 4, INK)
    pen.box("#9fb4c7", 6, 120, 158, 14, 5, INK)


def portrait(pen: Pen, person: str, ill: bool) -> None:
    """Head and shoulders, around the origin."""
    pen.box(LOOKS[person].top, -30, 24, 60, 60, 18, INK)
    head(pen, person, ill)


def pip(pen: Pen) -> None:
    """The helper robot, around the origin and 52 wide."""
    pen.line(INK, 3, (0, -18), (0, -28))
    pen.dot(GOLD, 0, -29, 4, INK)
    pen.box(TEAL, -26, -6, 52, 14, 5, INK)
    pen.box("#eef6fa", -21, -18, 42, 38, 14, INK)
    pen.box(NAVY, -16, -11, 32, 23, 9)
    for x in (-7, 7):
        pen.oval("#6ff3e0", x - 2.5, -6, 5, 8)
    pen.arc("#6ff3e0", 1.6, 0, 2, 5, 40, 140)
