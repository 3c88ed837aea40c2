"""EyeLink recordings, as edf2asc writes them: blocks of samples in pixels, among events and messages."""

import logging
import re
from dataclasses import dataclass, field

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.formats import Recording, Request
from foresay.sensors.gaze.formats.cells import Column
from foresay.sensors.gaze.formats.samples import as_recording, choose_rows
from foresay.sensors.gaze.profiles import Floats

RECOGNISED_WITHIN = 1_000_000  # Characters. Calibration messages come before the first block.
EYES = ("LEFT", "RIGHT")
FIELDS_PER_EYE = 3  # x, y and pupil size.
_SIGNS = re.compile(r"^(\*\* (CONVERTED FROM|TYPE: EDF)|START[ \t]+\d[\d.]*[ \t]+(LEFT|RIGHT))", re.MULTILINE)
_COORDS = re.compile(r"\b(GAZE|DISPLAY)_COORDS[\s=]+" + r",?\s+".join([r"(-?\d{1,6}(?:[.,]\d+)?)"] * 4))

log = logging.getLogger(__name__)

Area = tuple[float, ...]  # The left, top, right and bottom pixel.


@dataclass
class _Block:
    """The samples from a START to its END, as text."""

    session: int  # Counts the preambles so far: files that were joined have several.
    area: Area | None
    eyes: list[str]
    prescaler: int = 1
    lines: list[int] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)  # `width` of them for each line.

    @property
    def width(self) -> int:
        return 1 + FIELDS_PER_EYE * len(self.eyes)


def is_eyelink(text: str) -> bool:
    return bool(_SIGNS.search(text, 0, RECOGNISED_WITHIN))


def read_eyelink(text: str, request: Request) -> Recording:
    blocks = [block for block in _Parser(request).parse(text) if block.lines]
    if not blocks:
        raise ForesayError(
            f"{request.path} has no samples between a START and an END. Convert the EDF again with edf2asc's "
            "defaults, which keep both samples and events."
        )
    times = np.concatenate([_times(request, block) for block in blocks])
    sessions = [name for block in blocks for name in [str(block.session)] * len(block.lines)]
    rows = choose_rows(request, times, [sessions])
    sizes = {area: request.resolution(_size(area)) for area in dict.fromkeys(b.area for b in blocks)}
    positions = np.vstack([_positions(request, block, sizes[block.area]) for block in blocks])
    return as_recording("EyeLink ASC", times[rows], positions[rows])


class _Parser:
    def __init__(self, request: Request) -> None:
        self._path = request.path
        self._blocks: list[_Block] = []
        self._open: _Block | None = None
        self._areas: dict[str, Area] = {}
        self._session = 0

    def parse(self, text: str) -> list[_Block]:
        lines = text.rstrip("\n").split("\n")
        for number, line in enumerate(lines, 1):
            if not line[:1].isdigit():
                self._note(number, line)
            elif block := self._open:
                needed = block.width
                if len(fields := line.split(None, needed)) >= needed:
                    block.lines.append(number)
                    block.cells += fields[:needed]
                elif number < len(lines):
                    raise ForesayError(
                        f"{self._path}, line {number}: the sample is cut short. Convert it again."
                    )
        if self._open:
            log.warning("%s is truncated: its last block has no END.", self._path)
        return self._blocks

    def _note(self, number: int, line: str) -> None:
        match line.split():
            case ["**", "DATE:", *_]:
                self._session += 1
                self._areas, self._open = {}, None
            case ["MSG", *_] if found := _COORDS.search(line):
                self._areas[found[1]] = tuple(float(each.replace(",", ".")) for each in found.groups()[1:])
                if self._open and not self._open.area:
                    self._open.area = self._area()
            case ["START", *words] if eyes := [eye for eye in EYES if eye in words]:
                self._open = _Block(self._session, self._area(), eyes)
                self._blocks.append(self._open)
            case ["END", *_]:
                self._open = None
            case ["PRESCALER", value] if self._open and re.fullmatch("[1-9][0-9]{0,3}", value):
                self._open.prescaler = int(value)
            case ["SAMPLES", ("HREF" | "PUPIL") as kind, *_]:
                raise ForesayError(
                    f"{self._path}, line {number}: its samples are {kind} positions, which are not on the screen. "
                    "Convert the EDF again with edf2asc -sg."
                )
            case ["SAMPLES", *words] if self._open and not self._open.lines:
                self._open.eyes = [eye for eye in EYES if eye in words] or self._open.eyes

    def _area(self) -> Area | None:
        """GAZE_COORDS is what the tracker used. DISPLAY_COORDS is only the experiment's note."""
        return self._areas.get("GAZE") or self._areas.get("DISPLAY")


def _numbers(request: Request, block: _Block, at: int) -> Floats:
    return Column(request.path, block.lines, block.cells[at :: block.width]).numbers()


def _times(request: Request, block: _Block) -> Floats:
    """At 2000 Hz, stamps in whole milliseconds come in pairs."""
    ms = _numbers(request, block, 0)
    ms[1:] += 0.5 * (ms[1:] == ms[:-1])
    return ms / 1000


def _size(area: Area | None) -> tuple[float, float] | None:
    return None if area is None else (area[2] - area[0] + 1, area[3] - area[1] + 1)


def _positions(request: Request, block: _Block, size: tuple[float, float]) -> Floats:
    positions = np.full((len(block.lines), 2 * len(EYES)), np.nan)
    for order, eye in enumerate(block.eyes):
        for axis in (0, 1):
            pixels = _numbers(request, block, 1 + FIELDS_PER_EYE * order + axis) / block.prescaler
            origin = block.area[axis] if block.area else 0
            positions[:, 2 * EYES.index(eye) + axis] = (pixels - origin) / size[axis]
    return positions
