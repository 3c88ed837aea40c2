"""The Tobii Pro SDK's gaze dictionaries, saved as a table: screen fractions for each eye, and microseconds."""

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.formats import Recording, Request
from foresay.sensors.gaze.formats.cells import LOST, Column
from foresay.sensors.gaze.formats.samples import (
    SECONDS_PER,
    as_recording,
    choose_rows,
    owner_columns,
    owner_names,
    point,
)
from foresay.sensors.gaze.formats.table import Table

# The device's first: the system's arrive in bursts, and are long enough to be rounded when they are saved.
TIMES = ("devicetimestamp", "systemtimestamp")
POINT = "{}gazepointondisplayarea"


def is_tobii_sdk(table: Table) -> bool:
    return bool(_eyes(table))


def read_tobii_sdk(table: Table, request: Request) -> Recording:
    if (time := table.find(*TIMES)) is None:
        raise ForesayError(f"{table.path} has neither device_time_stamp nor system_time_stamp. Save one too.")
    eyes = _eyes(table)
    columns = table.read(time, *(at for eye in eyes for at in eye), *owner_columns(table))
    times = columns[time].whole_numbers() * SECONDS_PER.get(table.headings[time].unit, SECONDS_PER["us"])
    rows = choose_rows(request, times, owner_names(table, columns))
    positions = []
    for x, y, flag in eyes:
        xs, ys = _pairs(columns[x]) if x == y else (columns[x], columns[y])
        positions.append(point(xs.numbers(), ys.numbers(), flag is None or columns[flag].flags() == 1))
    return as_recording("Tobii Pro SDK", times[rows], np.hstack(positions)[rows])


def _eyes(table: Table) -> list[tuple[int, int, int | None]]:
    """Each eye's columns of x, y and validity. x and y share a column where its cells are pairs."""
    found = []
    for eye in ("left", "right"):
        name = POINT.format(eye)
        x, y = table.find(f"{name}x", f"{name}0", name), table.find(f"{name}y", f"{name}1", name)
        if x is not None and y is not None:
            found.append((x, y, table.find(f"{eye}gazepointvalidity")))
    return found


def _pairs(column: Column) -> tuple[Column, Column]:
    xs, ys = [], []
    for row, cell in enumerate(column.names()):
        pair = ["", ""] if cell.lower() in LOST else cell.strip("()[]").split(", " if ", " in cell else ",")
        if len(pair) != 2:
            raise column.fault(row, f"{cell[:40]!r} is not a pair such as (0.25, 0.5)")
        xs.append(pair[0])
        ys.append(pair[1])
    return column.with_cells(xs), column.with_cells(ys)
