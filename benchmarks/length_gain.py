"""Choose `informative`'s gain for length inside MRBench's training folds: python benchmarks/length_gain.py FILE

In each outer fold, an inner cross-validation picks the least gain that loses at most half the word types allowed.
"""

import sys
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed

from foresay.models.encoder import Encoder
from foresay.models.rerankers import Reranker
from foresay.study.reranking.chats import words_of
from foresay.study.reranking.loading import load_rated
from foresay.study.reranking.rated import Ranking
from foresay.study.reranking.study import DETECTORS, validation_of
from foresay.study.reranking.validation import Positions, Validation

GAINS = (0, 0.05, 0.1, 0.2, 0.4)
INNER_FOLDS = 2
MOST_LOST = 0.025


def measured(rankings: list[Ranking], gain: float) -> tuple[float, float]:
    """MAP@1, and the change in word types from the source's own order."""
    reranker = Reranker("informative", length_gain=gain)
    tops = [(each, reranker.order(each.probabilities, each.features)[0]) for each in rankings]
    ours = {word for each, top in tops for word in words_of(each.texts[top])}
    own = {word for each in rankings for word in words_of(each.texts[0])}
    return float(np.mean([each.correct[top] for each, top in tops])), len(ours) / len(own) - 1


def inside(validation: Validation, train: Positions) -> list[tuple[float, float]]:
    splits = validation.splits(train, INNER_FOLDS)
    rankings = [each for fit, held in splits for each in validation.score(validation.fit(fit), held)]
    return [measured(rankings, gain) for gain in GAINS]


def main(path: str) -> None:
    encoder = Encoder(remember=None)
    validation = validation_of(load_rated([Path(path)], encoder), encoder, DETECTORS, 0)
    splits = validation.splits(np.arange(len(validation.items)))
    found = np.array(Parallel(2, prefer="threads")(delayed(inside)(validation, train) for train, _ in splits))
    enough = (found[:, :, 1] >= -MOST_LOST) | (np.array(GAINS) == GAINS[-1])
    print("| Gain | MAP@1 | Word types | Folds that pick it |\n|---|---|---|---|")
    for at, (top, types) in enumerate(found.mean(axis=0)):
        print(f"| {GAINS[at]} | {top:.3f} | {types:+.1%} | {(enough.argmax(axis=1) == at).sum()} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
