from typing import get_args

import pygame
import pytest

from foresay.events import Accuracy, Focus, Reading, Scene, Target, Verdict
from foresay.game.check import TARGETS, in_plain_words
from foresay.game.viewport import Viewport
from foresay.sensors.gaze.screen import DESKTOP
from foresay.sensors.gaze.targets import Targets
from foresay.sim.island.layout import PLACES
from tests.game.sitting import Sitting


def result(reply_to: str, verdict: Verdict = "corrected") -> Accuracy:
    return Accuracy(
        reply_to=reply_to,
        verdict=verdict,
        targets=5,
        with_gaze=4,
        before_deg=2.4,
        after_deg=0.3,
        correcting=True,
    )


def test_five_targets_are_sent_where_they_are_drawn_and_the_result_is_shown(sitting: Sitting) -> None:
    sitting.game.viewport = Viewport((640, 360), (100, 50), (1000, 500))
    sitting.press(pygame.K_F2, pygame.K_RETURN)
    assert sitting.client.all(Reading)[-1].active
    assert {thing.role for thing in sitting.client.all(Scene)[-1].objects} == {"control", "text"}
    assert sitting.pixels()
    while sitting.game.check.target:
        sitting.frame(elapsed_s=0.1)
    *shown, end = sitting.client.all(Target)
    assert [(each.x, each.y) for each in shown] == [
        ((100 + x / 2) / 1000, (50 + y / 2) / 500) for x, y in TARGETS
    ]
    assert end == Target() == sitting.client.sent[-1]
    sitting.client.inbox = [result(str(len(sitting.client.sent))), result("an earlier check", "too_far")]
    sitting.frame()
    assert sitting.game.panel and "2.4°" in sitting.game.panel.words and "0.3°" in sitting.game.panel.words
    sitting.click("close")
    assert sitting.game.panel is None and not sitting.client.all(Reading)[-1].active


def test_the_offer_can_be_skipped_and_a_check_stopped_with_no_runtime(sitting: Sitting) -> None:
    sitting.press(pygame.K_F2, pygame.K_ESCAPE)
    assert not sitting.client.all(Target) and not sitting.game.check.panel
    sitting.press(pygame.K_F2, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert [each.x is None for each in sitting.client.all(Target)] == [False, True]
    assert sitting.game.panel is None


def test_each_verdict_has_words_of_its_own() -> None:
    assert len({in_plain_words(result("1", verdict)) for verdict in get_args(Verdict)}) == 5


@pytest.mark.parametrize("scaling", [1, 1.5, 2], ids=["100%", "150%", "200%"])
@pytest.mark.parametrize("corner", [(0, 0), (1500, 900)], ids=["corner", "moved"])
def test_gaze_hits_the_same_object_at_any_scaling(
    sitting: Sitting, scaling: float, corner: tuple[int, int]
) -> None:
    """The window covers the same device pixels each time, and a tracker knows only those."""
    window, position, screen = (
        (round(x / scaling), round(y / scaling)) for x, y in ((1920, 1080), corner, (3840, 2160))
    )
    sitting.game.viewport = Viewport(window, position, screen)
    sitting.frame(elapsed_s=0.2)
    targets = Targets(sitting.client.all(Scene)[-1].objects)
    for name, box in PLACES["dock"].items():
        middle = box.x + box.w / 2, box.y + box.h / 2
        x, y = (corner[0] + 1.5 * middle[0]) / 3840, (corner[1] + 1.5 * middle[1]) / 2160
        assert targets.at(x, y, DESKTOP)[0] == name
        sitting.client.inbox = [Focus(state="listening", x=x, y=y, object=name)]
        sitting.frame(elapsed_s=1)
        assert sitting.game.presenter.gaze == pytest.approx(middle, abs=1)


def test_the_overlay_shows_the_runtimes_gaze_and_not_the_mouse(sitting: Sitting) -> None:
    presenter = sitting.game.presenter
    sitting.client.inbox = [Focus(state="listening")]
    sitting.frame(pygame.Event(pygame.MOUSEMOTION, pos=(100, 100)))
    sitting.press(pygame.K_F1)
    assert presenter.shown and presenter.gaze is None
    without = sitting.pixels()
    sitting.client.inbox = [Focus(state="listening", x=0.2, y=0.2, object="boat")]
    sitting.frame(elapsed_s=0)
    assert presenter.looked_at == "boat" and sitting.pixels() != without
    sitting.frame(elapsed_s=3)
    assert (presenter.gaze, presenter.looked_at) == (None, None)
