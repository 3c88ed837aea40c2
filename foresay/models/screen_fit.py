"""Fitting the safeguarding screen: the matcher's ridge regression, with one output."""

from collections.abc import Mapping, Sequence

import numpy as np

from foresay.models.arrays import pack
from foresay.models.encoder import Encoder
from foresay.models.grams import Grams
from foresay.models.ridge import fit_ridge
from foresay.models.spelling import Speller, count_words

GRAM_WEIGHT = 1.0
# Concerns are fitted to 1 and other lines to 0. Below the midpoint, because a miss costs more than a false alarm.
THRESHOLD = 0.44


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
    targets = (np.arange(len(texts)) < len(concerns)).astype(np.float32)[:, None]
    vector_weights, gram_weights, bias = fit_ridge(vectors, grams.matrix(lines), GRAM_WEIGHT, targets)
    arrays = {"vector_weights": vector_weights[:, 0], "gram_weights": gram_weights[:, 0], "idf": grams.idf}
    notes = {"vocabulary": vocabulary, "slang": slang, "grams": grams.names}
    return pack(arrays, notes | {"bias": bias.item(), "threshold": THRESHOLD})
