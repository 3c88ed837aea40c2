"""Averages samples into short bins with array operations, so that later work does not grow with the rate."""

import math

import numpy as np
from numpy.typing import NDArray

from foresay.sensors.gaze.screen import Screen

BINS_PER_S = 100
MAX_SCREENS = 100  # A position further out is a tracker's code for "lost".
# Positions are summed as whole numbers of these, so that no rounding depends on where a chunk ends.
UNITS_PER_SCREEN = 1e6

Bin = tuple[float, float, complex]  # The first and last stamps, and the mean position in degrees as x + iy.


class Binner:
    """For one clock. A stamp that runs backwards is read as the latest so far."""

    def __init__(self, screen: Screen) -> None:
        self._x_deg, self._y_deg = (degrees / UNITS_PER_SCREEN for degrees in screen.degrees)
        self._time = -math.inf
        self._filling: list[float] = []  # First and last stamps, sums of x and y, and count.

    @property
    def done_until(self) -> float:
        """Every bin still to come starts at this time or later."""
        return self._filling[0] if self._filling else self._time

    def push(self, samples: NDArray[np.float64]) -> list[Bin]:
        """Takes rows of t, x and y, which it overwrites, and returns the bins that are complete."""
        if not samples.size:
            return []
        times = samples[0]
        times[0] = max(times[0], self._time)
        np.maximum.accumulate(times, out=times)
        self._time = float(times[-1])
        sizes = np.abs(samples[1:])
        if not sizes.max() < MAX_SCREENS:
            samples = samples[:, sizes.max(axis=0) < MAX_SCREENS]
        columns = _sums(samples)
        if self._filling:
            _prepend(self._filling, columns)
        unfinished = columns[0] and _same_bin(columns[0][-1], self._time)
        self._filling = [column.pop() for column in columns] if unfinished else []
        return self._means(columns)

    def finish(self) -> list[Bin]:
        filling, self._filling = self._filling, []
        return self._means([[value] for value in filling])

    def _means(self, columns: list[list[float]]) -> list[Bin]:
        x_deg, y_deg = self._x_deg, self._y_deg
        return [(a, b, (x * x_deg + y * y_deg * 1j) / n) for a, b, x, y, n in zip(*columns, strict=True)]


def _sums(samples: NDArray[np.float64]) -> list[list[float]]:
    """Five columns with a row a bin: first and last stamps, sums of x and y, and count."""
    if not samples.size:
        return [[], [], [], [], []]
    times = samples[0]
    keys = np.floor(times * BINS_PER_S)
    edge = np.ones(len(keys) + 1, dtype=bool)
    np.not_equal(keys[1:], keys[:-1], out=edge[1:-1])
    edges = edge.nonzero()[0]
    firsts = edges[:-1]
    xs, ys = np.add.reduceat(np.rint(samples[1:] * UNITS_PER_SCREEN), firsts, axis=1).tolist()
    return [times[firsts].tolist(), times[edge[1:]].tolist(), xs, ys, (edges[1:] - firsts).tolist()]


def _prepend(row: list[float], columns: list[list[float]]) -> None:
    if columns[0] and _same_bin(row[0], columns[0][0]):
        columns[0][0] = row[0]
        for column, value in zip(columns[2:], row[2:], strict=True):
            column[0] += value
    else:
        for column, value in zip(columns, row, strict=True):
            column.insert(0, value)


def _same_bin(first: float, second: float) -> bool:
    return math.floor(first * BINS_PER_S) == math.floor(second * BINS_PER_S)
