"""Closer looks at a few detectors: precision against recall, calibration, and the worst errors."""

import functools
from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from foresay.models.detector import p_breakdown
from foresay.models.encoder import Floats
from foresay.study.detection.utterances import Group
from foresay.study.report.parts import Cell, Estimate, Figure, Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

CALIBRATION_BINS = 10
WORST = 8  # Of each kind of error.
QUOTED_CHARS = 300


def curves(group: Group, scores: Mapping[str, Floats]) -> list[Figure]:
    risks = {name: p_breakdown(each[group.members]) for name, each in scores.items()}
    precision_recall = Figure(
        "Precision and recall",
        functools.partial(_precision_recall, group, risks),
        "As the threshold moves. The dashed line is the share of breakdowns, which guessing would reach.",
    )
    calibration = Figure(
        "Calibration",
        functools.partial(_calibration, group, risks),
        "Each point is a tenth of the utterances. Below the dashed line, the risk is overstated.",
    )
    return [precision_recall, calibration] if group.breakdown.any() else [calibration]


def differences(title: str, label: str, changes: Mapping[str, Estimate | float]) -> Figure:
    def draw(axes: "Axes") -> None:
        for at, change in enumerate(changes.values()):
            value, low, high = 100 * np.broadcast_to(change, 3)
            axes.plot([low, high], [at, at], [value], [at], "o", color="#0072b2")
        axes.axvline(0, color="grey", linestyle="--")
        axes.set_yticks(range(len(changes)), list(changes))
        axes.set(xlabel=label, ylim=(len(changes) - 0.5, -0.5))

    return Figure(title, draw, "With 95% intervals, paired by student.")


def worst_errors(group: Group, name: str, probabilities: Floats) -> Table:
    risk, truth = p_breakdown(probabilities[group.members]), p_breakdown(group.truth)
    wrong = ~group.binary(probabilities)["accuracy"].above
    order = np.argsort(-np.abs(risk - truth), kind="stable")
    rows: list[list[Cell]] = []
    for error, chosen in (("missed", wrong & group.breakdown), ("false alarm", wrong & ~group.breakdown)):
        for at in order[chosen[order]][:WORST]:
            each = group.utterances.each[group.members[at]]
            place = f"{group.utterances.conversations[each.conversation].id}, {each.name}"
            quotes = [_cut(each.line) or "(nothing)", _cut(each.text)]
            rows.append([error, *quotes, float(truth[at]), float(risk[at]), place])
    header = ("Error", "The student said", "The agent said", "Label", "Risk", "Where")
    note = f"Of {name}. Label is the share of PB and B."
    return Table("Worst errors", header, rows, note, digits=2, private=True)


def _cut(text: str) -> str:
    return text if len(text) <= QUOTED_CHARS else text[:QUOTED_CHARS] + "…"


def _precision_recall(group: Group, risks: Mapping[str, Floats], axes: "Axes") -> None:
    from sklearn.metrics import average_precision_score, precision_recall_curve

    for name, risk in risks.items():
        precision, recall, _ = precision_recall_curve(group.breakdown, risk)
        average = average_precision_score(group.breakdown, risk)
        axes.step(recall, precision, where="post", label=f"{name}: AP {average:.2f}")
    axes.axhline(float(group.breakdown.mean()), color="grey", linestyle="--")
    axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
    axes.legend()


def _calibration(group: Group, risks: Mapping[str, Floats], axes: "Axes") -> None:
    truth = p_breakdown(group.truth)
    for name, risk in risks.items():
        bins = np.array_split(np.argsort(risk, kind="stable"), min(CALIBRATION_BINS, len(risk)))
        axes.plot(
            [risk[each].mean() for each in bins], [truth[each].mean() for each in bins], ".-", label=name
        )
    axes.plot([0, 1], [0, 1], color="grey", linestyle="--")
    axes.set(xlabel="Predicted risk", ylabel="Share labelled PB or B", xlim=(0, 1), ylim=(0, 1.02))
    axes.legend()
