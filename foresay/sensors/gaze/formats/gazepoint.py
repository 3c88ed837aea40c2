"""Gazepoint's Open Gaze API records, as XML or a table, and the all_gaze export of Gazepoint Analysis."""

import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.fixations import CLOCK_STEP_S
from foresay.sensors.gaze.formats import Recording, Request
from foresay.sensors.gaze.formats.cells import Column
from foresay.sensors.gaze.formats.samples import as_recording, choose_rows, owner_columns, owner_names, point
from foresay.sensors.gaze.formats.table import Table
from foresay.sensors.gaze.profiles import Floats

POINTS = (("bpog",), ("lpog", "rpog"), ("fpog",))  # Best first. The fixation point is already filtered.
_RECORD = re.compile(r"<REC ([^<>]*)/>")
_FIELD = re.compile(r'\b(TIME|[BLRF]POG[XYV])="([^"\t\n]*)"')


def records_as_table(text: str) -> str:
    """The API's <REC> elements as tab-separated lines. Any other text is returned as it is."""
    if not text[:1000].lstrip().startswith("<"):
        return text
    records = [dict(_FIELD.findall(record)) for record in _RECORD.findall(text)]
    names = list(dict.fromkeys(name for record in records for name in record))
    rows = [names, *([record.get(name, "") for name in names] for record in records)]
    return "\n".join(map("\t".join, rows)) if names else text


def is_gazepoint(table: Table) -> bool:
    return table.has("time") and bool(_eyes(table))


def read_gazepoint(table: Table, request: Request) -> Recording:
    eyes, fixation = _eyes(table), table.find("fpogid")
    clocks = table.find("time"), table.find("timetick")
    columns = table.read(*clocks, fixation, *(at for eye in eyes for at in eye), *owner_columns(table))
    if fixation is not None:
        _refuse_fixations(table.path, columns[fixation])
    times = _times(table, columns)
    rows = choose_rows(request, times, owner_names(table, columns))
    positions = []
    for x, y, flag in eyes:
        xs, ys = columns[x].numbers(), columns[y].numbers()
        positions.append(
            point(xs, ys, ((xs != 0) | (ys != 0)) & (flag is None or columns[flag].flags() == 1))
        )
    return as_recording("Gazepoint", times[rows], np.hstack(positions)[rows])


def _eyes(table: Table) -> list[tuple[int, int, int | None]]:
    for prefixes in POINTS:
        places = [[table.find(prefix + field) for field in "xyv"] for prefix in prefixes]
        if found := [(x, y, flag) for x, y, flag in places if x is not None and y is not None]:
            return found
    return []


def _times(table: Table, columns: Mapping[int | None, Column]) -> Floats:
    """Analysis starts TIME again for each media item, while TIMETICK(f=...) runs on."""
    times, ticks = columns[table.find("time")].numbers(), table.find("timetick")
    rate = None if ticks is None else re.fullmatch(r"f([1-9][0-9]{0,11})", table.headings[ticks].unit)
    if rate and (np.diff(times) < -CLOCK_STEP_S).any():
        return columns[ticks].whole_numbers() / int(rate[1])
    return times


def _refuse_fixations(path: Path, ids: Column) -> None:
    """The export of fixations has the same header as that of samples."""
    if len(ids.cells) > 2 and len(set(ids.cells)) == len(ids.cells):
        raise ForesayError(
            f"{path} lists Gazepoint's fixations, not samples. Use the all_gaze file beside it."
        )
