"""Each connector's layout and quirks, through a real outlet. None of this is a real tracker."""

import dataclasses
import threading
import time

import numpy as np
import pytest
from numpy.testing import assert_allclose

from foresay.errors import ForesayError
from foresay.events import SceneObject
from foresay.runtime.settings import Settings
from foresay.sensors.gaze.directory import Directory
from foresay.sensors.gaze.equipment import Equipment
from foresay.sensors.gaze.hub import GazeHub
from foresay.sensors.gaze.inlet import GazeInlet
from foresay.sensors.gaze.scenes import SceneMapper
from foresay.sensors.gaze.screen import Screen
from tests.support.trackers import HEAD_WORN, PIXELS, PLAIN, SCREEN_BASED, SURFACE, Connector, Seat, point
from tests.support.waiting import until

LAB = Equipment(screen=Screen(pixels=PIXELS))
READ = SCREEN_BASED | {"surface": SURFACE}


@pytest.fixture(scope="module")
def streams():
    """Every connector at once, each with its outlet and listing. One search must find them all."""
    opened = {
        name: connector.open(f"test-{time.time_ns()}-{name}" if connector.has_id else "")
        for name, connector in (READ | HEAD_WORN).items()
    }
    uids = {name: outlet.get_info().uid() for name, outlet in opened.items()}

    def listed():
        found = {listing.uid: listing for listing in Directory().streams()}
        return found if found.keys() >= set(uids.values()) else None

    found = until(listed)
    yield {name: (opened[name], found[uid]) for name, uid in uids.items()}
    opened.clear()


def open_inlet(listing, equipment=LAB):
    return GazeInlet(listing, equipment, threading.Event())


@pytest.mark.parametrize("name", READ)
def test_positions_losses_and_times(streams, name):
    connector, (outlet, listing) = READ[name], streams[name]
    look = connector.look(0.3, 0.2)
    rows = [look, look | (connector.one_eye or {}), *(look | lost for lost in connector.lost)]
    inlet, pulled = open_inlet(listing), []
    assert outlet.wait_for_consumers(20)

    def pull():
        if samples := inlet.pull(time.perf_counter()):
            pulled.extend(np.transpose(samples))
        return len(pulled) >= len(rows)

    started = time.perf_counter()
    for row in rows:
        connector.push(outlet, row)
    until(pull, every_s=0.005)
    inlet.close()
    t, xy = np.array(pulled)[:, 0], np.array(pulled)[:, 1:]
    assert_allclose(xy[0], (0.3, 0.2), atol=1e-6)
    assert_allclose(xy[1], (0.3, 0.2), atol=0.005)
    assert np.isnan(xy[2:]).all()
    assert (started - 0.1 < t).all() and (t <= time.perf_counter()).all()
    assert inlet.clock_offset_s == pytest.approx(connector.clock_s, abs=2)


@pytest.mark.parametrize("name", HEAD_WORN)
def test_head_worn_trackers_are_refused_even_if_a_users_profile_fits(streams, name):
    anything = Equipment(screen=LAB.screen, profiles=[{"name": "any", "points": [{"x": 0, "y": 1}]}])
    with pytest.raises(ForesayError, match=r"head-worn.*surface"):
        open_inlet(streams[name][1], anything)


@pytest.mark.parametrize("name", ["EyeLink", "SMI iViewX", "SMI legacy", "EyeLogic"])
def test_pixels_are_refused_until_the_screens_size_is_given(streams, name):
    with pytest.raises(ForesayError, match=r"sends pixels.*\[screen\]"):
        open_inlet(streams[name][1], Equipment())


def test_a_stream_with_no_source_id_goes_by_its_name(source_id):
    outlet = dataclasses.replace(PLAIN, name=source_id).open("")
    with GazeHub() as hub:
        Seat(hub, source_id).sees(0.3, lambda x, y: outlet.push_sample((x, y)))


