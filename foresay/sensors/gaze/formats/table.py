"""Finds the header of a delimited file, and takes out the columns that a reader asks for."""

import csv
import logging
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from foresay.errors import ForesayError
from foresay.sensors.gaze.formats.cells import Column
from foresay.tables import HEADER_WITHIN, SEPARATORS

MAX_HEADER_CHARS = 100_000  # Pro Lab adds a column for each area of interest.
SUMMARIES = frozenset({"total", "sum", "mean", "average"})  # Rows that people add under their samples.
_UNIT = re.compile(r"[(\[]([^()\[\]]*)[)\]]")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Heading:
    """`Gaze point X [DACS px]` has the name gazepointx and the unit dacspx."""

    name: str
    unit: str

    @classmethod
    def parse(cls, cell: str) -> "Heading":
        cell = unicodedata.normalize("NFKC", cell)
        return cls(_key(_UNIT.sub("", cell)), _key("".join(_UNIT.findall(cell))))


@dataclass(frozen=True)
class Table:
    path: Path
    lines: Sequence[str]
    start: int  # The index of the line after the header.
    separator: str
    headings: Sequence[Heading]

    def has(self, *names: str) -> bool:
        return any(heading.name in names for heading in self.headings)

    def find(self, *names: str, units: Collection[str] | None = None) -> int | None:
        """The column with the first of these names that there is."""
        for name in names:
            found = [
                at
                for at, h in enumerate(self.headings)
                if h.name == name and (units is None or h.unit in units)
            ]
            if len({self.headings[at] for at in found}) < len(found):
                raise ForesayError(
                    f"{self.path}, line {self.start}: two columns are named {name}. Remove one."
                )
            if found:
                return found[0]
        return None

    def read(self, *wanted: int | None) -> dict[int | None, Column]:
        """The columns at these places, in one pass. None, for a column that was not found, is left out."""
        places = sorted({at for at in wanted if at is not None})
        lines = []
        flat: list[str] = []  # A list for each row would keep the garbage collector busy.
        for line, cells in self._rows(places[-1] + 1):
            lines.append(line)
            flat += map(cells.__getitem__, places)
        if not lines:
            raise ForesayError(f"{self.path} has no samples under its header.")
        return {at: Column(self.path, lines, flat[n :: len(places)]) for n, at in enumerate(places)}

    def _rows(self, needed: int) -> Iterator[tuple[int, list[str]]]:
        width = len(self.headings)
        first = next(_reader([self.lines[self.start - 1]], self.separator))[0]
        for line, cells in self._split():
            if not cells or not (cells[0].strip() or "".join(cells).strip()) or cells[0].startswith("# "):
                continue
            if cells[0].lower() in SUMMARIES:
                continue
            if cells[0].lstrip("\ufeff") == first and self._is_header(cells):
                log.warning(
                    "%s, line %d: the header comes again, as if two files were joined.", self.path, line
                )
                continue
            if len(cells) > width and "".join(cells[width:]).strip():
                raise ForesayError(
                    f"{self.path}, line {line}: it has {len(cells)} cells and the header has {width}. Put "
                    'cells that hold the separator in "double quotes", and write decimals with a point.'
                )
            if len(cells) < needed:
                if line == len(self.lines):
                    log.warning("%s is truncated; its last line is left out.", self.path)
                    return
                cells += [""] * (needed - len(cells))
            yield line, cells

    def _split(self) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(self.lines[self.start :], delimiter=self.separator, skipinitialspace=True)
        line = self.start
        try:
            for cells in reader:
                first, line = line + 1, self.start + reader.line_num
                # A note may run over lines, but a stray quote would silently swallow the rows after it.
                if line > first and any(c.count(self.separator) >= len(self.headings) - 1 for c in cells):
                    line = first - 1
                    raise csv.Error
                yield line, cells
        except csv.Error:
            raise ForesayError(
                f'{self.path}, line {line + 1}: a quote (") opens and does not close, or a cell is too long.'
            ) from None

    def _is_header(self, cells: list[str]) -> bool:
        return list(map(Heading.parse, cells)) == list(self.headings)


def candidate_tables(path: Path, text: str) -> Iterator[Table]:
    """The text as a table, for each early line and separator that could make a header."""
    lines = text.rstrip("\n").split("\n")
    for index, line in enumerate(lines[:HEADER_WITHIN]):
        for separator in SEPARATORS:
            if separator in line and len(line) <= MAX_HEADER_CHARS:
                headings = list(map(Heading.parse, next(_reader([line], separator))))
                yield Table(path, lines, index + 1, separator, headings)


def _reader(lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _key(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold().replace("%", "percent"))
