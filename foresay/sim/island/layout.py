"""Where everything stands, on a grid of 1280 by 720 that the game scales to its window."""

from typing import NamedTuple

from foresay.sim.island.mystery import DISEASES, FOODS

WIDTH, HEIGHT = 1280, 720


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    def fractions(self) -> tuple[float, float, float, float]:
        return self.x / WIDTH, self.y / HEIGHT, self.w / WIDTH, self.h / HEIGHT

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h


CHAT = Box(960, 0, 320, 720)
TOP_BAR = {"backpack": Box(636, 8, 152, 40), "worksheet": Box(796, 8, 152, 40)}
BOOKS = (*(f"book_{key}" for key in DISEASES), "book_microbes", "book_defences")

_EXIT = {"exit": Box(24, 250, 100, 200)}

PLACES = {
    "dock": {
        "door_infirmary": Box(40, 190, 190, 200),
        "door_lab": Box(268, 170, 190, 200),
        "door_kitchen": Box(500, 170, 190, 200),
        "door_library": Box(730, 190, 190, 200),
        "signpost": Box(570, 420, 90, 110),
        "boat": Box(130, 560, 240, 140),
    },
    "infirmary": {
        **_EXIT,
        "nurse": Box(190, 330, 84, 170),
        "patient_1": Box(350, 340, 170, 150),
        "patient_2": Box(555, 340, 170, 150),
        "patient_3": Box(760, 340, 170, 150),
        "poster_symptoms": Box(370, 120, 130, 160),
        "poster_handwashing": Box(780, 120, 130, 160),
        "medicine_cabinet": Box(170, 130, 130, 140),
    },
    "lab": {
        **_EXIT,
        "scientist": Box(220, 330, 84, 170),
        "scanner": Box(410, 250, 190, 150),
        "microscope": Box(730, 240, 120, 160),
        "poster_microbes": Box(190, 110, 130, 160),
        "poster_method": Box(602, 84, 124, 152),
    },
    "kitchen": {
        **_EXIT,
        "cook": Box(180, 330, 84, 170),
        "poster_food_safety": Box(160, 110, 130, 160),
        **{food: Box(372 + 114 * (i % 5), 150 + 160 * (i // 5), 90, 90) for i, food in enumerate(FOODS)},
    },
    "library": {
        **_EXIT,
        **{book: Box(262 + 140 * (i % 4), 112 + 166 * (i // 4), 112, 138) for i, book in enumerate(BOOKS)},
    },
}


def grid(area: Box, count: int, columns: int, height: float, gap: float = 10) -> list[Box]:
    """Equal cells, row by row from the top left of the area."""
    width = (area.w - gap * (columns - 1)) / columns
    return [
        Box(area.x + (width + gap) * (i % columns), area.y + (height + gap) * (i // columns), width, height)
        for i in range(count)
    ]
