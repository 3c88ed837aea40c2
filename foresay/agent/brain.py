"""What every seat's tutor shares: the scenario, the safeguarding screen, the detector and the gate's limit."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field
from threadpoolctl import threadpool_limits

from foresay.agent.cache import knowledge_of
from foresay.agent.knowledge import Knowledge
from foresay.agent.scenario.source import Source
from foresay.errors import ForesayError
from foresay.models.detector import Detector, LstmDetector
from foresay.models.encoder import Encoder
from foresay.models.folder import NETWORK, SCREEN, Model
from foresay.models.screen import Screen

MAX_RISK = 0.6  # Chosen on development lines: past it, wrong answers grow faster than right ones.


class TutorSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    scenario: str = "island"
    model: Path | None = None
    encoder: str | None = None  # Where to find the model's encoder, if not where its card says.
    max_risk: Annotated[float, Field(ge=0, le=1)] = MAX_RISK


@dataclass(frozen=True)
class Brain:
    knowledge: Knowledge
    screen: Screen
    detector: Detector
    max_risk: float = MAX_RISK


@dataclass(frozen=True)
class Recipe:
    """All that a Brain is made from. Sessions record it, so that replay can make the same one."""

    source: Source
    model: Model
    max_risk: float

    @classmethod
    def of(cls, settings: TutorSettings) -> Self:
        return cls(Source.find(settings.scenario), Model.find(settings.model), settings.max_risk)

    def load(self, encoder_source: str | None = None) -> Brain:
        card = self.model.card
        encoder = Encoder(encoder_source or card.encoder)
        if encoder.digest != card.encoder_digest:
            raise ForesayError(
                f"The encoder at {encoder.source} is not the one that the model was trained with "
                f"({card.encoder}, SHA-256 {card.encoder_digest[:12]}...). Use a copy of that one."
            )
        knowledge = knowledge_of(self.source, encoder)
        threadpool_limits(1, "blas")  # A turn's products are small: waking a second thread costs more.
        screen, detector = Screen(self.model.files[SCREEN], encoder), LstmDetector(self.model.files[NETWORK])
        return Brain(knowledge, screen, detector, self.max_risk)


def load_brain(settings: TutorSettings | None = None) -> Brain:
    settings = settings or TutorSettings()
    return Recipe.of(settings).load(settings.encoder)
