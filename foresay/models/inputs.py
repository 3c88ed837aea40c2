"""A model's whole input: the features that every detector gets, then whichever others it was trained with."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from foresay.models import pairs
from foresay.models.encoder import Encoder, Floats
from foresay.models.features import CHANNELS, Context, Evidence, featurize
from foresay.models.spelling import tokens
from foresay.models.word_vectors import WordVectors

Channel = Literal["text", "sentiment", "gaze", "moves", "task"]
Words = Literal["none", "bow", "glove", "encoder"]

# Bags are hashed, so that no vocabulary is fitted and a test fold can leak nothing into one.
WORD_BUCKETS = 512
OBJECT_BUCKETS = 96
GENDERS = ("female", "male")


class InputSpec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    pairs: bool = False  # Topic shift, dialogue acts and form.
    words: Words = "none"  # How the candidate's and the student's words themselves are given.
    objects: bool = False  # Which objects were looked at. It ties a model to one scenario.
    gender: bool = False  # Only to reproduce Min et al.
    without: tuple[Channel, ...] = ()


class Layout(NamedTuple):
    channels: NDArray[np.str_]  # Of each column.
    reply: slice  # The candidate's words as a unit vector, and then the student's. Both come last.
    line: slice

    @property
    def plain(self) -> slice:
        return slice(0, self.reply.start)


class Inputs:
    def __init__(self, spec: InputSpec, encoder: Encoder, word_vectors: WordVectors | None = None) -> None:
        self.spec, self.encoder, self.word_vectors = spec, encoder, word_vectors
        self._pairs = pairs.Pairs(encoder) if spec.pairs else None
        channels = [
            *CHANNELS,
            *("sentiment" if name.endswith(".sentiment") else "text" for name in pairs.NAMES * spec.pairs),
            *["gaze"] * OBJECT_BUCKETS * spec.objects,
            *["gender"] * len(GENDERS) * spec.gender,
        ]
        start, width = len(channels), len(self._words(""))
        reply, line = slice(start, start + width), slice(start + width, start + 2 * width)
        self.layout = Layout(np.array([*channels, *["text"] * 2 * width]), reply, line)
        self.kept = ~np.isin(self.layout.channels, spec.without)

    def rows(self, context: Context, candidates: Sequence[Evidence]) -> Floats:
        """A row for each candidate. The columns of `features.NAMES` come first; `kept` says which to mask."""
        core = featurize(context, candidates)
        if core.shape[1] == len(self.kept):
            return core
        rows = np.empty((len(candidates), len(self.kept)), np.float32)
        replies = [each.text for each in candidates]
        blocks = [core, *([np.array(self._pairs.rows(context.exchange, replies))] if self._pairs else [])]
        shared = [
            *(_bag(context.seen, OBJECT_BUCKETS) if self.spec.objects else ()),
            *(context.gender == each for each in GENDERS * self.spec.gender),
        ]
        rows[:, self.layout.plain] = np.hstack([*blocks, np.tile(shared, (len(candidates), 1))])
        rows[:, self.layout.reply] = [self._words(reply) for reply in replies]
        rows[:, self.layout.line] = self._words(context.line)
        return rows

    def _words(self, text: str) -> Floats:
        match self.spec.words:
            case "bow":
                return _bag(pairs.pieces(tokens(text)), WORD_BUCKETS)
            case "glove":
                assert self.word_vectors is not None
                return self.word_vectors.mean(tokens(text))
            case "encoder":
                return self.encoder.encode(text)
        return np.zeros(0, np.float32)


def _bag(names: Iterable[str], buckets: int) -> Floats:
    bag = np.zeros(buckets, np.float32)
    bag[[zlib.crc32(name.encode()) % buckets for name in names]] = 1
    bag /= max(float(np.linalg.norm(bag)), 1)
    return bag
