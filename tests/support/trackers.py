"""Stand-ins for eye trackers' LSL connectors: real outlets with their layouts and quirks, and a seat to read them."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from foresay.events import Fixation, GazeSource, GazeStatus
from foresay.sensors.gaze.lsl import load_pylsl

NAN = math.nan
PIXELS = W, H = 1280, 1024


@dataclass(frozen=True)
class Connector:
    name: str
    type: str
    channels: list  # Each a label, a dictionary of fields, or None if it is not described.
    format: str
    rate_hz: float
    look: Callable[[float, float], dict]  # The values by index for a look at these fractions of the screen.
    lost: tuple[dict, ...] = ()  # Each way in which a look is overwritten when gaze is lost.
    one_eye: dict | None = None  # What overwrites it when only one eye is found.
    clock_s: float = 0  # Its stamps' clock minus LSL's.
    counter: int | None = None
    chunk_size: int = 0
    has_id: bool = True

    def open(self, source_id):
        lsl = load_pylsl()
        info = lsl.StreamInfo(self.name, self.type, len(self.channels), self.rate_hz, self.format, source_id)
        described = info.desc().append_child("channels")
        for fields in filter(None, self.channels):
            channel = described.append_child("channel")
            for tag, text in ({"label": fields} if isinstance(fields, str) else fields).items():
                channel.append_child_value(tag, text)
        return lsl.StreamOutlet(info, self.chunk_size, max_buffered=10)

    def push(self, outlet, values, at=None):
        at = at or load_pylsl().local_clock()
        values = ({} if self.counter is None else {self.counter: at * 1000}) | values
        row = [values.get(index, 0) for index in range(len(self.channels))]
        outlet.push_sample(row, at + self.clock_s, pushthrough=not self.chunk_size)


def typed(labels, **fields):
    return [{"label": label, **fields} for label in labels]


def screen(labels, **fields):
    """Pairs of x and y, as the XDF meta-data types them."""
    return [{"label": label, "type": f"Screen{'XY'[i % 2]}", **fields} for i, label in enumerate(labels)]


def eyes(left, right, width=1, height=1, flags=()):
    """The eyes differ a little, so that only their mean is right."""

    def look(x, y):
        sides = {left: (x - 0.004) * width, right: (x + 0.004) * width}
        return sides | {left + 1: y * height, right + 1: y * height} | dict.fromkeys(flags, 1)

    return look


def point(first, width=1, height=1, others=None):
    return lambda x, y: {first: x * width, first + 1: y * height} | (others or {})


def fill(value, *indexes):
    return dict.fromkeys(indexes, value)


SIDES = ("left", "right")
TITTA = [
    *(f"{axis}.position_on_display_area.gaze_point" for axis in "xy"),
    *(f"{axis}.position_in_user_coordinates.gaze_point" for axis in "xyz"),
    *("valid.gaze_point", "available.gaze_point", "diameter.pupil", "valid.pupil", "available.pupil"),
    *(f"{axis}.position_in_user_coordinates.gaze_origin" for axis in "xyz"),
    *("valid.gaze_origin", "available.gaze_origin"),
    *(f"{what}.eye_openness" for what in ("diameter", "valid", "available")),
]
TOBIILSL = ["device_time_stamp"] + [
    f"{side}_{what}" + (f"_{index}" if size > 1 else "")
    for what, size in {
        "gaze_origin_validity": 1,
        "gaze_origin_in_user_coordinate_system": 3,
        "gaze_origin_in_trackbox_coordinate_system": 3,
        "gaze_point_validity": 1,
        "gaze_point_in_user_coordinate_system": 3,
        "gaze_point_on_display_area": 2,
        "pupil_validity": 1,
        "pupil_diameter": 1,
    }.items()
    for side in SIDES
    for index in range(size)
]
EYELINK = ["leftEyeX", "leftEyeY", "rightEyeX", "rightEyeY", "leftPupilArea", "rightPupilArea"]
EYELINK += ["pixelsPerDegreeX", "pixelsPerDegreeY", "eyelink_timestamp", "LSL_timestamp"]
FPOG = [f"FPOG{what}" for what in ("X", "Y", "S", "D", "ID", "V")]
POG = FPOG + [f"{eye}POG{what}" for eye in "LRB" for what in "XYV"]
SMI = screen([f"Screen_{axis}_{side}" for side in SIDES for axis in "XY"], unit="pixels")
EYE_POSITIONS = [f"EyePosition_{axis}_{side}" for side in SIDES for axis in "XYZ"]
DIAMETERS = ["Diameter_left", "Diameter_right"]
UNIX_S = 1.8e9


def others(count):
    return [f"other_{index}" for index in range(count)]


# fmt: off
SCREEN_BASED = {
    "Tobii Pro": Connector(
        "Tobii", "Gaze", typed([f"{s}_{w}" for s in SIDES for w in ("x", "y", "pupil")], unit="screencoords"),
        "float32", 600, eyes(0, 3), (fill(NAN, 0, 1, 3, 4),), fill(NAN, 0, 1, 2, 5), clock_s=4000, chunk_size=1200,
    ),
    "Tobii Stream Engine": Connector(
        "TobiiStreamEngine_gaze", "gaze", typed("xy", type="screen", unit="normalized"),
        "float32", 0, point(0), (fill(NAN, 0, 1),), clock_s=4000,
    ),
    "TittaLSL": Connector(
        "Tobii_gaze", "Gaze", [f"{label}.{side}_eye" for side in SIDES for label in TITTA] + ["device_time_stamp"],
        "double64", 120, eyes(0, 18, flags=(5, 23)), (fill(0, 5, 23), fill(NAN, 0, 1, 18, 19)), {0: 0.9, 5: 0},
    ),
    "tobiilsl.py": Connector(
        "Tobii", "ET", typed(TOBIILSL, unit="device"),
        "float32", 90, eyes(23, 25, flags=(15, 16)), (fill(0, 15, 16), fill(NAN, 23, 24, 25, 26)), {25: 0.9, 16: 0},
    ),
    "Tobii 4C": Connector("Tobii4C", "Gaze", [None] * 2, "float32", 0, point(0), ({0: 1.42},), has_id=False),
    "EyeLink": Connector(
        "EyeLink", "Gaze", typed(EYELINK, type="eyetracking"), "double64", 500, eyes(0, 2, W, H),
        (fill(0, 0, 1, 2, 3), fill(-32768, 0, 1) | fill(0, 2, 3)), fill(0, 2, 3), counter=8,
    ),
    "Gazepoint, short": Connector(
        "GazepointEyeTracker", "gaze", typed(FPOG, unit="percent"),
        "float32", 60, point(0, others={5: 1}), ({5: 0}, fill(0, 0, 1), {1: 2255}),
    ),
    "Gazepoint, long": Connector(
        "Gazepoint", "gaze", typed(POG, unit="percent") + others(24),
        "float32", 60, point(12, others={0: 0.9, 1: 0.9, 5: 1, 14: 1}), ({14: 0}, {13: 2255}),
    ),
    "Gazepoint, edited": Connector(
        "GazepointEyeTracker", "gaze", ["CNT", *others(3), *FPOG, *others(26)],
        "float32", 150, point(4, others={9: 1}), ({9: 0},),
    ),
    "SMI iViewX": Connector(
        "iViewX", "Gaze", [*SMI, *DIAMETERS, *EYE_POSITIONS, "PlaneNumber"],
        "float32", 250, eyes(0, 2, W, H), (fill(0, 0, 1, 2, 3),), fill(0, 0, 1),
    ),
    "SMI legacy": Connector(
        "iViewX", "Gaze", [*SMI, *others(12), "Confidence_left", "Confidence_right"],
        "float32", 0, eyes(0, 2, W, H, (16, 17)), (fill(0, 0, 1, 2, 3), fill(0, 16, 17)), {0: 5, 16: 0},
    ),
    "EyeLogic": Connector(
        "EyeLogic", "Gaze",
        ["FrameNumber", *screen([f"Screen_{a}_{w}" for w in ("raw", "filtered", *SIDES) for a in "XY"], unit="pixels"),
         *DIAMETERS, *EYE_POSITIONS],
        "double64", 120, point(1, W, H, fill(900, 3, 4)), (fill(NAN, 1, 2),), clock_s=UNIX_S,
    ),
}
SURFACE = Connector(
    "pupil_capture_surface", "Gaze", ["x_norm", "y_norm", "on_surf", "confidence"], "double64", 0,
    lambda x, y: {0: x, 1: 1 - y, 2: 1, 3: 0.9}, ({2: 0}, {3: 0.55}),
)
PLAIN = Connector("Plain", "Gaze", ["x", "y"], "float32", 60, point(0), (fill(NAN, 0, 1),))
NORM_POS = ["confidence", *screen(["norm_pos_x", "norm_pos_y"], unit="normalized")]
HEAD_WORN = {
    "Pupil Core": Connector("pupil_capture", "Gaze", NORM_POS + others(19), "double64", 0, point(1)),
    "Pupil Core, renamed": Connector("left desk", "Gaze", NORM_POS + others(19), "double64", 0, point(1)),
    "pupillometry": Connector(
        "pupil_capture_pupillometry_only", "Gaze", NORM_POS + others(4), "double64", 0, point(1)
    ),
    "Invisible": Connector("pupil_labs_Gaze", "Gaze", ["x", "y"], "double64", 0, point(0)),
    "Invisible, renamed": Connector(
        "desk_Gaze", "Gaze", [{"label": a.lower(), "metatype": f"Screen{a}"} for a in "XY"], "double64", 0, point(0)
    ),
    "Neon": Connector("Neon Companion_Neon Gaze", "Gaze", ["x", "y"], "float32", 200, point(0)),
    "Neon with eye state": Connector("Desk 3_Neon Gaze", "Gaze", ["x", "y", *others(14)], "float32", 200, point(0)),
    "SMI glasses": Connector(
        "iViewNG-Gaze", "Gaze", screen(["Screen_X_both", "Screen_Y_both"]) + SMI + others(20), "float32", 60, point(0)
    ),
}
# fmt: on


class Sending:
    """Pushes the rows in turn at a steady rate, with exact stamps, however late its thread runs."""

    def __init__(self, connector, source_id, rows, rate_hz=60):
        self._outlet, self._stop = connector.open(source_id), threading.Event()
        self._thread = threading.Thread(target=self._send, args=(connector, rows, rate_hz), daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()
        self._outlet = None

    def _send(self, connector, rows, rate_hz):
        clock = load_pylsl().local_clock
        started, sent = clock(), 0
        while not self._stop.wait(0.01):
            while rows and (at := started + sent / rate_hz) <= clock():
                if (row := rows[sent % len(rows)]) is not None:
                    connector.push(self._outlet, row, at)
                sent += 1


class Seat:
    def __init__(self, hub, source_id, hostname=None):
        self.feed = hub.attach(GazeSource(source_id=source_id, hostname=hostname))
        self.epoch = time.perf_counter() - 5000
        self.statuses, self.fixations = [], {}

    def now(self):
        return time.perf_counter() - self.epoch

    def until(self, condition, meanwhile=lambda: None):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, (self.statuses, self.fixations)
            meanwhile()
            time.sleep(0.005)
            for event in self.feed.poll(self.now(), flush=True):
                if isinstance(event, GazeStatus):
                    self.statuses.append(event)
                else:
                    self.fixations[event.start] = event

    def says(self, words, meanwhile=lambda: None):
        self.until(lambda: self.statuses and words in self.statuses[-1].detail, meanwhile)
        return self.statuses[-1]

    def sees(self, x, push) -> Fixation:
        def found():
            return [f for f in self.fixations.values() if abs(f.x - x) < 0.01]

        self.until(found, lambda: push(x, 0.5))
        return found()[-1]
