"""A picture of a recording: where gaze fell on the screen, and x and y over time."""

import importlib.util
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from foresay.errors import ForesayError
from foresay.events import Fixation
from foresay.sensors.gaze.formats import Recording
from foresay.sensors.gaze.formats.quality import Quality
from foresay.sensors.gaze.profiles import OFF_SCREEN_MARGIN, Floats
from foresay.sensors.gaze.screen import Screen

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SUFFIXES = (".png", ".svg", ".pdf")
MAX_DRAWN = 50_000  # Samples. More would be slower and look the same.
SAMPLE, FIXATION, LOST = "#8a94a0", "#0b62a4", "#d1495b"
LIMITS = (-OFF_SCREEN_MARGIN, 1 + OFF_SCREEN_MARGIN)


def check_plot(path: Path) -> None:
    if not importlib.util.find_spec("matplotlib"):
        raise ForesayError("--plot needs matplotlib. Install it with: pip install matplotlib")
    if path.suffix.lower() not in SUFFIXES:
        raise ForesayError(f"The plot is to go in {path}. Name a file that ends in {', '.join(SUFFIXES)}.")


def write_plot(path: Path, title: str, recording: Recording, quality: Quality, screen: Screen) -> None:
    from matplotlib.figure import Figure

    t, x, y = (each[:: 1 + quality.samples // MAX_DRAWN] for each in recording.gaze())
    figure = Figure((10, 9), layout="constrained")
    figure.suptitle(title, parse_math=False)
    on_screen, across, down = figure.subplots(3, height_ratios=(3, 1, 1))
    _draw_screen(on_screen, x, y, quality.fixations, screen)
    _draw_trace(across, "x", t, x, quality.fixations)
    _draw_trace(down, "y", t, y, quality.fixations)
    across.sharex(down)
    down.invert_yaxis()
    down.set_xlabel("seconds from the first sample")
    figure.legend(*down.get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(path, dpi=120)


def _draw_screen(axes: "Axes", x: Floats, y: Floats, fixations: list[Fixation], screen: Screen) -> None:
    axes.plot((0, 1, 1, 0, 0), (0, 0, 1, 1, 0), color="black", linewidth=1)
    axes.plot(x, y, ".", color=SAMPLE, markersize=1.5, alpha=0.5, rasterized=True)
    xs, ys = [each.x for each in fixations], [each.y for each in fixations]
    areas = [300 * min(each.end - each.start, 3) for each in fixations]
    axes.plot(xs, ys, color=FIXATION, linewidth=0.5, alpha=0.35)
    axes.scatter(xs, ys, areas, color=FIXATION, alpha=0.4, linewidths=0, zorder=3)
    axes.set(xlim=LIMITS, ylim=LIMITS[::-1], aspect=screen.height_cm / screen.width_cm)
    axes.set(xlabel="x, as a fraction of the screen", ylabel="y")
    axes.set_title("A circle's area is the fixation's duration, up to 3 s", fontsize="small")
    axes.spines[:].set_visible(False)


def _draw_trace(axes: "Axes", name: str, t: Floats, values: Floats, fixations: list[Fixation]) -> None:
    axes.plot(t, values, ".", color=SAMPLE, markersize=2, label="sample", rasterized=True)
    starts, ends = [each.start for each in fixations], [each.end for each in fixations]
    places = [getattr(each, name) for each in fixations]
    axes.hlines(places, starts, ends, color=FIXATION, linewidth=2.5, zorder=3, label="fixation")
    lost = t[np.isnan(values)]
    axes.plot(lost, np.full(len(lost), LIMITS[0] / 2), "|", color=LOST, label="lost", rasterized=True)
    axes.set(ylim=LIMITS, ylabel=name)
    axes.spines[["top", "right"]].set_visible(False)
