"""Reads a plain table of time, x and y: seconds and screen fractions, empty where gaze is lost."""

import csv
import logging
import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.description import SCREEN_FRACTIONS
from foresay.sensors.gaze.formats import Recording
from foresay.sensors.gaze.profiles import recognise

COLUMNS = ("time", "x", "y")
DELIMITERS = ",;\t|"
MAX_TITLE_LINES = 20
LOST = {"", "na", "n/a", "#n/a", "null", "none", "-", "."}
MAX_INTERVAL_S = 0.4  # No tracker is this slow, and none is so fast that its milliseconds would pass.

log = logging.getLogger(__name__)


def read_table(path: Path) -> Recording:
    try:
        rows = np.array(list(_rows(path, path.read_text(encoding="utf-8-sig").splitlines())))
    except UnicodeDecodeError as error:
        raise ForesayError(f"{path} is neither XDF nor UTF-8 text. Save it as CSV UTF-8.") from error
    except csv.Error as error:
        raise ForesayError(f"{path} cannot be read as CSV: {error}.") from error
    if not len(rows):
        raise ForesayError(f"{path} has no samples under its header.")
    recording = Recording(SCREEN_FRACTIONS, recognise(SCREEN_FRACTIONS), rows[:, 0] - rows[0, 0], rows[:, 1:])
    _check_units(path, recording)
    return recording


def _rows(path: Path, lines: list[str]) -> Iterator[list[float]]:
    start, delimiter, header = _header(path, lines)
    columns = [header.index(name) for name in COLUMNS]
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        if not "".join(cells).strip() or cells[0].startswith("# ") or _names(cells) == header:
            continue
        line = start + reader.line_num
        if len(cells) <= max(columns) and line == len(lines):
            log.warning("%s is truncated; its last line is left out.", path)
            return
        try:
            yield _sample(cells, columns, len(header))
        except ValueError as error:
            raise ForesayError(f"{path}, line {line}: {error}.") from error


def _header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    """The index of the first line of samples, the delimiter, and the columns' names."""
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        for delimiter in DELIMITERS:
            names = _names(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []))
            if all(names.count(name) == 1 for name in COLUMNS):
                return index + 1, delimiter, names
    raise ForesayError(
        f"{path} is neither XDF nor a table with one column each named time, x and y. Start it with the "
        "line `time,x,y`, and give seconds and fractions of the screen."
    )


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _sample(cells: list[str], columns: list[int], width: int) -> list[float]:
    if "".join(cells[width:]).strip():
        raise ValueError(f"it has {len(cells)} cells and the header has {width}. Write decimals with a point")
    sample = [_number(cells[column]) if column < len(cells) else math.nan for column in columns]
    if not math.isfinite(sample[0]):
        raise ValueError("it has no time. Give every sample its time in seconds")
    return sample


def _number(cell: str) -> float:
    text = cell.strip()
    if text.lower() in LOST:
        return math.nan
    try:
        return float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        raise ValueError(f"{text[:40]!r} is not a number. Leave x and y empty where gaze is lost") from None


def _check_units(path: Path, recording: Recording) -> None:
    given = recording.samples[np.isfinite(recording.samples).all(axis=1) & recording.samples.any(axis=1)]
    if len(given) and (typical := np.median(np.abs(given).max(axis=1))) > 2:
        raise ForesayError(
            f"{path} has positions around {typical:g}, which look like pixels or percentages. Give x and y "
            "as fractions of the screen, from 0 to 1."
        )
    intervals = np.diff(recording.times)
    intervals = intervals[intervals != 0]
    if len(intervals) and not 0 < (interval := np.median(intervals)) <= MAX_INTERVAL_S:
        raise ForesayError(
            f"{path} has samples {interval:g} apart in time. Give time in seconds, not milliseconds, with "
            "the earliest sample first."
        )
