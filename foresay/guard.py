"""Guarding another chatbot: its history and candidates in, the candidates ranked out."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from foresay.errors import ForesayError
from foresay.models.chat import chat_context, chat_evidence
from foresay.models.features import MAX_EXCHANGE, Spoken
from foresay.models.folder import Model
from foresay.models.rerankers import DEFAULT_RERANKER, RERANKERS, SCORE, Reranker, RerankerName

SPEAKERS = {"user": True, "student": True, "assistant": False, "agent": False, "bot": False}
MAX_CHARS = 20_000


class Ranked(NamedTuple):
    text: str
    position: int  # Among the candidates as given.
    p_breakdown: float
    probabilities: tuple[float, float, float]  # NB, PB and B.


class Guard:
    def __init__(
        self,
        model: str | os.PathLike[str],
        reranker: RerankerName = DEFAULT_RERANKER,
        encoder: str | None = None,
    ) -> None:
        """`model` is a folder from `train`, on labelled chats of the chatbot to be guarded if at all possible."""
        found = Model.find(Path(model))
        if reranker not in RERANKERS:
            raise ForesayError(
                f"There is no reranker {reranker!r}. The rerankers are {', '.join(RERANKERS)}."
            )
        if not found.card.plain_chat:
            raise ForesayError(
                f"{model} needs the tutor's own inputs. Train one on your chatbot's DBDC-style logs."
            )
        self._inputs = found.inputs(found.card.inputs_encoder.load(encoder))
        self._detector = found.detector(self._inputs)
        self._reranker = Reranker(reranker, found.card.regression)

    def rank(
        self,
        history: Sequence[tuple[str, str]],
        candidates: Sequence[str],
        scores: Sequence[float] | None = None,
    ) -> list[Ranked]:
        """Best first. `history` is (speaker, text) pairs, oldest first; `scores` are the chatbot's own, 0 to 1."""
        exchange = _checked(history, candidates, scores)
        if not candidates:
            return []
        encoder, state = self._inputs.encoder, self._detector.start()
        for at in (at for at, each in enumerate(exchange) if len(state) and not each.by_student):
            context = chat_context(exchange[:at])
            rows = self._inputs.rows(context, [chat_evidence(context, exchange[at].text, encoder)])
            state = self._detector.score(state, rows)[1][0]
        context = chat_context(exchange)
        rows = self._inputs.rows(context, [chat_evidence(context, text, encoder) for text in candidates])
        probabilities = self._detector.score(state, rows)[0]
        rows[:, SCORE] = 1 if scores is None else scores  # For the reranker only: the detector never saw any.
        ranked = [
            (at, probabilities[at].tolist()) for at in self._reranker.order(probabilities, rows).tolist()
        ]
        return [Ranked(candidates[at], at, pb + b, (nb, pb, b)) for at, (nb, pb, b) in ranked]


def _checked(
    history: Sequence[tuple[str, str]], candidates: Sequence[str], scores: Sequence[float] | None
) -> list[Spoken]:
    recent = history[-MAX_EXCHANGE:]
    if any(
        isinstance(each, str | dict) or len(each) != 2 or str(each[0]).lower() not in SPEAKERS
        for each in recent
    ):
        raise ForesayError(
            f"`history` must be (speaker, text) pairs, where the speaker is one of {', '.join(SPEAKERS)}."
        )
    texts = [*candidates, *(text for _, text in recent)]
    if isinstance(candidates, str) or not all(
        isinstance(text, str) and len(text) <= MAX_CHARS for text in texts
    ):
        raise ForesayError(
            f"`candidates` must be a list of strings, and no text may be over {MAX_CHARS:,} characters."
        )
    if scores is not None and (
        len(scores) != len(candidates) or not all(0 <= score <= 1 for score in scores)
    ):
        raise ForesayError("`scores` must have a number from 0 to 1 for each candidate.")
    return [Spoken(SPEAKERS[speaker.lower()], text) for speaker, text in recent]
