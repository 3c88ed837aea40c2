"""The challenge's measures. Each takes the true shares of NB, PB and B and the predicted ones, a row a turn."""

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


def precision_recall_f1(truth: Flags, predicted: Flags) -> tuple[float, float, float]:
    hits, flagged, real = int((truth & predicted).sum()), int(predicted.sum()), int(truth.sum())
    return hits / max(flagged, 1), hits / max(real, 1), 2 * hits / max(flagged + real, 1)


def dbdc_metrics(truth: Floats, predicted: Floats) -> dict[str, float]:
    true, given = plurality(truth), plurality(predicted)
    found = {"accuracy": float((true == given).mean())}
    for name, flags in (("X", (true == B, given == B)), ("T+X", (true != NB, given != NB))):
        scores = zip(("precision", "recall", "F1"), precision_recall_f1(*flags), strict=True)
        found |= {f"{measure} ({name})": value for measure, value in scores}
    for name, merge in MERGES.items():
        found[f"JSD ({name})"] = float(divergences(truth @ merge, predicted @ merge).mean())
        found[f"MSE ({name})"] = float(np.square((truth - predicted) @ merge).mean())
    return found
