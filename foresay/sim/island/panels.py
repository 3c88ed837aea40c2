"""The panels that open over a place: their words, and where their buttons are."""

from dataclasses import dataclass
from typing import Literal

from foresay.sim.island.layout import Box, grid
from foresay.sim.island.mystery import CHOICES, DISEASES, TREATMENTS
from foresay.sim.island.progress import RESTOCK_TESTS, Progress
from foresay.sim.island.script import NAMES, NOTICES, QUESTIONS, Quiz

PanelKind = Literal[
    "talk",
    "quiz",
    "notice",
    "reading",
    "backpack",
    "scanner",
    "microscope",
    "worksheet",
    "ending",
    "title",
    "check",
]

LARGE = Box(30, 72, 900, 632)
MEDIUM = Box(90, 100, 780, 570)
SPEECH = Box(40, 468, 880, 232)


@dataclass(frozen=True)
class Button:
    """The id is a verb and its arguments, joined by dots: `fill.source.eggs`."""

    id: str
    label: str
    box: Box
    marked: bool = False


@dataclass(frozen=True)
class Panel:
    kind: PanelKind
    box: Box
    title: str
    words: str
    buttons: tuple[Button, ...]
    subject: str = ""  # The person, reading or sample on show.


def _close(box: Box) -> Button:
    return Button("close", "Close", Box(box.x + box.w - 108, box.y + 14, 92, 36))


def _replies(options: list[tuple[str, str, bool]]) -> tuple[Button, ...]:
    boxes = grid(Box(224, 630, 680, 0), len(options), len(options), 52)
    buttons = (Button(id_, label, box, mark) for (id_, label, mark), box in zip(options, boxes, strict=True))
    return (*buttons, _close(SPEECH))


def talk(person: str, words: str, progress: Progress) -> Panel:
    options = [
        (f"ask.{key}", label, f"{person}.{key}" in progress.asked) for key, label in QUESTIONS[person].items()
    ]
    return Panel("talk", SPEECH, NAMES[person], words, _replies(options), person)


def quiz(asked: Quiz, lead: str) -> Panel:
    words = f"{lead} Get this right and I'll load {RESTOCK_TESTS} more tests. {asked.question}"
    options = [(f"answer.{index}", label, False) for index, label in enumerate(asked.options)]
    return Panel("quiz", SPEECH, NAMES["scientist"], words, _replies(options), "scientist")


def notice(thing: str) -> Panel:
    title, words = NOTICES[thing]
    return Panel("notice", SPEECH, title, words, (_close(SPEECH),), thing)


def reading(reading_id: str) -> Panel:
    """The words are the scenario's, so the game supplies them."""
    return Panel("reading", LARGE, "", "", (_close(LARGE),), reading_id)


def backpack(progress: Progress) -> Panel:
    cells = grid(Box(114, 220, 732, 0), len(progress.backpack), 5, 206)
    buttons = [
        Button(f"drop.{food}", "Drop", Box(cell.x + 14, cell.y + 158, cell.w - 28, 36))
        for food, cell in zip(progress.backpack, cells, strict=True)
    ]
    words = (
        "Take these samples to the scanner in the lab."
        if buttons
        else "It's empty. Click a food in the kitchen to take a sample."
    )
    return Panel("backpack", MEDIUM, "Backpack", words, (*buttons, _close(MEDIUM)))


def instrument(
    kind: Literal["scanner", "microscope"], progress: Progress, words: str, sample: str = ""
) -> Panel:
    verb = "test" if kind == "scanner" else "examine"
    cells = grid(Box(114, 534, 732, 0), len(progress.backpack), 5, 54)
    buttons = [
        Button(f"{verb}.{food}", food.capitalize(), cell, food == sample)
        for food, cell in zip(progress.backpack, cells, strict=True)
    ]
    words = words if buttons else "You have no samples. Click a food in the kitchen to take one."
    return Panel(kind, MEDIUM, kind.capitalize(), words, (*buttons, _close(MEDIUM)), sample)


def worksheet(progress: Progress, words: str = "") -> Panel:
    rows = {"disease": (166, 3, 40), "source": (294, 5, 40), "treatment": (422, 2, 46)}
    buttons = []
    for field, (top, columns, height) in rows.items():
        cells = grid(Box(354, top, 556, 0), len(CHOICES[field]), columns, height, gap=6)
        for (value, label), cell in zip(CHOICES[field].items(), cells, strict=True):
            buttons.append(
                Button(f"fill.{field}.{value}", label, cell, progress.worksheet.get(field) == value)
            )
    hand_in = Button("hand_in", "Hand in", Box(770, 616, 140, 56))
    return Panel("worksheet", LARGE, "Worksheet", words, (*buttons, hand_in, _close(LARGE)))


def ending(progress: Progress) -> Panel:
    sheet = progress.worksheet
    words = (
        f"It was {DISEASES[sheet['disease']].name}, from the {sheet['source']}. The nurse follows your plan: "
        f"{TREATMENTS[sheet['treatment']].lower()}. Soon all three patients are back on their feet."
    )
    leave = Button("close", "Keep exploring", Box(370, 628, 220, 52))
    return Panel("ending", LARGE, "Mystery solved!", words, (leave,), sheet["source"])
