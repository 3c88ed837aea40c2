"""A report's paragraphs and tables on standard output."""

import rich.box
import rich.table
from rich.console import Console
from rich.text import Text

from foresay.study.report.parts import Report, Table

PIPED_WIDTH = 140


def print_report(report: Report) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = PIPED_WIDTH
    for section in report.sections:
        console.print(_plain(section.title, "bold underline"), end="\n\n")
        for part in section.parts:
            if isinstance(part, str):
                console.print(_plain(part), end="\n\n")
            elif isinstance(part, Table) and not part.private:
                console.print(_plain(part.title, "bold"))
                console.print(_table(part))
                console.print(_plain(part.note, "dim"), end="\n\n" if part.note else "\n")


def _table(table: Table) -> rich.table.Table:
    shown = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, name in enumerate(table.header):
        shown.add_column(_plain(name), justify="left" if table.is_text(column) else "right", overflow="fold")
    for row in table.rows:
        shown.add_row(*(_plain(" ".join(table.shown(cell)).strip()) for cell in row))
    return shown


def _plain(text: str, style: str = "") -> Text:
    """Names come from the data, so neither markup nor a terminal's codes may pass."""
    return Text("".join(each if each.isprintable() else " " for each in text), style)
