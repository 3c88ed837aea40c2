"""How positive a line is, from -1 to 1, by VADER's lexicon, which knows slang and emoji."""

import functools

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

MAX_CHARS = 300  # VADER takes time in the square of a line's length.

_analyzer = functools.cache(SentimentIntensityAnalyzer)


def sentiment(text: str) -> float:
    return float(_analyzer().polarity_scores(text[:MAX_CHARS])["compound"])
