"""Tables as people save them: CSV with any usual separator, or xlsx, with the header somewhere near the top."""

import csv
import io
import itertools
import re
import warnings
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from foresay.errors import ForesayError
from foresay.files import decode, read_bytes

MAX_BYTES = 32 * 1024 * 1024
MAX_UNZIPPED_BYTES = 4 * MAX_BYTES
MAX_ROWS = 50_000  # Empty ones too, as they take as long to read. Four times a scenario's most examples.
LAST_SHEET_ROW = 2**20
MAX_COLUMNS = 200
HEADER_WITHIN = 50  # Rows.
SEPARATORS = ",;\t|"
_SHEET_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)")
# What zipfile, the XML parser and openpyxl raise between them for a damaged workbook.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
)

Columns = Mapping[str, Collection[str]]  # Each column, and the other names that it may go by.
Lines = Iterable[tuple[str, list[Any]]]


class Row(NamedTuple):
    place: str  # For messages.
    cells: dict[str, str]


def read_table(path: Path, columns: Columns, optional: Collection[str] = ()) -> list[Row]:
    """The rows under the header that are not empty. A workbook gives those of every sheet with the header."""
    data = read_bytes(path, MAX_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ForesayError(f"{path} is an old or password-protected workbook. Save it as plain xlsx or CSV.")
    is_workbook = data.startswith(b"PK\x03\x04")
    found: list[list[Row]] = []
    best: tuple[int, str] = (0, "")
    for each in _sheets(data, path) if is_workbook else _separations(decode(data, path), path):
        lines = iter(each)
        for place, cells in itertools.islice(lines, HEADER_WITHIN):
            named = _named(cells, columns)
            if not (missing := [name for name in columns if name not in named and name not in optional]):
                found.append(list(_rows(lines, place, cells, named, ragged=is_workbook)))
                break
            if len(named) > best[0]:
                best = len(named), f" The row at {place} has no `{missing[0]}`."
        if found and not is_workbook:
            break
    if not found:
        needed = ", ".join(name for name in columns if name not in optional)
        raise ForesayError(f"{path} has no header row with the columns {needed}.{best[1]}")
    return [row for rows in found for row in rows]


def _key(cell: object) -> str:
    """`Examples (one a row):` and `example` are the same heading."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", str(cell or "")[:100].casefold()).removesuffix("s")


def _named(cells: list[Any], columns: Columns) -> dict[str, list[int]]:
    """Where each column is. Its own name wins over its other names; `reply 2` is more of `reply`."""
    keys = [_key(cell).rstrip("0123456789") for cell in cells[:MAX_COLUMNS]]
    found = {
        name: [at for at, key in enumerate(keys) if key == _key(name)]
        or [at for at, key in enumerate(keys) if key in map(_key, others)]
        for name, others in columns.items()
    }
    return {name: positions for name, positions in found.items() if positions}


def _rows(
    lines: Lines, header_at: str, header: list[Any], named: dict[str, list[int]], *, ragged: bool
) -> Iterator[Row]:
    """A column that appears several times gives a row for each."""
    width = max(at for at, cell in enumerate(header) if _key(cell)) + 1
    for place, cells in lines:
        if not ragged and any(cell.strip() for cell in cells[len(header) :]):
            raise ForesayError(
                f"{place} has more cells than the {width} of the header at {header_at}. "
                'Text that holds the separator must be in "double quotes".'
            )
        if all(
            at < len(cells) and _key(cells[at]) == _key(header[at]) for each in named.values() for at in each
        ):
            continue
        for nth in range(max(map(len, named.values()))):
            at_nth = {
                name: each[nth] for name, each in named.items() if nth < len(each) and each[nth] < len(cells)
            }
            row = dict.fromkeys(named, "") | {name: _text(cells[at], place) for name, at in at_nth.items()}
            if any(row.values()):
                yield Row(place, row)


def _text(cell: object, place: str) -> str:
    if cell is None:
        return ""
    if not isinstance(cell, str | int | float):
        raise ForesayError(
            f"{place}: the spreadsheet has made a date or time, {cell}. Format the cell as text."
        )
    if _SHEET_ERROR.fullmatch(text := (f"{cell:.15g}" if isinstance(cell, float) else str(cell)).strip()):
        raise ForesayError(f"{place}: a cell shows the spreadsheet error {text}. Mend it, and save again.")
    return text


def _separations(text: str, path: Path) -> Iterator[Lines]:
    _check_length(text.count("\n"), path)
    rows = io.StringIO(text).readlines()

    def lines(separator: str) -> Lines:
        reader = csv.reader(rows, delimiter=separator, skipinitialspace=True)
        start = 0
        try:
            for cells in reader:
                if reader.line_num > start + 1:  # A quote left open would silently swallow the rows after it.
                    next(csv.reader(rows[start : reader.line_num], reader.dialect, strict=True))
                yield f"{path}:{start + 1}", cells
                start = reader.line_num
        except csv.Error:
            raise ForesayError(
                f'{path}:{start + 1}: a quote (") opens here and does not close with its cell.'
            ) from None

    return map(lines, sorted(SEPARATORS, key=lambda each: -sum(each in row for row in rows[:HEADER_WITHIN])))


def _check_length(rows: int, path: Path) -> None:
    if rows > MAX_ROWS:
        raise ForesayError(
            f"{path} has {rows:,} rows, counting empty ones, and the limit is {MAX_ROWS:,}. "
            "Copy the rows that are filled in to a new file."
        )


def _check_size(archive: zipfile.ZipFile, path: Path) -> None:
    """Counting a million rows in the XML takes a moment, where parsing them takes most of a minute."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED_BYTES:
        raise ForesayError(
            f"{path} unpacks to more than the limit of {MAX_UNZIPPED_BYTES // 2**20} MiB. "
            "Copy the rows that are filled in to a new file."
        )
    sheets = (name for name in archive.namelist() if name.startswith("xl/worksheets/"))
    _check_length(sum(archive.read(name).count(b"<row ") for name in sheets), path)


def _sheets(data: bytes, path: Path) -> Iterator[Lines]:
    import openpyxl

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)), path)
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()  # Some programs declare the wrong size.
                rows = enumerate(
                    sheet.iter_rows(max_row=LAST_SHEET_ROW, max_col=MAX_COLUMNS, values_only=True), 1
                )
                yield [(f"{path}, sheet {sheet.title}, row {at}", list(row)) for at, row in rows if any(row)]
    except _DAMAGE as error:
        raise ForesayError(
            f"{path} is not an xlsx workbook that can be read ({error}). Save it as xlsx or CSV."
        ) from None
