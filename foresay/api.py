"""Foresay from a notebook or another program. The commands of the same names call these functions."""

import csv
import importlib.util
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from foresay.errors import ForesayError
from foresay.models import folder
from foresay.models.encoder import DEFAULT_ENCODER, Encoder
from foresay.models.folder import Model
from foresay.models.inputs import InputSpec
from foresay.models.kinds import KINDS
from foresay.models.word_vectors import WordVectors
from foresay.study import detection, training
from foresay.study.corpus import dbdc
from foresay.study.corpus.loading import Corpus, load_corpus
from foresay.study.detection.study import choose_variants
from foresay.study.progress import Progress, silent
from foresay.study.report.parts import Report

AnyPath = str | os.PathLike[str]
SHIPPED, SCRATCH = "shipped", "scratch"


class Prediction(NamedTuple):
    dialogue: str
    turn: str  # DBDC's turn index, or the utterance's id.
    nb: float
    pb: float
    b: float


def train(
    data: AnyPath | Sequence[AnyPath],
    out: AnyPath,
    *,
    part: str | None = None,
    detectors: Sequence[str] = (),
    start: AnyPath | None = None,
    words: str | None = None,
    vectors: AnyPath | None = None,
    without: Sequence[str] = (),
    objects: bool = False,
    genders: AnyPath | None = None,
    system: str | None = None,
    encoder: str = DEFAULT_ENCODER,
    seed: int = 0,
    progress: Progress = silent,
) -> folder.Card:
    """Train on labelled sessions or DBDC files, write the model to the folder `out`, and return its card."""
    need_training_extra()
    out, detectors = Path(out), list(dict.fromkeys([detectors] if isinstance(detectors, str) else detectors))
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise ForesayError(
            f"{out} already has files in it. Choose a new folder, so that no model is overwritten."
        )
    if unknown := [each for each in detectors if each not in KINDS]:
        raise ForesayError(f"There is no detector {unknown[0]!r}. The detectors are {', '.join(KINDS)}.")
    words = words or ("glove" if vectors else None)
    if (words == "glove") != (vectors is not None):
        raise ForesayError("The words `glove` go with a file of `vectors`, and only those do.")
    spec = input_spec(words=words or "none", without=without, objects=objects, gender=genders is not None)
    word_vectors = WordVectors.read(Path(vectors)) if vectors else None
    encoding = Encoder(encoder, remember=None)
    corpus = _of_system(
        read(data, encoding, part=part, genders=genders, weigh=True, progress=progress), system
    )
    if start is None:  # The shipped detector knows the tutor's own features, and nothing of other chatbots.
        start = SHIPPED if corpus.from_sessions and "lstm" in (detectors or ["lstm"]) else SCRATCH
    if not corpus.from_sessions:
        spec = spec.model_copy(update={"pairs": True, "words": words or "encoder"})
    design = training.Design(
        detectors or (["lstm"] if corpus.from_sessions else training.ENSEMBLE),
        spec.model_copy(update={"pairs": spec.pairs or "trees" in detectors}),
        None if start == SCRATCH else _model_folder(start),
        word_vectors,
        seed,
    )
    model, weights = training.train(corpus, encoding, design, progress)
    model.save(out, weights)
    return model.card


def predict(
    model: AnyPath,
    data: AnyPath | Sequence[AnyPath],
    out: AnyPath | None = None,
    *,
    part: str | None = None,
    genders: AnyPath | None = None,
    encoder: str | None = None,
    progress: Progress = silent,
) -> list[Prediction]:
    """Score every agent utterance. In `out` go the challenge's files for DBDC, or `predictions.csv` for sessions."""
    found = Model.find(_model_folder(model))
    encoding = found.card.inputs_encoder.load(encoder, remember=None)
    corpus = read(data, encoding, part=part, genders=genders, progress=progress)
    scored = list(zip(corpus.conversations, training.predict(found, corpus, encoding, progress), strict=True))
    predictions = [
        Prediction(conversation.id, moment.name, *rows[row].tolist())
        for conversation, rows in scored
        for moment, row in conversation.spoken_rows()
    ]
    if out is not None and corpus.from_sessions:
        _write_csv(Path(out) / "predictions.csv", predictions)
    elif out is not None:
        dbdc.write_labels(Path(out), scored)
    return predictions


def evaluate(
    data: AnyPath | Sequence[AnyPath],
    *,
    part: str | None = None,
    model: AnyPath | None = None,
    by_system: bool = False,
    detectors: Sequence[str] = (),
    words: Sequence[str] = (),
    vectors: AnyPath | None = None,
    without: Sequence[str] = (),
    genders: AnyPath | None = None,
    folds: int | None = None,
    ablations: bool = False,
    encoder: str | None = None,
    seed: int = 0,
    progress: Progress = silent,
) -> Report:
    """Cross-validate detectors on labelled data, or score the trained `model` on it."""
    if model is not None:
        if by_system or detectors or words or vectors or without or folds:
            raise ForesayError(
                "--model scores a model as it was trained, so it does not go with --by-system, --detector, "
                "--words, --vectors, --without or --folds."
            )
        trained = Model.find(_model_folder(model))
        encoding = trained.card.inputs_encoder.load(encoder, remember=None)
        corpus = read(data, encoding, part=part, genders=genders, progress=progress)
        return detection.evaluate_model(corpus, encoding, trained, seed=seed, progress=progress)
    need_training_extra()
    # A slip is reported before the data is read, which can take minutes.
    choose_variants(detectors, words, without, has_vectors=bool(vectors), by_system=by_system)
    word_vectors = WordVectors.read(Path(vectors)) if vectors else None
    encoding = Encoder(encoder or DEFAULT_ENCODER, remember=None)
    return detection.evaluate(
        read(data, encoding, part=part, genders=genders, progress=progress),
        encoding,
        detectors=detectors,
        words=words,
        word_vectors=word_vectors,
        without=without,
        folds=folds or 10,
        by_system=by_system,
        ablations=ablations,
        seed=seed,
        progress=progress,
    )


def read(
    data: AnyPath | Sequence[AnyPath],
    encoder: Encoder,
    *,
    part: str | None = None,
    genders: AnyPath | None = None,
    weigh: bool = False,
    progress: Progress = silent,
) -> Corpus:
    paths = [Path(each) for each in ([data] if isinstance(data, str | os.PathLike) else data)]
    return load_corpus(
        paths, encoder, part=part, genders=Path(genders) if genders else None, weigh=weigh, progress=progress
    )


def input_spec(**given: object) -> InputSpec:
    try:
        return InputSpec.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise ForesayError(f"`{first['loc'][0]}` is {first['input']!r}. {first['msg']}.") from None


def need_training_extra() -> None:
    if not all(map(importlib.util.find_spec, ("torch", "onnxscript", "sklearn"))):
        raise ForesayError(
            'This needs PyTorch and scikit-learn. In a clone of Foresay, run: pip install ".[train]"'
        )


def _model_folder(model: AnyPath) -> Path:
    return folder.SHIPPED if model == SHIPPED else Path(model)


def _of_system(corpus: Corpus, system: str | None) -> Corpus:
    kept = [each for each in corpus.conversations if system in (None, each.system)]
    if not kept:
        known = sorted({each.system for each in corpus.conversations})
        raise ForesayError(f"The data has no system {system!r}. It has {', '.join(known)}.")
    return corpus._replace(conversations=kept)


def _write_csv(path: Path, predictions: Sequence[Prediction]) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("session", "utterance", "p_nb", "p_pb", "p_b"), *predictions])
