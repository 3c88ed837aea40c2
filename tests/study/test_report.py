"""One report, shown three ways."""

import re
import sys

import pytest

from foresay.errors import ForesayError
from foresay.study.report.page import write_page
from foresay.study.report.parts import Estimate, Figure, Report, Section, Table
from foresay.study.report.terminal import print_report

MARKUP = '<b>"[/red]$x^$\x1b[2J'
SCORES = Table(
    "Scores", (MARKUP, "accuracy"), [[MARKUP, Estimate(0.5, -0.00001, 0.75)]], MARKUP, 1, percent=True
)
QUOTES = Table("Quotes", ("Line",), [["a student's secret"]], private=True)
REPORT = Report(
    MARKUP, [Section(MARKUP, [MARKUP, SCORES, QUOTES, Figure(MARKUP, lambda axes: axes.set_title("$x^$"))])]
)


def test_the_page_is_escaped_self_contained_and_private(tmp_path):
    path = tmp_path / "report.html"
    path.write_text("an older one, which anyone could read")
    write_page(path, REPORT)
    page = path.read_text("utf-8")
    assert "<b>" not in page and "&lt;b&gt;&quot;" in page and "secret" in page
    assert re.findall(r'(?:src|href)="(\w*)', page) == ["data"]
    assert sys.platform == "win32" or path.stat().st_mode & 0o777 == 0o600


def test_a_page_does_not_replace_some_other_file(tmp_path):
    with pytest.raises(ForesayError, match=r"\.html"):
        write_page(tmp_path / "labels.csv", REPORT)


def test_the_terminal_and_json_quote_nobody(capsys):
    print_report(REPORT)
    out = capsys.readouterr().out
    assert "50.0 [0.0, 75.0]" in out and "[/red]" in out and "\x1b[2J" not in out and "secret" not in out
    row = {MARKUP: MARKUP, "accuracy": {"value": 0.5, "low": -0.00001, "high": 0.75}}
    assert REPORT.to_json() == {MARKUP: {"notes": [MARKUP], "Scores": [row]}}
