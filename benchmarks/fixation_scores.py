"""Sample-by-sample agreement between detected fixations and a trial's labels."""

import numpy as np

from benchmarks.gaze_data import BLINK, FIXATION, PURSUIT, Trial
from foresay.events import Fixation
from foresay.sensors.gaze.fixations import FixationDetector
from foresay.sensors.gaze.motion import TUNED, Tuning

SHORT_LOSS_S = 0.1  # What I2MC interpolates over.


def detect(trial: Trial, tuning: Tuning = TUNED) -> list[Fixation]:
    detector = FixationDetector(trial.screen, tuning)
    return detector.push(*trial.samples) + detector.finish()


def covered(t: np.ndarray, fixations: list[Fixation]) -> np.ndarray:
    inside = np.zeros(len(t), dtype=bool)
    for each in fixations:
        inside[np.searchsorted(t, each.start) : np.searchsorted(t, each.end, "right")] = True
    return inside


def confusion(trial: Trial, fixations: list[Fixation], scoring: str = "spanned") -> np.ndarray:
    """Counts by coder, label and verdict. docs/fixations.md explains the ways of scoring."""
    t, x, _ = trial.samples
    found, valid = covered(t, fixations), np.isfinite(x)
    tables = []
    for labels in trial.labels:
        scored = np.ones_like(valid)
        truth = labels == FIXATION
        if scoring == "spanned":
            truth = _spanning_short_losses(t, valid, truth)
        elif scoring == "skipped":
            scored = valid | (labels == BLINK)
        elif scoring == "looking":
            truth = _spanning_short_losses(t, valid, truth | (labels == PURSUIT))
        tables.append(np.bincount(2 * truth[scored] + found[scored], minlength=4).reshape(2, 2))
    return np.array(tables)


def kappa(tables: np.ndarray) -> float:
    """Cohen's kappa, averaged over the coders."""
    shares = tables / tables.sum(axis=(1, 2), keepdims=True)
    chance = (shares.sum(axis=1) * shares.sum(axis=2)).sum(axis=1)
    return float(np.mean((shares.trace(axis1=1, axis2=2) - chance) / (1 - chance)))


def _spanning_short_losses(t: np.ndarray, valid: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """A lost sample stays a fixation only in a short loss with the same fixation on both sides."""
    seen = np.flatnonzero(valid)
    after = np.searchsorted(seen, np.arange(len(t))).clip(1, len(seen) - 1)
    left, right = seen[after - 1], seen[after]
    breaks = np.cumsum(~truth)
    inside = (t[left] < t) & (t < t[right]) & truth[left] & (breaks[left] == breaks[right])
    return truth & (valid | (inside & (t[right] - t[left] <= SHORT_LOSS_S)))
