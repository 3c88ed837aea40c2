"""Training a model on a labelled corpus, and scoring another with it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed

from foresay.errors import ForesayError
from foresay.models import folder
from foresay.models.detector import Detector, Ensemble, Fitted, score_dialogue
from foresay.models.dialogues import Dialogue, Job, Rows
from foresay.models.encoder import Encoder, Floats
from foresay.models.folder import Card, Model, Pinned
from foresay.models.inputs import Inputs, InputSpec
from foresay.models.kinds import KINDS
from foresay.models.rerankers import Regression, fit_regression
from foresay.models.word_vectors import WordVectors
from foresay.study.corpus.conversation import Conversation
from foresay.study.corpus.loading import Corpus
from foresay.study.folds import assign_folds
from foresay.study.metrics import dbdc_metrics
from foresay.study.progress import Progress, silent

ENSEMBLE = ("lstm", "trees", "kernel")
HELD_OUT_FOLDS = 6  # One of these chooses settings.
FINE_TUNING_EPOCHS = (6, 2, 14)
LEAST_LABELS = 10


@dataclass(frozen=True)
class Design:
    detectors: Sequence[str]
    inputs: InputSpec
    start: Path | None = None  # A model whose LSTM to fine-tune.
    word_vectors: WordVectors | None = field(default=None, repr=False)
    seed: int = 0


class Trained(NamedTuple):
    model: Model
    weights: bytes | None  # The LSTM's, for fine-tuning.


def regression_on(detector: Detector, held_out: Sequence[Dialogue]) -> Regression:
    rows = Rows.of(held_out)
    return fit_regression(scores_on(detector, held_out), rows.features, rows.shares)


def scores_on(detector: Detector, dialogues: Sequence[Dialogue]) -> Floats:
    """The probabilities of the rows that `Rows.of` gives."""
    return np.concatenate([score_dialogue(detector, each)[each.labelled] for each in dialogues])


def labelled(corpus: Corpus) -> list[Conversation]:
    found = [each for each in corpus.conversations if any(moment.labels.any() for moment in each.moments)]
    count = sum(int(moment.labels.any(axis=1).sum()) for each in found for moment in each.moments)
    if count < LEAST_LABELS:
        where = " A session's labels go in a .labels.csv beside it." if corpus.from_sessions else ""
        raise ForesayError(f"The data has {count} labels, and at least {LEAST_LABELS} are needed.{where}")
    return found


def choose_setting(kind: str, job: Job, start: bytes | None = None) -> tuple[float, Fitted]:
    """The setting whose detector is nearest the labels of the job's held-out dialogues, and that detector."""
    truth = Rows.of(job.held_out)
    settings = FINE_TUNING_EPOCHS if start and kind == "lstm" else KINDS[kind].SETTINGS
    fitted = [(setting, _fit(kind, job, setting, start)) for setting in settings]
    return min(fitted, key=lambda each: np.square(scores_on(each[1], job.held_out) - truth.shares).mean())


