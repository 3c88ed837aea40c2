"""Gaze with a label for every sample: Lund's recordings, simulated ones, and worse copies of either."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.io import loadmat
from scipy.signal import lfilter

from foresay.sensors.gaze.screen import DESKTOP, Screen

FIXATION, SACCADE, OSCILLATION, PURSUIT, BLINK = 1, 2, 3, 4, 5  # Lund's codes.
LUND_SCREEN = Screen(width_cm=38, height_cm=30, distance_cm=67)
LUND_PIXELS = (1024, 768)
MEAN_BURST_S = 0.06
SIMULATED_HZ = 600


@dataclass(frozen=True)
class Trial:
    participant: str
    screen: Screen
    samples: np.ndarray  # Rows of t, x and y.
    labels: np.ndarray  # A row a coder.


def read_lund(folder: Path) -> list[Trial]:
    trials = []
    for path in sorted(folder.glob("*_MN.mat")):
        paths = path, path.with_name(path.name.replace("_MN.", "_RA."))
        coded = [loadmat(each, simplify_cells=True)["ETdata"]["pos"] for each in paths]
        count = min(map(len, coded))  # Some files end in rows of padding.
        rows = coded[0][:count]
        hz = 200 if np.median(np.diff(rows[:, 0])) > 4000 else 500  # The dots have no stamps.
        xy = np.where((rows[:, 3:5] == 0).all(axis=1, keepdims=True), np.nan, rows[:, 3:5] / LUND_PIXELS)
        labels = np.array([each[:count, 5] for each in coded])
        trials.append(Trial(path.name[:4], LUND_SCREEN, np.array([np.arange(count) / hz, *xy.T]), labels))
    return trials


def degrade(trial: Trial, hz: float, noise_deg: float, lost: float, rng: np.random.Generator) -> Trial:
    """Takes the nearest sample at each new time, adds white noise to each axis, and loses samples in bursts."""
    times = trial.samples[0]
    t = np.arange(0, times[-1], 1 / hz)
    nearest = np.rint(np.interp(t, times, np.arange(len(times)))).astype(int)
    xy = trial.samples[1:, nearest] + (rng.normal(0, noise_deg, (len(t), 2)) / trial.screen.degrees).T
    gone = np.zeros(len(t), dtype=bool)
    while gone.mean() < lost:
        first = rng.integers(len(t))
        gone[first : first + rng.geometric(1 / (MEAN_BURST_S * hz))] = True
    xy[:, gone] = np.nan
    return replace(trial, samples=np.array([t, *xy]), labels=trial.labels[:, nearest])


def unsteady(trial: Trial, noise_deg: float, rng: np.random.Generator) -> Trial:
    """Adds noise as a restless child gives it: correlated, waxing and waning, and with wild samples."""
    t = trial.samples[0]
    noise = lfilter([0.8], [1, -0.6], rng.normal(0, noise_deg, (2, len(t))))
    noise *= np.exp(0.6 * np.sin(2 * t + rng.uniform(0, 7)))
    noise += (rng.random(len(t)) < 0.01) * rng.normal(0, 3, noise.shape)
    return replace(trial, samples=np.array([t, *(trial.samples[1:] + (noise.T / trial.screen.degrees).T)]))


def simulate(seconds: float, rng: np.random.Generator, pursuit_deg_s: float = 0) -> Trial:
    """Drifting fixations or pursuit, main-sequence saccades that wobble as they land, and blinks."""
    here, parts = 0j, []
    while sum(len(path) for path, _ in parts) < seconds * SIMULATED_HZ:
        t = _times(np.clip(rng.lognormal(np.log(0.6 if pursuit_deg_s else 0.25), 0.5), 0.08, 2))
        path = here + (pursuit_deg_s or rng.uniform(0, 1.5)) * _heading(here, rng) * t
        parts.append((path, PURSUIT if pursuit_deg_s else FIXATION))
        parts += _blink(path[-1], rng) if rng.random() < 0.07 else _saccade(path[-1], rng)
        here = parts[-1][0][-1]
    degrees = np.concatenate([path for path, _ in parts])
    xy = (np.array([degrees.real, degrees.imag]).T + rng.normal(0, 0.02, (len(degrees), 2))) / DESKTOP.degrees
    labels = np.concatenate([np.full(len(path), label) for path, label in parts])
    return Trial(
        "simulated", DESKTOP, np.array([np.arange(len(xy)) / SIMULATED_HZ, *(xy.T + 0.5)]), labels[None]
    )


def _saccade(here: complex, rng: np.random.Generator) -> list[tuple[np.ndarray, int]]:
    size = np.clip(rng.lognormal(np.log(3.5), 0.8), 0.4, 18)
    heading = _heading(here, rng)
    t = _times(0.021 + 0.0022 * size)
    u = t / t[-1]
    flight = here + size * heading * u**3 * (10 - 15 * u + 6 * u**2)
    t = _times(rng.uniform(0.004, 0.035))
    wobble = min(0.15 * size, 0.6) * t[-1] / 0.035 * np.sin(2 * np.pi * t / t[-1]) * np.exp(-t / t[-1])
    return [(flight, SACCADE), (flight[-1] - heading * wobble, OSCILLATION)]


def _blink(here: complex, rng: np.random.Generator) -> list[tuple[np.ndarray, int]]:
    """The lid drags the measured position down, hides the pupil, and lets go more slowly."""
    closing, opening = (here + 4j * (_times(s) / s) ** 2 for s in (0.04, 0.08))
    shut = _times(rng.uniform(0.06, 0.25)) * complex(np.nan, np.nan)
    return [(np.concatenate([closing, shut, opening[::-1]]), BLINK)]


def _heading(here: complex, rng: np.random.Generator) -> complex:
    """Any direction, but more often back towards the middle of the screen."""
    direction = complex(*rng.normal(size=2)) - here / 4
    return direction / abs(direction)


def _times(seconds: float) -> np.ndarray:
    return np.arange(1, round(seconds * SIMULATED_HZ) + 1) / SIMULATED_HZ
