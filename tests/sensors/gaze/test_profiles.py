import numpy as np
import pytest
from numpy.testing import assert_allclose

from foresay.errors import ForesayError
from foresay.sensors.gaze.description import Description
from foresay.sensors.gaze.profiles import recognise

NAN = np.nan
SHORT = ["FPOGX", "FPOGY", "FPOGS", "FPOGD", "FPOGID", "FPOGV"]


def read(description, rows):
    return np.transpose(recognise(description).positions(np.array(rows)))


def screen(axis, **fields):
    return {"type": f"Screen{axis}", "unit": "normalized", **fields}


def test_x_and_y_are_found_by_label_whatever_the_stream_is_called(describe):
    assert_allclose(read(describe("Y", "X", name="mine", type="", rate_hz=7), [[0.2, 0.7]]), [[0.7, 0.2]])


def test_far_off_screen_is_lost_and_just_off_is_kept(describe):
    rows = [[1.05, -0.05], [1.42, 0.5], [0.5, np.inf], [NAN, 0.5], [0, 0]]
    assert_allclose(read(describe("x", "y"), rows), [[1.05, -0.05], *[[NAN, NAN]] * 3, [0, 0]])


def test_two_eyes_are_averaged_and_one_will_do(describe):
    eyes = [screen(axis, eye=eye) for eye in ("left", "right") for axis in "XY"]
    rows = [[0.2, 0.4, 0.4, 0.6], [NAN, NAN, 0.4, 0.6], [NAN] * 4]
    assert_allclose(read(describe(*eyes), rows), [[0.3, 0.5], [0.4, 0.6], [NAN, NAN]])


def test_low_confidence_is_lost(describe):
    description = describe({"type": "Confidence"}, screen("X"), screen("Y"))
    assert_allclose(read(description, [[0.9, 0.1, 0.2], [0.1, 0.1, 0.2]]), [[0.1, 0.2], [NAN, NAN]])


def test_gazepoint_flags_are_heeded_but_not_trusted(describe):
    rows = [[x, y, 0, 0, 0, flag] for x, y, flag in [(0.3, 0.4, 1), (0.3, 0.4, 0), (0.3, 2255, 1), (0, 0, 1)]]
    assert_allclose(read(describe(*SHORT), rows), [[0.3, 0.4], *[[NAN, NAN]] * 3])


def test_the_long_gazepoint_script_gives_its_best_point(describe):
    description = describe("CNT", *SHORT, "BPOGX", "BPOGY", "BPOGV")
    assert_allclose(read(description, [[9, 0.1, 0.1, 0, 0, 0, 1, 0.6, 0.7, 1]]), [[0.6, 0.7]])


@pytest.mark.parametrize(
    ("name", "channels", "reason"),
    [
        ("Neon Companion_Neon Gaze", ["x", "y"], "head-worn"),
        ("pupil_labs_Gaze", ["x", "y"], "head-worn"),
        ("pupil_capture", [screen("X"), screen("Y")], "head-worn"),
        ("iViewNG-Gaze", [screen("X"), screen("Y")], "head-worn"),
        ("renamed", [screen("X", label="norm_pos_x"), screen("Y", label="norm_pos_y")], "head-worn"),
        ("glasses", [screen(axis, coordinate_system="camera-space") for axis in "XY"], "head-worn"),
        ("renamed", [{"label": axis, "unit": "pixels"} for axis in "xy"], "pixels"),
        ("motion", ["x", "y", "z"], r"no profile fits its 3 channels \(x, y, z\)"),
    ],
)
def test_what_is_not_screen_gaze_is_refused(describe, name, channels, reason):
    with pytest.raises(ForesayError, match=reason):
        recognise(describe(*channels, name=name))


def test_unlabelled_and_text_streams_are_refused(describe):
    with pytest.raises(ForesayError, match="no labels"):
        recognise(Description("unknown", "Gaze", 2))
    with pytest.raises(ForesayError, match="text"):
        recognise(describe("x", "y", format="string"))
