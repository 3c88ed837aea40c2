"""Pupil Labs exports. Only gaze that was mapped to a surface is on a screen; the rest is refused."""

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.formats import Recording, Request
from foresay.sensors.gaze.formats.samples import (
    SECONDS_PER,
    as_recording,
    choose_rows,
    owner_columns,
    owner_names,
    point,
)
from foresay.sensors.gaze.formats.table import Table

MIN_CONFIDENCE = 0.6  # The vendor's advice.
XS, YS = ("xnorm", "gazepositiononsurfacex"), ("ynorm", "gazepositiononsurfacey")
ON_SURFACE = ("onsurf", "onsrf", "gazedetectedonsurface")
USE_SURFACE = (
    "Define the screen as a surface in the Surface Tracker, export again, and use "
    "surfaces/gaze_positions_on_surface_NAME.csv."
)


def is_pupil(table: Table) -> bool:
    return _is_surface(table) or _is_events(table) or _is_camera(table)


def read_pupil(table: Table, request: Request) -> Recording:
    _check_kind(table)
    time, x, y = table.find("gazetimestamp", "timestamp"), table.find(*XS), table.find(*YS)
    on_surface, confidence = table.find(*ON_SURFACE), table.find("confidence")
    assert time is not None
    columns = table.read(time, x, y, on_surface, confidence, *owner_columns(table))
    times = columns[time].numbers() * SECONDS_PER.get(table.headings[time].unit, 1)
    rows = choose_rows(request, times, owner_names(table, columns))
    valid = np.ones(len(times), dtype=bool)
    if on_surface is not None:
        valid &= columns[on_surface].flags() == 1
    if confidence is not None:
        valid &= columns[confidence].numbers() >= MIN_CONFIDENCE
    ys = 1 - columns[y].numbers() if table.has("ynorm") else columns[y].numbers()  # Player's y runs upwards.
    return as_recording("Pupil surface", times[rows], point(columns[x].numbers(), ys, valid)[rows])


def _check_kind(table: Table) -> None:
    if _is_events(table):
        raise ForesayError(f"{table.path} lists Pupil's fixations or blinks, not gaze samples. {USE_SURFACE}")
    if not _is_surface(table):
        raise ForesayError(
            f"{table.path} has positions in the image of a head-worn camera (Pupil's scene camera), which "
            f"moves with the head, so they do not say where on the screen gaze fell. {USE_SURFACE}"
        )
    if not table.has("ynorm", "sectionid"):
        raise ForesayError(
            f"{table.path} looks like a surface export of Neon Player, and does not say whether y runs up or "
            "down. Rename its columns `time [ns]`, `x` and `y`, with y running down from the top of the screen."
        )


def _is_surface(table: Table) -> bool:
    timed = table.has("gazetimestamp") or (table.has("timestamp") and table.has(*ON_SURFACE))
    return timed and table.has(*XS) and table.has(*YS)


def _is_events(table: Table) -> bool:
    return table.has("starttimestamp") and table.has("duration")


def _is_camera(table: Table) -> bool:
    """Core's gaze_positions.csv and pupil_positions.csv, and the gaze.csv of Neon and Invisible."""
    return table.has("normposx") or (table.has("gazex") and table.has("worn", "azimuth", "sectionid"))
