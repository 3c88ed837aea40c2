"""The challenge's measures. Each takes the true shares of NB, PB and B and the predicted ones, a row a turn."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from foresay.models.detector import NB, B
from foresay.models.encoder import Floats

# Columns are the classes that each way of merging leaves.
MERGES = {
    "O,T,X": np.eye(3),
    "O,T+X": np.array([[1, 0], [0, 1], [0, 1]]),
    "O+T,X": np.array([[1, 0], [1, 0], [0, 1]]),
}

Flags = NDArray[np.bool_]


class Ratio(NamedTuple):
    """A measure as what each turn adds above and below the line, so that turns can be resampled cheaply."""

    above: NDArray[Any]
    below: NDArray[Any]

    @property
    def value(self) -> float:
        return float(self.above.sum() / max(self.below.sum(), 1))


def plurality(shares: Floats) -> NDArray[np.intp]:
    """Ties go to NB, then PB."""
    return np.asarray(shares.round(6).argmax(axis=1))


def divergences(truth: Floats, predicted: Floats) -> NDArray[np.float64]:
    """Each row's Jensen-Shannon divergence, in bits, with no root."""
    middle = (truth + predicted) / 2
    terms = [
        each * np.log2(np.maximum(each, 1e-12) / np.maximum(middle, 1e-12)) for each in (truth, predicted)
    ]
    return np.asarray((terms[0] + terms[1]).sum(axis=1) / 2, float)


def flag_ratios(truth: Flags, predicted: Flags) -> dict[str, Ratio]:
    hits = truth & predicted
    return {
        "accuracy": _mean(truth == predicted),
        "precision": Ratio(hits, predicted),
        "recall": Ratio(hits, truth),
        "F1": Ratio(2 * hits, truth.astype(int) + predicted),
    }


def dbdc_ratios(truth: Floats, predicted: Floats) -> dict[str, Ratio]:
    true, given = plurality(truth), plurality(predicted)
    found = {"accuracy": _mean(true == given)}
    for name, flags in (("X", (true == B, given == B)), ("T+X", (true != NB, given != NB))):
        ratios = flag_ratios(*flags)
        found |= {f"{measure} ({name})": ratios[measure] for measure in ("precision", "recall", "F1")}
    for name, merge in MERGES.items():
        found[f"JSD ({name})"] = _mean(divergences(truth @ merge, predicted @ merge))
        found[f"MSE ({name})"] = _mean(np.square((truth - predicted) @ merge).mean(axis=1))
    return found


def dbdc_metrics(truth: Floats, predicted: Floats) -> dict[str, float]:
    return {name: ratio.value for name, ratio in dbdc_ratios(truth, predicted).items()}


def _mean(values: NDArray[Any]) -> Ratio:
    return Ratio(values, np.ones(len(values)))
