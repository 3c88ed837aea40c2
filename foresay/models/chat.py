"""Any chatbot's turn in the runtime's terms. Channels that a plain chat does not have stay empty."""

import functools
from collections.abc import Sequence

from foresay.models import features
from foresay.models.encoder import Encoder
from foresay.models.features import MAX_EXCHANGE, Context, Evidence, Match, Spoken
from foresay.models.sentiment import sentiment

_sentiment = functools.lru_cache(4 * MAX_EXCHANGE)(sentiment)


def chat_context(history: Sequence[Spoken]) -> Context:
    exchange = tuple(history[-MAX_EXCHANGE:])
    feelings = [_sentiment(each.text) for each in exchange if each.by_student]
    awaited = bool(exchange) and exchange[-1].by_student
    feeling = features.Sentiment(
        feelings[-1] if awaited else 0, functools.reduce(features.mood_after, feelings, 0.0)
    )
    words = features.Words(present=awaited)
    return Context(words, feeling, features.Gaze(), None, features.History(), features.Task(), exchange)


def chat_evidence(context: Context, text: str, encoder: Encoder, score: float = 0) -> Evidence:
    """`score` is the candidate's source's own, from 0 to 1."""
    match = Match(
        confidence=score,
        length=features.length(text),
        repetition=Spoken(False, text) in context.exchange,
        information=features.information(text),
        reply_similarity=float(encoder.encode(text) @ encoder.encode(context.line)) if context.line else 0,
    )
    return Evidence("answer", match, text=text)
