"""Each text format, from small files made here, and the real files where they are at hand."""

import contextlib
import gzip
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from foresay.errors import ForesayError
from foresay.sensors.gaze.description import Description
from foresay.sensors.gaze.formats import detect
from foresay.sensors.gaze.formats.plain import write_plain
from foresay.sensors.gaze.formats.quality import assess
from foresay.sensors.gaze.lsl import load_pylsl
from foresay.sensors.gaze.profiles import recognise
from foresay.sensors.gaze.recording import RecordingPlayer, read_recording
from foresay.sensors.gaze.screen import DESKTOP, Screen

# Every file says this, on a screen of 2000 by 1000 pixels.
GAZE = [[0, 0.01, 0.02], [0.25, np.nan, 0.75], [0.2, np.nan, 0.9]]
SCREEN = Screen(pixels=(2000, 1000))
EYELINK = "** DATE: today\nMSG|1 DISPLAY_COORDS 0 0 1999 999\n>>>>>>> CALIBRATION\n   5344.9  187.69\n"
FILES = {
    "plain": "time,x,y\n5,0.25,0.2\n5.01,,\n5.02,0.75,0.9\n",
    "plain with units": "Time (ms);x [%];y [%]\n5000;25;20\n5010;;\n5020;75;90\nTotal;100;110\n",
    "plain with thousands": 'time,x,y\n"1,200.00",0.25,0.2\n"1,200.01",,\n"1,200.02",0.75,0.9\n',
    "plain pixels": "time,x,y,valid\n5,500,200,1\n5.01,500,200,0\n5.02,1500,900,1\n",
    "pro lab old pixels": """Recording timestamp|Sensor|Event|Gaze point X|Gaze point Y|Validity left|Validity right
995||Start||||
1000|Eye Tracker||500|200|Invalid|Valid
1004|Mouse|||||
1010|Eye Tracker||||Invalid|Invalid
1020|Eye Tracker||1,500|900|Valid|Valid
""",
    "pro lab microsecond pixels": """Recording timestamp|Event|Gaze point X|Gaze point Y
0|Start||
1000000||500|200
1010000|||
1020000||1500|900
""",
    "pro lab new": "Recording timestamp [µs]|Participant name|Recording resolution height [px]|"
    """Recording resolution width [px]|Gaze point X [MCS norm]|Gaze point X [DACS px]|Gaze point Y [DACS px]
1000000|Zoë|1000|2000|0,9|500,0|200,0
1010000|Zoë|1000|2000|||
1020000|Zoë|1000|2000|0,1|1500,0|900,0
""",
    "studio": "RecordingResolution|RecordingTimestamp|GazePointLeftX (ADCSpx)|GazePointLeftY (ADCSpx)|"
    """GazePointRightX (ADCSpx)|GazePointRightY (ADCSpx)|ValidityLeft|ValidityRight
2000 x 1000|0||||||
2000 x 1000|10|490|190|510|210|0|0
2000 x 1000|20|5|5|5|5|4|4
2000 x 1000|30|5|5|1500|900|4|0
""",
    "sdk": "left_gaze_point_on_display_area;left_gaze_point_validity;right_gaze_point_on_display_area;"
    "device_time_stamp\r\r\n(0.2, 0.1);1;(0.3, 0.3);50000\r\r\n(0.5, 0.5);0;(nan, nan);60000\r\r\n"
    "(nan, nan);0;(0.75, 0.9);70000\r\r\n(0.2, 0.",
    "gazepoint api": "CNT|TIME|FPOGX|FPOGY|BPOGX|BPOGY|BPOGV\n1|7|.5|.5|.25|.2|1\n2|7.01|.5|.5|.25|.2|0\n"
    "3|7.02|.5|.5|.75|.9|1\n",
    "gazepoint xml": '<ACK ID="ENABLE_SEND_DATA" STATE="1" />\n<REC TIME="7" FPOGX="0.25" FPOGY="0.2" FPOGV="1" />\n'
    '<REC TIME="7.01" FPOGX="0" FPOGY="0" FPOGV="1" />\n<REC TIME="7.02" FPOGX="0.75" FPOGY="0.9" FPOGV="1" />\n',
    "gazepoint analysis": """MEDIA_ID,TIME(2020/01/02 10:00:00.000),TIMETICK(f=1000),FPOGID,BPOGX,BPOGY,BPOGV,
0,7.00,90000,1,0.25,0.2,1,
0,7.01,90010,1,0.25,2255,1,
1,0.00,90020,2,0.75,0.9,1,
""",
    "pupil confidence": """world_timestamp,gaze_timestamp,x_norm,y_norm,on_surf,confidence
3,3.00,0.25,0.8,True,0.9
3,3.01,0.25,0.8,True,0.55
3,3.02,0.75,0.1,True,1.0
""",
    "pupil off surface": "gaze_timestamp,x_norm,y_norm,on_surf\n3,.25,.8,True\n3.01,1.02,.8,False\n3.02,.75,.1,True\n",
    "pupil cloud": "section id,timestamp [ns],gaze detected on surface,gaze position on surface x [normalized],"
    "gaze position on surface y [normalized]\na,1700000000000000000,True,0.25,0.2\n"
    "a,1700000000010000000,False,,\na,1700000000020000000,True,0.75,0.9\n",
    "eyelink blocks": EYELINK
    + """START|100 |RIGHT|SAMPLES|EVENTS
PRESCALER|10
SAMPLES|GAZE|RIGHT|HTARGET|RATE| 100.00
100| 5000| 2000| 900.0|... | 5069.0| 3637.0| 577.5 .....
SFIX R   100
110|   .|   .|    0.0|... | 5069.0| 3637.0| 577.5 .....
END|111 |SAMPLES|EVENTS
MSG|115 GAZE_COORDS 100.00 0.00 1099.00 499.00
START|120 |LEFT|RIGHT|SAMPLES|EVENTS
120| 840.0| 440.0| 900.0| 860.0| 460.0| 900.0|.....
END|121 |SAMPLES|EVENTS
""",
    "eyelink pixels": "START|100 |LEFT|SAMPLES\n100| 500,0| 200,0| 9\n110| .| .| 0\n120| 1500,0| 900,0| 9\n130| 15",
}
FILES = {name: text.replace("|", "\t") for name, text in FILES.items()}
TWO_PEOPLE = "Participant name,Recording timestamp,Gaze point X,Gaze point Y\n" + "".join(
    f"{name},{10 * row},{x},500\n" for row in range(3) for name, x in (("Ann", 500), ("Bo", 1500))
)


