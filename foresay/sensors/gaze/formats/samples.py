"""From the rows that a reader found to one recording: whose they are, and whether times and places make sense."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from foresay.errors import ForesayError
from foresay.sensors.gaze.description import SCREEN_FRACTIONS
from foresay.sensors.gaze.fixations import CLOCK_STEP_S
from foresay.sensors.gaze.formats import Recording, Request
from foresay.sensors.gaze.formats.cells import Column
from foresay.sensors.gaze.formats.table import Table
from foresay.sensors.gaze.profiles import Floats, recognise

OWNERS = frozenset(
    who + suffix
    for who in ("participant", "subject", "student", "session", "recording")
    for suffix in ("", "name", "id", "number", "nr")
) | {"username", "userid"}
SECONDS_PER = {"s": 1.0, "sec": 1.0, "seconds": 1.0, "ms": 1e-3, "μs": 1e-6, "us": 1e-6, "ns": 1e-9}
MIN_INTERVAL_S = 1e-4  # The fastest trackers take five times this.
MAX_INTERVAL_S = 0.4  # No tracker is this slow, and none is so fast that its milliseconds would pass.
MAX_SAMPLES_A_STAMP = 10  # On average. Whole milliseconds give 2 at 2000 Hz.

EACH_EYE = replace(
    SCREEN_FRACTIONS,
    channel_count=4,
    desc="<desc><channels>"
    + "".join(
        f"<channel><label>{eye} {axis}</label><eye>{eye}</eye><type>Screen{axis}</type>"
        "<unit>normalized</unit></channel>"
        for eye in ("left", "right")
        for axis in "XY"
    )
    + "</channels></desc>",
)

Rows = NDArray[np.intp]

log = logging.getLogger(__name__)


def owner_columns(table: Table) -> list[int]:
    return [at for at, heading in enumerate(table.headings) if heading.name in OWNERS]


def owner_names(table: Table, columns: Mapping[int | None, Column]) -> list[list[str]]:
    return [columns[at].names() for at in owner_columns(table)]


def choose_rows(
    request: Request, times: Floats, owners: Sequence[Sequence[str]], wanted: NDArray[np.bool_] | None = None
) -> Rows:
    """The rows of one recording. Another starts where an owner's name changes or the clock starts again."""
    wanted = np.ones(len(times), dtype=bool) if wanted is None else wanted
    rows = (wanted & np.isfinite(times)).nonzero()[0]
    if not len(rows):
        raise ForesayError(f"{request.path} has no gaze samples with a time. Export it again, with both.")
    if untimed := int(wanted.sum()) - len(rows):
        log.warning("%s: left out %d row(s) with no time.", request.path, untimed)
    found, restarts = {}, False
    for name, own in _by_owner(rows, owners).items():
        _check_times(request.path, times[own])
        parts = np.split(own, (np.diff(times[own]) < -CLOCK_STEP_S).nonzero()[0] + 1)
        restarts |= len(parts) > 1
        for number, part in enumerate(parts, 1):
            found[name if len(parts) == 1 else f"{name}/{number}".lstrip("/")] = part
    return request.choose(found, "recordings (its time starts again)" if restarts else "recordings")


def typical_interval(times: Floats) -> float | None:
    intervals = np.diff(times[np.isfinite(times)])
    intervals = intervals[intervals != 0]
    return float(np.median(intervals)) if len(intervals) else None


def as_recording(format: str, times: Floats, positions: Floats) -> Recording:
    """`positions` has x and y, or those of the left eye and then the right, in fractions of the screen."""
    description = SCREEN_FRACTIONS if positions.shape[1] == 2 else EACH_EYE
    return Recording(description, recognise(description), times - times[0], positions, format)


def point(x: Floats, y: Floats, valid: NDArray[np.bool_] | bool = True) -> Floats:
    """A row of x and y for each sample, NaN where it is not valid."""
    return np.where(valid, (x, y), np.nan).T


def _by_owner(rows: Rows, owners: Sequence[Sequence[str]]) -> dict[str, Rows]:
    varying = [_filled_down(names) for names in owners if len(set(names) - {""}) > 1]
    if not varying:
        return {"": rows}
    keys = list(map("/".join, zip(*varying, strict=True)))
    groups = defaultdict(list)
    for row in rows.tolist():
        groups[keys[row]].append(row)
    return {name: np.array(own) for name, own in groups.items()}


def _filled_down(names: Sequence[str]) -> list[str]:
    last = next(name for name in names if name)
    return [last := name or last for name in names]


def _check_times(path: Path, times: Floats) -> None:
    if len(times) > MAX_SAMPLES_A_STAMP * (1 + np.count_nonzero(np.diff(times))):
        raise ForesayError(
            f"{path} gives many samples the same time. A spreadsheet may have rounded them: use the original."
        )
    interval = typical_interval(times)
    if interval is not None and not MIN_INTERVAL_S <= interval <= MAX_INTERVAL_S:
        raise ForesayError(
            f"{path} has samples {interval:g} s apart, as no tracker does. Give one sample a row, with the "
            "earliest sample first. If the times are in milliseconds, end their heading with [ms]."
        )
