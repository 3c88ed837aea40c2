"""What a report is made of."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


Cell = str | int | float | Estimate


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    digits: int = 3
    percent: bool = False  # Only in how it is shown: the cells, and JSON, hold shares.
    private: bool = False  # It quotes people, so it goes in the page and nowhere else.

    def shown(self, cell: Cell) -> tuple[str, str]:
        """The cell's text, and its interval's if it has one."""
        if isinstance(cell, Estimate):
            value, low, high = map(self._number, cell)
            return value, f"[{low}, {high}]"
        if isinstance(cell, str):
            return cell, ""
        return f"{cell:,}" if isinstance(cell, int) else self._number(cell), ""

    def is_text(self, column: int) -> bool:
        return all(isinstance(row[column], str) for row in self.rows)

    def records(self) -> list[dict[str, Any]]:
        cells = (
            [each._asdict() if isinstance(each, Estimate) else each for each in row] for row in self.rows
        )
        return [dict(zip(self.header, row, strict=True)) for row in cells]

    def _number(self, value: float) -> str:
        return f"{value * (100 if self.percent else 1):z.{self.digits}f}"


@dataclass(frozen=True)
class Figure:
    title: str
    draw: Callable[["Axes"], object]  # Called only when a page is written.
    note: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    parts: Sequence[str | Table | Figure]  # A string is a paragraph.

    def public_tables(self) -> Iterator[Table]:
        return (part for part in self.parts if isinstance(part, Table) and not part.private)


@dataclass(frozen=True)
class Report:
    title: str
    sections: Sequence[Section]

    def to_json(self) -> dict[str, Any]:
        """Each section by its title, with its paragraphs as `notes` and each table as a list of rows."""
        return {
            section.title: {"notes": [part for part in section.parts if isinstance(part, str)]}
            | {table.title: table.records() for table in section.public_tables()}
            for section in self.sections
        }
