"""Columns of text, as numbers and flags. A cell that is neither is reported with its line."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from foresay.errors import ForesayError
from foresay.sensors.gaze.profiles import Floats

LOST = frozenset({"", "na", "n/a", "#n/a", "null", "none", "-", "."})
FLAGS = {"true": 1.0, "valid": 1.0, "yes": 1.0, "false": 0.0, "invalid": 0.0, "no": 0.0}
MAX_NUMBER = 1e30  # Far above a stamp in nanoseconds, and far below where sums overflow.
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([.,'\s]\d{3})+")
# Thousands that cannot be taken for decimals: 1,200.5 and 1.200,5 and 1 200.
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(?:(,)(?:\d{3},)*\d{3}\.\d+|(\.)(?:\d{3}\.)*\d{3},\d+|([ '])\d{3}.*)")


@dataclass(frozen=True)
class Column:
    path: Path
    lines: Sequence[int]
    cells: Sequence[str]

    def numbers(self, words: Mapping[str, float] | None = None) -> Floats:
        """NaN for an empty cell. Decimals follow a point or a comma."""
        try:
            values = np.array([cell or "nan" for cell in self.cells], dtype=np.float64)
        except ValueError:
            known = {cell: self._number(cell, words or {}) for cell in dict.fromkeys(self.cells)}
            values = np.array([known[cell] for cell in self.cells], dtype=np.float64)
        return np.where(np.abs(values) < MAX_NUMBER, values, np.nan)

    def whole_numbers(self) -> Floats:
        """For what the tracker writes without decimals, so that 1,608 is a spreadsheet's 1608."""
        if not self.fits_thousands():
            return self.numbers()
        marks = str.maketrans("", "", ".,' \xa0\u202f")
        return self.with_cells([cell.translate(marks) for cell in self.cells]).numbers()

    def fits_thousands(self) -> bool:
        """Whether some cells have marks between their digits, and all of those could separate thousands."""
        cells = map(str.strip, self.cells)
        marked = (cell for cell in cells if not cell.lstrip("-").isdigit() and cell.lower() not in LOST)
        return bool(_THOUSANDS.fullmatch(next(marked, ""))) and all(map(_THOUSANDS.fullmatch, marked))

    def flags(self) -> Floats:
        return self.numbers(FLAGS)

    def names(self) -> list[str]:
        return [cell.strip() for cell in self.cells]

    def with_cells(self, cells: Sequence[str]) -> "Column":
        return Column(self.path, self.lines, cells)

    def fault(self, row: int, problem: str) -> ForesayError:
        return ForesayError(f"{self.path}, line {self.lines[row]}: {problem}.")

    def _number(self, cell: str, words: Mapping[str, float]) -> float:
        text = unicodedata.normalize("NFKC", cell).strip().lower()
        if text in LOST:
            return math.nan
        if text in words:
            return words[text]
        if grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped[1] or grouped[2] or grouped[3], "")
        try:
            return float(text.replace(",", ".").replace("−", "-"))
        except ValueError:
            problem = f"{cell.strip()[:40]!r} is not a number. Mend it, or leave it empty if gaze was lost"
            raise self.fault(self.cells.index(cell), problem) from None
