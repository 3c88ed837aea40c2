"""What goes wrong in real labs, through real outlets. Other desks are played by changing listings' hostnames."""

import dataclasses

import numpy as np
import pytest

from foresay.sensors.gaze import link
from foresay.sensors.gaze.directory import Directory
from foresay.sensors.gaze.fixations import FixationDetector
from foresay.sensors.gaze.hub import GazeHub
from foresay.sensors.gaze.lsl import load_pylsl
from foresay.sensors.gaze.recording import read_recording
from tests.support.trackers import PLAIN, UNIX_S, Seat, Sending


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(link, "WATCH_S", 0.1)
    with GazeHub() as hub:
        yield hub


class Room:
    """Outlets with one source_id. A desk that is unplugged keeps its connections, but answers no search."""

    def __init__(self, source_id, monkeypatch):
        self.searches, self._source_id, self._hosts = 0, source_id, {}
        search = Directory._search

        def in_room(directory):
            found, hosts = search(directory), dict(self._hosts)
            self.searches += 1
            return [
                dataclasses.replace(each, hostname=hosts[each.uid]) for each in found if each.uid in hosts
            ]

        monkeypatch.setattr(Directory, "_search", in_room)

    def start(self, hostname):
        outlet = PLAIN.open(self._source_id)
        self._hosts[outlet.get_info().uid()] = hostname
        return outlet

    def unplug(self, outlet):
        del self._hosts[outlet.get_info().uid()]


@pytest.fixture
def room(source_id, monkeypatch):
    return Room(source_id, monkeypatch)


def into(outlet):
    return lambda x, y: outlet.push_sample((x, y))


def go_silent(seat):
    def hurry():
        seat.epoch -= 0.5

    seat.says("silent", hurry)


def test_a_silent_stream_is_left_for_its_replacement(hub, room, source_id):
    old, seat = room.start("desk-a"), Seat(hub, source_id)
    seat.sees(0.2, into(old))
    room.unplug(old)
    go_silent(seat)
    seat.sees(0.8, into(room.start("desk-a")))
    assert seat.statuses[-1].tracked


@pytest.mark.parametrize("how", ["stops", "loses power"])
def test_desk_b_is_never_attached_after_desk_a_drops(hub, room, source_id, how):
    desk_a, seat = room.start("desk-a"), Seat(hub, source_id)
    seat.sees(0.2, into(desk_a))
    desk_b = room.start("desk-b")
    room.unplug(desk_a)
    if how == "stops":
        del desk_a
        seat.says("desk-a was lost")
    else:
        go_silent(seat)
    enough = room.searches + 3
    seat.until(lambda: room.searches >= enough, lambda: desk_b.push_sample((0.5, 0.5)))
    assert not desk_b.have_consumers() and not seat.statuses[-1].tracked
    seat.sees(0.8, into(room.start("desk-a")))
    assert {round(fixation.x, 1) for fixation in seat.fixations.values()} == {0.2, 0.8}


def test_nor_by_a_seat_that_comes_back_while_desk_a_is_down(hub, room, source_id):
    desk_a, seat = room.start("desk-a"), Seat(hub, source_id)
    seat.sees(0.2, into(desk_a))
    seat.feed.close()
    room.unplug(desk_a)
    desk_b = room.start("desk-b")
    Seat(hub, source_id).says("desk-a, desk-b")
    assert not desk_b.have_consumers()
    Seat(hub, source_id, "desk-b").sees(0.8, into(desk_b))


def test_neither_the_declared_rate_nor_the_clock_nor_the_form_of_a_loss_changes_dwell(hub, source_id, owned):
    xs = [0.2] * 12 + [np.nan] * 6 + [0.2] * 12 + [0.8] * 12  # A look with a blink in it, and another look.
    ideal = FixationDetector().push(np.arange(3 * len(xs)) / 60, xs * 3, [0.5] * 3 * len(xs))
    lap = [each for each in ideal if 0.95 <= each.start / (len(xs) / 60) < 1.95]

    def looks(lost):
        return [lost if np.isnan(x) else PLAIN.look(x, 0.5) for x in xs]

    senders = {
        "honest": (PLAIN, PLAIN.lost[0]),
        "600 Hz": (dataclasses.replace(PLAIN, rate_hz=600), PLAIN.lost[0]),
        "gaps": (dataclasses.replace(PLAIN, rate_hz=600), None),
        "Unix time": (dataclasses.replace(PLAIN, clock_s=UNIX_S), PLAIN.lost[0]),
    }
    seats = {}
    for name, (connector, lost) in senders.items():
        owned(Sending(connector, f"{source_id} {name}", looks(lost)))
        seats[name] = Seat(hub, f"{source_id} {name}")

    def dwell_s(fixations):
        return sum(each.end - each.start for each in fixations if each.x < 0.5)

    assert dwell_s(lap) > 0.25
    for name, seat in seats.items():
        seat.until(lambda seat=seat: len(seat.fixations) > len(lap) + 2)
        ended = list(seat.fixations.values())[:-1]
        assert dwell_s(ended[-len(lap) :]) == pytest.approx(dwell_s(lap), abs=0.06), name
    assert "not on the LSL clock" in seats["Unix time"].statuses[-1].detail


def test_clock_steps_either_way_give_no_negative_or_giant_dwell(hub, source_id):
    outlet, seat, clock = PLAIN.open(source_id), Seat(hub, source_id), load_pylsl().local_clock
    started = seat.now()
    for x, step_s in [(0.1, 0), (0.3, 3600), (0.5, -50), (0.7, 0.5), (0.9, 0)]:
        stepped_at = seat.now()
        fixation = seat.sees(x, lambda *xy, step_s=step_s: outlet.push_sample(xy, clock() + step_s))
        assert stepped_at - 0.15 < fixation.start < fixation.end <= seat.now()
    assert all(started - 0.15 < each.start < each.end <= seat.now() for each in seat.fixations.values())


def test_gaze_arrives_in_repeated_cold_starts(source_id):
    for start in range(4):
        with GazeHub() as hub:
            seat = Seat(hub, f"{source_id} {start}")
            seat.sees(0.3, into(PLAIN.open(f"{source_id} {start}")))


def test_a_real_recording_with_equal_stamps_gives_sound_fixations(shared_gaze):
    (path,) = (shared_gaze / "eyelink-asc-eyelinker").glob("mono2000.asc*")
    t, x, y = read_recording(path).gaze()
    fixations = FixationDetector().push(t, x, y)
    assert len(fixations) > 5
    assert all(0 < each.end - each.start < 5 and np.isfinite((each.x, each.y)).all() for each in fixations)
