"""The island's rules. Every action is a click on something in the scene."""

from collections.abc import Callable
from typing import Self

from pydantic import JsonValue

from foresay.events import GameEvent, SceneObject
from foresay.sim.island import panels, script
from foresay.sim.island.layout import CHAT, PLACES, TOP_BAR
from foresay.sim.island.mystery import CHOICES, DISEASES, FOODS, make_mystery
from foresay.sim.island.panels import Panel
from foresay.sim.island.progress import RESTOCK_TESTS, Progress, Save

_READ_KINDS = ("reading", "talk", "quiz", "notice")
_SIGHTS = {
    "bacteria": "Lots of tiny rods, each a single cell with no nucleus. These are bacteria!",
    "virus": "Only bits of food. The scanner found a pathogen, so it is too small to see here: a virus!",
    "parasite": "Big pear-shaped cells, swimming with whip-like tails. This is a parasite!",
}


def _event(name: str, **data: JsonValue) -> GameEvent:
    return GameEvent(name=name, data=data)


def _remember(known: list[str], *items: str) -> None:
    known.extend(item for item in items if item not in known)


def panel_objects(panel: Panel) -> list[SceneObject]:
    buttons = [SceneObject(id=b.id, rect=b.box.fractions(), role="control") for b in panel.buttons]
    return [*buttons, SceneObject(id="panel", rect=panel.box.fractions(), depth=1, role="text")]


CHAT_OBJECT = SceneObject(id="chat", rect=CHAT.fractions(), role="chat")
_ALWAYS = (
    CHAT_OBJECT,
    *(SceneObject(id=id_, rect=box.fractions(), role="control") for id_, box in TOP_BAR.items()),
)
_SCENES = {
    place: (*_ALWAYS, *(SceneObject(id=id_, rect=box.fractions(), depth=2) for id_, box in things.items()))
    for place, things in PLACES.items()
}


