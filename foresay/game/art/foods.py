"""The foods and drinks, each in a box of 90 by 90 from the origin."""

from foresay.game.art.pen import GOLD, INK, PAPER, RED, WHITE, Pen


def food(pen: Pen, name: str) -> None:
    pen.oval("#1c2b4526", 8, 79, 74, 11)
    _FOODS[name](pen)


def _eggs(pen: Pen) -> None:
    for x, y, color in ((32, 24, "#f2d3ac"), (13, 34, PAPER), (50, 34, PAPER)):
        pen.oval(color, x, y, 27, 36, INK)
    pen.poly("#c98f4e", (8, 56), (82, 56), (72, 84), (18, 84), edge=INK)
    for y in (65, 75):
        pen.line("#a06c34", 2, (17, y), (73, y))


def _chicken(pen: Pen) -> None:
    pen.oval(WHITE, 4, 68, 82, 17, INK)
    pen.oval("#d58a3c", 12, 36, 60, 42, INK)
    pen.oval("#eeb066", 22, 42, 22, 10)
    pen.line(INK, 10, (60, 52), (76, 33))
    for x, y in ((73, 28), (81, 35)):
        pen.dot(PAPER, x, y, 5, INK)
    pen.line(PAPER, 6, (60, 52), (76, 33))
    pen.oval("#bd6f2a", 38, 46, 31, 25, INK)


def _milk(pen: Pen) -> None:
    pen.poly(WHITE, (24, 34), (34, 16), (56, 16), (66, 34), (66, 84), (24, 84), edge=INK)
    pen.box("#4b94db", 34, 8, 22, 8, 2, INK)
    pen.box("#4b94db", 24, 46, 42, 26)
    pen.text("MILK", 45, 59, 13, WHITE, 0.5)


def _water(pen: Pen) -> None:
    pen.arc(INK, 5, 64, 50, 16, -80, 80)
    pen.poly("#e6f6fd", (14, 16), (64, 16), (66, 84), (22, 84), (23, 30), edge=INK)
    pen.poly("#62c3ee", (25, 38), (63, 38), (64, 82), (24, 82))
    for x, y, r in ((36, 66, 3), (50, 54, 4), (52, 72, 2)):
        pen.dot("#d5f1fd", x, y, r)


def _lettuce(pen: Pen) -> None:
    for x, y in ((26, 44), (45, 36), (64, 44), (23, 63), (67, 63), (45, 68)):
        pen.dot("#55ac48", x, y, 16, INK)
    pen.dot("#9bd96a", 45, 55, 23)
    for end in ((33, 48), (45, 40), (57, 48)):
        pen.line("#e0f6bd", 2.5, (45, 74), end)


def _burger(pen: Pen) -> None:
    pen.box("#e5a552", 14, 70, 62, 14, 7, INK)
    pen.oval("#e5a552", 13, 26, 64, 46, INK)
    pen.box("#6b3a22", 11, 59, 68, 12, 6, INK)
    pen.poly(GOLD, (16, 57), (74, 57), (52, 68))
    pen.box(RED, 12, 51, 66, 6, 3, INK)
    for x, y in ((30, 38), (43, 33), (55, 39), (42, 42)):
        pen.oval(PAPER, x, y, 5, 3)


def _oysters(pen: Pen) -> None:
    pen.oval("#cfeaf5", 3, 62, 84, 23, INK)
    for x, y in ((25, 34), (6, 52), (44, 52)):
        pen.oval("#8a8fa3", x, y, 40, 27, INK)
        pen.oval("#f3efe6", x + 4, y + 3, 32, 19)
        pen.oval("#d2bb9b", x + 11, y + 7, 19, 11)


def _beans(pen: Pen) -> None:
    pen.box("#d8ecc8", 21, 24, 48, 60, 10, INK)
    for x in (29, 40, 51, 61):
        pen.line("#4c9440", 7, (x, 34 + x % 5), (x + x % 3 - 1, 77))
    pen.box(GOLD, 24, 14, 42, 11, 3, INK)
    pen.box(PAPER, 27, 48, 36, 17, 3)
    pen.text("BEANS", 45, 57, 9.5, INK, 0.5)


def _bread(pen: Pen) -> None:
    pen.box("#d6964a", 7, 44, 76, 40, 19, INK)
    pen.box("#e8b56e", 13, 47, 64, 18, 9)
    for x in (26, 43, 60):
        pen.line("#fbe6bf", 4, (x + 5, 50), (x - 2, 64))


def _juice(pen: Pen) -> None:
    pen.line(RED, 4, (48, 40), (54, 12), (68, 8))
    pen.poly("#fff3d6", (23, 26), (67, 26), (61, 84), (29, 84), edge=INK)
    pen.poly("#ffa226", (26, 38), (64, 38), (59, 82), (31, 82))
    pen.dot("#ffa226", 23, 28, 10, INK)
    pen.dot("#ffd98a", 23, 28, 6)


_FOODS = {
    "eggs": _eggs,
    "chicken": _chicken,
    "milk": _milk,
    "water": _water,
    "lettuce": _lettuce,
    "burger": _burger,
    "oysters": _oysters,
    "beans": _beans,
    "bread": _bread,
    "juice": _juice,
}
