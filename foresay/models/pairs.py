"""How a candidate sits with the talk before it, from the texts alone. These serve any chatbot."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from foresay.models.encoder import Encoder, Floats
from foresay.models.features import Spoken
from foresay.models.sentiment import sentiment
from foresay.models.spelling import tokens

REMEMBERED_TEXTS = 4096
ASKING = ("what", "why", "how", "who", "where", "when", "which")
INVERTING = ("do", "are", "is", "can", "did", "does", "have", "would")
AGREEING = ("yes", "no", "yeah", "ok", "sure")
# Dialogue acts are told by nearness to these, so they work in any language that the encoder does.
ACTS = {
    "greeting": "hello, hi there",
    "farewell": "goodbye, see you later",
    "thanks": "thank you",
    "apology": "i am sorry",
    "agreement": "yes, i agree",
    "denial": "no, i do not",
    "ignorance": "i do not know",
    "confusion": "what do you mean? i do not understand",
    "personal_question": "what do you like? tell me about yourself",
    "new_topic": "let us talk about something else",
    "backchannel": "oh i see, that is nice",
}


class Form(NamedTuple):
    words: float
    chars: float
    has_question: float
    ends_in_question: float
    exclaims: float
    ends_in_stop: float
    capital: float
    asks: float
    inverts: float
    agrees: float
    you: float
    me: float
    variety: float
    sentiment: float


# Cosines and word overlaps: a low one is a change of topic, a very high one a repetition.
SHIFT = (
    "to_line to_own_last to_line_before line_to_own_last line_to_line_before to_earlier_lines_most "
    "to_earlier_lines_mean to_own_most to_own_mean line_to_earlier_most line_to_earlier_mean from_line of_line "
    "from_own_last from_all_lines turn opens unasked own_length"
)
_PER_TEXT = (*Form._fields, *(f"act_{name}" for name in ACTS))
NAMES = (
    *(f"shift.{name}" for name in SHIFT.split()),
    *(f"{whose}.{name}" for whose in ("reply", "line", "own_last") for name in _PER_TEXT),
)


class _Read(NamedTuple):
    vector: Floats
    pieces: frozenset[str]
    features: tuple[float, ...]


class Pairs:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._acts = np.stack([encoder.encode(text) for text in ACTS.values()])
        self._read = functools.lru_cache(REMEMBERED_TEXTS)(self._read_text)

    def rows(self, exchange: Sequence[Spoken], replies: Sequence[str]) -> list[tuple[float, ...]]:
        lines = [self._read(each.text) for each in exchange if each.by_student]
        own = [self._read(each.text) for each in exchange if not each.by_student]
        line_before, line = [self._read(""), self._read(""), *lines][-2:]
        own_last = own[-1] if own else self._read("")
        all_lines = frozenset().union(*(each.pieces for each in lines))
        rows = []
        for reply in map(self._read, replies):
            shift = (  # In the order of SHIFT.
                *(float(reply.vector @ other.vector) for other in (line, own_last, line_before)),
                *(float(line.vector @ other.vector) for other in (own_last, line_before)),
                *_most_and_mean(reply, lines[:-1]),
                *_most_and_mean(reply, own),
                *_most_and_mean(line, lines[:-1]),
                _overlap(reply.pieces, line.pieces),
                _overlap(line.pieces, reply.pieces),
                _overlap(reply.pieces, own_last.pieces),
                _overlap(reply.pieces, all_lines),
                len(own) / 10,
                not lines,
                bool(exchange) and not exchange[-1].by_student,
                sum(each.features[1] for each in own) / max(len(own), 1),
            )
            rows.append((*shift, *reply.features, *line.features, *own_last.features))
        return rows

    def _read_text(self, text: str) -> _Read:
        words, text, vector = tokens(text), text.strip(), self._encoder.encode(text)
        first = words[0] if words else ""
        form = Form(
            words=math.log1p(len(words)) / 4,
            chars=math.log1p(len(text)) / 6,
            has_question="?" in text or "？" in text,
            ends_in_question=text.endswith(("?", "？")),
            exclaims="!" in text or "！" in text,
            ends_in_stop=text.endswith((".", "。")),
            capital=text[:1].isupper(),
            asks=first in ASKING,
            inverts=first in INVERTING,
            agrees=first in AGREEING,
            you="you" in words,
            me="i" in words,
            variety=len(set(words)) / max(len(words), 1),
            sentiment=sentiment(text),
        )
        return _Read(vector, frozenset(pieces(words)), (*form, *(self._acts @ vector).tolist()))


def pieces(words: Sequence[str]) -> list[str]:
    """Words, but pairs of characters in scripts that are written without spaces."""
    return [
        piece
        for word in words
        for piece in (
            [word] if max(word) < "\u2e80" else [word[at : at + 2] for at in range(max(len(word) - 1, 1))]
        )
    ]


def _most_and_mean(text: _Read, others: Sequence[_Read]) -> tuple[float, float]:
    cosines = [float(text.vector @ other.vector) for other in others] or [0]
    return max(cosines), sum(cosines) / len(cosines)


def _overlap(part: frozenset[str], whole: frozenset[str]) -> float:
    return len(part & whole) / max(len(part), 1)
