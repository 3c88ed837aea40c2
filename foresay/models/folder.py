"""A model on disk: a folder with a card, the detector and the safeguarding screen."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import BaseModel, JsonValue, ValidationError

from foresay.errors import ForesayError
from foresay.models.features import NAMES

FORMAT = 1
SHIPPED = Path(__file__).parent / "shipped"
CARD, NETWORK, SCREEN = RUNTIME_FILES = ("card.json", "detector.onnx", "screen.safetensors")
WEIGHTS = "detector.safetensors"  # For fine-tuning; running needs only RUNTIME_FILES.


class Card(BaseModel):
    format: int = FORMAT
    encoder: str
    encoder_digest: str
    features: tuple[str, ...] = NAMES
    trained_on: dict[str, JsonValue]


@dataclass(frozen=True)
class Model:
    files: dict[str, bytes]

    @classmethod
    def find(cls, folder: Path | None = None) -> Self:
        folder = folder or SHIPPED
        if missing := [name for name in RUNTIME_FILES if not (folder / name).is_file()]:
            raise ForesayError(
                f"{folder} has no {missing[0]}, so it is not a model. `foresay train` makes one."
            )
        return cls({name: (folder / name).read_bytes() for name in RUNTIME_FILES})

    @property
    def card(self) -> Card:
        try:
            card = Card.model_validate_json(self.files[CARD])
        except ValidationError as error:
            raise ForesayError(f"The model's {CARD} is damaged: {error.errors()[0]['msg']}.") from None
        if card.format > FORMAT or card.features != NAMES:
            raise ForesayError(
                "The model was made by another version of Foresay. Upgrade, or train it again."
            )
        return card

    @property
    def digest(self) -> str:
        return hashlib.sha256(b"".join(self.files[name] for name in RUNTIME_FILES)).hexdigest()
