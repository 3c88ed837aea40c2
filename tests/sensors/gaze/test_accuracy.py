import random

import pytest

from foresay.events import Fixation, Target
from foresay.sensors.gaze.accuracy import GazeCorrector
from foresay.sensors.gaze.screen import DESKTOP

PLACES = [(0.5, 0.5), (0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)]
OFF = (0.05, -0.08)


def check(corrector, offsets, start=0.0, each_s=1.8):
    """The eyes stay on the last target for a while, then go to the new one, or are lost (None)."""
    rng, was = random.Random(1), (0.3, 0.3)
    for index, ((x, y), offset) in enumerate(zip(PLACES, offsets, strict=True)):
        at = start + index * each_s
        corrector.show(at, Target(x=x, y=y))
        if offset is not None:
            corrector.correct(Fixation(start=at, end=at + 0.45, x=was[0], y=was[1]))
            was = x + offset[0] + rng.gauss(0, 0.002), y + offset[1] + rng.gauss(0, 0.002)
            corrector.correct(Fixation(start=at + 0.5, end=at + each_s, x=was[0], y=was[1]))
    corrector.adopt(corrector.measure(start + 5 * each_s, "end"))
    return corrector.correction.report


def moved(corrector):
    fixation = corrector.correct(Fixation(start=-9, end=-8, x=0.5, y=0.5))
    return pytest.approx((fixation.x - 0.5, fixation.y - 0.5), abs=0.005)


@pytest.mark.parametrize("each_s", [0.8, 1.8], ids=["mostly on the way", "ample"])
@pytest.mark.parametrize("odd", [OFF, None, (0.4, 0.3)], ids=["all", "one lost", "one missed"])
def test_an_offset_is_measured_and_undone(odd, each_s):
    corrector = GazeCorrector()
    report = check(corrector, [OFF, OFF, odd, OFF, OFF], each_s=each_s)
    assert (report.verdict, report.correcting, report.with_gaze) == ("corrected", True, 5 if odd else 4)
    width, height = DESKTOP.degrees
    assert report.before_deg == pytest.approx(abs(complex(OFF[0] * width, OFF[1] * height)), abs=0.2)
    assert report.after_deg < 0.3
    assert moved(corrector) == (-0.05, 0.08)


@pytest.mark.parametrize(
    ("offsets", "verdict"),
    [
        ([(0, 0)] * 5, "accurate"),
        ([OFF, OFF, None, None, None], "too_few"),
        ([None] * 5, "too_few"),
        ([OFF, OFF, OFF, (-0.1, 0.1), (0.1, 0.2)], "disagree"),
        ([(0.5 - x, 0.5 - y) for x, y in PLACES], "disagree"),
        ([(0.3, 0)] * 5, "too_far"),
    ],
)
def test_nothing_is_corrected_without_cause(offsets, verdict):
    corrector = GazeCorrector()
    report = check(corrector, offsets)
    assert (report.verdict, report.correcting, report.after_deg) == (verdict, False, report.before_deg)
    assert moved(corrector) == (0, 0)


def test_a_later_check_replaces_the_correction_unless_it_saw_too_little():
    corrector = GazeCorrector()
    check(corrector, [OFF] * 5)
    assert check(corrector, [None] * 5, start=20).correcting
    check(corrector, [OFF] * 5, start=40)
    assert moved(corrector) == (-0.05, 0.08)
    assert not check(corrector, [(0, 0)] * 5, start=60).correcting


def test_an_end_with_no_targets():
    report = GazeCorrector().measure(1, "end").report
    assert (report.verdict, report.targets, report.before_deg) == ("too_few", 0, None)