def test_a_y_up_surface_hits_the_object_at_the_top(source_id):
    outlet, mapper = SURFACE.open(source_id), SceneMapper()
    mapper.show(0, (SceneObject(id="top", rect=(0, 0, 1, 0.4)), SceneObject(id="low", rect=(0, 0.6, 1, 0.4))))
    with GazeHub() as hub:
        fixation = Seat(hub, source_id).sees(0.3, lambda x, _: outlet.push_sample((x, 0.8, 1, 1)))
    assert [each.object for each in mapper.locate([fixation])] == ["top"]


def test_an_eyelink_that_repeats_its_last_sample_is_silent_and_not_a_stare(source_id):
    eyelink = SCREEN_BASED["EyeLink"]
    outlet = eyelink.open(source_id)
    with GazeHub(LAB) as hub:
        seat = Seat(hub, source_id)
        seat.sees(0.3, lambda x, y: eyelink.push(outlet, eyelink.look(x, y)))

        def repeat():
            eyelink.push(outlet, eyelink.look(0.8, 0.5) | {8: 1234})
            seat.epoch -= 0.05

        seat.says("silent", repeat)
    assert all(fixation.x < 0.5 for fixation in seat.fixations.values())


def test_a_users_profile_and_a_desks_own_screen_come_from_the_settings(tmp_path, source_id):
    (tmp_path / "lab.toml").write_text(
        f"""
        screen.pixels = [1920, 1080]
        screens."{source_id}" = {{pixels = [800, 600], distance_cm = 50}}

        [[profiles]]
        name = "Ours"
        streams = ["labgaze*"]
        points = [{{x = "x [px]", y = 2, valid = {{type = "flag"}}}}]
        units = "pixels"
        y_up = true
        """
    )
    ours = Connector("LabGaze 2", "eyes", [{"type": "flag"}, "x [px]", None], "int16", 0, point(1))
    outlet = ours.open(source_id)
    with GazeHub(Settings.load(tmp_path / "lab.toml")) as hub:
        seat = Seat(hub, source_id)
        assert seat.sees(0.25, lambda *_: outlet.push_sample((1, 200, 450))).y == pytest.approx(0.25)
    assert seat.feed.screen == Screen(distance_cm=50, pixels=(800, 600))


def test_a_desks_hostname_outranks_a_shared_source_id():
    near, far = Screen(distance_cm=40), Screen(distance_cm=90)
    equipment = Equipment(screens={"Desk-A": near, "gazepoint0": far})
    screens = [
        equipment.screen_at(*each) for each in [("desk-a", "gazepoint0"), ("b", "gazepoint0"), ("b", "c")]
    ]
    assert screens == [near, far, Screen()]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("screen.width = 50", "`screen.width`.*`screen.width_cm`"),
        ("screens.a.size = 50", "`screens.a.size`.*width_cm"),
        ("screen.distance_cm = 0", "`screen.distance_cm` is 0"),
        ("screen.distance_cm = nan", "`screen.distance_cm` is nan"),
        ("screen.pixels = [1920]", "`screen.pixels` needs two numbers"),
        ('screen.pixels = "1920x1080"', "`screen.pixels` is '1920x1080'.*a list"),
        ('[[profiles]]\nname = "a"', "needs `points`"),
        ('[[profiles]]\nname = "a"\npoints = [{x = 0}]', "`profiles.points.y` is missing"),
        ('[[profiles]]\nname = "a"\npoints = [{x = -1, y = 1}]', "`profiles.points.x` is -1.*index"),
        ('[[profiles]]\nname = "a"\npoints = [{x = 0, y = 1, vald = 2}]', "`profiles.points.valid`"),
        ('[[profiles]]\nname = "a"\nunits = "mm"', "'fractions' or 'pixels'"),
    ],
)
def test_a_mistake_in_the_equipment_is_named(tmp_path, text, advice):
    (tmp_path / "lab.toml").write_text(text)
    with pytest.raises(ForesayError, match=advice):
        Settings.load(tmp_path / "lab.toml")