@pytest.fixture
def read(tmp_path):
    def write_and_read(content, screen=SCREEN, recording=None):
        path = tmp_path / "gaze.dat"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_recording(path, screen, recording)

    return write_and_read


@pytest.mark.parametrize("name", FILES)
def test_each_format_is_known_by_its_content(read, name):
    text = FILES[name]
    for content in (text, text.encode("utf-16"), gzip.compress(text.encode()), "\ufeff" + text):
        assert_allclose(read(content).gaze(), GAZE, atol=1e-6)


@pytest.mark.parametrize("name", FILES)
def test_the_screen_is_asked_for_only_where_it_is_needed(read, name):
    if name.endswith("pixels"):
        with pytest.raises(ForesayError, match="--screen"):
            read(FILES[name], DESKTOP)
    else:
        assert_allclose(read(FILES[name], DESKTOP).gaze(), GAZE, atol=1e-6)


def test_a_wrong_screen_size_is_noticed(read, caplog):
    small = Screen(pixels=(800, 600))
    assert_allclose(read(FILES["studio"], small).gaze(), GAZE)
    assert "its screen is 2000x1000" in caplog.text
    assert read(FILES["plain pixels"], small).counts() == (1, 1)
    assert "50% of the gaze is off the screen" in caplog.text


def test_participants_are_never_merged(read):
    for asked in (None, "Cy"):
        with pytest.raises(ForesayError, match="several recordings: 'Ann', 'Bo'"):
            read(TWO_PEOPLE, recording=asked)
    assert_allclose(read(TWO_PEOPLE, recording="Bo").gaze(), [GAZE[0], [0.75] * 3, [0.5] * 3])


@pytest.mark.parametrize(
    "joined",
    [
        FILES["plain"] + FILES["plain"].replace("\n5", "\n1"),
        FILES["eyelink blocks"] * 2,
    ],
)
def test_files_that_were_joined_are_never_merged(read, joined):
    with pytest.raises(ForesayError, match=r"several recordings.*'1', '2'"):
        read(joined)
    assert_allclose(read(joined, recording="2").gaze(), GAZE)


def test_a_second_header_on_the_same_clock_is_pointed_out(read, caplog):
    assert len(read(FILES["plain"] + FILES["plain"].replace("\n5", "\n9")).times) == 6
    assert "line 5: the header comes again" in caplog.text


