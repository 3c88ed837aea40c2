"""A plain table of time, x and y: seconds and screen fractions, empty where gaze is lost."""

import csv
import math
from pathlib import Path

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.formats import Recording, Request
from foresay.sensors.gaze.formats.cells import Column
from foresay.sensors.gaze.formats.samples import (
    SECONDS_PER,
    as_recording,
    choose_rows,
    owner_columns,
    owner_names,
    point,
)
from foresay.sensors.gaze.formats.table import Table
from foresay.sensors.gaze.profiles import Floats

TIMES = tuple(name + unit for name in ("time", "timestamp") for unit in ("", *SECONDS_PER))
XS, YS = ("x", "gazex"), ("y", "gazey")
PIXELS = ("px", "pixel", "pixels")
FRACTIONS = ("", "01", "fraction", "fractions", "norm", "normalized", "normalised")
MAX_FRACTION = 2  # Typical positions above this are in some other unit.


def is_plain(table: Table) -> bool:
    return table.has(*TIMES) and table.has(*XS) and table.has(*YS)


def read_plain(table: Table, request: Request) -> Recording:
    time, x, y, valid = (table.find(*names) for names in (TIMES, XS, YS, ("valid",)))
    assert time is not None and x is not None
    columns = table.read(time, x, y, valid, *owner_columns(table))
    times = columns[time].numbers() * _seconds_per_unit(table, time)
    if np.isnan(times).any():
        raise columns[time].fault(int(np.isnan(times).argmax()), "it has no time. Give every sample its time")
    flagged = True if valid is None else columns[valid].flags() != 0
    rows = choose_rows(request, times, owner_names(table, columns))
    positions = point(columns[x].numbers(), columns[y].numbers(), flagged)[rows]
    _refuse_thousands(columns[x], columns[y])
    size = _screen_size(request, table.headings[x].unit, positions)
    return as_recording("plain table", times[rows], positions / size)


def write_plain(path: Path, recording: Recording) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("time", "x", "y"))
        for row in np.column_stack(recording.gaze()).round(6).tolist():
            writer.writerow("" if math.isnan(value) else value for value in row)


def _seconds_per_unit(table: Table, time: int) -> float:
    heading = table.headings[time]
    unit = heading.unit or heading.name.removeprefix("timestamp").removeprefix("time") or "s"
    if unit not in SECONDS_PER:
        raise ForesayError(f"{table.path} gives time in {unit!r}. Give it in s, ms, us or ns.")
    return SECONDS_PER[unit]


def _refuse_thousands(x: Column, y: Column) -> None:
    """Among whole pixels such as 980, 1,008 is more likely a thousand and eight than one."""
    for column in (x, y):
        if column.fits_thousands() and any(
            len(cell) == 3 and cell.isdigit() for cell in (*x.cells, *y.cells)
        ):
            values = column.numbers()
            if (small := (values >= 1) & (values < 10) & (values != column.whole_numbers())).any():
                row = int(small.argmax())
                raise column.fault(
                    row, f"{column.cells[row]!r} is ambiguous. Save it without thousands separators"
                )


def _screen_size(request: Request, unit: str, positions: Floats) -> tuple[float, float]:
    """The width and height of the screen, in the unit of the positions."""
    if unit == "percent":
        return 100, 100
    if unit not in PIXELS + FRACTIONS:
        raise ForesayError(
            f"{request.path} gives positions in {unit!r}. Give fractions of the screen, or px."
        )
    given = positions[np.isfinite(positions).all(axis=1) & positions.any(axis=1)]
    too_large = len(given) and np.median(np.abs(given).max(axis=1)) > MAX_FRACTION
    return request.resolution() if unit in PIXELS or too_large else (1, 1)
