import numpy as np
import pytest

from foresay.models.features import NAMES, information, length
from foresay.models.rerankers import SCORE, Reranker, fit_regression
from foresay.study.reranking.measures import Draws, average_precisions, change


def features(scores, **columns):
    rows = np.zeros((len(scores), len(NAMES)), np.float32)
    rows[:, SCORE] = scores
    for name, values in columns.items():
        rows[:, NAMES.index(f"match.{name}")] = values
    return rows


def test_average_precision_by_hand():
    found = average_precisions(np.array([False, True, True]), 4)
    assert found == pytest.approx([0, (1 / 2) / 2, (1 / 2 + 2 / 3) / 2, (1 / 2 + 2 / 3) / 2])
    assert average_precisions(np.array([True, True, False]), 3) == pytest.approx([1, 1, 1])
    assert not average_precisions(np.array([False, False]), 2).any()


def test_an_interval_is_as_wide_as_the_binomial_one():
    value, low, high = Draws(400).mean([0, 1] * 200)
    assert (value, low, high) == pytest.approx((0.5, 0.451, 0.549), abs=0.008)


def test_tokens_and_types_are_counted_over_the_top_replies():
    draws = Draws(2)
    rich, dull = draws.vocabulary(["The red cat.", "the dog"]), draws.vocabulary(["Yes!", "yes"])
    assert (rich.tokens[0], rich.types[0]) == (5, 4)
    assert change(dull.types, rich.types).value == -0.75


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("none", [0, 1, 2]),
        ("class-b", [1, 2, 0]),
        ("class-pb-b", [2, 0, 1]),
        ("prob-nb", [2, 0, 1]),
        ("prob-nb-pb", [1, 0, 2]),
    ],
)
def test_the_papers_rerankers(name, order):
    probabilities = np.array([[0.3, 0.2, 0.5], [0.1, 0.8, 0.1], [0.9, 0.05, 0.05]], np.float32)
    assert Reranker(name).order(probabilities, features([1, 0.8, 0.4])).tolist() == order


def test_regression_learns_to_trust_the_detector_over_a_useless_score():
    rng = np.random.default_rng(0)
    shares = np.eye(3, dtype=np.float32)[rng.integers(3, size=200)]
    assert fit_regression(shares, features(rng.random(200)), shares) == pytest.approx((1, 0, 0, 0), abs=0.01)


def test_informative_prefers_the_fuller_of_two_long_replies_unless_it_is_riskier():
    texts = [" ".join(f"word{at}" for at in range(count)) for count in (20, 45)]
    rows = features([1, 1], information=list(map(information, texts)), length=list(map(length, texts)))
    first = [
        Reranker("informative").order(np.array([[0.9, 0, 0.1], [safe, 0, 1 - safe]], np.float32), rows)[0]
        for safe in (0.88, 0.7)
    ]
    assert first == [1, 0]
