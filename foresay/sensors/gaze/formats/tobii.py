"""Data exports of Tobii Pro Lab and Tobii Studio: pixels, with rows for events and the mouse mixed in."""

import re
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from foresay.errors import ForesayError
from foresay.sensors.gaze.formats import Recording, Request
from foresay.sensors.gaze.formats.cells import Column
from foresay.sensors.gaze.formats.samples import (
    SECONDS_PER,
    Rows,
    as_recording,
    choose_rows,
    owner_columns,
    owner_names,
    point,
    typical_interval,
)
from foresay.sensors.gaze.formats.table import Table
from foresay.sensors.gaze.profiles import Floats

TIMES = ("recordingtimestamp", "computertimestamp", "eyetrackertimestamp", "timestamp")
SCREEN_PIXELS = ("", "px", "dacspx", "adcspx")  # MCS is the stimulus or a scene camera, not the screen.
VALIDITY = ("validityleft", "validityright")
OTHER_ROWS = ("event", "studioevent", "externalevent", "keypressevent", "mouseevent", "mousepositionx")
RESOLUTION = ("recordingresolutionwidth", "recordingresolutionheight", "recordingresolution")
STUDIO_CODES = {"valid": 0.0, "invalid": 4.0}  # Pro Lab's words, on Studio's scale of 0 to 4.
WORST_CODE = 1
MAX_INTERVAL_MS = (
    100  # Tobii's rates, 30 to 1200 Hz, are under 34 in milliseconds and over 800 in microseconds.
)

Columns = Mapping[int | None, Column]


def is_tobii_export(table: Table) -> bool:
    return table.has("gazepointx", "gazepointleftx", "gazepointrightx", "recordingtimestamp")


def read_tobii_export(table: Table, request: Request) -> Recording:
    eyes, time = _eyes(table), table.find(*TIMES)
    if time is None:
        raise ForesayError(f"{table.path} has no Recording timestamp. Export it again with that column.")
    others = map(table.find, ("sensor", *VALIDITY, *OTHER_ROWS, *RESOLUTION))
    columns = table.read(time, *(at for eye in eyes for at in eye[:2]), *others, *owner_columns(table))
    sampled = _sample_rows(table, columns, len(columns[time].cells))
    stamps = columns[time].whole_numbers()
    times = stamps * _seconds_per_unit(table.headings[time].unit, stamps[sampled])
    rows = choose_rows(request, times, owner_names(table, columns), sampled)
    size = request.resolution(_resolution(table, columns, rows))
    positions = [
        point(columns[x].whole_numbers(), columns[y].whole_numbers(), _valid(table, columns, codes)) / size
        for x, y, codes in eyes
    ]
    return as_recording("Tobii Pro Lab or Studio", times[rows], np.hstack(positions)[rows])


def _eyes(table: Table) -> list[tuple[int, int, tuple[str, ...]]]:
    """The columns of x and y and the names of their validity: of Tobii's mean, or else of each eye."""
    if table.has("gazepoint3dx", "gyrox", "accelerometerx"):
        raise ForesayError(
            f"{table.path} is from Tobii glasses: its positions are in the head-worn camera's image, not on "
            "the screen. Map the gaze to a snapshot of the screen, and save that as time,x,y."
        )
    found: list[tuple[int, int, tuple[str, ...]]] = []
    for eye, codes in (("", VALIDITY), ("left", VALIDITY[:1]), ("right", VALIDITY[1:])):
        x, y = (table.find(f"gazepoint{eye}{axis}", units=SCREEN_PIXELS) for axis in "xy")
        if x is not None and y is not None:
            found.append((x, y, codes))
            if not eye:
                break
    if not found:
        raise ForesayError(
            f"{table.path} is a Tobii export with no gaze points on the screen. Export it again with Gaze "
            "point X and Y in DACS pixels (Pro Lab) or ADCSpx (Studio)."
        )
    return found


def _sample_rows(table: Table, columns: Columns, count: int) -> NDArray[np.bool_]:
    def any_filled(names: tuple[str, ...]) -> NDArray[np.bool_]:
        filled = np.zeros(count, dtype=bool)
        for at in {table.find(name) for name in names} - {None}:
            filled |= np.array([bool(cell.strip()) for cell in columns[at].cells])
        return filled

    if (sensor := table.find("sensor")) is not None:
        return np.array([name.lower().startswith("eye") for name in columns[sensor].names()])
    return any_filled(VALIDITY) if table.has(*VALIDITY) else ~any_filled(OTHER_ROWS)


def _seconds_per_unit(unit: str, stamps: Floats) -> float:
    """Older exports are in milliseconds or microseconds, and do not say which."""
    if unit in SECONDS_PER:
        return SECONDS_PER[unit]
    return SECONDS_PER["us" if (typical_interval(stamps) or 0) > MAX_INTERVAL_MS else "ms"]


def _valid(table: Table, columns: Columns, names: tuple[str, ...]) -> NDArray[np.bool_] | bool:
    if any(table.find(name) is None for name in names):
        return True
    codes = [columns[table.find(name)].numbers(STUDIO_CODES) for name in names]
    return np.asarray(np.fmin.reduce(codes) <= WORST_CODE)


def _resolution(table: Table, columns: Columns, rows: Rows) -> tuple[float, float] | None:
    """Pro Lab has a column each for width and height; Studio has one that reads 1920 x 1080."""
    cells = [columns[at].cells[rows[0]] for name in RESOLUTION if (at := table.find(name)) is not None]
    sizes = re.findall(r"(\d{3,5})(?:[.,]0+)?", re.sub(r"(?<=\d)[.,](?=\d{3}\b)", "", " x ".join(cells)))
    return (float(sizes[0]), float(sizes[1])) if len(sizes) == 2 else None