def test_stamps_that_repeat_or_slip_back_stay_in_order(read):
    pairs = EYELINK + "START 1 LEFT\n" + "".join(f"{row // 2} 500 200 9\n" for row in range(4)) + "END 2\n"
    assert_allclose(read(pairs.replace("|", " ")).times, [0, 0.0005, 0.001, 0.0015])
    slipping = "time,x,y\n" + "".join(f"{t},0.5,0.5\n" for t in (0, 0.05, 0.1, 0.04, 0.15))
    assert_allclose(read(slipping).gaze()[0], [0, 0.05, 0.1, 0.1, 0.15])


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("gaze_timestamp,confidence,norm_pos_x,norm_pos_y\n1,1,.5,.5\n", "scene camera.*Surface Tracker"),
        ("timestamp [ns],gaze x [px],gaze y [px],worn\n1,800,600,1\n", "scene camera"),
        (FILES["pupil cloud"].replace("section id", "note"), "up or down"),
        ("id,start_timestamp,duration\n1,2,3\n", "fixations or blinks"),
        ("Recording timestamp,Gaze point X,Gaze point Y,Gaze point 3D X\n1,2,3,4\n", "glasses"),
        ("Recording timestamp,Gaze point X [MCS px],Gaze point Y [MCS px]\n1,2,3\n", "DACS"),
        ("TIME,FPOGX,FPOGY,FPOGID\n.2,.5,.5,1\n.5,.1,.1,2\n.7,.9,.9,3\n", "all_gaze"),
        ("START 1 LEFT\nSAMPLES HREF LEFT\n1 2 3 4\n", "HREF"),
        ("START 1 LEFT EVENTS\nEFIX L 1 2\nEND 2\n", "no samples"),
        ("START 1 LEFT RIGHT\n1 2 3 4\nEND 2\n", "line 2"),
        ('time,x,y\n0,980,540\n0.01,"1,008",540\n', "line 3: '1,008' is ambiguous"),
        ('time,x,y,note\n0,.5,.5,"a\n.1,.5,.5,b\n.2,.5,.5,c"\n', "line 2: a quote"),
        ("time,x,y\n" + "1.56E+15,0.5,0.5\n" * 30, "rounded"),
        ("time,x [deg],y [deg]\n0,1,1\n", "deg"),
        ("time,x,x,y\n0,1,1,1\n", "two columns"),
        (b"SR_RESEARCH_1000FILE\n", "edf2asc"),
        (b"PK\x03\x04", "TSV or CSV"),
        (gzip.compress(b"time,x,y\n0,0,0\n")[:-9], "damaged gzip"),
    ],
)
def test_what_would_be_misread_is_refused(read, content, reason):
    with pytest.raises(ForesayError, match=reason):
        read(content)


def test_the_size_limit_holds_for_packed_files_too(read, monkeypatch):
    monkeypatch.setattr(detect, "MAX_BYTES", 1000)
    monkeypatch.setattr(detect, "MAX_LINES", 10)
    for content in (b"0\n" * 11, b"0" * 1001, gzip.compress(b"0" * 1001)):
        with pytest.raises(ForesayError, match="limit"):
            read(content)


def test_a_plain_copy_reads_back_the_same(read, tmp_path):
    write_plain(tmp_path / "copy.csv", read(FILES["pro lab old pixels"]))
    assert_allclose(read_recording(tmp_path / "copy.csv").gaze(), GAZE)


@pytest.mark.parametrize("name", ["pupil confidence", "eyelink blocks"])  # One point, and one for each eye.
def test_what_is_read_streams_the_same_positions(read, name, source_id):
    lsl = load_pylsl()
    with RecordingPlayer(read(FILES[name]), source_id):
        (info,) = lsl.resolve_byprop("source_id", source_id, timeout=30)
        inlet = lsl.StreamInlet(info, recover=False)
        layout = recognise(Description.from_xml(ElementTree.fromstring(inlet.info(30).as_xml())))
        x, y = layout.positions(np.array([inlet.pull_sample(30)[0] for _ in range(3)]))
        del inlet
    assert_allclose([np.sort(x), np.sort(y)], np.sort(GAZE[1:]), atol=1e-6)


SCRAPS = [
    "",
    *'\n\t,;"()[].-0²',
    "nan",
    "inf",
    "1e308",
    "-1e29",
    "9" * 400,
    "\nSTART 1 LEFT\n",
    "\nEND\n",
    "\0",
]
EDITS = st.tuples(st.integers(0, 600), st.integers(0, 12), st.sampled_from(SCRAPS) | st.text(max_size=3))


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(
    max_examples=600, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(
    st.sampled_from([*FILES.values(), TWO_PEOPLE]),
    st.lists(EDITS, max_size=4),
    st.just(b"") | st.binary(max_size=4),
)
def test_a_mangled_file_is_read_or_refused_but_never_a_crash(read, text, edits, tail):
    for place, length, scrap in edits:
        at = len(text) - place % (len(text) + 1)
        text = text[:at] + scrap + text[at + length :]
    with contextlib.suppress(ForesayError):
        quality = assess(read(text.encode() + tail), SCREEN)
        assert 0 <= quality.valid <= quality.samples and np.isfinite(quality.seconds)


@pytest.mark.parametrize(
    ("name", "samples", "tracked", "seconds"),  # Counted with awk.
    [
        ("tobii-prolab-tsv/example_trial_2.tsv", 14672, 14020, 48.9),
        ("tobii-sdk-4c-csv/4Ctest.csv", 453, 452, 5.0),
        ("eyelink-asc-eyelinker/mono2000.asc.gz", 8976, 8976, 10.3),
        ("eyelink-asc-eyelinker/binoRemote250.asc.gz", 5125, 5125, 25.1),
        ("gazepoint-opengaze-tsv/2017-04-27_17-19-36.tsv", 309, 309, 5.1),
    ],
)
def test_real_files(shared_gaze, name, samples, tracked, seconds):
    recording = read_recording(shared_gaze / name, Screen(pixels=(1920, 1080)))
    assert (len(recording.times), sum(recording.counts()), round(recording.seconds, 1)) == (
        samples,
        tracked,
        seconds,
    )
