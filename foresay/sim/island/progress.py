"""All that a student has done and learned. It holds nothing that they have not been shown."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from foresay.sim.island.layout import PLACES
from foresay.sim.island.mystery import CHOICES, FOODS, PATIENTS, Microbe

STARTING_TESTS = 4
RESTOCK_TESTS = 2

Count = Annotated[int, Field(ge=0)]


class Progress(BaseModel):
    day: Annotated[int, Field(ge=1)] = 1
    place: str = "dock"
    tests_left: Count = STARTING_TESTS
    asked: list[str] = []  # "nurse.onset": a person and a question
    symptoms: list[str] = []
    meals: dict[str, list[str]] = {}
    clues: list[str] = []
    read: list[str] = []
    backpack: list[str] = []
    results: dict[str, Literal["clean", "contaminated"]] = {}
    microbe: Microbe | None = None
    worksheet: dict[str, str] = {}
    quizzes: Count = 0
    wrong: Count = 0
    solved: bool = False

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        if self.place not in PLACES:
            raise ValueError(f"there is no place called {self.place!r}")
        if unknown := {*self.backpack, *self.results} - set(FOODS):
            raise ValueError(f"there is no food called {min(unknown)!r}")
        if unknown := set(self.meals) - set(PATIENTS):
            raise ValueError(f"there is no patient called {min(unknown)!r}")
        for field, value in self.worksheet.items():
            if value not in CHOICES.get(field, {}):
                raise ValueError(f"the worksheet has no {field} called {value!r}")
        return self


class Save(BaseModel):
    format: Literal[1] = 1
    seed: int
    progress: Progress
