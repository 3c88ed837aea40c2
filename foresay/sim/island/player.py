"""A player who knows only what a student would: the screen, their notes, and the books they have opened."""

import random

from foresay.sim.island.layout import PLACES, TOP_BAR
from foresay.sim.island.mystery import CHOICES, DISEASES, FOODS, PATIENTS
from foresay.sim.island.panels import Panel
from foresay.sim.island.progress import Progress
from foresay.sim.island.rules import Island
from foresay.sim.island.script import QUESTIONS, QUIZZES

_HOMES = {thing: place for place, things in PLACES.items() for thing in things}

# The share of careless clicks at care 0. Below 1, so that even the least careful player finishes.
_MOST_SLIPS = 0.6

# What to use next, and the button to press in the panel that it opens.
Step = tuple[str, str | None]


def next_click(island: Island, rng: random.Random, care: float) -> str:
    """The id of a scene object. Care 1 follows the evidence; toward 0 the player wanders and guesses."""
    if island.solved or rng.random() < (1 - care) * _MOST_SLIPS:
        return _slip(island, rng)
    if island.panel and island.panel.kind == "quiz":
        return _quiz_answer(island.panel)
    progress = island.progress
    if island.panel and island.panel.kind == "scanner" and progress.tests_left and rng.random() > care:
        untested = [food for food in progress.backpack if food not in progress.results]
        if untested and not _contaminated(progress):
            return f"test.{rng.choice(untested)}"
    step = (
        _interview(progress) or _find_source(progress, rng) or _read_up(progress, rng) or _diagnose(progress)
    )
    return _toward(island, *step)


def _slip(island: Island, rng: random.Random) -> str:
    panel = island.panel
    if panel is None and island.place == "kitchen" and rng.random() < 0.7:
        return rng.choice(FOODS)
    if panel is None:
        return rng.choice([*PLACES[island.place], *TOP_BAR])
    if panel.kind == "worksheet" and rng.random() < 0.7:
        blank = [field for field in CHOICES if field not in island.progress.worksheet]
        if blank:
            return f"fill.{blank[0]}.{rng.choice(list(CHOICES[blank[0]]))}"
        if not panel.words:
            return "hand_in"
    return rng.choice(panel.buttons).id


def _toward(island: Island, thing: str, button: str | None) -> str:
    if panel := island.panel:
        is_open = thing in (panel.kind, panel.subject)
        return button if is_open and button and any(b.id == button for b in panel.buttons) else "close"
    if thing in TOP_BAR or thing in PLACES[island.place]:
        return thing
    return f"door_{_HOMES[thing]}" if island.place == "dock" else "exit"


def _quiz_answer(panel: Panel) -> str:
    """General science, which a careful student knows."""
    return next(f"answer.{quiz.right}" for quiz in QUIZZES if panel.words.endswith(quiz.question))


def _interview(progress: Progress) -> Step | None:
    for person in ("nurse", *PATIENTS, "cook"):
        for question in QUESTIONS[person]:
            if f"{person}.{question}" not in progress.asked:
                return person, f"ask.{question}"
    return None


def _contaminated(progress: Progress) -> list[str]:
    return [food for food, result in progress.results.items() if result == "contaminated"]


def _find_source(progress: Progress, rng: random.Random) -> Step | None:
    if progress.microbe:
        return None
    found = _contaminated(progress)
    shared = [food for food in FOODS if all(food in meal for meal in progress.meals.values())]
    suspects = found or [food for food in shared if food not in progress.results]
    missing = [food for food in suspects if food not in progress.backpack]
    if missing and (progress.place == "kitchen" or missing == suspects):
        return rng.choice(missing), None
    if found:
        return "microscope", f"examine.{found[0]}"
    if progress.tests_left == 0:
        return "scientist", None
    return "scanner", f"test.{rng.choice([food for food in suspects if food not in missing])}"


def _match(progress: Progress) -> str | None:
    """The disease, among those read about, that explains the microbe and every symptom."""
    for key, disease in DISEASES.items():
        fits = disease.microbe == progress.microbe and set(progress.symptoms) <= set(disease.symptoms)
        if f"book_{key}" in progress.read and fits:
            return key
    return None


def _read_up(progress: Progress, rng: random.Random) -> Step | None:
    if _match(progress):
        return None
    return rng.choice([f"book_{key}" for key in DISEASES if f"book_{key}" not in progress.read]), None


def _diagnose(progress: Progress) -> Step:
    disease = _match(progress)
    assert disease is not None
    answers = {
        "disease": disease,
        "source": _contaminated(progress)[0],
        "treatment": DISEASES[disease].treatment,
    }
    for field, value in answers.items():
        if progress.worksheet.get(field) != value:
            return "worksheet", f"fill.{field}.{value}"
    return "worksheet", "hand_in"
