"""A model on disk: a folder with a card, one or more detectors, and the safeguarding screen."""

import functools
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, JsonValue, ValidationError

from foresay.errors import ForesayError
from foresay.models.detector import Detector, Ensemble, Masked
from foresay.models.encoder import REMEMBERED_LINES, Encoder
from foresay.models.features import NAMES
from foresay.models.inputs import Inputs, InputSpec
from foresay.models.kinds import KINDS
from foresay.models.rerankers import Regression
from foresay.models.word_vectors import WordVectors

FORMAT = 1
SHIPPED = Path(__file__).parent / "shipped"
CARD, SCREEN, WORD_VECTORS = "card.json", "screen.safetensors", "words.safetensors"
WEIGHTS = "lstm-weights.safetensors"  # For fine-tuning; running does not need it.

FileName = Annotated[str, Field(pattern=r"^\w[\w.\-]*$")]


class Pinned(BaseModel):
    """A text encoder."""

    source: str
    digest: str

    @classmethod
    def of(cls, encoder: Encoder) -> Self:
        return cls(source=encoder.source, digest=encoder.digest)

    def load(self, source: str | None = None, remember: int | None = REMEMBERED_LINES) -> Encoder:
        encoder = Encoder(source or self.source, remember)
        if encoder.digest != self.digest:
            raise ForesayError(
                f"The encoder at {encoder.source} is not the one that the model was trained with "
                f"({self.source}, SHA-256 {self.digest[:12]}...). Use a copy of that one."
            )
        return encoder


class Card(BaseModel):
    format: int = FORMAT
    trained_on: dict[str, JsonValue]
    detectors: Annotated[dict[FileName, str], Field(min_length=1)]  # Each file, and its kind.
    plain_chat: bool = False  # It was trained on texts alone, with none of the tutor's own inputs.
    inputs: InputSpec = InputSpec()
    regression: Regression
    encoder: Pinned  # The screen's, which the tutor matches lines with too.
    inputs_encoder: Pinned  # The detectors'.
    features: tuple[str, ...] = NAMES
    dialogues: tuple[
        str, ...
    ] = ()  # A hash of each that it has seen, so that scoring on them can be refused.
    checksums: dict[FileName, str] = {}  # Of every file that running needs.


@dataclass(frozen=True)
class Model:
    files: dict[str, bytes]

    @classmethod
    def of(cls, card: Card, files: Mapping[str, bytes]) -> Self:
        card = card.model_copy(update={"checksums": {name: _checksum(data) for name, data in files.items()}})
        return cls({CARD: card.model_dump_json(indent=1).encode() + b"\n", **files})

    @classmethod
    def find(cls, folder: Path | None = None) -> Self:
        folder = folder or SHIPPED

        def read(name: str) -> bytes:
            if not (folder / name).is_file():
                raise ForesayError(
                    f"{folder} has no {name}, so it is not a model. `foresay train` makes one."
                )
            return (folder / name).read_bytes()

        checksums = cls({CARD: read(CARD)}).card.checksums
        files = {name: read(name) for name in (CARD, *checksums)}
        if damaged := [name for name, checksum in checksums.items() if _checksum(files[name]) != checksum]:
            raise ForesayError(f"{folder / damaged[0]} is damaged, or belongs to another model.")
        return cls(files)

    def save(self, folder: Path, weights: bytes | None = None) -> None:
        """The card goes last, so that a folder with one is whole."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name, data in [*([(WEIGHTS, weights)] if weights else []), *reversed(self.files.items())]:
            (folder / name).write_bytes(data)

    @functools.cached_property
    def card(self) -> Card:
        try:
            card = Card.model_validate_json(self.files[CARD])
        except ValidationError as error:
            reason = error.errors()[0]["msg"]
            raise ForesayError(f"The model's {CARD} is damaged, or from a newer Foresay: {reason}.") from None
        if card.format > FORMAT or card.features != NAMES or not set(card.detectors.values()) <= set(KINDS):
            raise ForesayError(
                "The model was made by another version of Foresay. Upgrade, or train it again."
            )
        return card

    @property
    def digest(self) -> str:
        return hashlib.sha256(b"".join(data for _, data in sorted(self.files.items()))).hexdigest()

    def inputs(self, at_hand: Encoder | None = None) -> Inputs:
        """An encoder that is already loaded is used if it is the right one."""
        pinned = self.card.inputs_encoder
        encoder = at_hand if at_hand and at_hand.digest == pinned.digest else pinned.load()
        words = WordVectors.from_bytes(self.files[WORD_VECTORS]) if WORD_VECTORS in self.files else None
        return Inputs(self.card.inputs, encoder, words)

    def detector(self, inputs: Inputs) -> Detector:
        members = [KINDS[kind].from_bytes(self.files[name]) for name, kind in self.card.detectors.items()]
        detector = Ensemble(members) if members[1:] else members[0]
        return detector if inputs.kept.all() else Masked(detector, inputs.kept)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
