import itertools
import json
import random

import pytest

from foresay.events import GameEvent
from foresay.sim.island.layout import PLACES
from foresay.sim.island.mystery import FOODS, make_mystery
from foresay.sim.island.player import next_click
from foresay.sim.island.rules import Island
from foresay.sim.island.script import FEEDBACK, QUIZZES

SEED = 7
TRUTH = make_mystery(SEED)
CLEAN = [food for food in FOODS if food != TRUTH.source]


def clicks(island: Island, *ids: str) -> list[tuple[str, object]]:
    return [(event.name, event.data) for id_ in ids for event in island.click(id_)]


def in_lab_with_every_food() -> Island:
    island = Island(SEED)
    clicks(island, "door_kitchen", *FOODS, "exit", "door_lab")
    return island


def test_a_new_game_starts_at_the_dock() -> None:
    assert Island(SEED).start() == [
        GameEvent(name="started", data={"tests_left": 4}),
        GameEvent(name="entered", data={"place": "dock"}),
    ]


def test_an_interview_is_noted() -> None:
    island = Island(SEED)
    assert clicks(island, "door_infirmary", "patient_2", "ask.symptoms") == [
        ("entered", {"place": "infirmary"}),
        ("talked", {"person": "patient_2"}),
        *(("noted", {"kind": "symptom", "text": text}) for text in TRUTH.symptoms["patient_2"]),
    ]


def test_a_book_is_a_text_panel_in_front_of_the_room_and_behind_its_buttons() -> None:
    island = Island(SEED)
    assert clicks(island, "door_library", "book_ecoli")[-1] == ("read", {"reading": "book_ecoli"})
    scene = {thing.id: thing for thing in island.scene()}
    assert island.reading
    assert [scene[id_].role for id_ in ("panel", "close", "chat")] == ["text", "control", "chat"]
    assert scene["close"].depth < scene["panel"].depth < scene["book_ecoli"].depth
    island.click("close")
    assert not island.reading


def test_tests_run_out_and_only_a_right_answer_restocks_them() -> None:
    island = in_lab_with_every_food()
    tested = clicks(island, "scanner", f"test.{CLEAN[0]}", *(f"test.{food}" for food in CLEAN))
    assert tested == [
        ("tested", {"item": CLEAN[i], "result": "clean", "tests_left": 3 - i}) for i in range(4)
    ]
    island.click("scientist")
    first, second = (QUIZZES[(SEED + turn) % len(QUIZZES)] for turn in range(2))
    assert clicks(island, f"answer.{(first.right + 1) % 3}") == []
    assert clicks(island, f"answer.{second.right}") == [("restocked", {"tests_left": 2})]


def test_the_microscope_needs_a_contaminated_sample_and_costs_no_test() -> None:
    island = in_lab_with_every_food()
    assert clicks(island, "microscope", f"examine.{TRUTH.source}") == []
    clicks(island, "scanner", f"test.{TRUTH.source}")
    assert [name for name, _ in clicks(island, "microscope", f"examine.{TRUTH.source}")] == ["examined"]
    assert island.progress.tests_left == 3


def test_a_sample_is_taken_once_and_can_be_dropped() -> None:
    events = clicks(Island(SEED), "door_kitchen", "milk", "milk", "backpack", "drop.milk")
    assert events[1:] == [("picked_up", {"item": "milk"}), ("dropped", {"item": "milk"})]


def test_a_wrong_diagnosis_gets_feedback_and_another_try() -> None:
    island = Island(SEED)
    assert clicks(island, "worksheet", "hand_in") == []
    clicks(island, *(f"fill.{field}.{value}" for field, value in TRUTH.solution.items()))
    assert clicks(island, f"fill.source.{CLEAN[0]}", "hand_in")[-1] == ("submitted", {"result": "wrong"})
    assert island.panel and island.panel.words == FEEDBACK["source"] and not island.solved
    assert clicks(island, f"fill.source.{TRUTH.source}", "hand_in")[-1] == (
        "submitted",
        {"result": "correct"},
    )
    assert island.solved


def test_a_thing_in_another_room_cannot_be_clicked() -> None:
    with pytest.raises(ValueError, match="'scanner' is not on screen"):
        Island(SEED).click("scanner")


@pytest.mark.parametrize("seed", range(4))
def test_any_clicks_leave_a_sound_scene_and_a_save_that_restores(seed: int) -> None:
    island, rng = Island(seed), random.Random(seed)
    for _ in range(500):
        scene = island.scene()
        assert len({thing.id for thing in scene}) == len(scene)
        assert all(0 <= x <= x + w <= 1 and 0 <= y <= y + h <= 1 for x, y, w, h in (t.rect for t in scene))
        island.click(rng.choice(scene).id if rng.random() < 0.4 else next_click(island, rng, 0.5))
        assert Island.from_json(island.to_json()).progress == island.progress


def test_a_restored_game_is_resumed_where_it_was() -> None:
    restored = Island.from_json(in_lab_with_every_food().to_json(), new_day=True)
    assert [event.data for event in restored.start()] == [{"day": 2, "tests_left": 4}, {"place": "lab"}]


@pytest.mark.parametrize(
    "change",
    [{"format": 2}, {"progress": {"place": "moon"}}, {"progress": {"backpack": ["cake"]}},
     {"progress": {"solved": True}}, {"progress": {"meals": {"ghost": ["eggs"]}}}],
)  # fmt: skip
def test_an_unsound_save_is_refused(change: dict[str, object]) -> None:
    with pytest.raises(ValueError):
        Island.from_json(json.dumps({**json.loads(Island(SEED).to_json()), **change}))


@pytest.mark.parametrize("place", PLACES)
def test_things_in_a_place_do_not_overlap(place: str) -> None:
    for a, b in itertools.combinations(PLACES[place].values(), 2):
        assert a.x + a.w <= b.x or b.x + b.w <= a.x or a.y + a.h <= b.y or b.y + b.h <= a.y
