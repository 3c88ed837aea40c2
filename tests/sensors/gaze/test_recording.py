import contextlib
import gzip
import struct

import numpy as np
import pytest
from numpy.testing import assert_allclose

from foresay.errors import ForesayError
from foresay.sensors.gaze.fixations import FixationDetector
from foresay.sensors.gaze.profiles import Profile
from foresay.sensors.gaze.recording import read_recording
from foresay.sensors.gaze.screen import Screen

ROWS = [(0.25, 0.5)] * 3


def chunk(tag, body):
    return struct.pack("<BIH", 4, len(body) + 2, tag) + body


def xdf(*streams):
    data = b"XDF:" + chunk(1, b"<info><version>1.0</version></info>")
    for number, (d, rows) in enumerate(streams):
        key = struct.pack("<I", number)
        header = (
            f"<info><name>{d.name}</name><type>{d.type}</type><channel_count>2</channel_count>"
            f"<nominal_srate>0</nominal_srate><channel_format>float32</channel_format>{d.desc}</info>"
        )
        data += chunk(2, key + header.encode())
        for index, row in enumerate(rows):
            data += chunk(3, key + struct.pack("<BBBdff", 1, 1, 8, 50 + index / 10, *row))
            data += chunk(4, key + struct.pack("<dd", 50 + index / 10, 0))
    return data


@pytest.fixture
def read(tmp_path):
    def write_and_read(content, name="gaze.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_recording(tmp_path / name)

    return write_and_read


@pytest.mark.parametrize(
    "text",
    [
        "time,x,y\n10,0.25,0.5\n10.1,,\n10.2,0.75,1\n",
        "\ufeffStudy 4\r\n\r\nY;Time;X\r\n0,5;10;0,25\r\nNA;10,1;NA\r\n;;\r\n1;10,2;0,75",
        'time\tx\ty\tnote\n10\t"0.25"\t.5\tok\n# a blink\n10.1\tNaN\tNaN\t\n10.2\t7.5e-1\t1\t\n',
        "time, x, y\n10, 0.25, 0.5\n10.1\n10.2, 0.75, 1\n10.3, 0.",
    ],
)
def test_a_table_as_people_save_it(read, text):
    assert_allclose(read(text).gaze(), [[0, 0.1, 0.2], [0.25, np.nan, 0.75], [0.5, np.nan, 1]])


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "time,x,y"),
        ("t,x,y\n0,0,0\n", "time,x,y"),
        ("time,x,y\n", "no samples"),
        ("time,x,y\n0,0.5,0.5\n0.1,left,0.5\n", "line 3: 'left' is not a number"),
        ("time,x,y\n#VALUE!,0.5,0.5\n", "line 2: '#VALUE!' is not a number"),
        ("time,x,y\n,0.5,0.5\n", "line 2: it has no time"),
        ("time,x,y\n0,1,0,5,0,5\n", "6 cells"),
        ("time,x,y\n0,960,540\n0.1,961,541\n", "pixels"),
        ("time,x,y\n0,0.5,0.5\n16,0.5,0.5\n", "milliseconds"),
        ("time,x,y\n0.1,0.5,0.5\n0,0.5,0.5\n", "earliest sample first"),
        (b"time,x,y\n\0\1\2\xff\0\0\x81", "UTF-8"),
    ],
)
def test_a_bad_table_names_its_fault(read, content, reason):
    with pytest.raises(ForesayError, match=reason):
        read(content)


def test_a_missing_file_or_a_folder(tmp_path):
    for path in (tmp_path / "absent.xdf", tmp_path):
        with pytest.raises(ForesayError, match="Cannot read"):
            read_recording(path)


def test_the_gaze_stream_is_chosen_by_profile_not_position(read, describe, caplog):
    gaze, mouse = describe("x", "y"), describe("x", "y", name="mouse", type="Position")
    data = xdf((gaze, []), (mouse, [(9, 9)]), (describe("a", "b", type="EEG"), ROWS), (gaze, ROWS))
    assert_allclose(read(data, "a.XDF").gaze(), [[0, 0.1, 0.2], [0.25] * 3, [0.5] * 3], atol=1e-6)
    assert not caplog.records


def test_an_xdf_without_one_screen_gaze_stream_is_refused(read, describe):
    gaze, mouse = describe("x", "y"), describe("x", "y", name="mouse", type="Position")
    for data, reason in [
        (xdf((gaze, ROWS), (gaze, ROWS)), "several gaze streams"),
        (xdf((describe("x", "y", name="pupil_labs_Gaze"), ROWS), (mouse, ROWS)), "head-worn"),
        (xdf((gaze, [])), "no screen gaze"),
        (b"some notes", "not an XDF file"),
    ]:
        with pytest.raises(ForesayError, match=reason):
            read(data, "a.xdf")


def test_one_of_several_gaze_streams_can_be_named(tmp_path, describe):
    desks = (describe("x", "y", name="desk1"), ROWS), (describe("x", "y", name="desk2"), ROWS[:2])
    (tmp_path / "class.xdfz").write_bytes(gzip.compress(xdf(*desks)))
    assert len(read_recording(tmp_path / "class.xdfz", recording="desk2").times) == 2


def test_an_xdf_in_pixels_needs_the_screen(tmp_path, describe):
    (tmp_path / "a.xdf").write_bytes(xdf((describe("u", "v"), [(500, 250)] * 3)))
    own = [Profile(name="Ours", units="pixels", points=[{"x": "u", "y": "v"}])]
    with pytest.raises(ForesayError, match="--screen"):
        read_recording(tmp_path / "a.xdf", profiles=own)
    recording = read_recording(tmp_path / "a.xdf", Screen(pixels=(2000, 500)), profiles=own)
    assert_allclose(recording.gaze()[1:], [[0.25] * 3, [0.5] * 3])


def test_an_xdf_cut_anywhere_keeps_its_whole_samples(read, describe):
    data = xdf((describe("x", "y"), ROWS))
    for cut in range(1, 58, 3):
        assert len(read(data[:-cut], "a.xdf").times) >= 2


def test_a_damaged_xdf_is_read_or_refused_but_never_a_crash(read, describe):
    data = xdf((describe("x", "y"), ROWS[:1]))
    for index in range(len(data)):
        with contextlib.suppress(ForesayError):
            read(data[:index] + b"7" + data[index + 1 :], "a.xdf").gaze()


def test_the_real_gazepoint_recording(shared_gaze, caplog):
    recording = read_recording(shared_gaze / "xdf-gazepoint-opensync" / "OpenSyncTest.xdf")
    (warning,) = caplog.messages
    assert "truncated" in warning and "\n" not in warning
    assert recording.samples.shape == (1778, 6)
    t, x, y = recording.gaze()
    assert np.nanmax(y) <= 1.1
    assert 0.6 < np.isfinite(x).mean() < 0.75
    assert len(FixationDetector().push(t, x, y)) > 20


def test_real_files_without_gaze(shared_gaze):
    paths = list((shared_gaze / "xdf-example-files").glob("*.xdf"))
    assert paths
    for path in paths:
        with pytest.raises(ForesayError, match="no screen gaze"):
            read_recording(path)
