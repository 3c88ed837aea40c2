"""Tables as teachers save them."""

import csv
import datetime
import io
import time
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.errors import ForesayError
from foresay.tables import MAX_BYTES, MAX_ROWS, read_table

COLUMNS = {"topic": (), "example": ("question",), "reply": ("answer",)}
HEADER = ["topic", "example", "reply"]
ROWS = [
    ["boiling", "when does water boil", "At 100 °C, or 212 °F; it\u2019s hot."],
    ["melting", "why does ice melt", 'Heat loosens it. That is "melting".'],
]
SHEET = "xl/worksheets/sheet1.xml"
quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def as_csv(rows, separator=",", newline="\r\n", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def with_sheet_xml(workbook, old, new):
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as source, zipfile.ZipFile(data, "w") as target:
        for name in source.namelist():
            part = source.read(name).replace(old, new) if name == SHEET else source.read(name)
            target.writestr(name, part, zipfile.ZIP_DEFLATED, 1)
    return data.getvalue()


TABLE = [HEADER, *ROWS]
WORKBOOK = as_xlsx(TABLE)
SAVED = {
    "semicolons": as_csv(TABLE, ";"),
    "tabs in UTF-16": as_csv(TABLE, "\t", encoding="utf-16"),
    "bars": as_csv(TABLE, "|", "\n"),
    "byte order mark": as_csv(TABLE, encoding="utf-8-sig"),
    "Windows code page": as_csv(TABLE, encoding="cp1252"),
    "carriage returns": as_csv(TABLE, newline="\r"),
    "title and gaps": as_csv([["Water, week 2"], [], HEADER, ROWS[0], ["", "", ""], HEADER, ROWS[1]]),
    "other headings": as_csv([["Topics", "Question (one a row)", "ANSWER:"], *ROWS]),
    "other columns": as_csv([["notes", *row] for row in TABLE]),
    "workbook": WORKBOOK,
    "several sheets": as_xlsx([["Read me"]], [HEADER, ROWS[0]], [[], HEADER, ROWS[1]]),
}
REFUSED = {
    "no header row": b"",
    "has no `reply`": b"topic,example\na,b\n",
    ":2 has more cells": b"topic,example,reply\na,b,Well, no.\n",
    ":2: a quote": b'topic,example,reply\na,b,"Open\nc,d,e\n',
    "#REF!": b"topic,example,reply\na,b,#REF!\n",
    "not plain text": b"topic,example,reply\na,b\0,c\n",
    "old or password-protected": b"\xd0\xcf\x11\xe0",
    "not an xlsx workbook": WORKBOOK[:500],
    "row 2: the spreadsheet has made a date": as_xlsx([HEADER, ["a", "b", datetime.date(2020, 1, 2)]]),
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "table"

    def cells(data):
        path.write_bytes(data)
        return [[row.cells[name] for name in HEADER] for row in read_table(path, COLUMNS)]

    return cells


@pytest.mark.parametrize("form", SAVED)
def test_every_usual_form_gives_the_same_rows(read, form):
    assert read(SAVED[form]) == ROWS


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(read, cause):
    with pytest.raises(ForesayError, match=cause):
        read(REFUSED[cause])


@pytest.mark.parametrize("text", ["→ H₂O", "5 Ω, 3 µA", "x² ≈ √3", "疯舵劲控" * 3])
def test_symbols_in_utf_8_are_not_taken_for_another_encoding(read, text):
    assert read(as_csv([HEADER, ["a", text, text]])) == [["a", text, text]]


def test_numbers_read_as_they_are_shown(read):
    assert read(as_xlsx([HEADER, [1, 0, 0.1 + 0.2]])) == [["1", "0", "0.3"]]


def styled_rows(count):
    rows = b"".join(b'<row r="%d"><c r="A%d" s="0"/></row>' % (at, at) for at in range(4, count + 4))
    return with_sheet_xml(WORKBOOK, b"</sheetData>", rows + b"</sheetData>")


def test_some_styled_empty_rows_are_skipped(read):
    assert read(styled_rows(1000)) == ROWS


@pytest.mark.parametrize(
    "make",
    [
        lambda: styled_rows(1_000_000),
        lambda: as_csv(TABLE) + b",,\n" * MAX_ROWS,
        lambda: b"a" * (MAX_BYTES + 1),
    ],
    ids=["styled rows", "csv rows", "bytes"],
)
def test_a_table_past_a_limit_is_refused_quickly(read, make):
    data, start = make(), time.process_time()
    with pytest.raises(ForesayError, match="limit"):
        read(data)
    assert time.process_time() - start < 3


def assert_read_or_refused(read, data):
    try:
        rows = read(data)
    except ForesayError:
        return
    assert all(any(row) for row in rows)


@quick
@given(st.binary(max_size=60) | st.text('ab,;"\t\r\n é', max_size=60).map(str.encode))
def test_any_text_is_read_or_refused(read, body):
    assert_read_or_refused(read, b"topic,example,reply\n" + body)


@quick
@given(st.integers(0, len(WORKBOOK) - 1), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_is_read_or_refused(read, at, damage):
    assert_read_or_refused(read, WORKBOOK[:at] + damage + WORKBOOK[at + len(damage) :])
