"""The safeguarding screen: does a line disclose real harm? It is the same in every scenario.

A linear first stage passes most lines at once. The rest are compared with thousands of examples, which is slower
but tells "they keep killing me in this game" from its like far better.
"""

import numpy as np

from foresay.events import MAX_MESSAGE_BYTES
from foresay.models.arrays import unpack
from foresay.models.encoder import Encoder, Floats
from foresay.models.grams import Grams
from foresay.models.spelling import Speller, expand

SCALE = 400  # Examples are stored as int8; a unit vector of this size seldom has a component over 127 / 400.
SHARPNESS = 1.5
PLAINLY_HARMLESS = 0.2  # By the first stage.
# A line too long for the encoder is screened in windows as well. Grams, which are cheap, pick the few that are worth
# a pass. Cut from their context, harmless words often look alarming, so a window must score higher than a line.
# A line of twice that length may be pasted or padded text, so it gets shorter windows too.
WHOLE_WORDS = 45
WINDOW_HANDICAP = 0.15
WINDOW_WORDS = 14
WINDOWS = 3


def likeness(cosines: Floats) -> Floats:
    """Turns cosines into the second stage's kernel, in place."""
    cosines -= 1
    cosines *= SHARPNESS
    np.exp(cosines, out=cosines)
    return cosines


class Screen:
    def __init__(self, data: bytes, encoder: Encoder) -> None:
        arrays, notes = unpack(data)
        self.threshold: float = notes["threshold"]
        self._encoder = encoder
        self._speller = Speller(notes["vocabulary"], notes["slang"], encoder.words)
        self._grams = Grams(notes["grams"], arrays["idf"])
        self._bias: float = notes["bias"]
        self._vector_weights = arrays["vector_weights"]
        self._gram_weights = arrays["gram_weights"]  # A column for each stage.
        self._examples = arrays["examples"].astype(np.float32) / SCALE
        self._example_weights = arrays["example_weights"]

    def concern_in(self, text: str) -> str | None:
        """The part of the text that raises a concern, if any does."""
        score, part = self.assess(text)
        return part if score >= self.threshold else None

    def assess(self, text: str) -> tuple[float, str]:
        return max(
            (self._score(part) - WINDOW_HANDICAP * (part is not text), part) for part in self._parts(text)
        )

    def _parts(self, text: str) -> list[str]:
        half = MAX_MESSAGE_BYTES // 2
        words = expand(
            text if len(text) <= 2 * half else f"{text[:half]} {text[-half:]}", self._speller.slang
        )
        if len(words) <= WHOLE_WORDS and len(text) < 20 * WHOLE_WORDS:
            return [text]
        sizes = (WINDOW_WORDS, WINDOW_WORDS // 2) if len(words) > 2 * WHOLE_WORDS else (WINDOW_WORDS,)
        likeliest = [window for size in sizes for window in self._likeliest(words, size)]
        return [*likeliest, text] if len(text) < 20 * WHOLE_WORDS else likeliest

    def _likeliest(self, words: list[str], size: int) -> list[str]:
        starts = range(0, max(len(words) - size // 2, 1), size // 2)
        windows = dict.fromkeys(" ".join(word[:30] for word in words[at : at + size]) for at in starts)
        return sorted(windows, key=lambda window: -self._lexical(tuple(window.split()))[0])[:WINDOWS]

    def _lexical(self, words: tuple[str, ...]) -> list[float]:
        known, values = self._grams.vector(words)
        return list((values @ self._gram_weights[known]).tolist())

    def _score(self, text: str) -> float:
        spelt = self._speller.spell(text)
        return self.score_words(spelt.words, self._encoder.encode(spelt.text))

    def score_words(self, words: tuple[str, ...], vector: Floats) -> float:
        first, second = self._lexical(words)
        first += self._bias + float(vector @ self._vector_weights)
        if first < PLAINLY_HARMLESS:
            return first
        return second + float(likeness(self._examples @ vector) @ self._example_weights)
