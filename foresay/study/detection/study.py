"""Cross-validating detectors on a labelled corpus."""

from collections.abc import Collection, Sequence
from typing import cast, get_args

from foresay.errors import ForesayError
from foresay.models.encoder import Encoder
from foresay.models.inputs import Channel, Words
from foresay.models.kinds import KINDS
from foresay.models.word_vectors import WordVectors
from foresay.study import training
from foresay.study.corpus.loading import Corpus
from foresay.study.detection import systems
from foresay.study.detection.held_out import about_data
from foresay.study.detection.splits import make_splits
from foresay.study.detection.table_one import table_one
from foresay.study.detection.validation import Validation, Variant
from foresay.study.progress import Progress, silent
from foresay.study.report.parts import Report, Section

PAPERS_DETECTORS = ("lstm", "crf", "svm")


def evaluate(
    corpus: Corpus,
    encoder: Encoder,
    *,
    detectors: Sequence[str] = (),
    words: Sequence[str] = (),
    word_vectors: WordVectors | None = None,
    without: Sequence[str] = (),
    folds: int = 10,
    by_system: bool = False,
    ablations: bool = False,
    seed: int = 0,
    progress: Progress = silent,
) -> Report:
    """Table 1 of Min et al. or, with `by_system`, training by system against pooled training."""
    variants = choose_variants(
        detectors, words, without, has_vectors=word_vectors is not None, by_system=by_system
    )
    if folds < 2:
        raise ForesayError(f"`folds` is {folds}. Cross-validation needs at least 2.")
    corpus = corpus._replace(conversations=training.labelled(corpus))
    splits = make_splits(corpus.conversations, folds, seed)
    validation = Validation(corpus, encoder, word_vectors, seed, progress)
    about = [
        *about_data(corpus),
        f"Encoder: {encoder.source}.",
        f"{len(splits)}-fold cross-validation by student, with seed {seed}. In each fold, settings are chosen on a "
        f"sixth of the training students, and the rest are {'' if by_system else 'up-sampled to 50-50 and '}fitted on.",
        *([f"Switched off: {', '.join(sorted(variants[0].off))}."] if without else []),
    ]
    if by_system:
        title, found = "Training by system or pooled", systems.by_system(validation, variants, splits)
    else:
        title, found = "Breakdown detection", table_one(validation, variants, splits, ablations=ablations)
    return Report(title, [Section("About", about), *found])


def choose_variants(
    detectors: Sequence[str],
    words: Sequence[str],
    without: Sequence[str],
    *,
    has_vectors: bool,
    by_system: bool,
) -> list[Variant]:
    """The rows of the table."""
    kinds = _checked("detector", detectors, KINDS) or (["trees"] if by_system else PAPERS_DETECTORS)
    usual = [*["bow"] * (not by_system), *["glove"] * has_vectors, "encoder"]
    chosen = _checked("kind of words", words, get_args(Words)) or usual
    if ("glove" in chosen) != has_vectors:
        raise ForesayError("The words `glove` go with a file of `vectors`, and only those do.")
    off = frozenset(_checked("channel", without, get_args(Channel)))
    return [Variant(kind, cast(Words, each), off) for kind in kinds for each in chosen]


def _checked(what: str, given: Sequence[str], allowed: Collection[str]) -> list[str]:
    names = list(dict.fromkeys([given] if isinstance(given, str) else given))
    if unknown := [each for each in names if each not in allowed]:
        raise ForesayError(f"There is no {what} {unknown[0]!r}. Choose from {', '.join(allowed)}.")
    return names
