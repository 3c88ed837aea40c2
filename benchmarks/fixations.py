"""Prints the tables of docs/fixations.md: python benchmarks/fixations.py LUND_FOLDER"""

import argparse
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))  # The tests import these modules by the same names.

from benchmarks.fixation_scores import confusion, covered, detect, kappa
from benchmarks.gaze_data import PURSUIT, Trial, degrade, read_lund, simulate, unsteady
from foresay.sensors.gaze.fixations import FixationDetector
from foresay.sensors.gaze.motion import Tuning

CANDIDATES = [Tuning(*values) for values in product((10, 20, 30), (10, 20), (0.02, 0.03, 0.04))]
# Hz, degrees of noise, share lost.
CONDITIONS = [
    (hz, *harm) for hz in (300, 60) for harm in [(0, 0), (0.25, 0), (0.5, 0), (0, 0.25), (0.5, 0.25)]
]
SCORINGS = ("spanned", "skipped", "original", "looking")
OBJECT_RADIUS_DEG = 1.0


def choose(trials: list[Trial]) -> tuple[Tuning, dict[str, Tuning]]:
    """The best candidate for everyone, and for each participant the best for all the others."""
    tables = np.array([[confusion(each, detect(each, tuning)) for each in trials] for tuning in CANDIDATES])
    names = np.array([each.participant for each in trials])

    def best(without: str) -> Tuning:
        return CANDIDATES[np.argmax([kappa(each) for each in tables[:, names != without].sum(axis=1)])]

    return best(""), {name: best(name) for name in names}


def agreement(name: str, trials: list[Trial], tunings: list[Tuning]) -> None:
    found = [(trial, detect(trial, tuning)) for trial, tuning in zip(trials, tunings, strict=True)]
    scores = [kappa(sum(confusion(*each, scoring) for each in found)) for scoring in SCORINGS]
    row(name, *(f"{score:.3f}" for score in scores))


def pursuit(name: str, trials: list[Trial], clean: list[Trial], tunings: list[Tuning]) -> None:
    """Of the samples labelled pursuit: those in a fixation, and those whose true gaze is also near its centre."""
    counts = np.zeros(3)
    for trial, truth, tuning in zip(trials, clean, tunings, strict=True):
        t, fixations = trial.samples[0], detect(trial, tuning)
        near = np.zeros(len(t), dtype=bool)
        for each in fixations:
            offset = (truth.samples[1:].T - (each.x, each.y)) * trial.screen.degrees
            near |= covered(t, [each]) & (np.hypot(*offset.T) <= OBJECT_RADIUS_DEG)
        following = trial.labels == PURSUIT
        counts += following.sum(), (following & covered(t, fixations)).sum(), (following & near).sum()
    row(name, *(f"{count / counts[0]:.0%}" for count in counts[1:]))


def speed(trial: Trial, hz: int, rng: np.random.Generator) -> None:
    samples = degrade(trial, hz, 0.5, 0.25, rng).samples
    seconds = samples[0, -1]
    chunks = np.array_split(samples, round(seconds / 0.05), axis=1)
    whole, live = (min(cpu_s(each) for _ in range(3)) for each in ([samples], chunks))
    row(
        f"{hz} Hz",
        f"{seconds / whole:,.0f}",
        f"{live / len(chunks) * 1e6:.0f}",
        f"{120 * live / seconds:.0%}",
    )


def cpu_s(chunks: list[np.ndarray]) -> float:
    detector, started = FixationDetector(), time.process_time()
    for chunk in chunks:
        detector.push(*chunk)
    return time.process_time() - started


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds img, dots and video")
    folder = parser.parse_args().folder
    images, dots, video = (read_lund(folder / kind) for kind in ("img", "dots", "video"))
    if not (images and dots and video):
        parser.error(f"{folder} must hold Lund's .mat files in the folders img, dots and video.")
    overall, held_out = choose(images)
    print(f"Best for all: {overall}\nChosen without each participant: {Counter(held_out.values())}")

    def tunings(trials: list[Trial]) -> list[Tuning]:
        return [held_out.get(each.participant, overall) for each in trials]

    rng = np.random.default_rng(0)
    header("Lund's images", *(scoring.capitalize() for scoring in SCORINGS))
    agreement("As recorded", images, tunings(images))
    for hz, noise, lost in CONDITIONS:
        worse = [degrade(each, hz, noise, lost, rng) for each in images]
        agreement(f"{hz} Hz, {noise}°, {lost:.0%} lost", worse, tunings(images))

    simulated = simulate(120, np.random.default_rng(1))
    header("Simulated", *(scoring.capitalize() for scoring in SCORINGS))
    for hz, noise, lost in [(2000, 0.05, 0), (300, 0.5, 0.25), (300, 1.0, 0.25), (30, 0.05, 0)]:
        agreement(
            f"{hz} Hz, {noise}°, {lost:.0%} lost", [degrade(simulated, hz, noise, lost, rng)], [overall]
        )
    restless = unsteady(degrade(simulated, 300, 0, 0.25, rng), 0.35, rng)
    agreement("300 Hz, unsteady noise, 25% lost", [restless], [overall])

    header("Lund's pursuit", "In a fixation", f"And within {OBJECT_RADIUS_DEG:g}° of it")
    for name, trials in ("Dots", dots), ("Video", video):
        pursuit(f"{name}, as recorded", trials, trials, tunings(trials))
        for hz in 300, 60:
            noisy, clean = ([degrade(each, hz, noise, 0, rng) for each in trials] for noise in (0.5, 0))
            pursuit(f"{name}, {hz} Hz, 0.5°", noisy, clean, tunings(trials))

    header("Rate", "Times real time, in one push", "µs a push of 50 ms", "Share of a core for 120 seats")
    for hz in 60, 300, 2000:
        speed(simulated, hz, rng)


if __name__ == "__main__":
    main()
