"""The panels that are mostly print: books, posters, the worksheet, the title card and the ending."""

import math
import random
from dataclasses import replace

from foresay.game.art import microbes, outdoors, people, props
from foresay.game.art.foods import food
from foresay.game.art.lettering import wrap
from foresay.game.art.pen import GOLD, GREY, INK, LINE_SPACING, NAVY, PAPER, RED, TEAL, WHITE, Pen
from foresay.game.readings import articles
from foresay.game.views.widgets import TINT, card
from foresay.sim.island.layout import Box
from foresay.sim.island.mystery import PATIENTS
from foresay.sim.island.panels import Panel
from foresay.sim.island.progress import Progress
from foresay.sim.island.script import NAMES


def _height(texts: list[str], size: int, width: float, gap: float) -> float:
    return sum(len(wrap(text, size, width)) * size * LINE_SPACING + gap for text in texts)


def _fitting_size(texts: list[str], largest: int, box: Box, gap: float) -> int:
    return next((size for size in range(largest, 10, -1) if _height(texts, size, box.w, gap) <= box.h), 10)


def reading(pen: Pen, panel: Panel, _: Progress) -> None:
    article, color = articles()[panel.subject], props.cover_color(panel.subject)
    card(pen, replace(panel, title=article.title), color)
    pen.box(TINT, 52, 156, 200, 526, 12)
    pen.dot(WHITE, 152, 400, 86, color)
    microbes.emblem(pen.at(152, 400, 1.75), panel.subject)
    texts = [passage.text for passage in article.passages]
    size = _fitting_size(texts, 25, Box(0, 0, 600, 540), gap=20)
    top = 160 + (540 - _height(texts, size, 600, gap=20)) / 2
    for text in texts:
        pen.dot(color, 282, top + size * 0.68, 5)
        top += pen.paragraph(text, Box(300, top, 600, 540), size) + 20


def worksheet(pen: Pen, panel: Panel, progress: Progress) -> None:
    card(pen, panel)
    _notes(pen, progress)
    for heading, y in (
        ("1. Which disease is it?", 152),
        ("2. What is its source?", 279),
        ("3. What should we do?", 407),
    ):
        pen.text(heading, 356, y, 17, TEAL)
    if panel.words:
        pen.box("#fde3dc", 356, 594, 400, 92, 10, RED)
        people.head(pen.at(392, 646, 0.85), "nurse")
        pen.paragraph(panel.words, Box(430, 598, 320, 84), 16, INK, centered=True)
    else:
        pen.paragraph("Choose one in each row, then click Hand in.", Box(356, 622, 390, 50), 16, GREY)


def _lab_results(progress: Progress) -> list[str]:
    results = [
        f"{verdict}: {', '.join(items)}"
        for verdict in ("clean", "contaminated")
        if (items := [item for item, result in progress.results.items() if result == verdict])
    ]
    return [*results, f"microscope: {progress.microbe}"] if progress.microbe else results


def _notes(pen: Pen, progress: Progress) -> None:
    meals = [f"{NAMES[who].removeprefix('The ')}: {', '.join(had)}" for who, had in progress.meals.items()]
    sections = {
        "Symptoms": [", ".join(progress.symptoms)] if progress.symptoms else [],
        "What they had": meals,
        "Clues": progress.clues,
        "Lab results": _lab_results(progress),
    }
    entries = [note for notes in sections.values() for note in notes or [""]]
    size = _fitting_size(entries, 16, Box(0, 0, 266, 390), gap=3)
    pen.box("#fff1c4", 46, 146, 292, 542, 10)
    top = 152.0
    for heading, notes in sections.items():
        pen.text(heading, 58, top + 16, 17, TEAL)
        top += 30
        for note in notes or ["nothing yet"]:
            top += (
                pen.paragraph(
                    note[:1].upper() + note[1:], Box(58, top, 266, 200), size, INK if notes else GREY
                )
                + 3
            )
        top += 4


def title(pen: Pen, panel: Panel, _: Progress) -> None:
    outdoors.dock(pen)
    pen.box(NAVY, 190, 34, 580, 104, 26, WHITE)
    pen.text(panel.title, 520, 86, 48, GOLD, 0.5)
    pen.dot(PAPER, 244, 86, 35)
    microbes.lens(pen.at(245, 87, 0.68))
    pen.box(PAPER, 110, 396, 740, 302, 20, INK)
    pen.paragraph(panel.words, Box(140, 408, 680, 92), 21, centered=True)
    for index, words in enumerate(("Question people", "Test the food", "Read the books", "Ask Pip for help")):
        step = pen.at(216 + index * 176, 542)
        step.dot(TINT, 0, 0, 38)
        step.text(words, 0, 54, 16, TEAL, 0.5)
    people.head(pen.at(216, 547, 0.85), "nurse")
    food(pen.at(361, 507, 0.7), "burger")
    props.book(pen.at(546, 515, 0.4), "book_microbes")
    people.pip(pen.at(744, 546))
    pen.paragraph("Click anything to walk over and use it.", Box(134, 622, 210, 56), 15, GREY, centered=True)
    pen.paragraph(
        "Or use the arrow keys and Enter. Tab to chat.", Box(616, 622, 210, 56), 15, GREY, centered=True
    )


def ending(pen: Pen, panel: Panel, progress: Progress) -> None:
    pen.box(PAPER, *panel.box, 16, INK)
    rng = random.Random(5)
    for _ in range(90):
        x, y = rng.choice((rng.uniform(48, 240), rng.uniform(720, 912))), rng.uniform(90, 262)
        color = rng.choice((GOLD, TEAL, "#ff8fa8", "#a78bda", "#7cc96a"))
        pen.line(color, 5, (x, y), (x + rng.uniform(-7, 7), y + rng.uniform(-7, 7)))
    pen.text(panel.title, 480, 128, 48, TEAL, 0.5)
    stars = {
        "Solved": True,
        "First try": progress.wrong == 0,
        "Lab proof": progress.microbe is not None,
    }
    for index, (label, earned) in enumerate(stars.items()):
        _star(pen.at(360 + 120 * index, 204), GOLD if earned else "#e6e2d8")
        pen.text(label, 360 + 120 * index, 254, 16, INK if earned else GREY, 0.5)
    pen.paragraph(panel.words, Box(100, 278, 760, 110), 21, centered=True)
    pen.box(TINT, 60, 400, 840, 212, 16)
    for index, person in enumerate(("cook", *PATIENTS[:2], "student", PATIENTS[2], "nurse", "scientist")):
        people.figure(pen.at(144 + 112 * index, 594), person)
    people.pip(pen.at(536, 440, 0.75))


def _star(pen: Pen, color: str) -> None:
    corners = [(16 if index % 2 else 36, index * math.tau / 10) for index in range(10)]
    pen.poly(color, *((r * math.sin(angle), -r * math.cos(angle)) for r, angle in corners), edge=INK)
