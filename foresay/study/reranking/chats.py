"""Rated replies to plain-text contexts, from any chatbot."""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from foresay.models.bm25 import Bm25
from foresay.models.chat import chat_context, chat_evidence
from foresay.models.encoder import Encoder, Floats
from foresay.models.features import MAX_EXCHANGE, Spoken
from foresay.models.pairs import pieces
from foresay.models.spelling import tokens
from foresay.study.corpus.conversation import Conversation, Moment
from foresay.study.reranking.rated import Rated, RatedSet, as_shares_of_best

MAX_CHARS = 20_000
_SPEAKER = re.compile(r"^[^\S\n]*(?:(student|user)|tutor|assistant|agent|bot|system):", re.I | re.M)


class Chat(NamedTuple):
    context: str
    group: str  # Contexts of one group stay in one fold. It may be empty.
    candidates: Sequence[str]
    shares: Floats
    scores: Floats | None = None


def words_of(text: str) -> list[str]:
    return pieces(tokens(text))


def history_of(context: str) -> list[Spoken]:
    """Lines that start `Student:`, `Tutor:` and the like begin turns. Any text before them is the user's."""
    opening, *rest = _SPEAKER.split(context)
    turns = [Spoken(bool(user), text.strip()) for user, text in zip(rest[::2], rest[1::2], strict=True)]
    return [Spoken(True, opening.strip()), *turns] if opening.strip() else turns


def rated_chats(chats: Sequence[Chat], encoder: Encoder) -> RatedSet:
    """Where the source gives no scores, BM25 of each candidate for the whole context stands in."""
    histories = [history_of(chat.context) for chat in chats]
    texts = [text for chat in chats for text in chat.candidates]
    encoder.encode_all(list({*texts, *(turn.text for history in histories for turn in history)}))
    index, start, items = Bm25([words_of(text) for text in texts]), 0, []
    for chat, history in zip(chats, histories, strict=True):
        scores = chat.scores
        if scores is None:
            query = words_of(" ".join(turn.text for turn in history))
            scores = as_shares_of_best(index.scores(query)[start : start + len(chat.candidates)])
        start += len(chat.candidates)
        conversation = _conversation(chat, history[-MAX_EXCHANGE:], encoder)
        items.append(Rated(conversation, np.pad(scores, (len(conversation.moments) - 1, 0))))
    scored = all(chat.scores is not None for chat in chats)
    return RatedSet(
        items, "chats", "the scores given" if scored else "BM25 of each candidate for its context"
    )


def _conversation(chat: Chat, history: Sequence[Spoken], encoder: Encoder) -> Conversation:
    """The agent's earlier turns are unrated moments, for detectors that have a memory."""

    def moment(at: int, texts: Sequence[str], shares: Floats, spoken: int | None) -> Moment:
        context = chat_context(history[:at])
        return Moment(
            str(at), context, [chat_evidence(context, text, encoder) for text in texts], shares, spoken
        )

    unrated = np.zeros((1, 3), np.float32)
    moments = [moment(at, [turn.text], unrated, 0) for at, turn in enumerate(history) if not turn.by_student]
    moments.append(moment(len(history), chat.candidates, chat.shares, None))
    digest = hashlib.sha256(" ".join(chat.context.split()).encode()).hexdigest()[:16]
    return Conversation(digest, digest, f"group {chat.group or digest}", "", False, moments)
