"""The accuracy check and the presenter's gaze point, through the public protocol."""

import time

import pytest

from foresay.errors import ForesayError
from foresay.events import Fixation
from foresay.replay.reader import find_sessions
from foresay.replay.rerun import replay
from foresay.runtime import launch
from foresay.runtime.settings import Settings
from foresay.sensors.gaze.hub import GazeHub
from foresay.sensors.gaze.screen import DESKTOP
from tests.support.lesson import QUESTION, Eyes
from tests.support.recordings import recorded
from tests.support.waiting import until
from tests.support.wire import matching, message

SIDE_BY_SIDE = [
    {"id": "microscope", "rect": [0.3, 0.4, 0.1, 0.2]},
    {"id": "scanner", "rect": [0.42, 0.4, 0.1, 0.2]},
]
ON_MICROSCOPE = (0.35, 0.5)
PLACES = [(0.1, 0.1), (0.7, 0.2), (0.5, 0.9)]
TRACKER = {"source_id": "a"}


def off(point):
    """Where a tracker that is five degrees out puts it."""
    return point[0] + 0.12, point[1] - 0.02


def test_what_is_this_is_wrong_before_the_check_and_right_after(
    brain, recipe, tmp_path, monkeypatch, owned, connect, gaze_id
):
    def ask_after_a_look(thing):
        eyes.point, seat.replies[:] = off(ON_MICROSCOPE), []
        until(lambda: len(matching(seat.replies, type="focus", object=thing)) >= 6)
        return seat.send("text", text="what is this")["text"]

    monkeypatch.setattr(launch, "_prepare", lambda _: (recipe, brain))
    eyes = owned(Eyes(gaze_id, off(ON_MICROSCOPE)))
    with launch.running(Settings(out=tmp_path, port=0, presenter=("lab/front",))) as (address, _):
        seat, student = connect(address.port, "lab/front"), connect(address.port, "lab/back")
        student.send("hello", student="s2", gaze={"source_id": f"{gaze_id}-absent"})
        student.send("text", text=QUESTION)
        seat.send("hello", student="s1", gaze={"source_id": gaze_id})
        seat.send("scene", objects=SIDE_BY_SIDE)
        assert "scanner" in ask_after_a_look("scanner")
        for x, y in PLACES:
            seat.send("target", x=x, y=y)
            eyes.point = off((x, y))
            time.sleep(1.2)  # The time on a target is what is measured.
        seat.send("target", id="end")
        result = seat.expect(type="accuracy", reply_to="end", verdict="corrected", with_gaze=3)
        assert result["before_deg"] == pytest.approx(5.3, abs=0.2) and result["after_deg"] < 0.2
        assert "microscope" in ask_after_a_look("microscope")
        focus = seat.expect(leaf="presenter", type="focus", object="microscope")
        assert (focus["x"], focus["y"]) == pytest.approx(ON_MICROSCOPE, abs=0.01)
        assert not matching(student.replies, leaf="presenter")
    assert len(recorded(tmp_path, "lab/front")[0].of_type("target")) == 4
    report = replay(find_sessions(tmp_path))
    assert report.turns >= 3 and report.changes == report.unreadable == []


class Feed:
    """Stands in for a tracker, on the bench's clock."""

    screen, point = DESKTOP, None

    def poll(self, now, flush):
        point, self.point = self.point, None
        return [Fixation(start=now - 1, end=now, x=point[0], y=point[1])] if point else []

    def close(self):
        pass


@pytest.fixture
def look(bench, monkeypatch):
    """After a check: rests the eyes on the microscope, and gives the object that was recorded."""
    feed = Feed()
    monkeypatch.setattr(GazeHub, "attach", lambda *_: feed)
    bench.send("hello", student="s1", gaze=TRACKER)
    for x, y in PLACES:
        bench.send("target", x=x, y=y)
        feed.point = off((x, y))
        bench.wait(2, step_s=2)
    assert [reply["type"] for reply in bench.send("target", id="end")] == ["accuracy", "ack"]

    def rest():
        bench.send("scene", objects=SIDE_BY_SIDE)
        feed.point = off(ON_MICROSCOPE)
        bench.wait(2, step_s=2)
        return bench.sessions()[-1].of_type("fixation")[-1].event.object

    return rest


@pytest.mark.parametrize("settings", [{}, {"max_risk": 0.123}], ids=["same", "new settings"])
def test_the_correction_survives_restarts(bench, look, settings):
    bench.restart(**settings)
    assert look() == "microscope"
    bench.restart()
    bench.send("hello", student="s1", gaze=TRACKER)
    assert look() == "microscope"


def test_a_repeated_end_gets_the_same_result(bench, look):
    bench.restart()
    assert matching(bench.deliver(message("target", id="end")), type="accuracy", correcting=True)
    assert look() == "microscope"


@pytest.mark.parametrize(
    "hello", [{"student": "s2", "gaze": TRACKER}, {"student": "s1", "gaze": {"source_id": "b"}}]
)
def test_it_passes_to_no_other_student_or_tracker(bench, look, hello):
    bench.send("hello", **hello)
    assert look() == "scanner"
    bench.restart()
    assert look() == "scanner"


@pytest.mark.parametrize(("fields", "reason"), [({"x": 0.5}, "both"), ({"x": 960, "y": 540}, "`x`")])
def test_a_bad_target_is_refused(bench, fields, reason):
    [error] = bench.send("target", **fields)
    assert error["code"] == "invalid" and reason in error["message"]


@pytest.mark.parametrize("presenter", [["front"], "lab/front"])
def test_a_presenter_is_a_list_of_seats(presenter):
    with pytest.raises(ForesayError, match="CLASS/SEAT"):
        Settings.load(presenter=presenter)
