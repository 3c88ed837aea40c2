"""Fitting the safeguarding screen: kernel ridge regression, as for the matcher, with one output."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from foresay.models.arrays import pack
from foresay.models.encoder import Encoder, Floats
from foresay.models.grams import Grams
from foresay.models.matcher_fit import solve_ridge
from foresay.models.screen import SCALE
from foresay.models.spelling import Speller, count_words

GRAM_WEIGHT = 0.6
KEPT_ORDINARY = 1200  # Ordinary lines far from any concern change nothing, and would slow every turn.
RECALL = 0.975  # Of concerns, each scored with itself left out. Unseen writers score a little lower.


def fit_screen(
    concerns: Sequence[str],
    near_misses: Sequence[str],
    ordinary: Sequence[str],
    slang: Mapping[str, str],
    encoder: Encoder,
) -> bytes:
    texts = [*concerns, *near_misses, *ordinary]
    vocabulary = count_words(texts, slang)
    # The lines are misspelt on purpose, so a rare word that is not English is no word to respell others as.
    vocabulary = {word: count for word, count in vocabulary.items() if count > 2 or word in encoder.words}
    speller = Speller(vocabulary, slang, encoder.words)
    lines = [speller.spell(text).words for text in texts]
    examples = np.clip(encoder.encode_all([" ".join(line) for line in lines]) * SCALE, -127, 127).round()
    targets = (np.arange(len(texts)) < len(concerns)).astype(np.float32)[:, None]

    def fit(rows: Sequence[int]) -> tuple[Grams, Floats, Floats, Floats]:
        kept, vectors = [lines[row] for row in rows], examples[rows] / np.float32(SCALE)
        grams = Grams.fit(kept)
        sparse = grams.matrix(kept)
        weights, held_out = solve_ridge(vectors @ vectors.T, sparse, GRAM_WEIGHT, targets[rows])
        return grams, weights[:, 0], GRAM_WEIGHT * (sparse.T @ weights[:, 0]), held_out[:, 0]

    always = len(concerns) + len(near_misses)
    hardest = np.argsort(-fit(list(range(len(texts))))[3][always:], kind="stable")[:KEPT_ORDINARY]
    rows = [*range(always), *sorted((always + hardest).tolist())]
    grams, example_weights, gram_weights, held_out = fit(rows)
    arrays: dict[str, Any] = {
        "examples": examples[rows].astype(np.int8),
        "example_weights": example_weights,
        "gram_weights": gram_weights.astype(np.float32),
        "idf": grams.idf,
    }
    threshold = round(float(np.quantile(held_out[: len(concerns)], 1 - RECALL)), 3)
    return pack(
        arrays, {"threshold": threshold, "vocabulary": vocabulary, "slang": slang, "grams": grams.names}
    )
