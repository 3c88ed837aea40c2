import json
import random
from pathlib import Path

import pytest

from foresay.events import GameEvent
from foresay.game.saves import SaveFile
from foresay.sim.island.player import next_click
from foresay.sim.island.rules import Island
from tests.game.sitting import Sitting, open_window


def opening(save: Path) -> list[tuple[str, object]]:
    return [(event.name, event.data) for event in Sitting(99, save).client.all(GameEvent)]


def test_progress_is_resumed_and_the_day_goes_up_on_a_new_date(tmp_path: Path) -> None:
    open_window()
    save = tmp_path / "saves" / "s017.json"
    first = Sitting(3, save)
    for thing in ("begin", "door_kitchen", "milk"):
        first.click(thing)
    assert opening(save) == [("resumed", {"day": 1, "tests_left": 4}), ("entered", {"place": "kitchen"})]
    save.write_text(json.dumps({**json.loads(save.read_text()), "date": "2020-01-01"}))
    for _ in range(2):
        assert opening(save)[0] == ("resumed", {"day": 2, "tests_left": 4})
    island = SaveFile(save).load(99)
    assert (island.seed, island.progress.backpack) == (3, ["milk"])
    assert list(save.parent.iterdir()) == [save]


def test_a_solved_save_gives_the_next_mystery(tmp_path: Path) -> None:
    island, rng, file = Island(3), random.Random(0), SaveFile(tmp_path / "save.json")
    while not island.solved:
        island.click(next_click(island, rng, 1))
    file.store(island)
    assert (file.load(3).seed, file.load(3).solved) == (4, False)


@pytest.mark.parametrize("content", [b"", b"[1]", b"\xff\xfe", b'{"format": 2, "seed": 1, "progress": {}}'])
def test_an_unreadable_save_is_kept_and_a_new_game_says_so(tmp_path: Path, content: bytes) -> None:
    open_window()
    (tmp_path / "save.json").write_bytes(content)
    sitting = Sitting(3, tmp_path / "save.json")
    assert sitting.client.all(GameEvent)[0].name == "started"
    assert "save.json.unreadable" in sitting.game.toast
    assert (tmp_path / "save.json.unreadable").read_bytes() == content


def test_a_failed_write_leaves_the_last_save_whole(tmp_path: Path) -> None:
    open_window()
    sitting = Sitting(3, tmp_path / "save.json")
    (tmp_path / "save.json.partial").mkdir()
    sitting.click("begin")
    sitting.click("door_lab")
    assert "could not be saved" in sitting.game.toast
    assert SaveFile(tmp_path / "save.json").load(0).place == "dock"
