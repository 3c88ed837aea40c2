"""Cross-validation: every conversation is scored by a detector that never met its student."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from joblib import Parallel, delayed

from foresay.models.detector import score_dialogue
from foresay.models.dialogues import Dialogue, Job, Rows
from foresay.models.encoder import Encoder, Floats
from foresay.models.inputs import Inputs, InputSpec, Layout, Words
from foresay.models.kinds import KINDS
from foresay.models.word_vectors import WordVectors
from foresay.study import training
from foresay.study.corpus.loading import Corpus
from foresay.study.detection.post import Key, Post, Remembered, choose_post, keys_of
from foresay.study.detection.splits import Split, up_sampled
from foresay.study.detection.utterances import Utterances
from foresay.study.progress import Progress

WORDS_NAMES = {"bow": "BoW", "glove": "GloVe", "encoder": "encoder", "none": "no words"}


class Variant(NamedTuple):
    kind: str
    words: Words
    off: frozenset[str] = frozenset()  # Channels.

    @property
    def name(self) -> str:
        kind = self.kind.upper() if self.kind in ("lstm", "crf", "svm") else self.kind.capitalize()
        return f"{kind} ({WORDS_NAMES[self.words]})"

    def without(self, channel: str) -> "Variant":
        return self._replace(off=self.off | {channel})


class Trial(NamedTuple):
    variant: Variant
    splits: Sequence[Split]  # Their test sets take in each conversation once.
    up_sample: bool = True
    settings: Sequence[float] | None = None  # One for each split, in place of choosing.


class Material(NamedTuple):
    """A corpus as arrays, with every channel on."""

    dialogues: Sequence[Dialogue]
    layout: Layout
    keys: Sequence[Sequence[Key]]


class Fold(NamedTuple):
    setting: float
    post: Post
    plain: list[Floats]  # For each test conversation.
    processed: list[Floats]


class Outcome(NamedTuple):
    """The probabilities of every utterance, before P and after it."""

    plain: Floats
    processed: Floats
    settings: list[float]
    posts: list[Post]


def run_fold(material: Material, trial: Trial, number: int, seed: int) -> Fold:
    split, variant = trial.splits[number], trial.variant
    kept = ~np.isin(material.layout.channels, list(variant.off))
    dialogues = [each._replace(features=each.features * kept) for each in material.dialogues]
    fitting, choosing, test = ([dialogues[at] for at in part] for part in split)
    job = Job(up_sampled(fitting, seed) if trial.up_sample else fitting, choosing, material.layout, seed)
    if trial.settings is None:
        setting, detector = training.choose_setting(variant.kind, job)
    else:
        setting, detector = trial.settings[number], KINDS[variant.kind].fit(job, trial.settings[number])

    def remembered(positions: Sequence[int]) -> Remembered:
        return Remembered(
            (material.keys[at], dialogues[at].labels) for at in positions if "text" not in variant.off
        )

    keys = (
        key for at in split.choosing for key in itertools.compress(material.keys[at], dialogues[at].labelled)
    )
    votes = remembered([*split.fitting]).votes(keys)
    post = choose_post(training.scores_on(detector, choosing), votes, Rows.of(choosing).shares)
    memory = remembered([*split.fitting, *split.choosing])
    plain = [score_dialogue(detector, each) for each in test]
    processed = [
        post.apply(scores, memory.votes(material.keys[at]))
        for at, scores in zip(split.test, plain, strict=True)
    ]
    return Fold(setting, post, plain, processed)


@dataclass
class Validation:
    corpus: Corpus  # Only conversations with labels.
    encoder: Encoder
    word_vectors: WordVectors | None
    seed: int
    progress: Progress

    def __post_init__(self) -> None:
        self.utterances = Utterances(self.corpus.conversations)
        self._keys = [keys_of(each) for each in self.corpus.conversations]
        self._materials: dict[InputSpec, Material] = {}

    def channels(self, variant: Variant) -> list[str]:
        """Those that are on, and that vary in this corpus."""
        material = self._material(variant)
        varying = np.ptp(np.concatenate([each.features for each in material.dialogues]), axis=0) > 0
        return [
            each
            for each in dict.fromkeys(material.layout.channels[varying].tolist())
            if each not in variant.off
        ]

    def run(self, stage: str, trials: Mapping[Any, Trial]) -> dict[Any, Outcome]:
        """All folds of all trials share the cores."""
        jobs = [
            delayed(run_fold)(self._material(trial.variant), trial, number, self.seed)
            for trial in trials.values()
            for number in range(len(trial.splits))
        ]
        folds = iter(list(self._counted(stage, jobs)))
        return {
            name: self._joined(trial.splits, list(itertools.islice(folds, len(trial.splits))))
            for name, trial in trials.items()
        }

    def _counted(self, stage: str, jobs: Sequence[object]) -> Iterator[Fold]:
        self.progress(stage, 0, len(jobs))
        for done, fold in enumerate(Parallel(-1, return_as="generator", max_nbytes=None)(jobs), 1):
            self.progress(stage, done, len(jobs))
            yield fold

    def _joined(self, splits: Sequence[Split], folds: Sequence[Fold]) -> Outcome:
        order = np.argsort(np.concatenate([split.test for split in splits]))
        plain = [each for fold in folds for each in fold.plain]
        processed = [each for fold in folds for each in fold.processed]
        return Outcome(
            self.utterances.picked([plain[at] for at in order]),
            self.utterances.picked([processed[at] for at in order]),
            [fold.setting for fold in folds],
            [fold.post for fold in folds],
        )

    def _material(self, variant: Variant) -> Material:
        """As `train` would make it, with the looked-at objects that the paper uses."""
        conversations, sessions = self.corpus.conversations, self.corpus.from_sessions
        spec = InputSpec(
            pairs=not sessions or variant.kind == "trees",
            words=variant.words,
            objects=sessions,
            gender=any(moment.context.gender for each in conversations for moment in each.moments),
        )
        if spec not in self._materials:
            inputs, dialogues = Inputs(spec, self.encoder, self.word_vectors), []
            for done, conversation in enumerate(conversations, 1):
                dialogues.append(conversation.dialogue(inputs))
                self.progress(f"Features ({WORDS_NAMES[variant.words]})", done, len(conversations))
            self._materials[spec] = Material(dialogues, inputs.layout, self._keys)
        return self._materials[spec]