class Island:
    """One student's game. `progress` and `panel` are what they can see; change them only through `click`."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.progress = Progress()
        self.panel: Panel | None = None
        self._mystery = make_mystery(seed)
        self._resumed = False

    @classmethod
    def from_json(cls, text: str | bytes, *, new_day: bool = False) -> Self:
        """Restores a game. Raises ValueError if the text is not a save in a known format."""
        save = Save.model_validate_json(text)
        island = cls(save.seed)
        if save.progress.solved and save.progress.worksheet != island._mystery.solution:
            raise ValueError("the save says that the mystery is solved, but its worksheet is wrong")
        island.progress = save.progress
        island.progress.day += new_day
        island._resumed = True
        return island

    def to_json(self) -> str:
        return Save(seed=self.seed, progress=self.progress).model_dump_json()

    @property
    def place(self) -> str:
        return self.progress.place

    @property
    def reading(self) -> bool:
        """A book, a poster, a notice or someone's words are open."""
        return self.panel is not None and self.panel.kind in _READ_KINDS

    @property
    def solved(self) -> bool:
        return self.progress.solved

    def start(self) -> list[GameEvent]:
        entered = _event("entered", place=self.place)
        if self._resumed:
            return [_event("resumed", day=self.progress.day, tests_left=self.progress.tests_left), entered]
        return [_event("started", tests_left=self.progress.tests_left), entered]

    def scene(self) -> tuple[SceneObject, ...]:
        """All that is on screen, front first, in fractions of the window."""
        if self.panel is None:
            return _SCENES[self.place]
        return (*panel_objects(self.panel), *_SCENES[self.place])

    def click(self, object_id: str) -> list[GameEvent]:
        """A click on anything behind an open panel closes the panel first."""
        if self.panel and any(button.id == object_id for button in self.panel.buttons):
            return self._press(self.panel, object_id)
        if object_id == "chat" or (object_id == "panel" and self.panel):
            return []
        if object_id not in PLACES[self.place] and object_id not in TOP_BAR:
            shown = ", ".join(thing.id for thing in self.scene())
            raise ValueError(f"{object_id!r} is not on screen; the scene holds {shown}")
        self.panel = None
        return self._use(object_id)

    def _use(self, thing: str) -> list[GameEvent]:
        if thing == "exit" or thing.startswith("door_"):
            self.progress.place = "dock" if thing == "exit" else thing.removeprefix("door_")
            return [_event("entered", place=self.place)]
        if thing in script.NAMES:
            return self._greet(thing)
        if thing in FOODS:
            return self._pick_up(thing)
        if thing.startswith(("book_", "poster_")):
            _remember(self.progress.read, thing)
            self.panel = panels.reading(thing)
            return [_event("read", reading=thing)]
        self.panel = self._opened(thing)
        return []

    def _opened(self, thing: str) -> Panel:
        match thing:
            case "backpack":
                return panels.backpack(self.progress)
            case "worksheet":
                return panels.ending(self.progress) if self.solved else panels.worksheet(self.progress)
            case "scanner":
                return panels.instrument("scanner", self.progress, "Pick a sample to test it for pathogens.")
            case "microscope":
                return panels.instrument(
                    "microscope", self.progress, "Pick a sample that tested contaminated."
                )
        return panels.notice(thing)

    def _press(self, panel: Panel, button_id: str) -> list[GameEvent]:
        verb, *arguments = button_id.split(".")
        actions: dict[str, Callable[..., list[GameEvent]]] = {
            "close": self._close,
            "ask": lambda question: self._ask(panel.subject, question),
            "answer": self._answer,
            "drop": self._drop,
            "test": self._test,
            "examine": self._examine,
            "fill": self._fill,
            "hand_in": self._hand_in,
        }
        return actions[verb](*arguments)

    def _close(self) -> list[GameEvent]:
        self.panel = None
        return []

    def _greet(self, person: str) -> list[GameEvent]:
        if person == "scientist" and self.progress.tests_left == 0:
            self.panel = panels.quiz(self._quiz(), "Out of tests?")
        else:
            self.panel = panels.talk(person, script.GREETINGS[person], self.progress)
        return [_event("talked", person=person)]

    def _ask(self, person: str, question: str) -> list[GameEvent]:
        heard = script.testimony(self._mystery, person, question)
        _remember(self.progress.asked, f"{person}.{question}")
        if heard.kind == "food":
            self.progress.meals[person] = list(heard.notes)
        else:
            _remember(
                self.progress.symptoms if heard.kind == "symptom" else self.progress.clues, *heard.notes
            )
        self.panel = panels.talk(person, heard.words, self.progress)
        return [_event("noted", kind=heard.kind, text=note) for note in heard.notes]

    def _quiz(self) -> script.Quiz:
        return script.QUIZZES[(self.seed + self.progress.quizzes) % len(script.QUIZZES)]

    def _answer(self, option: str) -> list[GameEvent]:
        asked = self._quiz()
        self.progress.quizzes += 1
        if int(option) != asked.right:
            self.panel = panels.quiz(self._quiz(), f"Not quite. {asked.why}")
            return []
        self.progress.tests_left += RESTOCK_TESTS
        words = f"Right! {asked.why} The scanner has {RESTOCK_TESTS} more tests. Make them count."
        self.panel = panels.talk("scientist", words, self.progress)
        return [_event("restocked", tests_left=self.progress.tests_left)]

    def _pick_up(self, food: str) -> list[GameEvent]:
        if food in self.progress.backpack:
            return []
        self.progress.backpack.append(food)
        return [_event("picked_up", item=food)]

    def _drop(self, food: str) -> list[GameEvent]:
        self.progress.backpack.remove(food)
        self.panel = panels.backpack(self.progress)
        return [_event("dropped", item=food)]

    def _test(self, food: str) -> list[GameEvent]:
        progress, events = self.progress, []
        if food in progress.results:
            words = f"You already tested the {food}: {progress.results[food]}. That used no test."
        elif progress.tests_left == 0:
            words = "No tests left. Talk to the scientist to earn more."
        else:
            guilty = food == self._mystery.source
            result = progress.results[food] = "contaminated" if guilty else "clean"
            progress.tests_left -= 1
            words = (
                f"Pathogen found in the {food}! Try the microscope."
                if guilty
                else f"No pathogens in the {food}."
            )
            events.append(_event("tested", item=food, result=result, tests_left=progress.tests_left))
        self.panel = panels.instrument("scanner", progress, words, food)
        return events

    def _examine(self, food: str) -> list[GameEvent]:
        result = self.progress.results.get(food)
        if result != "contaminated":
            words = (
                "That sample is clean: nothing to find."
                if result
                else "Test that sample in the scanner first."
            )
            self.panel = panels.instrument("microscope", self.progress, words, food)
            return []
        saw = self.progress.microbe = DISEASES[self._mystery.disease].microbe
        self.panel = panels.instrument("microscope", self.progress, _SIGHTS[saw], food)
        return [_event("examined", item=food, saw=saw)]

    def _fill(self, field: str, value: str) -> list[GameEvent]:
        self.progress.worksheet[field] = value
        self.panel = panels.worksheet(self.progress)
        return [_event("filled", field=field, value=value)]

    def _hand_in(self) -> list[GameEvent]:
        sheet = self.progress.worksheet
        if blank := [field for field in CHOICES if field not in sheet]:
            self.panel = panels.worksheet(self.progress, f"First choose a {script.listed(blank)}.")
            return []
        if wrong := [field for field, value in self._mystery.solution.items() if sheet[field] != value]:
            self.progress.wrong += 1
            self.panel = panels.worksheet(self.progress, script.FEEDBACK[wrong[0]])
            return [_event("submitted", result="wrong")]
        self.progress.solved = True
        self.panel = panels.ending(self.progress)
        return [_event("submitted", result="correct")]
