"""The study of Min et al. on any labelled corpus, and the scoring of a trained model."""

from foresay.study.detection.held_out import evaluate_model
from foresay.study.detection.study import evaluate

__all__ = ["evaluate", "evaluate_model"]
