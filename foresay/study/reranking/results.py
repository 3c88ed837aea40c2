"""What the study finds. `--json` prints just this."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import BaseModel, PlainSerializer

from foresay.models.detector import LABELS
from foresay.models.rerankers import RERANKERS, RerankerName
from foresay.study.metrics import plurality
from foresay.study.report import parts
from foresay.study.reranking.measures import Draws, average_precisions, change
from foresay.study.reranking.rated import Ranking
from foresay.study.reranking.validation import Run

DEPTH = 10
CURVE_RERANKER: RerankerName = "prob-nb"  # As in figure 4.

Estimate = Annotated[parts.Estimate, PlainSerializer(lambda each: each._asdict())]


class Ordering(BaseModel):
    map: list[Estimate]  # Over the top 1, 2 and so on.
    gain: Estimate  # In MAP@1, over the source's own order.
    tokens: int  # In the top replies.
    types: int
    tokens_change: Estimate
    types_change: Estimate


class LabelShare(BaseModel):
    count: int
    share: float
    correct: float | None  # The share of these candidates that people rated correct.


class CurvePoint(BaseModel):
    labels: int
    map_at_1: Estimate


class Results(BaseModel):
    data: list[str]
    source: str
    detector: str
    seed: int
    contexts: int
    candidates: int
    chance: float  # MAP@1 of a random order.
    ceiling: float  # The share of contexts that have a correct candidate.
    rerankers: dict[RerankerName, Ordering]  # `none` is the source's own order.
    predicted: dict[str, LabelShare]
    curve: list[CurvePoint]
    notes: list[str]


def orderings(rankings: Sequence[Ranking], draws: Draws) -> dict[RerankerName, Ordering]:
    depth = min(max(len(each.texts) for each in rankings), DEPTH)
    own = draws.vocabulary([each.texts[0] for each in rankings])
    found = {}
    for name in RERANKERS:
        ordered = [(each, each.order(name)) for each in rankings]
        precisions = np.array([average_precisions(each.correct[order], depth) for each, order in ordered])
        words = draws.vocabulary([each.texts[order[0]] for each, order in ordered])
        found[name] = Ordering(
            map=[draws.mean(column) for column in precisions.T],
            gain=draws.mean(precisions[:, 0] - [each.correct[0] for each in rankings]),
            tokens=int(words.tokens[0]),
            types=int(words.types[0]),
            tokens_change=change(words.tokens, own.tokens),
            types_change=change(words.types, own.types),
        )
    return found


def label_shares(rankings: Sequence[Ranking]) -> dict[str, LabelShare]:
    predicted = plurality(np.concatenate([each.probabilities for each in rankings]))
    correct = np.concatenate([each.correct for each in rankings])
    given = {name: correct[predicted == label] for label, name in enumerate(LABELS)}
    return {
        name: LabelShare(
            count=len(each),
            share=round(len(each) / len(correct), 4),
            correct=round(float(each.mean()), 4) if len(each) else None,
        )
        for name, each in given.items()
    }


def curve_point(run: Run, draws: Draws) -> CurvePoint:
    tops = [each.correct[each.order(CURVE_RERANKER)[0]] for each in run.rankings]
    return CurvePoint(labels=round(run.labels), map_at_1=draws.mean(tops))
