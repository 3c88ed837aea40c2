import math

import pytest

from foresay.models.bm25 import Bm25


def test_scores_follow_the_formula():
    index = Bm25([["germ", "germ", "cell"], ["cell"], ["egg", "milk"]])
    rarity = math.log(1 + 2.5 / 1.5)
    expected = rarity * 2 * 2.2 / (2 + 1.2 * (0.25 + 0.75 * 3 / 2))
    assert index.scores(["germ", "unknown"]).tolist() == pytest.approx([expected, 0, 0])


def test_a_rare_word_and_a_short_document_count_for_more():
    index = Bm25([["cell", "wall", "thick"], ["cell"], ["virus"]])
    long, short, rare = index.scores(["cell", "virus"])
    assert 0 < long < short < rare


@pytest.mark.parametrize("documents", [[], [[]], [[], ["a"]]])
def test_empty_input_scores_nothing(documents):
    assert Bm25(documents).scores(["b"]).tolist() == [0] * len(documents)
