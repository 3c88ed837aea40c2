"""The presenter's overlay: why the agent said what it did."""

from foresay.events import Considered, Insight
from foresay.game.art.lettering import wrap
from foresay.game.art.pen import GOLD, WHITE, Pen
from foresay.game.editor import printable
from foresay.sim.island.layout import Box

GAZE = "#ff4fa3"
MAX_ROWS = 8
_ROW, _HEADER = 28, 58
LIVE = Box(0, 0, 376, _HEADER)
_DIM = "#aebdd6"


def sheet_box(insight: Insight | None) -> Box:
    height = _HEADER + _ROW * min(len(insight.candidates) if insight else 0, MAX_ROWS) + 6
    return Box(10, 710 - height, 940, height)


def live(pen: Pen, facts: tuple[str, str]) -> None:
    """The part of the sheet that changes as the eyes move."""
    _fact(pen, "DIALOGUE STATE", facts[0], 18, 130)
    _fact(pen, "LOOKING AT", facts[1], 170, 180, GAZE)


def sheet(pen: Pen, insight: Insight | None) -> None:
    box = sheet_box(insight)
    pen.box("#101a2c", *box, 14)
    pen = pen.at(box.x, box.y)
    if insight is None:
        _fact(pen, "LAST DECISION", "none yet: ask Pip something", 380, 400)
        return
    ranked = sorted(insight.candidates, key=lambda candidate: (not candidate.spoken, candidate.p_breakdown))
    did = "spoke" if insight.utterance else "kept silent"
    _fact(pen, "LAST DECISION", did, 380, 110)
    _fact(pen, "GAZE THEN", insight.looked_at or "nothing", 504, 176)
    count = f"{MAX_ROWS} of {len(ranked)}" if len(ranked) > MAX_ROWS else str(len(ranked))
    _fact(pen, "CANDIDATES, BY BREAKDOWN RISK", count, 700, 200)
    for index, candidate in enumerate(ranked[:MAX_ROWS]):
        _row(pen.at(0, _HEADER + _ROW * index), candidate)


def _fact(pen: Pen, heading: str, value: str, x: float, width: float, color: str = WHITE) -> None:
    pen.text(heading, x, 18, 12, _DIM)
    pen.text(_cut(value, 18, width), x, 40, 18, color)


def _row(pen: Pen, candidate: Considered) -> None:
    risk = min(max(candidate.p_breakdown, 0), 1)
    color = "#5fe08a" if risk < 0.3 else GOLD if risk < 0.5 else "#ff7b6e"
    if candidate.spoken:
        pen.box("#2c4670", 8, 0, 924, _ROW - 2, 8)
        pen.text("SPOKEN", 922, 13, 12, GOLD, 1)
    pen.box("#46567a", 18, 8, 60, 10, 5)
    pen.box(color, 18, 8, max(60 * risk, 4), 10, 5)
    pen.text(f"{risk:.0%}", 126, 13, 16, color, 1)
    pen.text(_cut(candidate.topic or candidate.move, 13, 150), 140, 13, 13, _DIM)
    pen.text(_cut(candidate.text, 15, 530), 310, 13, 15, WHITE)


def _cut(text: str, size: float, width: float) -> str:
    first, *rest = wrap(printable(text), size, width)
    return f"{first.rstrip()}..." if rest else first


def gaze_ring(pen: Pen) -> None:
    pen.dot(GAZE + "40", 0, 0, 24)
    pen.frame(WHITE, -26, -26, 52, 52, 26, 7)
    pen.frame(GAZE, -24.5, -24.5, 49, 49, 24.5, 4)
    pen.dot(GAZE, 0, 0, 3, WHITE)
