"""Fitting the safeguarding screen's two stages. Concerns are fitted to 1, and other lines to 0."""

from collections.abc import Mapping, Sequence

import numpy as np

from foresay.models.arrays import pack
from foresay.models.encoder import Encoder
from foresay.models.grams import Grams
from foresay.models.ridge import fit_ridge, solve_dual
from foresay.models.screen import SCALE, likeness
from foresay.models.spelling import Speller, count_words

FIRST_GRAM_WEIGHT, SECOND_GRAM_WEIGHT = 1.0, 0.6
KEPT_OTHERS = 4500  # The second stage keeps only the harmless lines that are most like a concern.
# Chosen on a writer's lines that were left out of the fit. Lower catches few more, at many more false alarms.
THRESHOLD = 0.48


def fit_screen(
    concerns: Sequence[str], others: Sequence[str], slang: Mapping[str, str], encoder: Encoder
) -> bytes:
    texts = [*concerns, *others]
    # Some lines are misspelt on purpose, so a rare word that is not English is no word to respell others as.
    counts = count_words(texts, slang)
    vocabulary = {word: count for word, count in counts.items() if count > 2 or word in encoder.words}
    speller = Speller(vocabulary, slang, encoder.words)
    lines = [speller.spell(text).words for text in texts]
    vectors, grams = encoder.encode_all([" ".join(line) for line in lines]), Grams.fit(lines, at_least=2)
    sparse, targets = grams.matrix(lines), (np.arange(len(texts)) < len(concerns)).astype(np.float32)
    vector_weights, gram_weights, bias = fit_ridge(vectors, sparse, FIRST_GRAM_WEIGHT, targets)

    nearest = (vectors[len(concerns) :] @ vectors[: len(concerns)].T).max(axis=1)
    kept = np.concatenate(
        [np.arange(len(concerns)), len(concerns) + np.argsort(-nearest, kind="stable")[:KEPT_OTHERS]]
    )
    examples = np.clip(vectors[kept] * SCALE, -127, 127).round().astype(np.int8)
    stored = examples.astype(np.float32) / SCALE
    dual = solve_dual(likeness(stored @ stored.T), sparse[kept], SECOND_GRAM_WEIGHT, targets[kept])
    arrays = {
        "idf": grams.idf,
        "vector_weights": vector_weights,
        "gram_weights": np.column_stack([gram_weights, SECOND_GRAM_WEIGHT * sparse[kept].T @ dual]).astype(
            np.float32
        ),
        "examples": examples,
        "example_weights": dual,
    }
    notes = {"vocabulary": vocabulary, "slang": slang, "grams": grams.names}
    return pack(arrays, notes | {"bias": bias.item(), "threshold": THRESHOLD})
