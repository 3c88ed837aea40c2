import random
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.events import GameEvent
from foresay.sim.island.mystery import make_mystery
from foresay.sim.island.player import next_click
from foresay.sim.island.rules import Island


def play(seed: int, care: float, limit: int) -> list[GameEvent]:
    island, rng = Island(seed), random.Random(seed)
    events = island.start()
    for _ in range(limit):
        target = next_click(island, rng, care)
        assert target in {thing.id for thing in island.scene()}
        events += island.click(target)
        if island.solved:
            return events
    raise AssertionError(f"seed {seed} is unsolved after {limit} clicks")


@settings(max_examples=150, deadline=None)
@given(st.integers())
def test_every_seed_is_solved_from_evidence_at_the_first_try(seed: int) -> None:
    events = play(seed, care=1, limit=80)
    assert [event.data["result"] for event in events if event.name == "submitted"] == ["correct"]
    assert sum(event.name == "tested" for event in events) <= 2


def test_a_careless_player_wastes_tests_and_guesses_but_finishes() -> None:
    events = [event for seed in range(20) for event in play(seed, care=0.1, limit=5000)]
    seen = Counter((event.name, event.data.get("result")) for event in events)
    assert seen["submitted", "wrong"] >= 10
    assert seen["tested", "clean"] > 20
    assert seen["restocked", None] >= 1


def test_the_player_cannot_see_the_solution() -> None:
    island, rng = Island(3), random.Random(0)
    while not island.solved:
        blind = Island.from_json(island.to_json())
        blind.panel = island.panel
        del blind._mystery, blind.seed
        island.click(next_click(blind, rng, 0.7))


def test_seeds_reach_every_outbreak() -> None:
    assert len({(mystery.disease, mystery.source) for mystery in map(make_mystery, range(200))}) == 11
