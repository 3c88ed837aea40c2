"""The whole study in one call."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from foresay.agent.brain import TutorSettings, load_brain
from foresay.errors import ForesayError
from foresay.models.detector import NB
from foresay.models.dialogues import Dialogue
from foresay.models.encoder import DEFAULT_ENCODER, Encoder
from foresay.models.folder import Model
from foresay.models.inputs import Inputs, InputSpec
from foresay.models.kinds import KINDS
from foresay.study.progress import Progress, silent
from foresay.study.reranking.loading import load_rated
from foresay.study.reranking.measures import Draws
from foresay.study.reranking.rated import Ranking, RatedSet, rankings
from foresay.study.reranking.results import Results, curve_point, label_shares, orderings
from foresay.study.reranking.validation import Validation

AnyPath = str | os.PathLike[str]
DETECTORS = ("trees", "kernel")  # Those of `train` that are quick enough to fit fifty times.
NO_CURVE = (
    "Nothing was trained on this data, so there is no training-size curve. `--detector` cross-validates one."
)


def rerank(
    data: AnyPath | Sequence[AnyPath],
    *,
    scenario: AnyPath | None = None,
    model: AnyPath | None = None,
    detectors: Sequence[str] = (),
    encoder: str | None = None,
    seed: int = 0,
    progress: Progress = silent,
) -> Results:
    """Measure every reranker on rated candidates.

    `detectors` are cross-validated on the data, and a `model` is used as it is. With neither, the shipped model
    scores the tutor's own candidates, and DETECTORS are cross-validated on any others.
    """
    paths = [Path(each) for each in ([data] if isinstance(data, str | os.PathLike) else data)]
    detectors = _checked(detectors, model)
    folder = None if model in (None, "shipped") else Path(model or "")
    found = Model.find(folder)
    encoding = (
        found.card.inputs_encoder.load(encoder, remember=None)
        if model
        else Encoder(encoder or DEFAULT_ENCODER, remember=None)
    )
    settings = TutorSettings(scenario=str(scenario), model=folder, encoder=encoder)
    rated = load_rated(paths, encoding, load_brain(settings) if scenario else None, progress)
    if detectors or (rated.kind == "chats" and not model):
        runs = validation_of(rated, encoding, detectors or DETECTORS, seed, progress).runs(progress)
        scored, described = runs[-1].rankings, f"{' + '.join(detectors or DETECTORS)}, cross-validated"
    else:
        runs, scored = [], _scored_by(found, rated, encoding, progress)
        described = folder.resolve().name if folder else "the shipped model"
    draws = Draws(len(scored), seed)
    return Results(
        data=[path.resolve().name for path in paths],
        source=rated.source,
        detector=described,
        seed=seed,
        contexts=len(scored),
        candidates=sum(len(each.texts) for each in scored),
        chance=round(float(np.mean([each.correct.mean() for each in scored])), 4),
        ceiling=round(float(np.mean([each.correct.any() for each in scored])), 4),
        rerankers=orderings(scored, draws),
        predicted=label_shares(scored),
        curve=[curve_point(run, draws) for run in runs],
        notes=[*rated.notes, *_matcher_note(rated), *[NO_CURVE] * (not runs)],
    )


def validation_of(
    rated: RatedSet, encoder: Encoder, detectors: Sequence[str], seed: int, progress: Progress = silent
) -> Validation:
    inputs = Inputs(InputSpec(pairs=True, words="encoder" if rated.kind == "chats" else "none"), encoder)
    return Validation(rated.items, _dialogues(rated, inputs, progress), inputs.layout, detectors, seed)


def _checked(detectors: Sequence[str], model: AnyPath | None) -> list[str]:
    kinds = list(dict.fromkeys([detectors] if isinstance(detectors, str) else detectors))
    if kinds and model:
        raise ForesayError("Give either a model to use as it is, or detectors to cross-validate.")
    if unknown := [each for each in kinds if each not in KINDS]:
        raise ForesayError(f"There is no detector {unknown[0]!r}. The detectors are {', '.join(KINDS)}.")
    return kinds


def _dialogues(rated: RatedSet, inputs: Inputs, progress: Progress) -> list[Dialogue]:
    dialogues = []
    for item in rated.items:
        dialogues.append(item.conversation.dialogue(inputs))
        progress("Features", len(dialogues), len(rated.items))
    return dialogues


def _scored_by(model: Model, rated: RatedSet, encoder: Encoder, progress: Progress) -> list[Ranking]:
    if rated.kind == "chats" and not model.card.plain_chat:
        raise ForesayError(
            "That model needs the tutor's own inputs, which plain text lacks. Leave out --model."
        )
    if {item.conversation.digest for item in rated.items} & set(model.card.dialogues):
        raise ForesayError(
            "The model was trained on some of these dialogues. Cross-validate with --detector."
        )
    inputs = model.inputs(encoder)
    detector, pairs = (
        model.detector(inputs),
        zip(rated.items, _dialogues(rated, inputs, progress), strict=True),
    )
    return [each for pair in pairs for each in rankings(*pair, detector, model.card.regression)]


def _matcher_note(rated: RatedSet) -> list[str]:
    """The matcher's scores are among the detector's inputs, so not all of a gain over BM25 is the detector's."""
    if rated.kind != "scenario":
        return []
    moments = [moment for item in rated.items for moment in item.conversation.moments]
    tops = [each.labels[np.argmax([one.match.confidence for one in each.candidates]), NB] for each in moments]
    return [f"The tutor's matcher, whose scores the detector sees, has a MAP@1 of {np.mean(tops):.3f} alone."]
