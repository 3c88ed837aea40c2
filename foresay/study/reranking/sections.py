"""The study's results as the paper's figures and tables."""

from functools import partial
from typing import TYPE_CHECKING

from foresay.study.report.parts import Figure, Report, Section, Table
from foresay.study.reranking.results import CURVE_RERANKER, Results

if TYPE_CHECKING:
    from matplotlib.axes import Axes

OWN = "source's own order"
SHOWN_DEPTHS = (1, 3, 5)


def report_of(results: Results) -> Report:
    summary = (
        f"{results.contexts:,} contexts with {results.candidates:,} rated candidates. The source's own order is "
        f"{results.source}. Detector: {results.detector}. A candidate is correct if half or more of its labels are "
        f"NB. MAP@1 would be {results.chance:.3f} in a random order, and {results.ceiling:.3f} at best. "
        "Brackets are 95% intervals over contexts."
    )
    figures = [Figure("MAP over the top n (figures 1-3)", partial(_draw_map, results))]
    tables = [_precision(results), _labels(results), _words(results)]
    if results.curve:
        note = f"Reranked by {CURVE_RERANKER}. The band is the 95% interval."
        figures.append(Figure("Training size (figure 4)", partial(_draw_curve, results), note))
        points = [(point.labels, point.map_at_1) for point in results.curve]
        tables.append(Table("MAP@1 by training size", ("Labels", "MAP@1"), points))
    section = Section("Results", [summary, *results.notes, *figures, *tables])
    return Report(f"Reranking on {', '.join(results.data)}", [section])


def _named(reranker: str) -> str:
    return OWN if reranker == "none" else reranker


def _precision(results: Results) -> Table:
    depths = [n for n in SHOWN_DEPTHS if n <= len(results.rerankers["none"].map)]
    return Table(
        "Mean average precision",
        ("Reranker", *(f"MAP@{n}" for n in depths), "Gain in MAP@1"),
        [
            (_named(name), *(each.map[n - 1] for n in depths), "" if name == "none" else each.gain)
            for name, each in results.rerankers.items()
        ],
    )


def _labels(results: Results) -> Table:
    return Table(
        "Predicted labels (table 3)",
        ("Label", "Candidates", "Share, %", "Rated correct, %"),
        [
            (name, each.count, each.share, "" if each.correct is None else each.correct)
            for name, each in results.predicted.items()
        ],
        digits=1,
        percent=True,
    )


def _words(results: Results) -> Table:
    return Table(
        "Words in the top replies (table 4)",
        ("Reranker", "Tokens", "Types", "Change in tokens, %", "Change in types, %"),
        [
            (_named(name), each.tokens, each.types)
            + (("", "") if name == "none" else (each.tokens_change, each.types_change))
            for name, each in results.rerankers.items()
        ],
        digits=1,
        percent=True,
    )


def _draw_map(results: Results, axes: "Axes") -> None:
    for name, each in results.rerankers.items():
        depths, values = range(1, len(each.map) + 1), [estimate.value for estimate in each.map]
        if name == "none":
            axes.plot(depths, values, "k--", label=OWN)
        else:
            axes.plot(depths, values, marker="o", markersize=3, label=name)
    axes.set(xlabel="n", ylabel="MAP", xticks=depths)
    axes.legend(ncols=4, loc="upper center", bbox_to_anchor=(0.45, -0.15), frameon=False, columnspacing=1)


def _draw_curve(results: Results, axes: "Axes") -> None:
    labels = [point.labels for point in results.curve]
    values, lows, highs = zip(*(point.map_at_1 for point in results.curve), strict=True)
    axes.fill_between(labels, lows, highs, alpha=0.15)
    axes.plot(labels, values, marker="o", label=CURVE_RERANKER)
    axes.axhline(results.rerankers["none"].map[0].value, color="black", linestyle="--", label=OWN)
    axes.set(xlabel="Labels trained on", ylabel="MAP@1")
    axes.legend(ncols=2, loc="upper center", bbox_to_anchor=(0.5, -0.15), frameon=False)
