"""What every seat's tutor shares: the scenario, the safeguarding screen, the detector and the gate's limit."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from threadpoolctl import threadpool_limits

from foresay.agent.cache import knowledge_of
from foresay.agent.decision import SourceName
from foresay.agent.knowledge import Knowledge
from foresay.agent.retrieval import ExampleIndex, ReplyIndex
from foresay.agent.scenario.source import Source
from foresay.models.detector import Detector
from foresay.models.folder import SCREEN, Model
from foresay.models.inputs import Inputs
from foresay.models.rerankers import DEFAULT_RERANKER, Reranker, RerankerName
from foresay.models.screen import Screen

MAX_RISK = 0.6  # Chosen on development lines: past it, wrong answers grow faster than right ones.


class Policy(BaseModel):
    """The settings that change what is said. Sessions record them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    max_risk: Annotated[float, Field(ge=0, le=1)] = MAX_RISK
    reranker: RerankerName = DEFAULT_RERANKER
    sources: Annotated[tuple[SourceName, ...], AfterValidator(lambda names: tuple(sorted(set(names))))] = ()

    @property
    def gate_acts(self) -> bool:
        return self.max_risk < 1 or self.reranker != "none"


class TutorSettings(Policy):
    scenario: str = "island"
    model: Path | None = None
    encoder: str | None = None  # Where to find the model's encoder, if not where its card says.

    @property
    def policy(self) -> Policy:
        return Policy.model_validate(self.model_dump(include=set(Policy.model_fields)))


@dataclass(frozen=True)
class Brain:
    knowledge: Knowledge
    screen: Screen
    inputs: Inputs
    detector: Detector
    max_risk: float = MAX_RISK
    reranker: Reranker = field(default_factory=Reranker)
    examples: ExampleIndex | None = None
    replies: ReplyIndex | None = None
    generative: bool = False  # A line may be recorded before its answer.


@dataclass(frozen=True)
class Recipe:
    """All that a Brain is made from. Sessions record it, so that replay can make the same one."""

    source: Source
    model: Model
    policy: Policy

    @classmethod
    def of(cls, settings: TutorSettings) -> Self:
        return cls(Source.find(settings.scenario), Model.find(settings.model), settings.policy)

    def load(self, encoder_source: str | None = None) -> Brain:
        model = self.model
        encoder = model.card.encoder.load(encoder_source)
        knowledge, inputs = knowledge_of(self.source, encoder), model.inputs(encoder)
        threadpool_limits(1, "blas")  # A turn's products are small: waking a second thread costs more.
        screen, reranker = (
            Screen(model.files[SCREEN], encoder),
            Reranker(self.policy.reranker, model.card.regression),
        )
        sources = self.policy.sources
        return Brain(
            knowledge,
            screen,
            inputs,
            model.detector(inputs),
            self.policy.max_risk,
            reranker,
            ExampleIndex(knowledge) if "examples" in sources else None,
            ReplyIndex(knowledge) if "neural" in sources else None,
            "generative" in sources,
        )


def load_brain(settings: TutorSettings | None = None) -> Brain:
    settings = settings or TutorSettings()
    return Recipe.of(settings).load(settings.encoder)
