"""Draws whichever panel is open."""

from foresay.game.art import microbes, people, props
from foresay.game.art.foods import food
from foresay.game.art.pen import GREEN, GREY, INK, PAPER, RED, TEAL, WHITE, Pen
from foresay.game.views import check, papers
from foresay.game.views.widgets import TINT, button, card
from foresay.sim.island.layout import Box, grid
from foresay.sim.island.mystery import FOODS, PATIENTS
from foresay.sim.island.panels import Panel
from foresay.sim.island.progress import Progress

_RESULT_COLORS = {"clean": GREEN, "contaminated": RED, "not tested": GREY}


def draw_panel(pen: Pen, panel: Panel, progress: Progress) -> None:
    _BODIES[panel.kind](pen, panel, progress)
    for shown in panel.buttons:
        button(pen, shown)
        verb, _, item = shown.id.partition(".")
        if verb in ("test", "examine") and item in progress.results:
            x, y, w, _ = shown.box
            _result(pen.at(x + w / 2, y + 11, 0.8), progress.results[item])


def _speech(pen: Pen, panel: Panel, progress: Progress) -> None:
    pen.box(PAPER, *panel.box, 16, INK)
    pen.box(TINT, 56, 484, 152, 200, 12)
    with pen.clipped(Box(56, 484, 152, 200)):
        match panel.subject:
            case "boat":
                props.boat(pen.at(62, 540, 0.58))
            case "signpost":
                props.signpost(pen.at(69, 508, 1.4))
            case "medicine_cabinet":
                props.medicine_cabinet(pen.at(70, 518, 0.95))
            case person:
                people.portrait(pen.at(132, 590, 1.75), person, person in PATIENTS and not progress.solved)
    pen.text(panel.title, 226, 501, 22, TEAL)
    pen.paragraph(panel.words, Box(226, 526, 676, 150 if panel.kind == "notice" else 98), 21)


def _result(pen: Pen, result: str) -> None:
    pen.box(_RESULT_COLORS[result], -58, -11, 116, 22, 11)
    pen.text(result, 0, 0, 14, WHITE, 0.5)


def _backpack(pen: Pen, panel: Panel, progress: Progress) -> None:
    card(pen, panel)
    pen.text(panel.words, 116, 192, 19)
    if not progress.backpack:
        props.backpack(pen.at(480, 430, 7))
    else:
        for slot in grid(Box(114, 220, 732, 0), len(FOODS), 5, 206)[len(progress.backpack) :]:
            pen.box("#f3eee2", *slot, 12)
    for item, drop in zip(progress.backpack, panel.buttons, strict=False):
        cell = pen.at(drop.box.x + drop.box.w / 2, drop.box.y - 158)
        cell.box(TINT, -69, 0, 138, 206, 12)
        food(cell.at(-45, 4), item)
        cell.text(item.capitalize(), 0, 110, 18, INK, 0.5)
        _result(cell.at(0, 138), progress.results.get(item, "not tested"))


def _scanner(pen: Pen, panel: Panel, progress: Progress) -> None:
    card(pen, panel)
    result = progress.results.get(panel.subject)
    props.scanner(
        pen.at(120, 194, 2), {"clean": "#7dff9e", "contaminated": "#ff6b6b", None: "#6ff3e0"}[result]
    )
    if panel.subject:
        food(pen.at(192, 288, 1.5), panel.subject)
    if result:
        _result(pen.at(686, 246, 2.2), result)
    pen.paragraph(panel.words, Box(530, 280, 312, 150), 22, centered=True)
    pen.text(f"Tests left: {progress.tests_left}", 686, 466, 19, TEAL if progress.tests_left else RED, 0.5)


def _microscope(pen: Pen, panel: Panel, progress: Progress) -> None:
    card(pen, panel)
    result = progress.results.get(panel.subject)
    microbes.slide(pen.at(300, 342), progress.microbe if result == "contaminated" else None, lit=bool(result))
    if not result:
        props.microscope(pen.at(240, 258))
    pen.paragraph(panel.words, Box(500, 230, 340, 220), 22, centered=True)


_BODIES = {
    "talk": _speech,
    "quiz": _speech,
    "notice": _speech,
    "backpack": _backpack,
    "scanner": _scanner,
    "microscope": _microscope,
    "reading": papers.reading,
    "worksheet": papers.worksheet,
    "title": papers.title,
    "ending": papers.ending,
    "check": check.sheet,
}
