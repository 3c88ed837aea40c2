"""Real outlets on loopback. Silence is tested by moving the session's clock on, not by waiting."""

import math
import threading
import time

import pytest

from foresay.errors import ForesayError
from foresay.events import GazeSource, GazeStatus
from foresay.sensors.gaze import directory
from foresay.sensors.gaze.description import SCREEN_FRACTIONS
from foresay.sensors.gaze.hub import GazeHub
from foresay.sensors.gaze.lsl import load_pylsl
from foresay.sensors.gaze.outlet import GazeOutlet, open_outlet
from foresay.sensors.gaze.recording import RecordingPlayer, read_recording
from tests.support.trackers import Seat


@pytest.fixture
def hub():
    with GazeHub() as hub:
        yield hub


def test_gaze_arrives_on_the_sessions_clock_with_stable_starts(hub, source_id):
    awkward = f"{source_id} o'brien \"é\" <&> ' or '1'='1"
    with GazeOutlet(awkward) as outlet:
        assert not outlet.have_consumers()
        seat = Seat(hub, awkward)
        opened = seat.sees(0.2, outlet.push)
        moved_at = seat.now()
        assert seat.sees(0.8, outlet.push).start == pytest.approx(moved_at, abs=0.15)
        assert seat.fixations[opened.start].end >= opened.end
        assert seat.statuses == [GazeStatus(tracked=True)]
        assert outlet.have_consumers()


def test_each_seat_gets_its_own_stream(hub, source_id):
    outlets = [GazeOutlet(f"{source_id}-{index}") for index in range(5)]
    seats = [Seat(hub, outlet.source_id) for outlet in outlets]

    def push_all(*_):
        for index, outlet in enumerate(outlets):
            outlet.push(index / 5, 0.5)

    for index, seat in enumerate(seats):
        seat.sees(index / 5, push_all)
        assert {round(f.x * 5) for f in seat.fixations.values()} == {index}


def test_a_stream_may_come_late_go_and_return(hub, source_id):
    seat = Seat(hub, source_id)
    assert not seat.says("not found").tracked
    with GazeOutlet(source_id) as outlet:
        seat.sees(0.2, outlet.push)
    assert not seat.says("was lost").tracked
    with GazeOutlet(source_id) as outlet:
        seat.sees(0.8, outlet.push)
        assert [status.tracked for status in seat.statuses] == [False, True, False, True]


def test_silence_and_invalid_samples_are_told_apart(hub, source_id):
    with GazeOutlet(source_id) as outlet:
        seat = Seat(hub, source_id)
        seat.sees(0.2, outlet.push)

        def hurry():
            seat.epoch -= 0.5

        assert not seat.says("silent", hurry).tracked
        assert seat.feed.poll(seat.now(), flush=True) == []
        assert not seat.says("no valid samples", lambda: outlet.push(math.nan, math.nan)).tracked
        seat.sees(0.8, outlet.push)
        assert seat.statuses[-1].tracked


def test_a_head_worn_stream_is_refused(hub, source_id, describe):
    outlet = open_outlet(describe("x", "y", name="Neon Companion_Neon Gaze"), source_id)
    assert not Seat(hub, source_id).says("head-worn").tracked
    assert not outlet.have_consumers()


def test_two_matching_streams_are_refused_until_one_stops(hub, source_id):
    with GazeOutlet(source_id) as outlet:
        with GazeOutlet(source_id):
            seat = Seat(hub, source_id)
            seat.says("Two or more streams match")
            assert not outlet.have_consumers()
        seat.sees(0.3, outlet.push)


def test_a_stream_on_another_host_than_the_one_named_is_left_alone(hub, source_id):
    with GazeOutlet(source_id) as outlet:
        Seat(hub, source_id, hostname="another-desk").says("not found")
        assert not outlet.have_consumers()


def test_a_stream_serves_one_feed_at_a_time(hub, source_id):
    with GazeOutlet(source_id) as outlet:
        first = Seat(hub, source_id)
        first.sees(0.2, outlet.push)
        second = Seat(hub, source_id)
        second.says("already in use", lambda: outlet.push(0.2, 0.5))
        assert not second.fixations
        first.feed.close()
        second.sees(0.8, outlet.push)
        assert first.feed.poll(first.now(), flush=True) == []


def test_a_stream_in_unix_time_lines_up_with_a_warning(hub, source_id):
    outlet = open_outlet(SCREEN_FRACTIONS, source_id)
    seat = Seat(hub, source_id)
    fixation = seat.sees(0.4, lambda x, y: outlet.push_sample((x, y), time.time()))
    assert fixation.end == pytest.approx(seat.now(), abs=0.3)
    assert seat.says("not on the LSL clock").tracked


def test_without_liblsl_the_status_says_so(hub, source_id, monkeypatch):
    def fail():
        raise ForesayError("install liblsl")

    monkeypatch.setattr(directory, "load_pylsl", fail)
    assert not Seat(hub, source_id).says("install liblsl").tracked


def test_closing_is_quick_and_leaves_no_threads(source_id):
    load_pylsl()
    before = set(threading.enumerate())
    with GazeOutlet(source_id) as outlet:
        with GazeHub() as hub:
            for index in range(30):
                hub.attach(GazeSource(source_id=f"{source_id}-absent-{index}"))
            Seat(hub, source_id).sees(0.5, outlet.push)
            started = time.monotonic()
        assert time.monotonic() - started < 0.8
    assert set(threading.enumerate()) <= before


def test_a_player_loops_at_real_speed(hub, source_id, tmp_path):
    path = tmp_path / "two-looks.csv"
    path.write_text("time,x,y\n" + "".join(f"{i / 100},{0.2 if i < 20 else 0.8},0.5\n" for i in range(40)))
    with RecordingPlayer(read_recording(path), source_id):
        seat = Seat(hub, source_id)
        seat.until(lambda: len(seat.fixations) >= 5)
    _, first, second, third, *_ = seat.fixations.values()
    assert {round(first.x, 3), round(second.x, 3)} == {0.2, 0.8}
    assert third.start - first.start == pytest.approx(0.4, abs=0.05)


def test_the_real_recording_plays_in_its_own_layout(hub, source_id, shared_gaze):
    recording = read_recording(shared_gaze / "xdf-gazepoint-opensync" / "OpenSyncTest.xdf")
    with RecordingPlayer(recording, source_id):
        seat = Seat(hub, source_id)
        seat.until(lambda: seat.fixations)
        (listing,) = [s for s in directory.Directory().streams() if s.source_id == source_id]
        info = load_pylsl().StreamInlet(listing.info, recover=False).info(5)
    assert (info.name(), info.type(), info.nominal_srate()) == ("GazepointEyeTracker", "gaze", 60)
    assert info.get_channel_labels() == ["FPOGX", "FPOGY", "FPOGS", "FPOGD", "FPOGID", "FPOGV"]
    assert info.desc().child_value("manufacturer") == "Gazepoint"
