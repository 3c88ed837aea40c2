"""The place that the student is in, with everything that moves there."""

import math
from functools import partial

from foresay.game.art import outdoors, people, props, rooms
from foresay.game.art.pen import Pen
from foresay.game.game import Game
from foresay.game.views import hud
from foresay.game.views.canvas import Canvas
from foresay.sim.island.layout import PLACES, Box
from foresay.sim.island.script import QUESTIONS

STAGE = Box(0, 0, 960, 720)
FADE_S = 0.25
WALK_FRAMES, STRIDE = 8, 170
_WAVES = ((40, 620), (560, 604), (700, 668), (850, 612), (540, 690), (70, 700), (880, 696))


def draw_world(canvas: Canvas, game: Game) -> None:
    place, solved = game.island.place, game.island.solved
    if place == "dock":
        canvas.show(place, STAGE, outdoors.dock, opaque=True)
        _sea_and_smoke(canvas, game.now_s)
    else:
        canvas.show(place, STAGE, partial(rooms.room, place=place, solved=solved), solved, opaque=True)
    _badges(canvas, game)
    _student(canvas, game)
    if (age_s := game.now_s - game.entered_s) < FADE_S:
        canvas.darken(STAGE, 1 - age_s / FADE_S)


def _sea_and_smoke(canvas: Canvas, now_s: float) -> None:
    for index, (x, y) in enumerate(_WAVES):
        canvas.show("wave", Box(-26, -8, 52, 16), _wave, at=(x + 12 * math.sin(now_s * 0.8 + index * 2), y))
    for index in range(3):
        age = (now_s * 0.3 + index / 3) % 1
        step = int(age * 16)
        puff = partial(_puff, age=step / 16)
        canvas.show(("smoke", step), Box(-24, -24, 48, 48), puff, at=(646 + 22 * age * age, 166 - 70 * age))


def _wave(pen: Pen) -> None:
    for x in (-11, 11):
        pen.arc("#c9f2f7", 2.5, x, -10, 14, 40, 140)


def _puff(pen: Pen, age: float) -> None:
    pen.dot(f"#ffffff{round(220 * (1 - age)):02x}", 0, 0, 7 + 14 * age)


def _badges(canvas: Canvas, game: Game) -> None:
    """A question mark over those with more to tell, and a tick on what has been taken or read."""
    progress = game.island.progress
    for thing, box in PLACES[progress.place].items():
        if thing in progress.backpack or thing in progress.read:
            canvas.show("tick", Box(-15, -15, 30, 30), props.tick, at=(box.x + box.w - 6, box.y + 6))
        elif not progress.solved and any(
            f"{thing}.{key}" not in progress.asked for key in QUESTIONS.get(thing, ())
        ):
            at = box.x + box.w / 2 + 38, box.y - 6 + 3 * math.sin(game.now_s * 3)
            canvas.show("question", Box(-17, -17, 34, 40), hud.question_mark, at=at)


def _student(canvas: Canvas, game: Game) -> None:
    avatar = game.avatar
    zoom = 0.62 if avatar.place == "dock" else 0.92
    frame = int(avatar.walked / (STRIDE * zoom) * WALK_FRAMES) % WALK_FRAMES

    def draw(pen: Pen) -> None:
        people.figure(pen.at(0, 0, zoom), "student", frame / WALK_FRAMES, avatar.facing)

    canvas.show(
        ("student", zoom, frame, avatar.facing), Box(-50, -165, 100, 178), draw, at=(avatar.x, avatar.y)
    )
    hover = avatar.x - avatar.facing * 62 * zoom, avatar.y - 112 * zoom + 4 * math.sin(game.now_s * 2.4)
    canvas.show(
        ("pip", zoom), Box(-24, -28, 48, 48), lambda pen: people.pip(pen.at(0, 0, zoom * 0.75)), at=hover
    )
