"""The diseases, the foods, and the outbreak that a seed makes of them."""

import random
from dataclasses import dataclass
from typing import Literal

Microbe = Literal["bacteria", "virus", "parasite"]

FOODS = ("eggs", "chicken", "milk", "water", "lettuce", "burger", "oysters", "beans", "bread", "juice")
PATIENTS = ("patient_1", "patient_2", "patient_3")


@dataclass(frozen=True)
class Disease:
    """What the library's book says about a disease. One with no sources is never the answer."""

    name: str
    microbe: Microbe
    sources: tuple[str, ...]
    symptoms: tuple[str, ...]
    onset: str
    treatment: str


DISEASES = {
    "salmonellosis": Disease(
        "Salmonellosis", "bacteria", ("eggs", "chicken", "milk"),
        ("diarrhea", "fever", "stomach cramps"), "a day or two", "cook_through",
    ),
    "influenza": Disease(
        "Influenza", "virus", (),
        ("fever", "cough", "sore throat", "body aches"), "about two days", "vaccine",
    ),
    "ecoli": Disease(
        "E. coli", "bacteria", ("burger", "lettuce", "juice"),
        ("bloody diarrhea", "bad stomach cramps"), "three or four days", "no_antibiotics",
    ),
    "norovirus": Disease(
        "Norovirus", "virus", ("oysters", "lettuce"),
        ("sudden vomiting", "watery diarrhea", "nausea"), "about a day", "wash_and_bleach",
    ),
    "botulism": Disease(
        "Botulism", "bacteria", ("beans",),
        ("blurred vision", "drooping eyelids", "weak muscles", "trouble swallowing"),
        "about a day", "antitoxin",
    ),
    "giardiasis": Disease(
        "Giardiasis", "parasite", ("water", "lettuce"),
        ("greasy diarrhea", "gas and bloating", "tiredness"), "one or two weeks", "antiparasite",
    ),
}  # fmt: skip

TREATMENTS = {
    "antitoxin": "Antitoxin, right away",
    "no_antibiotics": "Fluids and rest; no antibiotics",
    "vaccine": "Yearly vaccine; cover coughs",
    "antiparasite": "Anti-parasite medicine; boil water",
    "cook_through": "Fluids and rest; cook food through",
    "wash_and_bleach": "Fluids; wash with soap; bleach surfaces",
}

# The worksheet's rows: each value with its label.
CHOICES = {
    "disease": {key: disease.name for key, disease in DISEASES.items()},
    "source": {food: food.capitalize() for food in FOODS},
    "treatment": TREATMENTS,
}


@dataclass(frozen=True)
class Mystery:
    """The hidden truth. Every patient had the source and one harmless food, so only a test settles it."""

    disease: str
    source: str
    symptoms: dict[str, tuple[str, ...]]
    meals: dict[str, tuple[str, ...]]
    cook_had: tuple[str, ...]

    @property
    def solution(self) -> dict[str, str]:
        return {"disease": self.disease, "source": self.source, "treatment": DISEASES[self.disease].treatment}


def make_mystery(seed: int) -> Mystery:
    rng = random.Random(f"island {seed}")
    key = rng.choice([key for key, disease in DISEASES.items() if disease.sources])
    source = rng.choice(DISEASES[key].sources)
    decoy, *others = rng.sample([food for food in FOODS if food != source], 5)
    signs = DISEASES[key].symptoms
    symptoms: dict[str, tuple[str, ...]] = {}
    meals = {}
    for index, patient in enumerate(PATIENTS):
        symptoms[patient] = (signs[index % len(signs)], signs[(index + 1) % len(signs)])
        meals[patient] = tuple(rng.sample([source, decoy, others[index], others[(index + 1) % 3]], 4))
    return Mystery(key, source, symptoms, meals, cook_had=(others[0], others[3]))
