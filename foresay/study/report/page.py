"""A report as one HTML file that asks for nothing from anywhere."""

import base64
import importlib.util
import io
import itertools
import warnings
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from foresay.errors import ForesayError
from foresay.study.report.parts import Cell, Figure, Report, Section, Table

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; max-width: 66rem; margin: 2rem auto;
  padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 2px solid #0072b2 }
h3 { font-size: 1rem; margin: 1.6rem 0 .3rem }
p { max-width: 50rem }
.note, small { color: #566070; font-size: .85rem }
.note { margin: .3rem 0 }
small { white-space: nowrap }
.table { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .7rem; text-align: right; vertical-align: top; border-bottom: 1px solid #dde2e8 }
th { border-bottom-color: #1c2430 }
.text { text-align: left; overflow-wrap: break-word; max-width: 24rem }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 0 2rem }
figure { margin: 0 }
img { width: 100% }
"""
PLOT_STYLE: dict[Any, Any] = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.alpha": 0.3,
    "legend.fontsize": "small",
    "svg.hashsalt": "foresay",  # The same findings give the same bytes.
    "text.parse_math": False,  # A label may be a user's, with dollar signs in it.
}
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")  # Okabe and Ito's.


def check_page(path: Path) -> None:
    """For before a long run, so that its findings are not lost at the end."""
    if not importlib.util.find_spec("matplotlib"):
        raise ForesayError('A report needs matplotlib. In a clone of Foresay, run: pip install ".[train]"')
    if path.is_dir() or path.suffix.lower() not in (".html", ".htm"):
        raise ForesayError(f"The report is to go in {path}. Name a file that ends in .html.")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)


def write_page(path: Path, report: Report) -> None:
    """Only its owner can read the file, since it may quote students."""
    check_page(path)
    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(report.title)}</title><style>{STYLE}</style><h1>{escape(report.title)}</h1>",
        *(line for section in report.sections for line in _section(section)),
        "</html>\n",
    ]
    path.touch(0o600)
    path.chmod(0o600)
    path.write_text("\n".join(lines), "utf-8", errors="replace")


def _section(section: Section) -> Iterator[str]:
    yield f"<h2>{escape(section.title)}</h2>"
    for are_figures, parts in itertools.groupby(section.parts, lambda part: isinstance(part, Figure)):
        html = "\n".join(map(_part, parts))
        yield f'<div class="figures">{html}</div>' if are_figures else html


def _part(part: str | Table | Figure) -> str:
    if isinstance(part, str):
        return f"<p>{escape(part)}</p>"
    title = f"<h3>{escape(part.title)}</h3>"
    note = f'<p class="note">{escape(part.note)}</p>' if part.note else ""
    if isinstance(part, Table):
        return title + _table(part) + note
    image = f'<img alt="{escape(part.title)}" src="data:image/svg+xml;base64,{_drawn(part)}">'
    return f"<figure>{title}{image}{note}</figure>"


def _table(table: Table) -> str:
    classes = [' class="text"' * table.is_text(column) for column in range(len(table.header))]

    def cell(tag: str, column: int, content: Cell) -> str:
        text, interval = table.shown(content)
        small = f" <small>{interval}</small>" if interval else ""
        return f"<{tag}{classes[column]}>{escape(text)}{small}</{tag}>"

    rows = [("th", table.header), *(("td", row) for row in table.rows)]
    html = (f"<tr>{''.join(cell(tag, *each) for each in enumerate(row))}</tr>" for tag, row in rows)
    return '<div class="table"><table>' + "\n".join(html) + "</table></div>"


def _drawn(figure: Figure) -> str:
    import matplotlib.figure

    svg = io.BytesIO()
    with matplotlib.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        matplotlib.rcParams.update(PLOT_STYLE)
        canvas = matplotlib.figure.Figure((5.6, 3.8), layout="constrained")
        axes = canvas.add_subplot()
        axes.set_prop_cycle(color=COLOURS)
        figure.draw(axes)
        canvas.savefig(svg, format="svg", metadata={"Date": None})
    return base64.b64encode(svg.getvalue()).decode()
