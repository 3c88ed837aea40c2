"""The presenter's overlay: why the agent said what it did."""

from foresay.events import Considered, Insight
from foresay.game.art.lettering import wrap
from foresay.game.art.pen import GOLD, WHITE, Pen
from foresay.game.editor import printable
from foresay.sim.island.layout import Box

GAZE = "#ff4fa3"
MAX_ROWS = 8
_ROW, _HEADER = 44, 62
_DIM = "#aebdd6"


def sheet_box(insight: Insight) -> Box:
    height = _HEADER + _ROW * min(len(insight.candidates), MAX_ROWS) + 8
    return Box(10, 710 - height, 940, height)


def sheet(pen: Pen, insight: Insight) -> None:
    box = sheet_box(insight)
    pen.box("#101a2cec", *box, 14)
    pen = pen.at(box.x, box.y)
    ranked = sorted(insight.candidates, key=lambda candidate: (not candidate.spoken, candidate.p_breakdown))
    hidden = len(ranked) - MAX_ROWS
    facts = {
        "DIALOGUE STATE": insight.state,
        "LOOKED AT": insight.looked_at or "nothing",
        "DECISION": "spoke" if insight.utterance else "kept silent",
        "CANDIDATES, BY BREAKDOWN RISK": f"{len(ranked)} ({hidden} riskier not shown)"
        if hidden > 0
        else str(len(ranked)),
    }
    for index, (heading, value) in enumerate(facts.items()):
        pen.text(heading, 18 + 220 * index, 18, 12, _DIM)
        pen.text(_cut(value, 18, 250 if index == 3 else 196), 18 + 220 * index, 40, 18, WHITE)
    for index, candidate in enumerate(ranked[:MAX_ROWS]):
        _row(pen.at(0, _HEADER + _ROW * index), candidate)


def _row(pen: Pen, candidate: Considered) -> None:
    risk = min(max(candidate.p_breakdown, 0), 1)
    color = "#5fe08a" if risk < 0.3 else GOLD if risk < 0.5 else "#ff7b6e"
    if candidate.spoken:
        pen.box("#2c4670", 8, 0, 924, _ROW - 2, 8)
        pen.text("SPOKEN", 920, 21, 13, GOLD, 1)
    pen.box("#46567a", 18, 15, 100, 12, 6)
    pen.box(color, 18, 15, max(100 * risk, 4), 12, 6)
    pen.text(f"{risk:.0%}", 170, 21, 17, color, 1)
    pen.text(_cut(candidate.text, 15, 650), 184, 13, 15, WHITE)
    pen.text(_cut(f"{candidate.move}   {candidate.topic or ''}", 12, 650), 184, 31, 12, _DIM)


def _cut(text: str, size: float, width: float) -> str:
    first, *rest = wrap(printable(text), size, width)
    return f"{first.rstrip()}..." if rest else first


def gaze_ring(pen: Pen) -> None:
    pen.dot(GAZE + "40", 0, 0, 24)
    pen.frame(GAZE, -24, -24, 48, 48, 24, 3)
    pen.dot(GAZE, 0, 0, 3)
