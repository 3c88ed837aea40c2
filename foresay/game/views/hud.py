"""The top bar, and the labels that float over the world."""

from foresay.game.art import props
from foresay.game.art.lettering import measure
from foresay.game.art.pen import GOLD, INK, NAVY, WHITE, Pen
from foresay.game.readings import articles
from foresay.sim.island.layout import TOP_BAR, Box
from foresay.sim.island.mystery import DISEASES, FOODS, PATIENTS
from foresay.sim.island.progress import Progress
from foresay.sim.island.script import NAMES, NOTICES

BAR = Box(0, 0, 960, 56)
_DIM = "#c5d3e8"


def top_bar(pen: Pen, progress: Progress) -> None:
    pen.box(NAVY, *BAR)
    pen.text(progress.place.capitalize(), 18, 19, 21, WHITE)
    pen.text(f"Day {progress.day}", 18, 41, 14, _DIM)
    pen.text("GOAL", 140, 17, 11, GOLD)
    pen.text(_goal(progress), 140, 36, 16, WHITE)
    pen.text(f"Tests: {progress.tests_left}", 620, 28, 17, "#6ff3e0" if progress.tests_left else "#ff9a8f", 1)
    for name, icon in (("backpack", props.backpack), ("worksheet", props.clipboard)):
        x, y, w, h = TOP_BAR[name]
        pen.box("#33507a", x, y, w, h, 10)
        icon(pen.at(x + 20, y + 21))
        pen.text(name.capitalize(), x + 38, y + 20, 16, WHITE)
        pen.text(name[0].upper(), x + w - 10, y + 20, 13, GOLD, 1)


def _goal(progress: Progress) -> str:
    heard = sum(f"{who}.symptoms" in progress.asked and who in progress.meals for who in PATIENTS)
    if progress.solved:
        return "Solved! The island thanks you."
    if "contaminated" not in progress.results.values():
        return f"Question the patients ({heard} of 3)" if heard < 3 else "Find the contaminated food"
    if progress.microbe is None:
        return "Find out what kind of microbe it is"
    if not any(f"book_{disease}" in progress.read for disease in DISEASES):
        return "Match your evidence to a disease"
    return "Fill in the worksheet and hand it in"


def action(thing: str) -> str:
    """What using a thing in the world does."""
    if thing in NAMES:
        return f"Talk to {NAMES[thing].lower()}"
    if thing in NOTICES:
        return f"Look at {NOTICES[thing][0].lower()}"
    if thing in FOODS:
        return f"Sample the {thing}"
    if thing in articles():
        return f"Read: {articles()[thing].title}"
    if thing.startswith("door_"):
        return f"Enter the {thing.removeprefix('door_')}"
    return "Go outside" if thing == "exit" else f"Use the {thing}"


def label_box(words: str, x: float, y: float) -> Box:
    """Around that point, but inside the world."""
    width = min(measure(words, 17) + 30, 940)
    return Box(min(max(x - width / 2, 10), 950 - width), max(y - 18, 60), width, 36)


def label(pen: Pen, words: str, box: Box) -> None:
    pen.box(NAVY, box.x + 2, box.y + 2, box.w - 4, box.h - 4, 15, WHITE)
    pen.paragraph(words, box, 17, WHITE, centered=True)


def question_mark(pen: Pen) -> None:
    pen.poly(GOLD, (-6, 9), (6, 9), (0, 19), edge=INK)
    pen.dot(GOLD, 0, 0, 13, INK)
    pen.text("?", 0, 0, 19, INK, 0.5)