def train(corpus: Corpus, encoder: Encoder, design: Design, progress: Progress = silent) -> Trained:
    """Settings are chosen on some students held out, and each detector is then fitted again on all."""
    conversations, inputs = labelled(corpus), Inputs(design.inputs, encoder, design.word_vectors)
    base = Model.find(design.start)
    start = _starting_weights(design, base)
    dialogues = []
    for done, conversation in enumerate(conversations, 1):
        dialogues.append(conversation.dialogue(inputs))
        progress("Features", done, len(conversations))
    held = assign_folds(conversations, HELD_OUT_FOLDS, design.seed) == 0
    if held.all():
        raise ForesayError(
            "All the labels are one student's. Training needs some from another, to check itself on."
        )
    kept, held_out = ([dialogues[at] for at in np.flatnonzero(mask)] for mask in (~held, held))
    choosing, final = (
        Job(kept, held_out, inputs.layout, design.seed),
        Job(dialogues, [], inputs.layout, design.seed),
    )
    jobs = (delayed(_choose_and_fit)(kind, choosing, final, start) for kind in design.detectors)
    members: list[_Member] = []
    progress("Detectors", 0, len(design.detectors))
    for member in Parallel(min(len(design.detectors), 2), return_as="generator")(jobs):
        members.append(member)
        progress("Detectors", len(members), len(design.detectors))
    checked = Ensemble([member.checked for member in members])
    names = [f"{kind}.{'onnx' if kind == 'lstm' else 'safetensors'}" for kind in design.detectors]
    metrics = dbdc_metrics(Rows.of(held_out).shares, scores_on(checked, held_out))
    card = Card(
        trained_on={
            "data": list(corpus.sources),
            "dialogues": dict(Counter(each.system for each in conversations)),
            "labels": sum(int(each.labelled.sum()) for each in dialogues),
            "started from": base.card.trained_on if start else None,
            "seed": design.seed,
            "settings": {
                kind: member.setting for kind, member in zip(design.detectors, members, strict=True)
            },
            "held out while choosing settings": {name: round(value, 4) for name, value in metrics.items()},
        },
        detectors=dict(zip(names, design.detectors, strict=True)),
        plain_chat=not corpus.from_sessions,
        inputs=design.inputs,
        regression=regression_on(checked, held_out),
        encoder=base.card.encoder,
        inputs_encoder=Pinned.of(encoder),
        dialogues=tuple(sorted({*(each.digest for each in conversations), *base.card.dialogues})),
    )
    files = {name: member.data for name, member in zip(names, members, strict=True)}
    files[folder.SCREEN] = base.files[folder.SCREEN]
    if design.word_vectors:
        files[folder.WORD_VECTORS] = design.word_vectors.to_bytes()
    return Trained(
        Model.of(card, files), next((member.weights for member in members if member.weights), None)
    )


def predict(model: Model, corpus: Corpus, encoder: Encoder, progress: Progress = silent) -> list[Floats]:
    """The probabilities of every candidate of each conversation."""
    if not model.card.plain_chat and not corpus.from_sessions:
        raise ForesayError(
            "That model needs the tutor's own inputs, which DBDC files lack. Train one on such files."
        )
    seen = set(model.card.dialogues)
    if again := [each.id for each in corpus.conversations if each.digest in seen]:
        raise ForesayError(
            f"The model was trained on {len(again):,} of these {len(corpus.conversations):,} dialogues, such as "
            f"{again[0]}, so its scores on them would mislead. Give it others, or cross-validate instead."
        )
    inputs = model.inputs(encoder)
    detector, scored = model.detector(inputs), []
    for done, conversation in enumerate(corpus.conversations, 1):
        scored.append(score_dialogue(detector, conversation.dialogue(inputs)))
        progress("Scoring", done, len(corpus.conversations))
    return scored


class _Member(NamedTuple):
    setting: float
    checked: Detector  # Fitted without the held-out students.
    data: bytes
    weights: bytes | None


def _choose_and_fit(kind: str, choosing: Job, final: Job, start: bytes | None) -> _Member:
    setting, checked = choose_setting(kind, choosing, start)
    fitted = _fit(kind, final, setting, start)
    if kind != "lstm":
        return _Member(setting, checked, fitted.to_bytes(), None)
    from foresay.models.lstm import Network

    assert isinstance(fitted, Network) and isinstance(checked, Network)
    fitted.temperature.copy_(checked.temperature)
    return _Member(setting, checked, fitted.to_bytes(), fitted.weights())


def _fit(kind: str, job: Job, setting: float, start: bytes | None) -> Fitted:
    if start and kind == "lstm":
        from foresay.models import lstm

        return lstm.train(job, int(setting), start)
    return KINDS[kind].fit(job, setting)


def _starting_weights(design: Design, base: Model) -> bytes | None:
    if design.start is None:
        return None
    if "lstm" not in design.detectors or not (design.start / folder.WEIGHTS).is_file():
        raise ForesayError(
            "Only an LSTM can be fine-tuned: both the model to start from and --detector must have one."
        )
    theirs = base.card.inputs.model_copy(update={"without": design.inputs.without})
    if theirs not in (InputSpec(without=design.inputs.without), design.inputs):
        raise ForesayError(f"The model to start from has other inputs ({base.card.inputs}). Keep to those.")
    return (design.start / folder.WEIGHTS).read_bytes()
