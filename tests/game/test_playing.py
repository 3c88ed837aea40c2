import random

import pygame
import pytest

from foresay.events import Considered, GameEvent, Insight, Reading, Scene
from foresay.game.avatar import Avatar, spot
from foresay.game.readings import articles
from foresay.game.viewport import Viewport
from foresay.sim.island.layout import PLACES
from foresay.sim.island.player import next_click
from foresay.sim.island.rules import Island
from tests.game.sitting import Sitting, key_event, open_window


@pytest.mark.parametrize(("seed", "care"), [(0, 1), (5, 0.6)])
def test_the_mouse_plays_to_the_ending_and_sends_what_the_rules_say(seed: int, care: float) -> None:
    open_window()
    sitting, twin, rng = Sitting(seed), Island(seed), random.Random(seed)
    expected = twin.start()
    sitting.pixels()
    sitting.click("begin")
    while not twin.solved:
        target = next_click(twin, rng, care)
        expected += twin.click(target)
        sitting.click(target)
        sitting.pixels()
    assert sitting.client.all(GameEvent) == expected
    assert sitting.game.panel and sitting.game.panel.kind == "ending"


def test_everything_in_every_place_can_be_used_and_shows(sitting: Sitting) -> None:
    for place in ("dock", "infirmary", "kitchen", "lab", "library"):
        if place != "dock":
            sitting.click(f"door_{place}")
        for thing in PLACES[place]:
            if thing != "exit" and not thing.startswith("door_"):
                sitting.click(thing)
                sitting.pixels()
                assert sitting.game.panel or thing in sitting.game.island.progress.backpack
                sitting.press(pygame.K_ESCAPE)
        if place != "dock":
            sitting.click("exit")
    assert set(sitting.game.island.progress.read) == set(articles())


def test_the_keyboard_walks_enters_and_fills_in_the_worksheet(sitting: Sitting) -> None:
    sitting.frame(key_event(pygame.K_UP), key_event(pygame.K_LEFT))
    for _ in range(60):
        if sitting.game.target() != "door_infirmary":
            sitting.frame()
    sitting.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    sitting.press(pygame.K_SPACE)
    assert sitting.last_event() == ("entered", {"place": "infirmary"})
    sitting.press(pygame.K_w, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_RETURN)
    assert sitting.last_event() == ("filled", {"field": "disease", "value": "botulism"})
    sitting.press(pygame.K_ESCAPE)
    assert sitting.game.panel is None


def test_the_arrow_keys_reach_every_button_of_the_worksheet(sitting: Sitting) -> None:
    sitting.press(pygame.K_w)
    reached, frontier = set(), {sitting.game.selected}
    while frontier:
        reached.add(start := frontier.pop())
        for key in (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT):
            sitting.game.selected = start
            sitting.press(key)
            frontier |= {sitting.game.selected} - reached
    assert sitting.game.panel and reached == {button.id for button in sitting.game.panel.buttons}


@pytest.mark.parametrize("place", PLACES)
def test_every_thing_has_a_place_to_stand_where_enter_uses_it(place: str) -> None:
    avatar = Avatar(place)
    for thing in PLACES[place]:
        avatar.walk_to(spot(place, thing))
        avatar.advance((0, 0), 10)
        assert avatar.beside() == thing


def test_the_runtime_hears_of_reading_before_the_event(sitting: Sitting) -> None:
    sitting.click("door_library")
    sitting.click("book_ecoli")
    assert sitting.client.sent[-2:] == [
        Reading(active=True),
        GameEvent(name="read", data={"reading": "book_ecoli"}),
    ]
    sitting.click("close")
    assert sitting.client.sent[-1] == Reading(active=False)


@pytest.mark.parametrize("desktop", [(3840, 2160), (2560, 1440), (1920, 1080)], ids=["100%", "150%", "200%"])
def test_the_scene_is_in_screen_fractions_at_any_scaling(sitting: Sitting, desktop: tuple[int, int]) -> None:
    width, height = desktop
    # The right half of the screen: too tall for the grid, which leaves a quarter above and below.
    sitting.game.viewport = Viewport((width // 2, height), (width // 2, 0), desktop)
    sitting.frame(elapsed_s=0.2)
    chat = next(thing for thing in sitting.client.all(Scene)[-1].objects if thing.id == "chat")
    assert chat.rect == pytest.approx((0.875, 0.25, 0.125, 0.5))
    sitting.click("door_lab")
    assert sitting.last_event() == ("entered", {"place": "lab"})


def test_a_still_scene_is_sent_once_and_a_dragged_window_is_rationed(sitting: Sitting) -> None:
    before = len(sitting.client.all(Scene))
    for _ in range(20):
        sitting.frame()
    assert len(sitting.client.all(Scene)) == before
    for x in (*range(60), *[60] * 10):
        sitting.game.viewport = Viewport((640, 360), (x, 0), (1000, 1000))
        sitting.frame(elapsed_s=1 / 60)
    scenes = sitting.client.all(Scene)[before:]
    assert len(scenes) <= 12
    assert next(thing.rect[0] for thing in scenes[-1].objects if thing.id == "chat") == pytest.approx(0.54)


def test_a_minimized_window_shows_nothing(sitting: Sitting) -> None:
    sitting.frame(pygame.Event(pygame.WINDOWMINIMIZED))
    assert sitting.client.all(Scene)[-1].objects == ()


def test_only_a_presenter_gets_the_overlay(sitting: Sitting) -> None:
    sitting.press(pygame.K_F1)
    assert not sitting.game.presenter.shown
    candidate = Considered(text="A boat. " * 50, move="answer", topic=None, p_breakdown=0.2, spoken=True)
    sitting.client.inbox = [
        Insight(utterance="u", state="idle", looked_at="boat", candidates=(candidate,) * 20)
    ]
    sitting.frame()
    plain = sitting.pixels()
    sitting.frame(key_event(pygame.K_F1), elapsed_s=0)
    assert sitting.pixels() != plain
    sitting.frame(key_event(pygame.K_F1), elapsed_s=0)
    assert sitting.pixels() == plain


def test_play_goes_on_while_the_runtime_is_away(sitting: Sitting) -> None:
    sitting.frame(elapsed_s=5)
    connected = sitting.pixels()
    sitting.client.online = False
    assert sitting.pixels() != connected
    sitting.click("door_lab")
    assert sitting.game.island.place == "lab"
